"""SVG's lengths, transforms and viewports. What is not understood raises ValueError."""

from __future__ import annotations

import math
import re
from xml.etree.ElementTree import Element

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.geometry import IDENTITY, Matrix, fit, rotate, scale, translate
from cardgen.drawing.svg.path import FARTHEST, NUMBER, parse_numbers
from cardgen.drawing.svg.tree import Svg
from cardgen.model.lengths import Box, Size

POINTS_PER_PIXEL = 0.75

_PIXELS = {"px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_LENGTH = re.compile(rf"\s*((?>{NUMBER}))({'|'.join(_PIXELS)}|%)?\s*")
_TRANSFORM = re.compile(r"([a-zA-Z]{5,9})\s{0,9}\(([^()]*)\)")
_ASPECT = re.compile(r"(none|x(Min|Mid|Max)Y(Min|Mid|Max))( meet| slice)?|")


def length(text: str, whole: float = math.nan) -> float:
    """In pixels. A percentage is of `whole`."""
    if match := _LENGTH.fullmatch(text):
        number = float(match[1])
        pixels = number / 100 * whole if match[2] == "%" else number * _PIXELS.get(match[2], 1)
        if abs(pixels) < FARTHEST:
            return pixels
    raise ValueError(text)


def lengths(element: Element, view: Size, *names: str) -> list[float]:
    """Attributes that are 0 if absent, with percentages of the viewport."""
    return [length(element.get(name, "0"), extent(view, name)) for name in names]


def extent(view: Size, name: str) -> float:
    """What 100% of an attribute comes to."""
    if "x" in name or name == "width":
        return view.width
    return view.height if "y" in name or name == "height" else math.hypot(*view) / math.sqrt(2)


def share(text: str) -> float:
    """From 0 to 1, as an opacity is."""
    if text[-1:].isalpha():
        raise ValueError(text)
    return min(1.0, max(0.0, length(text, 1.0)))


def view_box(element: Element) -> Box | None:
    try:
        x, y, width, height = parse_numbers(element.get("viewBox", ""))
    except ValueError:
        return None
    return Box(x, y, width, height) if min(width, height) > 1e-6 else None


def viewport(svg: Svg) -> tuple[Size, Box]:
    """The picture's size in points, and what of its own units that shows."""
    width, height = (_side(svg.root.get(side, "")) for side in ("width", "height"))
    view = view_box(svg.root) or Box(0.0, 0.0, width, height)
    if not (view.width and view.height):
        hint = 'give its <svg> a viewBox, such as viewBox="0 0 100 100"'
        raise Fault("bad-svg", f'"{svg.name}" does not say how large it is', hint)
    width = width or (height or view.height) * view.width / view.height
    height = height or width * view.height / view.width
    return Size(width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL), view


def _side(text: str) -> float:
    """0 where the length is absent or relative."""
    try:
        pixels = length(text.removesuffix("em")) * (16 if text.endswith("em") else 1)
    except ValueError:
        return 0.0
    return pixels if pixels > 1e-6 else 0.0


def fitted(inner: Box, outer: Box, element: Element) -> Matrix:
    """As the element's preserveAspectRatio asks."""
    if not _ASPECT.fullmatch(aspect := element.get("preserveAspectRatio", "")):
        raise ValueError(aspect)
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
