"""A deck's declared fields."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace

from cardgen.diagnostics.report import Report
from cardgen.loading.decks.columns import BUILT_IN
from cardgen.loading.schema.scalars import quote
from cardgen.loading.schema.spec import FieldSpec, FieldType
from cardgen.model.game import Field
from cardgen.model.names import field_key
from cardgen.model.node import ABSENT, Node
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.system.suggestions import Hints

_MEASURED = ("text", "integer", "number", "list", "map")
_APPLIES_TO = {"of": ("list", "map"), "keys": ("map",), "min": _MEASURED, "max": _MEASURED}


@quick_dataclass
class Declared:
    """A field, with the parts of its declaration that only loading needs."""

    field: Field
    min: float | None = None
    max: float | None = None
    default: Node = ABSENT
    items: Declared | None = None
    keys: Declared | None = None
    is_required_of_term: bool = False  # of a field with an origin, which no card writes


@quick_dataclass
class FieldReader:
    vocabularies: Collection[str]
    decks: Collection[str]
    report: Report
    hints: Hints
    unreadable: frozenset[str] = frozenset()  # vocabularies

    def declare_all(
        self, specs: Mapping[str, FieldSpec | FieldType], node: Node
    ) -> dict[str, Declared]:
        declared: dict[str, Declared] = {}
        for name, spec in specs.items():
            entry = node.entries[name]
            if field_key(name) in declared:
                message = f"the field {quote(name)} is declared twice"
                hint = "case and spacing do not tell fields apart"
                self.report.error("duplicate-key", message, entry.key or entry.source, hint)
            else:
                declared[field_key(name)] = self.declare(spec, entry)
                if isinstance(spec, FieldSpec) and spec.origin:
                    declared[field_key(name)] = self._taken(name, spec.origin, declared, specs)
        return declared

    def _taken(
        self, name: str, origin: str, declared: Mapping[str, Declared], specs: Mapping[str, object]
    ) -> Declared:
        """A field that comes `from` the term in another."""
        own, key = declared[field_key(name)], field_key(origin)
        terms = [field_key(one) for one, spec in specs.items() if getattr(spec, "term", ())]
        place = own.field.node.place("from")
        if field_key(name) in BUILT_IN:
            self.report.error("bad-field", f'"from" does not apply to a card\'s {name}', place)
            return own
        if key not in terms or key == field_key(name):
            hint = self.hints.suggest(key, terms) or "declare that field with `term`"
            self.report.error("bad-field", f"{quote(origin)} is not a field of terms", place, hint)
        field = replace(own.field, required=False, origin=key)
        return replace(own, field=field, is_required_of_term=own.field.required)

    def declare(self, spec: FieldSpec | FieldType, node: Node) -> Declared:
        if isinstance(spec, str):
            return Declared(Field(spec, node=node))
        terms = self._known(spec.term, node, "term", self.vocabularies)
        # A vocabulary that could not be read has been reported, and no card is to blame.
        terms = () if self.unreadable.intersection(terms) else terms
        decks = self._known(spec.card, node, "card", self.decks)
        kind = spec.type or _implied_type(spec)
        items = self.declare(spec.of, node.entries["of"]) if spec.of else None
        keys = self.declare(spec.keys, node.entries["keys"]) if spec.keys else None
        if terms or decks:
            named = Field("term" if terms else "card", term=terms, card=decks, node=node)
            if kind == "list" and not items:  # {type: list, term: trait} can mean only this
                items, terms, decks = Declared(named), (), ()
            elif kind == "text":
                kind = named.type
        self._check(spec, kind, node, names=bool(terms or decks))
        required = spec.required and spec.default.value is None
        parts = (items.field if items else None, keys.field if keys else None)
        field = Field(kind, required, terms, decks, *parts, node)
        return Declared(field, spec.min, spec.max, spec.default, items, keys)

    def _known(
        self, written: str | tuple[str, ...], node: Node, key: str, known: Collection[str]
    ) -> tuple[str, ...]:
        """The vocabularies or decks; none if one is unknown, so that no card is blamed for it."""
        names = (written,) if isinstance(written, str) else written
        code, what = ("unknown-term", "terms") if key == "term" else ("unknown-deck", "decks")
        for index, name in enumerate(names):
            if name not in known:
                place = node.place(key) if isinstance(written, str) else node.place(key, index)
                hint = self.hints.suggest(name, known) or f"list it under `{what}`"
                self.report.error(code, f"{quote(name)} is not among the {what}", place, hint)
        return names if all(name in known for name in names) else ()

    def _check(self, spec: FieldSpec, kind: str, node: Node, names: bool) -> None:
        def refuse(key: str, message: str, hint: str = "") -> None:
            self.report.error("bad-field", message, node.entries[key].key or node.source, hint)

        is_type_refused = spec.type is None and "type" in node.entries
        for key, kinds in _APPLIES_TO.items():
            if getattr(spec, key) is not None and kind not in kinds and not is_type_refused:
                refuse(key, f'"{key}" does not apply to the type {kind}')
        if spec.term and spec.card:
            refuse("card", "a field names terms or cards, not both")
        elif names and kind not in ("term", "card"):
            key = "term" if spec.term else "card"
            hint = "put it under `of` or `keys`" if kind in ("list", "map") else "remove `type`"
            refuse(key, f'"{key}" does not apply to the type {kind}', hint)
        if spec.min is not None and spec.max is not None and spec.min > spec.max:
            refuse("max", "max is less than min")
        if isinstance(spec.keys, FieldSpec) and (spec.keys.of or spec.keys.keys):
            refuse("keys", "a map's keys cannot be lists or maps")


def _implied_type(spec: FieldSpec) -> str:
    if spec.keys or spec.of:
        return "map" if spec.keys else "list"
    is_bounded = spec.min is not None or spec.max is not None
    return "number" if is_bounded and not (spec.term or spec.card) else "text"
