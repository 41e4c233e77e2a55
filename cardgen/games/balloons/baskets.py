"""What the cards mean, and a basket with the balloons that it has so far."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.engine import Card, Game


def kind(card: Card) -> str:
    return str(card.fields["kind"])


def adventurers(card: Card) -> int:
    return int(card.fields.get("adventurers") or 0)


def species_by_card(game: Game, _: object = None) -> dict[Card, str]:
    """Who sits in each basket, and whom each balloon lifts; blank for any other card."""
    colours = game.terms.get("colour", {})
    lifts = {name: term.node.entries.get("species") for name, term in colours.items()}

    def species(card: Card) -> str:
        if kind(card) == "balloon":
            named = lifts.get(card.fields.get("colour") or "")
            return named.text if named else ""
        return str(card.fields.get("species") or "") if kind(card) == "basket" else ""

    return {card: species(card) for card in game.decks["cards"].cards}


class Craft(NamedTuple):
    basket: Card
    balloons: tuple[Card, ...] = ()

    @property
    def missing(self) -> int:
        return adventurers(self.basket) - len(self.balloons)

    @property
    def cards(self) -> tuple[Card, ...]:
        return (self.basket, *self.balloons)

    def given(self, balloon: Card) -> Craft:
        return Craft(self.basket, (*self.balloons, balloon))


def crafts_of(cards: Iterable[Card]) -> list[Craft]:
    """Reads a row of cards in which each balloon belongs to the basket before it."""
    crafts: list[Craft] = []
    for card in cards:
        if kind(card) == "basket":
            crafts.append(Craft(card))
        elif kind(card) == "balloon" and crafts:
            crafts[-1] = crafts[-1].given(card)
        else:
            raise ValueError(f"{card.title} is neither a basket nor a balloon that follows one")
    return crafts
