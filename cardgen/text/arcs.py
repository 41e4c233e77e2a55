"""Curls a line of text along an arc that fills a box."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from math import cos, pi, radians, sin

from cardgen.drawing.frame import Bend, Group, Op, Text
from cardgen.drawing.geometry import polyline, union
from cardgen.drawing.layers import extent
from cardgen.drawing.walk import leaves
from cardgen.model.lengths import Box
from cardgen.text.placing import is_bar

_ANGLES = [radians(tenths / 10) for tenths in range(1, 1701)]  # from the middle to either end
_SPACED_AT = 0.75  # of the band, from its outer edge: where letters keep their usual spacing


def arc_in(box: Box, band: float, is_top: bool) -> tuple[Box, Bend]:
    """A level strip, `band` high, and the bend that takes it as far round as the box allows."""

    def radius(angle: float) -> float:
        return max(band, box.width / 2 / sin(min(angle, pi / 2)))

    def depth(angle: float) -> float:
        return radius(angle) - (radius(angle) - band * (angle < pi / 2)) * cos(angle)

    angle = _ANGLES[max(0, bisect_right(_ANGLES, box.height, key=depth) - 1)]
    middle, outer = box.center[0], radius(angle)
    spaced = outer - _SPACED_AT * band
    strip = Box(middle - angle * spaced, box.y, 2 * angle * spaced, min(band, box.height))
    if is_top:
        return strip, Bend((middle, box.y + outer), spaced)
    return strip._replace(y=box.bottom - strip.height), Bend((middle, box.bottom - outer), -spaced)


def bent(ops: Sequence[Op], bend: Bend) -> Iterator[Op]:
    """Letters and bars follow the curve; an inline picture turns as a whole."""
    for op in ops:
        if isinstance(op, Text):
            yield op._replace(bend=bend)
        elif is_bar(op):
            (left, y), (right, _) = op.path.points
            yield op._replace(path=polyline(bend.points(left, right, y)))
        elif boxes := [at.matrix.bounds(box) for one, at in leaves([op]) if (box := extent(one))]:
            yield Group((op,), bend.at(union(boxes).center[0]))
