"""Paints the geography: seas, ice, hand-tinted land, rivers and lakes."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from random import Random

from cardgen.atlas.mapfile import Location, MapFile
from cardgen.atlas.outlines import Outlines
from cardgen.atlas.projection import Projection, densified
from cardgen.atlas.style import Style, faded
from cardgen.drawing.color import WHITE, Color
from cardgen.drawing.frame import Group, Op, Shape, Stroke
from cardgen.drawing.geometry import Path, Point, joined, polyline, rectangle
from cardgen.drawing.polygons import Polygons, subpaths

# A colourist's brush, run along a frontier several times: each pass's width and opacity.
_BRUSH = ((17.0, 0.12), (11.0, 0.16), (6.5, 0.24), (3.0, 0.5))
_ROW = 4.0  # points: names are tried at many heights, and points on one row are quick to test


class Geography:
    def __init__(self, chart: MapFile, projection: Projection, lines: Outlines, style: Style):
        self._chart, self._projection, self._lines, self._style = chart, projection, lines, style
        self._areas: dict[str, Polygons] = {}

    def water(self) -> Iterator[Op]:
        style = self._style
        yield Shape(rectangle(self._projection.box), style.washed(style.sea))
        # Painted last to first, so that where waters overlap the earlier location has them.
        for id, place in reversed(list(self._chart.locations.items())):
            if place.waters:
                yield from self._floes(id, place) if place.ice else self._sea(id, place)
        if style.shows("water-lines"):
            yield from self._water_lining()

    def _waters(self, place: Location) -> list[list[Point]]:
        """Each polygon, at each turn of the globe at which it shows."""
        view = self._projection
        west, _, east, _ = view.window()
        return [
            [view.nearby(view.project(lon + turn, lat)) for lon, lat in ring]
            for ring in (densified([*polygon, polygon[0]], 2) for polygon in place.waters)
            for turn in (0, -360, 360)
            if min(ring)[0] + turn < east and max(ring)[0] + turn > west
        ]

    def _sea(self, id: str, place: Location) -> Iterator[Op]:
        style, rings = self._style, self._waters(place)
        tint = style.tints[id] if place.is_sea else style.sea
        area = joined(polyline(ring, closed=True) for ring in rings)
        limits = joined(polyline(run) for ring in rings for run in self._inland(ring))
        deep = tint.mixed(style.water_color, 0.6)
        yield Shape(area, style.washed(tint))
        yield Group(tuple(self._brushed(limits, faded(deep, 0.55))), clip=area)
        yield Shape(limits, stroke=Stroke(style.water_color, 0.6, join="round"))

    def _inland(self, ring: list[Point]) -> Iterator[list[Point]]:
        """A sea's limits, less those along the sheet's sides: the sea goes on beyond them."""
        width, run = self._projection.size.width, ring[:1]
        for here, there in pairwise(ring):
            if abs(here[0] - there[0]) < 0.01 and min(abs(here[0]), abs(here[0] - width)) < 0.01:
                yield run
                run = []
            run.append(there)
        yield run

    def _floes(self, id: str, place: Location) -> Iterator[Op]:
        style = self._style
        edge = joined(polyline(_ragged(ring), closed=True) for ring in self._waters(place))
        for width in (12.0, 7.0, 3.0):
            yield Shape(edge, stroke=Stroke(faded(self._ice, 0.3), width, join="round"))
        yield Shape(edge, stroke=Stroke(faded(style.water_color, 0.75), 0.8, join="round"))
        yield Shape(edge, self._ice.mixed(style.tints[id], 0.13 * style.wash))

    @property
    def _ice(self) -> Color:
        return self._style.paper.mixed(WHITE, 0.55)

    def _water_lining(self) -> Iterator[Op]:
        color, bands = self._style.water_color, self._lines.water_lines
        shallows = faded(color, 0.04 * self._style.wash) if self._style.wash else None
        for index, band in enumerate(bands):
            line = Stroke(faded(color, 0.62 - 0.48 * index / len(bands)), 0.28, join="round")
            yield Shape(band, shallows, line, even_odd=True)

    def land(self) -> Iterator[Op]:
        style, lines = self._style, self._lines
        for id, area in lines.regions.items():
            if area.verbs:
                yield from self._region(id, area)
        if style.shows("frontiers"):
            dotted = Stroke(faded(style.color, 0.5), 0.4, (0.1, 1.3), "round", "round")
            yield Shape(lines.frontiers, stroke=dotted)
        if style.shows("rivers"):
            river = Stroke(faded(style.water_color, 0.75), 0.32, cap="round", join="round")
            yield Shape(lines.rivers, stroke=river)
            yield Shape(lines.lakes, style.washed(style.sea), river, even_odd=True)

    def _region(self, id: str, area: Path) -> Iterator[Op]:
        style, place = self._style, self._chart.locations.get(id)
        shore = Stroke(style.color, 0.42, join="round")
        if place is None or place.is_sea:
            yield Shape(area, style.washed(style.land), shore, even_odd=True)
            return
        tint = style.tints[id]
        yield Shape(area, self._ice if place.ice else style.washed(tint, 0.42), even_odd=True)
        edge = self._lines.edges[id]
        if edge.verbs:
            yield Group(tuple(self._brushed(edge, tint)), clip=edge)
        yield Shape(area, stroke=shore)

    def _brushed(self, edge: Path, tint: Color) -> Iterator[Op]:
        for width, opacity in _BRUSH if self._style.wash >= 0.5 else _BRUSH[-2:]:
            yield Shape(edge, stroke=Stroke(faded(tint, opacity), width, join="round"))

    def misplacement(self, id: str, point: Point) -> float:
        """How ill a location's name would sit at a point, from 0 to 1."""
        place, point = self._chart.locations[id], (point[0], round(point[1] / _ROW) * _ROW)
        if self._all_land.holds(point, even_odd=True):
            if place.is_sea or place.points_to:  # it would hide the little land that it names
                return 1.0
            return 0.0 if self._area(id).holds(point, even_odd=True) else 1.0
        if place.waters:
            return 0.0 if self._area(id).holds(point, even_odd=True) else 0.5
        return 0.25

    @cached_property
    def _all_land(self) -> Polygons:
        return Polygons(ring.points for ring in subpaths(joined(self._lines.edges.values())))

    def _area(self, id: str) -> Polygons:
        if id not in self._areas:
            place, edges = self._chart.locations[id], self._lines.edges
            land = subpaths(edges[id]) if id in edges and not place.is_sea else []
            self._areas[id] = Polygons([*(ring.points for ring in land), *self._waters(place)])
        return self._areas[id]


def _ragged(ring: Sequence[Point]) -> list[Point]:
    """The broken edge of pack ice. It is the same on every build."""
    chance = Random(0)
    points = densified(list(ring), 2.5)[:20_000]
    return [
        (x, y + chance.uniform(-1.3, 1.3) + _swell(index)) for index, (x, y) in enumerate(points)
    ]


def _swell(index: int) -> float:
    return 2.0 * math.sin(index * 0.21) + 1.3 * math.sin(index * 0.57 + 1)
