import pytest
from imposition.samples import (
    A4,
    LETTER,
    POKER,
    RED,
    Printed,
    behind,
    deck,
    placed,
    strokes,
    texts,
)

from cardgen.diagnostics.errors import UsageError
from cardgen.imposition.calibration import calibration_sheet
from cardgen.imposition.paper import printable
from cardgen.imposition.sheets.impose import impose_cards
from cardgen.model.lengths import MM, PAPER_SIZES
from cardgen.model.printing import PrintOptions


def read_against_the_light(document, drift):
    """Follows the instructions on a sheet whose back was printed `drift` out of place."""
    front, back = document.pages
    lines = [path.bounds for stroke, path in strokes(front) if stroke.width > 0.8]
    steps = [path.bounds for stroke, path in strokes(back) if stroke.width > 0.8]
    numbers = [(text, box) for text, box in texts(back) if text[0] in "+−0"]
    reading = []
    for axis in (0, 1):
        [line] = [box for box in lines if box[2 + axis] < 0.01]
        seen = behind(line.center, front.size, document.flip)[axis]
        flight = [box for box in steps if box[2 + axis] < 0.01]
        step = min(flight, key=lambda box: abs(box[axis] + drift[axis] - seen))
        beside = [(t, box) for t, box in numbers if 0 < box[axis] - step[axis] < 16 * MM]
        text, _ = min(beside, key=lambda n: abs(n[1].center[1 - axis] - step.center[1 - axis]))
        reading.append(float(text.replace("−", "-")) * MM)
    return tuple(reading)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", [A4, LETTER.turned()])
@pytest.mark.parametrize("drift", [(0, 0), (1.5, -2.1), (-4, 0.6), (3.2, 4)])
def test_the_reading_cancels_the_drift(drift, paper, flip):
    drift = [n * MM for n in drift]
    sheet = calibration_sheet(PrintOptions(paper, flip=flip, back_offset=(9, 9)))
    offset = read_against_the_light(sheet, drift)
    options = PrintOptions(paper, flip=flip, back_offset=offset)
    cards = [deck(1, POKER.turned(), lambda n: RED)]
    front, back = impose_cards(cards, "Game", options).document.pages
    landed = [a + b for a, b in zip(placed(back.ops)[0].trim.center, drift, strict=True)]
    wanted = behind(placed(front.ops)[0].trim.center, front.size, flip)
    assert landed == pytest.approx(wanted, abs=0.25 * MM)


@pytest.mark.parametrize(("flip", "wrong"), [("long", "short"), ("short", "long")])
def test_the_dot_is_in_the_ring_only_with_the_right_flip(flip, wrong):
    document = calibration_sheet(PrintOptions(flip=flip))
    [ring] = [path.bounds for _, path in strokes(document.pages[0]) if "C" in path.verbs]
    printed = Printed(document, dpi=72)
    assert printed.color(1, behind(ring.center, A4, flip)).red == 0
    assert printed.color(1, behind(ring.center, A4, wrong)).red == 255


@pytest.mark.parametrize("paper", ["a4", "letter", "a5", "half-letter", "a3"])
def test_all_text_prints_and_none_collides(paper):
    for page in calibration_sheet(PrintOptions(PAPER_SIZES[paper])).pages:
        boxes = [box for _, box in texts(page)]
        assert all(printable(page.size).grown(0.01).holds(box) for box in boxes)
        assert not any(a.overlaps(b) for n, a in enumerate(boxes) for b in boxes[:n])


def test_tiny_paper_is_refused():
    with pytest.raises(UsageError, match="--paper a5"):
        calibration_sheet(PrintOptions(PAPER_SIZES["a6"]))
