"""What lies under a point of a frame: before the low-ink treatment, and after it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from cardgen.drawing.color import WHITE, Color
from cardgen.drawing.geometry import Matrix, Path, Point, around, union
from cardgen.drawing.svg.silhouette import flattened, rings, signed_area, thinned, winding
from cardgen.model.lengths import Box

# Searching only the first and last layers keeps a face of many thousand shapes linear.
_SEARCHED = 200
_MOST_CORNERS = 300


class Backdrop(NamedTuple):
    was: Color = WHITE
    now: Color = WHITE


class Figure(NamedTuple):
    """A path as polygons."""

    rings: tuple[tuple[Box, list[Point]], ...]
    bounds: Box
    area: float
    perimeter: float
    even_odd: bool

    def covers(self, point: Point) -> bool:
        turns = sum(winding(corners, point) for box, corners in self.rings if _within(point, box))
        return bool(turns % 2 if self.even_odd else turns)

    def samples(self) -> list[Point]:
        """Three points spread along the outline."""
        corners = max((corners for _, corners in self.rings), key=len)
        return [corners[len(corners) * third // 3] for third in range(3)]


@lru_cache(maxsize=8192)
def figure(path: Path, even_odd: bool = False) -> Figure:
    polygons = [flattened(ring) for ring in rings(path)]
    boxes = [around(corners) for corners in polygons]
    areas = [signed_area(corners) for corners in polygons]
    if even_odd and len(boxes) < _SEARCHED:
        depths = [sum(other.holds(box) for other in boxes) for box in boxes]
        areas = [abs(area) * (-1) ** depth for area, depth in zip(areas, depths, strict=True)]
    perimeter = sum(sum(map(math.dist, corners, corners[1:] + corners[:1])) for corners in polygons)
    parts = tuple(
        zip(boxes, (thinned(corners, _MOST_CORNERS) for corners in polygons), strict=True)
    )
    # Separate parts may turn either way, and would then cancel.
    largest = boxes[areas.index(max(areas, key=abs))]
    is_one = all(largest.holds(box) for box in boxes)
    area = abs(sum(areas)) if is_one else _net_area(boxes, areas)
    return Figure(parts, union(boxes), area, perimeter, even_odd)


def _net_area(boxes: list[Box], areas: list[float]) -> float:
    outer = sorted(zip(boxes, areas, strict=True), key=lambda part: -abs(part[1]))[:20]
    signs = [
        next((size for other, size in outer if other.holds(box)), area)
        for box, area in zip(boxes, areas, strict=True)
    ]
    return abs(sum(area if sign > 0 else -area for area, sign in zip(areas, signs, strict=True)))


class Patch(NamedTuple):
    """A filled shape. `edge` is the colour of the outline that stands for it, if it needs one."""

    figure: Figure
    backdrop: Backdrop
    edge: Color | None = None

    @property
    def bounds(self) -> Box:
        return self.figure.bounds

    def at(self, point: Point) -> Backdrop | None:
        return self.backdrop if self.figure.covers(point) else None


class Layer(NamedTuple):
    """The patches of a group or sub-frame, as seen from outside it."""

    parts: tuple[Patch | Layer, ...]
    matrix: Matrix
    clip: Figure | None
    bounds: Box

    def at(self, point: Point) -> Backdrop | None:
        point = self.matrix.inverse().apply(*point)
        return None if self.clip and not self.clip.covers(point) else _topmost(self.parts, point)


class Ground:
    """The patches painted so far in one list of operations, over those of the lists around it."""

    def __init__(self, outer: Ground | None = None, matrix: Matrix | None = None) -> None:
        self._outer, self._matrix = outer, matrix or Matrix()
        self.parts: list[Patch | Layer] = []
        # All that this list's treatment took from outside; it holds wherever the answers do.
        self.borrowed: dict[Point, Backdrop] = {}

    def at(self, point: Point) -> Backdrop:
        if found := _topmost(self.parts, point):
            return found
        if point not in self.borrowed:
            outside = self._matrix.apply(*point)
            self.borrowed[point] = self._outer.at(outside) if self._outer else Backdrop()
        return self.borrowed[point]

    def around(self, shape: Figure) -> Backdrop:
        """What most of the shape's outline runs over."""
        return sorted(map(self.at, shape.samples()), key=lambda under: sum(under.was))[1]

    def add_layer(self, inner: Ground, matrix: Matrix, clip: Figure | None = None) -> None:
        if inner.parts:
            bounds = clip.bounds if clip else union(part.bounds for part in inner.parts)
            self.parts.append(Layer(tuple(inner.parts), matrix, clip, matrix.bounds(bounds)))

    def patches(self) -> Iterator[tuple[Patch, Box]]:
        """Each with its bounds here, bottom first."""
        return _patches(self.parts, Matrix())


def _patches(parts: Sequence[Patch | Layer], matrix: Matrix) -> Iterator[tuple[Patch, Box]]:
    for part in parts:
        if isinstance(part, Patch):
            yield part, matrix.bounds(part.bounds)
        elif not part.clip:
            yield from _patches(part.parts, part.matrix.then(matrix))


def _topmost(parts: Sequence[Patch | Layer], point: Point) -> Backdrop | None:
    first = parts[: min(_SEARCHED, max(0, len(parts) - _SEARCHED))]
    for part in chain(reversed(parts[-_SEARCHED:]), reversed(first)):
        if _within(point, part.bounds) and (found := part.at(point)):
            return found
    return None


def _within(point: Point, box: Box) -> bool:
    return 0 <= point[0] - box[0] <= box[2] and 0 <= point[1] - box[1] <= box[3]
