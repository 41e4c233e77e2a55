"""Whether two backs look alike near their edges, where a drifting printer shows a neighbour."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from cardgen.drawing.frame import Frame, Group, Place
from cardgen.drawing.geometry import IDENTITY, Matrix
from cardgen.drawing.layers import extent
from cardgen.drawing.walk import Placement, walk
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
            looks = tuple(self._looks(back, matrix))
            self._placed[back, matrix] = self._numbers.setdefault(looks, len(self._numbers))
        return self._placed[back, matrix]

    def _looks(self, frame: Frame, matrix: Matrix) -> Iterator[Hashable]:
        """All that reaches the edges. A placed frame is numbered, as many backs share it."""
        for op, at in walk(frame.ops, Placement(matrix), self._is_group_at_edge):
            if isinstance(op, Place):
                if number := self.number(op.frame, at.within(op).matrix):
                    yield number, at.clips, at.opacity
            elif not isinstance(op, Group) and self._is_at_edge(extent(op), at):
                yield Frame(frame.size, [op]), at

    def _is_group_at_edge(self, op: Group | Place, at: Placement) -> bool:
        if isinstance(op, Place):
            return False
        return not op.clip or self._is_at_edge(op.clip.bounds, at.within(op))

    def _is_at_edge(self, box: Box | None, at: Placement) -> bool:
        return box is not None and not self._middle.holds(at.matrix.bounds(box))
