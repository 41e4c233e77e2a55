"""The game of Voyage: voyage after voyage, until someone is rich enough."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from cardgen.engine import Card, Flow, Outcome, Seat, State, Table
from cardgen.games.values import seat_of
from cardgen.games.voyage.catalog import effect, value
from cardgen.games.voyage.leg import fly_leg
from cardgen.games.voyage.sky import Sky
from cardgen.games.voyage.values import Position, Values


class PlayerView(NamedTuple):
    """The leg being flown, as one player knows it. Cities are counted from 0."""

    vessel: str
    captain: Seat
    aboard: tuple[Seat, ...]
    city: int
    destination: int
    dice_count: int
    dice: tuple[str, ...]
    hazards: tuple[str, ...]  # those that are left for the captain to beat
    failing: bool
    offered: tuple[Card, ...]  # this player's own Help


class Voyage(State[Values]):
    def __init__(self, table: Table[Values]) -> None:
        super().__init__(table)
        self.sky = Sky(table)

    def setup(self) -> None:
        sky, table = self.sky, self.table
        table.deal(sky.deck, sky.hands)
        table.deal(sky.characters, sky.ready)
        for seat in table.seats:
            hand = list(sky.hands[seat])
            table.say("deal", "{seat} is dealt {cards}.", seat, cards=hand, seen_by=[seat])
            for character in sky.ready[seat]:
                table.say("character", "{seat} is {card}.", seat, card=character)
        self.embark(table.seats[0])

    def play(self) -> Flow[Outcome]:
        sky, seats = self.sky, self.table.seats
        while True:
            yield from self.voyage()
            self.table.say("voyage-end", "The voyage is over.")
            if max(map(sky.points, seats)) >= sky.rules.victory_points or not any(sky.cities):
                return self.final_scoring()
            first = self.table.clockwise(sky.airship.captain + 1)[0]
            for seat in self.table.clockwise(first):
                sky.draw(seat, sky.rules.voyage_draw)
            self.embark(first)

    def embark(self, captain: Seat) -> None:
        airship = self.sky.airship
        airship.aboard, airship.captain = list(self.table.seats), captain
        airship.city = self.sky.next_city(-1) or 0
        city = self.sky.city_name(airship.city)
        self.table.say("voyage", "All board at {city}, with {seat} as captain.", captain, city=city)

    def voyage(self) -> Flow[None]:
        """The vessels take turns, the airship first, until both have finished."""
        vessels = self.sky.airship, self.sky.rowboat
        while any(vessel.aboard for vessel in vessels):
            for vessel in vessels:
                if vessel.aboard:
                    self.table.begin_turn(vessel.captain)
                    yield from fly_leg(self.sky, vessel)

    def final_scoring(self) -> Outcome:
        scores = [self.sky.score(seat) for seat in self.table.seats]
        for seat, score in enumerate(scores):
            points, text = self.sky.points(self.table.seats[seat]), "{seat} scores {score}."
            if points != score:
                text = "{seat} has {points} in treasure, and scores {score} after unused Help."
            self.table.say("score", text, seat, points=points, score=score)
        return Outcome.highest(scores)

    def view(self, seat: Seat) -> PlayerView:
        leg = self.sky.leg
        return PlayerView(
            leg.vessel.name,
            leg.vessel.captain,
            tuple(leg.vessel.aboard),
            leg.vessel.city,
            leg.destination,
            leg.dice_count,
            tuple(leg.dice),
            tuple(leg.hazards()),
            leg.failing,
            tuple(leg.offers.get(seat, ())) if leg.offers else (),
        )

    def invariants(self) -> Iterator[str]:
        sky, leg = self.sky, self.sky.leg
        afloat = sky.airship.aboard + sky.rowboat.aboard
        if len(set(afloat)) < len(afloat):
            yield "a player is aboard twice"
        if not len(sky.rowboat.aboard) == len(sky.rowboat_card) <= 1:
            yield "the rowboat must be empty, or hold one rider and one rowboat card"
        for vessel in (sky.airship, sky.rowboat):
            # Where all get off or crash, the captain goes first.
            adrift = vessel.aboard and vessel.captain not in vessel.aboard
            if adrift and not leg.failing and sky.next_city(vessel.city) is not None:
                yield f"the captain of the {vessel.name} is not aboard"
        if not len(leg.dice) <= leg.dice_count <= sky.rules.most_dice:
            yield f"the leg has {max(len(leg.dice), leg.dice_count)} dice"
        for reserved in filter(None, sky.reserved):
            if len(reserved) > 1 or not leg.failing or reserved.owner not in leg.vessel.aboard:
                yield f"{reserved.owner} has a Jetpack reserved with no crash to escape"
        for seat, cards in leg.offers.items() if leg.offers else ():
            if seat == leg.vessel.captain or (cards and Counter(cards) - Counter(sky.hands[seat])):
                yield f"{seat} offers Help that they cannot give"

    def arrange(self, position: Position) -> None:
        airship, rowboat = self.sky.airship, self.sky.rowboat
        rowboat.aboard = [seat_of(self.table, position.rider)] if position.rider else []
        airship.captain = seat_of(self.table, position.captain)
        airship.aboard = [seat for seat in self.table.seats if seat not in rowboat.aboard]
        if position.aboard is not None:
            airship.aboard = [seat_of(self.table, player) for player in position.aboard]
        airship.city = self._city(position.city, self.sky.next_city(-1) or 0)
        rowboat.city = self._city(position.rowboat_city, airship.city)
        rowboat.captain = next(iter(rowboat.aboard), rowboat.captain)
        for player, points in enumerate(position.points, 1):
            self._enrich(seat_of(self.table, player), points)
        if airship.aboard and airship.captain not in airship.aboard:
            raise ValueError("the captain is not aboard")
        for broken in self.invariants():
            raise ValueError(broken)

    def _enrich(self, seat: Seat, points: int) -> None:
        """Takes the richest plain treasures that fit, until the player has just these points."""
        sky = self.sky
        while lacking := points - sky.points(seat):
            plain = [(card, pile) for pile in sky.cities for card in pile if not effect(card)]
            if not (fitting := [one for one in plain if 0 < value(one[0]) <= lacking]):
                raise ValueError(f"no treasures make exactly {points} points for {seat}")
            card, pile = max(fitting, key=lambda one: (value(one[0]), one[0].id))
            sky.treasures[seat].add(pile.take(card))

    def _city(self, name: str, default: int) -> int:
        for index, city in enumerate(self.sky.catalog.cities):
            if name.casefold() in (city.id.casefold(), city.label.casefold()):
                return index
        if name:
            raise ValueError(f'"{name}" is not a city')
        return default

    def facts(self) -> Mapping[str, Any]:
        sky = self.sky
        facts: dict[str, Any] = {
            "city": sky.city_name(sky.airship.city),
            "captain": sky.airship.captain,
            "aboard": sorted(sky.airship.aboard),
            "rider": next(iter(sky.rowboat.aboard), None),
            "rowboat city": sky.city_name(sky.rowboat.city) if sky.rowboat.aboard else None,
            "dice": sky.leg.dice,
            "crashes": sum(event.kind == "crash" for event in self.table.events),
        }
        for seat in self.table.seats:
            facts[f"{seat} treasure points"] = sky.points(seat)
            facts[f"{seat} score"] = sky.score(seat)
        return facts
