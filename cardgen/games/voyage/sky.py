"""Everything on the table, and the small moves that many rules share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from cardgen.engine import Action, Card, Decision, Flow, Seat, Table
from cardgen.games.voyage.catalog import CLEAR, read_catalog, value
from cardgen.games.voyage.values import Values

PASS = Action("pass")
Stage = Literal["before-roll", "boarding", "declaring", "resolving", "paid", "over"]


@dataclass(eq=False)
class Vessel:
    """The rider is the rowboat's captain. An empty airship remembers its last one."""

    name: str
    captain: Seat
    city: int = 0
    aboard: list[Seat] = field(default_factory=list)


@dataclass(eq=False)
class Leg:
    vessel: Vessel
    destination: int
    dice_count: int
    stage: Stage = "before-roll"
    dice: list[str] = field(default_factory=list)
    ignored: set[str] = field(default_factory=set)
    aid: list[str] = field(default_factory=list)  # hazards that others have paid for
    failing: bool = False  # as declared
    offers: dict[Seat, list[Card]] | None = None  # secret, so the cards stay in their hands
    help_revealed: bool = False
    got_off: dict[Seat, Card] = field(default_factory=dict)  # with the treasure drawn

    def hazards(self) -> list[str]:
        """Those that are left for the captain to beat."""
        left = [face for face in self.dice if face != CLEAR and face not in self.ignored]
        for face in self.aid:
            if face in left:
                left.remove(face)
        return left


class Sky:
    def __init__(self, table: Table[Values]) -> None:
        self.table, self.rules, self.catalog = table, table.values, table.once(read_catalog)
        self.deck, self.discards = table.deck("equipment"), table.pile("discards")
        self.hands = table.pile_each("hand", seen_by="owner")
        self.reserved = table.pile_each("jetpack")
        self.cities = [
            table.pile(city.id, table.shuffled(city.treasures), seen_by="nobody")
            for city in self.catalog.cities
        ]
        self.treasures = table.pile_each("treasures", seen_by="owner")
        self.given_up = table.pile("given up", seen_by="nobody")
        self.characters = table.deck("characters")
        self.ready, self.spent = table.pile_each("ready"), table.pile_each("spent")
        self.rowboat_card = table.pile("rowboat")
        self.airship = Vessel("airship", table.seats[0])
        self.rowboat = Vessel("rowboat", table.seats[0])
        self.leg = Leg(self.airship, 0, 0, "over")

    def held(self, seat: Seat, effect: str) -> list[Card]:
        """One of each card in a hand that has this effect."""
        cards, hand = self.catalog.effects[effect], self.hands[seat]
        if not cards or cards.isdisjoint(hand):
            return []
        return [card for card in hand.distinct() if card in cards]

    def use(self, seat: Seat, card: Card) -> None:
        """Discards a played card, or turns a character to Spent."""
        if card.deck == "characters":
            self.spent[seat].add(self.ready[seat].take(card))
            self.table.say("power", "{seat} uses the power of {used}.", seat, used=[card])
        else:
            self.discards.add(self.hands[seat].take(card))
            self.table.say("play", "{seat} plays {used}.", seat, used=[card])

    def offer(self, seat: Seat, kind: str, actions: Sequence[Action]) -> Flow[Action]:
        """A choice that may be passed up. A player who has no option is not asked."""
        if not actions:
            return PASS
        rule = "a card or power is played only by whom and when it says"
        return (yield Decision(seat, kind, actions, default=PASS, rule=rule))

    def draw(self, seat: Seat, count: int) -> list[Card]:
        drawn: list[Card] = []
        while len(drawn) < count and (self.deck or self.discards):
            if not self.deck:
                self.deck.refill(self.discards)
                self.table.say("reshuffle", "The discards are shuffled to make a new deck.")
            drawn.append(self.hands[seat].add(self.deck.draw()))
        if drawn:
            self.table.say("draw", "{seat} draws {cards}.", seat, cards=drawn, seen_by=[seat])
        return drawn

    def roll(self, count: int) -> list[str]:
        return [self.table.roll_faces(self.catalog.faces) for _ in range(count)]

    def in_order(self, vessel: Vessel) -> list[Seat]:
        """Those aboard, clockwise from the captain."""
        return [seat for seat in self.table.clockwise(vessel.captain) if seat in vessel.aboard]

    def passengers(self, vessel: Vessel) -> list[Seat]:
        return [seat for seat in self.in_order(vessel) if seat != vessel.captain]

    def is_ashore(self, seat: Seat) -> bool:
        return seat not in self.airship.aboard and seat not in self.rowboat.aboard

    def pass_command(self, vessel: Vessel) -> None:
        if passengers := self.passengers(vessel):
            vessel.captain = passengers[0]

    def leave(self, seat: Seat, vessel: Vessel) -> None:
        """Takes a player off a vessel, with any card that they had set aside."""
        vessel.aboard.remove(seat)
        self.release_jetpacks([seat])
        if self.leg.offers:
            self.leg.offers.pop(seat, None)
        if vessel is self.rowboat:
            self.discards.extend(self.rowboat_card.take_all())
        if not vessel.aboard:
            self.leg.stage = "over"

    def release_jetpacks(self, seats: Iterable[Seat]) -> None:
        for seat in seats:
            if self.reserved[seat]:
                self.hands[seat].add(self.reserved[seat].take_at(0), known_to=self.table.seats)
                self.table.say("release", "{seat} takes back the reserved card.", seat)

    def next_city(self, after: int) -> int | None:
        """Emptied cities are skipped."""
        return next((at for at in range(after + 1, len(self.cities)) if self.cities[at]), None)

    def city_name(self, city: int) -> str:
        return self.catalog.cities[city].label

    def points(self, seat: Seat) -> int:
        return sum(map(value, self.treasures[seat]))

    def score(self, seat: Seat) -> int:
        unused = sum(card in self.catalog.effects["help"] for card in self.hands[seat])
        return self.points(seat) - unused * self.rules.help_penalty
