"""Whether two backs look alike near their edges, where a drifting printer shows a neighbour."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from cardgen.drawing.frame import Frame, Group, Op, Place
from cardgen.drawing.geometry import IDENTITY, Matrix
from cardgen.drawing.layers import extent
from cardgen.model.lengths import MM, Box

# How far inside the trim the edge reaches.
EDGE = 2.5 * MM


class Edges:
    """Numbers the backs of one deck so that those with the same edges get the same number."""

    def __init__(self, trim: Box) -> None:
        self._middle = trim.grown(-EDGE)
        self._numbers: dict[Hashable, int] = {(): 0}
        self._placed: dict[tuple[Frame, Matrix], int] = {}

    def number(self, back: Frame | None, matrix: Matrix = IDENTITY) -> int:
        """0 stands for bare paper, which is also what a card without a back has."""
        if back is None:
            return 0
        if (back, matrix) not in self._placed:
            look = self._looks(back.ops, matrix)
            self._placed[back, matrix] = self._numbers.setdefault(look, len(self._numbers))
        return self._placed[back, matrix]

    def _looks(self, ops: Iterable[Op], matrix: Matrix) -> tuple[Hashable, ...]:
        return tuple(look for op in ops if (look := self._look(op, matrix)))

    def _look(self, op: Op, matrix: Matrix) -> Hashable:
        """What the operation adds to the edges; false if nothing."""
        if isinstance(op, Place):
            return self.number(op.frame, op.matrix.then(matrix))
        if isinstance(op, Group):
            inner = op.matrix.then(matrix)
            if op.clip and self._middle.holds(inner.bounds(op.clip.bounds)):
                return None
            looks = self._looks(op.ops, inner)
            return looks and (looks, op.opacity, op.clip, op.clip and inner)
        if not (box := extent(op)) or self._middle.holds(matrix.bounds(box)):
            return None
        return repr(op), matrix
