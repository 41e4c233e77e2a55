import math
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from imposition.folding import area, fold, spans, wall
from imposition.samples import (
    A4,
    LETTER,
    NAVY,
    RED,
    Printed,
    deck,
    mm,
    placed,
    seeded,
    strokes,
    texts,
    words,
)
from shapely import Point, Polygon, unary_union

from cardgen.diagnostics.errors import Fault, UsageError
from cardgen.drawing.color import WHITE, Color
from cardgen.drawing.geometry import around, translate
from cardgen.drawing.outlines import outline
from cardgen.imposition.lines import CUT, FOLD
from cardgen.imposition.net import Part
from cardgen.imposition.paper import printable
from cardgen.imposition.pieces.impose import impose_pieces
from cardgen.imposition.pieces.shapes import cube_parts
from cardgen.model.lengths import MM, Box
from cardgen.model.printing import PrintOptions

KINDS = ["round", "square", "hex", "standee", "mat", "cube"]


def impose(*decks, **options):
    return impose_pieces(decks, "Game", PrintOptions(**options))


def on_paper(kind, piece):
    if kind == "round":
        return Point(piece.trim.center).buffer(piece.face.size.width / 2, 4)
    return Polygon(outline(kind, piece.face.size).transformed(piece.matrix).points)


@pytest.mark.parametrize("offset", [(0, 0), (1.5 * MM, -2 * MM)])
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", [A4, LETTER.turned()])
def test_a_duplex_back_lies_behind_its_own_front_and_turns_like_a_page(paper, flip, offset):
    sizes = {"round": mm(25), "square": mm(60, 20), "hex": mm(34.64, 30), "mat": mm(250, 60)}
    decks = [deck(5, size, lambda n: RED, kind, kind) for kind, size in sizes.items()]
    options = PrintOptions(paper, flip=flip, back_offset=offset)
    document = impose_pieces(decks, "Game", options, duplex=True).document
    assert document.flip == flip
    assert sum(len(placed(page.ops)) for page in document.pages) == 40
    for front, back in zip(document.pages[::2], document.pages[1::2], strict=True):
        width, height = front.size
        assert width < height or not any(offset)
        backs = {one.face.name[1:]: one for one in placed(back.ops)}
        for one in placed(front.ops):
            other = backs[one.face.name[1:]]
            for across, down in ((0, 0), (9, 0), (0, 9)):
                x, y = one.matrix.apply(across, down)
                x, y = (width - x, y) if (flip == "long") == (width < height) else (x, height - y)
                behind = other.matrix.apply(one.face.size.width - across, down)
                assert behind == pytest.approx((x + offset[0], y + offset[1]))
            assert other.clip.holds(other.trim.grown(2.9 * MM))


@st.composite
def piece_decks(draw):
    decks = []
    for n, kind in enumerate(draw(st.lists(st.sampled_from(KINDS), min_size=1, max_size=5))):
        side = draw(st.integers(40, 180) if kind == "mat" else st.integers(12, 45))
        size = mm(side, draw(st.integers(15, 60))) if kind in ("mat", "standee") else mm(side)
        back = (lambda n: RED) if kind != "cube" and draw(st.booleans()) else None
        copies = 6 if kind == "cube" else draw(st.integers(1, 12))
        decks.append(deck(draw(st.integers(1, 3)), size, back, f"{kind}-{n}-", kind, copies))
    return decks


@settings(seeded, max_examples=40)
@given(piece_decks(), st.sampled_from([A4, LETTER]), st.sampled_from([0, 2 * MM]))
def test_every_piece_is_printed_and_none_touches_another(decks, paper, bleed):
    pages, wanted = impose(*decks, paper=paper, bleed=bleed).document.pages, Counter()
    for laid_deck in decks:
        for laid in laid_deck.cards:
            other = laid.back or (laid.front if laid_deck.deck.kind == "standee" else None)
            wanted.update([face.name for face in (laid.front, other) if face] * laid.card.count)
    assert Counter(p.face.name for page in pages for p in placed(page.ops)) == wanted
    for page in pages:
        pieces = placed(page.ops)
        shapes = [on_paper(p.face.name[1:].split("-")[0], p) for p in pieces]
        total = sum(shape.area for shape in shapes)
        assert unary_union(shapes).area == pytest.approx(total)
        assert all(printable(page.size).grown(0.01).holds(p.clip) for p in pieces)
        captions = [box for text, box in texts(page) if " " in text]
        assert not any(box.overlaps(p.clip) for box in captions for p in pieces)
        assert "cut" in words(page)


@pytest.mark.parametrize(("kind", "count"), [("round", 119), ("hex", 119), ("square", 126)])
def test_20_mm_tokens_to_a_sheet(kind, count):
    assert impose(deck(1, mm(20), kind=kind, copies=count)).count == 1


def test_small_pieces_fill_the_room_beside_large_ones():
    mats = deck(2, mm(190, 110), name="mats", kind="mat")
    sheets = impose(deck(16, mm(20), name="coins", kind="round"), mats)
    assert [(d.name, d.copies) for d in sheets.decks] == [("coins", 16), ("mats", 2)]
    assert sheets.count == 1


@pytest.mark.parametrize("size", [mm(30), mm(30, 34.64), mm(34.64, 30)])
def test_a_hex_is_regular_and_measured_across_the_flats(size):
    corners = outline("hex", size).points
    sides = [math.dist(corners[n - 1], corners[n]) for n in range(6)]
    assert sides == pytest.approx([30 * MM / math.sqrt(3)] * 6)
    printed = Printed(impose(deck(1, size, kind="hex")).document)
    assert min(printed.box_of(0, NAVY)[2:]) == pytest.approx(32 * MM, abs=1.5)


def test_a_round_token_in_the_pdf_has_bleed_and_bare_corners():
    document = impose(deck(1, mm(30), kind="round")).document
    [token], printed = placed(document.pages[0].ops), Printed(document)
    assert printed.box_of(0, NAVY) == pytest.approx(token.trim.grown(MM), abs=1.5)
    assert printed.color(0, token.trim[:2]) == WHITE
    assert next(p for s, p in strokes(document.pages[0]) if s == CUT).bounds == token.trim


@pytest.mark.parametrize("kind", ["round", "square", "hex", "mat", "standee"])
def test_the_back_folds_down_upright_behind_the_front(kind):
    page = impose(deck(1, mm(24), lambda n: RED, kind=kind)).document.pages[0]
    front, back = placed(page.ops)
    crease = next(path for stroke, path in strokes(page) if stroke == FOLD).points[0][1]
    x, y = front.matrix.apply(5, 9)
    assert back.matrix.apply(24 * MM - 5, 9) == pytest.approx((x, 2 * crease - y))


def test_a_standee_folds_into_a_tent_that_stands():
    page = impose(deck(1, mm(22, 30), kind="standee")).document.pages[0]
    drawn = dict(reversed(strokes(page)))
    strip = drawn[CUT].bounds
    ys = [strip.y, *sorted(y for _, y in drawn[FOLD].points[::2]), strip.bottom]
    parts = [
        Part(
            str(n),
            outline("square", mm(1)).transformed(translate(0, ys[n])),
            str(n - 1),
            ((0, ys[n]), (1, ys[n])) if n else None,
        )
        for n in range(4)
    ]
    base = math.degrees(math.acos((ys[1] - ys[0]) / 2 / (30 * MM)))
    folded = fold(parts, lambda part: 2 * base if part.name == "2" else 180 - base)
    assert 60 < base < 80
    for one, other in ((0, 3), (1, 4)):
        assert folded["3"]((0, ys[other])) == pytest.approx(folded["0"]((0, ys[one])), abs=1e-6)
    for face in placed(page.ops):
        head, foot = (face.matrix.apply(0, y)[1] for y in (0, 30 * MM))
        assert head == pytest.approx(ys[2])
        assert foot in (pytest.approx(ys[1]), pytest.approx(ys[3]))


def test_a_cube_closes_with_a_tab_on_each_open_edge_and_opposite_faces_adding_to_seven():
    parts, solid = cube_parts(50), [(50, 100), (50, 100), (0, 50)]
    folded, carry = spans(parts), fold(parts)
    walls = {n: wall(folded[str(n)], solid) for n in range(1, 7)}
    assert all(area(folded[str(n)]) == pytest.approx(2500) for n in walls)
    assert all(walls[n] == (walls[7 - n][0], 1 - walls[7 - n][1]) for n in walls)
    assert all(wall(extent, solid) for extent in folded.values())
    edges = {
        frozenset(tuple(round(n) for n in carry[part.name](end)) for end in part.hinge)
        for part in parts
        if part.hinge
    }
    assert len(edges) == 12
    shapes = [Polygon(part.outline.points) for part in parts]
    assert unary_union(shapes).area == pytest.approx(sum(shape.area for shape in shapes))


def test_each_run_of_six_copies_is_one_cube():
    colors = [Color(50 * n, 0, 0) for n in range(4)]
    sheets = impose(deck(4, mm(20), kind="cube", copies=3, front=colors.__getitem__))
    faces = placed(sheets.document.pages[0].ops)
    assert [face.face.color for face in faces] == [color for color in colors for _ in range(3)]
    net = around([face.trim.center for face in faces[:6]])
    assert sorted(net[2:]) == pytest.approx(mm(40, 60))
    assert sheets.decks[0].copies == 2


def test_faces_that_make_no_whole_cube_are_a_fault():
    with pytest.raises(Fault, match="has 8 faces") as caught:
        impose(deck(8, mm(20), kind="cube"))
    assert "add 4 or remove 2" in caught.value.hint


def test_large_mats():
    wide = impose(deck(1, mm(280, 195), kind="mat"))
    assert not wide.warnings
    assert printable(A4).grown(0.01).holds(placed(wide.document.pages[0].ops)[0].trim)
    whole_page = impose(deck(1, A4, kind="mat"))
    assert placed(whole_page.document.pages[0].ops)[0].trim == Box(0, 0, *A4)
    assert "borderless" in whole_page.warnings[0]
    two_sided = impose(deck(1, mm(190, 250), lambda n: RED, kind="mat"))
    assert (two_sided.count, "printed apart" in two_sided.warnings[0]) == (2, True)
    with pytest.raises(UsageError, match="does not fit on A4; use --paper tabloid"):
        impose(deck(1, mm(250, 300), kind="mat"))
