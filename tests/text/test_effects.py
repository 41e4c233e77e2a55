"""Flow around shapes, arcs, shadows and QR codes."""

from math import dist

import pypdfium2
import pytest
from layout.workshop import lines, texts

from cardgen.checks.legibility import FaceChecker
from cardgen.checks.safe_zone import SafeZone
from cardgen.drawing.fingerprint import fingerprints
from cardgen.drawing.frame import Text
from cardgen.drawing.lettering import letter_outlines
from cardgen.drawing.sampling import Sampler
from cardgen.drawing.walk import leaves
from cardgen.loading.schema.spec import Thresholds
from cardgen.model.lengths import MM

WORDS = " ".join(["Draw two cards and then discard one"] * 6)
BADGE = "{type: ellipse, box: [-10, -10, 40, 40], fill: gold, zone: badge}"


def ink(frame):
    """Points of all its letters, in millimetres."""
    found = [(op, at.matrix) for op, at in leaves(frame.ops) if isinstance(op, Text)]
    ends = [(p[-1], m) for op, m in found for _, p in letter_outlines(op).segments() if p]
    return [tuple(n / MM for n in matrix.apply(*point)) for point, matrix in ends]


def flaws(frame, kind=""):
    checker = FaceChecker(SafeZone(kind, frame.size, 3 * MM), Thresholds(), Sampler())
    return {flaw.code for flaw in checker.flaws(frame)}


@pytest.mark.parametrize(
    "text",
    [
        "{type: text, avoid: badge, text: WORDS}",
        "{type: text, avoid: [badge], text: WORDS, size: 14, valign: middle, align: justify}",
        "{type: text, avoid: badge, text: WORDS, size: 40, min_size: 6, hyphenate: true}",
        "{type: text, avoid: badge, text: WORDS, size: 14, rotate: 180, valign: bottom}",
        "{type: column, inset: 2, elements: [{type: body}]}",
    ],
)
def test_text_keeps_just_clear_of_a_shape(lay, text):
    body = "{size: [192, 112], elements: [{type: text, size: 20, avoid: badge, text: WORDS}]}"
    template = f"components: {{body: {body}}}\nelements: [{BADGE}, {text}]"
    front = lay(template.replace("WORDS", WORDS)).front
    assert 20.4 < min(dist(point, (10, 10)) for point in ink(front)) < 23
    assert all(-1 < x < 101 and -1 < y < 61 for x, y in ink(front))
    assert "".join(lines(front)).replace("-", "").replace(" ", "") == WORDS.replace(" ", "")


def test_only_cards_with_the_badge_make_room_for_it(lay):
    badge = BADGE.replace("{", "{if: card.cost, ")
    template = f"- {badge}\n- {{type: text, avoid: badge, text: Same}}"
    laid = lay(
        template, [{"name": n, "cost": cost} for n, cost in zip("ABC", (1, 0, 1), strict=True)]
    )
    assert [texts(front)[0].x > 20 * MM for front in laid.fronts] == [True, False, True]


def test_a_word_goes_below_a_shape_or_else_overflows(lay):
    template = "- {type: rect, box: [0, 0, 95, %d], zone: a}\n- {type: text, avoid: a, text: Below}"
    (word,) = texts(lay(template % 20).front)
    assert word.string == "Below"
    assert 21 < word.bounds.y / MM < 23
    assert lay(template % 59).codes == ["text-overflow"]


@pytest.mark.parametrize("holder", ["column", "grid"])
def test_text_avoids_a_shape_that_reaches_out_of_an_earlier_cell(lay, holder):
    badge = "{type: group, elements: [{type: rect, box: [0, 0, 30, 50], zone: a}]}"
    laid = lay(f"- {{type: {holder}, elements: [{badge}, {{type: text, avoid: a, text: Beside}}]}}")
    assert texts(laid.front)[0].x / MM == pytest.approx(31, abs=0.1)


def test_avoid_says_where_it_cannot_work(lay):
    assert lay(f"- {BADGE}\n- {{type: text, avoid: badge, arc: top, text: A}}").codes == [
        "wrong-type"
    ]
    text = f"{{type: text, avoid: badge, height: auto, text: {WORDS}}}"
    template = f"- {BADGE}\n- {{type: column, elements: [{text}]}}"
    assert "remove `height: auto`" in next(iter(lay(template).report)).hint
    assert not lay(template.replace("height: auto, ", "")).codes


def test_an_unused_component_needs_no_zone(lay):
    assert not lay("components: {body: {elements: [{type: text, avoid: a, text: A}]}}").codes


def test_a_zone_must_come_before_the_text(lay):
    assert lay(f"- {{type: text, avoid: badge, text: A}}\n- {BADGE}").codes == ["unknown-zone"]


@pytest.mark.parametrize("side", ["top", "bottom"])
def test_an_arc_in_a_square_follows_its_circle(lay, side):
    template = (
        f"- {{type: text, inset: 4, arc: {side}, size: 14, text: ONE GOLDEN CROWN OF THE REALM}}"
    )
    laid = lay(template, size="60x60")
    assert all(21 < dist(point, (30, 30)) < 26 for point in ink(laid.front))
    across, down = zip(*ink(laid.front), strict=True)
    assert min(across) + max(across) == pytest.approx(60, abs=1)
    assert min(down) < 6 if side == "top" else max(down) > 54
    assert flaws(laid.front, "round") == set()
    assert flaws(lay(template.replace("4,", "1,", 1), size="60x60").front, "round") == {
        "outside-safe-zone"
    }


def test_a_long_text_shrinks_to_its_arc_and_stays_in_the_box(lay):
    template = f"- {{type: text, box: [10, 10, 60, 15], arc: top, size: 20, text: {WORDS[:40]}"
    assert lay(template + "}").codes == ["text-overflow"]
    assert all(10 < x < 70 and 10 < y < 25 for x, y in ink(lay(template + ", min_size: 6}").front))


RING = "{type: text, box: [25, 5, 50, 50], arc: top, size: 14, text: ONE GOLDEN CROWN OF THE REALM"
DISC = "- {type: ellipse, box: [%d, %d, %d, %d], fill: black}\n- "


@pytest.mark.parametrize(
    ("template", "found"),
    [
        (DISC % (24, 4, 52, 52) + RING + ", color: white}", set()),
        (DISC % (31, 11, 38, 38) + RING + "}", set()),
        (DISC % (24, 4, 52, 52) + RING + "}", {"low-contrast"}),
        (f"- {RING}, shadow: black}}", set()),
        (f"- {RING}, color: white, shadow: black}}", {"low-contrast"}),
        (f"- {RING}}}\n- {{type: text, box: [42, 20, 20, 9], text: Inside}}", set()),
        (
            f"- {RING}}}\n- {{type: text, box: [22, 20, 30, 9], size: 16, text: MMMM}}",
            {"overprinted-text"},
        ),
        (f"- {RING}}}\n- {{type: rect, box: [20, 15, 15, 15], fill: red}}", {"covered-text"}),
    ],
)
def test_the_checks_go_by_where_the_letters_are(lay, template, found):
    assert flaws(lay(template).front) == found


def test_bent_and_shadowed_words_are_found_once(lay):
    laid = lay(f"- {RING}, shadow: red, outline: white}}")
    page = pypdfium2.PdfDocument(laid.pdf())[0].get_textpage()
    assert page.get_text_range() == "ONE GOLDEN CROWN OF THE REALM"


def test_a_shadow_prints_and_low_ink_drops_it(lay):
    template = "- {type: text, text: ■, size: 60, shadow: red, shadow_offset: [40mm, 0]}"
    x, y = (n / MM for n in letter_outlines(texts(lay(template).front)[0]).bounds.center)
    assert lay(template).pixels((x, y), (x + 40, y)) == [(0, 0, 0), (255, 0, 0)]
    assert lay(template, ink="low").pixels((x + 40, y)) == [(255, 255, 255)]


def test_each_effect_changes_the_fingerprint(lay):
    options = ["", "arc: top", "arc: bottom", "shadow: red", "shadow: blue"]
    options += ["shadow: red, shadow_offset: [2, 2]", "arc: top, inset: [0, 0, 50, 0]"]
    fronts = [lay(f"- {{type: text, text: Crown, align: center, {o}}}").front for o in options]
    assert len(set(fingerprints(fronts))) == len({front.digest for front in fronts}) == len(options)


@pytest.mark.parametrize("ink", ["full", "low"])
def test_a_qr_code_prints_the_encoders_modules_within_a_margin(lay, ink):
    from reportlab.graphics.barcode import qrencoder

    code = qrencoder.QRCode(None, qrencoder.QRErrorCorrectLevel.M)
    code.addData("cardgen")
    code.make()
    cells = [(row, column) for row in range(-4, 25) for column in range(-4, 25)]
    laid = lay(
        "background: navy\nelements: [{type: qr, box: [0, 0, 58, 58], text: cardgen}]", ink=ink
    )
    seen = laid.pixels(*[(2 * column + 9, 2 * row + 9) for row, column in cells])
    dark = [
        0 <= row < 21 and 0 <= column < 21 and code.isDark(row, column) for row, column in cells
    ]
    assert [sum(pixel) < 300 for pixel in seen] == dark


@pytest.mark.parametrize(
    ("element", "codes"),
    [
        ("{type: qr, box: [0, 0, 12, 12], text: a}", []),
        ("{type: qr, box: [0, 0, 11, 11], text: a}", ["unscannable-code"]),
        ("{type: scaled, box: [0, 0, 11, 11]}", ["unscannable-code"]),
        ("{type: qr, text: a, color: white, background: black}", ["unscannable-code"]),
        ("{type: qr, text: a, color: yellow}", ["unscannable-code"]),
        ("{type: qr, text: \"{{ 'é' * 501 }}\"}", ["limit-exceeded"]),
    ],
)
def test_a_qr_code_that_would_not_scan(lay, element, codes):
    components = "components: {scaled: {size: 50, elements: [{type: qr, text: a}]}}"
    assert lay(f"{components}\nelements: [{element}]").codes == codes
