"""Longitude and latitude to a place on the map, and back."""

from __future__ import annotations

import math
from collections.abc import Callable
from itertools import pairwise
from typing import Literal

from cardgen.drawing.geometry import Point, around, fit
from cardgen.model.lengths import Box, Size

Name = Literal["gall", "mercator", "miller", "equirectangular", "conic"]
Extent = tuple[float, float, float, float]  # west, south, east, north
_MOST_STEPS = 1000
_MERCATOR_LIMIT = math.radians(89)


def _mercator(lat: float) -> float:
    return math.asinh(math.tan(max(-_MERCATOR_LIMIT, min(_MERCATOR_LIMIT, lat))))


def _from_mercator(y: float) -> float:
    return math.atan(math.sinh(max(-20.0, min(20.0, y))))


_GALL = 1 + math.sqrt(2)
# Height from latitude and the reverse, where a radian of longitude is one unit wide.
_CYLINDERS: dict[str, tuple[Callable[[float], float], Callable[[float], float]]] = {
    "gall": (lambda lat: _GALL * math.tan(lat / 2), lambda y: 2 * math.atan(y / _GALL)),
    "mercator": (_mercator, _from_mercator),
    "miller": (lambda lat: 1.25 * _mercator(0.8 * lat), lambda y: 1.25 * _from_mercator(0.8 * y)),
    "equirectangular": (float, float),
}


class _Cylinder:
    def __init__(self, name: str) -> None:
        self._height, self._latitude = _CYLINDERS[name]

    def forward(self, lon: float, lat: float) -> Point:
        return lon, -self._height(lat)

    def back(self, x: float, y: float) -> Point:
        return x, self._latitude(-y)


class _Cone:
    """Equidistant, and true to scale a sixth of the way in from the south and north edges."""

    def __init__(self, south: float, north: float) -> None:
        low, high = south + (north - south) / 6, north - (north - south) / 6
        opening = (math.cos(low) - math.cos(high)) / (high - low)
        # About the equator the cone becomes a cylinder, whose apex is infinitely far.
        self._opening = math.copysign(max(abs(opening), 1e-4), opening)
        self._apex = math.cos(low) / self._opening + low

    def forward(self, lon: float, lat: float) -> Point:
        reach, angle = self._apex - lat, self._opening * lon
        return reach * math.sin(angle), reach * math.cos(angle)

    def back(self, x: float, y: float) -> Point:
        sign = math.copysign(1, self._opening)
        return math.atan2(sign * x, sign * y) / self._opening, self._apex - sign * math.hypot(x, y)


class Projection:
    """Shows all of `extent` in `size`. A whole world is stretched to fill it; a region is not."""

    def __init__(self, name: Name, extent: Extent, size: Size) -> None:
        west, south, east, north = extent
        self.name, self.extent, self.size = name, extent, size
        self.middle = (west + east) / 2
        self.is_world = east - west >= 360 and name != "conic"
        cone = math.radians(south), math.radians(north)
        self._surface = _Cone(*cone) if name == "conic" else _Cylinder(name)
        corners = [(west, south), (east, south), (east, north), (west, north), (west, south)]
        bounds = around([self._flat(*point) for point in densified(corners, 2)])
        self.box = Box(0.0, 0.0, *size)
        self._fit = fit(bounds, self.box, "stretch" if self.is_world else "contain")
        self._unfit = self._fit.inverse()

    def _flat(self, lon: float, lat: float) -> Point:
        return self._surface.forward(math.radians(lon - self.middle), math.radians(lat))

    def project(self, lon: float, lat: float) -> Point:
        """Takes the longitude as it is, even if that lies past the seam."""
        return self._fit.apply(*self._flat(lon, lat))

    def locate(self, point: Point) -> Point:
        """Takes -175 and 185 for the same longitude."""
        lon, lat = point
        if abs(lon - self.middle) > 180:
            lon = (lon - self.middle + 180) % 360 + self.middle - 180
        return self.project(lon, lat)

    def nearby(self, point: Point) -> Point:
        """A projected point, drawn in if it lies several maps away: there it only costs time."""
        (x, y), (width, height) = point, self.size
        return max(-2 * width, min(3 * width, x)), max(-2 * height, min(3 * height, y))

    def unproject(self, x: float, y: float) -> Point:
        lon, lat = self._surface.back(*self._unfit.apply(x, y))
        return math.degrees(lon) + self.middle, math.degrees(lat)

    def window(self) -> Extent:
        """Holds everything that shows, with a little to spare."""
        steps = [step / 12 for step in range(13)]
        width, height = self.size
        seen = around([self.unproject(x * width, y * height) for x in steps for y in steps])
        seen = seen.grown(0.03 * max(seen.width, seen.height))
        reach = 190 if self.is_world else 180
        west, east = max(seen.x, self.middle - reach), min(seen.right, self.middle + reach)
        return west, max(seen.y, -90), east, min(seen.bottom, 90)


def densified(line: list[Point], step: float) -> list[Point]:
    """With points added, so that a line drawn along a parallel curves as the parallel does."""
    result = line[:1]
    for (x0, y0), (x1, y1) in pairwise(line):
        count = max(1, min(_MOST_STEPS, math.ceil(math.hypot(x1 - x0, y1 - y0) / step)))
        shares = (index / count for index in range(1, count + 1))
        result += [(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share) for share in shares]
    return result
