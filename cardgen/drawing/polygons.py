"""Paths as polygons: their corners, their area, and whether they hold a point."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from math import dist, hypot

from cardgen.drawing.geometry import Path, Point, around
from cardgen.model.lengths import Box

_Edge = tuple[Point, Point]
_CORNERS_PER_STRIP, _MOST_STRIPS = 8, 256
# These bound the memory for a path that zigzags from top to bottom.
_STRIPS_PER_EDGE, _MOST_CROSSINGS_KEPT = 16, 200


def subpaths(path: Path) -> list[Path]:
    found, start = [], 0
    for verbs in re.findall("M[^M]*", path.verbs):
        end = start + len(verbs) + 2 * verbs.count("C") - verbs.count("Z")
        found.append(Path(verbs, path.points[start:end]))
        start = end
    return found


def flattened(path: Path, steps: Callable[[float], int] = lambda _: 4) -> list[Point]:
    """Points on the path. `steps` says into how many parts to cut a curve of about some length."""
    if "C" not in path.verbs:
        return list(path.points)
    corners: list[Point] = []
    for verb, points in path.segments():
        if verb == "C":
            (x0, y0), ((x1, y1), (x2, y2), (x3, y3)) = corners[-1], points
            count = steps(sum(map(dist, (corners[-1], *points), points)))
            for t in (step / count for step in range(1, count)):
                a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                x, y = a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3
                corners.append((x, y))
        corners += points[-1:]
    return corners


def thinned(corners: list[Point], most: int) -> list[Point]:
    """Near enough for telling inside from outside, at a bounded cost."""
    return corners[:: 1 + len(corners) // most]


def signed_area(corners: Sequence[Point]) -> float:
    """Positive if clockwise where y runs down."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*corners, *corners[:1]])) / 2


class Polygons:
    """A coast may have 50,000 edges: they are sorted into level strips, and a query reads few."""

    def __init__(self, rings: Iterable[Sequence[Point]], closed: bool = True) -> None:
        self._rings = [[*ring, *ring[:closed]] for ring in rings]
        corners = [corner for ring in self._rings for corner in ring]
        _, self._top, _, self._height = around(corners)
        travel = sum([abs(a[1] - b[1]) for ring in self._rings for a, b in pairwise(ring)])
        affordable = _STRIPS_PER_EDGE * len(corners) * self._height / (travel or 1)
        self._last = int(min(_MOST_STRIPS, len(corners) // _CORNERS_PER_STRIP, affordable))
        self._crossings: dict[float, list[tuple[float, int]]] = {}

    def holds(self, point: Point, even_odd: bool = False) -> bool:
        return bool(self.turns(point) % 2 if even_odd else self.turns(point))

    def turns(self, point: Point) -> int:
        """How often the rings go round the point, clockwise where y runs down."""
        x, y = point
        if (crossings := self._crossings.get(y)) is None:
            crossings = [
                (x0 + (x1 - x0) * (y - y0) / (y1 - y0), 1 if y1 > y0 else -1)
                for (x0, y0), (x1, y1) in self._strips[self._strip(y)]
                if (y0 > y) != (y1 > y)
            ]
            if len(crossings) <= _MOST_CROSSINGS_KEPT:
                self._crossings[y] = crossings
        return sum([turn for at, turn in crossings if x < at])

    def is_near(self, point: Point, reach: float) -> bool:
        """Whether an edge comes within `reach` of the point."""
        x, y = point
        return any(
            _distance(point, start, end) <= reach
            for strip in self._strips[self._strip(y - reach) : self._strip(y + reach) + 1]
            for start, end in strip
            if abs(start[0] - x) <= reach + abs(end[0] - start[0])
        )

    def may_cross(self, box: Box) -> bool:
        """False if the box is surely all inside or all outside."""
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        return any(
            (x0 >= left or x1 >= left)
            and (x0 <= right or x1 <= right)
            and (y0 >= top or y1 >= top)
            and (y0 <= bottom or y1 <= bottom)
            for strip in self._strips[self._strip(top) : self._strip(bottom) + 1]
            for (x0, y0), (x1, y1) in strip
        )

    @cached_property
    def _strips(self) -> list[list[_Edge]]:
        strips: list[list[_Edge]] = [[] for _ in range(self._last + 1)]
        for ring in self._rings:
            levels = [self._strip(y) for _, y in ring]
            for edge, (one, other) in zip(pairwise(ring), pairwise(levels), strict=True):
                for strip in strips[one : other + 1] if one <= other else strips[other : one + 1]:
                    strip.append(edge)
        return strips

    def _strip(self, y: float) -> int:
        strip = (y - self._top) * (self._last + 1) / (self._height or 1)
        return 0 if strip < 0 else int(strip) if strip < self._last else self._last


def _distance(point: Point, start: Point, end: Point) -> float:
    x, y, dx, dy = point[0] - start[0], point[1] - start[1], end[0] - start[0], end[1] - start[1]
    along = min(1.0, max(0.0, (x * dx + y * dy) / (dx * dx + dy * dy or 1)))
    return hypot(x - along * dx, y - along * dy)
