"""Whether a path's fill or stroke covers a point. A coastline may have 50,000 edges."""

from __future__ import annotations

from itertools import pairwise
from math import dist, hypot, sqrt

from cardgen.drawing.geometry import Path, Point
from cardgen.drawing.svg_silhouette import rings

_Edge = tuple[float, float, float, float]
_EDGES_PER_STRIP, _MOST_STRIPS = 16, 256
_MOST_STEPS = 24  # along one curve


class Outline:
    """A path's edges, sorted into level strips so that a query reads only a few."""

    def __init__(self, path: Path, closed: bool = True) -> None:
        edges: list[_Edge] = []
        for ring in rings(path):
            corners = _flattened(ring)
            edges += [(*a, *b) for a, b in pairwise(corners + corners[:1] if closed else corners)]
        count = min(_MOST_STRIPS, len(edges) // _EDGES_PER_STRIP + 1)
        self._top, self._last = path.bounds.y, count - 1
        self._per_point = count / (path.bounds.height or 1)
        self._strips: list[list[_Edge]] = [[] for _ in range(count)]
        for edge in edges:
            one, other = self._strip(edge[1]), self._strip(edge[3])
            for strip in range(one, other + 1) if one <= other else range(other, one + 1):
                self._strips[strip].append(edge)

    def _strip(self, y: float) -> int:
        strip = int((y - self._top) * self._per_point)
        return 0 if strip < 0 else strip if strip < self._last else self._last

    def holds(self, point: Point, even_odd: bool = False) -> bool:
        (x, y), turns = point, 0
        for x0, y0, x1, y1 in self._strips[self._strip(y)]:
            if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                turns += 1 if y0 <= y else -1
        return bool(turns % 2 if even_odd else turns)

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
