"""Lays a scenario's cards on the table."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cardgen.diagnostics.report import Report
from cardgen.engine.piles import Pile
from cardgen.engine.scenarios.script import CardNames, Named
from cardgen.engine.table import Table
from cardgen.model.game import Card
from cardgen.model.names import bare_words
from cardgen.model.node import Node
from cardgen.system.suggestions import suggest


def lay_piles(
    table: Table[Any], piles: Mapping[str, Node], names: CardNames, report: Report
) -> list[Card]:
    """Moves each listed card onto its pile; `{only: [...]}` first puts the rest in the box."""
    known = {bare_words(str(pile)): pile for pile in table.piles}
    taken: list[tuple[Pile, Card]] = []
    emptied: list[Pile] = []
    for name, node in piles.items():
        listed = node.entries["only"] if node.entries.keys() == {"only"} else node
        pile = known.get(bare_words(name))
        if pile is None:
            hint = suggest(name, map(str, table.piles))
            report.error(
                "bad-scenario", f'there is no pile "{name}"', node.key or node.source, hint
            )
        elif not isinstance(listed.value, list):
            hint = "write [Card, Card], or {only: [Card]} to box the pile's other cards"
            report.error("wrong-type", "a pile needs a list of cards", listed.source, hint)
        else:
            found = (
                _take(table, one, taken, report) for one in names.resolve(listed.items, report)
            )
            taken.extend((pile, card) for card in found if card)
            emptied += [pile] if listed is not node else []
    for pile in emptied:
        table.box.extend(pile.take_all())
    for pile, card in taken:
        pile.add(card)
    return [card for _, card in taken]


def _take(
    table: Table[Any], named: Named, taken: list[tuple[Pile, Card]], report: Report
) -> Card | None:
    for card in named.cards:
        for pile in table.piles:
            if card in pile:
                return pile.take(card)
    copies = sum(card in named.cards for _, card in taken)
    message = f"no copy of {named.cards[0].title} is left to lay here"
    hint = f"this game has {copies}; does the scenario need a variant?"
    report.error("bad-scenario", message, named.source, hint)
    return None
