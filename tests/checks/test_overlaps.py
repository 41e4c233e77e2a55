"""What prints can be read: nothing hides it, lies on it, or leaves it off the paper."""

import pytest
from PIL import Image
from pypdf import PdfReader

import cardgen
from cardgen.checks import printing
from cardgen.drawing.sampling import Sampler

DECK = "decks: {men: {front: face.yaml, cards: [{name: Ann}]}}"
WORDS = "text: Harbour master pays eight gold, size: 11"
LINE = f"{{type: text, box: [5, 10, 55, 8], {WORDS}}}"
DISC = "{type: ellipse, box: [30, 5, 15, 15], fill: navy}"


def face(*elements):
    return "elements:\n" + "".join(f"  - {element}\n" for element in elements)


def changed(element, options):
    return f"{element[:-1]}, {options}}}"


@pytest.fixture
def codes(check):
    return lambda *elements, game=DECK: [one.code for one in check(game, face_yaml=face(*elements))]


@pytest.mark.parametrize(
    ("over", "hides"),
    [
        (DISC, True),
        ("{type: rect, box: [5, 10, 3, 5], fill: white}", True),
        ("{type: rect, box: [20, 0, 4, 40], rotate: 20, fill: {gradient: [red, blue]}}", True),
        ("{type: line, from: [0, 12], to: [60, 12], stroke_width: 9}", True),
        ("{type: icon, name: heart-beats, box: [15, 0, 30, 30]}", True),
        ("{type: image, src: solid.png, box: [30, 5, 15, 15]}", True),
        (f"{{type: group, clip: ellipse, box: [0, 0, 60, 24], elements: [{DISC}]}}", True),
        ("{type: image, src: window.png, fit: stretch}", False),
        (changed(DISC, "opacity: 0.3"), False),
        (DISC.replace("navy", "'#00008040'"), False),
        (DISC.replace("5, 15, 15", "14, 15, 15"), False),
        ("{type: rect, inset: 2, stroke: black, stroke_width: 5}", False),
        ("{type: line, from: [0, 12], to: [60, 12], stroke_width: 0.8}", False),
        ("{type: rect, fill: {hatch: black, width: 0.2, spacing: 1}}", False),
        (f"{{type: group, clip: true, box: [0, 0, 60, 9], elements: [{DISC}]}}", False),
    ],
)
def test_text_under_opaque_paint_is_found(codes, tmp_path, over, hides):
    picture = Image.new("RGBA", (600, 840), "navy")
    picture.save(tmp_path / "solid.png")
    picture.paste((0, 0, 0, 0), (20, 20, 580, 820))
    picture.save(tmp_path / "window.png")
    assert codes(LINE, over) == ["covered-text"] * hides


def lines(words, options):
    return f"{{type: text, box: [5, 10, 55, 40], text: '{words}', size: 20, {options}}}"


@pytest.mark.parametrize(
    ("elements", "overprints"),
    [
        ([LINE, "{type: text, box: [20, 10.5, 30, 8], text: Twelve}"], True),
        ([LINE, "{type: text, box: [10, 10, 20, 8], rotate: 40, text: Twelve men}"], True),
        (["{type: text, for: n in range(3), inset: 9, text: '{{ n }}'}"], True),
        ([lines("Quay<br>Dock", "leading: 8")], True),
        ([lines("gypsy<br>THRILL", "leading: 13")], True),
        ([lines("QUAY<br>ocean", "leading: 15")], False),
        ([lines("HARBOUR<br>MASTER", "leading: 15")], False),
        ([lines("Quay", "leading: 1.35")], False),
        ([LINE, "{type: text, box: [5, 14, 30, 8], text: Twelve}"], False),
        ([changed(LINE.replace("5, 10", "5.3, 10.3"), "color: gray"), LINE], False),
        ([changed(LINE, "outline: gold, outline_width: 2"), LINE], False),
        ([lines("DRAFT", "opacity: 0.45"), LINE], False),
        (["{type: text, inset: 5, text: W, size: 60, color: gray}", LINE], False),
        ([lines("*f*(**1**)*f* :water-drop: x", "letter_spacing: -0.3")], False),
    ],
)
def test_letters_that_share_ink_are_found(codes, elements, overprints):
    assert codes(*elements) == ["overprinted-text"] * overprints


def test_a_leading_that_was_meant_as_a_multiple_is_found_where_it_is_written(check):
    template = "styles:\n  loose: {leading: 1.35}\n" + face(lines("Quay<br>Dock", "style: loose"))
    [found] = check(DECK, face_yaml=template)
    assert (found.code, found.line, found.column) == ("overprinted-text", 2, 20)
    assert "`leading` of about 24 pt" in found.hint


def test_text_that_overflows_onto_other_text_is_one_finding(codes):
    spilling = "{type: text, box: [5, 6, 55, 4], text: 'One<br>Two more'}"
    assert codes(spilling, LINE) == ["text-overflow"]


@pytest.mark.parametrize(
    "part",
    [
        "pieces: {tile: {kind: mat, size: 70x40, front: face.yaml, cards: [{name: A}]}}",
        "board: {size: a5, template: face.yaml}",
        "booklet: {text: rules.md, theme: {cover: face.yaml}}",
        "booklet: {text: figure.md}",
    ],
)
def test_every_part_of_a_kit_is_checked(check, part):
    found = check(
        f"decks: {{men: {{front: blank.yaml, cards: [{{name: Ann}}]}}}}\n{part}",
        face_yaml=face(LINE, DISC, "{type: text, box: [5, 10, 20, 8], text: Twelve}"),
        rules_md="# Rules\n",
        figure_md='# Rules\n\n{{ figure(drawing("face.yaml", 70, 30)) }}\n',
    )
    assert [(one.code, one.file) for one in found] == [("covered-text", "face.yaml")]


BOOKLET = f"{DECK}\nbooklet: {{text: rules.md}}\n"


def row_of_cards(count, step):
    box = f"['{{{{ {step[0]} * n }}}}', '{{{{ {step[1]} * n }}}}', 25, 35]"
    return face(f"{{type: card, name: Ann, for: n in range({count}), box: {box}}}")


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [
        (row_of_cards(8, (10, 0)), []),
        (row_of_cards(12, (10, 0)), ["off-page"]),
        (row_of_cards(3, (10, 12)), ["overprinted-text"]),
        (face("{type: rect, box: [0, 0, 160, 9], fill: red}"), ["off-page"]),
        (face("{type: text, box: [110, 0, 60, 9], text: Harbour master}"), ["off-page"]),
    ],
)
def test_a_figure_stays_on_the_page_and_clear_of_the_text(check, drawing, expected):
    rules = '# Rules\n\n{{ figure(drawing("row.yaml", 100, 35)) }}\n\n' + "Deal them out. " * 40
    found = check(BOOKLET, face_yaml=face(LINE), row_yaml=drawing, rules_md=rules)
    assert [one.code for one in found] == expected


@pytest.mark.parametrize(("left", "is_lost"), [(-10, False), (-30, True)])
def test_a_card_may_run_off_a_cover(check, left, is_lost):
    found = check(
        BOOKLET.replace("rules.md", "rules.md, theme: {cover: cover.yaml}"),
        face_yaml=face(LINE),
        cover_yaml=face(f"{{type: card, name: Ann, box: [{left}, 20, 40, 56]}}"),
        rules_md="# Rules\n",
    )
    assert [(one.code, one.file) for one in found] == [("off-page", "cover.yaml")] * is_lost


@pytest.mark.parametrize(
    "title", ["Go", "The Perilous Journey of the Jolly Gypsy Moth, " * 2 + "Again"]
)
def test_the_default_theme_reads_with_any_title(check, title):
    facts = f"title: {title}\nsubtitle: {title}\ndescription: {'Sail, trade and grow rich. ' * 9}\n"
    pages = "# A\n\n" + "Deal.\n\n{{ page_break() }}\n\n" * 3 + "End.\n"
    assert check(facts + BOOKLET, face_yaml=face(LINE), rules_md=pages) == []
    read = PdfReader(next(f.path for f in cardgen.build(".").files if f.path.name == "rules.pdf"))
    assert "grow rich" in read.pages[1].extract_text()
    assert ("\u2026" in read.pages[3].extract_text()) == (len(title) > 9)


FULL = "{type: image, src: art.png, fit: cover}"


@pytest.mark.parametrize(
    ("template", "stops"),
    [
        (face(FULL), False),
        ("background: gold\n" + face(FULL), False),
        (face(f"{{type: group, clip: {{type: rect, radius: 3}}, elements: [{FULL}]}}"), True),
        (face("{type: rect, box: [0, 0, 100%, 12], fill: red}"), True),
        (face("{type: rect, stroke: black, stroke_width: 0.5}"), False),
        ("background: navy\n" + face(FULL), False),
        ("background: navy\n" + face(changed(FULL, "inset: 3")), False),
        (face(changed(FULL, "box: [-4, -4, 100% + 8, 100% + 8]")), False),
    ],
)
def test_art_that_stops_at_the_trim_is_found_only_with_a_bleed(write, tmp_path, template, stops):
    Image.new("RGB", (800, 1000), "navy").save(tmp_path / "art.png")
    write(game_yaml=DECK, face_yaml=template)
    assert not cardgen.build(".", only=["cards"]).diagnostics
    found = cardgen.build(".", only=["cards"], bleed=3).diagnostics
    assert [one.code for one in found] == ["missing-bleed"] * stops


@pytest.mark.parametrize(
    ("flags", "count"), [("mpc", 1), ("pdf", 3), ("png --dpi 20 --bleed 2", 3), ("png --dpi 20", 0)]
)
def test_an_export_checks_the_bleed_of_what_it_holds(write, run, flags, count):
    red = face("{type: rect, fill: red}")
    write(
        game_yaml=f"{DECK}\nboard: {{size: a5, template: board.yaml}}\n"
        "pieces: {tile: {kind: hex, size: 30, front: hex.yaml, cards: [{name: A}]}}",
        face_yaml=red,
        board_yaml=red,
        hex_yaml=face("{type: polygon, sides: 6, fit: contain, fill: red}"),
    )
    assert run("export", ".", "--to", *flags.split()).output.count("[missing-bleed]") == count


def test_cards_that_look_alike_are_found_if_the_game_asks(check):
    game = """
        decks:
          men:
            front: face.yaml
            cards:
              - {name: Guard, id: a, tint: red, power: 1, secret: a}
              - {name: Guard, id: b, tint: red, power: 1, secret: b}
              - {name: Guard, id: c, tint: red, power: 2, secret: a}
              - {name: Guard, id: d, tint: "#fa0505", power: 3, secret: a}
              - {name: Guard, id: e, tint: blue, power: 1, secret: a}
    """
    template = face(
        "{type: rect, box: [0, 0, 100%, 12], fill: '{{ card.tint }}'}",
        "{type: text, inset: 20, text: '{{ card.power }}'}",
    )

    def alike(*overrides):
        return [(one.code, one.line) for one in check(game, *overrides, face_yaml=template)]

    assert alike() == []
    assert alike("thresholds.difference=0.01") == [("look-alike", 6)]
    assert alike("thresholds.difference=5") == [("look-alike", line) for line in (6, 7, 8)]


def test_the_work_on_stacked_texts_grows_only_with_their_number(check, monkeypatch):
    samplers = []
    monkeypatch.setattr(printing, "Sampler", lambda: samplers.append(Sampler()) or samplers[-1])
    stack = face(
        "{type: group, for: n in range(300), elements: ["
        "{type: text, box: [20, 40, 25, 8], text: 'No {{ n }}', color: '#eeeeee'},"
        "{type: ellipse, box: [5, 20, 50, 50], stroke: black, stroke_width: 3}]}"
    )
    found = check("decks: {cards: {front: face.yaml, cards: [{name: A}]}}", face_yaml=stack)
    assert "low-contrast" in [one.code for one in found]
    assert 0 < sum(one.samples for one in samplers) < 80_000  # over 130,000 for all of them


def test_each_of_many_cells_is_checked_against_its_own_ground(check):
    cells = face(
        "{type: grid, columns: 10, inset: 5, elements: [{type: group, for: n in range(150), "
        """elements: [{type: rect, fill: "{{ 'black' if n == 96 else 'gold' }}"},"""
        "{type: text, text: '{{ n }}', size: 7, align: center, valign: middle},"
        "{type: rect, if: n == 143, fill: white}]}]}"
    )
    (faint,) = check(DECK, face_yaml=cells)
    assert faint.message.startswith('"96" has a contrast')
    (covered,) = check(DECK, face_yaml=cells.replace("black", "gold"))
    assert covered.message.startswith('"143" is hidden')
