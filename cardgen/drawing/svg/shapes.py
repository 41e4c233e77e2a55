"""The ReportLab shapes that svglib makes, as drawing operations."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from typing import Any

from reportlab.graphics import shapes
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import FILL_EVEN_ODD, FILL_NON_ZERO
from svglib import svglib

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.color import Color
from cardgen.drawing.font import Font
from cardgen.drawing.frame import Gradient, Group, Op, Shape, Stroke
from cardgen.drawing.geometry import IDENTITY, Matrix, Path, ellipse, polyline, rectangle, scale
from cardgen.drawing.lettering import Labeller
from cardgen.drawing.svg.path import FARTHEST
from cardgen.drawing.svg.silhouette import wound
from cardgen.model.lengths import Box

_TEXT_FAMILY = "EB Garamond"
_ANCHORS = {"middle": "center", "end": "right"}


class Drawn(shapes.Group):  # type: ignore[misc]
    """Operations that ride through svglib's tree as they are."""

    def __init__(self, ops: tuple[Op, ...], box: Box) -> None:
        super().__init__()
        self.__dict__.update(ops=ops, box=box)  # ReportLab refuses attributes it does not know

    def getBounds(self) -> tuple[float, float, float, float]:
        return self.box.x, self.box.y, self.box.right, self.box.bottom


class _Measure:
    """Stands in for a ReportLab font, so that svglib spaces text by the font that will draw it."""

    _multiByte = _dynamicFont = False

    def __init__(self, name: str, font: Font, labeller: Labeller) -> None:
        self.fontName, self.drawn_with, self.labeller = name, font, labeller

    def stringWidth(self, text: str, size: float, encoding: str = "") -> float:
        return self.labeller.width(text, size, font=self.drawn_with)


def register_font(labeller: Labeller, families: Sequence[str], bold: bool, italic: bool) -> str:
    """ReportLab's name for the first of the families that is bundled, or for the default."""
    for family in families:
        own = _TEXT_FAMILY if family == "serif" else family
        if name := _registered(labeller, own, bold, italic):
            return name
    wanted = f' for "{families[0]}"' if families else ""
    remedy = "convert it to paths to keep its look"
    svglib.logger.warning(f"text is set in {_TEXT_FAMILY}{wanted}; {remedy}")
    return _registered(labeller, _TEXT_FAMILY, bold, italic)


@cache
def _registered(labeller: Labeller, family: str, bold: bool, italic: bool) -> str:
    try:
        font = labeller.font(family, bold, italic)
    except Fault:
        return ""
    name = f"svg-{font.digest}"
    pdfmetrics.registerFont(_Measure(name, font, labeller))
    return name


def respace(items: list[Any], font: tuple[str, float], anchor: str) -> None:
    """svglib measures every span in its <text>'s font; this sets each after the last as drawn."""
    lines: list[list[Any]] = []
    end = math.nan
    for item in filter(lambda item: isinstance(item, shapes.String), items):
        if not math.isclose(item.x, end, abs_tol=1e-4):
            lines.append([])
        lines[-1].append(item)
        end = item.x + pdfmetrics.stringWidth(item.text, *font)
    for line in filter(lambda line: len(line) > 1, lines):
        drawn = [pdfmetrics.stringWidth(s.text, s.fontName, s.fontSize) for s in line]
        excess = sum(drawn) - sum(pdfmetrics.stringWidth(span.text, *font) for span in line)
        x = line[0].x - excess * {"middle": 0.5, "end": 1.0}.get(anchor, 0.0)
        for span, width in zip(line, drawn, strict=True):
            span.x, x = x, x + width


def wind(shape: Any) -> None:
    """Rewrites a path so that the non-zero rule fills it, alone or joined with others."""
    path = wound(_outline(shape), even_odd=shape.fillMode == FILL_EVEN_ODD)
    shape.operators = ["MLCZ".index(verb) for verb in path.verbs]
    shape.points = [number for point in path.points for number in point]
    shape.fillMode = FILL_NON_ZERO


def painted_shapes(item: Any) -> list[Any]:
    if isinstance(item, shapes.Group):
        return [shape for child in item.contents for shape in painted_shapes(child)]
    return [] if item is None or isinstance(item, svglib.ClippingPath) else [item]


def converted(item: Any) -> list[Op]:
    if not isinstance(item, shapes.Group):
        return _text(item) if isinstance(item, shapes.String) else _shape(item)
    ops = list(item.ops) if isinstance(item, Drawn) else _clipped(item.contents)
    matrix, opacity = Matrix(*_finite(item.transform)), vars(item).get("opacity", 1.0)
    if not ops or not matrix.magnification:
        return []
    if matrix == IDENTITY and opacity == 1 and "clip" not in vars(item):
        return ops
    return [Group(tuple(ops), matrix, vars(item).get("clip"), min(1.0, max(0.0, opacity)))]


def _clipped(items: list[Any]) -> list[Op]:
    """A clipping path holds for the rest of its group."""
    ops: list[Op] = []
    for index, item in enumerate(items):
        if isinstance(item, svglib.ClippingPath):
            clip = _outline(item)
            rest = tuple(_clipped(items[index + 1 :]))
            return [*ops, Group(rest, clip=clip)] if clip.verbs else ops
        ops += converted(item) if item is not None else []
    return ops


def _shape(item: Any) -> list[Op]:
    path, stroke = _outline(item), _stroke(item)
    even_odd = getattr(item, "fillMode", None) == FILL_EVEN_ODD
    opacity = getattr(item, "fillOpacity", None)
    fill = _color(getattr(item, "fillColor", None), opacity)
    if gradient := vars(item).get("gradient"):
        under = _gradient(gradient, path, even_odd)
    elif pattern := vars(item).get("pattern"):
        under = Group((Shape(path, pattern, None, even_odd),), opacity=opacity or 0.0)
    else:
        return [Shape(path, fill, stroke, even_odd)] if path.verbs and (fill or stroke) else []
    return [under, Shape(path, None, stroke)] if stroke else [under]


def _gradient(paint: Any, path: Path, even_odd: bool) -> Op:
    """A gradient has no transform of its own, so the shape is taken into the gradient's space."""
    colors = [_color(color) or Color(0, 0, 0, 0) for color in paint._rl_colors]
    stops = tuple(zip(paint._positions, colors, strict=True))
    if isinstance(paint, svglib.RadialGradientShape):
        x, y, radius = _finite([paint._cx, paint._cy, paint._r])
        ends = [(x, y), (x, y)]
    else:
        x, y, *end = _finite([paint._x0, paint._y0, paint._x1, paint._y1])
        ends, radius = [(x, y), (end[0], end[1])], 0.0
    given = Matrix(*_finite(paint._transform or IDENTITY))
    # That space is often a unit square, which rounding would spoil, and sometimes vast.
    zoom = given.magnification * 1000 / (max(path.bounds.width, path.bounds.height) or 1)
    matrix = scale(1 / zoom).then(given)
    start, stop = (scale(zoom).apply(*point) for point in ends)
    fill = Gradient(stops, start, stop, radius * zoom) if len(stops) > 1 else colors[0]
    shape = Shape(path.transformed(matrix.inverse()), fill, None, even_odd)
    return Group((shape,), matrix, None, paint._alpha)


def _outline(item: Any) -> Path:
    if isinstance(item, shapes.Rect | shapes.Circle | shapes.Ellipse):
        left, top, right, bottom = _finite(item.getBounds())
        box = Box(left, top, right - left, bottom - top)
        if min(box.width, box.height) <= 0:
            return Path("", ())
        return (
            rectangle(box, min(item.rx, item.ry)) if isinstance(item, shapes.Rect) else ellipse(box)
        )
    is_line = isinstance(item, shapes.Line)
    numbers = _finite([item.x1, item.y1, item.x2, item.y2] if is_line else item.points)
    points = list(zip(numbers[::2], numbers[1::2], strict=True))
    if isinstance(item, shapes.Path):
        return Path("".join(["MLCZ"[operator] for operator in item.operators]), points)
    return polyline(points, closed=isinstance(item, shapes.Polygon))


def _stroke(item: Any) -> Stroke | None:
    color = _color(getattr(item, "strokeColor", None), getattr(item, "strokeOpacity", None))
    if not color or isinstance(item, svglib.NoStrokePath):
        return None
    given = item.strokeDashArray or []
    has_offset = len(given) == 2 and isinstance(given[1], list)
    width, *dash = _finite([item.strokeWidth, *(given[1] if has_offset else given)])
    cap = ("butt", "round", "square")[item.strokeLineCap]
    return Stroke(color, width, tuple(dash), cap, ("miter", "round", "bevel")[item.strokeLineJoin])


def _text(item: Any) -> list[Op]:
    """svglib sets text in a group that is flipped, as ReportLab's y runs up."""
    color, measure = _color(item.fillColor), pdfmetrics.getFont(item.fontName)
    x, y, size = _finite([item.x, item.y, item.fontSize])
    if not color or size <= 0:
        return []
    align, font = _ANCHORS.get(item.textAnchor, "left"), measure.drawn_with
    runs = measure.labeller.label(item.text, x, -y, size, font=font, color=color, align=align)
    return [Group(runs, scale(1, -1))]


def _color(color: Any, opacity: float | None = None) -> Color | None:
    if color is None:
        return None
    shares = (*color.rgb(), color.alpha if opacity is None else opacity)
    return Color(*(round(255 * min(1.0, max(0.0, share))) for share in shares))


def _finite(numbers: Sequence[float]) -> list[float]:
    if not all(abs(number) < FARTHEST for number in numbers):
        raise ValueError("a number is too large")
    return [float(number) for number in numbers]
