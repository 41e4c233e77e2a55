"""The rules of Balloons."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from cardgen.engine import Action, Card, Decision, Flow, Outcome, Seat, State, Table
from cardgen.games.balloons.baskets import Craft, adventurers, crafts_of, kind, species_by_card
from cardgen.games.balloons.values import Position, Values
from cardgen.games.values import seat_of

DRAW, KEEP, REVEAL, RETURN = Action("draw"), Action("keep"), Action("reveal"), Action("return")
TURN_GEAR, PASS = Action("turn gear"), Action("pass")


class PlayerView(NamedTuple):
    """What lies face up, by seat. What a player remembers is in the pile `scattered`."""

    waiting: tuple[tuple[Craft, ...], ...]
    scores: tuple[int, ...]
    gear_wheels: tuple[int, ...]


class Balloons(State[Values]):
    def __init__(self, table: Table[Values]) -> None:
        super().__init__(table)
        self.values, self.species = table.values, table.once(species_by_card)
        self.pile = table.deck("cards")
        self.scattered = table.pile("scattered", seen_by="nobody")
        self.targets = table.pile("targets")
        self.hands = table.pile_each("hand", seen_by="owner")
        self.waiting = table.pile_each("waiting")
        self.flown = table.pile_each("flown")
        self.crafts: list[list[Craft]] = [[] for _ in table.seats]  # how `waiting` is laid out
        self.gear_wheels = [self.values.gear_wheels] * table.players
        self.first = 0

    def play(self) -> Flow[Outcome]:
        table = self.table
        while not self.is_over():
            seat = table.seats[(self.first + table.turn) % table.players]
            table.begin_turn(seat)
            yield from self.take_turn(seat)
        for seat in table.seats:
            table.say("score", "{seat} scores {points}.", seat, points=self.score(seat))
        return Outcome.highest(map(self.score, table.seats))

    def is_over(self) -> bool:
        if self.values.ending == "pile":
            return len(self.pile) <= self.values.cards_left
        return len(self.targets) >= self.values.targets_to_end

    def take_turn(self, seat: Seat) -> Flow[None]:
        yield from self.take_card(seat, may_search=True)
        while self.gear_wheels[seat] and not self.is_over():
            if (yield Decision(seat, "gear", [TURN_GEAR], default=PASS)) == PASS:
                return
            self.gear_wheels[seat] -= 1
            self.table.say("gear", "{seat} spends a gear wheel.", seat)
            yield from self.take_card(seat, may_search=not self.pile)

    def take_card(self, seat: Seat, may_search: bool) -> Flow[None]:
        places = range(1, len(self.scattered) + 1) if may_search else ()
        choices = [DRAW] * bool(self.pile) + [Action("take", place) for place in places]
        rule = "take a scattered card or the pile's top one; a gear wheel draws from the pile"
        action = yield Decision(seat, "take", choices, rule=rule)
        if action == DRAW:
            card, knowers = self.pile.draw(), [seat]
            self.table.say("draw", "{seat} draws from the pile.", seat)
        else:
            card, knowers = self.pick_up(seat, action.args[0])
        self.hands[seat].add(card, known_to=knowers)
        self.table.say("look", "{seat} sees {card}.", seat, seen_by=[seat], card=card)
        use = {"basket": self.use_basket, "balloon": self.use_balloon, "target": self.use_target}
        yield from use[kind(card)](seat, card)
        if self.hands[seat]:
            self.scattered.add(self.hands[seat].take(card), known_to=knowers)
            self.table.say("return", "{seat} puts it back, face down.", seat)

    def pick_up(self, seat: Seat, place: int) -> tuple[Card, list[Seat]]:
        """Whoever has seen a scattered card can follow it into a hand, and back."""
        seats = self.table.seats
        knowers = [one for one in seats if one == seat or self.scattered.seen(one)[place - 1]]
        self.table.say("take", "{seat} takes scattered card {place}.", seat, place=place)
        return self.scattered.take_at(place - 1), knowers

    def use_basket(self, seat: Seat, card: Card) -> Flow[None]:
        if self.values.several_baskets:
            choices, rule = [KEEP, RETURN], "keep the basket or return it"
        elif self.places_for(seat, card):
            choices, rule = [RETURN], "only one basket of a species may wait"
        else:
            choices, rule = [KEEP], "a basket that can be used must be kept"
        if (yield Decision(seat, "basket", choices, rule=rule)) == KEEP:
            self.waiting[seat].add(self.hands[seat].take(card))
            self.crafts[seat].append(Craft(card))
            self.table.say("basket", "{seat} keeps {used}.", seat, used=[card])

    def use_balloon(self, seat: Seat, card: Card) -> Flow[None]:
        choices = [Action("tie", place) for place in self.places_for(seat, card)] or [RETURN]
        rule = "a balloon must go to a basket of its species, or back if there is none"
        action = yield Decision(seat, "balloon", choices, rule=rule)
        if action == RETURN:
            return
        index = action.args[0] - 1
        self.waiting[seat].add(self.hands[seat].take(card))
        craft = self.crafts[seat][index] = self.crafts[seat][index].given(card)
        self.table.say("tie", "{seat} ties {used} to {to}.", seat, used=[card], to=craft.basket)
        if craft.missing <= 0:
            self.lift_off(seat, self.crafts[seat].pop(index))

    def lift_off(self, seat: Seat, craft: Craft) -> None:
        self.flown[seat].extend(self.waiting[seat].take(card) for card in craft.cards)
        self.table.say("lift-off", "Lift-off for {basket}!", seat, basket=craft.basket)

    def use_target(self, seat: Seat, card: Card) -> Flow[None]:
        rule = "a target is laid face up or returned face down"
        if (yield Decision(seat, "target", [REVEAL, RETURN], rule=rule)) == REVEAL:
            self.targets.add(self.hands[seat].take(card))
            text = "{seat} lays a target face up, which makes {count}."
            self.table.say("target", text, seat, used=[card], count=len(self.targets))

    def places_for(self, seat: Seat, card: Card) -> list[int]:
        """The player's waiting baskets of this card's species, numbered from 1."""
        crafts, wanted = enumerate(self.crafts[seat], 1), self.species[card]
        return [place for place, craft in crafts if self.species[craft.basket] == wanted]

    def basket_points(self, seat: Seat) -> list[int]:
        points = self.values.points
        rows = (self.waiting[seat], points.waiting), (self.flown[seat], points.flown)
        return [each * size for row, each in rows for size in map(adventurers, row) if size]

    def score(self, seat: Seat) -> int:
        return sum(self.basket_points(seat))

    def view(self, seat: Seat) -> PlayerView:
        scores = tuple(map(self.score, self.table.seats))
        return PlayerView(tuple(map(tuple, self.crafts)), scores, tuple(self.gear_wheels))

    def invariants(self) -> Iterator[str]:
        if any(kind(card) != "target" for card in self.targets):
            yield "a card that is no target lies face up in the middle"
        if self.values.ending == "targets" and len(self.targets) > self.values.targets_to_end:
            yield "play went on after the last target"
        if sum(map(len, self.hands)) > 1:
            yield "more than one card is being looked at"
        for seat in self.table.seats:
            yield from (f"{seat} {fault}" for fault in self.faults_of(seat))

    def faults_of(self, seat: Seat) -> Iterator[str]:
        waiting, flown, species = self.crafts[seat], crafts_of(self.flown[seat]), self.species
        if Counter(card for craft in waiting for card in craft.cards) != Counter(
            self.waiting[seat]
        ):
            yield "has a waiting card that belongs to no basket"
        if any(craft.missing <= 0 for craft in waiting):
            yield "has a full basket that has not lifted off"
        if any(craft.missing for craft in flown):
            yield "has flown a basket with the wrong number of balloons"
        if any(species[b] != species[c.basket] for c in waiting + flown for b in c.balloons):
            yield "has a balloon of the wrong colour"
        kinds = {species[craft.basket] for craft in waiting}
        if len(kinds) < len(waiting) and not self.values.several_baskets:
            yield "has two baskets of one species waiting"
        if not 0 <= self.gear_wheels[seat] <= self.values.gear_wheels:
            yield f"has {self.gear_wheels[seat]} gear wheels"

    def arrange(self, position: Position) -> None:
        """A flown basket is given the balloons that it lacks from the pile."""
        players = self.table.players
        if len(position.gear_wheels) not in (0, players):
            raise ValueError(f"the position does not fit {players} players")
        self.first = seat_of(self.table, position.player)
        self.gear_wheels = list(position.gear_wheels) or self.gear_wheels
        for seat in self.table.seats:
            self.crafts[seat] = crafts_of(self.waiting[seat])
            for craft in crafts_of(self.flown[seat].take_all()):
                self.flown[seat].extend(craft.cards)
                self.flown[seat].extend(self.spare_balloon(craft) for _ in range(craft.missing))
        if broken := next(self.invariants(), None):
            raise ValueError(broken)

    def spare_balloon(self, craft: Craft) -> Card:
        for card in self.pile:
            if kind(card) == "balloon" and self.species[card] == self.species[craft.basket]:
                return self.pile.take(card)
        raise ValueError(f"too few balloons are left to have flown {craft.basket.title}")

    def facts(self) -> dict[str, Any]:
        facts: dict[str, Any] = {}
        for seat in self.table.seats:
            facts[f"{seat} score"] = self.score(seat)
            facts[f"{seat} baskets"] = self.basket_points(seat)
            facts[f"{seat} gear wheels"] = self.gear_wheels[seat]
            facts[f"{seat} remembers"] = [card for card in self.scattered.seen(seat) if card]
        return facts
