import re
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from imposition.samples import (
    A4,
    GREEN,
    LETTER,
    NAVY,
    POKER,
    RED,
    Printed,
    behind,
    deck,
    mm,
    placed,
    seeded,
    strokes,
    texts,
    words,
)

from cardgen.diagnostics.errors import UsageError
from cardgen.drawing.color import WHITE, Color
from cardgen.drawing.frame import Frame, Group, Place, Shape, Stroke
from cardgen.drawing.geometry import around, ellipse, rectangle, translate
from cardgen.imposition.paper import printable
from cardgen.imposition.sheets.edges import Edges
from cardgen.imposition.sheets.impose import impose_cards, split_sides
from cardgen.model.lengths import MM, PAPER_SIZES, Box
from cardgen.model.printing import PrintOptions

BACKS = {
    "none": None,
    "alike": lambda n: RED,
    "mixed": lambda n: (RED, GREEN, NAVY)[n % 3],
    "some": lambda n: RED if n % 4 else None,
}


def impose(*decks, **options):
    return impose_cards(decks, "Game", PrintOptions(**options))


@st.composite
def jobs(draw, layouts=("duplex", "fronts", "fold")):
    sides = st.integers(25, 88)
    decks = [
        deck(
            draw(st.integers(1, 14)),
            mm(draw(sides), draw(sides)),
            BACKS[draw(st.sampled_from(sorted(BACKS)))],
            name,
            copies=draw(st.integers(1, 3)),
        )
        for name in "abc"[: draw(st.integers(1, 3))]
    ]
    options = PrintOptions(
        paper=draw(st.sampled_from([A4, LETTER, A4.turned(), PAPER_SIZES["a3"]])),
        layout=draw(st.sampled_from(layouts)),
        flip=draw(st.sampled_from(["long", "short"])),
        bleed=draw(st.sampled_from([0, 0, 1, 3.175])) * MM,
        marks=draw(st.sampled_from([None, "edges", "lines", "crosses"])),
        back_offset=draw(st.sampled_from([(0, 0), (2.0, -3.0)])),
    )
    return decks, options


@seeded
@given(jobs())
def test_every_copy_is_printed_once_whole_and_clear_of_the_others(job):
    decks, options = job
    pages = impose_cards(decks, "Game", options).document.pages
    fronts = Counter(p.face.name for page in pages for p in placed(page.ops) if "F" in p.face.name)
    assert fronts == {laid.front.name: laid.card.count for d in decks for laid in d.cards}
    assert len({page.size for page in pages}) == 1
    for page in pages:
        faces = placed(page.ops)
        for one in faces:
            assert one.matrix.a * one.matrix.d - one.matrix.b * one.matrix.c == pytest.approx(1)
            assert one.clip.holds(one.trim.grown(-0.001))
            if "F" in one.face.name:
                assert printable(page.size).holds(one.trim.grown(options.bleed - 0.001))
        for one, other in combinations(faces, 2):
            assert not one.clip.overlaps(other.trim.grown(-0.001))
            assert not other.clip.overlaps(one.trim.grown(-0.001))


@seeded
@given(jobs(["duplex"]))
def test_each_back_is_upright_behind_its_own_front(job):
    decks, options = job
    decks.append(deck(2, back=BACKS["alike"], name="z"))
    pages = impose_cards(decks, "Game", options).document.pages
    backed = {laid.front.name for d in decks for laid in d.cards if laid.back}
    for front_page, back_page in zip(pages[::2], pages[1::2], strict=True):
        fronts = [p for p in placed(front_page.ops) if p.face.name in backed]
        for front, back in zip(fronts, placed(back_page.ops), strict=True):
            assert back.face.name == "B" + front.face.name[1:]
            for x, y in ((0, 0), (7, 30)):
                there = behind(front.matrix.apply(x, y), front_page.size, options.flip)
                moved = [a + b for a, b in zip(there, options.back_offset, strict=True)]
                assert back.matrix.apply(front.face.size.width - x, y) == pytest.approx(moved)


@seeded
@given(jobs(["duplex", "fold"]))
def test_a_back_bleeds_3_mm_except_into_one_with_the_same_edges(job):
    for page in impose_cards(job[0], "Game", job[1]).document.pages:
        backs = [p for p in placed(page.ops) if "B" in p.face.name]
        for back in backs:
            near = back.trim.grown(2.99 * MM)
            (x, y), others = near.center, [p for p in backs if p.face.color != back.face.color]
            assert not any(other.clip.overlaps(near) for other in others)
            for point in ((near.x, y), (near.right, y), (x, near.y), (x, near.bottom)):
                assert any(p.clip.grown(0.001).holds(Box(*point, 0, 0)) for p in backs)


@seeded
@given(jobs(["fold"]))
def test_folding_brings_each_back_upright_behind_its_front(job):
    decks = [*job[0], deck(2, back=BACKS["alike"], name="z")]
    sheets = impose_cards(decks, "Game", job[1])
    assert (sheets.document.flip, sheets.count) == (None, len(sheets.document.pages))
    for page in sheets.document.pages:
        faces = placed(page.ops)
        backs = [p for p in faces if "B" in p.face.name]
        names = {"F" + back.face.name[1:] for back in backs}
        for front, back in zip([p for p in faces if p.face.name in names], backs, strict=True):
            (x0, y0), (x1, y1) = next(p for s, p in strokes(page) if s.color.blue == 190).points
            x, y = front.matrix.apply(3, 5)
            folded = (2 * x0 - x, y) if x0 == x1 else (x, y0 + y1 - y)
            assert back.matrix.apply(front.face.size.width - 3, 5) == pytest.approx(folded)


@seeded
@given(jobs())
def test_no_mark_or_caption_lies_within_a_card(job):
    for page in impose_cards(job[0], "Game", job[1]).document.pages:
        insides = [p.trim.grown(-0.01) for p in placed(page.ops)]
        captions = [box for string, box in texts(page) if "sheet" in string or "100%" in string]
        pairs = [
            around(path.points[n : n + 2])
            for _, path in strokes(page)
            for n in range(0, len(path.points), 2)
        ]
        assert not any(box.overlaps(inside) for box in captions + pairs for inside in insides)


@pytest.mark.parametrize(
    ("paper", "bleed", "count", "is_wide"),
    [(A4, 0, 9, False), (LETTER, 0, 9, False), (A4, 3.175, 8, True), (LETTER, 3.175, 6, True)],
)
def test_poker_cards_to_a_sheet(paper, bleed, count, is_wide):
    sheets = impose(deck(10, back=BACKS["alike"]), paper=paper, bleed=bleed * MM)
    page = sheets.document.pages[0]
    assert (len(placed(page.ops)), page.size.width > page.size.height) == (count, is_wide)
    assert not sheets.warnings


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_the_margin_line_and_a_mark_for_every_cut_can_print(paper):
    front, back = impose(deck(9, back=BACKS["alike"], name="crew"), paper=paper).document.pages
    area = printable(paper).grown(0.01)
    for page in (front, back):
        assert "Game · Crew · sheet 1 of 1" in words(page)
        assert all(area.holds(box) for _, box in texts(page))
    points = [p for s, path in strokes(front) if s.color == WHITE for p in path.points]
    printing = [point for point in points if area.holds(Box(*point, 0, 0))]
    for card in placed(front.ops):
        for axis, cut in enumerate((card.trim.right, card.trim.bottom)):
            assert sum(abs(point[axis] - cut) < 0.001 for point in printing) >= 2


@pytest.mark.parametrize(("paper", "name", "length"), [(A4, "50 mm", 50), (LETTER, "2 in", 50.8)])
def test_the_ruler_is_as_long_as_it_says(paper, name, length):
    page = impose(deck(9), paper=paper, marks="none").document.pages[0]
    [(_, ruler)] = strokes(page)
    assert name in words(page)
    assert max(ruler.bounds[2:]) == pytest.approx(length * MM)


def test_a_long_title_gives_way_to_the_sheet_number_and_ruler():
    page = impose_cards([deck(1)], "Long " * 200, PrintOptions()).document.pages[0]
    (line, box), (_, ruler) = texts(page)[-2:]
    assert line.endswith("… · sheet 1 of 1")
    assert box.right < ruler.x


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("size", [POKER, POKER.turned()])
def test_sizes_and_backs_in_the_finished_pdf(flip, size):
    fronts = [Color(20 * n + 10, 0, 90) for n in range(5)]
    backs = [Color(0, 20 * n + 10, 90) for n in range(5)]
    cards = deck(5, size, backs.__getitem__, front=fronts.__getitem__)
    document = impose(deck(2, name="plain"), cards, flip=flip, marks="none").document
    printed, page = Printed(document, dpi=72), document.pages[0].size
    for front, back in zip(fronts, backs, strict=True):
        box = printed.box_of(2, front)
        assert sorted(box[2:]) == pytest.approx(sorted(size), abs=2)
        through = around([behind(p, page, flip) for p in (box[:2], (box.right, box.bottom))])
        assert printed.box_of(3, back) == pytest.approx(through.grown(3 * MM), abs=2.5)
    assert printed.picture(1).getextrema() == ((255, 255),) * 3
    names = re.findall(r"[FB]d\d", " ".join(printed.text()))
    assert sorted(names) == sorted(f"{side}d{n}" for side in "FB" for n in range(5))


@pytest.mark.parametrize("marks", ["crosses", "lines"])
def test_marks_show_between_black_cards(marks):
    document = impose(deck(9, front=lambda n: Color(0, 0, 0)), marks=marks).document
    corner = placed(document.pages[0].ops)[4].trim
    x, y = (round(n * 200 / 72) for n in corner[:2])
    patch = Printed(document, dpi=200).picture(0).crop((x - 15, y - 15, x + 15, y + 15))
    assert patch.convert("L").getextrema()[1] > 120


def test_backs_that_differ_get_their_own_sheets_when_that_costs_nothing():
    sheets = impose(deck(18, back=lambda n: (RED, GREEN)[n % 2]))
    colours = [{p.face.color for p in placed(page.ops)} for page in sheets.document.pages[1::2]]
    assert colours == [{RED}, {GREEN}]


def test_a_few_odd_backs_share_one_sheet_with_gutters():
    sheets = impose(deck(13, back=lambda n: RED if n < 9 else Color(n, 0, 0)))
    first, second = (placed(page.ops) for page in sheets.document.pages[::2])
    assert (len(first), len(second)) == (9, 4)
    assert second[1].trim.x - second[0].trim.right == pytest.approx(6 * MM)


def test_only_what_reaches_the_edge_tells_backs_apart():
    trim = Box(0, 0, *POKER)
    middle, all_over = rectangle(trim.grown(-5 * MM)), rectangle(trim.grown(MM))

    def differ(ops_of):
        edges = Edges(trim)
        backs = [Frame(POKER, [Shape(all_over, NAVY), *ops_of(color)]) for color in (RED, GREEN)]
        return edges.number(backs[0]) != edges.number(backs[1])

    def dot(color):
        return Frame(mm(4), [Shape(ellipse(Box(0, 0, *mm(4))), color)])

    assert not differ(lambda color: [Shape(middle, color)])
    assert not differ(lambda color: [Group((Shape(all_over, color),), clip=middle)])
    assert not differ(lambda color: [Place(dot(color), translate(50, 50))])
    assert differ(lambda color: [Place(dot(color), translate(1, 50))])
    assert differ(lambda color: [Shape(middle, None, Stroke(color, 8 * MM))])
    assert differ(lambda color: [Group((Shape(all_over, color),), opacity=0.5)])


def test_layouts_and_summary():
    backed, plain = deck(10, back=BACKS["alike"], name="a"), deck(2, name="b", copies=3)
    sheets = impose(backed, deck(0, name="empty"), plain, flip="short")
    assert (sheets.layout, sheets.count, sheets.document.flip) == ("duplex", 3, "short")
    summary = [(d.name, d.copies, d.first_sheet, d.sheets) for d in sheets.decks]
    assert summary == [("a", 10, 1, 2), ("b", 6, 3, 1)]
    fronts, backs = split_sides(sheets.document)
    assert (fronts.pages, backs.pages) == (sheets.document.pages[::2], sheets.document.pages[1::2])
    assert fronts.flip is backs.flip is None
    for single in (impose(backed, layout="fronts"), impose(deck(10), layout="duplex")):
        assert (single.layout, len(single.document.pages)) == ("fronts", 2)
    assert impose().document.pages == ()


def test_an_offset_keeps_pages_upright_as_on_the_test_sheet():
    cards = deck(8, back=BACKS["alike"])
    assert impose(cards, bleed=3 * MM, back_offset=(1, 1)).document.pages[0].size == A4


def test_warnings():
    cards = deck(9, back=BACKS["alike"])
    assert not impose(cards, back_offset=(2 * MM, 2 * MM)).warnings
    assert "--back-offset" in impose(cards, paper=LETTER, back_offset=(0, MM)).warnings[0]
    assert "--marks crosses" in impose(cards, paper=LETTER, marks="edges").warnings[0]
    assert "borderless" in impose(deck(1, mm(205, 290))).warnings[0]


@pytest.mark.parametrize(
    ("size", "options", "message"),
    [
        (mm(250, 300), {}, r"250 x 300 mm\) do not fit on A4; use --paper tabloid"),
        (mm(150, 200), {"layout": "fold"}, "half a sheet of A4; .* or --layout duplex"),
        (POKER, {"bleed": 11 * MM}, "--bleed must be from 0 to 10 mm"),
        (POKER, {"bleed": float("nan")}, "--bleed"),
        (POKER, {"back_offset": (0, 99 * MM)}, "--back-offset"),
        (POKER, {"flip": "side"}, "choose from: long, short"),
        (POKER, {"paper": mm(10)}, "--paper"),
    ],
)
def test_refusals_name_the_remedy(size, options, message):
    with pytest.raises(UsageError, match=message):
        impose(deck(1, size, BACKS["alike"]), **options)


def test_sheets_share_their_clips_matrices_and_marks():
    pages = impose(deck(1, back=BACKS["alike"], copies=900)).document.pages
    groups = [op for page in pages[::2] for op in page.ops[:9]]
    assert len({id(group.clip) for group in groups}) == 1
    assert len({id(group.matrix) for group in groups}) == 9
    assert len({id(page.ops[9]) for page in pages[::2]}) == 1
    assert len({id(page.ops[0]) for page in pages[1::2]}) == 1
