"""The special equipment: what each card needs, and what it does."""

from __future__ import annotations

from itertools import combinations

from cardgen.engine import Action, Card, Decision, Flow, Seat
from cardgen.games.voyage.boarding import board_rowboat, disembark, passenger_gets_off
from cardgen.games.voyage.catalog import CLEAR, amount
from cardgen.games.voyage.declaration import call_off_emergency
from cardgen.games.voyage.effect import Effect
from cardgen.games.voyage.sky import PASS, Sky


def reroll(sky: Sky, faces: list[str]) -> None:
    """The passengers' choices stand, and the captain must declare again."""
    leg = sky.leg
    call_off_emergency(sky)
    for face in faces:
        leg.dice.remove(face)
    leg.dice += sky.roll(len(faces))
    leg.stage = "declaring"
    text = "{seat} rerolls {faces}. The dice now show {dice}."
    sky.table.say("reroll", text, leg.vessel.captain, faces=faces, dice=tuple(leg.dice))


def _play_if(allowed: object, card: Card) -> list[Action]:
    return [Action("play", card)] if allowed else []


def always(sky: Sky, seat: Seat, card: Card) -> list[Action]:
    return [Action("play", card)]


def may_eject(sky: Sky, seat: Seat, card: Card) -> list[Action]:
    vessel = sky.leg.vessel
    if not sky.cities[vessel.city]:
        return []
    return [Action("play", card, passenger) for passenger in sky.passengers(vessel)]


def eject(sky: Sky, seat: Seat, action: Action) -> Flow[None]:
    sky.use(seat, action.card)
    yield from passenger_gets_off(sky, action.args[1])


def may_jetpack(sky: Sky, seat: Seat, card: Card) -> list[Action]:
    vessel = sky.leg.vessel
    if not sky.rules.reserve_jetpacks:
        return _play_if(seat != vessel.captain, card)  # the captain's chance is at the crash
    if sky.reserved[seat]:
        return [Action("cancel", card)] if card in sky.reserved[seat] else []
    return [Action("reserve", card)]


def jetpack(sky: Sky, seat: Seat, action: Action) -> Flow[None]:
    if action.verb == "reserve":
        card = sky.reserved[seat].add(sky.hands[seat].take(action.card))
        sky.table.say("reserve", "{seat} reserves {card}.", seat, card=card)
    elif action.verb == "cancel":
        sky.release_jetpacks([seat])
    else:
        sky.use(seat, action.card)
        yield from disembark(sky, seat, sky.leg.vessel)


def may_reroute(sky: Sky, seat: Seat, card: Card) -> list[Action]:
    return _play_if(sky.leg.dice, card)


def reroute(sky: Sky, seat: Seat, action: Action) -> Flow[None]:
    sky.use(seat, action.card)
    dice = sorted(sky.leg.dice, key=sky.catalog.faces.index)
    picks = (pick for size in range(len(dice)) for pick in combinations(dice, size + 1))
    choices = [Action("reroll", *pick) for pick in dict.fromkeys(picks)]
    rule = "reroll at least one of the dice, named in the order of the die's faces"
    choice = yield Decision(sky.leg.vessel.captain, "reroll", choices, rule=rule)
    reroll(sky, list(choice.args))


def may_gust(sky: Sky, seat: Seat, card: Card) -> list[Action]:
    return _play_if(CLEAR in sky.leg.dice, card)


def gust(sky: Sky, seat: Seat, action: Action) -> None:
    sky.use(seat, action.card)
    reroll(sky, [face for face in sky.leg.dice if face == CLEAR])


def may_ambush(sky: Sky, seat: Seat, card: Card) -> list[Action]:
    return _play_if(sky.leg.dice_count < sky.rules.most_dice, card)


def ambush(sky: Sky, seat: Seat, action: Action) -> None:
    sky.use(seat, action.card)
    sky.leg.dice_count = min(sky.leg.dice_count + amount(action.card), sky.rules.most_dice)


def moor(sky: Sky, seat: Seat, action: Action) -> None:
    sky.use(seat, action.card)
    vessel, sky.leg.stage = sky.leg.vessel, "over"
    text = "The {vessel} is held at {city}."
    sky.table.say("moored", text, vessel=vessel.name, city=sky.city_name(vessel.city))
    sky.pass_command(vessel)


def may_row(sky: Sky, seat: Seat, card: Card) -> list[Action]:
    """The captain's chances. A passenger's comes with the choice to stay or leave."""
    leg = sky.leg
    in_time = leg.stage == "declaring" or (leg.failing and len(leg.vessel.aboard) == 1)
    return _play_if(seat == leg.vessel.captain and not sky.rowboat.aboard and in_time, card)


def row(sky: Sky, seat: Seat, action: Action) -> None:
    board_rowboat(sky, seat, action.card)


def against_a_hand(sky: Sky, seat: Seat, card: Card) -> list[Action]:
    others = sky.table.clockwise(seat)[1:]
    return [Action("play", card, other) for other in others if sky.hands[other]]


def steal(sky: Sky, seat: Seat, action: Action) -> None:
    sky.use(seat, action.card)
    other = action.args[1]
    sky.hands[other].shuffle()  # or whoever has spied on it would see which card goes
    card = sky.hands[seat].add(sky.table.take_random(sky.hands[other]), known_to=[other])
    sky.table.say("steal", "{seat} takes a card from {other}.", seat, other=other)
    sky.table.say("stolen", "It is {card}.", card=card, seen_by=[seat, other])


def spy(sky: Sky, seat: Seat, action: Action) -> None:
    sky.use(seat, action.card)
    other = action.args[1]
    sky.hands[other].reveal_to(seat)
    sky.table.say("spy", "{seat} looks at the hand of {other}.", seat, other=other)
    sky.table.say("spied", "It holds {cards}.", cards=list(sky.hands[other]), seen_by=[seat])


def refit(sky: Sky, seat: Seat, action: Action) -> Flow[None]:
    sky.use(seat, action.card)
    hand, count = sky.hands[seat], 0
    while True:
        discards = [Action("discard", card) for card in hand.distinct()]
        if (choice := (yield from sky.offer(seat, "refit", discards))) == PASS:
            break
        sky.discards.add(hand.take(choice.card))
        sky.table.say("discard", "{seat} discards {card}.", seat, card=choice.card)
        count += 1
    sky.draw(seat, count)


SPECIALS = {
    "bandit": Effect(may_ambush, ambush),
    "desperate-need": Effect(against_a_hand, steal),
    "new-equipment": Effect(always, refit),
    "spy": Effect(against_a_hand, spy),
    "ejection": Effect(may_eject, eject),
    "wind-gust": Effect(may_gust, gust),
    "rowboat": Effect(may_row, row),
    "alternative-route": Effect(may_reroute, reroute),
    "jetpack": Effect(may_jetpack, jetpack),
    "mooring-line": Effect(always, moor),
}
