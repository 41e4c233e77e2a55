"""Checks a template's elements and compiles their expressions, once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.expressions.for_loop import Loop, compile_loop
from cardgen.expressions.values import (
    Scope,
    Value,
    compile_expression,
    compile_value,
    has_expression,
)
from cardgen.layout import options as read
from cardgen.layout.element import (
    COMMON_OPTIONS,
    STRUCTURE_KEYS,
    Element,
    ElementType,
    MoreElements,
)
from cardgen.layout.elements import BUILT_IN
from cardgen.layout.options import REQUIRED, Option, Palette
from cardgen.layout.resources import LayoutResources
from cardgen.layout.styles import Styles, read_palette
from cardgen.layout.template.component import Component
from cardgen.layout.template.files import ComponentFile, Merged
from cardgen.layout.template.reads import GIVEN_NAMES, outside, reads_of, with_constants_grouped
from cardgen.loading.schema.decode import unknown_key
from cardgen.model.node import Node
from cardgen.system import limits
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.system.suggestions import did_you_mean, nearest, suggest

_RESERVED_NAMES = GIVEN_NAMES | {"card", "deck", "loop"}


@quick_dataclass
class Template:
    source: Source
    constants: Scope
    palette: Palette
    lets: Mapping[str, Value]
    elements: tuple[Element, ...]
    components: Mapping[str, Component]
    handles_low_ink: bool
    holds_game: bool  # besides `constants`: a parameter's default may be a card, say

    def component(self, name: str) -> Component:
        if name not in self.components:
            raise Fault(
                "unknown-element", f'"{name}" is not a component', suggest(name, self.components)
            )
        return self.components[name]


class Compiler:
    def __init__(
        self, merged: Merged, resources: LayoutResources, more: MoreElements, report: Report
    ) -> None:
        self._merged, self._report = merged, report
        self._kinds = BUILT_IN | {kind.name: kind for kind in more()}
        colors = {**resources.game.section("colors").entries, **merged.colors}
        self._palette = read_palette(colors, resources.constants, report)
        self._constants = {**resources.constants, "colors": self._palette}
        self._styles = Styles(merged.styles, report)
        self._components: dict[str, Component] = {}
        self._open: list[str] = []  # the components and slots being compiled
        self._slots_seen: set[str] = set()
        self._zones: set[str] | None = set()  # so far; None if there is no telling
        self._count, self._holds_game = 0, False
        self._translator, self._is_drawn = None, True
        if resources.game.translation.is_foreign:
            from cardgen.expressions.translator import Translator

            self._translator = Translator(resources.game.translation, "template")
        self._value = self._translator.value if self._translator else compile_value

    def template(self, source: Source) -> Template:
        merged = self._merged
        elements = self._elements([*self._background(), *merged.elements], flows=False)
        self._zones, self._is_drawn = None, False  # the components that are left are not drawn here
        for name, file in merged.components.items():
            with self._report.catching(file.source):
                self._component(name)
        self._check_unused()
        parts = self._lets(merged.let), elements, self._components, merged.low_ink == "own"
        return Template(source, self._constants, self._palette, *parts, self._holds_game)

    def _background(self) -> list[Node]:
        fill = self._merged.background
        entries = {"type": Node("rect", fill.source), "box": Node("bleed"), "fill": fill}
        return [] if fill.value is None else [Node(entries, fill.source)]

    def _check_unused(self) -> None:
        known = {*COMMON_OPTIONS, "style"}.union(
            *(kind.options for kind in self._kinds.values()),
            *(file.params for file in self._merged.components.values()),
        )
        for style in self._merged.styles.values():
            self._report.extend(
                unknown_key(k, v, known) for k, v in style.items() if k not in known
            )
        for name, nodes in self._merged.slots.items():
            if name not in self._slots_seen and nodes:
                message, hint = (
                    f'the base has no slot "{name}"',
                    suggest(name, sorted(self._slots_seen)),
                )
                self._report.error("unknown-key", message, nodes[0].source, hint)

    def _elements(self, nodes: Iterable[Node], flows: bool) -> tuple[Element, ...]:
        elements = []
        for node in nodes:
            with self._report.catching(node.source), self._deeper():
                elements.append(self._element(node, flows))
        return tuple(elements) if flows else with_constants_grouped(elements)

    @contextmanager
    def _deeper(self, name: str = "") -> Iterator[None]:
        if name and name in self._open:
            raise Fault("circular-template", f"{name} contains itself")
        self._count += 1
        if self._count > limits.ELEMENTS_PER_FACE:
            raise limits.exceeded("elements in a template", limits.ELEMENTS_PER_FACE)
        if len(self._open) > limits.NESTING:
            raise limits.exceeded("elements within elements", limits.NESTING)
        self._open.append(name)
        try:
            yield
        finally:
            self._open.pop()

    def _kind(self, node: Node) -> tuple[ElementType, Component | None]:
        written = node.entries.get("type")
        if written is None:
            hint = "such as {type: text, box: [5, 5, 50, 10], text: Hello}"
            raise Fault("missing-key", 'an element needs a "type"', hint)
        if written.text in self._merged.components:
            component = self._component(written.text)
            return component.kind, component
        if kind := self._kinds.get(written.text):
            return kind, None
        hint = suggest(written.text, [*self._kinds, *self._merged.components])
        raise Fault(
            "unknown-element", f'"{written.text}" is no kind of element', hint, written.source
        )

    def _element(self, node: Node, in_flow: bool) -> Element:
        kind, component = self._kind(node)
        element, own = Element(kind, node.place("type")), dict(node.entries)
        options = {**COMMON_OPTIONS, **kind.options}
        self._structure(element, own)
        styled = self._styles.options(node.entries.get("style"))
        written = {key: value for key, value in styled.items() if key in options} | own
        meant = set()
        for key, value in own.items():
            if key not in options:
                known = [*STRUCTURE_KEYS, *options, *["elements"] * kind.holds_elements]
                self._report.add(slip := unknown_key(key, value, known))
                meant.add(slip.meant)
            elif key in ("width", "height", "grow") and key not in kind.options and not in_flow:
                message = f'"{key}" is for elements in a row or column'
                self._report.error(
                    "unknown-key", message, value.key or value.source, "give it a box"
                )
        for name, option in options.items():
            self._option(element, name, option, written.get(name))
        if missing := [
            n for n, v in element.fixed.items() if v is REQUIRED and n not in element.computed
        ]:
            self._refuse_missing(element, missing[0], missing[0] in {*written, *meant})
        self._check_zones(element, component)
        inner = [r for child in component.elements for r in child.reads] if component else []
        element.reads = reads_of(
            element, outside(inner, component.lets, component.defaults) if component else ()
        )
        return element

    def _check_zones(self, element: Element, component: Component | None) -> None:
        """Text can flow only around what is drawn before it."""
        if self._zones is None or "zone" in element.computed:
            self._zones = None
            return
        for name in () if component else element.fixed.get("avoid", ()):
            if name not in self._zones:
                message = f'no element before this one has the zone "{name}"'
                hint = did_you_mean(nearest(name, self._zones)) or (
                    f"give the shape `zone: {name}`, and list it before the text"
                )
                self._report.error("unknown-zone", message, element.sources["avoid"], hint)
        self._zones.add(element.fixed["zone"])

    def _refuse_missing(self, element: Element, option: str, already_reported: bool) -> None:
        """The element stays, never to be drawn, so that one mistake is one message."""
        element.condition = Value(lambda scope: False)
        if not already_reported:
            message, doc = (
                f'"{element.kind.name}" needs "{option}"',
                element.kind.options[option].doc,
            )
            self._report.error("missing-key", message, element.source, doc)

    def _structure(self, element: Element, own: dict[str, Node]) -> None:
        """Takes out of `own` all that is not an option."""
        taken = {key: own.pop(key) for key in STRUCTURE_KEYS if key in own}
        if "for" in taken:
            element.loop = self._loop(taken["for"])
        if "if" in taken:
            element.condition = compile_expression(_scalar(taken["if"]), taken["if"].source)
        if "let" in taken:
            element.lets = self._lets(_mapping(taken["let"]))
        if element.kind.holds_elements:
            self._contents(element, own)

    def _contents(self, element: Element, own: dict[str, Node]) -> None:
        listed, kind = own.pop("elements", Node([])), element.kind.name
        if not isinstance(listed.value, list):
            raise Fault(
                "wrong-type", "expected a list of elements", "start each with a dash", listed.source
            )
        nodes: Iterable[Node] = listed.items
        slot = own["name"].text if kind == "slot" and "name" in own else ""
        if slot:
            self._slots_seen.add(slot)
            nodes = self._merged.slots.get(slot, nodes)
        with self._deeper(slot and f'the slot "{slot}"'):
            element.children = self._elements(nodes, flows=kind in ("row", "column", "grid"))
        if kind == "group" and "clip" in own and own["clip"].entries:
            element.clip = self._element(own.pop("clip"), in_flow=False)

    def _option(self, element: Element, name: str, option: Option, node: Node | None) -> None:
        element.fixed[name] = option.default
        if node is None:
            return
        element.sources[name] = node.source
        with self._report.catching(node.source):
            if node.value is None:
                raise Fault(
                    "wrong-type",
                    f'"{name}" has no value',
                    'a "#colour" needs its quotes',
                    node.key or node.source,
                )
            is_text = option.read is read.card_text
            may_print = is_text or option.read is read.anything or "with" in node.entries
            if self._translator and is_text and self._is_drawn:
                element.computed[name], element.sources[name] = self._translator.text(node)
            elif self._translator and may_print and node.value:
                element.computed[name] = self._translator.value(node)
            elif has_expression(node):
                element.computed[name] = compile_value(node, is_text)
            else:
                value = compile_value(node, is_text).evaluate({})
                element.fixed[name] = option.read(value, self._palette)

    def _loop(self, node: Node) -> Loop:
        items = self._translator.expression if self._translator else compile_expression
        loop = compile_loop(_scalar(node), node.source, items)
        for name in loop.names:
            _new_name(name, node.source)
        return loop

    def _lets(self, written: Mapping[str, Node]) -> dict[str, Value]:
        values = {}
        for name, node in written.items():
            with self._report.catching(node.source):
                values[_new_name(name, node.key or node.source)] = self._value(node)
        return values

    def _component(self, name: str) -> Component:
        if name not in self._components:
            with self._deeper(f'the component "{name}"'):
                self._components[name] = self._new_component(name, self._merged.components[name])
        return self._components[name]

    def _new_component(self, name: str, file: ComponentFile) -> Component:
        constants, defaults, size = self._constants, {}, None
        for param, node in file.params.items():
            with self._report.catching(node.key or node.source):
                if param in {*COMMON_OPTIONS, *STRUCTURE_KEYS}:
                    raise Fault(
                        "reserved-name", f'every element has a "{param}"', "rename the parameter"
                    )
                value = self._value(node)
                self._holds_game |= any(used != "colors" for used, _ in value.reads)
                default = REQUIRED if node.value is None else value.evaluate(constants)
                defaults[_new_name(param, node.key or node.source)] = default
        if file.size.value is not None:
            with self._report.catching(file.size.source):
                size = read.size(file.size.plain(), self._palette)
        return Component(
            name, defaults, self._lets(file.let), self._elements(file.elements, False), size
        )


def _scalar(node: Node) -> str:
    if not isinstance(node.value, str):
        raise Fault("wrong-type", "expected an expression", "put it in quotes", node.source)
    return node.value


def _mapping(node: Node) -> dict[str, Node]:
    if not isinstance(node.value, dict):
        raise Fault(
            "wrong-type", "expected names and their values", "such as {gap: 2}", node.source
        )
    return node.value


def _new_name(name: str, source: Source) -> str:
    if name in _RESERVED_NAMES:
        raise Fault(
            "reserved-name", f'"{name}" already has a meaning', "choose another name", source
        )
    if not name.isidentifier():
        raise Fault(
            "reserved-name", f'"{name}" cannot be a name', "use letters, digits and _", source
        )
    return name
