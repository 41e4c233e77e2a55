"""Routes to curves."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

from cardgen.atlas.mapfile import Route
from cardgen.atlas.marks import Gate, Spot, Track
from cardgen.atlas.projection import Projection
from cardgen.drawing.geometry import Path, Pen, Point, joined
from cardgen.drawing.polygons import flattened

_BEND = 0.05  # toward the top of the sheet, unless a route says otherwise
_STEP = 1.5  # points between the samples of a curve
_MOST_SAMPLES = 2000
_SIGNPOST = 66.0  # about as long as one


def lay_tracks(
    routes: Sequence[Route], spots: Mapping[str, Spot], projection: Projection, width: float
) -> list[Track]:
    """Leaves out routes with an end that is not on the map: those are reported elsewhere."""
    tracks: list[Track] = []
    for route in routes:
        if len(set(route.between) & set(spots)) < 2:
            continue
        ends = [spots[id] for id in route.between]
        stops = [ends[0].centre, *map(projection.locate, route.via), ends[1].centre]
        if route.wraps:
            letter = _letter(sum(bool(track.gates) for track in tracks))
            path, gates = _wrapped(route, stops, projection, letter)
        else:
            path, gates = _through(stops if route.via else _bowed(stops, route.bend)), ()
        points = flattened(path, _steps)
        outside = [p for p in points if all(math.dist(p, e.centre) >= e.radius for e in ends)]
        landings = (
            (_landing(ends[0], outside[0]), _landing(ends[1], outside[-1])) if outside else ()
        )
        tracks.append(
            Track(route.between, path, tuple(outside), landings, gates, width, route.source)
        )
    return tracks


def _letter(index: int) -> str:
    return chr(ord("A") + index % 26) * (index // 26 + 1)


def _bowed(ends: list[Point], bend: float | None) -> list[Point]:
    (x0, y0), (x1, y1) = ends
    if bend is None:
        bend = _BEND * (x1 - x0) / (math.dist(*ends) or 1)
    middle = (x0 + x1) / 2 + (y1 - y0) * bend, (y0 + y1) / 2 - (x1 - x0) * bend
    return [ends[0], middle, ends[1]]


def _wrapped(
    route: Route, stops: list[Point], projection: Projection, letter: str
) -> tuple[Path, tuple[Gate, ...]]:
    """Two curves, parted at the widest step between the stops; each meets the edge square on."""
    width = projection.size.width
    cut = max(range(1, len(stops)), key=lambda at: abs(stops[at][0] - stops[at - 1][0]))
    before, after = stops[:cut], stops[cut:]
    side = -1 if before[-1][0] < after[0][0] else 1
    y = (before[-1][1] + after[0][1]) / 2
    if route.wraps_at is not None:
        y = projection.project(projection.extent[0], route.wraps_at)[1]
    leaves, enters = ((0.0, y), (width, y))[::-side]
    gates = (
        Gate(letter, leaves, side, route.between[1]),
        Gate(letter, enters, -side, route.between[0]),
    )
    out = _through([*before, _approach(leaves, before[-1])], last=(side, 0))
    back = _through([_approach(enters, after[0]), *after], first=(side, 0))
    level = (_through([leaves, out.points[-1]]), _through([enters, back.points[0]]))
    return joined([out, *level, back]), gates


def _approach(gate: Point, stop: Point) -> Point:
    """Where the curve levels out, to run straight into its signpost."""
    room = stop[0] - gate[0]
    return gate[0] + math.copysign(min(_SIGNPOST, 0.7 * abs(room)), room), gate[1]


def _through(stops: list[Point], first: Point | None = None, last: Point | None = None) -> Path:
    """A smooth curve through the stops, optionally with given headings at its ends."""
    chords = [_unit(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in pairwise(stops)]
    inner = [_unit(x0 + x1, y0 + y1) for (x0, y0), (x1, y1) in pairwise(chords)]
    start = first or (_mirrored(inner[0], chords[0]) if inner else chords[0])
    end = last or (_mirrored(inner[-1], chords[-1]) if inner else chords[-1])
    pen = Pen().move(stops[0])
    legs = zip(pairwise(stops), pairwise([start, *inner, end]), strict=True)
    for (here, there), (leaving, arriving) in legs:
        reach = math.dist(here, there) * 0.35
        pen.curve(_along(here, leaving, reach), _along(there, arriving, -reach), there)
    return pen.path()


def _unit(x: float, y: float) -> Point:
    length = math.hypot(x, y) or 1.0
    return x / length, y / length


def _mirrored(heading: Point, chord: Point) -> Point:
    """The heading at the other end of a circular arc."""
    along = 2 * (heading[0] * chord[0] + heading[1] * chord[1])
    return along * chord[0] - heading[0], along * chord[1] - heading[1]


def _along(point: Point, heading: Point, distance: float) -> Point:
    return point[0] + heading[0] * distance, point[1] + heading[1] * distance


def _landing(spot: Spot, near: Point) -> Point:
    heading = _unit(near[0] - spot.centre[0], near[1] - spot.centre[1])
    return _along(spot.centre, heading, spot.radius)


def _steps(length: float) -> int:
    return min(_MOST_SAMPLES, math.ceil(length / _STEP) + 1)
