"""The charts of a playtest report. Each draws within a box."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import count
from math import ceil
from typing import NamedTuple

from cardgen.drawing.color import Color
from cardgen.drawing.frame import Op, Shape, Stroke
from cardgen.drawing.geometry import Point, ellipse, polyline, rectangle
from cardgen.model.lengths import Box
from cardgen.playtests.intervals import Estimate
from cardgen.playtests.statistics import Playtest
from cardgen.text.label import label

INK = Color(35, 35, 40)
GREY = Color(105, 105, 112)
FAINT = Color(222, 222, 226)
WASH = Color(244, 245, 247)
BLUE = Color(36, 92, 150)
PALE_BLUE = Color(150, 183, 216)
RUST = Color(184, 72, 36)
SMALL = 8.5
_MOST_BARS = 40


class Axis(NamedTuple):
    """Maps values from `low` to `high` onto positions from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def at(self, value: float) -> float:
        share = (min(self.high, max(self.low, value)) - self.low) / (self.high - self.low)
        return self.start + share * (self.end - self.start)


def line(one: Point, other: Point, color: Color = FAINT, width: float = 0.5) -> Shape:
    return Shape(polyline([one, other]), None, Stroke(color, width))


def round_step(span: float, most: int) -> int:
    """The least of 1, 2, 5, 10, 20, ... that covers `span` in `most` steps."""
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * most)


def lengths_chart(result: Playtest, box: Box) -> Iterator[Op]:
    shortest, longest = min(result.lengths), max(result.lengths)
    # Bars hold whole rounds: otherwise they would alternate with the seats that tend to win.
    span, players = longest - shortest + 1, result.plan.players
    width = 1 if span <= _MOST_BARS else players * ceil(span / players / _MOST_BARS)
    bars: Counter[int] = Counter()
    for length, games in result.lengths.items():
        bars[length // width * width] += games
    step = round_step(max(bars) + width - min(bars), 10)
    low, high = (min(bars) - 1) // step * step, (max(bars) + width) // step * step + step
    across = Axis(max(0, low), high, box.x, box.right)
    up, grid = _grid(box, max(bars.values()), "")
    yield from grid
    for start, games in sorted(bars.items()):
        left, right = across.at(start - 0.5), across.at(start + width - 0.5)
        bar = Box(left + 0.4, up.at(games), right - left - 0.8, box.bottom - up.at(games))
        yield Shape(rectangle(bar), PALE_BLUE)
    for tick in range(max(0, low), high + 1, step):
        yield from label(f"{tick:,}", across.at(tick), box.bottom + 12, SMALL, align="center")
    middle = across.at(result.median_turns or 0)
    yield line((middle, box.y - 3), (middle, box.bottom), RUST, 1)
    yield from label("median", middle, box.y - 6, SMALL, color=RUST, align="center")
    yield line((box.x, box.bottom), (box.right, box.bottom), INK)


def seats_chart(result: Playtest, box: Box) -> Iterator[Op]:
    seats = result.seats
    even = 100 * sum(seat.value for seat in seats) / len(seats)
    up, grid = _grid(box, min(100.0, 100 * max(seat.high for seat in seats)), "%")
    yield from grid
    slot = box.width / len(seats)
    half = min(32.0, 0.3 * slot)
    for number, seat in enumerate(seats):
        x = box.x + (number + 0.5) * slot
        top, low, high = (up.at(100 * share) for share in seat)
        yield Shape(rectangle(Box(x - half, top, 2 * half, box.bottom - top)), PALE_BLUE)
        yield line((x, low), (x, high), INK, 0.9)
        yield from (line((x - 4, y), (x + 4, y), INK, 0.9) for y in (low, high))
        name = f"Player {number + 1}" if slot > 40 else str(number + 1)
        yield from label(name, x, box.bottom + 12, SMALL, align="center")
        yield from label(f"{seat.value:.1%}", x, box.bottom + 23, SMALL, color=GREY, align="center")
    level = polyline([(box.x, up.at(even)), (box.right, up.at(even))])
    yield Shape(level, None, Stroke(RUST, 0.8, (3, 2)))
    yield line((box.x, box.bottom), (box.right, box.bottom), INK)


def effect_mark(effect: Estimate, axis: Axis, y: float) -> Iterator[Op]:
    """A dot and its interval, coloured only if the interval misses zero."""
    color = (BLUE if effect.value > 0 else RUST) if effect.excludes(0) else GREY
    x, low, high = (axis.at(100 * value) for value in effect)
    yield line((low, y), (high, y), color, 1)
    yield Shape(ellipse(Box(x - 2, y - 2, 4, 4)), color)


def _grid(box: Box, highest: float, unit: str) -> tuple[Axis, list[Op]]:
    step = round_step(highest, 6)
    top = max(1, ceil(highest / step)) * step
    up = Axis(0, top, box.bottom, box.y)
    ops: list[Op] = []
    for tick in range(0, top + 1, step):
        y = up.at(tick)
        ops.append(line((box.x, y), (box.right, y)))
        ops += label(f"{tick:,}{unit}", box.x - 5, y + 2.5, SMALL, color=GREY, align="right")
    return up, ops
