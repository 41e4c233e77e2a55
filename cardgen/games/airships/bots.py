"""Two captains: `nearest` simply chases the nearest mission, `sensible` also thinks ahead."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from cardgen.engine import Action, Card, Decision, Game, View
from cardgen.games.airships.catalog import outfit_cards, read_catalog
from cardgen.games.airships.play import PlayerView
from cardgen.games.airships.values import Values


@dataclass(frozen=True)
class Estimates:
    """What a captain learns from reading the whole set of cards beforehand."""

    distance: Mapping[str, Mapping[str, int]]
    remoteness: Mapping[str, float]  # a location's mean distance to a mission
    worth: Mapping[Card, float]  # a card's mean bonus on a mission, plus its bonus to travel
    courses: dict[tuple[str, int, str], tuple[int, float, int]] = field(default_factory=dict)

    def gap(self, place: str, sites: Sequence[str]) -> int:
        """The routes from a place to the nearest of these."""
        routes, out_of_reach = self.distance[place], len(self.distance)
        return min([routes.get(site, out_of_reach) for site in sites])

    def course(self, here: str, flights: Sequence[Action], site: str) -> tuple[int, float, int]:
        """The best flight towards a site: the gap left, the landing's remoteness, its index."""
        key = here, len(flights), site
        if key not in self.courses:
            landings = enumerate(_landing(flight, here) for flight in flights)
            self.courses[key] = min(
                (self.gap(place, [site]), self.remoteness[place], index)
                for index, place in landings
            )
        return self.courses[key]


def estimate(game: Game, values: Values) -> Estimates:
    catalog, missions = read_catalog(game, values), game.decks["missions"]
    far, share = len(catalog.distance), 1 / max(1, len(missions))
    remoteness = {
        place: share * sum(m.count * routes.get(m.fields["location"], far) for m in missions.cards)
        for place, routes in catalog.distance.items()
    }
    worth = {
        card: share * sum(m.count * catalog.mission_bonus[m].get(card, 0) for m in missions.cards)
        + catalog.travel_bonus.get(card, 0)
        for card in outfit_cards(game)
    }
    return Estimates(catalog.distance, remoteness, worth)


def nearest(view: View[PlayerView], decision: Decision) -> Action:
    """Starts anywhere, heads for the nearest mission or else waits, and always attempts it."""
    if decision.kind == "travel" and (sites := _sites(view)):
        estimates, here = view.once(estimate), view.state.locations[view.seat]
        return _least(view, decision, lambda flight: estimates.gap(_landing(flight, here), sites))
    if decision.kind in ("travel", "adventure"):
        return decision.actions[0]
    return view.random.choice(decision.actions)


def sensible(view: View[PlayerView], decision: Decision) -> Action:
    """Also keeps near to where missions are likely to appear, and keeps its best cards."""
    estimates = view.once(estimate)
    if decision.kind == "travel":
        return _set_course(view, decision, estimates)
    if decision.kind == "place":
        return _least(view, decision, lambda action: estimates.remoteness[action.args[0]])
    if decision.kind == "reward":
        return _least(view, decision, lambda action: -_room(view, action.args[0]))
    if decision.kind == "discard":
        return _least(view, decision, lambda action: estimates.worth[action.card])
    return decision.actions[0]


def _set_course(view: View[PlayerView], decision: Decision, estimates: Estimates) -> Action:
    """As close to a mission as the roll allows; then to where there are most, or will be."""
    here, flights, sites = view.state.locations[view.seat], decision.actions, _sites(view)
    courses = []
    for site in sites or [""]:
        gap, remoteness, index = estimates.course(here, flights, site)
        courses.append((gap, -sites.count(site), remoteness, index))
    return flights[min(courses)[-1]]


def _sites(view: View[PlayerView]) -> list[str]:
    return [mission.fields["location"] for mission in view.pile("open missions") if mission]


def _landing(flight: Action, here: str) -> str:
    return flight.args[0] if flight.args else here


def _room(view: View[PlayerView], deck: str) -> int:
    values: Values = view.values
    return values.limits.of(deck) - len(view.pile(deck, view.seat))


def _least(view: View[PlayerView], decision: Decision, cost: Callable[[Action], float]) -> Action:
    """The cheapest action, by lot among equals."""
    costs = [cost(action) for action in decision.actions]
    least = min(costs)
    return view.random.choice(
        [a for a, c in zip(decision.actions, costs, strict=True) if c == least]
    )
