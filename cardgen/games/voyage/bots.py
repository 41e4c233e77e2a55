"""A sensible traveller, who weighs the treasure at hand against the odds of the next leg."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cardgen.engine import Action, Card, Decision, Game, View
from cardgen.games.voyage.boarding import LEAVE, STAY
from cardgen.games.voyage.catalog import CLEAR, Catalog, amount, effect, hazard, read_catalog, value
from cardgen.games.voyage.payment import shortfall, turbos
from cardgen.games.voyage.play import PlayerView
from cardgen.games.voyage.sky import PASS
from cardgen.games.voyage.values import Values


class _Player:
    """One decision's thinking, from the player's view alone."""

    def __init__(self, view: View[PlayerView]) -> None:
        self.view, self.seen = view, view.state
        self.catalog: Catalog = view.once(read_catalog)
        self.is_captain = view.seat == self.seen.captain
        self.is_aboard = view.seat in self.seen.aboard

    @property
    def hand(self) -> list[Card]:
        return self.view.cards("hand", self.view.seat)

    def can_pay(self, hazards: Sequence[str]) -> bool:
        hand = self.hand
        return shortfall(hand, hazards, self.catalog) <= len(turbos(hand, self.catalog))

    def is_worth_flying(self, odds: float) -> bool:
        here, ahead = (self.catalog.cities[at] for at in (self.seen.city, self.seen.destination))
        return odds * ahead.number >= here.number

    def captains_odds(self) -> float:
        """Takes each card in the captain's hand to be any of the deck's, by chance."""
        cards = len(self.view.pile("hand", self.seen.captain))
        shares, odds = self.view.once(_tool_shares), 1.0
        for index, face in enumerate(hazards := self.seen.hazards):
            spent = index + hazards[:index].count(face)
            odds *= 1 - (1 - shares[face]) ** max(0, cards - spent)
        return odds

    def own_odds(self) -> float:
        """Before the roll. Each die is a little less likely to be beaten than the last."""
        boat = self.view.cards("rowboat") if self.seen.vessel == "rowboat" else []
        tools = [card for card in self.hand if effect(card) == "tool"]
        safe = {CLEAR, *map(hazard, boat), *map(hazard, tools)}
        share = sum(face in safe for face in self.catalog.faces) / len(self.catalog.faces)
        return (share * (1 - 1 / (len(tools) + 4))) ** self.seen.dice_count

    def passenger(self, actions: Sequence[Action]) -> Action:
        if self.is_worth_flying(self.captains_odds()):
            return STAY
        boats = [action for action in actions if action.verb == "play"]
        if boats and self.is_worth_flying(self.own_odds()):
            return boats[0]
        return LEAVE if LEAVE in actions else STAY

    def alone(self, actions: Sequence[Action]) -> Action:
        return STAY if self.is_worth_flying(self.own_odds()) else LEAVE

    def react(self, actions: Sequence[Action]) -> Action:
        return next((one for one in actions if one != PASS and self.wants(one)), PASS)

    def wants(self, action: Action) -> bool:
        seen = self.seen
        match effect(action.card):
            case "jetpack":
                return action.verb != "cancel"
            case "alternative-route" | "reroll-all" | "rummage":
                return seen.failing
            case "ejection":
                return seen.failing and self.view.seat in action.args
            case "wind-gust" | "bandit" | "mooring-line":
                return not self.is_aboard and not seen.failing
            case "rowboat" | "ignore-hazard":
                return not self.can_pay(seen.hazards)
            case "take-command":
                return len(seen.hazards) > 1 and self.can_pay(seen.hazards)
            case "fewer-dice":
                return seen.dice_count > amount(action.card)
            case "spy":
                return seen.captain in action.args
            case _:
                return self.is_captain

    def reroll(self, actions: Sequence[Action]) -> Action:
        """The fewest dice that leave the rest payable."""
        for action in actions:
            kept = list(self.seen.hazards)
            for face in action.args:
                if face in kept:
                    kept.remove(face)
            if self.can_pay(kept):
                return action
        return actions[-1]

    def refit(self, actions: Sequence[Action]) -> Action:
        hand = self.hand
        cards = [action for action in actions if action != PASS]
        return next((a for a in cards if effect(a.card) == "help" or hand.count(a.card) > 2), PASS)

    def grapnel(self, actions: Sequence[Action]) -> Action:
        drawn = self.view.cards("treasures", self.view.seat)[-1]
        return actions[0] if self.catalog.cities[self.seen.city].number > value(drawn) else PASS


def _tool_shares(game: Game, values: Values) -> dict[str, float]:
    deck, catalog = game.decks["equipment"], read_catalog(game, values)
    wild = sum(card.count for card in catalog.effects["turbo"])
    return {
        face: (wild + sum(tool.count for tool in tools)) / max(1, len(deck))
        for face, tools in catalog.tools.items()
    }


_CHOOSERS: dict[str, Callable[[_Player, Sequence[Action]], Action]] = {
    "passenger": _Player.passenger,
    "alone": _Player.alone,
    "reroll": _Player.reroll,
    "refit": _Player.refit,
    "grapnel": _Player.grapnel,
    **dict.fromkeys(("before-roll", "declaring", "resolving", "paid"), _Player.react),
}


def sensible(view: View[PlayerView], decision: Decision) -> Action:
    if choose := _CHOOSERS.get(decision.kind):
        return choose(_Player(view), decision.actions)
    if decision.kind == "treasure":
        return max(decision.actions, key=lambda action: value(action.card))
    if decision.kind == "stake":
        return min(decision.actions, key=lambda action: value(action.card))
    if decision.kind == "pay":
        return min(decision.actions, key=lambda action: sum(map(amount, action.cards)))
    return decision.actions[0]  # it declares success, helps, and saves itself whenever it can
