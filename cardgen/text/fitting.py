"""Finds the largest size at which text fits a box."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence

from cardgen.model.lengths import Box
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.text.hyphenation import Hyphenator
from cardgen.text.lines import Line, balanced, break_lines
from cardgen.text.segments import Segment

_STEP = 0.25  # points
_TOLERANCE = 0.01
Room = tuple[float, float]  # width and height


@quick_dataclass
class Flow:
    """How text may be broken and shrunk. `leading` and `paragraph_gap` are in ems."""

    size: float
    min_size: float
    leading: float = 1.2
    paragraph_gap: float = 0.0
    wrap: bool = True
    hyphenate: bool = False
    balance: bool = False
    language: str = "en"
    has_sizes: bool = False  # whether some of its words are larger or smaller

    def advance(self, line: Line) -> float:
        """From its top to that of the next line, in ems."""
        leading = self.leading * line.height if self.has_sizes else self.leading
        return leading + self.paragraph_gap * line.ends_paragraph


@quick_dataclass
class Block:
    lines: list[Line]
    size: float
    width: float
    height: float
    slots: Sequence[Box] = ()  # where in the room each line is, if they are not simply stacked

    def fits(self, room: Room) -> bool:
        return self.width <= room[0] + _TOLERANCE and self.height <= room[1] + _TOLERANCE


Setter = Callable[[Sequence[Segment], Flow, float, Hyphenator | None], Block]  # at one size


def fit_text(
    segments: Sequence[Segment], flow: Flow, room: Room, setter: Setter | None = None
) -> Block:
    """Shrinks before it hyphenates. If nothing fits, the block is the smallest and overflows."""
    hyphenator = Hyphenator(flow.language, everywhere=True) if flow.hyphenate else None
    block = _largest(segments, flow, room, hyphenator, setter)
    if block.width > room[0] + _TOLERANCE and flow.wrap and not hyphenator:
        return _largest(segments, flow, room, Hyphenator(flow.language, everywhere=False), setter)
    if flow.balance and not hyphenator and not setter:
        return _measured(balanced(segments, block.lines), flow, block.size)
    return block


def _largest(
    segments: Sequence[Segment],
    flow: Flow,
    room: Room,
    hyphenator: Hyphenator | None,
    setter: Setter | None,
) -> Block:
    def at(size: float) -> Block:
        if setter:
            return setter(segments, flow, size, hyphenator)
        limit = (room[0] + _TOLERANCE / 2) / size if flow.wrap else math.inf
        return _measured(break_lines(segments, limit, hyphenator), flow, size)

    block = at(flow.size)
    if flow.min_size >= flow.size or block.fits(room):
        return block

    def smaller(step: int) -> Block:
        return at(max(flow.min_size, flow.size - step * _STEP))

    steps = range(math.ceil((flow.size - flow.min_size) / _STEP))
    return smaller(bisect_left(steps, True, lo=1, key=lambda step: smaller(step).fits(room)))


def _measured(lines: list[Line], flow: Flow, size: float) -> Block:
    if not lines:
        return Block(lines, size, 0.0, 0.0)
    ems = 1 + (len(lines) - 1) * flow.leading
    if flow.has_sizes:
        ems = sum(map(flow.advance, lines[:-1])) + lines[-1].height
    elif flow.paragraph_gap:
        ems += flow.paragraph_gap * sum(line.ends_paragraph for line in lines[:-1])
    return Block(lines, size, max([line.width for line in lines]) * size, ems * size)
