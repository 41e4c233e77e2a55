"""Print faults, from templates."""

import pytest
from PIL import Image

DECK = "decks: {men: {front: face.yaml, cards: [{name: Ann}, {name: Bob}, {name: Cy}]}}"
BOX = "box: [10, 10, 40, 8]"
PANEL = "box: [5, 5, 50, 20]"


def text(options=""):
    box = "" if "box:" in options else BOX
    return (
        f"{{type: text, text: 'Harbour master of {{{{ card.name }}}}', {box}, {options}}}".replace(
            ", ,", ","
        )
    )


def face(*elements):
    return "elements:\n" + "".join(f"  - {element}\n" for element in elements)


WHITE, BLACK = text("color: white"), text()
LINE = "{type: line, from: [0, 12], to: [60, 12], stroke: black, stroke_width: %s}"
DARK = f"{{type: rect, {PANEL}, fill: '#102030'}}"


@pytest.fixture
def codes(check):
    return lambda *elements, game=DECK: [one.code for one in check(game, face_yaml=face(*elements))]


@pytest.mark.parametrize(
    ("elements", "is_faint"),
    [
        ([BLACK], False),
        ([WHITE], True),
        ([text("color: yellow")], True),
        ([text("opacity: 0.2")], True),
        ([text("color: '#00000030'")], True),
        ([DARK, WHITE], False),
        ([DARK, BLACK], True),
        ([WHITE, DARK], True),
        ([DARK, f"{{type: rect, {PANEL}, fill: ivory, radius: 2}}", BLACK], False),
        ([DARK.replace("}", ", opacity: 0.15}"), WHITE], True),
        ([DARK.replace("}", ", opacity: 0.9}"), WHITE], False),
        (["{type: rect, box: [5, 5, 14, 20], fill: black}", WHITE], True),
        (["{type: rect, box: [5, 5, 50, 20], stroke: black}", WHITE], True),
        (["{type: ellipse, box: [8, 8, 200, 200], fill: black}", BLACK], False),
        ([LINE % 0.4, BLACK], False),
        ([LINE % 20, WHITE], False),
        ([text("color: white, outline: black")], False),
        ([text("color: white, outline: ivory")], True),
        ([text("color: silver, box: [10.2, 10.2, 40, 8]"), BLACK], False),
        ([f"{{type: group, elements: [{DARK}]}}", WHITE], False),
        ([f"{{type: group, rotate: 180, elements: [{DARK}]}}", WHITE], True),
        ([f"{{type: group, rotate: 180, elements: [{DARK}, {WHITE}]}}"], False),
        ([f"{{type: group, box: [0, 0, 60, 8], clip: true, elements: [{DARK}]}}", BLACK], False),
        ([f"{{type: group, box: [0, 0, 60, 8], clip: true, elements: [{WHITE}]}}"], False),
        ([f"{{type: group, box: [0, 0, 60, 30], clip: true, elements: [{DARK}]}}", BLACK], True),
    ],
)  # fmt: skip
def test_contrast_is_against_what_lies_under_the_text(codes, elements, is_faint):
    assert codes(*elements) == ["low-contrast"] * is_faint


def test_contrast_follows_a_gradient(codes):
    sky = "{type: rect, fill: {gradient: [black, white], angle: 90}}"
    low = "box: [10, 75, 40, 8]"
    assert codes(sky, WHITE, text(low)) == []
    assert codes(sky, BLACK, text(f"{low}, color: white")) == ["low-contrast"] * 2


def test_contrast_follows_a_bitmap(codes, tmp_path):
    picture = Image.new("RGBA", (600, 840), (0, 0, 0, 0))
    picture.paste((0, 0, 0, 255), (0, 0, 600, 420))
    picture.save(tmp_path / "night.png")
    night, low = "{type: image, src: night.png}", "box: [10, 75, 40, 8]"
    assert codes(night, WHITE, text(low)) == []
    assert codes(night, BLACK, text(f"{low}, color: white")) == ["low-contrast"] * 2


@pytest.mark.parametrize(("pixels", "dpi"), [(100, 100), (199, 199), (200, None)])
def test_resolution_is_that_on_paper(check, tmp_path, pixels, dpi):
    Image.new("RGB", (pixels, pixels)).save(tmp_path / "art.png")
    found = check(DECK, face_yaml=face("{type: image, src: art.png, box: [5, 5, 1in, 1in]}"))
    assert [one.message for one in found] == [
        f'"art.png" prints at {dpi} dpi, under 200, on card "Ann" and 2 more'
    ] * bool(dpi)


def test_size_is_that_after_scaling(check):
    template = """
    components:
      tag: {size: [80, 16], elements: [{type: text, text: Ahoy, size: 10}]}
    elements:
      - {type: tag, box: [10, 10, 40, 8]}
    """
    (found,) = check(DECK, face_yaml=template)
    assert (found.code, found.line) == ("small-text", 2)
    assert "5.0 pt" in found.message


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("size: 6", []),
        ("size: 5.5", ["small-text"]),
        ("box: [3, 3, 50, 8]", []),
        ("box: [1, 10, 50, 8]", ["outside-safe-zone"]),
        ("box: [10, 85, 50, 8]", ["outside-safe-zone"]),
        ("box: [10, 100, 50, 8]", ["outside-safe-zone"]),
        ("box: [5, 5, 40, 8], rotate: 90", ["outside-safe-zone"]),
        ("box: [5, 80, 12, 5]", ["text-overflow"]),
    ],
)
def test_size_and_safe_zone(codes, options, expected):
    assert sorted(set(codes(text(options)))) == expected


@pytest.mark.parametrize(("kind", "is_cut"), [("square", False), ("round", True), ("hex", True)])
def test_the_safe_zone_has_the_shape_of_the_piece(codes, kind, is_cut):
    game = f"pieces: {{coins: {{kind: {kind}, size: 20, front: face.yaml, cards: [{{name: A}}]}}}}"
    assert (
        codes("{type: text, text: '8', box: [2, 2, 5, 5]}", game=game)
        == ["outside-safe-zone"] * is_cut
    )
    assert (
        codes("{type: text, text: '8', size: 40, align: center, valign: middle}", game=game) == []
    )


def test_thresholds_can_be_changed(codes):
    faulty = text("size: 5, color: silver, box: [2, 10, 50, 8]")
    assert sorted(codes(faulty)) == ["low-contrast", "outside-safe-zone", "small-text"]
    assert (
        codes(faulty, game=DECK + "\nthresholds: {text_size: 5, contrast: 1.5, safe_zone: 2}") == []
    )


@pytest.mark.parametrize(
    ("options", "code"), [("size: 4", "small-text"), ("font: X", "unknown-font")]
)
def test_a_template_mistake_is_one_finding_over_all_decks(check, options, code):
    game = DECK.replace("}}", "}, more: {front: face.yaml, cards: [{name: Dot}]}}")
    (found,) = check(game, face_yaml=face(text(options)))
    assert (found.code, found.file, found.line, len(found.cards)) == (code, "face.yaml", 2, 4)
    assert found.message.endswith('on card "Ann" and 3 more')


@pytest.mark.parametrize(
    "game",
    [
        "board: {size: a4, template: face.yaml}",
        "box: {template: face.yaml}\ndecks: {men: {front: blank.yaml, cards: [{count: 60}]}}",
        "decks: {men: {front: blank.yaml, back: face.yaml, cards: [{name: A}, {name: B}]}}",
    ],
)  # fmt: skip
def test_backs_boards_and_boxes_are_checked_too(codes, game):
    tiny = "{type: text, text: Ahoy, size: 4, align: center, valign: middle}"
    assert codes(tiny, game=game) == ["small-text"]
