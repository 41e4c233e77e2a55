"""Faults of Balloons that can be seen without playing."""

from __future__ import annotations

from collections import Counter

from cardgen.engine import Card, Game, Report
from cardgen.games.balloons.baskets import adventurers, kind, species_by_card
from cardgen.games.balloons.values import Values
from cardgen.system.suggestions import suggest

_NEEDS = {"balloon": ("colour",), "basket": ("species", "adventurers")}


def check_balloons(game: Game, values: Values, report: Report) -> None:
    _check_fields(game, report)
    _check_colours(game, report)
    if not report.has_errors:  # a balloon that lifts nobody would be reported on every basket
        _check_baskets(game, report)
    _check_ending(game, values, report)
    _check_gear_wheels(game, values, report)


def _of_kind(game: Game, wanted: str) -> list[Card]:
    return [card for card in game.decks["cards"] if kind(card) == wanted]


def _check_fields(game: Game, report: Report) -> None:
    for card in game.decks["cards"].cards:
        for field in _NEEDS.get(kind(card), ()):
            if not card.fields.get(field) and not card.node.entries.get(field):
                message = f'the {kind(card)} {card.title} needs "{field}"'
                report.error("missing-field", message, card.place(), "", card.key)


def _check_colours(game: Game, report: Report) -> None:
    known = game.terms.get("species", {})
    for colour in game.terms.get("colour", {}).values():
        named = colour.node.entries.get("species")
        if not named or named.text not in known:
            message = f"{colour} balloons belong to no species"
            hint = suggest(named.text, known) if named else "give the colour a `species`"
            report.error("colour-without-species", message, colour.node.place("species"), hint)


def _check_baskets(game: Game, report: Report) -> None:
    species = species_by_card(game)
    supply = Counter(species[card] for card in _of_kind(game, "balloon"))
    for card in dict.fromkeys(_of_kind(game, "basket")):
        if (needed := adventurers(card)) > (there := supply[species[card]]):
            message = f"{card.title} can never lift off: it needs {needed} of {there} balloons"
            hint = f"add balloons for the species {species[card]}, or seat fewer adventurers"
            report.error("unfillable-basket", message, card.place("adventurers"), hint, card.key)


def _check_ending(game: Game, values: Values, report: Report) -> None:
    targets, cards = len(_of_kind(game, "target")), len(game.decks["cards"])
    if values.ending == "targets" and targets < values.targets_to_end:
        message = f"the game ends at {values.targets_to_end} targets, but the deck has {targets}"
        hint = "add targets, or lower rules.targets_to_end"
        report.error("too-few-targets", message, game.rules.place("targets_to_end"), hint)
    if values.ending == "pile" and cards <= values.cards_left:
        message = f"a pile of {cards} cards ends the game before its first turn"
        report.error("out-of-range", message, game.rules.place("cards_left"))


def _check_gear_wheels(game: Game, values: Values, report: Report) -> None:
    needed, there = values.gear_wheels * game.players.max, len(game.pieces.get("gears", ()))
    if needed > there:
        message = f"{game.players.max} players need {needed} gear wheels, but there are {there}"
        hint = "add some under pieces.gears"
        report.error("impossible-deal", message, game.rules.place("gear_wheels"), hint)
