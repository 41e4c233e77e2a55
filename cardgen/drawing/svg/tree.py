"""An SVG file as a tree, refused before anything draws it if it is broken or past a limit."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import Source
from cardgen.system import limits

SVG = "http://www.w3.org/2000/svg"
FOREIGN = "foreign"  # the tag of any element of another namespace, such as an editor's notes
_PREFIXED = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
}
_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
# Where Inkscape, Illustrator and Affinity keep the name that they show for a layer or object.
_LABELS = (f"{_INKSCAPE} label", "data-name", "http://www.serif.com/ id")
_LOCAL_URL = re.compile(r"""url\(\s*['"]?#([^\s'")]+)['"]?\s*\)""")
_COPIED = ("clip-path", "mask")  # drawn anew for each element that refers to them
_PLAIN_EXPORT = "export it again as plain SVG"
_MOST_BYTES = 2 * limits.SVG_FILE_BYTES  # after every entity and <use> is expanded


@dataclass(eq=False)
class Svg:
    """Tags and attributes have no namespace. `warnings` say what it has that is not drawn."""

    name: str
    root: Element
    warnings: list[str] = field(default_factory=list)
    is_circular: bool = False
    labels: dict[Element, str] = field(default_factory=dict)
    layers: set[Element] = field(default_factory=set)

    @cached_property
    def by_id(self) -> dict[str, Element]:
        found = reversed(list(self.root.iter()))
        return {element.attrib["id"]: element for element in found if element.get("id")}

    @cached_property
    def parents(self) -> dict[Element, Element]:
        return {child: parent for parent in self.root.iter() for child in parent}

    def linked(self, element: Element) -> Element | None:
        """What its href names in this file."""
        href = element.get("href", "").strip()
        return self.by_id.get(href[1:]) if href.startswith("#") else None

    def named(self, value: str) -> Element | None:
        """What a value such as url(#a) names in this file."""
        return self.by_id.get(match[1]) if (match := _LOCAL_URL.match(value)) else None


def svg_bytes(path: Path) -> bytes:
    """No more of a file than shows it to be past the limit."""
    with path.open("rb") as file:
        return file.read(limits.SVG_FILE_BYTES + 1)


def parse_svg(content: bytes, name: str) -> Svg:
    if len(content) > limits.SVG_FILE_BYTES:
        raise limits.exceeded(f'bytes in the SVG file "{name}"', limits.SVG_FILE_BYTES)
    parser = _Parser(content, name)
    return Svg(name, parser.parse(), labels=parser.labels, layers=parser.layers)


class _Parser:
    def __init__(self, content: bytes, name: str) -> None:
        self._content, self._name = content, name
        self._builder = TreeBuilder()
        self.labels: dict[Element, str] = {}
        self.layers: set[Element] = set()
        self._count = self._depth = 0
        self._references = content.count(b"&")
        self._parser = parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._builder.data
        parser.EntityDeclHandler, parser.SkippedEntityHandler = self._declare, self._refuse_entity

    def parse(self) -> Element:
        try:
            self._parser.Parse(self._content, True)
        except expat.ExpatError as error:
            self._refuse(f"it is not well-formed XML ({expat.ErrorString(error.code)})")
        except (LookupError, ValueError):
            self._refuse("its encoding is not known", "save it as UTF-8")
        return self._builder.close()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self._count and _own_tag(tag) != "svg":
            self._refuse(f"it starts with <{tag.split()[-1]}>, not <svg>")
        own = {short: attributes[long] for long, short in _PREFIXED.items() if long in attributes}
        own |= {name: value for name, value in attributes.items() if " " not in name}
        element = self._builder.start(_own_tag(tag), own)
        self.labels.update((element, attributes[key]) for key in _LABELS if key in attributes)
        if attributes.get(f"{_INKSCAPE} groupmode") == "layer":
            self.layers.add(element)
        self._count, self._depth = self._count + 1, self._depth + 1
        _check(self._name, Cost(self._count, 0, self._depth))

    def _end(self, tag: str) -> None:
        self._builder.end(_own_tag(tag))
        self._depth -= 1

    def _declare(self, entity: str, is_parameter: bool, text: str | None, *_: object) -> None:
        """Illustrator gives its namespaces and styles short names."""
        if is_parameter or text is None or re.search("&(?!(amp|lt|gt|quot|apos);)", text):
            self._refuse_entity(entity)
        _check(self._name, Cost(0, len(text or "") * self._references, 0))

    def _refuse_entity(self, entity: str, *_: object) -> None:
        self._refuse(f'the XML entity "{entity}" stands for a file or for other entities')

    def _refuse(self, why: str, hint: str = _PLAIN_EXPORT) -> NoReturn:
        place = Source(self._name, self._parser.ErrorLineNumber, self._parser.ErrorColumnNumber + 1)
        raise Fault("bad-svg", f"this SVG file cannot be drawn: {why}", hint, place) from None


def _own_tag(tag: str) -> str:
    tag = tag.removeprefix(f"{SVG} ")
    return FOREIGN if " " in tag else tag


class Cost(NamedTuple):
    elements: int
    size: int
    depth: int


def _check(name: str, cost: Cost) -> None:
    if cost.depth > limits.NESTING:
        raise limits.exceeded(f'levels of nesting in "{name}"', limits.NESTING)
    if cost.elements > limits.ELEMENTS_PER_FACE:
        raise limits.exceeded(f'elements in "{name}", reuse included', limits.ELEMENTS_PER_FACE)
    if cost.size > _MOST_BYTES:
        raise limits.exceeded(f'bytes in "{name}", reuse included', _MOST_BYTES)


def check_reuse(svg: Svg) -> Cost:
    """Finds what drawing would take, without expanding anything. Styles must be applied."""
    known: dict[Element, Cost] = {}

    def cost(element: Element, around: tuple[Element, ...]) -> Cost:
        if element in around:
            svg.is_circular = True
            return Cost(0, 0, 0)
        if element not in known:
            _check(svg.name, Cost(0, 0, len(around) + 1))
            parts = [cost(part, (*around, element)) for part in _parts(svg, element)]
            known[element] = Cost(
                1 + sum(part.elements for part in parts),
                sum(map(len, element.attrib.values())) + sum(part.size for part in parts),
                1 + max((part.depth for part in parts), default=0),
            )
            _check(svg.name, known[element])
        return known[element]

    whole = cost(svg.root, ())
    if svg.is_circular:
        svg.warnings.append("a <use>, clip or mask that refers to itself is left out")
    return whole


def _parts(svg: Svg, element: Element) -> list[Element]:
    copied = [svg.named(element.attrib[name]) for name in _COPIED if name in element.attrib]
    copied.append(svg.linked(element) if element.tag == "use" else None)
    return [*element, *(part for part in copied if part is not None)]
