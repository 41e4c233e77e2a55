"""Finds the largest size at which text fits a box."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.text.hyphenation import Hyphenator
from cardgen.text.lines import Line, balanced, break_lines
from cardgen.text.segments import Segment

_STEP = 0.25  # points
_TOLERANCE = 0.01
Room = tuple[float, float]  # width and height


class Flow(NamedTuple):
    """How text may be broken and shrunk. `leading` and `paragraph_gap` are in ems."""

    size: float
    min_size: float
    leading: float = 1.2
    paragraph_gap: float = 0.0
    wrap: bool = True
    hyphenate: bool = False
    balance: bool = False
    language: str = "en"


class Block(NamedTuple):
    lines: list[Line]
    size: float
    width: float
    height: float

    def fits(self, room: Room) -> bool:
        return self.width <= room[0] + _TOLERANCE and self.height <= room[1] + _TOLERANCE


def fit_text(segments: Sequence[Segment], flow: Flow, room: Room) -> Block:
    """Shrinks before it hyphenates. If nothing fits, the block is the smallest and overflows."""
    hyphenator = Hyphenator(flow.language, everywhere=True) if flow.hyphenate else None
    block = _largest(segments, flow, room, hyphenator)
    if block.width > room[0] + _TOLERANCE and flow.wrap and not hyphenator:
        return _largest(segments, flow, room, Hyphenator(flow.language, everywhere=False))
    if flow.balance and not hyphenator:
        return _measured(balanced(segments, block.lines), flow, block.size)
    return block


def _largest(
    segments: Sequence[Segment], flow: Flow, room: Room, hyphenator: Hyphenator | None
) -> Block:
    def at(step: int) -> Block:
        size = max(flow.min_size, flow.size - step * _STEP)
        limit = (room[0] + _TOLERANCE / 2) / size if flow.wrap else math.inf
        return _measured(break_lines(segments, limit, hyphenator), flow, size)

    block = at(0)
    if flow.min_size >= flow.size or block.fits(room):
        return block
    steps = math.ceil((flow.size - flow.min_size) / _STEP)
    return at(bisect_left(range(steps), True, lo=1, key=lambda step: at(step).fits(room)))


def _measured(lines: list[Line], flow: Flow, size: float) -> Block:
    if not lines:
        return Block(lines, size, 0.0, 0.0)
    ems = 1 + (len(lines) - 1) * flow.leading
    if flow.paragraph_gap:
        ems += flow.paragraph_gap * sum(line.ends_paragraph for line in lines[:-1])
    return Block(lines, size, max([line.width for line in lines]) * size, ems * size)
