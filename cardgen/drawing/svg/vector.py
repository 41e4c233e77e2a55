"""Draws as vector an SVG file that holds only what is known to come out exactly.

Elements are listed in `_Drawer._content`, properties in `exact`. Anything else, and any value that
cannot be read, raises ValueError on the way: the file is then for `raster`.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cached_property
from xml.etree.ElementTree import Element

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.bitmap import Bitmap
from cardgen.drawing.color import WHITE, Color, find_color
from cardgen.drawing.frame import Frame, Group, Image, Op, Place, Shape
from cardgen.drawing.geometry import IDENTITY, Matrix, Path, rectangle, translate
from cardgen.drawing.svg.colors import CURRENT
from cardgen.drawing.svg.exact import INHERITED, Setting, within
from cardgen.drawing.svg.gradients import gradient_fill
from cardgen.drawing.svg.outlines import SHAPES, closed, outline, stroke_of
from cardgen.drawing.svg.silhouette import merged, solid_shapes, spills
from cardgen.drawing.svg.tree import FOREIGN, Svg
from cardgen.drawing.svg.values import fitted, lengths, parse_transform, share, view_box, viewport
from cardgen.drawing.walk import leaves
from cardgen.model.lengths import Box, Size

_NOT_DRAWN = re.compile(
    f"{FOREIGN}|defs|desc|metadata|title|style|script|clipPath|mask|marker|filter|pattern|symbol"
    "|linearGradient|radialGradient"
)
_LEAST_SCALE, _LEAST_SPAN = 1e-4, 0.5  # of one transform; of the viewport, in an element's units
_FEW_PIXELS = 128


def vector_ops(svg: Svg, bitmaps: Mapping[Element, Bitmap]) -> tuple[Op, ...] | None:
    """In points; None if the file holds more than is on the list. `bitmaps` are by <image>."""
    size, view = viewport(svg)
    if svg.is_circular or {"transform", "clip-path", "mask"} & svg.root.attrib.keys():
        return None
    try:
        ops = _Drawer(svg, bitmaps).draw(svg.root, Setting(INHERITED, Size(*view[2:])))
        return (Group(tuple(ops), fitted(view, Box(0.0, 0.0, *size), svg.root)),)
    except (ValueError, Fault):
        return None


class _Drawer:
    def __init__(self, svg: Svg, bitmaps: Mapping[Element, Bitmap]) -> None:
        self._svg, self._bitmaps = svg, bitmaps

    @cached_property
    def _in_steps(self) -> bool:
        """Whether each step gets an operation of its own. It looks the same either way.

        Records of format 1 hash how a picture is built, and have all but the plainest built so.
        """
        return any(
            element.tag in ("style", "switch", "symbol", "image")
            or element.get("paint-order", "normal") != "normal"
            or (element.tag == "rect" and element.get("width", "").endswith("%"))
            or any("url(" in element.get(name, "") for name in ("fill", "clip-path", "mask"))
            for element in self._svg.root.iter()
        )

    def draw(self, element: Element, outer: Setting) -> list[Op]:
        if _NOT_DRAWN.fullmatch(element.tag) or element.get("display") == "none":
            return []
        matrix = parse_transform(element.get("transform", ""))
        setting = within(element, outer)._replace(zoom=outer.zoom * matrix.magnification)
        if 0 < matrix.magnification < _LEAST_SCALE or setting.zoom * _LEAST_SPAN > max(outer.view):
            raise ValueError("too fine for the decimals that a PDF is written with")
        ops = self._content(element, setting)
        opacity = share(element.get("opacity", "1"))
        if not ops or not matrix.magnification:
            return []
        clip, mask = self._clip(element, setting.view), self._mask(element, setting.view)
        if not self._in_steps:
            return _grouped(ops, matrix, opacity=opacity)
        if element.tag == "use" and not (clip or mask):
            (moved,) = ops
            assert isinstance(moved, Group)
            ops, matrix = list(moved.ops), moved.matrix.then(matrix)
        elif element.tag == "use" and element.attrib.keys() & {"x", "y"}:
            raise ValueError("the clip moves too")
        ops = _grouped(_grouped(ops, clip=clip), matrix)
        return _grouped(_grouped(ops, clip=mask and mask.transformed(matrix)), opacity=opacity)

    def _content(self, element: Element, setting: Setting) -> list[Op]:
        if element is self._svg.root or element.tag in ("g", "a"):
            return self._children(element, setting)
        if element.tag == "switch":  # Illustrator's own data comes first, as an extension
            usable = [child for child in element if not child.get("requiredExtensions")]
            if usable and usable[0].tag in ("g", *SHAPES):
                return self.draw(usable[0], setting)
        elif element.tag == "use":
            return self._use(element, setting)
        elif setting.style["visibility"] != "visible" and element.tag in ("image", *SHAPES):
            return []
        elif element.tag in SHAPES:
            return self._shape(element, setting)
        elif element in self._bitmaps:
            return [_image(element, self._bitmaps[element], setting.view)]
        raise ValueError(element.tag)

    def _children(self, element: Element, setting: Setting) -> list[Op]:
        return [op for child in element for op in self.draw(child, setting)]

    def _use(self, use: Element, setting: Setting) -> list[Op]:
        if (target := self._svg.linked(use)) is None:
            raise ValueError("a link")
        is_symbol = target.tag == "symbol"
        ops = self._symbol(use, target, setting) if is_symbol else self.draw(target, setting)
        return [Group(tuple(ops), translate(*lengths(use, setting.view, "x", "y")))]

    def _symbol(self, use: Element, symbol: Element, outer: Setting) -> list[Op]:
        known = {*INHERITED, "id", "class", "viewBox", "preserveAspectRatio"}
        if not (view := view_box(symbol)) or symbol.attrib.keys() - known:
            raise ValueError("a symbol")
        sized = Element("use", {"width": "100%", "height": "100%", **use.attrib})
        box = Box(0.0, 0.0, *lengths(sized, outer.view, "width", "height"))
        if min(box[2:]) <= 0:
            raise ValueError("an empty symbol")
        setting = within(symbol, outer._replace(view=Size(*view[2:])))
        ops = _grouped(self._children(symbol, setting), fitted(view, box, symbol))
        is_cut = any(spills(op, at.matrix, box.grown(1e-6)) for op, at in leaves(ops))
        return _grouped(ops, clip=rectangle(box) if is_cut else None)

    def _shape(self, element: Element, setting: Setting) -> list[Op]:
        style, view, _ = setting
        is_dashed = style["stroke-dasharray"] != "none" and style["stroke"] != "none"
        if not (path := outline(element, view, is_dashed)).verbs:
            return []
        if is_dashed and "pathLength" in element.attrib:
            raise ValueError("dashes in other units")
        color = _color(style["stroke"], style["stroke-opacity"], style["color"])
        stroke = stroke_of(path, color, style, view) if color else None
        even_odd = style["fill-rule"] == "evenodd"
        line: list[Op] = [Shape(path, None, stroke, even_odd)] if stroke else []
        # Viewers draw a hairline for a fill that has no area, unless a stroke hides it.
        if element.tag == "line" or (len(path.points) < 3 and (is_dashed or not stroke)):
            return line
        if style["fill"].startswith("url("):
            area = self._gradient(Shape(path, None, None, even_odd), setting)
            line = [Shape(path, None, stroke)] if stroke else []
        elif not (fill := _color(style["fill"], style["fill-opacity"], style["color"])):
            return line
        elif self._in_steps and closed(path).verbs != path.verbs:
            area = Shape(closed(path), fill, None, even_odd)
        elif stroke and (stroke.color.alpha < 255 or _is_stroked_first(style)):
            area = Shape(path, fill, None, even_odd)  # as one, the fill would not show through
        else:
            return [Shape(path, fill, stroke, even_odd)]
        return [*line, area] if _is_stroked_first(style) else [area, *line]

    def _gradient(self, shape: Shape, setting: Setting) -> Op:
        if (gradient := self._svg.named(setting.style["fill"])) is None:
            raise ValueError("a link")
        group = gradient_fill(self._svg, gradient, shape, setting.view, self._stop_color)
        return group._replace(opacity=share(setting.style["fill-opacity"]))

    def _stop_color(self, stop: Element) -> Color:
        text = stop.get("stop-color", "#000000")
        current = "unknown" if text == "currentColor" and self._sets_color else repr(CURRENT)
        if not (color := _color(text, stop.get("stop-opacity", "1"), current)):
            raise ValueError(text)
        return color

    @cached_property
    def _sets_color(self) -> bool:
        return any("color" in element.attrib for element in self._svg.root.iter())

    def _definition(self, element: Element, name: str, tag: str, *known: str) -> Element | None:
        """The clip or mask that it names, which must inherit nothing and have `known` settings."""
        if element.get(name, "none") == "none":
            return None
        found = self._svg.named(element.attrib[name])
        if found is None or found.tag != tag or found not in self._inheriting_nothing:
            raise ValueError(name)
        for attribute, value in found.attrib.items():
            if attribute not in ("id", "class", *known) and f"{attribute}={value}" not in known:
                raise ValueError(attribute)
        return found

    @cached_property
    def _inheriting_nothing(self) -> set[Element]:
        found, waiting = set(), [self._svg.root]
        while waiting:
            found.add(element := waiting.pop())
            if not element.attrib.keys() & {"clip-rule", "visibility", "display"}:
                waiting += element
        return found

    def _clip(self, element: Element, view: Size) -> Path | None:
        known = "transform", "clipPathUnits=userSpaceOnUse"
        if (clip := self._definition(element, "clip-path", "clipPath", *known)) is None:
            return None
        shapes = [self._clipping_shape(child, Setting(INHERITED, view)) for child in clip]
        path = _as_clip(merged(shapes, rewinds=True))
        return path.transformed(parse_transform(clip.get("transform", "")))

    def _clipping_shape(self, element: Element, outer: Setting, may_use: bool = True) -> Shape:
        setting, matrix = within(element, outer), parse_transform(element.get("transform", ""))
        is_shown = element.get("display") != "none" and setting.style["visibility"] == "visible"
        if not is_shown or element.get("clip-path", "none") != "none":
            raise ValueError("a clip")
        if element.tag in SHAPES:
            path = outline(element, outer.view, from_its_start=True)
            shape = Shape(closed(path), even_odd=setting.style["clip-rule"] == "evenodd")
        elif may_use and element.tag == "use" and (used := self._svg.linked(element)) is not None:
            shape = self._clipping_shape(used, setting, may_use=False)
            matrix = translate(*lengths(element, outer.view, "x", "y")).then(matrix)
        else:
            raise ValueError(element.tag)
        return shape._replace(path=shape.path.transformed(matrix))

    def _mask(self, element: Element, view: Size) -> Path | None:
        """A mask of solid white shapes, all within its stated region, is just a clip."""
        known = "maskUnits=userSpaceOnUse", "mask-type=alpha", "mask-type=luminance", *Box._fields
        if (mask := self._definition(element, "mask", "mask", *known)) is None:
            return None
        parts = [part for part in mask.iter() if part is not mask]
        is_stated = all(part.tag in SHAPES and "fill" in part.attrib for part in parts)
        if not is_stated or "maskUnits" not in mask.attrib or self._groups_paint:
            raise ValueError("a mask")
        any_color = mask.get("mask-type") == "alpha"
        shapes = solid_shapes(
            self._children(mask, Setting(INHERITED, view)),
            lambda color: color.alpha == 255 and color != CURRENT if any_color else color == WHITE,
        )
        path, region = _as_clip(merged(shapes)), Box(*lengths(mask, view, *Box._fields))
        if spills(Shape(path), IDENTITY, region.grown(1e-6)) or not {"x", "y"} <= {*mask.attrib}:
            raise ValueError("a mask's region")
        return path

    @cached_property
    def _groups_paint(self) -> bool:
        """Whether what a mask holds may inherit something that bears on it."""
        names = {"stroke", "fill-opacity", "fill-rule"}
        groups = (each for each in self._svg.root.iter() if each.find(".//mask") is not None)
        return any(names & group.attrib.keys() for group in groups)


def _grouped(
    ops: list[Op], matrix: Matrix = IDENTITY, clip: Path | None = None, opacity: float = 1.0
) -> list[Op]:
    if not ops or (matrix == IDENTITY and clip is None and opacity == 1):
        return ops
    return [Group(tuple(ops), matrix, clip, opacity)]


def _as_clip(path: Path | None) -> Path:
    if not path or not all(path.bounds[2:]):
        raise ValueError("not one outline")
    return path


def _color(text: str, opacity: str, current: str) -> Color | None:
    if text in ("none", "#00000000"):
        return None
    if not (color := find_color(current if text == "currentColor" else text)):
        raise ValueError(text)
    return color._replace(alpha=round(color.alpha * share(opacity)))


def _is_stroked_first(style: Mapping[str, str]) -> bool:
    order = [*style["paint-order"].split(), "fill", "stroke"]
    return order.index("stroke") < order.index("fill")


def _image(element: Element, bitmap: Bitmap, view: Size) -> Op:
    box, own = Box(*lengths(element, view, *Box._fields)), Size(bitmap.width, bitmap.height)
    if min(box[2:]) <= 0 or element.get("image-rendering", "auto") not in (
        "auto",
        "optimizeQuality",
    ):
        raise ValueError("an image")
    if max(own) <= _FEW_PIXELS:
        raise ValueError("each viewer enlarges pixels in its own way")
    frame = Frame(own, [Image(bitmap, Box(0.0, 0.0, *own))])
    placed = Place(frame, fitted(frame.trim, box, element))
    is_cut = "slice" in element.get("preserveAspectRatio", "")
    return Group((placed,), clip=rectangle(box)) if is_cut else placed
