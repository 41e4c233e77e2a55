"""What follows from the cards and the map alone, worked out once for all games."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from cardgen.engine import Action, Card, Game
from cardgen.games.airships.values import Values
from cardgen.model.board import distances
from cardgen.model.game import counted_cards
from cardgen.system.limits import exceeded

OUTFIT = ("crew", "attachments")  # the decks from which an airship is fitted out
STAY = Action("stay")
MOST_ENTRIES = 500_000


@dataclass(frozen=True)
class Catalog:
    distance: Mapping[str, Mapping[str, int]]  # in routes; a place out of reach is absent
    flights: Mapping[tuple[str, int], tuple[Action, ...]]  # by location and moves allowed
    travel_bonus: Mapping[Card, int]  # here and below, cards that give nothing are absent
    mission_bonus: Mapping[Card, Mapping[Card, int]]


def read_catalog(game: Game, values: Values) -> Catalog:
    neighbours = game.board.neighbours() if game.board else {}
    pairs = len(game.decks["missions"].cards) * len(outfit_cards(game))
    if pairs + len(neighbours) ** 2 * len(values.travel.bands) > MOST_ENTRIES:
        raise exceeded("flights and bonuses to work out", MOST_ENTRIES)
    distance = {place: distances(place, neighbours) for place in neighbours}
    flights = {
        (place, band.moves): _flights(game, distance[place], band.moves)
        for place in distance
        for band in values.travel.bands
    }
    mission_bonus = {
        mission: _bonuses(game, subjects(mission, game, values))
        for mission in game.decks["missions"].cards
    }
    return Catalog(distance, flights, _bonuses(game, {values.travel_trait}), mission_bonus)


def subjects(mission: Card, game: Game, values: Values) -> set[str]:
    """What a bonus must be to, to count on this mission: its traits, tags and regions."""
    found = {*(mission.fields["traits"] or ()), *(mission.fields.get("tags") or ())}
    if values.regional_bonuses:
        found |= regions_of(mission.fields["location"], game)
    return found


def regions_of(location: str, game: Game) -> set[str]:
    regions = game.terms.get("region", {}).values()
    return {region for region in regions if location in region.attributes.get("locations", ())}


def outfit_cards(game: Game) -> list[Card]:
    return counted_cards(*(game.decks[deck] for deck in OUTFIT))


def _bonuses(game: Game, wanted: set[str]) -> dict[Card, int]:
    totals = {
        card: sum(amount for to, amount in (card.fields["bonuses"] or {}).items() if to in wanted)
        for card in outfit_cards(game)
    }
    return {card: total for card, total in totals.items() if total}


def _flights(game: Game, distance: Mapping[str, int], moves: int) -> tuple[Action, ...]:
    locations = game.board.locations if game.board else {}
    within = (place for place, routes in distance.items() if 0 < routes <= moves)
    return STAY, *(Action("move", locations[place]) for place in within)
