"""Paints what is played on: routes and spots."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from cardgen.atlas.marks import Spot, Track
from cardgen.atlas.style import Style, faded
from cardgen.drawing.color import Color
from cardgen.drawing.frame import Group, Op, Shape, Stroke
from cardgen.drawing.geometry import Path, Point, circle, joined, polyline
from cardgen.model.lengths import Box

_BEADS = 48


def routes(tracks: Sequence[Track], style: Style) -> Iterator[Op]:
    """Each has a pale casing of its own, so that where two cross, one passes over the other."""
    width = style.route_width
    casing = Stroke(faded(style.paper, 0.85), width * 2, join="round")
    for track in tracks:
        yield Shape(track.path, stroke=casing)
        if style.route_dash:
            yield Shape(track.path, stroke=Stroke(style.route, width * 0.3))
        yield Shape(track.path, stroke=Stroke(style.route, width, style.route_dash))


def landings(tracks: Sequence[Track], style: Style) -> Iterator[Op]:
    """A stud where a route meets a spot's rim: the mark of a route that really stops there."""
    studs = (circle(at, style.route_width * 1.35) for track in tracks for at in track.landings)
    yield Shape(joined(studs), style.route, Stroke(style.paper, style.route_width * 0.35))


def pointer(spot: Spot, to: Point, style: Style) -> Iterator[Op]:
    """A tapering tail from an offshore spot to its land; it cannot be taken for a route."""
    (x, y), tint = spot.centre, style.tints[spot.id]
    angle = math.atan2(to[1] - y, to[0] - x)
    left, right = (
        (x + spot.radius * 0.95 * math.cos(turn), y + spot.radius * 0.95 * math.sin(turn))
        for turn in (angle - 0.16, angle + 0.16)
    )
    yield Shape(polyline([left, to, right]), tint, Stroke(style.color, 0.6, join="round"))


def medallion(spot: Spot, rim: Color, style: Style) -> Iterator[Op]:
    centre, radius = spot.centre, spot.radius
    inner = radius * 0.87
    if style.wash:
        shadow = centre[0] + 0.9, centre[1] + 1.3
        yield Shape(circle(shadow, radius + 0.4), faded(style.color, 0.22))
    yield Shape(circle(centre, radius), rim, Stroke(style.color, 0.8))
    middle = (radius + inner) / 2
    beads = Stroke(style.paper, radius * 0.045, (0, math.tau * middle / _BEADS), "round")
    yield Shape(circle(centre, middle), stroke=beads)
    disc = circle(centre, inner)
    yield Shape(disc, style.paper)
    if style.wash:
        yield Group((Shape(_rays(centre, radius), style.washed(rim, 0.13)),), clip=disc)
    yield Shape(disc, stroke=Stroke(style.color, 0.5))
    yield from style.emblem(spot.id, Box(*centre, 0, 0).grown(radius * 0.6), rim)


def _around(centre: Point, radius: float, count: int) -> list[Point]:
    angles = (math.tau * (step + 0.5) / count for step in range(count))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


def _rays(centre: Point, radius: float) -> Path:
    rim = _around(centre, radius, _BEADS)
    pairs = zip(rim[::2], rim[1::2], strict=True)
    return joined(polyline([centre, *pair], closed=True) for pair in pairs)
