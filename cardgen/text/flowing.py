"""Sets lines one under another, each in the room that obstacles leave it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cardgen.drawing.geometry import Point
from cardgen.model.lengths import Box
from cardgen.system import work
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.text.fitting import Block, Flow, Room
from cardgen.text.hyphenation import Hyphenator
from cardgen.text.lines import Line, take_line
from cardgen.text.segments import Segment

Obstacle = Sequence[Sequence[Point]]  # closed rings, measured from the room's top left corner

_SLACK = 0.005  # points
_SKIP = 0.25  # ems by which a line that finds no room moves down
_TRIES = 4  # to settle text that is not at the top, whose height changes as it moves


@quick_dataclass
class Flowing:
    room: Room
    obstacles: Sequence[Obstacle]
    gap: float  # between text and an obstacle
    drop: float  # the share of the spare height that is above the text

    def set(
        self, segments: Sequence[Segment], flow: Flow, size: float, hyphenator: Hyphenator | None
    ) -> Block:
        best = tried = self._from(top := 0.0, segments, flow, size, hyphenator)
        for _ in range(_TRIES if self.drop and best.slots and best.fits(self.room) else 0):
            height = tried.height - tried.slots[0].y
            if math.isclose(top, top := max(0.0, self.room[1] - height) * self.drop):
                break
            tried = self._from(top, segments, flow, size, hyphenator)
            best = tried if tried.fits(self.room) else best
        return best

    def _from(
        self,
        top: float,
        segments: Sequence[Segment],
        flow: Flow,
        size: float,
        hyphenator: Hyphenator | None,
    ) -> Block:
        rest, height = list(segments), size
        lines: list[Line] = []
        slots: list[Box] = []
        while rest:
            slot = self._slot(top, height)
            limit = (slot.width + _SLACK) / size if flow.wrap else math.inf
            work.charge(len(rest))
            line = take_line(left := list(rest), limit, None)
            # A word is not split for the sake of an obstacle: it goes below it.
            if slot.width < self.room[0] and line.width * size > slot.width + _SLACK:
                top += _SKIP * size
                continue
            if hyphenator:
                line = take_line(left := list(rest), limit, hyphenator)
            if (needed := _height(line, flow) * size) > height:
                height = needed
                continue
            lines.append(line)
            slots.append(slot._replace(height=needed))
            rest, top, height = left, top + flow.advance(line) * size, size
        width = max([line.width for line in lines], default=0.0) * size
        return Block(lines, size, width, slots[-1].bottom if slots else 0.0, slots)

    def _slot(self, top: float, height: float) -> Box:
        """The widest stretch that no obstacle reaches into."""
        band, width = (top - self.gap, top + height + self.gap), self.room[0]
        reaches = (list(_within(obstacle, *band)) for obstacle in self.obstacles)
        taken = sorted((min(xs) - self.gap, max(xs) + self.gap) for xs in reaches if xs)
        start, widest = 0.0, Box(0.0, top, 0.0, height)
        for left, right in [*taken, (width, width)]:
            if min(left, width) - start > widest.width:
                widest = Box(start, top, min(left, width) - start, height)
            start = max(start, right)
        return widest


def _height(line: Line, flow: Flow) -> float:
    return line.height if flow.has_sizes else 1.0


def _within(obstacle: Obstacle, top: float, bottom: float) -> Iterator[float]:
    """The x of each end of those parts of its edges that lie between two levels."""
    for ring in obstacle:
        work.charge(len(ring))
        for (x0, y0), (x1, y1) in pairwise([*ring, *ring[:1]]):
            if top < y0 < bottom:
                yield x0
            for level in (top, bottom):
                if (y0 <= level) != (y1 <= level):
                    yield x0 + (x1 - x0) * (level - y0) / (y1 - y0)
