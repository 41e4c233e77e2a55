"""Natural Earth's outlines, from TopoJSON. Neighbours share arcs, so merging needs no unions."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from cardgen.drawing.geometry import Point
from cardgen.system.files import BUNDLED

FOLDER = BUNDLED / "templates" / "geo"
FINE, COARSE, WATER = "countries-50m.json", "countries-110m.json", "water-50m.json"

Line = list[Point]


class Parcel(NamedTuple):
    """One connected piece of a country: its mainland, or one island."""

    country: str
    arcs: tuple[int, ...]  # a negative number is the complement of an arc that runs backwards
    middle: Point


class Topology:
    def __init__(self, data: dict[str, Any]) -> None:
        self._objects = data["objects"]
        (across, up), (west, south) = data["transform"]["scale"], data["transform"]["translate"]
        self._arcs: list[Line] = []
        for steps in data["arcs"]:
            xs, ys = (accumulate(axis) for axis in zip(*steps, strict=True))
            points = zip(xs, ys, strict=True)
            self._arcs.append([(x * across + west, y * up + south) for x, y in points])

    def arc(self, index: int) -> Line:
        return self._arcs[index] if index >= 0 else self._arcs[~index][::-1]

    def line(self, arcs: Iterable[int]) -> Line:
        first, *rest = map(self.arc, arcs)
        return first + [point for arc in rest for point in arc[1:]]

    @cached_property
    def parcels(self) -> list[Parcel]:
        return [
            self._parcel(country["properties"]["name"], rings)
            for country in self._objects["countries"]["geometries"]
            for rings in _parts(country)
        ]

    def _parcel(self, country: str, rings: list[list[int]]) -> Parcel:
        # Antarctica's first ring is a dot round the pole, not a shore.
        rings = [ring for ring in rings if self.arc(ring[0])[0][1] > -89.9]
        lons, lats = zip(*unwrapped(self.line(rings[0])), strict=True)
        middle = (min(lons) + max(lons)) / 2, (min(lats) + max(lats)) / 2
        return Parcel(country, tuple(arc for ring in rings for arc in ring), middle)

    def outline(self, parcels: Iterable[Parcel]) -> list[Line]:
        """The closed rings around some parcels, without the frontiers between them."""
        used = dict.fromkeys(arc for parcel in parcels for arc in parcel.arcs)
        leaving: dict[Point, list[Line]] = defaultdict(list)
        for line in (self.arc(index) for index in used if ~index not in used):
            leaving[line[0]].append(line)
        return list(_rings(leaving))

    def frontiers(self, parcels: Iterable[Parcel]) -> list[Line]:
        """What `outline` leaves out."""
        used = {arc for parcel in parcels for arc in parcel.arcs}
        return [self.arc(index) for index in sorted(used) if index >= 0 and ~index in used]

    def rivers(self) -> list[Line]:
        rivers = self._objects["rivers"]["geometries"]
        return [self.line(arcs) for river in rivers for arcs in _parts(river)]

    def lakes(self) -> list[Line]:
        lakes = self._objects["lakes"]["geometries"]
        return [self.line(ring) for lake in lakes for rings in _parts(lake) for ring in rings]


def _parts(geometry: dict[str, Any]) -> list[Any]:
    if not geometry.get("arcs"):
        return []
    return list(geometry["arcs"]) if geometry["type"].startswith("Multi") else [geometry["arcs"]]


def _rings(leaving: dict[Point, list[Line]]) -> Iterator[Line]:
    for start in list(leaving):
        while leaving[start]:
            ring = list(leaving[start].pop())
            while ring[-1] != start and leaving[ring[-1]]:
                ring += leaving[ring[-1]].pop()[1:]
            yield ring


def unwrapped(line: Line) -> Line:
    """With no jump at 180 degrees. A ring round a pole ends a whole turn from its start."""
    result, last, shift = [], line[0][0], 0.0
    for lon, lat in line:
        if not -180 <= lon - last <= 180:
            shift += 360 if lon < last else -360
        result.append((lon + shift, lat))
        last = lon
    return result


@cache
def topology(name: str) -> Topology:
    return Topology(json.loads((FOLDER / name).read_bytes()))


@cache
def country_names() -> frozenset[str]:
    """Found without decoding any outline."""
    quoted = re.findall(rb'"name":\s*("[^"]*")', (FOLDER / FINE).read_bytes())
    return frozenset(map(json.loads, quoted))
