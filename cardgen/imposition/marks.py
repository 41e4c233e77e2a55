"""Cut marks for a grid of cards. Every mark lies on a cut or in the waste, never within a card."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from cardgen.drawing.color import WHITE
from cardgen.drawing.frame import Op, Shape
from cardgen.drawing.geometry import union
from cardgen.imposition.grid import Grid
from cardgen.imposition.lines import CUT, FOLD, Segment, haloed, segments
from cardgen.imposition.paper import SLACK, printable
from cardgen.model.lengths import MM, Box

LONG_TICK, SHORT_TICK = 6 * MM, 3.5 * MM  # how far marks reach from the cards
_STAND_OFF = 0.6 * MM
_SHORTEST_USEFUL = 2 * MM
_ARM = 1.5 * MM


def edge_marks_print(grid: Grid) -> bool:
    needed = grid.extent(grid.capacity).grown(_SHORTEST_USEFUL - SLACK)
    return printable(grid.page).holds(needed)


def cut_marks(grid: Grid, count: int, style: str | None, reach: float) -> tuple[Op, ...]:
    """Marks for the first `count` cells. With no style: edges, and crosses if they are lost."""
    cells = grid.cells[:count]
    if style == "none":
        return ()
    if style == "lines":
        return _full_lines(cells, reach)
    lines = [] if style == "crosses" else list(_ticks(cells, reach))
    if style == "crosses" or (style is None and not edge_marks_print(grid)):
        lines += _crosses(cells, shared=not grid.gutter)
    return haloed(segments(lines), CUT)


def fold_line(grid: Grid, taken: Box) -> Op:
    """Across the cards and their marks, and so clear of the margin line."""
    x, y = grid.page.width / 2, grid.page.height / 2
    if grid.fold == "upright":
        return Shape(segments([((x, taken.y), (x, taken.bottom))]), None, FOLD)
    return Shape(segments([((taken.x, y), (taken.right, y))]), None, FOLD)


def _distinct(values: Iterable[float]) -> list[float]:
    return sorted({round(value, 4) for value in values})


def _cuts(cells: Sequence[Box]) -> tuple[list[float], list[float]]:
    xs = _distinct(x for cell in cells for x in (cell.x, cell.right))
    return xs, _distinct(y for cell in cells for y in (cell.y, cell.bottom))


def _ticks(cells: Sequence[Box], reach: float) -> Iterator[Segment]:
    inner, outer = union(cells).grown(_STAND_OFF), union(cells).grown(reach)
    xs, ys = _cuts(cells)
    for x in xs:
        yield from (((x, outer.y), (x, inner.y)), ((x, inner.bottom), (x, outer.bottom)))
    for y in ys:
        yield from (((outer.x, y), (inner.x, y)), ((inner.right, y), (outer.right, y)))


def _crosses(cells: Sequence[Box], shared: bool) -> Iterator[Segment]:
    """Where each card has its own cuts, the arms that would run along its edges are left out."""
    arms: dict[Segment, None] = {}
    for cell in cells:
        for x, out_x in ((round(cell.x, 4), -_ARM), (round(cell.right, 4), _ARM)):
            for y, out_y in ((round(cell.y, 4), -_ARM), (round(cell.bottom, 4), _ARM)):
                if shared:
                    arms[(x - _ARM, y), (x + _ARM, y)] = arms[(x, y - _ARM), (x, y + _ARM)] = None
                else:
                    arms[(x, y), (x + out_x, y)] = arms[(x, y), (x, y + out_y)] = None
    return iter(arms)


def _full_lines(cells: Sequence[Box], reach: float) -> tuple[Op, ...]:
    """Black dashes on white: a halo all along the cut would leave a pale rim on dark cards."""
    outer, (xs, ys) = union(cells).grown(reach), _cuts(cells)
    down = [((x, outer.y), (x, outer.bottom)) for x in xs]
    path = segments(down + [((outer.x, y), (outer.right, y)) for y in ys])
    dashes = CUT._replace(dash=(4.0, 2.0))
    return Shape(path, None, CUT._replace(color=WHITE)), Shape(path, None, dashes)
