"""An SVG file as a tree, refused before anything draws it if it is broken or past a limit."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple, NoReturn
from xml.parsers import expat

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import Source
from cardgen.system import limits

SVG = "http://www.w3.org/2000/svg"
_XLINK_HREF = "http://www.w3.org/1999/xlink href"
_URL = re.compile(r"""url\(\s*['"]?#([^\s'")]+)""")
_REFERRING = ("fill", "clip-path", "mask", "style")
_COPIED = ("pattern", "clipPath", "mask")  # drawn anew for each element that refers to them
_PLAIN_EXPORT = "export it again as plain SVG"
# After every <use> is expanded.
_MOST_BYTES = 2 * limits.SVG_FILE_BYTES
_MOST_SELECTOR_TESTS = 1_000_000


@dataclass(slots=True, eq=False)
class Element:
    """An element of another namespace, such as an editor's notes, has a space in its `tag`."""

    tag: str
    attributes: dict[str, str]
    children: list[Element] = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    @property
    def href(self) -> str:
        return (self.attributes.get("href") or self.attributes.get(_XLINK_HREF, "")).strip()


@dataclass(slots=True, eq=False)
class Root(Element):
    by_id: dict[str, Element] = field(default_factory=dict)
    styles: list[Element] = field(default_factory=list)


def parse_svg(content: bytes, name: str) -> Root:
    if len(content) > limits.SVG_FILE_BYTES:
        raise limits.exceeded(f'bytes in the SVG file "{name}"', limits.SVG_FILE_BYTES)
    root = (builder := _Builder(name)).parse(content)
    rules = _rules(root)
    if builder.count * _broad_selectors(rules) > _MOST_SELECTOR_TESTS:
        raise limits.exceeded(f'style rules times elements in "{name}"', _MOST_SELECTOR_TESTS)
    _Expansion(root, name, _references(rules)).cost(root)
    return root


class _Builder:
    def __init__(self, name: str) -> None:
        self._name = name
        self._root = Root("", {})
        self._open: list[Element] = []
        self.count = 0
        self._parser = parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda _tag: self._open.pop()
        parser.CharacterDataHandler = lambda text: self._open[-1].text.append(text)
        parser.EntityDeclHandler = parser.SkippedEntityHandler = self._refuse_entity

    def parse(self, content: bytes) -> Root:
        try:
            self._parser.Parse(content, True)
        except expat.ExpatError as error:
            self._refuse(f"it is not well-formed XML ({expat.ErrorString(error.code)})")
        except (LookupError, ValueError):
            self._refuse("its encoding is not known", "save it as UTF-8")
        return self._root

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        element = Element(tag.removeprefix(f"{SVG} "), attributes)
        if self._open:
            self._open[-1].children.append(element)
        elif element.tag == "svg":
            element = self._root = Root("svg", attributes)
        else:
            self._refuse(f"it starts with <{tag.split()[-1]}>, not <svg>")
        self._open.append(element)
        self._root.by_id.setdefault(attributes.get("id", ""), element)
        if element.tag == "style":
            self._root.styles.append(element)
        self.count += 1
        _check(self._name, _Cost(self.count, 0, len(self._open)))

    def _refuse_entity(self, entity: str, *_: object) -> None:
        self._refuse(f'it uses the XML entity "{entity}", and entities are not read')

    def _refuse(self, why: str, hint: str = _PLAIN_EXPORT) -> NoReturn:
        place = Source(self._name, self._parser.ErrorLineNumber, self._parser.ErrorColumnNumber + 1)
        raise Fault("bad-svg", f"this SVG file cannot be drawn: {why}", hint, place) from None


class _Cost(NamedTuple):
    elements: int
    size: int
    depth: int


def _check(name: str, cost: _Cost) -> None:
    if cost.depth > limits.NESTING:
        raise limits.exceeded(f'levels of nesting in "{name}"', limits.NESTING)
    if cost.elements > limits.ELEMENTS_PER_FACE:
        raise limits.exceeded(f'elements in "{name}", reuse included', limits.ELEMENTS_PER_FACE)
    if cost.size > _MOST_BYTES:
        raise limits.exceeded(f'bytes in "{name}", reuse included', _MOST_BYTES)


class _Expansion:
    """What drawing an element would take, found without expanding anything."""

    def __init__(self, root: Root, name: str, styled: dict[str, list[str]]) -> None:
        self._root, self._name, self._styled = root, name, styled
        self._known: dict[Element, _Cost] = {}
        self._open: set[Element] = set()

    def cost(self, element: Element) -> _Cost:
        if element in self._open:
            message = f'"{self._name}" cannot be drawn: <{element.tag}> refers to itself'
            raise Fault("bad-svg", message, "remove the <use> that closes the circle")
        if element not in self._known:
            self._open.add(element)
            _check(self._name, _Cost(0, 0, len(self._open)))
            self._known[element] = self._measure(element)
            self._open.remove(element)
            _check(self._name, self._known[element])
        return self._known[element]

    def _measure(self, element: Element) -> _Cost:
        parts = [self.cost(part) for part in (*element.children, *self._copied_by(element))]
        size = sum(map(len, (*element.attributes.values(), *element.text)))
        return _Cost(
            1 + sum(part.elements for part in parts),
            size + sum(part.size for part in parts),
            1 + max((part.depth for part in parts), default=0),
        )

    def _copied_by(self, element: Element) -> list[Element]:
        if element.tag in ("use", "image") and element.href.startswith("#"):
            target = self._root.by_id.get(element.href[1:] or "#")
            return [target] if target else []
        given = element.attributes
        names = ["*", element.tag, given.get("id", ""), *given.get("class", "").split()]
        ids = [id for key in _REFERRING for id in _URL.findall(given.get(key, ""))]
        ids += [id for name in names for id in self._styled.get(name, ())]
        targets = [self._root.by_id[id] for id in dict.fromkeys(ids) if id in self._root.by_id]
        return [each for each in targets if each.tag in _COPIED and each not in self._open]


def _rules(root: Root) -> list[tuple[str, str]]:
    """Each selector of the style sheets, with its declarations."""
    css = "".join(text for style in root.styles for text in style.text)
    parts = [rule.rpartition("{") for rule in css.split("}") if "{" in rule]
    rules = [(selector.strip(), body) for head, _, body in parts for selector in head.split(",")]
    if len(rules) > limits.LOOP_ITEMS:
        raise limits.exceeded("selectors in an SVG file's style sheet", limits.LOOP_ITEMS)
    return rules


def _references(rules: list[tuple[str, str]]) -> dict[str, list[str]]:
    """The ids that rules refer to, by the tag, class or id that ends their selector."""
    found: dict[str, list[str]] = {}
    ids = {body: _URL.findall(body)[-len(_REFERRING) :] for body in {body for _, body in rules}}
    for selector, body in rules:
        last = re.split(r"[\s.#>+~]", selector)[-1]
        found.setdefault(last if re.fullmatch(r"[\w-]+", last) else "*", []).extend(ids[body])
    return found


def _broad_selectors(rules: list[tuple[str, str]]) -> int:
    """Selectors that may be tried on every element: all but the first for each lone class or id."""
    return len(rules) - len({name for name, _ in rules if re.fullmatch(r"[.#][\w-]+", name)})
