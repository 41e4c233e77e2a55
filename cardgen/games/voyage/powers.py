"""The characters' powers. Persuasion is in boarding.py, with the choice that it follows."""

from __future__ import annotations

from cardgen.engine import Action, Card, Decision, Flow, Seat
from cardgen.games.voyage.catalog import amount, effect, hazard
from cardgen.games.voyage.declaration import declare, give_aid
from cardgen.games.voyage.effect import Effect
from cardgen.games.voyage.sky import PASS, Sky
from cardgen.games.voyage.specials import reroll


def _use_if(allowed: object, card: Card) -> list[Action]:
    return [Action("use", card)] if allowed else []


def always(sky: Sky, seat: Seat, card: Card) -> list[Action]:
    return [Action("use", card)]


def may_gamble(sky: Sky, seat: Seat, card: Card) -> list[Action]:
    return _use_if(sky.leg.dice and sky.treasures[seat], card)


def gamble(sky: Sky, seat: Seat, action: Action) -> Flow[None]:
    sky.use(seat, action.card)
    stakes = [Action("give up", treasure) for treasure in sky.treasures[seat].distinct()]
    choice = yield Decision(seat, "stake", stakes, rule="give up one of your treasures")
    sky.given_up.add(sky.treasures[seat].take(choice.card), known_to=[seat])
    sky.table.say("stake", "{seat} gives up a treasure, face down.", seat)
    reroll(sky, list(sky.leg.dice))


def mutiny(sky: Sky, seat: Seat, action: Action) -> None:
    sky.use(seat, action.card)
    sky.leg.vessel.captain = seat
    sky.table.say("command", "{seat} is now the captain.", seat)


def may_ignore(sky: Sky, seat: Seat, card: Card) -> list[Action]:
    return _use_if(hazard(card) in sky.leg.hazards(), card)


def ignore(sky: Sky, seat: Seat, action: Action) -> None:
    sky.use(seat, action.card)
    sky.leg.ignored.add(hazard(action.card))


def rummage(sky: Sky, seat: Seat, action: Action) -> Flow[None]:
    sky.use(seat, action.card)
    drawn = sky.draw(seat, amount(action.card))
    if seat == sky.leg.vessel.captain or (yield from _lend(sky, seat, drawn)):
        yield from declare(sky)


def _lend(sky: Sky, seat: Seat, drawn: list[Card]) -> Flow[bool]:
    lent = False
    for tool in drawn:
        if effect(tool) == "tool" and hazard(tool) in sky.leg.hazards():
            choice = yield from sky.offer(seat, "lend", [Action("lend", tool)])
            if choice != PASS:
                give_aid(sky, seat, [tool])
                lent = True
    return lent


def may_navigate(sky: Sky, seat: Seat, card: Card) -> list[Action]:
    return _use_if(sky.leg.dice_count, card)


def navigate(sky: Sky, seat: Seat, action: Action) -> None:
    sky.use(seat, action.card)
    sky.leg.dice_count = max(0, sky.leg.dice_count - amount(action.card))


REACTING_POWERS = {
    "fewer-dice": Effect(may_navigate, navigate),
    "take-command": Effect(always, mutiny),
    "ignore-hazard": Effect(may_ignore, ignore),
    "reroll-all": Effect(may_gamble, gamble),
    "rummage": Effect(always, rummage),
}
