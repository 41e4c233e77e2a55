"""What lies under a point of a frame: before the low-ink treatment, and after it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.drawing.color import WHITE, Color
from cardgen.drawing.geometry import IDENTITY, Matrix, Path, Point, around, union
from cardgen.drawing.layers import Layer, layers_at
from cardgen.drawing.polygons import Polygons, flattened, signed_area, subpaths, thinned
from cardgen.drawing.walk import Placement
from cardgen.model.lengths import Box

# These keep the work on a face of many thousand shapes linear.
_MOST_LAYERS, _MOST_RINGS, _MOST_CORNERS = 400, 200, 300


class Backdrop(NamedTuple):
    was: Color = WHITE
    now: Color = WHITE


class Figure(NamedTuple):
    """A path as polygons."""

    polygons: Polygons
    samples: list[Point]  # three, spread along the outline
    bounds: Box
    area: float
    perimeter: float
    even_odd: bool


@lru_cache(maxsize=8192)
def figure(path: Path, even_odd: bool = False) -> Figure:
    rings = [flattened(ring) for ring in subpaths(path)]
    boxes = [around(corners) for corners in rings]
    areas = [signed_area(corners) for corners in rings]
    if even_odd and len(boxes) < _MOST_RINGS:
        depths = [sum(other.holds(box) for other in boxes) for box in boxes]
        areas = [abs(area) * (-1) ** depth for area, depth in zip(areas, depths, strict=True)]
    perimeter = sum(sum(map(math.dist, corners, corners[1:] + corners[:1])) for corners in rings)
    rough = [thinned(corners, _MOST_CORNERS) for corners in rings]
    longest = max(rough, key=len)
    samples = [longest[len(longest) * third // 3] for third in range(3)]
    # Separate parts may turn either way, and would then cancel.
    largest = boxes[areas.index(max(areas, key=abs))]
    is_one = all(largest.holds(box) for box in boxes)
    area = abs(sum(areas)) if is_one else _net_area(boxes, areas)
    return Figure(Polygons(rough), samples, union(boxes), area, perimeter, even_odd)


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


class Backdrops:
    """The patches painted so far in one list of operations, over those of the lists around it."""

    def __init__(self, outer: Backdrops | None = None, matrix: Matrix = IDENTITY) -> None:
        self._outer, self._matrix = outer, matrix
        self._layers: list[Layer[Patch | None]] = []
        # All that this list's treatment took from outside; it holds wherever the answers do.
        self.borrowed: dict[Point, Backdrop] = {}

    def at(self, point: Point) -> Backdrop:
        for (_, patch, _, _), own, _ in layers_at(self._layers, point, _polygons, _MOST_LAYERS):
            if patch and patch.figure.polygons.holds(own, patch.figure.even_odd):
                return patch.backdrop
        if point not in self.borrowed:
            outside = self._matrix.apply(*point)
            self.borrowed[point] = self._outer.at(outside) if self._outer else Backdrop()
        return self.borrowed[point]

    def around(self, shape: Figure) -> Backdrop:
        """What most of the shape's outline runs over."""
        return sorted(map(self.at, shape.samples), key=lambda under: sum(under.was))[1]

    def add(self, patch: Patch) -> None:
        self._layers.append(Layer(patch.figure.bounds, patch))

    def add_group(self, inner: Backdrops, matrix: Matrix, clip: Path | None = None) -> None:
        if parts := inner._layers:
            bounds = figure(clip).bounds if clip else union(part.bounds for part in parts)
            at = Placement(matrix, ((clip, matrix),) if clip else ())
            self._layers.append(Layer(matrix.bounds(bounds), None, at, parts))

    def patches(self) -> Iterator[tuple[Patch, Box]]:
        """Each that is not clipped, with its bounds here, bottom first."""
        return _patches(self._layers, IDENTITY)


def _patches(layers: Sequence[Layer[Patch | None]], matrix: Matrix) -> Iterator[tuple[Patch, Box]]:
    for bounds, patch, at, parts in layers:
        if patch:
            yield patch, matrix.bounds(bounds)
        elif not at.clips:
            yield from _patches(parts, at.matrix.then(matrix))


def _polygons(clip: Path) -> Polygons:
    return figure(clip).polygons
