"""Two captains: `nearest` simply chases the nearest mission, `sensible` also thinks ahead."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from cardgen.engine import Action, Card, Decision, Game, View
from cardgen.games.airships.chart import draw_chart, outfit_cards
from cardgen.games.airships.play import Sight
from cardgen.games.airships.values import Values


@dataclass(frozen=True)
class Almanac:
    """What a captain learns from reading the whole set of cards beforehand."""

    distance: Mapping[str, Mapping[str, int]]
    far: int  # stands for the distance to a place out of reach
    remoteness: Mapping[str, float]  # a location's mean distance to a mission
    worth: Mapping[Card, float]  # a card's mean bonus on a mission, plus its bonus to travel


def read_almanac(game: Game, values: Values) -> Almanac:
    chart, missions = draw_chart(game, values), list(game.decks["missions"])
    far, share = len(chart.distance), 1 / max(1, len(missions))
    remoteness = {
        place: share * sum(routes.get(mission.fields["location"], far) for mission in missions)
        for place, routes in chart.distance.items()
    }
    worth = {
        card: share * sum(chart.mission_bonus[mission].get(card, 0) for mission in missions)
        + chart.travel_bonus.get(card, 0)
        for card in outfit_cards(game)
    }
    return Almanac(chart.distance, far, remoteness, worth)


def nearest(view: View[Sight], decision: Decision) -> Action:
    """Starts anywhere, heads for the nearest mission or else waits, and always attempts it."""
    if decision.kind == "travel":
        if not view.cards("open missions"):
            return decision.actions[0]
        away = _distance_to_a_mission(view)
        return _least(view, decision, lambda action: away(_destination(view, action)))
    if decision.kind == "adventure":
        return decision.actions[0]
    return view.random.choice(decision.actions)


def sensible(view: View[Sight], decision: Decision) -> Action:
    """Also keeps near to where missions are likely to appear, and keeps its best cards."""
    almanac = view.once(read_almanac)
    if decision.kind == "travel":
        return _set_course(view, decision, almanac)
    if decision.kind == "place":
        return _least(view, decision, lambda action: almanac.remoteness[action.args[0]])
    if decision.kind == "reward":
        return _least(view, decision, lambda action: -_room(view, action.args[0]))
    if decision.kind == "discard":
        return _least(view, decision, lambda action: almanac.worth[action.card])
    return decision.actions[0]


def _set_course(view: View[Sight], decision: Decision, almanac: Almanac) -> Action:
    away, here = _distance_to_a_mission(view), view.state.locations[view.seat]
    sites = [mission.fields["location"] for mission in view.cards("open missions")]

    def cost(action: Action) -> tuple[float, ...]:
        place = action.args[0] if action.args else here
        return away(place), -sites.count(place), almanac.remoteness[place]

    return min(decision.actions, key=cost)


def _distance_to_a_mission(view: View[Sight]) -> Callable[[str], int]:
    almanac = view.once(read_almanac)
    far = almanac.far
    sites = [almanac.distance[card.fields["location"]] for card in view.cards("open missions")]
    return lambda place: min([routes.get(place, far) for routes in sites], default=0)


def _destination(view: View[Sight], action: Action) -> str:
    return str(action.args[0]) if action.args else view.state.locations[view.seat]


def _room(view: View[Sight], deck: str) -> int:
    values: Values = view.values
    return values.limits.of(deck) - len(view.pile(deck, view.seat))


def _least(view: View[Sight], decision: Decision, cost: Callable[[Action], float]) -> Action:
    """The cheapest action, by lot among equals."""
    costs = [cost(action) for action in decision.actions]
    least = min(costs)
    return view.random.choice(
        [a for a, c in zip(decision.actions, costs, strict=True) if c == least]
    )
