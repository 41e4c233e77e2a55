"""The rules of Airships, one method a phase."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple, get_args

from cardgen.engine import (
    Action,
    Card,
    Decision,
    DiceTable,
    Flow,
    Outcome,
    Pile,
    Seat,
    State,
    Table,
)
from cardgen.games.airships.catalog import OUTFIT, read_catalog
from cardgen.games.airships.values import Phase, Position, Result, Values, Weather
from cardgen.games.values import seat_of
from cardgen.model.game import card_index
from cardgen.model.names import bare_words

PHASES: tuple[Phase, ...] = get_args(Phase)
PASS = Action("pass")
# Even a six-player game takes under a third of this.
STALL_TURNS_PER_POINT = 50


class PlayerView(NamedTuple):
    """Beyond the piles, all of which but the decks lie face up."""

    locations: tuple[str, ...]
    scores: tuple[int, ...]


class Airships(State[Values]):
    def __init__(self, table: Table[Values]) -> None:
        super().__init__(table)
        self.rules, self.catalog = table.values, table.once(read_catalog)
        self.turn_cap = max(self.turn_cap, STALL_TURNS_PER_POINT * self.rules.victory_points)
        self.map = table.game.board.locations if table.game.board else {}
        self.decks = {name: table.deck(name) for name in ("missions", *OUTFIT)}
        self.discards = {name: table.pile(f"{name} discards") for name in self.decks}
        self.aboard = {name: table.pile_each(name) for name in OUTFIT}
        self.missions = table.pile("open missions")
        self.opened: list[int] = []  # the clock when each of them was drawn
        self.locations = [""] * table.players
        self.scores = [0] * table.players
        self.clock = 0  # single turns since the game began
        self.first_phase = 0  # a scenario may start in mid-turn
        self.making_room: Pile | None = None  # may hold one card over its limit, until a discard

    def setup(self) -> Flow[None]:
        table = self.table
        for deck in OUTFIT:
            table.deal(self.decks[deck], self.aboard[deck])
        captains = [f"Captain {chr(ord('A') + seat)}" for seat in table.seats]
        for seat, captain in enumerate(self.roll_for_order(captains)):
            table.say("order", "{captain} plays as {seat}.", seat, captain=captain)
        for seat in table.seats:
            table.say("deal", "{seat} starts with {cards}.", seat, cards=self.outfit(seat))
        for seat in table.seats:
            empty = [Action("place", at) for at in self.map.values() if at not in self.locations]
            choice = yield Decision(seat, "place", empty, rule="start on an empty location")
            self.locations[seat] = at = choice.args[0]
            table.say(
                "place", "{seat} starts over " + self.the(at) + "{location}.", seat, location=at
            )

    def roll_for_order(self, captains: Sequence[str]) -> list[str]:
        """Highest first; those who tie roll again among themselves."""
        if len(captains) == 1:
            return list(captains)
        rolls = {captain: self.table.roll(self.rules.turn_order_die) for captain in captains}
        for captain, roll in rolls.items():
            self.table.say("order-roll", "{captain} rolls {roll}.", captain=captain, roll=roll)
        ties = groupby(sorted(captains, key=lambda one: -rolls[one]), key=rolls.__getitem__)
        return [captain for _, tied in ties for captain in self.roll_for_order(list(tied))]

    def play(self) -> Flow[Outcome]:
        while True:
            seat = self.table.seats[self.clock % self.table.players]
            self.table.begin_turn(seat)
            phases, self.first_phase = PHASES[self.first_phase :], 0
            if "mission" in phases:
                self.mission_phase(seat)
            if "travel" in phases:
                yield from self.travel_phase(seat)
            if "adventure" in phases and self.missions_at(self.locations[seat]):
                results = yield from self.adventure_phase(seat)
                yield from self.reputation_phase(seat, results)
            if self.scores[seat] >= self.rules.victory_points:
                self.table.say("win", "{seat} wins with {n} points.", seat, n=self.scores[seat])
                return Outcome([seat], self.scores)
            self.spoilage_phase()
            self.clock += 1

    def mission_phase(self, seat: Seat) -> None:
        delay = seat if self.rules.mission_schedule == "staggered" else 0
        if (self.clock // self.table.players - delay) % self.rules.mission_interval:
            return
        mission = self.draw("missions", self.rules.reshuffle_missions)
        if mission is None:
            self.table.say("no-mission", "There is no mission left to draw.")
            return
        self.missions.add(mission)
        self.opened.append(self.clock)
        at = mission.fields["location"]
        text = "{seat} draws {mission}, a mission to " + self.the(at) + "{location}."
        self.table.say("mission", text, seat, mission=mission, location=at)

    def travel_phase(self, seat: Seat) -> Flow[None]:
        weather: Weather = self.roll(seat, "travel", self.rules.travel, self.catalog.travel_bonus)
        flights = self.catalog.flights[self.locations[seat], weather.moves]
        rule = "fly no more routes than the travel roll allows"
        choice = yield Decision(seat, "travel", flights, rule=rule)
        if choice.verb == "move":
            self.locations[seat] = to = choice.args[0]
            self.table.say("move", "{seat} flies to " + self.the(to) + "{to}.", seat, to=to)
        else:
            at = self.locations[seat]
            self.table.say("stay", "{seat} stays over " + self.the(at) + "{at}.", seat, at=at)

    def adventure_phase(self, seat: Seat) -> Flow[list[Result]]:
        results: list[Result] = []
        while offered := self.missions_at(self.locations[seat]):
            attempts = [Action("attempt", mission) for mission in dict.fromkeys(offered)]
            rule = "only an open mission at the airship's location can be attempted"
            choice = yield Decision(seat, "adventure", [*attempts, PASS], rule=rule)
            if choice.verb == "pass":
                break
            mission = choice.card
            self.table.say("attempt", "{seat} attempts {used}.", seat, used=[mission])
            bonuses = self.catalog.mission_bonus[mission]
            results.append(self.roll(seat, "adventure", self.rules.adventure, bonuses))
            self.close(list(self.missions).index(mission))
        return results

    def reputation_phase(self, seat: Seat, results: list[Result]) -> Flow[None]:
        for result in results:
            self.scores[seat] += result.points
            text = "{seat} scores {points:+}, which makes {score} in all."
            self.table.say("score", text, seat, points=result.points, score=self.scores[seat])
            for _ in range(result.cards):
                yield from self.gain_card(seat)
            for _ in range(-result.cards):
                self.lose_card(seat)

    def spoilage_phase(self) -> None:
        """Oldest first. A mission is of age 0 throughout the turn in which it is drawn."""
        overdue = self.clock - self.rules.spoilage_age * self.table.players
        index = 0
        while index < len(self.opened) and self.opened[index] < overdue:
            mission, roll = self.missions[index], self.table.roll(self.rules.spoilage.die)
            if self.rules.spoilage.band(roll).result == "spoils":
                text = "The roll for {mission} is {roll}, so it spoils and is discarded."
                self.close(index)
            else:
                text = "The roll for {mission} is {roll}, so it stays open."
                index += 1
            self.table.say("spoilage", text, mission=mission, roll=roll)

    def gain_card(self, seat: Seat) -> Flow[None]:
        stocked = [Action("draw", d) for d in OUTFIT if self.decks[d] or self.discards[d]]
        if not stocked:
            self.table.say("no-reward", "There is no card left for {seat} to gain.", seat)
            return
        rule = "draw from crew or attachments, if that deck has cards or discards"
        deck = (yield Decision(seat, "reward", stocked, rule=rule)).args[0]
        aboard = self.aboard[deck][seat]
        if card := self.draw(deck):
            self.table.say("gain", "{seat} takes {card} aboard.", seat, card=aboard.add(card))
        while len(aboard) > (limit := self.rules.limits.of(deck)):
            self.making_room = aboard
            choices = [Action("discard", card) for card in aboard.distinct()]
            choice = yield Decision(seat, "discard", choices, rule=f"{deck} is limited to {limit}")
            self.discards[deck].add(aboard.take(choice.card))
            self.table.say("discard", "{seat} discards {card}.", seat, card=choice.card)
        self.making_room = None

    def lose_card(self, seat: Seat) -> None:
        if self.outfit(seat):
            card = self.table.take_random(*(self.aboard[deck][seat] for deck in OUTFIT))
            self.discards[card.deck].add(card)
            self.table.say("lose", "{seat} loses {card}, picked at random.", seat, card=card)

    def roll(self, seat: Seat, kind: str, table: DiceTable, bonuses: Mapping[Card, int]) -> Any:
        """Rolls on a table, adding the bonuses of the cards aboard."""
        helping = tuple(filter(bonuses.__contains__, self.outfit(seat)))
        roll, bonus = self.table.roll(table.die), sum(map(bonuses.__getitem__, helping))
        band = table.band(total := roll + bonus)
        text = "{seat} rolls {roll} to travel" if kind == "travel" else "{seat} rolls {roll}"
        names: dict[str, Any] = {}
        if len(helping) > 1:
            names = {"others": helping[:-1], "last": helping[-1]}
            text += ". {others} and {last} add {bonus}, making {total}"
        elif helping:
            text += " and adds {bonus} for {used}, making {total}"
        text += ": {band}."
        self.table.say(
            kind, text, seat, used=helping, roll=roll, bonus=bonus, total=total, band=band, **names
        )
        return band

    def draw(self, deck: str, may_reshuffle: bool = True) -> Card | None:
        pile = self.decks[deck]
        if not pile and may_reshuffle and self.discards[deck]:
            pile.refill(self.discards[deck])
            self.table.say("reshuffle", "The {deck} discards are shuffled.", deck=deck)
        return pile.draw() if pile else None

    def close(self, index: int) -> None:
        self.discards["missions"].add(self.missions.take_at(index))
        del self.opened[index]

    def the(self, location: str) -> str:
        """What goes before a location's name in a sentence."""
        extra = self.map[location].attributes.get("extra")
        return "the " if isinstance(extra, Mapping) and extra.get("article") == "the" else ""

    def missions_at(self, location: str) -> list[Card]:
        return [mission for mission in self.missions if mission.fields["location"] == location]

    def outfit(self, seat: int) -> list[Card]:
        return [*self.aboard["crew"][seat], *self.aboard["attachments"][seat]]

    def view(self, seat: Seat) -> PlayerView:
        return PlayerView(tuple(self.locations), tuple(self.scores))

    def invariants(self) -> Iterator[str]:
        for deck in OUTFIT:
            limit = self.rules.limits.of(deck)
            for pile in self.aboard[deck]:
                if len(pile) > limit + (pile is self.making_room):
                    yield f"{pile.owner} has {len(pile)} {deck}, over the limit of {limit}"

    def arrange(self, position: Position) -> None:
        players = self.table.players
        if len(position.locations) != players or len(position.scores) not in (0, players):
            raise ValueError(f"`locations`, and `scores` if given, need {players} entries each")
        for name in (name for name in position.locations if name not in self.map):
            raise ValueError(f'"{name}" is not a location')
        ages, index = dict.fromkeys(self.missions, 0), card_index(self.missions, bare_words)
        for name, age in position.ages.items():
            if not (named := index.matches(name)):
                raise ValueError(f'"{name}" has an age, but is not an open mission')
            ages.update(dict.fromkeys(named, age))
        self.locations = [self.map[name] for name in position.locations]
        self.scores = list(position.scores) or self.scores
        self.clock = (position.round - 1) * players + seat_of(self.table, position.player)
        self.missions.extend(sorted(self.missions.take_all(), key=lambda card: -ages[card]))
        self.opened = [self.clock - ages[mission] for mission in self.missions]
        self.first_phase = PHASES.index(position.phase)

    def facts(self) -> Mapping[str, Any]:
        facts: dict[str, Any] = {}
        for seat in self.table.seats:
            facts[f"{seat} location"] = self.locations[seat]
            facts[f"{seat} score"] = self.scores[seat]
        for kind in ("travel", "adventure"):
            rolls = [event.details for event in self.table.events if event.kind == kind]
            last = rolls[-1] if rolls else {}
            facts[f"{kind} bonus"], facts[f"{kind} total"] = last.get("bonus"), last.get("total")
            facts[f"{kind} result"] = last["band"].result if last else None
        return facts
