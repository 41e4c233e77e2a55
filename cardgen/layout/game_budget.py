"""The work that a game's faces take: to lay out, and then to check, write and draw."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.frame import Frame, Hatch, Op, Pattern, Place, Shape
from cardgen.drawing.walk import only_groups, walk
from cardgen.system import limits, work

T = TypeVar("T")

# The steps that one of each takes, after layout.
_OPERATION, _HATCH_LINE, _DASH = 20, 10, 5
Usage = tuple[float, int]  # steps, and faces


class GameBudget:
    """Adds up the budgets of a game's faces.

    Once a face is refused the rest are not drawn, since each might take as long.
    """

    def __init__(self) -> None:
        self.is_closed = False
        self.is_tight = False  # a face of this deck took so much that the limits may be near
        self._spent = self._before = self._afterwards = 0.0
        self.due = self._done = 0
        self._weights: dict[str, float] = {}

    def expect(self, faces: int) -> None:
        """Announces a deck, so that one far too costly is refused after its first few cards."""
        self._before, self.due, self._done = self._spent, faces, 0
        self.is_tight = False

    @property
    def usage(self) -> Usage:
        return self._spent, self._done

    def usage_since(self, before: Usage) -> Usage:
        return self._spent - before[0], self._done - before[1]

    def add(self, usage: Usage) -> None:
        """Work that another process or an earlier build did."""
        self._spent += usage[0]
        self._done += usage[1]

    def face(self, lay_out: Callable[..., T], *arguments: Any) -> T:
        """Counts the laying out of a face, or the choice of its template. A refusal is a Fault."""
        if self.is_closed:
            raise Fault("limit-exceeded", "this is not drawn, because a limit was passed before")
        try:
            return self._counted(lay_out, arguments)
        except work.OverBudget as stop:
            self.is_closed = True
            raise stop.fault from None

    def _counted(self, lay_out: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        budget = work.WorkBudget("steps of work on one face", limits.STEPS_AT_ONCE)
        self._afterwards = 0.0
        try:
            with budget:
                return lay_out(*arguments)
        except Fault:
            self._done += 1  # it ends here, but its work was done all the same
            raise
        finally:
            self._spent += budget.spent
            self.is_tight |= budget.spent * self.due > limits.STEPS_IN_A_GAME / 4
            budget.spend(self._afterwards)
            self._hold_pace()

    def finished(self, frame: Frame) -> Frame:
        """Counts, within `face`, what the frame will take to check, write and draw."""
        self._done += 1
        self._afterwards = self._weight(frame.ops)
        return frame

    def _hold_pace(self) -> None:
        begun = self._spent - self._before
        to_come = begun / max(1, self._done) * max(0, self.due - self._done)
        # A deck's first cards say little of the rest until they have taken a fair time.
        expected = self._spent + (to_come if begun > limits.STEPS_AT_ONCE else 0)
        whole = work.WorkBudget("steps of work on all the faces of a game", limits.STEPS_IN_A_GAME)
        whole.spend(expected)

    def _weight(self, ops: Iterable[Op]) -> float:
        total = 0.0
        for op, _ in walk(ops, enter=only_groups):
            total += _OPERATION
            if type(op) is Place:
                total += self._of_frame(op.frame)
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
