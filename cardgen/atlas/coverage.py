"""A quick, rough test of whether a point lies within an area."""

from __future__ import annotations

import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable

from cardgen.drawing.geometry import Path, Point

_ROW = 4.0  # points


class Coverage:
    """Where the outlines of some even-odd polygons cross each of many rows."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._rows: dict[int, list[float]] = defaultdict(list)
        for path in paths:
            start = here = (0.0, 0.0)
            for verb, points in path.segments():
                there = points[-1] if points else start
                if verb == "M":
                    start = there
                else:
                    self._add(here, there)
                here = there
        for crossings in self._rows.values():
            crossings.sort()

    def _add(self, here: Point, there: Point) -> None:
        (x0, y0), (x1, y1) = (here, there) if here[1] < there[1] else (there, here)
        for row in range(math.ceil(y0 / _ROW), math.ceil(y1 / _ROW)):
            self._rows[row].append(x0 + (x1 - x0) * (row * _ROW - y0) / (y1 - y0))

    def __contains__(self, point: Point) -> bool:
        return bisect(self._rows.get(round(point[1] / _ROW), ()), point[0]) % 2 == 1
