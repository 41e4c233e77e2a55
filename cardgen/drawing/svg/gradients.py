"""SVG's gradients, as far as a `Gradient` can be one. The rest raise ValueError."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from itertools import pairwise
from xml.etree.ElementTree import Element

from cardgen.drawing.color import Color
from cardgen.drawing.frame import Gradient, Group, Shape
from cardgen.drawing.geometry import Matrix, Point, scale
from cardgen.drawing.svg.outlines import tight_bounds
from cardgen.drawing.svg.tree import Svg
from cardgen.drawing.svg.values import extent, length, parse_transform, share
from cardgen.model.lengths import Box, Size

_PLACES = {
    "linearGradient": {"x1": "0%", "y1": "0%", "x2": "100%", "y2": "0%"},
    "radialGradient": {"cx": "50%", "cy": "50%", "r": "50%"},
}
_MOST_LINKS, _MOST_STOPS = 8, 256
# Levels of colour over its whole length. Viewers take 256 steps, which would show on a sharp edge.
_STEEPEST = 24 * 256


def gradient_fill(
    svg: Svg, element: Element, shape: Shape, view: Size, color_of: Callable[[Element], Color]
) -> Group:
    """A gradient has no transform of its own, so the shape is taken into the gradient's space."""
    chain = _chain(svg, element)
    given = {name: value for link in reversed(chain) for name, value in link.attrib.items()}
    stops = _stops(next((found for link in chain if (found := link.findall("stop"))), []), color_of)
    units = given.get("gradientUnits", "objectBoundingBox")
    if units not in ("objectBoundingBox", "userSpaceOnUse") or not _is_simple(given):
        raise ValueError("a gradient")
    box = tight_bounds(shape.path) if units == "objectBoundingBox" else None
    start, end, radius = _place(element.tag, given, Size(1.0, 1.0) if box else view)
    space = parse_transform(given.get("gradientTransform", ""))
    if box and "gradientTransform" not in given and _keeps_angles(box, start, end, radius):
        start, end = ((box.x + x * box.width, box.y + y * box.height) for x, y in (start, end))
        radius = radius * (box.width + box.height) / 2
    elif box:
        space = space.then(Matrix(box.width, 0.0, 0.0, box.height, box.x, box.y))
    if not space.magnification or (box and not (box.width and box.height)):
        raise ValueError("a flat gradient")
    # That space is often a unit square, which rounding would spoil, and sometimes vast.
    zoom = space.magnification * 1000 / (max(shape.path.bounds[2:]) or 1)
    matrix = scale(1 / zoom).then(space)
    gradient = Gradient(stops, scale(zoom).apply(*start), scale(zoom).apply(*end), radius * zoom)
    fill = gradient if len(stops) > 1 else stops[0][1]
    moved = shape._replace(path=shape.path.transformed(matrix.inverse()), fill=fill)
    return Group((moved,), matrix)


def _chain(svg: Svg, element: Element) -> list[Element]:
    """A gradient takes what it lacks from the one that it links to."""
    chain = [element]
    while chain[-1].tag in _PLACES and len(chain) < _MOST_LINKS:
        if "href" not in chain[-1].attrib:
            return chain
        if (linked := svg.linked(chain[-1])) is None:
            break
        chain.append(linked)
    raise ValueError("not a gradient")


def _is_simple(given: Mapping[str, str]) -> bool:
    """It does not repeat, and has its focus at its centre."""
    is_centred = all(given.get(f"f{a}") in (None, given.get(f"c{a}", "50%")) for a in "xy")
    is_plain = (
        given.get("color-interpolation", "sRGB") == "sRGB" and "transform-origin" not in given
    )
    return (
        is_centred and is_plain and "fr" not in given and given.get("spreadMethod", "pad") == "pad"
    )


def _stops(
    elements: list[Element], color_of: Callable[[Element], Color]
) -> tuple[tuple[float, Color], ...]:
    if not 0 < len(elements) <= _MOST_STOPS:
        raise ValueError("stops")
    stops, offset = [], 0.0
    for stop in elements:
        offset = max(offset, share(stop.get("offset", "0")))
        stops.append((offset, color_of(stop)))
    for (start, one), (end, other) in pairwise(stops):
        if max(abs(a - b) for a, b in zip(one, other, strict=True)) > _STEEPEST * (end - start):
            raise ValueError("a sharp edge")
    return tuple(stops)


def _place(tag: str, given: Mapping[str, str], whole: Size) -> tuple[Point, Point, float]:
    """Its start, end and radius."""
    x, y, *rest = (
        length(given.get(name, usual), extent(whole, name)) for name, usual in _PLACES[tag].items()
    )
    if tag == "radialGradient" and rest[0] > 0:
        return (x, y), (x, y), rest[0]
    if tag == "linearGradient" and rest != [x, y]:
        return (x, y), (rest[0], rest[1]), 0.0
    raise ValueError("a gradient of no length")


def _keeps_angles(box: Box, start: Point, end: Point, radius: float) -> bool:
    """Whether it looks the same if only its ends are stretched to the box."""
    return box.width == box.height or (not radius and (start[0] == end[0] or start[1] == end[1]))
