"""Packs pieces of many shapes on few sheets, each shape in tidy rows that are quick to cut."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.drawing.geometry import union
from cardgen.imposition.paper import SLACK, fits_either_way
from cardgen.model.lengths import MM, Box, Size

# Between pieces of different shapes, besides their bleed.
GAP = 2 * MM


class Footprint(NamedTuple):
    """The room that a piece takes, bleed included. Pieces of one footprint touch."""

    size: Size
    # For shapes that nest like a honeycomb: from one row to the next, which is shifted by half.
    nested_pitch: float = 0.0


class Slot(NamedTuple):
    sheet: int
    box: Box
    turned: bool


class _Lattice(NamedTuple):
    """Rows of cells from a corner. If `turned`, the rows run down the page."""

    corner: Box
    size: Size
    turned: bool
    pitch: float
    lengths: tuple[int, ...]  # how many in each row
    nested: bool

    def rows(self, count: int) -> Iterator[list[Box]]:
        for row, length in enumerate(self.lengths):
            if count > 0:
                yield [self._cell(row, n) for n in range(min(length, count))]
            count -= length

    def _cell(self, row: int, n: int) -> Box:
        along, across = (n + self.nested * (row % 2) / 2) * self.size.width, row * self.pitch
        if self.turned:
            return Box(self.corner.x + across, self.corner.y + along, *self.size.turned())
        return Box(self.corner.x + along, self.corner.y + across, *self.size)


def pack(runs: Sequence[tuple[Footprint, int]], area: Box, tidy: bool) -> list[list[Slot]]:
    """A slot for each piece of each run, largest first. Every footprint must fit the area.

    If `tidy`, a run goes among other pieces only where all that is left of it fits in one block.
    """
    slots: list[list[Slot]] = [[] for _ in runs]
    free: list[list[Box]] = []
    for index in sorted(range(len(runs)), key=lambda n: -_area(runs[n][0].size)):
        (footprint, count), found, sheet = runs[index], slots[index], 0
        if not fits_either_way(footprint.size, area):
            raise ValueError("a piece is larger than the area")
        while len(found) < count:
            if sheet == len(free):
                free.append([area])
            left = count - len(found)
            lattice = _best_lattice(footprint, left, free[sheet])
            if lattice and (not tidy or free[sheet] == [area] or sum(lattice.lengths) >= left):
                for row in lattice.rows(left):
                    found += [Slot(sheet, box, lattice.turned) for box in row]
                    free[sheet] = _without(free[sheet], union(row).grown(GAP))
            else:
                sheet += 1
    return slots


def _area(size: Size | Box) -> float:
    return size.width * size.height


def _best_lattice(footprint: Footprint, count: int, free: Sequence[Box]) -> _Lattice | None:
    """The one that takes most; then upright, in square rows, and high on the page."""
    lattices = [
        _lattice(footprint, room, turned, nested)
        for room in sorted(free, key=lambda box: (box.y, box.x))
        for turned in (False, True)
        for nested in ((False, True) if footprint.nested_pitch else (False,))
    ]
    usable = [lattice for lattice in lattices if lattice.lengths]
    return max(usable, key=lambda lattice: _merit(lattice, count), default=None)


def _merit(lattice: _Lattice, count: int) -> tuple[int, bool, bool, float]:
    taken, width = min(count, sum(lattice.lengths)), lattice.lengths[0]
    bottom = lattice.corner.y + (0.0 if lattice.turned else -(-taken // width) * lattice.pitch)
    return taken, not lattice.turned, not lattice.nested, -bottom


def _lattice(footprint: Footprint, room: Box, turned: bool, nested: bool) -> _Lattice:
    size = footprint.size
    along, across = (room.height, room.width) if turned else (room.width, room.height)
    pitch = footprint.nested_pitch if nested else size.height
    rows = int((across - size.height + SLACK) // pitch) + 1
    shifts = (nested * (row % 2) * size.width / 2 for row in range(rows))
    lengths = tuple(max(0, int((along - shift + SLACK) // size.width)) for shift in shifts)
    return _Lattice(room, size, turned, pitch, lengths if all(lengths) else (), nested)


def _without(free: Sequence[Box], taken: Box) -> list[Box]:
    """The largest rectangles that stay free. They may overlap one another."""
    parts = sorted((part for box in free for part in _beside(box, taken)), key=_area, reverse=True)
    kept: list[Box] = []
    for part in parts:
        if min(part.width, part.height) >= MM and not any(k.grown(SLACK).holds(part) for k in kept):
            kept.append(part)
    return kept


def _beside(box: Box, taken: Box) -> Iterator[Box]:
    if not box.overlaps(taken):
        yield box
        return
    yield box._replace(width=max(0.0, taken.x - box.x))
    yield box._replace(height=max(0.0, taken.y - box.y))
    yield box._replace(x=taken.right, width=max(0.0, box.right - taken.right))
    yield box._replace(y=taken.bottom, height=max(0.0, box.bottom - taken.bottom))
