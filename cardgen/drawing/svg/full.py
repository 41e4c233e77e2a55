"""Any SVG, through svglib. It reads no file and looks for no font itself: that is done here."""

from __future__ import annotations

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from reportlab.graphics import shapes
from reportlab.lib import colors
from svglib import svglib

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.frame import Op, Pattern
from cardgen.drawing.geometry import Matrix
from cardgen.drawing.lettering import Labeller
from cardgen.drawing.svg.links import Links
from cardgen.drawing.svg.paints import pattern, stencil
from cardgen.drawing.svg.path import parse_path
from cardgen.drawing.svg.plain import CURRENT, view_box, viewport
from cardgen.drawing.svg.shapes import (
    Drawn,
    converted,
    painted_shapes,
    register_font,
    respace,
    wind,
)
from cardgen.drawing.svg.tree import SVG, Root
from cardgen.model.lengths import Box

_PAINT_SERVERS = {"linearGradient", "radialGradient", "pattern"}
_NOTES = {"desc", "metadata", "title", "script", "style", "view", "color-profile"}
_DEFINITIONS = {"clipPath", "defs", "filter", "marker", "mask", *_PAINT_SERVERS, *_NOTES}
_CONTAINERS = frozenset({"a", "g", "svg", "switch", "symbol", "use"})
_UNDRAWN = {
    "filter": "filters, such as blurs and shadows, are left out",
    "mix-blend-mode": "blend modes are left out",
    "vector-effect": "strokes scale with their shapes",
    "stroke-dashoffset": "dashes start at the start of their path",
    "letter-spacing": "letter spacing is left out",
    "writing-mode": "text is set from left to right",
    "text-decoration": "underlines are left out",
    **dict.fromkeys(
        ("marker", "marker-start", "marker-mid", "marker-end"),
        "markers, such as arrowheads, are left out",
    ),
}
_NO_EFFECT = ("", "none", "normal", "0", "0px", "lr", "lr-tb", "horizontal-tb")
_BASELINE_DROPS = {"middle": 0.22, "central": 0.3, "hanging": 0.7, "text-before-edge": 0.9}
_ONE_AT_A_TIME = threading.RLock()  # svglib reports through a logger that all threads share


def draw_full(
    content: bytes, root: Root, links: Links, labeller: Labeller
) -> tuple[tuple[Op, ...], tuple[str, ...]]:
    """Operations in the units of the viewBox, and warnings."""
    warnings = links.warnings
    size, matrix = viewport(root, links.name)
    try:
        with _ONE_AT_A_TIME, _logged_to(warnings):
            view = view_box(root) or matrix.inverse().bounds(Box(0.0, 0.0, *size))
            ops = _Renderer(links, labeller).draw(content, view)
    except Fault:
        raise
    except Exception as error:  # svglib checks little of what it is given
        message = f'"{links.name}" cannot be drawn: {error or type(error).__name__}'
        raise Fault("bad-svg", message[:300], "export it again as plain SVG, or as PNG") from None
    return ops, tuple(dict.fromkeys(warnings))[:20]


@contextmanager
def _logged_to(warnings: list[str]) -> Iterator[None]:
    def note(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING and "Inkscape" not in str(record.msg):
            message = record.getMessage()[:200].rstrip(".")
            warnings.append(message[:1].lower() + message[1:])
        return False

    svglib.logger.filters.insert(0, note)
    try:
        yield
    finally:
        svglib.logger.removeFilter(note)


class _Attributes(svglib.Svg2RlgAttributeConverter):  # type: ignore[misc]
    labeller: Labeller

    def findOpacity(self, svgNode: Any) -> float:
        return 1.0  # the renderer gives it to the group as a whole

    def convertFontFamily(
        self, fontAttr: str, weightAttr: str = "normal", styleAttr: str = "normal"
    ) -> str:
        families = self.split_font_family_list(fontAttr or "")
        bold = weightAttr in ("bold", "bolder", "600", "700", "800", "900")
        italic = styleAttr not in ("", "normal")
        return register_font(self.labeller, families, bold, italic)

    def own(self, node: Any, name: str) -> str:
        """A property as set on the node itself, by attribute or by CSS."""
        self._applyStyleRules(node)
        return str(node.attrib.get(name, "")).strip()


class _Shapes(svglib.Svg2RlgShapeConverter):  # type: ignore[misc]
    links: Links

    def convertImage(self, node: Any) -> Any:
        box = Box(*self.convert_length_attrs(node, "x", "y", "width", "height"))
        href = node.get("href") or node.get("{http://www.w3.org/1999/xlink}href", "")
        return Drawn(*self.links.picture(href.strip(), box, node.get("preserveAspectRatio", "")))

    def convertPath(self, node: Any) -> Any:
        try:
            parse_path(node.get("d", ""))
        except Fault as fault:  # svglib draws what it can of it, without a word
            self.links.warnings.append(f"a <path> may be drawn wrongly, as {fault}")
        return super().convertPath(node)

    def convertPolyline(self, node: Any) -> Any:
        if not self.attrConverter.findAttr(node, "fill"):
            node.set("fill", "black")  # svglib forgets the default
        return super().convertPolyline(node)

    def _font(self, node: Any) -> tuple[str, float]:
        find = partial(self.attrConverter.findAttr, node)
        family = find("font-family") or svglib.DEFAULT_FONT_NAME
        name = self.attrConverter.convertFontFamily(family, find("font-weight"), find("font-style"))
        return name, self.attrConverter.findFontSize(node)

    def convertText(self, node: Any) -> Any:
        group = super().convertText(node)
        respace(group.contents, self._font(node), self.attrConverter.findAttr(node, "text-anchor"))
        drop = _BASELINE_DROPS.get(self.attrConverter.findAttr(node, "dominant-baseline"), 0.0)
        group.translate(0, -drop * self.attrConverter.findFontSize(node))
        return group


class _Renderer(svglib.SvgRenderer):  # type: ignore[misc]
    def __init__(self, links: Links, labeller: Labeller) -> None:
        super().__init__(None)
        self._warnings = links.warnings
        self._contents: dict[Any, tuple[Op, ...]] = {}
        self.attrConverter = _Attributes()
        self.attrConverter.labeller = labeller
        self.attrConverter.css_rules = svglib.CSSMatcher()
        self.shape_converter = _Shapes(None, self.attrConverter)
        self.shape_converter.definitions, self.shape_converter.links = self.definitions, links

    def draw(self, content: bytes, view: Box) -> tuple[Op, ...]:
        parser = svglib.etree.XMLParser(
            remove_comments=True, remove_pis=True, resolve_entities=False, no_network=True
        )
        tree = svglib.etree.fromstring(content, parser)
        tree.set("color", tree.get("color", repr(CURRENT)))
        root = svglib.NodeTracker.from_xml_root(tree)
        self._add_style_rules(root)
        self._set_root_font_size(root)
        self.attrConverter.set_box(svglib.Box(*view))
        self._define(root)
        page = shapes.Group()
        self._faded(root, page).add(self.renderG(root))
        return tuple(converted(page))

    def _define(self, root: Any) -> None:
        """svglib knows only what it has passed already, and files may refer forwards."""
        for node in root.iter_subtree():
            self.definitions.setdefault(node.get("id", ""), node)
            if svglib.node_name(node) in ("linearGradient", "radialGradient"):
                self.renderGradient(node)
                if any(node.get(f"f{a}", node.get(f"c{a}")) != node.get(f"c{a}") for a in "xy"):
                    self._warnings.append("a radial gradient's focus is drawn at its centre")
        self.definitions.pop("", None)

    def xlink_href_target(self, node: Any, group: Any = None) -> Any:
        href = svglib._href_of(node)
        if svglib.node_name(node) == "image":
            return href  # for convertImage
        if href.startswith("#") and href[1:] in self.definitions:
            return self, self.definitions[href[1:]]
        self._warnings.append(f'<use> of "{href[:80]}" is left out: that is not in the same file')
        return None

    def renderG(self, node: Any, clipping: Any = None) -> Any:
        is_defs = svglib.node_name(node) == "defs"
        return shapes.Group() if is_defs else super().renderG(node, clipping)

    def renderNode(self, node: Any, parent: Any = None) -> None:
        name = svglib.node_name(node)
        if parent is None or name in _DEFINITIONS or node.namespace_url not in (SVG, ""):
            return
        if name == "symbol" and svglib.node_name(node.parent) == "use":
            parent.add(self.renderSymbol(node))
        elif name != "symbol" and self.attrConverter.own(node, "display") != "none":
            self._note_omissions(node, name)
            holder = self._masked(node, self._faded(node, parent))
            known = self.definitions.get(node.get("id"))
            before = len(holder.contents)
            super().renderNode(node, holder)
            self.definitions[node.get("id")] = known  # not the copy that a <use> made
            if name not in _CONTAINERS:
                self._paint_references(node, holder.contents[before:])

    def _note_omissions(self, node: Any, name: str) -> None:
        if name not in _CONTAINERS and name not in self.handled_shapes:
            self._warnings.append(f"<{name}> is left out")
        for attribute, warning in _UNDRAWN.items():
            if self.attrConverter.own(node, attribute) not in _NO_EFFECT:
                self._warnings.append(warning)

    def _faded(self, node: Any, parent: Any) -> Any:
        """The group to draw the node into."""
        if not (opacity := self.attrConverter.own(node, "opacity").replace("inherit", "")):
            return parent
        holder = shapes.Group()
        vars(holder)["opacity"] = self.attrConverter.convertOpacity(opacity)
        parent.add(holder)
        return holder

    def _masked(self, node: Any, parent: Any) -> Any:
        """The group to draw the node into. A mask of solid white shapes is just a clip."""
        if (given := self.attrConverter.own(node, "mask")) in _NO_EFFECT:
            return parent
        match = svglib._GRADIENT_URL_RE.search(given)
        mask = self.definitions.get(match[2]) if match else None
        if mask is not None and mask.get("maskContentUnits") != "objectBoundingBox":
            any_color = self.attrConverter.own(mask, "mask-type") == "alpha"
            if clip := stencil(self._content(mask), any_color):
                holder, own = shapes.Group(), shapes.Group()
                self.shape_converter.applyTransformOnGroup(
                    self.attrConverter.getTransform(node), own
                )
                vars(holder)["clip"] = clip.transformed(Matrix(*own.transform))
                parent.add(holder)
                return holder
        self._warnings.append("masks other than solid white shapes are left out")
        return parent

    def _content(self, node: Any) -> tuple[Op, ...]:
        """What a mask or pattern holds, drawn once; nothing, where it holds itself."""
        if node.etree_element not in self._contents:
            self._contents[node.etree_element] = ()
            self._contents[node.etree_element] = tuple(converted(self.renderG(node)))
        return self._contents[node.etree_element]

    def _build_clippath(self, ref: str, find: Any, has_zero_area: Any) -> Any:
        """svglib strings a clip's shapes together, which opens holes unless all turn one way."""

        def find_wound(node: Any, found: list[Any]) -> None:
            find(node, found)
            for shape in found:
                wind(shape)

        return super()._build_clippath(ref, find_wound, has_zero_area)

    def _apply_gradient_fill(self, item: Any, grad_def: Any) -> Any:
        """Left on the shape itself, so that it stays within the shape's transform and clip."""
        for shape in painted_shapes(item)[:1]:
            if not isinstance(shape, shapes.String):
                painted = super()._apply_gradient_fill(shape, grad_def)
                vars(shape)["gradient"] = painted.contents[0] if painted is not shape else None
        return item

    def _paint_references(self, node: Any, items: list[Any]) -> None:
        """The url() paints that svglib would drop without a word."""
        drawn = [shape for item in items for shape in painted_shapes(item)]
        for name in ("fill", "stroke"):
            match = svglib._GRADIENT_URL_RE.search(paint := self.attrConverter.findAttr(node, name))
            if not drawn or "url(" not in paint:
                continue
            target = self.definitions.get(match[2]) if match else None
            is_area = name == "fill" and not isinstance(drawn[0], shapes.String)
            if match and (gradient := self._resolve_gradient(match[2])):
                if not is_area:
                    self._flatten(gradient["stops"], drawn, name)
            elif is_area and target is not None and svglib.node_name(target) == "pattern":
                vars(drawn[0])["pattern"] = self._pattern(target, drawn[0])
            else:
                self._warnings.append(f'the {name} "{paint[:80]}" is left out')

    def _flatten(self, stops: list[Any], drawn: list[Any], name: str) -> None:
        channels = zip(*(color.rgba() for _, color in stops), strict=True)
        mean = [sum(channel) / len(stops) for channel in channels]
        for shape in drawn:
            setattr(shape, f"{name}Color", colors.Color(*mean) if mean else None)
        if len(stops) > 1:
            self._warnings.append("a gradient on a stroke or on text is drawn in its mean colour")

    def _pattern(self, node: Any, shape: Any) -> Pattern | None:
        """A pattern takes what it lacks from the one that it links to."""
        chain = [node]
        while len(chain) < 8 and (href := svglib._href_of(chain[-1])[1:]) in self.definitions:
            chain.append(self.definitions[href])
        given = {key: value for link in reversed(chain) for key, value in link.attrib.items()}
        content = self._content(next((link for link in chain if len(link.etree_element)), node))
        left, top, right, bottom = shape.getBounds()
        bounds = Box(left, top, right - left, bottom - top)
        return pattern(given, content, bounds, self.attrConverter.convertLength)
