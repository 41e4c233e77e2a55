"""The fonts for an SVG file's text: the game's own and the bundled, never the system's."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from cardgen.drawing.font import Font
from cardgen.drawing.lettering import FontLibrary
from cardgen.drawing.svg.tree import Svg

_TYPOGRAPHIC_FAMILY, _FAMILY = 16, 1  # entries of a font's name table
TEXTS = ("text", "tspan", "textPath", "a")
_BOLD = re.compile(r"bold|bolder|[6-9]\d\d")
_MOST_STYLES = 16


class _Style(NamedTuple):
    family: str = "serif"
    bold: bool = False
    italic: bool = False


class FontChoice:
    def __init__(self, svg: Svg, library: FontLibrary) -> None:
        self._svg, self._library = svg, library
        self._known: dict[str, str | None] = {}
        self.warnings: list[str] = []

    def family(self, written: str) -> str:
        """resvg knows a font by the name within the file, and not by the game's name for it."""
        family = self._family(written)
        return _own_name(self._library.font(family) if family else self._library.font())

    def fonts(self) -> list[tuple[Font, str]]:
        """Each that the text needs; one that only stands in, with the characters that it is for."""
        first: dict[Font, str] = {}
        stand_ins: dict[Font, str] = {}
        for style, text in self._texts():
            first[(stack := self._stack(style)).first] = ""
            for font, part in stack.split(" ".join(text.split())):
                stand_ins[font] = "".join(sorted({*stand_ins.get(font, ""), *part}))
                missing = [] if font.has(part) else [c for c in part if not font.has(c)]
                self.warnings += [f'no font has "{c}" (U+{ord(c):04X})' for c in missing[:1]]
        return [*first.items(), *(item for item in stand_ins.items() if item[0] not in first)]

    def _texts(self) -> Iterator[tuple[_Style, str]]:
        for element, styles in self._styles().items():
            text = "".join([element.text or "", *(child.tail or "" for child in element)])
            if element.tag in TEXTS and text.strip():
                yield from ((style, text) for style in styles)

    def _stack(self, style: _Style) -> Any:
        if not (family := self._family(style.family)):
            wanted = style.family.partition(",")[0].strip("'\" ")[:80]
            usual = self.family("serif")
            self.warnings.append(f'text is set in {usual} for "{wanted}", a font not in the game')
        families = [family or self._names["serif"]]
        stack = self._library.stack(families, style.bold, style.italic)
        if stack.first.is_restyled:
            self.warnings.append(f'"{families[0]}" has no such bold or italic, so text lacks it')
        return stack

    def _styles(self) -> dict[Element, dict[_Style, None]]:
        """Those that reach each element. It has several if it is used in several places."""
        found: dict[Element, dict[_Style, None]] = {}
        waiting = [(self._svg.root, _Style())]
        while waiting:
            element, outer = waiting.pop()
            style, styles = _within(element, outer), found.setdefault(element, {})
            if style in styles or len(styles) >= _MOST_STYLES or element.get("display") == "none":
                continue
            styles[style] = None
            used = self._svg.linked(element) if element.tag == "use" else None
            waiting += [(child, style) for child in (element if used is None else [used])]
        return found

    def _family(self, written: str) -> str | None:
        """The first of a list that there is. Illustrator writes a font's PostScript name."""
        if written not in self._known:
            names = (_key(name.partition("-")[0]) for name in written.split(","))
            whole = (_key(name) for name in written.split(","))
            keys = [key for pair in zip(whole, names, strict=True) for key in pair]
            self._known[written] = next((self._names[k] for k in keys if k in self._names), None)
        return self._known[written]

    @cached_property
    def _names(self) -> dict[str, str]:
        """Each family by the game's name for it, and by its own."""
        families = list(self._library.families)
        own = {_key(_own_name(self._library.font(family))): family for family in families[::-1]}
        usual = own[_key(_own_name(self._library.font()))]
        return {"serif": usual, **own, **{_key(family): family for family in families}}


def _within(element: Element, outer: _Style) -> _Style:
    own = {name: value for name, value in element.attrib.items() if value != "inherit"}
    return _Style(
        own.get("font-family", outer.family),
        bool(_BOLD.fullmatch(own["font-weight"])) if "font-weight" in own else outer.bold,
        own["font-style"] != "normal" if "font-style" in own else outer.italic,
    )


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def _own_name(font: Font) -> str:
    face = font.shaper.face
    return str(face.get_name(_TYPOGRAPHIC_FAMILY) or face.get_name(_FAMILY) or font.name)
