import pytest
from hypothesis import given
from hypothesis import strategies as st
from imposition.folding import area, fold, spans, wall
from imposition.samples import (
    A4,
    LETTER,
    POKER,
    Face,
    Printed,
    mm,
    placed,
    seeded,
    strokes,
)
from shapely import LineString, MultiLineString, Polygon, unary_union

from cardgen.diagnostics.errors import UsageError
from cardgen.drawing.color import Color
from cardgen.drawing.frame import Document
from cardgen.imposition.box.page import box_page
from cardgen.imposition.box.plan import plan_boxes
from cardgen.imposition.lines import CUT, FOLD
from cardgen.imposition.net import net_lines
from cardgen.imposition.paper import printable
from cardgen.model.lengths import CARD_SIZES, MM
from cardgen.model.printing import PrintOptions

STOCK = 0.4 * MM
WALLS = ("front", "back", "left", "right", "top", "bottom")


def page_of(box, options=None):
    panels = {
        name: Face(size, name, Color(40 * n + 20, 0, 99))
        for n, (name, size) in enumerate(box.panel_sizes.items())
    }
    return box_page(box, panels, options or PrintOptions(), "Game")


@seeded
@given(
    st.integers(30, 70),
    st.integers(30, 110),
    st.integers(1, 250),
    st.booleans(),
    st.sampled_from([A4, LETTER]),
)
def test_each_net_folds_into_a_closed_box_that_holds_its_cards(
    width, height, count, sleeved, paper
):
    options = PrintOptions(paper)
    boxes = plan_boxes([("Deck", mm(width, height), count)], 0.32 * MM, sleeved, STOCK, options)
    assert sum(box.cards for box in boxes) == count
    box = boxes[-1]
    folded = spans(box.net.parts())
    solid = [*folded["front"][:2], folded["left"][2]]
    across, up, deep = (high - low for low, high in solid)
    assert len({wall(folded[name], solid) for name in WALLS} - {None}) == 6
    surface = 2 * (across * up + up * deep + deep * across)
    assert sum(area(folded[name]) for name in WALLS) == pytest.approx(surface)
    against = {"glue flap": "left", "top tongue": "front", "bottom tongue": "front"}
    for name in folded.keys() - set(WALLS):
        assert wall(folded[name], solid) == wall(folded[against.get(name, name.split()[0])], solid)
    narrow, tall = sorted((width, height))
    stack = (narrow + 2.5 * sleeved, tall + 2.1 * sleeved, box.cards * (0.53 if sleeved else 0.32))
    for outer, needed in zip((across, up, deep), stack, strict=True):
        assert 0.5 * MM < outer - 2 * STOCK - needed * MM < 5 * MM
    page = page_of(box, options)
    for stroke, path in strokes(page):
        assert stroke != CUT or printable(page.size).grown(0.01).holds(path.bounds)


@pytest.mark.parametrize("count", [3, 54, 100])
def test_cutting_frees_the_whole_net_in_one_piece_and_severs_no_hinge(count):
    parts = plan_boxes([("Deck", POKER, count)])[0].net.parts()
    shapes = [Polygon(part.outline.points) for part in parts]
    whole = unary_union([shape.buffer(1e-6, join_style="mitre") for shape in shapes])
    assert whole.geom_type == "Polygon"
    assert whole.area == pytest.approx(sum(shape.area for shape in shapes))
    drawn = {op.stroke: op.path for op in net_lines(parts)}
    cuts, here = [], None
    for verb, points in drawn[CUT].segments():
        cuts += [[here, *points]] * (verb != "M")
        here = points[-1]
    knife = MultiLineString(cuts).buffer(0.01)
    assert knife.covers(whole.exterior)
    hinges = [LineString(part.hinge) for part in parts if part.hinge]
    assert all(hinge.intersection(knife).length < 1 for hinge in hinges)
    assert drawn[FOLD].verbs == "ML" * len(hinges)
    slits = MultiLineString(cuts).intersection(whole.buffer(-0.1))
    assert slits.length > 4 * 5 * MM


def test_the_art_reads_from_the_front_once_folded():
    [box] = plan_boxes([("Deck", POKER, 54)])
    folded, page = fold(box.net.parts()), page_of(box)
    art = dict(zip(box.net.panels(), placed(page.ops[0].ops), strict=True))

    def heading(name):
        foot, head = (folded[name](art[name].matrix.apply(0, y)) for y in (1, 0))
        return [round(a - b) for a, b in zip(head, foot, strict=True)]

    assert heading("front") == heading("back") == [0, -1, 0]
    assert (heading("top"), heading("bottom")) == ([0, 0, 1], [0, 0, -1])
    for name, place in box.net.panels().items():
        assert art[name].trim == pytest.approx(place)


def test_art_bleeds_in_the_pdf_but_not_onto_another_face():
    [box] = plan_boxes([("Deck", POKER, 54)])
    page = page_of(box)
    printed = Printed(Document("Box", (page,)))
    for art in placed(page.ops):
        inner = art.trim.grown(-MM / 1.5)
        assert printed.color(0, inner[:2]) == art.face.color
        assert printed.color(0, (inner.right, inner.bottom)) == art.face.color
        if art.face.name in ("side", "top"):
            assert printed.color(0, (inner.center[0], inner.y - 6 * MM)) == art.face.color
    assert all(word in printed.text()[0] for word in ("Deck (54 cards)", "cut", "fold", "glue"))


def test_decks_stay_whole_unless_one_alone_is_too_thick():
    def plan(*counts):
        stacks = [(name, POKER, count) for name, count in zip("ABC", counts, strict=False)]
        return [box.description for box in plan_boxes(stacks)]

    assert plan(22, 1, 0) == ["A (22 cards), B (1 card)"]
    assert plan(30, 90, 60) == ["A (30 cards), C (60 cards)", "B (90 cards)"]
    assert plan(150) == ["A (cards 1–75 of 150)", "A (cards 76–150 of 150)"]
    assert plan() == []


def test_only_cards_of_one_size_share_a_box():
    stacks = [("A", POKER, 9), ("B", CARD_SIZES["mini-us"], 9), ("C", POKER.turned(), 9)]
    assert [(box.number, box.total, box.cards) for box in plan_boxes(stacks)] == [
        (1, 2, 18),
        (2, 2, 9),
    ]


def test_cards_too_large_for_any_box_name_the_paper_to_use():
    with pytest.raises(UsageError, match=r'"Big".*does not fit on A4; use --paper tabloid'):
        plan_boxes([("Big", mm(130, 180), 20)])
