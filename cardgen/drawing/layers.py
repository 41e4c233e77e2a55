"""Things painted one over another, and which of them lie at a point."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from cardgen.drawing.frame import Image, Shape, Text
from cardgen.drawing.geometry import IDENTITY, Path, Point, overlap, translate, union
from cardgen.drawing.polygons import Polygons
from cardgen.drawing.walk import UNMOVED, Leaf, Placement
from cardgen.model.lengths import Box

T = TypeVar("T")
PolygonsOf = Callable[[Path], Polygons]


class Layer(NamedTuple, Generic[T]):
    """One painted thing, or a group. `bounds` are in the space of the list that holds it."""

    bounds: Box
    content: T
    at: Placement = UNMOVED  # of the content, or of the parts
    parts: Sequence[Layer[T]] = ()


def layers_at(
    layers: Sequence[Layer[T]], point: Point, polygons: PolygonsOf, most: int = sys.maxsize
) -> Iterator[tuple[Layer[T], Point, float]]:
    """Those whose bounds and clips hold the point, topmost first.

    Each comes with the point in its own space, and with how much it is enlarged. A group gives
    its parts, unless it is translucent: they must then be blended before they are faded. Of a
    list with over `most` layers, only the two ends are searched.
    """
    x, y = point
    if len(layers) > most:
        layers = [*layers[: most // 2], *layers[-most // 2 :]]
    for layer in reversed(layers):
        (left, top, width, height), _, at, parts = layer
        if 0 <= x - left <= width and 0 <= y - top <= height and is_unclipped(point, at, polygons):
            own = point if at.matrix is IDENTITY else at.matrix.inverse().apply(x, y)
            zoom = at.matrix.magnification
            if parts and at.opacity == 1:
                found = layers_at(parts, own, polygons, most)
                yield from ((part, inner, zoom * more) for part, inner, more in found)
            else:
                yield layer, own, zoom


def is_unclipped(point: Point, at: Placement, polygons: PolygonsOf) -> bool:
    return all(polygons(clip).holds(matrix.inverse().apply(*point)) for clip, matrix in at.clips)


def visible(box: Box, at: Placement) -> Box | None:
    """The bounds of a box once it is placed, less what lies outside the bounds of a clip."""
    seen: Box | None = at.matrix.bounds(box)
    for clip, matrix in at.clips:
        seen = seen and overlap(seen, matrix.bounds(clip.bounds))
    return seen


def extent(op: Leaf) -> Box | None:
    """Around what it paints, in its own space."""
    if isinstance(op, Shape):
        return op.path.bounds.grown(op.stroke.width / 2) if op.stroke else op.path.bounds
    if isinstance(op, Text):
        box = op.bounds.grown(op.outline.width / 2) if op.outline else op.bounds
        return union([box, translate(*op.shadow.offset).bounds(box)]) if op.shadow else box
    return op.box if isinstance(op, Image) else None
