"""How a board is divided among sheets. All boxes are in the board's own space."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.diagnostics.errors import UsageError
from cardgen.imposition.paper import SLACK, paper_name, printable, size_name
from cardgen.model.lengths import MM, Box, Size

# The overlap exceeds the margin that a printer loses, and grows where the paper allows.
LEAST_OVERLAP, GENEROUS_OVERLAP = 7 * MM, 13 * MM
# The part of the overlap that is cut off the upper tile; the rest is glued under it.
WASTE = 3 * MM
MOST_TILES = 1000


class Span(NamedTuple):
    """One column or row: what it prints, and the part that shows once it is assembled."""

    start: float
    end: float
    shown_start: float
    shown_end: float


class Tile(NamedTuple):
    column: int
    row: int
    printed: Box
    shown: Box

    @property
    def name(self) -> str:
        return tile_name(self.column, self.row)


@dataclass(frozen=True, slots=True)
class Tiling:
    page: Size
    board: Size
    columns: int
    rows: int

    def tiles(self, room: Size, evenly: bool = True) -> list[Tile]:
        """In reading order, none larger than `room`. Unevenly, the last is as small as can be."""
        across = _spans(self.board.width, room.width, self.columns, evenly)
        down = _spans(self.board.height, room.height, self.rows, evenly)
        return [
            Tile(column, row, _box(x[:2], y[:2]), _box(x[2:], y[2:]))
            for row, y in enumerate(down)
            for column, x in enumerate(across)
        ]

    def is_possible_in(self, room: Size) -> bool:
        if min(room) <= LEAST_OVERLAP:
            return False
        across, down = (_count(*pair) for pair in zip(self.board, room, strict=True))
        return across <= self.columns and down <= self.rows


def fewest_tiles(board: Size, paper: Size) -> Tiling:
    tilings = [
        Tiling(page, board, _count(board.width, area.width), _count(board.height, area.height))
        for page in (paper, paper.turned())
        for area in [printable(page)]
    ]
    best = min(tilings, key=lambda tiling: tiling.columns * tiling.rows)
    if best.columns * best.rows > MOST_TILES:
        raise UsageError(
            f"a board or mat of {size_name(board)} takes more than {MOST_TILES} sheets of "
            f"{paper_name(paper)}; use a larger --paper"
        )
    return best


def tile_name(column: int, row: int) -> str:
    """As in a spreadsheet: B1 is to the right of A1."""
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"{letters}{row + 1}"


def _count(length: float, room: float) -> int:
    return max(1, math.ceil((length - LEAST_OVERLAP - SLACK) / (room - LEAST_OVERLAP)))


def _spans(length: float, room: float, count: int, evenly: bool) -> list[Span]:
    overlap, width = LEAST_OVERLAP, room
    if evenly and count > 1:
        overlap = min(GENEROUS_OVERLAP, (count * room - length) / (count - 1))
        width = (length + (count - 1) * overlap) / count
    starts = [n * (width - overlap) for n in range(count)]
    seams = [0.0, *(start + WASTE for start in starts[1:]), length]
    return [
        Span(start, min(length, start + width), seams[n], seams[n + 1])
        for n, start in enumerate(starts)
    ]


def _box(across: tuple[float, float], down: tuple[float, float]) -> Box:
    return Box(across[0], down[0], across[1] - across[0], down[1] - down[0])
