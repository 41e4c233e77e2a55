"""The locator: a globe turned to one location, which is marked. Needs no heavy geometry."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cardgen.atlas.mapfile import MapFile
from cardgen.atlas.projection import densified
from cardgen.atlas.territory import parcels_by_location
from cardgen.atlas.topology import COARSE, Line, Parcel, topology
from cardgen.drawing.color import Color
from cardgen.drawing.frame import Frame, Group, Op, Shape, Stroke
from cardgen.drawing.geometry import Path, Point, circle, ellipse, joined, polyline
from cardgen.drawing.polygons import signed_area
from cardgen.model.lengths import Box, Size

_GRAIN = 0.3  # points; finer detail than this does not print
_BEHIND = 1.06  # what is hidden is drawn this many radii out, where the clip removes it
_SWING = math.radians(20)  # the longest step out there whose chord stays off the disc
_SMALL = 0.012  # a location that covers less of the disc than this is also ringed
_GREATEST_TILT = 65  # a pole is seen a little from the side, so that the globe has a top

Vector = tuple[float, float, float]


class GlobeStyle(NamedTuple):
    sea: Color
    land: Color
    mark: Color
    line: Color
    line_width: float
    zoom: float = 1.0


class _View:
    """An orthographic view of the unit sphere, on a disc with its top left corner at (0, 0)."""

    def __init__(self, centre: Point, window: float, zoom: float) -> None:
        self.window, self.radius = window, window * zoom  # the radii of the disc and the sphere
        tilt = _GREATEST_TILT if zoom == 1 else 90
        lon, lat = centre[0], max(-tilt, min(tilt, centre[1]))
        self._axes = _vector(lon + 90, 0), _vector(lon, lat - 90), _vector(lon, lat)

    def turned(self, line: Iterable[Vector]) -> list[Vector]:
        """Rightward, downward and toward the eye."""
        (a, b, c), (d, e, f), (g, h, i) = self._axes
        return [
            (a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z)
            for x, y, z in line
        ]

    def on_disc(self, x: float, y: float) -> Point:
        return self.window + self.radius * x, self.window + self.radius * y

    def trace(self, line: Iterable[Vector]) -> Line:
        """The visible part as it is, and the hidden part swung round outside the rim."""
        turned = self.turned(line)
        if all(depth <= 0 for _, _, depth in turned):
            return []
        grain = _GRAIN / self.radius
        traced: Line = []
        behind: float | None = None
        for (x, y, depth), (_, _, next_depth) in pairwise([*turned, turned[0]]):
            if depth > 0:
                if not traced or next_depth <= 0 or math.dist(traced[-1], (x, y)) > grain:
                    traced.append((x, y))
                behind = None
            else:
                behind = _swing(traced, behind, math.atan2(y, x), next_depth > 0)
        return [self.on_disc(x, y) for x, y in traced]

    def area(self, rings: Iterable[Iterable[Vector]]) -> tuple[Path, float]:
        """What clockwise rings enclose, to be filled even-odd, and its share of the disc."""
        traced = [ring for ring in map(self.trace, rings) if len(ring) > 2]
        share = sum(map(signed_area, traced)) / (math.pi * self.radius**2)
        paths = [polyline(ring, closed=True) for ring in traced]
        if share < -0.01:  # a ring round the far point of the globe comes out inside out
            paths.append(circle((self.window, self.window), 2 * self.radius))
        return joined(paths), abs(share) * (self.radius / self.window) ** 2


def _swing(traced: Line, start: float | None, angle: float, arrives: bool) -> float:
    """Carries a hidden stretch on toward `angle`, and returns the angle that it reached."""
    turn = 0.0 if start is None else math.remainder(angle - start, math.tau)
    if start is not None and not arrives and abs(turn) < _SWING:
        return start
    steps = max(1, math.ceil(abs(turn) / _SWING))
    stops = (angle - turn * left / steps for left in reversed(range(steps)))
    traced += [(_BEHIND * math.cos(stop), _BEHIND * math.sin(stop)) for stop in stops]
    return angle


def _vector(lon: float, lat: float) -> Vector:
    lon, lat = math.radians(lon), math.radians(lat)
    return math.cos(lat) * math.cos(lon), math.cos(lat) * math.sin(lon), math.sin(lat)


def _vectors(line: Line) -> list[Vector]:
    return [_vector(lon, lat) for lon, lat in line]


@lru_cache(maxsize=256)
def _shores(parcels: tuple[Parcel, ...]) -> list[list[Vector]]:
    return [_vectors(ring) for ring in topology(COARSE).outline(parcels)]


def _waters(polygon: Iterable[Point]) -> list[Vector]:
    ring = list(polygon)
    ring = ring if signed_area(ring) < 0 else ring[::-1]
    return _vectors(densified([*ring, ring[0]], 3))


@lru_cache(maxsize=1)
def _graticule() -> list[list[Vector]]:
    meridians = [[(lon, -80.0), (lon, 80.0)] for lon in map(float, range(0, 360, 20))]
    parallels = [[(0.0, lat), (360.0, lat)] for lat in map(float, range(-80, 81, 20))]
    return [_vectors(densified(line, 6)) for line in meridians + parallels]


def globe(chart: MapFile, id: str, diameter: float, style: GlobeStyle) -> Frame:
    """One location's globe. Equal globes are equal frames, so a PDF holds each once."""
    place, world = chart.locations[id], topology(COARSE)
    centre = place.points_to or place.spot or (0.0, 0.0)
    view, disc = _View(centre, diameter / 2, style.zoom), ellipse(Box(0, 0, diameter, diameter))
    line = Stroke(style.line, style.line_width, join="round")
    faint = Stroke(style.line.mixed(style.sea, 0.55), style.line_width * 0.6)
    net = joined(polyline(view.trace(meridian)) for meridian in _graticule())
    land, _ = view.area(_shores(tuple(world.parcels)))
    own, share = view.area(_shores(tuple(parcels_by_location(chart, world.parcels).get(id, ()))))
    ops: list[Op] = [
        Shape(disc, style.sea),
        *_marked_waters(chart, id, view, style),
        Shape(net, stroke=faint),
        Shape(land, style.land, line, even_odd=True),
    ]
    if own.verbs and not place.is_sea:
        ops.append(Shape(own, style.mark, line, even_odd=True))
    if share < _SMALL and not place.waters:
        ops.append(_ring(view, centre, own, style))
    return Frame(Size(diameter, diameter), [Group(tuple(ops), clip=disc), Shape(disc, stroke=line)])


def _marked_waters(chart: MapFile, id: str, view: _View, style: GlobeStyle) -> list[Op]:
    """The location's waters, less those of earlier locations, which win as they do on the map."""
    order = list(chart.locations)
    earlier = [chart.locations[other] for other in order[: order.index(id)]]
    own = chart.locations[id].waters
    taken = [polygon for place in earlier for polygon in place.waters] if own else []
    wash = style.mark.mixed(style.land, 0.2 if chart.locations[id].is_sea else 0.4)
    return [
        # The stroke closes the hairline where two halves of an ocean meet.
        Shape(path, color, Stroke(color, 0.2, join="round"), even_odd=True)
        for polygons, color in ((own, wash), (taken, style.sea))
        for path, _ in (view.area([_waters(polygon)]) for polygon in polygons)
        if path.verbs
    ]


def _ring(view: _View, centre: Point, land: Path, style: GlobeStyle) -> Shape:
    """Round the land; or round the spot, if the land is scattered or too small to draw."""
    ((x, y, _),) = view.turned([_vector(*centre)])
    middle, reach = view.on_disc(x, y), 0.0
    if land.verbs and (span := math.hypot(*land.bounds[2:])) < view.window:
        middle, reach = land.bounds.center, span / 2
    ring = circle(middle, reach + 0.1 * view.window)
    return Shape(ring, stroke=Stroke(style.mark, view.window * 0.035))
