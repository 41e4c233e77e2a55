import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from imposition.samples import (
    A4,
    LETTER,
    Face,
    Printed,
    mm,
    placed,
    seeded,
    strokes,
    texts,
    words,
)
from PIL import Image, ImageChops

from cardgen.diagnostics.errors import UsageError
from cardgen.drawing.color import Color
from cardgen.drawing.frame import Frame, Shape
from cardgen.drawing.geometry import around, rectangle
from cardgen.imposition.paper import printable
from cardgen.imposition.tiles.impose import tile_board, whole_board
from cardgen.imposition.tiles.tiling import tile_name
from cardgen.model.lengths import MM, PAPER_SIZES, Box
from cardgen.model.printing import PrintOptions

A2 = PAPER_SIZES["a2"].turned()


def tiled(size, paper=A4):
    return tile_board(Face(size, "board"), "Game", PrintOptions(paper)).pages


def between_the_lines(page):
    """What is left showing by someone who cuts and glues along the four printed lines."""
    lines = [path for stroke, path in strokes(page) if stroke.color.red == 0][:4]
    return around([path.bounds.center for path in lines]).grown(-0.5)


@pytest.mark.parametrize(("paper", "sheets"), [(A4, 8), (LETTER, 6), (PAPER_SIZES["a1"], 1)])
def test_an_a2_board_takes(paper, sheets):
    assert len(tiled(A2, paper)) == sheets


@seeded
@given(st.integers(60, 900), st.integers(60, 700), st.sampled_from([A4, LETTER]))
def test_the_fewest_tiles_cover_the_board_once_and_overlap(width, height, paper):
    size = mm(width, height)
    pages = [page for page in tiled(size, paper) if placed(page.ops)]
    needed = [
        math.prod(math.ceil((a - 7 * MM) / (b - 19.7 * MM)) for a, b in zip(size, p, strict=True))
        for p in (paper, paper.turned())
    ]
    assert len(pages) == min(needed)
    shown = []
    for page in pages:
        [art] = placed(page.ops)
        assert art.matrix[:4] == (1, 0, 0, 1)
        assert printable(page.size).holds(art.clip.grown(-0.001))
        part, whole = (art.matrix.inverse().bounds(b) for b in (between_the_lines(page), art.clip))
        assert whole.holds(part.grown(-0.001))
        assert part.right > size.width - 0.01 or whole.right - part.right > 3.99 * MM
        assert not any(part.grown(-0.01).overlaps(other) for other in shown)
        on_page = between_the_lines(page)
        assert not any(box.overlaps(on_page) for text, box in texts(page) if text != "board")
        shown.append(part)
    assert sum(part.width * part.height for part in shown) == pytest.approx(math.prod(size))


def test_the_printed_tiles_put_together_equal_the_whole():
    size = mm(420, 297)
    squares = [
        Shape(rectangle(Box(x, y, 40, 40)), Color(x // 5, y // 4, 128))
        for x in range(0, 1200, 40)
        for y in range(0, 880, 40)
    ]
    board = Frame(size, squares)
    whole = Printed(whole_board(board, "Game"), dpi=72).picture(0)
    assert whole.size == pytest.approx(size, abs=1)
    document = tile_board(board, "Game", PrintOptions())
    printed, joined = Printed(document, dpi=72), Image.new("RGB", whole.size)
    for number, page in enumerate(document.pages):
        part, (*_, x, y) = between_the_lines(page), page.ops[0].matrix
        edges = [round(n) for n in (part.x, part.y, part.right, part.bottom)]
        joined.paste(printed.picture(number).crop(edges), (round(part.x - x), round(part.y - y)))
    # Rounding to whole pixels can show the next square, which differs by at most 10.
    counts = ImageChops.difference(whole, joined).convert("L").histogram()
    assert sum(counts[12:]) < 0.012 * sum(counts)
    assert sum(counts[:2]) > 0.85 * sum(counts)
    assert len(printed.pdf) < 2 * len(Printed(whole_board(board, "Game")).pdf) + 20_000


@pytest.mark.parametrize("paper", ["a4", "letter", "a3", "legal", "tabloid"])
@pytest.mark.parametrize("size", [A2, PAPER_SIZES["a1"], PAPER_SIZES["a3"], mm(500), mm(508)])
def test_the_diagram_costs_no_sheet(size, paper):
    pages = tiled(size, PAPER_SIZES[paper])
    assert all(placed(page.ops) for page in pages)
    assert "tile A1 · sheet 1 of" in words(pages[0])
    assert {"A1", pages[-1].bookmarks[0].title} <= {string for string, _ in texts(pages[-1])}


def test_the_diagram_gets_a_sheet_when_the_tiles_are_full():
    *tiles, key = tiled(mm(387, 561))
    assert len(tiles) == 4
    assert words(key).startswith("A1 B1 A2 B2")


def test_names_go_on_past_z():
    assert [tile_name(n, 2) for n in (0, 25, 26, 52)] == ["A3", "Z3", "AA3", "BA3"]


def test_an_absurd_number_of_tiles_is_refused():
    with pytest.raises(UsageError, match="larger --paper"):
        tiled(mm(5000), mm(60))
