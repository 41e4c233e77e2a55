"""Meridians and parallels, and the chequered border that numbers them."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise

from cardgen.atlas.projection import Projection, densified
from cardgen.atlas.style import Style, faded
from cardgen.drawing.frame import Group, Op, Shape, Stroke
from cardgen.drawing.geometry import Path, Point, joined, polyline, rectangle, rotate
from cardgen.model.lengths import MM, Box
from cardgen.text.label import label

MARGIN = 5 * MM  # taken from the element's box by the border
_BAR = 1.1 * MM
_FIGURE_SIZE = 7.0
# Degrees between lines, each with the degrees to one chequer of the border.
_STEPS = {1: 0.25, 2: 0.5, 5: 1, 10: 2, 15: 2.5, 30: 5}
_TROPICS_AND_CIRCLES = (-66.56, -23.44, 23.44, 66.56)


def _step(projection: Projection) -> int:
    """The finest that leaves the lines about 20 mm apart."""
    west, _, east, _ = projection.window()
    degree = projection.size.width / (east - west)
    return next((step for step in _STEPS if step * degree >= 19 * MM), max(_STEPS))


def graticule(projection: Projection, style: Style) -> Iterator[Op]:
    (west, south, east, north), step = projection.window(), _step(projection)

    def line(start: Point, end: Point) -> Path:
        points = densified([start, end], 1) if projection.name == "conic" else [start, end]
        return polyline([projection.project(*point) for point in points])

    def parallels(*lats: float) -> Path:
        return joined(line((west, lat), (east, lat)) for lat in lats if south < lat < north)

    lons = range(math.ceil(west / step) * step, math.ceil(east), step)
    meridians = joined(line((lon, south), (lon, north)) for lon in lons)
    net = joined([meridians, parallels(*range(-90, 90, step))])
    yield Shape(net, stroke=Stroke(faded(style.color, 0.3), 0.25))
    yield Shape(
        parallels(*_TROPICS_AND_CIRCLES), stroke=Stroke(faded(style.color, 0.4), 0.3, (3, 2))
    )
    yield Shape(parallels(0), stroke=Stroke(faded(style.color, 0.55), 0.45))


def degree_border(projection: Projection, style: Style) -> Iterator[Op]:
    """Drawn outside the map, within MARGIN of it."""
    box, step = projection.box, _step(projection)
    bars = []
    for axis, edge, outward in _sides(box):
        marks = list(_crossings(projection, axis, edge, _STEPS[step]))
        for (start, degrees), (end, _) in pairwise(marks):
            if round(degrees / _STEPS[step]) % 2:
                bars.append(rectangle(_bar(axis, start, end, edge, outward)))
        for along, degrees in marks[1:-1]:
            if degrees % step == 0:
                yield from _figure(axis, along, edge + outward * 0.62 * MARGIN, degrees, style)
    yield Shape(joined(bars), style.color)
    yield Shape(
        joined([rectangle(box), rectangle(box.grown(_BAR))]), stroke=Stroke(style.color, 0.5)
    )


def _sides(box: Box) -> list[tuple[int, float, int]]:
    """Each side's axis (0 runs across and shows longitude), position and outward direction."""
    return [(0, box.y, -1), (0, box.bottom, 1), (1, box.x, -1), (1, box.right, 1)]


def _crossings(
    projection: Projection, axis: int, edge: float, step: float
) -> Iterator[tuple[float, float]]:
    """A side's two ends and each place between them where a multiple of `step` degrees falls."""
    length = projection.size[axis]
    places = [length * index / 1000 for index in range(1001)]
    points = ((along, edge) if axis == 0 else (edge, along) for along in places)
    values = [projection.unproject(*point)[axis] / step for point in points]
    rising = values[-1] > values[0]
    yield 0.0, step * (math.floor(values[0]) if rising else math.ceil(values[0]))
    for (start, low), (end, high) in pairwise(zip(places, values, strict=True)):
        crossed = max(math.floor(low), math.floor(high))
        if math.floor(low) != math.floor(high) and (axis == 0 or abs(crossed * step) <= 90):
            yield start + (end - start) * (crossed - low) / (high - low), crossed * step
    yield length, 0.0


def _bar(axis: int, start: float, end: float, edge: float, outward: int) -> Box:
    near = min(edge, edge + outward * _BAR)
    return Box(start, near, end - start, _BAR) if axis == 0 else Box(near, start, _BAR, end - start)


def _figure(axis: int, along: float, across: float, degrees: float, style: Style) -> tuple[Op, ...]:
    x, y = (along, across) if axis == 0 else (across, along)
    font, text = style.fonts.regular, f"{abs(math.remainder(degrees, 360)):g}°"
    baseline = y + font.first.cap_height * _FIGURE_SIZE / 2
    runs = label(text, x, baseline, _FIGURE_SIZE, font=font, color=style.color, align="center")
    return runs if axis == 0 else (Group(runs, rotate(-90 if across < 0 else 90, (x, y))),)
