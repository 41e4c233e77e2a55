"""The outlines of SVG's shapes, and how they are stroked."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from xml.etree.ElementTree import Element

from cardgen.drawing.color import Color
from cardgen.drawing.frame import MITER_LIMIT, Stroke
from cardgen.drawing.geometry import Path, around, ellipse, polyline, rectangle, scale
from cardgen.drawing.polygons import subpaths
from cardgen.drawing.svg.path import parse_numbers, parse_path
from cardgen.drawing.svg.values import extent, length, lengths
from cardgen.model.lengths import Box, Size

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline")
_HAIRLINE_LEEWAY = 1.1  # on a fine line, the tip of a miter so near its limit cannot be seen
_NOTHING = Path("", ())


def outline(element: Element, view: Size, from_its_start: bool = False) -> Path:
    """An ellipse begins at its top, unless it matters that SVG begins it at its right."""
    tag = element.tag
    if tag == "path":
        return parse_path(element.get("d", ""))
    if tag in ("polygon", "polyline"):
        numbers = parse_numbers(element.get("points", ""))
        return polyline(list(zip(numbers[::2], numbers[1::2], strict=True)), tag == "polygon")
    if tag == "line":
        x1, y1, x2, y2 = lengths(element, view, "x1", "y1", "x2", "y2")
        return polyline([(x1, y1), (x2, y2)])
    if tag == "rect":
        return _rectangle(element, view)
    if tag == "ellipse" and ("rx" in element.attrib) != ("ry" in element.attrib):
        raise ValueError("one radius")
    radii = ("r", "r") if tag == "circle" else ("rx", "ry")
    x, y, rx, ry = lengths(element, view, "cx", "cy", *radii)
    if min(rx, ry) <= 0:
        return _NOTHING
    path = ellipse(Box(x - rx, y - ry, 2 * rx, 2 * ry))
    return Path(path.verbs, path.points[3:] + path.points[1:4]) if from_its_start else path


def _rectangle(element: Element, view: Size) -> Path:
    box = Box(*lengths(element, view, "x", "y", "width", "height"))
    rx, ry = lengths(element, view, "rx", "ry")
    if min(rx, ry) < 0:
        raise ValueError("a negative radius")
    if min(box.width, box.height) <= 0:
        return _NOTHING
    rx, ry = (rx if "rx" in element.attrib else ry), (ry if "ry" in element.attrib else rx)
    rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
    if rx == ry or not (rx and ry):
        return rectangle(box, min(rx, ry))
    squashed = box._replace(height=box.height * rx / ry)
    return rectangle(squashed, rx).transformed(scale(1.0, ry / rx, (box.x, box.y)))


def closed(path: Path) -> Path:
    return Path(re.sub("(?<=[MLC])(?=M|$)", "Z", path.verbs), path.points)


def tight_bounds(path: Path) -> Box:
    """Around the curves themselves, and not their handles."""
    xs: list[float] = []
    ys: list[float] = []
    for verb, points in path.segments():
        for axis, found in enumerate((xs, ys)):
            numbers = [point[axis] for point in points]
            found += [*_extremes(found[-1], *numbers), numbers[-1]] if verb == "C" else numbers
    return around([(min(xs), min(ys)), (max(xs), max(ys))])


def _extremes(p0: float, p1: float, p2: float, p3: float) -> list[float]:
    a, b, c = p3 - 3 * p2 + 3 * p1 - p0, 2 * (p2 - 2 * p1 + p0), p1 - p0
    if abs(a) < 1e-9:
        turns = [-c / b] if b else []
    else:
        root = math.sqrt(max(0.0, b * b - 4 * a * c))
        turns = [(-b + root) / (2 * a), (-b - root) / (2 * a)]
    return [p0 + t * (3 * c + t * (1.5 * b + t * a)) for t in turns if 0 < t < 1]


def stroke_of(path: Path, color: Color, style: Mapping[str, str], view: Size) -> Stroke | None:
    whole = extent(view, "r")
    if not (width := length(style["stroke-width"], whole)):
        return None
    dashes = style["stroke-dasharray"].replace("none", "").replace(",", " ").split()
    dash = tuple(length(text, whole) for text in dashes)
    (limit,) = parse_numbers(style["stroke-miterlimit"])
    cap, join = style["stroke-linecap"], style["stroke-linejoin"]
    if min((width, limit - 1, *dash)) < 0 or _viewers_differ(path, cap, dash):
        raise ValueError("a stroke")
    stroke = Stroke(color, width, dash if any(dash) else (), cap, join)
    if any(dash):  # PDF has no negative offset, and an odd list of dashes repeats in two rounds
        offset = length(style["stroke-dashoffset"], whole) % (2 * sum(dash))
        stroke = stroke._replace(dash_offset=offset)
    # A limit that cuts no corner differently is not stated, so that it changes no fingerprint.
    low, high = sorted((limit, MITER_LIMIT))
    low *= _HAIRLINE_LEEWAY if width < whole / 100 else 1
    if join == "miter" and low < high and any(1 / high <= s < 1 / low for s in _corners(path)):
        stroke = stroke._replace(miter_limit=limit)
    return stroke


def _viewers_differ(path: Path, cap: str, dash: tuple[float, ...]) -> bool:
    """PDF leaves it to them how to cap what has no length, but for a round dot."""
    if any(dash) and not all(dash):
        return True
    if cap == "butt":
        return False
    dots = [part for part in subpaths(path) if not any(part.bounds[2:])]
    return any(cap == "square" or "L" not in dot.verbs for dot in dots)


def _corners(path: Path) -> Iterator[float]:
    """The sine of half of each corner's angle: a stroke's width over its miter's length."""
    for part in subpaths(path):
        segments, here = [], complex(*part.points[0])
        for verb, points in part.segments():
            stops = [here, *(complex(*at) for at in (part.points[:1] if verb == "Z" else points))]
            if steps := [(b - a) / abs(b - a) for a, b in pairwise(stops) if abs(b - a) > 1e-9]:
                segments.append(steps)
            here = stops[-1]
        for before, after in pairwise(segments + segments[: part.verbs.endswith("Z")]):
            yield abs(before[-1] + after[0]) / 2
