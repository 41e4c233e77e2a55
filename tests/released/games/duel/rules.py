from dataclasses import dataclass
from typing import Annotated

from cardgen.engine import (
    Action,
    Band,
    Card,
    Decision,
    DiceTable,
    Event,
    Flow,
    Game,
    Meta,
    Outcome,
    Pile,
    Report,
    Rules,
    Seat,
    State,
    Table,
    View,
)

PASS = Action("pass")


@dataclass(frozen=True, kw_only=True)
class Stroke(Band):
    bonus: int


@dataclass(frozen=True, kw_only=True)
class Luck(DiceTable):
    bands: tuple[Stroke, ...]


@dataclass(frozen=True)
class Values:
    tricks_to_win: Annotated[int, Meta(min=1, max=9)]
    luck: Luck


@dataclass(frozen=True)
class Position:
    tricks: tuple[int, ...]


def top_power(game: Game, values: Values) -> int:
    return max(card.fields["power"] for card in game.decks["cards"])


class Duel(State[Values]):
    turn_cap = 500

    def __init__(self, table: Table[Values]):
        super().__init__(table)
        self.deck: Pile = table.deck("cards")
        self.discards = table.pile("discards", seen_by="all")
        self.hands = table.pile_each("hand", seen_by="owner")
        self.tricks = [0] * table.players
        self.first = 0

    def setup(self):
        self.table.box.add(self.deck.draw())
        self.deck.shuffle()
        self.table.deal(self.deck, self.hands)
        self.first = self.table.shuffled(self.table.seats)[0]

    def arrange(self, position: Position):
        self.tricks = list(position.tricks)

    def play(self) -> Flow[Outcome]:
        while max(self.tricks) < self.table.values.tricks_to_win:
            totals = {}
            for seat in self.table.clockwise(self.first):
                totals[seat] = yield from self.attack(seat)
            best = [seat for seat, total in totals.items() if total == max(totals.values())]
            if len(best) == 1:
                self.tricks[best[0]] += 1
                self.table.say("trick", "{seat} takes the trick.", best[0])
        return Outcome.highest(self.tricks)

    def attack(self, seat: Seat) -> Flow[int]:
        table, hand = self.table, self.hands[seat]
        table.begin_turn(seat)
        choices = [Action("play", card) for card in hand.distinct()]
        card: Card = (yield Decision(seat, "attack", choices, rule="play from your hand")).card
        self.discards.add(hand.take(card))
        band = table.values.luck.band(table.roll(table.values.luck.die))
        edge = table.roll_faces([0, 0, 1])
        table.say("play", "{seat} plays {used}: {luck}.", seat, used=[card], luck=band.label)
        if card.fields["effect"] == "steal":
            yield from self.steal(seat)
        for _ in range(2 if card.fields["effect"] == "draw" else 1):
            if not self.deck:
                self.deck.refill(self.discards)
            if self.deck:
                hand.add(self.deck.draw())
        return min(card.fields["power"], table.once(top_power)) + band.bonus + edge

    def steal(self, seat: Seat) -> Flow[None]:
        rich = [other for other in self.table.clockwise(seat)[1:] if len(self.hands[other]) > 2]
        action = yield Decision(seat, "steal", [Action("rob", one) for one in rich], default=PASS)
        if action.verb == "rob":
            (victim,) = action.args
            self.hands[victim].reveal_to(seat)
            card = self.table.take_random(self.hands[victim])
            self.hands[seat].add(card, known_to=[victim])
            self.table.say("rob", "{seat} takes {card}.", seat, seen_by=[seat, victim], card=card)

    def view(self, seat: Seat):
        return tuple(self.tricks)

    def invariants(self):
        if min(self.tricks) < 0:
            yield "a trick was given back"

    def facts(self):
        return {f"{seat} tricks": self.tricks[seat] for seat in self.table.seats}


def sensible(view: View, decision: Decision) -> Action:
    view.memory["asked"] = view.memory.get("asked", 0) + 1
    if decision.kind == "steal":
        return view.random.choice(decision.actions)
    held = view.cards("hand", owner=view.seat)
    assert len(held) == len(view.pile("hand", view.seat))
    recent: list[Event] = view.events(since_turn=view.turn - len(view.seats))
    has_won = any(event.kind == "trick" and event.seat == view.seat for event in recent)
    is_close = view.state[view.seat] + 1 == view.values.tricks_to_win
    pick = min if has_won and not is_close and view.random.below(2) else max
    return Action("play", pick(held, key=lambda card: card.fields["power"]))


def check(game: Game, values: Values, report: Report) -> None:
    if values.tricks_to_win > 5:
        report.warning("unwinnable", "too long", game.rules.place("tricks_to_win"), "lower it")
    for card in game.decks["cards"].cards:
        if card.fields["power"] > 9:
            report.error("out-of-range", "too strong", card.place("power"), "weaken it")


RULES = Rules(
    state=Duel,
    values=Values,
    position=Position,
    bots={"sensible": sensible},
    decks={"cards": ["power"]},
    effects={"cards.effect": ["draw", "steal"]},
    check=check,
)
