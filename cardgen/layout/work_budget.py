"""The work that a game's faces take: to lay out, and then to check, write and draw."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.frame import Frame, Group, Hatch, Op, Pattern, Place, Shape, Text
from cardgen.system import limits, work

# The steps that one of each takes, after layout.
_OPERATION, _HATCH_LINE, _DASH = 20, 10, 5
Usage = tuple[float, int]  # steps, and faces


class WorkBudget:
    """Once a face is refused the rest are not drawn, since each might take as long."""

    def __init__(self) -> None:
        self.is_closed = False
        self._spent = self._before = 0.0
        self._due = self._done = 0
        self._weights: dict[str, float] = {}

    def expect(self, faces: int) -> None:
        """Announces a deck, so that one far too costly is refused after its first few cards."""
        self._before, self._due, self._done = self._spent, faces, 0

    @property
    def usage(self) -> Usage:
        return self._spent, self._done

    def usage_since(self, before: Usage) -> Usage:
        return self._spent - before[0], self._done - before[1]

    def add(self, usage: Usage) -> None:
        """Work that another process did."""
        self._spent += usage[0]
        self._done += usage[1]

    def require_open(self) -> None:
        if self.is_closed:
            raise Fault("limit-exceeded", "this is not drawn, because a limit was passed before")

    @contextmanager
    def choosing(self) -> Iterator[None]:
        """For the expression that names a card's template."""
        self.require_open()
        try:
            with work.allowance("on one face"):
                try:
                    yield
                finally:
                    self._spent += work.steps_used()
            self._hold_pace()
        except work.Exhausted as stop:
            self.is_closed = True
            raise stop.fault from None

    def settled(self, frame: Frame) -> Frame:
        """Call it within the face's allowance."""
        self._spent += work.steps_used()
        self._done += 1
        work.charge(self._weight(frame.ops))
        self._hold_pace()
        return frame

    def _hold_pace(self) -> None:
        begun = self._spent - self._before
        to_come = begun / max(1, self._done) * max(0, self._due - self._done)
        if begun > limits.STEPS_AT_ONCE and self._spent + to_come > limits.STEPS_IN_A_GAME:
            what = "steps of work on all the faces of a game"
            raise work.Exhausted(limits.exceeded(what, limits.STEPS_IN_A_GAME))  # at this pace

    def _weight(self, ops: Iterable[Op]) -> float:
        total = 0.0
        for op in ops:
            total += _OPERATION
            if type(op) is Text:
                continue
            if type(op) is Place:
                total += self._of_frame(op.frame)
            elif type(op) is Group:
                total += self._weight(op.ops)
            elif type(op) is Shape:
                if lines := _lines(op):
                    self._spent += lines
                    total += lines
                if type(op.fill) is Pattern:
                    total += self._of_frame(op.fill.tile)
        return total

    def _of_frame(self, frame: Frame) -> float:
        if (weight := self._weights.get(frame.digest)) is None:
            weight = self._weights[frame.digest] = self._weight(frame.ops)
        return weight


def _lines(shape: Shape) -> float:
    """The steps of its hatching and dashes, which grow with its size."""
    path, fill, stroke, _ = shape
    steps = 0.0
    if type(fill) is Hatch and fill.spacing:
        steps += _HATCH_LINE * math.hypot(*path.bounds[2:]) / fill.spacing
    if stroke and any(stroke.dash):
        length = sum(map(math.dist, path.points, path.points[1:]))
        steps += _DASH * length * len(stroke.dash) / sum(stroke.dash)
    return steps
