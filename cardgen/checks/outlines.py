"""Whether a path's fill or stroke covers a point. A coastline may have 50,000 edges."""

from __future__ import annotations

from functools import cached_property
from itertools import pairwise
from math import dist, hypot, sqrt

from cardgen.drawing.geometry import Path, Point
from cardgen.drawing.svg.silhouette import rings

_Edge = tuple[float, float, float, float]
_POINTS_PER_STRIP, _MOST_STRIPS = 8, 256
_MOST_STEPS = 24  # along one curve


class Outline:
    """A path's rings. Each is worked out only when a point falls within its bounds."""

    def __init__(self, path: Path, closed: bool = True) -> None:
        self._rings = [(*ring.bounds, _Ring(ring, closed)) for ring in rings(path)]

    def holds(self, point: Point, even_odd: bool = False) -> bool:
        turns = sum([ring.turns_about(point) for ring in self._around(point, 0.0)])
        return bool(turns % 2 if even_odd else turns)

    def is_near(self, point: Point, reach: float) -> bool:
        return any(ring.is_near(point, reach) for ring in self._around(point, reach))

    def _around(self, point: Point, reach: float) -> list[_Ring]:
        x, y = point
        return [
            ring
            for left, top, width, height, ring in self._rings
            if -reach <= x - left <= width + reach and -reach <= y - top <= height + reach
        ]


class _Ring:
    """One subpath's edges, sorted into level strips so that a query reads only a few."""

    def __init__(self, path: Path, closed: bool) -> None:
        self._path, self._closed = path, closed
        self._last = min(_MOST_STRIPS, len(path.points) // _POINTS_PER_STRIP)

    @cached_property
    def _strips(self) -> list[list[_Edge]]:
        corners = _flattened(self._path)
        corners += corners[:1] * self._closed
        strips: list[list[_Edge]] = [[] for _ in range(self._last + 1)]
        levels = [self._strip(y) for _, y in corners]
        for (a, b), (one, other) in zip(pairwise(corners), pairwise(levels), strict=True):
            for strip in range(one, other + 1) if one <= other else range(other, one + 1):
                strips[strip].append((*a, *b))
        return strips

    def _strip(self, y: float) -> int:
        _, top, _, height = self._path.bounds
        strip = int((y - top) * (self._last + 1) / (height or 1))
        return 0 if strip < 0 else strip if strip < self._last else self._last

    def turns_about(self, point: Point) -> int:
        (x, y), turns = point, 0
        for x0, y0, x1, y1 in self._strips[self._strip(y)]:
            if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                turns += 1 if y0 <= y else -1
        return turns

    def is_near(self, point: Point, reach: float) -> bool:
        strips = self._strips[self._strip(point[1] - reach) : self._strip(point[1] + reach) + 1]
        return any(_distance(point, edge) <= reach for strip in strips for edge in strip)


def _flattened(ring: Path) -> list[Point]:
    """A longer curve takes more steps, so that text on a board's large dial is still within it."""
    corners: list[Point] = []
    for verb, points in ring.segments():
        if verb == "C":
            (x0, y0), ((x1, y1), (x2, y2), (x3, y3)) = corners[-1], points
            steps = min(_MOST_STEPS, 2 + int(sqrt(sum(map(dist, (corners[-1], *points), points)))))
            for t in (step / steps for step in range(1, steps)):
                a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                corners.append(
                    (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
                )
        corners += points[-1:]
    return corners


def _distance(point: Point, edge: _Edge) -> float:
    x0, y0, x1, y1 = edge
    x, y, dx, dy = point[0] - x0, point[1] - y0, x1 - x0, y1 - y0
    along = min(1.0, max(0.0, (x * dx + y * dy) / (dx * dx + dy * dy or 1)))
    return hypot(x - along * dx, y - along * dy)
