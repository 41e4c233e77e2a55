"""The quick way for plain SVG: shapes, groups, `use`, transforms and solid colours."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.color import Color, find_color
from cardgen.drawing.frame import Group, Op, Shape, Stroke
from cardgen.drawing.geometry import (
    IDENTITY,
    Matrix,
    Path,
    ellipse,
    fit,
    polyline,
    rectangle,
    rotate,
    scale,
    translate,
)
from cardgen.drawing.svg.path import FARTHEST, NUMBER, parse_numbers, parse_path
from cardgen.drawing.svg.tree import Element, Root
from cardgen.model.lengths import Box, Size

Style = Mapping[str, str]

# Stands for currentColor until the artwork is given a colour. No artist picks it.
CURRENT = Color(254, 1, 253)
POINTS_PER_PIXEL = 0.75

_PIXELS = {"px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16}
_LENGTH = re.compile(rf"\s*({NUMBER})\s*({'|'.join(_PIXELS)})?\s*")
_TRANSFORM = re.compile(r"([a-zA-Z]{5,9})\s{0,9}\(([^()]*)\)")
_INHERITED = {
    "color": repr(CURRENT),
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
_BEYOND = re.compile(
    "clip-path|filter|marker.*|mask|mix-blend-mode|paint-order|transform-.+|vector-effect"
    "|stroke-dashoffset"
)
_NO_EFFECT = ("none", "normal", "0")
_NOT_DRAWN = frozenset({"defs", "desc", "metadata", "title"})


class NotPlain(Exception):
    """The file needs the full renderer, which also says what is wrong with a faulty one."""


def draw_plain(root: Root) -> tuple[Op, ...]:
    """In the units of the viewBox."""
    if root.styles:
        raise NotPlain
    try:
        return tuple(_draw(root, _INHERITED, root))
    except (ValueError, Fault):
        raise NotPlain from None


def view_box(element: Element) -> Box | None:
    try:
        x, y, width, height = parse_numbers(element.attributes.get("viewBox", ""))
    except ValueError:
        return None
    return Box(x, y, width, height) if min(width, height) > 1e-6 else None


def viewport(root: Root, name: str) -> tuple[Size, Matrix]:
    """The picture's size in points, and the transform from its own units into that."""
    width, height = (_pixels(root.attributes.get(side, "")) for side in ("width", "height"))
    view = view_box(root) or Box(0.0, 0.0, width, height)
    if not (view.width and view.height):
        hint = 'give its <svg> a viewBox, such as viewBox="0 0 100 100"'
        raise Fault("bad-svg", f'"{name}" does not say how large it is', hint)
    width = width or (height or view.height) * view.width / view.height
    height = height or width * view.height / view.width
    size = Size(width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL)
    return size, fitted(view, Box(0.0, 0.0, *size), root.attributes.get("preserveAspectRatio", ""))


def fitted(inner: Box, outer: Box, aspect: str) -> Matrix:
    """As the attribute preserveAspectRatio asks."""
    how = "stretch" if "none" in aspect else "cover" if "slice" in aspect else "contain"
    x, y = (0.5 + 0.5 * ((f"{a}Max" in aspect) - (f"{a}Min" in aspect)) for a in "xY")
    return fit(inner, outer, how, (x, y))


def parse_transform(text: str) -> Matrix:
    if _TRANSFORM.sub("", text).strip(", \t\r\n") not in ("", "none"):
        raise ValueError(text)
    matrix = IDENTITY
    for name, arguments in _TRANSFORM.findall(text):
        matrix = _one_transform(name, parse_numbers(arguments)).then(matrix)
    if not all(abs(number) < FARTHEST for number in matrix):
        raise ValueError(text)
    return matrix


def _one_transform(name: str, numbers: list[float]) -> Matrix:
    match name, numbers:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*numbers)
        case "translate", [x] | [x, _]:
            return translate(x, sum(numbers[1:]))
        case "scale", [x] | [x, _]:
            return scale(x, numbers[-1])
        case "rotate", [angle]:
            return rotate(angle)
        case "rotate", [angle, x, y]:
            return rotate(angle, (x, y))
        case "skewX", [angle]:
            return Matrix(c=math.tan(math.radians(angle)))
        case "skewY", [angle]:
            return Matrix(b=math.tan(math.radians(angle)))
    raise ValueError(name)


def _pixels(text: str) -> float:
    """0 where the length is absent or relative."""
    match = _LENGTH.fullmatch(text)
    pixels = float(match[1]) * _PIXELS.get(match[2], 1) if match else 0.0
    return pixels if 1e-6 < pixels < FARTHEST else 0.0


def _draw(element: Element, inherited: Style, root: Root) -> list[Op]:
    if element.tag in _NOT_DRAWN or " " in element.tag:
        return []
    own = _properties(element)
    if own.get("display") == "none":
        return []
    style = {name: own.get(name, value) for name, value in inherited.items()}
    ops = _content(element, own, style, root)
    matrix, opacity = parse_transform(own.get("transform", "")), _share(own.get("opacity", "1"))
    if not ops or not matrix.magnification:
        return []
    return (
        ops if matrix == IDENTITY and opacity == 1 else [Group(tuple(ops), matrix, None, opacity)]
    )


def _properties(element: Element) -> Style:
    declarations = [part.partition(":") for part in element.attributes.get("style", "").split(";")]
    own = element.attributes | {name.strip(): value for name, _, value in declarations}
    own = {name: value.strip() for name, value in own.items() if value.strip() != "inherit"}
    if any(_BEYOND.fullmatch(name) and value not in _NO_EFFECT for name, value in own.items()):
        raise NotPlain
    return own


def _content(element: Element, own: Style, style: Style, root: Root) -> list[Op]:
    if element is root or element.tag in ("g", "a"):
        return [op for child in element.children for op in _draw(child, style, root)]
    if element.tag == "use":
        if not element.href.startswith("#") or element.href[1:] not in root.by_id:
            raise NotPlain
        ops = _draw(root.by_id[element.href[1:]], style, root)
        return [Group(tuple(ops), translate(*_lengths(own, "x", "y")))]
    path = _outline(element.tag, own)
    fill = None if element.tag == "line" else _paint(style, "fill")
    shape = Shape(path, fill, _stroke(style), style["fill-rule"] == "evenodd")
    visible = style["visibility"] == "visible" and path.verbs and (fill or shape.stroke)
    return [shape] if visible else []


def _outline(tag: str, own: Style) -> Path:
    if tag == "path":
        return parse_path(own.get("d", ""))
    if tag in ("polygon", "polyline"):
        numbers = parse_numbers(own.get("points", ""))
        return polyline(list(zip(numbers[::2], numbers[1::2], strict=True)), tag == "polygon")
    if tag == "line":
        x1, y1, x2, y2 = _lengths(own, "x1", "y1", "x2", "y2")
        return polyline([(x1, y1), (x2, y2)])
    if tag in ("circle", "ellipse"):
        radii = ("r", "r") if tag == "circle" else ("rx", "ry")
        x, y, rx, ry = _lengths(own, "cx", "cy", *radii)
        return ellipse(_solid(Box(x - rx, y - ry, 2 * rx, 2 * ry)))
    if tag == "rect":
        return _rectangle(_solid(Box(*_lengths(own, "x", "y", "width", "height"))), own)
    raise NotPlain


def _rectangle(box: Box, own: Style) -> Path:
    rx, ry = _lengths(own, "rx", "ry")
    rx, ry = min(rx or ry, box.width / 2), min(ry or rx, box.height / 2)
    if rx == ry or min(rx, ry) <= 0:
        return rectangle(box, min(rx, ry))
    squashed = box._replace(height=box.height * rx / ry)
    return rectangle(squashed, rx).transformed(scale(1.0, ry / rx, (box.x, box.y)))


def _solid(box: Box) -> Box:
    if min(box.width, box.height) <= 0:
        raise NotPlain
    return box


def _lengths(own: Style, *names: str) -> list[float]:
    return [_number(own.get(name, "0")) for name in names]


def _number(text: str) -> float:
    (number,) = parse_numbers(text.removesuffix("px"))
    return number


def _share(text: str) -> float:
    return min(1.0, max(0.0, _number(text)))


def _paint(style: Style, name: str) -> Color | None:
    text = style[name].lower()
    if text in ("none", "transparent"):
        return None
    text = style["color"] if text == "currentcolor" else text
    if text.startswith("rgb(") and len(channels := parse_numbers(text[4:-1])) == 3:
        text = "#" + bytes(map(round, channels)).hex()
    if not (color := find_color(text)):
        raise NotPlain
    return color._replace(alpha=round(color.alpha * _share(style[f"{name}-opacity"])))


def _stroke(style: Style) -> Stroke | None:
    color = _paint(style, "stroke")
    if not color or not (width := _number(style["stroke-width"])):
        return None
    dash = tuple(parse_numbers(style["stroke-dasharray"].replace("none", "")))
    cap, join = style["stroke-linecap"], style["stroke-linejoin"]
    known = cap in ("butt", "round", "square") and join in ("miter", "round", "bevel")
    if not known or min((width, *dash)) < 0:
        raise NotPlain
    return Stroke(color, width, dash if any(dash) else (), cap, join)
