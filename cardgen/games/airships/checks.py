"""Faults of Airships that can be seen without playing."""

from __future__ import annotations

from cardgen.engine import Game, Report
from cardgen.games.airships.catalog import OUTFIT, outfit_cards, regions_of, subjects
from cardgen.games.airships.values import Values
from cardgen.model.game import counted_cards
from cardgen.system.suggestions import suggest


def check_airships(game: Game, values: Values, report: Report) -> None:
    _check_map(game, report)
    _check_regions(game, report)
    _check_travel_trait(game, values, report)
    _check_limits(game, values, report)
    _check_victory(game, values, report)
    _check_bonuses(game, values, report)


def _check_map(game: Game, report: Report) -> None:
    count = len(game.board.locations) if game.board else 0
    if count < game.players.max:
        message = f"{game.players.max} airships need an empty location each; the map has {count}"
        report.error("too-few-locations", message, game.node.place("board"))


def _check_regions(game: Game, report: Report) -> None:
    known = game.board.locations if game.board else {}
    for region in game.terms.get("region", {}).values():
        listed = region.node.entries.get("locations")
        if not listed or not listed.items:
            message = f'the region "{region}" needs a list of `locations`'
            report.error("missing-key", message, region.node.place("locations"))
            continue
        for node in (node for node in listed.items if known and node.text not in known):
            message = f'"{node.text}" is not a location'
            report.error("unknown-term", message, node.source, suggest(node.text, known))


def _check_travel_trait(game: Game, values: Values, report: Report) -> None:
    trait, traits = values.travel_trait, game.terms.get("trait", {})
    if trait not in traits:
        place = game.rules.place("travel_trait")
        report.error("unknown-term", f'"{trait}" is not a trait', place, suggest(trait, traits))


def _check_limits(game: Game, values: Values, report: Report) -> None:
    for deck in OUTFIT:
        dealt, limit = max(game.decks[deck].deal.values(), default=0), values.limits.of(deck)
        if dealt > limit:
            message = f"each player is dealt {dealt} {deck}, over the limit of {limit}"
            report.error("deal-over-limit", message, game.rules.place("limits", deck))


def _check_victory(game: Game, values: Values, report: Report) -> None:
    if all(band.points <= 0 for band in values.adventure.bands):
        message = "no result of an adventure gains points, so nobody can win"
        report.error("unwinnable", message, game.rules.place("adventure"))


def _check_bonuses(game: Game, values: Values, report: Report) -> None:
    missions = counted_cards(game.decks["missions"])
    live = {values.travel_trait}.union(*(subjects(card, game, values) for card in missions))
    regions = set().union(*(regions_of(card.fields["location"], game) for card in missions))
    # A misspelt subject is reported as that, when the cards are loaded.
    dead = {term for terms in game.terms.values() for term in terms} - live
    for card in outfit_cards(game):
        for subject in (subject for subject in card.fields["bonuses"] or () if subject in dead):
            if subject in regions:
                hint = "bonuses to a region count only when rules.regional_bonuses is true"
            else:
                hint = f"no mission has {subject} as a trait, a tag or the region of its location"
            message = f"the bonus of {card.title} to {subject} can never apply"
            report.error("dead-bonus", message, card.place("bonuses", subject), hint, card.key)
