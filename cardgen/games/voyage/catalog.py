"""What follows from the cards and cities alone, worked out once for all games."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from cardgen.engine import Card, Game
from cardgen.games.voyage.timing import TIMINGS
from cardgen.games.voyage.values import Values
from cardgen.model.dice import parse_dice
from cardgen.model.game import counted_cards

CLEAR = "clear"  # the face of the die that is no hazard


@dataclass(frozen=True)
class City:
    id: str
    label: str
    number: int
    dice: int
    treasures: tuple[Card, ...]


@dataclass(frozen=True)
class Catalog:
    cities: tuple[City, ...]
    faces: tuple[str, ...]
    effects: Mapping[str, frozenset[Card]]  # the cards in play that have each effect
    tools: Mapping[str, tuple[Card, ...]]  # by hazard


def read_catalog(game: Game, values: Values) -> Catalog:
    decks = [game.decks[name] for name in ("equipment", "treasures", "characters")]
    cards = counted_cards(*decks)
    effects = {name: frozenset(card for card in cards if effect(card) == name) for name in TIMINGS}
    faces = die_faces(values)
    tools = [card for card in cards if effect(card) == "tool"]
    by_hazard = {face: tuple(tool for tool in tools if hazard(tool) == face) for face in faces}
    return Catalog(read_cities(game), faces, effects, by_hazard)


def read_cities(game: Game) -> tuple[City, ...]:
    return tuple(
        City(
            str(term),
            term.label,
            _whole(term.attributes.get("number")),
            _whole(term.attributes.get("dice")),
            tuple(card for card in game.decks["treasures"] if card.fields["city"] == term),
        )
        for term in game.terms.get("city", {}).values()
    )


def die_faces(values: Values) -> tuple[str, ...]:
    table = values.event_die
    sides = parse_dice(table.die).sides
    return tuple(table.band(roll).result for roll in range(1, sides + 1))


def effect(card: Card) -> str:
    return str(card.fields["effect"])


def hazard(card: Card) -> str:
    return str(card.fields["hazard"])


def amount(card: Card) -> int:
    return _whole(card.fields["amount"]) or 1


def value(treasure: Card) -> int:
    return _whole(treasure.fields["value"])


def _whole(figure: object) -> int:
    """A faulty figure is reported by the checks, and plays as nothing."""
    return max(figure, 0) if isinstance(figure, int) else 0
