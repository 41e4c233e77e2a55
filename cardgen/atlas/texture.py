"""What makes a map look drawn by hand: scattered peaks and uneven colour. Seeded, so stable."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import islice, pairwise
from random import Random

from cardgen.atlas.mapfile import MapFile
from cardgen.atlas.marks import Label, Marks, Spot
from cardgen.atlas.projection import Projection, densified
from cardgen.atlas.style import Style, faded
from cardgen.drawing.color import Color
from cardgen.drawing.frame import Frame, Op, Place, Shape, Stroke
from cardgen.drawing.geometry import Matrix, Path, Pen, joined, polyline, rotate, scale, translate
from cardgen.model.lengths import Box, Size

_PEAK = Size(9.0, 5.6)
_MOST_PEAKS = 4000
_FOXING = Color(150, 105, 40)
_STAIN = Size(100.0, 100.0)
_STAINS, _POOLS = 60, 14  # on the map, and in each stain


def mountains(chart: MapFile, projection: Projection, marks: Marks, style: Style) -> Iterator[Op]:
    """Far peaks first, and none under a name or a spot."""
    peak, chance = _peak(style), Random(0)
    taken: list[Label | Spot] = [*marks.labels, *marks.spots]
    ridges = ([*map(projection.locate, ridge)] for ridge in chart.mountains)
    feet = islice((foot for ridge in ridges for foot in densified(ridge, 4.2)), _MOST_PEAKS)
    scattered = [(x + chance.uniform(-5, 5), y + chance.uniform(-3, 3)) for x, y in feet]
    for x, y in sorted(scattered, key=lambda foot: foot[1]):
        size = 0.85 + 0.55 * chance.random()
        width, height = _PEAK.width * size, _PEAK.height * size
        box = Box(x - width / 2, y - height * 0.7, width, height)
        if not any(thing.touches(box, 1) for thing in taken):
            yield Place(peak, Matrix(size, 0, 0, size, box.x, box.y))


def _peak(style: Style) -> Frame:
    """Lit from the left, and hachured on the right."""
    brown = style.color.mixed(_FOXING, 0.45)
    skyline = [(0, 5.6), (2.1, 3.2), (2.8, 2.9), (4.2, 0), (5.6, 2.2), (6.4, 2.7), (9, 5.6)]
    shade = [(4.2, 0), (4.0, 2.0), (4.7, 3.4), (4.4, 5.3), (9, 5.6), *skyline[-2:-4:-1]]
    hachures = [
        [(4.4 + n * 0.75, 0.9 + n * 0.85), (4.1 + n * 0.85, 3.6 + n * 0.4)] for n in range(5)
    ]
    pen = Stroke(brown, 0.36, cap="round", join="round")
    ops = [
        Shape(polyline(skyline), faded(style.paper, 0.8)),
        Shape(polyline(shade, closed=True), faded(brown, 0.25)),
        Shape(joined(map(polyline, hachures)), stroke=pen._replace(width=0.22)),
        Shape(polyline(skyline), stroke=pen),
    ]
    return Frame(_PEAK, ops)


def mottling(area: Box, style: Style) -> Iterator[Op]:
    """Many faint pools of colour, pale and brown by turns."""
    chance, reach = Random(0), math.sqrt(area.width * area.height)
    colors = faded(style.paper, 0.07 * style.wash), faded(_FOXING, 0.024 * style.wash)
    stains = [Frame(_STAIN, [Shape(_pools(chance), color)]) for color in colors * 2]
    for index in range(_STAINS):
        zoom = scale(reach * chance.uniform(0.2, 0.5) / _STAIN.width)
        middle = translate(area.width * chance.random(), area.height * chance.random())
        turned = translate(-_STAIN.width / 2, -_STAIN.height / 2).then(
            rotate(360 * chance.random())
        )
        yield Place(stains[index % len(stains)], turned.then(zoom).then(middle))


def _pools(chance: Random) -> Path:
    pen = Pen()
    for _ in range(_POOLS):
        x, y = (side * chance.uniform(0.1, 0.9) for side in _STAIN)
        reaches = [(math.tau * step / 11, chance.uniform(3, 10)) for step in range(11)]
        corners = [(x + r * math.cos(angle), y + r * math.sin(angle)) for angle, r in reaches]
        sides = pairwise([*corners, corners[0]])
        middles = [((x0 + x1) / 2, (y0 + y1) / 2) for (x0, y0), (x1, y1) in sides]
        pen.move(middles[-1])
        for corner, middle in zip(corners, middles, strict=True):
            pen.quarter(corner, middle)
    return pen.path()
