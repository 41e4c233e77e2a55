"""Projects coasts, regions, rivers and water-lining onto the map: the only heavy geometry."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from cardgen.atlas.mapfile import MapFile
from cardgen.atlas.projection import Projection, densified
from cardgen.atlas.territory import parcels_by_location
from cardgen.atlas.topology import FINE, WATER, Line, Parcel, topology, unwrapped

_SPARE = 12.0  # points kept beyond the map's edge, so that no stroke along a cut shows
_FINE, _ROUGH = 0.18, 0.5  # points that a simplified line may stray
_SPECK = 0.8  # square points; smaller islands would be blots
_WATER_LINES = (1.7, 2.0, 2.5, 3.2, 4.2)  # the gaps between them, outward from the shore

Packed = list[list[int]]


def projected(chart: MapFile, projection: Projection, units: int) -> dict[str, Any]:
    """Every outline that the map draws, as JSON: in whole numbers, `units` to a point."""
    world, water, projector = topology(FINE), topology(WATER), _Projector(projection)
    shares = parcels_by_location(chart, world.parcels)
    coast = projector.areas(world.outline(world.parcels))
    regions = {id: projector.areas(world.outline(parcels)) for id, parcels in shares.items()}
    packed = partial(_packed, units=units)
    return {
        "regions": {id: packed(areas) for id, areas in regions.items()},
        "edges": {id: packed(_roughened(areas)) for id, areas in regions.items()},
        "frontiers": packed(projector.lines(_frontiers(shares))),
        "rivers": packed(projector.lines(water.rivers())),
        "lakes": packed(lake for lake in projector.areas(water.lakes()) if lake.area > 2 * _SPECK),
        "water_lines": [packed([band]) for band in _water_lining(coast)],
    }


def _frontiers(shares: Mapping[str, list[Parcel]]) -> list[Line]:
    return [line for parcels in shares.values() for line in topology(FINE).frontiers(parcels)]


class _Projector:
    def __init__(self, projection: Projection) -> None:
        self._projection = projection
        self._window = projection.window()
        self._heights: dict[float, float] = {}
        width, height = projection.size
        self._edges = -_SPARE, -_SPARE, width + _SPARE, height + _SPARE

    def areas(self, rings: Iterable[Line]) -> list[BaseGeometry]:
        """Each ring as an area of its own, holes too: they are filled even-odd."""
        shapes = (shapely.polygons(copy) for ring in rings for copy in self._copies(ring, True))
        return [part for part in self._drawn(shapes) if part.area > _SPECK]

    def lines(self, lines: Iterable[Line]) -> list[BaseGeometry]:
        copies = (copy for line in lines for copy in self._copies(line, False))
        return self._drawn(map(shapely.linestrings, copies))

    def _copies(self, line: Line, closed: bool) -> list[Line]:
        """The line at each turn of the globe at which it shows."""
        if len(line) < (4 if closed else 2):
            return []
        line = unwrapped(line)
        turn = line[-1][0] - line[0][0]
        if closed and abs(turn) > 180:
            return [_polar_cap(line, turn)]
        (lons, lats), (west, south, east, north) = zip(*line, strict=True), self._window
        if min(lats) > north or max(lats) < south:
            return []
        shifts = [s for s in (0, -360, 360) if min(lons) + s < east and max(lons) + s > west]
        return [[(lon + s, lat) for lon, lat in line] if s else line for s in shifts]

    def _drawn(self, shapes: Iterable[Any]) -> list[BaseGeometry]:
        seen = _cut(list(shapes), self._window)
        if not seen:
            return []
        # A straight cut in longitude and latitude is a curve on a cone.
        flat = shapely.transform(shapely.segmentize(seen, 2), self._project)
        simple = shapely.simplify(flat, _FINE, preserve_topology=False)
        return _cut(list(simple), self._edges)

    def _project(self, points: Any) -> Any:
        project = self._projection.project
        if self._projection.name == "conic":
            points[:] = [project(lon, lat) for lon, lat in points.tolist()]
            return points
        # On a cylinder x is in proportion to longitude, and y depends on latitude alone.
        lats = points[:, 1].tolist()
        self._heights.update(
            (lat, project(0, lat)[1]) for lat in set(lats).difference(self._heights)
        )
        points[:, 1] = [self._heights[lat] for lat in lats]
        points[:, 0] = project(0, 0)[0] + points[:, 0] * (project(1, 0)[0] - project(0, 0)[0])
        return points


def _polar_cap(ring: Line, turn: float) -> Line:
    """A shore that circles a pole, repeated past both edges of any map and closed along it."""
    shore = [(lon + lap * turn, lat) for lap in range(-2, 3) for lon, lat in ring[:-1]]
    pole = 91.0 if ring[0][1] > 0 else -91.0
    return shore + densified([(shore[-1][0], pole), (shore[0][0], pole)], 90)


def _cut(shapes: list[Any], edges: Sequence[float]) -> list[BaseGeometry]:
    """The parts within a rectangle. Only shapes that cross it need to be valid."""
    frame = shapely.box(edges[0], edges[1], edges[2], edges[3])
    parts: list[BaseGeometry] = []
    for shape in shapes:
        if shape.is_empty:
            continue
        west, south, east, north = shape.bounds
        if not (edges[0] <= west and edges[1] <= south and east <= edges[2] and north <= edges[3]):
            whole = shape if shape.is_valid else shape.buffer(0)
            shape = whole.intersection(frame)
        parts += [part for part in getattr(shape, "geoms", [shape]) if part.length > 0]
    return parts


def _roughened(areas: list[BaseGeometry], least: float = 3.0) -> list[BaseGeometry]:
    rough = (area.simplify(_ROUGH, preserve_topology=False) for area in areas if area.area > least)
    return [area for area in rough if not area.is_empty]


def _water_lining(coast: list[BaseGeometry]) -> list[BaseGeometry]:
    """Outlines at growing distances from the land, each grown from the one before."""
    first, *gaps = _WATER_LINES
    bands = [shapely.union_all([area.buffer(first, quad_segs=3) for area in _roughened(coast, 0)])]
    for gap in gaps:
        bands.append(_eased(bands[-1]).buffer(gap, quad_segs=5))
    return [_eased(band) for band in bands]


def _eased(band: BaseGeometry) -> BaseGeometry:
    return band.simplify(0.2, preserve_topology=False)


def _packed(shapes: Iterable[BaseGeometry], units: int) -> Packed:
    lines: list[Any] = []
    for part in shapely.get_parts(list(shapes) or [shapely.Polygon()]):
        lines += list(shapely.get_rings(part)) if part.geom_type == "Polygon" else [part]
    scaled = ((shapely.get_coordinates(line) * units).round().astype(int) for line in lines)
    return [points.ravel().tolist() for points in scaled if len(points) > 1]
