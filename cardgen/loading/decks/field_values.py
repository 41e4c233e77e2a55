"""A card's values, read as their fields declare."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import Fault
from cardgen.drawing.color import find_color, parse_color
from cardgen.drawing.file_names import file_of
from cardgen.loading.decks import cells
from cardgen.loading.decks.fields import Declared
from cardgen.loading.schema import scalars
from cardgen.loading.schema.scalars import mismatch, quote
from cardgen.model.game import Field
from cardgen.model.names import NameIndex
from cardgen.model.node import Node
from cardgen.model.term import Term, term_index
from cardgen.model.values import FalseText, typed
from cardgen.system.files import Files
from cardgen.system.suggestions import Hints

_PICTURE = re.compile(r"[/\\]|\.[A-Za-z0-9]{3,4}$")
# What spreadsheets and their users write, besides true and false.
_TRUTHS = {
    **dict.fromkeys(("1", "x", "y", "✓", "oui", "vrai", "ja", "wahr", "sí", "verdadero"), True),
    **dict.fromkeys(("0", "-", "n", "non", "faux", "nein", "falsch", "falso"), False),
}


class WrittenInteger(int):
    """A whole number that prints as it was typed, such as 007 or +2."""

    text: str

    def __repr__(self) -> str:
        return self.text


class WrittenNumber(float):
    """A number that prints as it was typed, such as 1.10."""

    text: str

    def __repr__(self) -> str:
        return self.text


def _printing_as(text: str, number: float) -> float:
    if str(number) == text:
        return number
    written = WrittenInteger(number) if isinstance(number, int) else WrittenNumber(number)
    written.text = text
    return written


def is_blank(node: Node) -> bool:
    return node.value is None or (isinstance(node.value, str) and not node.value.strip())


def blank_of(field: Field) -> Any:
    return [] if field.type == "list" else {} if field.type == "map" else ""


class ValueReader:
    """Adds to `faults` what is wrong with a value, and returns the best that can be made of it."""

    def __init__(
        self,
        terms: Mapping[str, Mapping[str, Term]],
        cards_of: Callable[[str], Iterable[Term] | None],  # None: the deck could not be read
        colors: Iterable[str],
        files: Files,
        hints: Hints,
    ) -> None:
        self.faults: list[Diagnostic] = []
        self._terms, self._cards_of, self._files, self._hints = terms, cards_of, files, hints
        self._colors = frozenset(colors)
        self._lookups: dict[tuple[tuple[str, ...], ...], NameIndex[Term] | None] = {}

    def read(self, node: Node, declared: Declared | None) -> Any:
        if declared is None:
            return node.plain()
        kind = declared.field.type
        try:
            if kind not in ("list", "map") and not isinstance(node.value, str):
                hint = "put text that starts with [ or { in quotes" if kind == "text" else ""
                raise mismatch("text" if kind == "text" else "a single value", node, hint)
            value = getattr(self, f"_{kind}")(node, declared)
        except Fault as fault:
            self.faults.append(fault.at(node.place()))
            return self._stand_in(node, declared.field)
        if declared.min is not None or declared.max is not None:
            self._check_bounds(value, node, declared)
        return value

    def lookup(self, field: Field) -> NameIndex[Term] | None:
        key = field.term, field.card
        if key not in self._lookups:
            groups = [
                *(self._terms[name].values() for name in field.term),
                *(self._cards_of(name) for name in field.card),
            ]
            terms = (term for group in groups for term in group or ())
            self._lookups[key] = None if None in groups else term_index(terms)
        return self._lookups[key]

    def _stand_in(self, node: Node, field: Field) -> Any:
        if field.type in ("term", "card") and node.text:
            known = (term for name in field.term for term in self._terms[name].values())
            attributes = next((term.attributes for term in known), {})
            return Term(node.text, node.text, dict.fromkeys(attributes, ""), node)
        return blank_of(field) if field.type in ("list", "map", "icon", "image") else node.text

    def _check_bounds(self, value: Any, node: Node, declared: Declared) -> None:
        size, said = value, node.text
        if not isinstance(value, int | float):
            size, said = len(value), f"a length of {len(value)}"
        try:
            scalars.check_range(size, said, declared.min, declared.max)
        except Fault as fault:
            self.faults.append(fault.at(node.place()))

    def _text(self, node: Node, _: Declared) -> str:
        return node.text if typed(node.text) else FalseText(node.text)

    def _integer(self, node: Node, _: Declared) -> float:
        return _printing_as(node.text.strip(), scalars.parse_integer(node.text))

    def _number(self, node: Node, _: Declared) -> float:
        text, number = node.text.strip(), scalars.parse_number(node.text)
        is_whole = text.lstrip("+-−").isdigit()
        return _printing_as(text, scalars.parse_integer(text) if is_whole else number)

    def _boolean(self, node: Node, _: Declared) -> bool:
        truth = _TRUTHS.get(node.text.strip().lower())
        return scalars.parse_truth(node.text) if truth is None else truth

    def _color(self, node: Node, _: Declared) -> str:
        text = node.text.strip()
        if text not in self._colors and not find_color(text):
            if len(self.faults) > 100:
                raise Fault("unknown-color", f"{quote(text)} is not a colour")
            parse_color(text[:60], sorted(self._colors))
        return text

    def _image(self, node: Node, _: Declared) -> str:
        # This refuses a path that leaves the game. Layout warns of a picture that is missing.
        self._files.find(file_of(node.text.strip())[0])
        return node.text.strip()

    def _icon(self, node: Node, declared: Declared) -> str:
        from cardgen.drawing.icons import has_icon, icon_names

        name = node.text.strip()
        if _PICTURE.search(file_of(name)[0]):
            return self._image(node, declared)
        if not has_icon(name):
            hint = self._hints.suggest(name, icon_names()) or "search with `cardgen icons WORD`"
            raise Fault("unknown-icon", f"there is no icon {quote(name)}", hint)
        return name

    def _term(self, node: Node, declared: Declared) -> Term:
        field, text = declared.field, node.text.strip()
        if (lookup := self.lookup(field)) is None:
            return Term(text, text, {}, node)
        found = lookup.matches(text)
        if not found:
            what = " or ".join(field.term) or f"card of {' or '.join(field.card)}"
            message = f"{quote(text)} is not {'an' if what[:1] in 'aeio' else 'a'} {what}"
            raise Fault(f"unknown-{field.type}", message, self._hints.suggest(text, lookup.names()))
        if len(ids := dict.fromkeys(found[:8])) > 1:
            message = f"{quote(text)} names more than one {field.type}"
            raise Fault("ambiguous-name", message, f"write one of the ids: {', '.join(ids)}")
        return found[0]

    _card = _term

    def _list(self, node: Node, declared: Declared) -> list[Any]:
        if isinstance(node.value, dict):
            raise mismatch("a list", node)
        items = node.items
        if isinstance(node.value, str):
            items = [node] if self._is_one_name(node, declared.items) else cells.split_list(node)
        return [self._part(item, declared.items) for item in items]

    def _is_one_name(self, node: Node, declared: Declared | None) -> bool:
        """A card's name or a term may itself hold a comma."""
        lookup = self.lookup(declared.field) if declared else None
        return bool(lookup and lookup.matches(node.text.strip()))

    def _map(self, node: Node, declared: Declared) -> dict[Any, Any]:
        if isinstance(node.value, list):
            raise mismatch("a mapping", node, "write {key: value}")
        values = {}
        for text, entry in cells.split_map(node) if node.text else node.entries.items():
            place = entry.key or entry.source
            key = self.read(Node(text, place), declared.keys) if declared.keys else text
            if isinstance(key, list | dict):
                raise Fault("bad-field", "a map's keys cannot be lists or maps")
            if key in values:
                self.faults.append(Fault("duplicate-key", f"{quote(text)} is set twice").at(place))
            else:
                values[key] = self._part(entry, declared.items)
        return values

    def _part(self, node: Node, declared: Declared | None) -> Any:
        if declared is None or not is_blank(node):
            return self.read(node, declared)
        if not is_blank(declared.default):
            return self.read(declared.default, declared)
        if declared.field.required:
            self.faults.append(mismatch("a value", Node(None)).at(node.place()))
        return blank_of(declared.field)
