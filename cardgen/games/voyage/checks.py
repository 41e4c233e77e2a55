"""Faults of Voyage that can be seen without playing."""

from __future__ import annotations

from cardgen.engine import Game, Report
from cardgen.games.voyage.catalog import CLEAR, City, effect, hazard, read_cities, value
from cardgen.games.voyage.timing import choices, is_stated
from cardgen.games.voyage.values import Values
from cardgen.model.dice import parse_dice
from cardgen.system.suggestions import suggest

_NEED_A_HAZARD = ("tool", "help", "rowboat", "ignore-hazard")
_NEED_AN_AMOUNT = ("tool", "help", "bandit", "rummage", "fewer-dice")


def check_voyage(game: Game, values: Values, report: Report) -> None:
    cities = read_cities(game)
    _check_die(game, values, report)
    _check_cities(game, values, report)
    _check_fields(game, report)
    _check_timings(game, report)
    _check_tools(game, report)
    _check_treasures(cities, report)
    _check_supplies(game, report)
    _check_victory(game, values, cities, report)


def _check_die(game: Game, values: Values, report: Report) -> None:
    known = [*game.terms.get("hazard", {}), CLEAR]
    if parse_dice(values.event_die.die).number > 1:
        place = game.rules.place("event_die", "die")
        report.error("bad-die", "the event die must be a single die", place, "write its sides")
    reported = {found.source for found in report}  # as no term of the table's
    for index, band in enumerate(values.event_die.bands):
        place = game.rules.place("event_die", "bands", index, "result")
        if band.result not in known and place not in reported:
            message = f'"{band.result}" is neither a hazard nor "{CLEAR}"'
            report.error("unknown-term", message, place, suggest(band.result, known))


def _check_cities(game: Game, values: Values, report: Report) -> None:
    for city in game.terms.get("city", {}).values():
        for key in ("number", "dice"):
            figure, place = city.attributes.get(key), city.node.place(key)
            if not isinstance(figure, int) or figure < 0:
                report.error("wrong-type", f"{city.label} needs a whole number as `{key}`", place)
            elif key == "dice" and figure > values.most_dice:
                message = f"{city.label} takes {figure} dice, but there are {values.most_dice}"
                report.error("out-of-range", message, place, "see rules.most_dice")


def _check_fields(game: Game, report: Report) -> None:
    for card in (*game.decks["equipment"].cards, *game.decks["characters"].cards):
        for field, effects in (("hazard", _NEED_A_HAZARD), ("amount", _NEED_AN_AMOUNT)):
            if effect(card) in effects and not card.fields[field]:
                message = f'{card.title} needs `{field}`, as its effect is "{effect(card)}"'
                report.error("missing-field", message, card.place(field), "", card.key)
            elif effect(card) not in effects and card.fields[field] and is_stated(card, "effect"):
                message = f'{card.title} has `{field}`, which the effect "{effect(card)}" ignores'
                report.error("bad-field", message, card.place(field), "remove it", card.key)


def _check_timings(game: Game, report: Report) -> None:
    for card in (card for deck in game.decks.values() for card in deck.cards):
        for field in (field for field in ("who", "when") if is_stated(card, field)):
            stated, possible = card.fields[field], choices(card, field)
            if possible and stated not in possible and stated in _terms(game):
                message = f'the rules cannot play "{effect(card)}" with `{field}: {stated}`'
                hint = f"they can with: {', '.join(possible)}"
                report.error("unimplemented-effect", message, card.place(field), hint)


def _terms(game: Game) -> set[str]:
    """Any other word has been reported in loading."""
    return {id for vocabulary in game.terms.values() for id in vocabulary}


def _check_tools(game: Game, report: Report) -> None:
    tools = [card for card in game.decks["equipment"] if effect(card) == "tool"]
    for term in game.terms.get("hazard", {}).values():
        names = list(dict.fromkeys(tool.name for tool in tools if hazard(tool) == term))
        named, place = term.attributes.get("tool"), term.node.place("tool")
        if not names:
            hint = f"give a card `effect: tool`, `hazard: {term}` and a count"
            report.error("hazard-without-tool", f"no tool beats {term.label}", place, hint)
        elif named is not None and named not in names:
            message = f'the tool for {term.label} is not "{named or ""}"'
            report.error("hazard-without-tool", message, place, f"it is {' or '.join(names)}")


def _check_treasures(cities: tuple[City, ...], report: Report) -> None:
    for city in cities:
        for card in dict.fromkeys(city.treasures):
            if value(card) < city.number and effect(card) != "spyglass":
                message = (
                    f"{card.title} is worth {value(card)}, but {city.label} promises {city.number}"
                )
                hint = "a city's number is the least that its treasures are worth"
                report.error("treasure-below-city", message, card.place("value"), hint, card.key)


def _check_supplies(game: Game, report: Report) -> None:
    players = game.players.max
    reported = any(found.code == "impossible-deal" for found in report)
    for deck in (game.decks["equipment"], game.decks["characters"]):
        if (needed := players * deck.deal.get(players, 0)) > len(deck) and not reported:
            message = f"{players} players need {needed} {deck.name}, but there are {len(deck)}"
            report.error("too-few-for-table", message, deck.node.place("deal"))
    characters = game.decks["characters"]
    for card in (card for card in characters.cards if card.count > 1):
        message = f"there are {card.count} of {card.title}, but no two players may be the same"
        report.error("too-few-for-table", message, card.place("count"), "", card.key)


def _check_victory(game: Game, values: Values, cities: tuple[City, ...], report: Report) -> None:
    """However evenly the treasure is shared, someone must reach the goal."""
    total = sum(value(card) for city in cities for card in city.treasures)
    players, goal = game.players.max, values.victory_points
    if total <= (goal - 1) * players:
        message = f"{players} players can share all {total} points with nobody reaching {goal}"
        place = game.rules.place("victory_points")
        report.error("unwinnable", message, place, "lower the goal, or add treasures")
