"""Players of Balloons. They know the face-up cards, and the scattered ones that they have seen."""

from __future__ import annotations

from cardgen.engine import Action, Card, Decision, View
from cardgen.games.balloons.baskets import Craft, adventurers, kind, species_by_card
from cardgen.games.balloons.play import DRAW, KEEP, PASS, RETURN, REVEAL, TURN_GEAR, PlayerView


def random(view: View[PlayerView], decision: Decision) -> Action:
    """Picks what to do, then with what, or the many scattered cards would crowd out the pile."""
    verb = view.random.choice(list(dict.fromkeys(action.verb for action in decision.actions)))
    return view.random.choice([action for action in decision.actions if action.verb == verb])


def sensible(view: View[PlayerView], decision: Decision) -> Action:
    """Fetches what it remembers and can use, and turns up targets while it is ahead."""
    player = _Player(view)
    if decision.kind == "take":
        return player.source(decision)
    if decision.kind == "gear":
        return TURN_GEAR if player.waiting else PASS
    if decision.kind == "balloon":
        return min(decision.actions, key=lambda tie: player.urgency(tie.args[0]))
    [card] = view.cards("hand", view.seat)
    if not player.wants(card):
        return RETURN
    return REVEAL if decision.kind == "target" else KEEP


class _Player:
    def __init__(self, view: View[PlayerView]) -> None:
        self.view, self.seen = view, view.state
        self.waiting = self.seen.waiting[view.seat]
        self.species = view.once(species_by_card)

    def source(self, decision: Decision) -> Action:
        scattered = self.view.pile("scattered")
        takes = [(one, scattered[one.args[0] - 1]) for one in decision.actions if one != DRAW]
        wanted = [(one, card) for one, card in takes if card and self.wants(card)]
        if wanted:
            return max(wanted, key=lambda take: kind(take[1]) == "balloon")[0]
        if DRAW in decision.actions:
            return DRAW
        unknown = [one for one, card in takes if card is None]
        return self.view.random.choice(unknown or decision.actions)

    def wants(self, card: Card) -> bool:
        if kind(card) == "target":
            return self.is_ahead()
        alike = [one for one in self.waiting if self.species[one.basket] == self.species[card]]
        if kind(card) == "balloon":
            return bool(alike)
        if alike and not self.view.values.several_baskets:
            return False
        return self.is_worth_risking(card, alike) if self.view.values.points.waiting else not alike

    def is_ahead(self) -> bool:
        """Once the pile is gone it settles for a shared win, so that a tie ends too."""
        scores, seat = self.seen.scores, self.view.seat
        lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :], default=0)
        return lead > 0 or (lead == 0 and not self.view.pile("cards"))

    def is_worth_risking(self, basket: Card, alike: list[Craft]) -> bool:
        """Whether its share of the balloons that are still to be had would fill it."""
        view, wanted = self.view, self.species[basket]

        def fitting(cards: list[Card]) -> int:
            return sum(kind(card) == "balloon" and self.species[card] == wanted for card in cards)

        tied = [c for s in view.seats for row in ("waiting", "flown") for c in view.cards(row, s)]
        known = fitting(view.cards("scattered"))
        unseen = fitting(list(view.game.decks["cards"])) - fitting(tied) - known
        needed = adventurers(basket) + sum(craft.missing for craft in alike)
        return needed <= known + unseen / len(view.seats)

    def urgency(self, place: int) -> tuple[int, int]:
        craft = self.waiting[place - 1]
        return craft.missing, -adventurers(craft.basket)
