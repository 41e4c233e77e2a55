"""Fields that a card takes `from` one of its terms, filled in with the card's own values."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import Source
from cardgen.expressions.values import Scope, compile_value, game_scope, has_expression
from cardgen.loading.decks.field_values import ValueReader, blank_of, is_blank
from cardgen.loading.decks.fields import Declared
from cardgen.loading.decks.rows import Row, Rows
from cardgen.loading.schema.scalars import quote
from cardgen.model.game import Card, Game
from cardgen.model.names import field_key
from cardgen.model.node import ABSENT, Node
from cardgen.model.term import Term
from cardgen.system import work


class TermFields:
    """Only a term's wording is evaluated. What a card's values add to it stays text."""

    def __init__(self, game: Game, rows: Rows, reader: ValueReader) -> None:
        self.game, self.rows, self.reader = game, rows, reader
        self._compiled: set[Source] = set()

    def filled(
        self, cards: Sequence[Card], declared: Mapping[str, Declared], budget: work.WorkBudget
    ) -> tuple[Card, ...]:
        filled = list(cards)
        for key, one in declared.items():
            if one.field.origin and budget.spent <= budget.limit:
                try:
                    with budget:
                        for index, row in enumerate(self.rows.rows):
                            filled[index] = self._fill(filled[index], row, key, one)
                except work.OverBudget as stop:
                    fault = stop.fault.at(one.field.node.place("from"))
                    self.rows.add_fault(fault, *self.rows.rows)
        return tuple(filled)

    @cached_property
    def _scope(self) -> Scope:
        scope = game_scope(self.game)
        return {"rules": scope["rules"], "terms": scope["terms"]}

    @cached_property
    def _faulty(self) -> set[str]:
        errors = (found for found in self.rows.diagnostics() if found.severity == "error")
        return {id for found in errors for _, id in found.cards}

    def _fill(self, card: Card, row: Row, key: str, declared: Declared) -> Card:
        origin = declared.field.origin
        work.charge(len(card.fields))
        if not is_blank(own := row.cells.get(key, ABSENT)):
            message = f"{quote(card.title)} has a {key} of its own, which comes from its {origin}"
            hint = f"remove it here, and write it on the {origin} under `terms`"
            self.rows.add_fault(Fault("bad-field", message, hint).at(own.place()), row)
        term = card.fields.get(origin)
        if not isinstance(term, Term):
            return card
        try:
            node = _attribute(term, key, declared)
            value = card.fields[key] if is_blank(node) else self._value(node, card, row, declared)
        except Fault as fault:
            if card.id not in self._faulty:  # or it would only repeat that fault
                self.rows.add_fault(fault.at(term.node.place()), row)
            return card
        # The term's wording stands as the card's cell, so that findings point at it.
        cells = {**card.node.entries, key: node}
        return replace(card, fields={**card.fields, key: value}, node=Node(cells, row.source))

    def _value(self, node: Node, card: Card, row: Row, declared: Declared) -> Any:
        if node.text and has_expression(node):
            if node.source not in self._compiled:
                work.charge(work.COMPILED_CHARACTER * len(node.text))
                self._compiled.add(node.source)
            wording = compile_value(node, as_text=True)
            node = node._replace(value=wording.evaluate({**self._scope, "card": card}).strip())
            work.charge(len(node.text))
            if is_blank(node):
                return blank_of(declared.field)
        before = len(self.reader.faults)
        value = self.reader.read(node, declared)
        for fault in self.reader.faults[before:]:
            self.rows.add_fault(fault, row)
        return value


def _attribute(term: Term, key: str, declared: Declared) -> Node:
    named = (node for name, node in term.node.entries.items() if field_key(name) == key)
    node = next(named, ABSENT)
    if is_blank(node) and declared.is_required_of_term:
        hint = "fill it in, or declare the field with `required: false` or a `default`"
        message = f"the {declared.field.origin} {quote(term)} has no {key}"
        raise Fault("missing-field", message, hint)
    return node
