"""Curves and shapes. A point is a complex number, with y running down the page."""

import cmath
import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise

import shapely
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from shapely import affinity
from shapely.geometry.base import BaseGeometry

Shape = BaseGeometry
Curve = list[complex]


def steps(first: float, last: float, count: int) -> list[float]:
    return [first + (last - first) * index / (count - 1) for index in range(count)]


def polar(radius: float, degrees: float) -> complex:
    return cmath.rect(radius, math.radians(degrees))


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0


def bezier(controls: Sequence[complex], t: float) -> complex:
    while len(controls) > 1:
        controls = [a + (b - a) * t for a, b in pairwise(controls)]
    return controls[0]


def bend(*controls: complex) -> Curve:
    return [bezier(controls, t) for t in steps(0, 1, 41)]


def curve(path: str) -> Curve:
    """Points along SVG path data that has one subpath."""
    pen = RecordingPen()
    parse_path(path, pen)
    points: Curve = []
    for verb, arguments in pen.value:
        controls = [complex(*point) for point in arguments]
        if verb == "moveTo":
            points = controls
        elif controls:
            points += bend(points[-1], *controls)[1:]
    return points


def line(points: Iterable[complex]) -> Shape:
    return shapely.LineString([(point.real, point.imag) for point in points])


def polygon(points: Iterable[complex]) -> Shape:
    return shapely.Polygon([(point.real, point.imag) for point in points]).buffer(0)


def shape(path: str) -> Shape:
    return polygon(curve(path))


def lines(*paths: str) -> Shape:
    return bundle(line(curve(path)) for path in paths)


def disc(centre: complex, radius: float, height: float | None = None) -> Shape:
    """A circle, or an ellipse if given a vertical radius too."""
    circle = shapely.Point(centre.real, centre.imag).buffer(radius, quad_segs=24)
    return circle if height is None else affinity.scale(circle, 1, height / radius)


def box(x: float, y: float, width: float, height: float) -> Shape:
    return shapely.box(x, y, x + width, y + height)


def union(shapes: Iterable[Shape]) -> Shape:
    return shapely.union_all(list(shapes))


def parts(whole: Shape) -> list[Shape]:
    if isinstance(whole, shapely.geometry.base.BaseMultipartGeometry):
        return [part for member in whole.geoms for part in parts(member)]
    return [] if whole.is_empty else [whole]


def bundle(strokes: Iterable[Shape]) -> Shape:
    """Lines as one shape. Unlike a union, it does not cut them where they cross."""
    pieces = [part for stroke in strokes for part in parts(stroke)]
    return shapely.MultiLineString([p for p in pieces if isinstance(p, shapely.LineString)])


def within(strokes: Shape, area: Shape) -> Shape:
    return bundle(stroke & area for stroke in parts(strokes))


def warp(original: Shape, move: Callable[[complex], complex]) -> Shape:
    points = [move(complex(x, y)) for x, y in shapely.get_coordinates(original)]
    moved = [(point.real, point.imag) for point in points]
    return shapely.transform(original, lambda old: (old * 0) + moved) if moved else original


def place(original: Shape, at: complex = 0, scale: float = 1, degrees: float = 0) -> Shape:
    """Scaled and turned about the origin, which then moves to `at`."""
    factor = polar(scale, degrees)
    return warp(original, lambda point: at + point * factor)


def mirrored(half: Shape, degrees: float = 90) -> Shape:
    """With its reflection in a line through the origin; upright unless told."""
    turn = polar(1, 2 * degrees)
    return half | warp(half, lambda point: point.conjugate() * turn)


def around(original: Shape, count: int, first: float = 0) -> Shape:
    return union(place(original, degrees=first + 360 * n / count) for n in range(count))


def hatch(area: Shape, gap: float, degrees: float = 0) -> Shape:
    left, top, right, bottom = place(area, degrees=-degrees).bounds
    if area.is_empty:
        return bundle([])
    heights = [n * gap for n in range(math.ceil(top / gap), math.ceil(bottom / gap))]
    rules = bundle(line([complex(left, y), complex(right, y)]) for y in heights)
    return within(place(rules, degrees=degrees), area)


def shadow(body: Shape, light: complex) -> Shape:
    """The rim of a body that faces away from the light."""
    return body - place(body, light)


class Spine:
    """A curve measured by length, from 0 at its start to 1 at its end."""

    def __init__(self, points: Curve) -> None:
        self.points = points
        self.distances = [0.0, *accumulate(abs(b - a) for a, b in pairwise(points))]
        self.length = self.distances[-1]
        befores, afters = [points[0], *points[:-1]], [*points[1:], points[-1]]
        self.headings = [
            unit(unit(after - point) + unit(point - before))
            for before, point, after in zip(befores, points, afters, strict=True)
        ]

    def at(self, t: float, aside: float = 0) -> complex:
        return self._blend(self.points, t) + aside * 1j * self.heading(t)

    def heading(self, t: float) -> complex:
        return unit(self._blend(self.headings, t))

    def _blend(self, values: Curve, t: float) -> complex:
        distance = t * self.length
        index = min(max(bisect_left(self.distances, distance), 1), len(values) - 1)
        start, end = self.distances[index - 1 : index + 1]
        return bezier(values[index - 1 : index + 1], (distance - start) / (end - start))


def swell(points: Curve, *widths: float) -> Shape:
    """A pen stroke whose width eases through the given control widths."""
    spine = Spine(points)
    stations = [(t, bezier(widths, t).real / 2) for t in steps(0, 1, max(len(points), 60))]
    left = [spine.at(t, -half) for t, half in stations]
    return polygon(left + [spine.at(t, half) for t, half in reversed(stations)])


def sliver(points: Curve, width: float) -> Shape:
    """An engraver's cut: pointed at both ends."""
    return swell(points, 0, 2 * width, 0)
