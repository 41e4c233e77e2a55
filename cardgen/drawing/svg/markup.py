"""Writes an SVG file anew for resvg, which would open any file that it was left to name."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from html import escape
from xml.etree.ElementTree import Element

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.bitmap import Bitmap
from cardgen.drawing.lettering import FontLibrary
from cardgen.drawing.svg.fonts import TEXTS, FontChoice
from cardgen.drawing.svg.outlines import SHAPES
from cardgen.drawing.svg.path import parse_path
from cardgen.drawing.svg.properties import CSS_ONLY
from cardgen.drawing.svg.raster import GAP, Raster
from cardgen.drawing.svg.tree import FOREIGN, SVG, Svg
from cardgen.drawing.svg.values import extent, length, viewport
from cardgen.model.lengths import Box, Size

_DRAWN = re.compile(
    "|".join(SHAPES)
    + "|svg|g|a|defs|use|symbol|switch|image|text|tspan|textPath|tref|clipPath|mask"
    "|marker|pattern|linearGradient|radialGradient|stop|filter|fe[A-Z][A-Za-z]+"
)
_UNSEEN = re.compile(
    f"{FOREIGN}|desc|title|metadata|style|script|view|color-profile|cursor|font.*|animate.*|set"
)
_ONLY_FILLS = re.compile("|".join(SHAPES) + "|svg|g|a|defs|use|symbol|switch")
_REFERRING = ("fill", "stroke", "clip-path", "mask", "marker-start", "marker-mid", "marker-end")
_LENGTHS = "[cfr]?[xy][12]?|r|width|height|font-size|stroke-(width|dashoffset)"
_IGNORED = re.compile(
    rf"({_LENGTHS})=[-+.\d]+(v[whib]|vmin|vmax|ch|ic|cap|r?lh)|clip=rect.*"
    "|color-interpolation=linearRGB"
)
_WIDEST_REGION = 5  # times the picture's side, to which resvg cuts a filter's region


class Markup:
    """`pictures` are by the element that shows each."""

    def __init__(
        self, svg: Svg, pictures: Mapping[Element, Bitmap | Raster], library: FontLibrary
    ) -> None:
        self._svg, self._pictures = svg, pictures
        self._choice = FontChoice(svg, library)
        self._has_text = svg.root.find(".//text") is not None
        self._is_silhouette = all(map(_is_uncolored_fill, svg.root.iter()))
        self._shown: list[Bitmap | Raster] = []
        self.warnings = self._choice.warnings

    def raster(self) -> Raster:
        svg, (size, view) = self._svg, viewport(self._svg)
        markup = f'<svg xmlns="{SVG}" {GAP}{self._root(size, view)}>{self._inside(svg.root)}</svg>'
        inner = [picture for picture in self._shown if isinstance(picture, Raster)]
        fonts = self._choice.fonts()
        fonts += [font for picture in inner for font in picture.fonts]
        family = self._choice.family("serif") if fonts else "serif"
        layers = [_layers(each, Size(*view[2:])) for each in svg.root.iter("filter")]
        most = max([1.0, *layers, *(picture.layers for picture in inner)])
        return Raster(svg.name, size, markup, tuple(self._shown), tuple(fonts), family, most)

    def _root(self, size: Size, view: Box) -> str:
        own = self._attributes(self._svg.root)
        own["viewBox"] = " ".join(f"{number:.9g}" for number in view)
        if math.isclose(size.width / size.height, view.width / view.height, rel_tol=1e-4):
            own["preserveAspectRatio"] = "none"  # whole pixels must leave no gap at an edge
        if own.get("color", "").startswith("#"):  # as a style, it wins over the currentColor given
            own["style"] = f"color:{own['color']};{own.get('style', '')}"
        if self._is_silhouette:
            own.setdefault("fill", "currentColor")
        return _written({n: v for n, v in own.items() if n not in ("width", "height", "color")})

    def _inside(self, parent: Element) -> str:
        def text(written: str | None) -> str:
            return escape(written or "") if parent.tag in TEXTS else ""

        parts = [self._element(child, parent) + text(child.tail) for child in parent]
        return text(parent.text) + "".join(parts)

    def _element(self, element: Element, parent: Element) -> str:
        tag = element.tag
        if not _DRAWN.fullmatch(tag):
            is_optional = parent.tag == "switch" or element.get("display") == "none"
            if not (_UNSEEN.fullmatch(tag) or is_optional):
                self.warnings.append(f"<{tag}> is left out")
            return ""
        self._note_faults(element)
        own = self._attributes(element)
        if element in self._pictures:
            self._shown.append(self._pictures[element])
            own["href"] = GAP
        return f"<{tag}{_written(own)}>{self._inside(element)}</{tag}>"

    def _attributes(self, element: Element) -> dict[str, str]:
        own = {name: value for name, value in element.attrib.items() if name != "class"}
        own |= {name: self._in_pixels(own[name]) for name in own if re.fullmatch(_LENGTHS, name)}
        href = own.pop("href", "").strip()
        # For a picture, resvg takes as a path whatever it does not find in the file.
        may_be_path = element.tag == "image" or (
            element.tag == "feImage" and re.search(r"[/\\]", href)
        )
        if self._svg.linked(element) is not None and not may_be_path:
            own["href"] = href
        if "font-family" in own and own["font-family"] != "inherit" and self._has_text:
            own["font-family"] = repr(self._choice.family(own["font-family"]))
        if self._is_silhouette and own.get("fill") == "#000000":
            own["fill"] = "currentColor"
        styled = [(name, own.pop(name)) for name in (*CSS_ONLY, "image-rendering") if name in own]
        if styled := [(name, value) for name, value in styled if re.fullmatch(r"[#\w-]+", value)]:
            own["style"] = ";".join(f"{name}:{value}" for name, value in styled)
        return own

    def _in_pixels(self, text: str) -> str:
        """resvg knows neither root ems nor quarter millimetres."""
        with suppress(ValueError):
            if text.endswith("rem"):
                return f"{length(text[:-3]) * length(self._svg.root.get('font-size', '16')):.9g}"
            if text.endswith(("Q", "q")):
                return f"{length(text[:-1] + 'mm') / 4:.9g}"
        return text

    def _note_faults(self, element: Element) -> None:
        """What resvg passes over without a word."""
        href = element.get("href", "")
        if element.tag in ("use", "textPath") and self._svg.linked(element) is None:
            self.warnings.append(f'<{element.tag}> of "{href[:80]}" is not in the same file')
        for name in (*_REFERRING, "filter"):
            value = element.get(name, "")
            if re.fullmatch(r"url\([^()]*\)", value) and self._svg.named(value) is None:
                self.warnings.append(f'the {name} "{value[:80]}" is not in the same file')
        for name, value in element.attrib.items():
            if _IGNORED.fullmatch(written := f"{name}={value[:60]}"):
                self.warnings.append(f'"{written}" is left out')
        if "pathLength" in element.attrib and element.get("stroke-dasharray", "none") != "none":
            self.warnings.append("dashes are not scaled by pathLength")
        try:
            parse_path(element.get("d", "") if element.tag == "path" else "")
        except Fault as fault:
            self.warnings.append(f"a <path> is cut short, as {fault}")


def _written(attributes: Mapping[str, str]) -> str:
    return "".join(f' {name}="{escape(value)}"' for name, value in sorted(attributes.items()))


def _is_uncolored_fill(element: Element) -> bool:
    if _UNSEEN.fullmatch(element.tag):
        return True
    is_black = element.get("fill", "none") in ("none", "#000000", "currentColor")
    is_solid = all(element.get(name, "1") == "1" for name in ("opacity", "fill-opacity"))
    is_fill = bool(_ONLY_FILLS.fullmatch(element.tag)) and element.get("stroke", "none") == "none"
    return is_fill and is_black and is_solid and "color" not in element.attrib


def _layers(element: Element, view: Size) -> float:
    """About how many times the picture's area a filter fills: each of its steps takes a layer."""
    area = 1.0
    for name in ("width", "height"):
        whole = extent(view, name) if element.get("filterUnits") == "userSpaceOnUse" else 1.0
        side: float = _WIDEST_REGION
        with suppress(ValueError):
            side = min(side, length(element.get(name, "120%"), whole) / whole)
        area *= side
    return area * (len(element) + 3)
