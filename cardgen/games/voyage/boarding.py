"""Getting off and on: treasures, the passengers' choices, the rowboat and the Grapnel."""

from __future__ import annotations

from cardgen.engine import Action, Card, Decision, Flow, Seat
from cardgen.games.voyage.catalog import effect, value
from cardgen.games.voyage.sky import PASS, Sky, Vessel

STAY, LEAVE = Action("stay"), Action("leave")
_CHOICE = "stay, leave if the city has treasure, or play a rowboat card if the rowboat is empty"


def disembark(sky: Sky, seat: Seat, vessel: Vessel) -> Flow[Card | None]:
    sky.leave(seat, vessel)
    sky.table.say("leave", "{seat} gets off at {city}.", seat, city=sky.city_name(vessel.city))
    pile = sky.cities[vessel.city]
    if not pile:
        sky.table.say("no-treasure", "There is no treasure left for {seat}.", seat)
        return None
    treasure = sky.treasures[seat].add((yield from _pick_treasure(sky, seat, vessel.city)))
    used = [] if effect(treasure) else [treasure]  # a Spyglass is used only when it is played
    text, worth = "{seat} wins {card}, worth {worth}.", value(treasure)
    sky.table.say("treasure", text, seat, used=used, seen_by=[seat], card=treasure, worth=worth)
    return treasure


def _pick_treasure(sky: Sky, seat: Seat, city: int) -> Flow[Card]:
    pile, instructors = sky.cities[city], sky.held(seat, "instructor")
    choice = yield from sky.offer(seat, "instructor", [Action("play", one) for one in instructors])
    if choice == PASS:
        return pile.draw()
    sky.use(seat, choice.card)
    pile.reveal_to(seat)
    choices = [Action("take", card) for card in pile.distinct()]
    choice = yield Decision(seat, "treasure", choices, rule="take a treasure of this city's pile")
    treasure = pile.take(choice.card)
    pile.shuffle()
    return treasure


def passenger_gets_off(sky: Sky, seat: Seat) -> Flow[None]:
    """By choice or by Ejection. A Grapnel can undo either."""
    if treasure := (yield from disembark(sky, seat, sky.airship)):
        sky.leg.got_off[seat] = treasure


def lone_captain_lands(sky: Sky, vessel: Vessel) -> Flow[bool]:
    if len(vessel.aboard) > 1 or not sky.cities[vessel.city]:
        return False
    rule = "a lone captain flies on or leaves"
    choice = yield Decision(vessel.captain, "alone", [STAY, LEAVE], default=STAY, rule=rule)
    if choice == LEAVE:
        yield from disembark(sky, vessel.captain, vessel)
    return choice == LEAVE


def passengers_decide(sky: Sky) -> Flow[None]:
    undecided = sky.passengers(sky.leg.vessel)
    persuaded: dict[Seat, Action] = {}
    while undecided:
        seat = undecided.pop(0)
        choices = _choices(sky, seat, persuaded.get(seat))
        choice = yield Decision(seat, "passenger", choices, rule=_CHOICE)
        if choice.verb == "play":
            board_rowboat(sky, seat, choice.card)
            continue
        if choice.verb == "leave":
            yield from passenger_gets_off(sky, seat)
        else:
            sky.table.say("stay", "{seat} stays aboard.", seat)
        for power in sky.ready[seat]:
            if effect(power) == "persuade":
                for other in (yield from _persuade(sky, seat, power, undecided)):
                    persuaded[other] = choice


def _choices(sky: Sky, seat: Seat, forced: Action | None) -> list[Action]:
    choices = [STAY, LEAVE] if sky.cities[sky.airship.city] else [STAY]
    if forced:
        return [forced if forced in choices else STAY]
    boats = [] if sky.rowboat.aboard else sky.held(seat, "rowboat")
    return choices + [Action("play", boat) for boat in boats]


def _persuade(sky: Sky, seat: Seat, power: Card, undecided: list[Seat]) -> Flow[list[Seat]]:
    choice = yield from sky.offer(seat, "persuade", [Action("use", power, to) for to in undecided])
    if choice == PASS:
        return []
    sky.use(seat, power)
    sky.table.say("persuade", "{other} must choose as {seat} did.", seat, other=choice.args[1])
    return [choice.args[1]]


def board_rowboat(sky: Sky, seat: Seat, card: Card) -> None:
    airship, rowboat = sky.airship, sky.rowboat
    sky.rowboat_card.add(sky.hands[seat].take(card))
    sky.table.say("rowboat", "{seat} boards the {used}.", seat, used=[card])
    if seat == airship.captain and len(airship.aboard) > 1:
        sky.pass_command(airship)
        sky.table.say("command", "{seat} is now the captain.", airship.captain)
    sky.leave(seat, airship)
    rowboat.aboard, rowboat.captain, rowboat.city = [seat], seat, airship.city


def grapnels(sky: Sky, origin: int) -> Flow[None]:
    """Clockwise from the captain, once the airship has arrived."""
    got_off = sky.leg.got_off
    for seat in (one for one in sky.table.clockwise(sky.airship.captain) if one in got_off):
        plays = [Action("play", card) for card in sky.held(seat, "grapnel")]
        if (choice := (yield from sky.offer(seat, "grapnel", plays))) != PASS:
            sky.use(seat, choice.card)
            sky.cities[origin].add(sky.treasures[seat].take(got_off[seat]))
            sky.cities[origin].shuffle()
            sky.airship.aboard.append(seat)
            sky.table.say("reboard", "{seat} returns the treasure and climbs aboard.", seat)
