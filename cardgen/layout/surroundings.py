"""Where on the face an element is, and what was drawn before it, for the few that must know."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cardgen.drawing.frame import Op, Shape, Zone
from cardgen.drawing.geometry import IDENTITY, Matrix, Point, rectangle
from cardgen.drawing.layers import extent, visible
from cardgen.drawing.polygons import flattened, subpaths
from cardgen.drawing.walk import Placement, leaves
from cardgen.expressions.values import Scope
from cardgen.system import work

# Its name in a scope, which no expression can write. An element that reads it is never reused.
SURROUNDINGS = "<surroundings>"


class Surroundings(NamedTuple):
    matrix: Matrix = IDENTITY  # from the element's space to the face
    drawn: tuple[tuple[Sequence[Op], Matrix], ...] = ()  # so far, by each element that holds it

    def outlines(self, zones: Collection[str], origin: Matrix) -> Iterator[list[list[Point]]]:
        """For each element with one of these zones, rings round what it paints."""
        back = self.matrix.inverse().then(origin)
        for ops, matrix in self.drawn:
            for op, at in leaves(ops, Placement(matrix.then(back))):
                work.charge(1)
                if isinstance(op, Zone) and op.name in zones:
                    yield list(_rings(op.ops or [Shape(rectangle(op.box))], at))


def after(scope: Scope, ops: Sequence[Op]) -> Scope:
    """For elements that come after `ops`, a list that may yet grow."""
    if (around := scope.get(SURROUNDINGS)) is None:
        return scope
    return {**scope, SURROUNDINGS: around._replace(drawn=(*around.drawn, (ops, around.matrix)))}


def moved(scope: Scope, matrix: Matrix) -> Scope:
    """For elements that are drawn under a transform."""
    if (around := scope.get(SURROUNDINGS)) is None:
        return scope
    return {**scope, SURROUNDINGS: around._replace(matrix=matrix.then(around.matrix))}


def _rings(ops: Sequence[Op], outer: Placement) -> Iterator[list[Point]]:
    for op, at in leaves(ops, Placement(outer.matrix)):
        if not ((box := extent(op)) and (seen := visible(box, at))):
            continue
        shape, matrix = op if isinstance(op, Shape) else Shape(rectangle(box)), at.matrix
        for clip, own in at.clips[-1:]:
            if seen.grown(0.01).holds(own.bounds(clip.bounds)):  # it fills the clip
                shape, matrix = Shape(clip), own
            elif not seen.grown(0.01).holds(at.matrix.bounds(box)):
                shape, matrix = Shape(rectangle(seen)), IDENTITY
        yield from _of_shape(shape, matrix)


def _of_shape(shape: Shape, matrix: Matrix) -> Iterator[list[Point]]:
    reach = shape.stroke.width / 2 if shape.stroke else 0.0
    shifts = {(x, y) for x in (-reach, reach) for y in (-reach, reach)}
    for ring in map(flattened, subpaths(shape.path)):
        work.charge(work.POINT * len(ring))
        for across, down in shifts:
            yield [matrix.apply(x + across, y + down) for x, y in ring]
