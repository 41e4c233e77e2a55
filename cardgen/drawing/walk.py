"""The one way through a frame's groups and placed frames."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cardgen.drawing.color import Color
from cardgen.drawing.frame import (
    CODE,
    FACE,
    FIGURE,
    Frame,
    Gradient,
    Group,
    Hatch,
    Image,
    Op,
    Place,
    Shape,
    Stroke,
    Text,
    Zone,
)
from cardgen.drawing.geometry import IDENTITY, Matrix, Path

Leaf = Shape | Text | Image | Zone


class Placement(NamedTuple):
    """What the groups around an operation do to it."""

    matrix: Matrix = IDENTITY
    clips: tuple[tuple[Path, Matrix], ...] = ()  # outermost first, each with its own transform
    opacity: float = 1.0

    def within(self, op: Group | Place) -> Placement:
        """The placement of that operation's parts."""
        if self.matrix is IDENTITY:
            matrix = op.matrix
        else:
            matrix = self.matrix if op.matrix == IDENTITY else op.matrix.then(self.matrix)
        if isinstance(op, Place):
            return Placement(matrix, self.clips, self.opacity)
        clips = self.clips if op.clip is None else (*self.clips, (op.clip, matrix))
        return Placement(matrix, clips, self.opacity * op.opacity)


UNMOVED = Placement()
Enter = Callable[[Group | Place, Placement], bool]


def parts(op: Group | Place) -> tuple[Op, ...]:
    return op.ops if isinstance(op, Group) else op.frame.ops


def zone_of(op: Op) -> Zone | None:
    """The zone that marks a group as a booklet's figure, or as a face that is shown there."""
    first = op.ops[0] if type(op) is Group and op.ops else None
    return first if type(first) is Zone and first.name in (FIGURE, FACE) else None


def is_code(op: Group) -> bool:
    return any(type(first) is Zone and first.name == CODE for first in op.ops[:1])


def colors_of(op: Leaf) -> list[Color]:
    """All that it paints in, but for those of a picture or a pattern."""
    if isinstance(op, Text):
        return [op.color, *(part.color for part in (op.outline, op.shadow) if part)]
    if not isinstance(op, Shape):
        return []
    colors = [part.color for part in (op.fill, op.stroke) if isinstance(part, Hatch | Stroke)]
    if isinstance(op.fill, Gradient):
        colors += [color for _, color in op.fill.stops]
    return [op.fill, *colors] if isinstance(op.fill, Color) else colors


def walk(
    ops: Iterable[Op], at: Placement = UNMOVED, enter: Enter | None = None
) -> Iterator[tuple[Op, Placement]]:
    """Every operation in painting order, a group or placed frame before its parts.

    `enter` says whether the parts are wanted. A pattern's tile is paint, and is not entered.
    """
    for op in ops:
        yield op, at
        if isinstance(op, (Group, Place)) and (enter is None or enter(op, at)):
            yield from walk(parts(op), at.within(op), enter)


def leaves(
    ops: Iterable[Op], at: Placement = UNMOVED, enter: Enter | None = None
) -> Iterator[tuple[Leaf, Placement]]:
    """As `walk`, without the groups and placed frames themselves."""
    return ((op, at) for op, at in walk(ops, at, enter) if not isinstance(op, (Group, Place)))


def only_groups(op: Group | Place, _: Placement) -> bool:
    """Leaves placed frames to a caller that remembers what it found in each."""
    return isinstance(op, Group)


def each_frame_once() -> Enter:
    """Enters a frame only where it is first placed."""
    seen: dict[int, Frame] = {}  # the frame is kept, so that its id stays its own

    def enter(op: Group | Place, _: Placement) -> bool:
        if isinstance(op, Group):
            return True
        is_new = id(op.frame) not in seen
        seen[id(op.frame)] = op.frame
        return is_new

    return enter


def rebuilt(ops: Iterable[Op], change: Callable[[Leaf], Op]) -> tuple[Op, ...]:
    """The same groups and placed frames, around changed leaves."""

    def anew(op: Op) -> Op:
        if isinstance(op, Group):
            return op._replace(ops=rebuilt(op.ops, change))
        if isinstance(op, Place):
            return op._replace(frame=Frame(op.frame.size, rebuilt(op.frame.ops, change)))
        return change(op)

    return tuple(map(anew, ops))
