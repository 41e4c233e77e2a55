"""An entry of `generate` to cards as if they had been typed, each value at what made it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.expressions.for_loop import iterable
from cardgen.expressions.lookup import printed, spelled
from cardgen.expressions.values import (
    Scope,
    compile_expression,
    compile_value,
    has_expression,
    is_one_expression,
)
from cardgen.loading.decks.fields import Declared
from cardgen.loading.schema.scalars import mismatch, quote
from cardgen.loading.schema.spec import GenerateSpec
from cardgen.model.game import Card, Field, Recipe
from cardgen.model.names import field_key, slug
from cardgen.model.node import Node
from cardgen.model.term import Term
from cardgen.model.translation import untranslated, worded
from cardgen.prototype.words import PICTURE, letters
from cardgen.system import limits, work
from cardgen.system.quick_dataclass import quick_dataclass

_VALUE = 30  # steps to work out one and keep it
_Choice = tuple[Any, Node]  # an item of a `for`, and where it was written
_Maker = Callable[[Scope], Node]


@quick_dataclass
class Generated:
    card: Node
    combination: str  # its `for` values as part of an id; blank if one is a list or a mapping
    recipe: Recipe


class Generator:
    """Compiles the entry, so that a malformed expression is refused even if no card needs it."""

    def __init__(self, spec: GenerateSpec, declared: Mapping[str, Declared]) -> None:
        self._source = spec.card.source if spec.card.entries else spec.source
        self._written = spec.card
        self._fields = {key: one.field for key, one in declared.items()}
        self._fields |= {"name": Field("text"), "id": Field("id")}
        self._loops = [(name, _choices(node)) for name, node in spec.each.items()]
        self._condition = _expression(spec.condition) if spec.condition.value else None
        if isinstance(spec.card.value, str | list):
            raise _refusal("a card's fields", spec.card, 'write each as "key: value"')
        self._makers = {
            key: _field_maker(key, node, self._fields.get(field_key(key)))
            for key, node in spec.card.entries.items()
        }
        self._own = set(map(field_key, self._makers))

    def cards(self, scope: Scope) -> Iterator[Generated]:
        for inner, chosen in self._combinations(scope, {}):
            try:
                if self._condition is None or self._condition(inner):
                    recipe = Recipe(self._written, chosen)
                    yield Generated(self._card(inner, chosen), _combination(chosen), recipe)
            except Fault as fault:
                raise _naming(fault, chosen) from None

    def _combinations(
        self, scope: Scope, chosen: dict[str, _Choice]
    ) -> Iterator[tuple[Scope, dict[str, _Choice]]]:
        work.charge(_VALUE)
        if len(chosen) == len(self._loops):
            yield scope, chosen
            return
        name, choices = self._loops[len(chosen)]
        for choice in choices(scope):
            inner = {**scope, name: choice[0], field_key(name): choice[0]}
            yield from self._combinations(inner, {**chosen, name: choice})

    def _card(self, scope: Scope, chosen: Mapping[str, _Choice]) -> Node:
        cells = {
            name: _written(value, node, self._fields.get(field_key(name)))
            for name, (value, node) in chosen.items()
            if field_key(name) not in self._own
        }
        return Node(cells | {key: make(scope) for key, make in self._makers.items()}, self._source)


def _refusal(expected: str, node: Node, hint: str) -> Fault:
    return mismatch(expected, node, hint).moved_to(node.place())


def _expression(node: Node) -> Callable[[Scope], Any]:
    if not isinstance(node.value, str):
        raise _refusal("an expression", node, "put one that starts with [ or { in quotes")
    work.charge(work.COMPILED_CHARACTER * len(node.text))
    return compile_expression(node.text, node.source).evaluate


def _choices(node: Node) -> Callable[[Scope], Iterator[_Choice]]:
    if isinstance(node.value, list):
        makers = [(_value(item), item._replace(key=node.key)) for item in node.items]
        return lambda scope: ((make(scope), item) for make, item in makers)
    if not node.text:
        raise _refusal("a list or an expression", node, 'such as [a, b] or "{{ range(1, 7) }}"')
    evaluate = _expression(node)
    return lambda scope: ((item, node) for item in _items(evaluate(scope), node))


def _items(value: Any, node: Node) -> Any:
    """A vocabulary gives its terms, and any other mapping its keys."""
    if isinstance(value, Mapping):
        return [item if isinstance(item, Term) else key for key, item in value.items()]
    return iterable(value, node.source)


def _value(node: Node, as_text: bool = False) -> Callable[[Scope], Any]:
    if has_expression(node):
        work.charge(work.COMPILED_CHARACTER * len(str(node.plain())))
    return compile_value(node, as_text).evaluate


def _field_maker(key: str, node: Node, field: Field | None) -> _Maker:
    """Number words in an id or a picture's name are English, whatever the game's language."""
    make = _maker(node, field)
    is_text = (field.items or field).type == "text" if field else letters(key) not in PICTURE
    return make if is_text else untranslated()(make)


def _maker(node: Node, field: Field | None) -> _Maker:
    """Within text a term prints its label, but in an id, a path or a colour its id."""
    work.charge(_VALUE)
    if isinstance(node.value, str) and has_expression(node):
        is_text = field is None or field.type == "text"
        evaluate = _value(node, is_text and not is_one_expression(node.text))
        return lambda scope: _written(evaluate(scope), node, field)
    inner = field.items if field else None
    if node.items:
        items = [_maker(item, inner) for item in node.items]
        return lambda scope: _kept(node, [make(scope) for make in items])
    if node.entries:
        entries = {key: _maker(entry, inner) for key, entry in node.entries.items()}
        return lambda scope: _kept(node, {key: make(scope) for key, make in entries.items()})
    return lambda scope: _kept(node, node.value)


def _kept(place: Node, value: Any) -> Node:
    work.charge(_VALUE + (len(value) / 2 if isinstance(value, str) else 0))
    return Node(value, place.source, place.key)


def _written(value: Any, place: Node, field: Field | None, depth: int = 0) -> Node:
    """A value as a node. A term stays one, so that its field need not be declared."""
    if depth > limits.NESTING:
        raise limits.exceeded("levels of nesting", limits.NESTING, place.source)
    inner, value = field.items if field else None, _as_term(value)
    if isinstance(value, Mapping):
        parts = {_key(key): _written(one, place, inner, depth + 1) for key, one in value.items()}
        return _kept(place, parts)
    if isinstance(value, list | tuple | range):
        return _kept(place, [_written(item, place, inner, depth + 1) for item in value])
    if isinstance(value, Term) and field is None:
        return _kept(place, value)
    try:
        return _kept(
            place, printed(value) if field and field.type == "text" else worded(spelled(value))
        )
    except Fault as fault:
        raise fault.moved_to(place.source) from None


def _key(key: Any) -> str:
    key = _as_term(key)
    return key if isinstance(key, Term) else spelled(key)


class _CardValues(dict[str, Any]):
    """The attributes of a term that stands for a card."""


def _as_term(value: Any) -> Any:
    """A card equals its id and prints as its name, as in a field that is declared to name one."""
    if not isinstance(value, Card):
        return value
    fields = {key: _without_card_values(one) for key, one in value.fields.items()}
    attributes = _CardValues({"name": value.name, "count": value.count, **fields})
    return Term(value.id, value.title, attributes, value.node)


def _without_card_values(value: Any) -> Any:
    """Or each deck in a chain would hold all those before it."""
    work.charge(1)
    if isinstance(value, Term) and isinstance(value.attributes, _CardValues):
        return Term(value, value.label, {"name": value.attributes["name"]}, value.node)
    if isinstance(value, dict):
        return {_without_card_values(key): _without_card_values(one) for key, one in value.items()}
    return list(map(_without_card_values, value)) if isinstance(value, list) else value


def _combination(chosen: Mapping[str, _Choice]) -> str:
    words = []
    for value in (value for name, (value, _) in chosen.items() if field_key(name) != "name"):
        if not isinstance(value, str | int | float | Card):
            return ""
        word = value.id if isinstance(value, Card) else str(value)
        words.append(slug(f"minus {word}" if word.startswith("-") else word))
    return "-".join(words) if all(words) else ""


def _naming(fault: Fault, chosen: Mapping[str, _Choice]) -> Fault:
    """With the combination that it arose in, unless it would arise in any."""
    named = [
        f"{name} is {quote(printed(value))}"
        for name, (value, _) in chosen.items()
        if isinstance(value, str | int | float | Card)
    ]
    if not named or fault.code != "bad-expression":
        return fault
    return Fault(fault.code, f"{fault}, where {' and '.join(named)}", fault.hint, fault.source)
