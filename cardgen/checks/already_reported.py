"""Which values loading has already found fault with. A check that used them would only echo it."""

from __future__ import annotations

from collections.abc import Iterator

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.report import Report
from cardgen.model.game import Card, Deck, Game
from cardgen.model.node import Node


def nodes_in(node: Node) -> Iterator[Node]:
    """The node and all that it holds."""
    yield node
    for part in node.items or node.entries.values():
        yield from nodes_in(part)


def reported_fields(deck: Deck, report: Report) -> set[str]:
    """The fields, `count` among them, that some card of the deck has wrong or lacks."""
    blamed = [(found, id) for found in report for name, id in found.cards if name == deck.name]
    cards = {card.id: card for card in deck.cards} if blamed else {}
    return {
        field
        for found, id in blamed
        if found.severity == "error" and id in cards
        for field in _fields_at_fault(cards[id], found)
    }


def _fields_at_fault(card: Card, found: Diagnostic) -> list[str]:
    if found.code == "missing-field":
        return [field for field, value in card.fields.items() if value in ("", (), [], {})]
    written = [
        field
        for field, cell in card.node.entries.items()
        if any(found.source in (node.source, node.key) for node in nodes_in(cell))
    ]
    # The card now lacks the field that a misspelt key was for.
    return [*written, found.meant] if found.meant else written


def lacks_parts(game: Game, report: Report) -> bool:
    """Whether a fault in game.yaml has cost it a section, a deck, a vocabulary or the board."""
    sections = game.node.entries
    decks = {*game.section("decks").entries, *game.section("pieces").entries}
    misspelt = {found.source for found in report if found.code == "unknown-key"}
    return (
        any(section.key in misspelt for section in sections.values())
        or not decks <= {*game.decks, *game.pieces}
        or not all(game.terms.values())
        or ("board" in sections and game.board is None)
    )
