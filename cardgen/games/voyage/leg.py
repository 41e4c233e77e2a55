"""One leg of either vessel, step by step."""

from __future__ import annotations

from cardgen.engine import Action, Decision, Flow
from cardgen.games.voyage.boarding import disembark, grapnels, lone_captain_lands, passengers_decide
from cardgen.games.voyage.catalog import hazard
from cardgen.games.voyage.declaration import call_off_emergency, declare, offer_help, reveal_help
from cardgen.games.voyage.payment import payments
from cardgen.games.voyage.reactions import reactions
from cardgen.games.voyage.sky import PASS, Leg, Sky, Vessel


def fly_leg(sky: Sky, vessel: Vessel) -> Flow[None]:
    destination = sky.next_city(vessel.city)
    if destination is None:  # the cities ahead were emptied while it waited
        yield from _all_ashore(sky, vessel)
        return
    dice = min(sky.catalog.cities[destination].dice, sky.rules.most_dice)
    leg = sky.leg = Leg(vessel, destination, dice)
    if vessel is sky.rowboat:
        leg.ignored.update(map(hazard, sky.rowboat_card))
    if (yield from lone_captain_lands(sky, vessel)):
        return
    yield from reactions(sky, "before-roll")
    _roll(sky)
    yield from passengers_decide(sky)
    if not (yield from _face_hazards(sky)):
        return
    if not (yield from _resolve(sky)):
        yield from _crash(sky)
    elif (yield from reactions(sky, "paid")):
        yield from _arrive(sky)


def _roll(sky: Sky) -> None:
    leg = sky.leg
    leg.dice, leg.stage = sky.roll(leg.dice_count), "boarding"
    text = "The {vessel} is bound for {city}. {seat} rolls {dice}."
    vessel, city = leg.vessel, sky.city_name(leg.destination)
    sky.table.say("roll", text, vessel.captain, vessel=vessel.name, city=city, dice=tuple(leg.dice))


def _face_hazards(sky: Sky) -> Flow[bool]:
    """Whether anyone is left aboard to resolve the leg. A reroll starts this step again."""
    while sky.leg.vessel.aboard:
        if not (yield from reactions(sky, "declaring")):
            continue
        yield from declare(sky)
        yield from offer_help(sky)
        settled = yield from reactions(sky, "resolving")
        if settled and sky.leg.offers is not None:
            yield from reveal_help(sky)
            settled = yield from reactions(sky, "resolving")
        if settled:
            return True
    return False


def _resolve(sky: Sky) -> Flow[bool]:
    if sky.leg.failing:
        return (yield from _spyglass(sky))
    captain, hazards = sky.leg.vessel.captain, sky.leg.hazards()
    if hazards:
        hand = sky.hands[captain]
        ways = [Action("pay", *cards) for cards in payments(list(hand), hazards, sky.catalog)]
        rule = "pay a tool for each hazard, and Turbo only for those that are missing"
        choice = (yield Decision(captain, "pay", ways, rule=rule)) if len(ways) > 1 else ways[0]
        cards = choice.args
        sky.discards.extend(map(hand.take, cards))
        sky.table.say("pay", "{seat} pays {used}.", captain, used=cards)
    return True


def _spyglass(sky: Sky) -> Flow[bool]:
    captain, spyglasses = sky.leg.vessel.captain, sky.catalog.effects["spyglass"]
    owned = sky.treasures[captain]
    plays = [Action("play", card) for card in owned.distinct() if card in spyglasses]
    if (choice := (yield from sky.offer(captain, "spyglass", plays))) == PASS:
        return False
    sky.table.box.add(owned.take(choice.card))
    sky.table.say("spyglass", "{seat} gives up {used} to pass.", captain, used=[choice.card])
    call_off_emergency(sky)
    return True


def _crash(sky: Sky) -> Flow[None]:
    vessel = sky.leg.vessel
    sky.table.say("crash", "The {vessel} crashes.", vessel=vessel.name)
    for seat in sky.in_order(vessel):
        jetpack = next(iter(sky.reserved[seat]), None)
        if jetpack:
            sky.hands[seat].add(sky.reserved[seat].take(jetpack))
        elif seat == vessel.captain and not sky.rules.reserve_jetpacks:
            plays = [Action("play", card) for card in sky.held(seat, "jetpack")]
            jetpack = next(iter((yield from sky.offer(seat, "crash", plays)).cards), None)
        if jetpack:
            sky.use(seat, jetpack)
            yield from disembark(sky, seat, vessel)
    for seat in list(vessel.aboard):
        sky.leave(seat, vessel)


def _arrive(sky: Sky) -> Flow[None]:
    vessel = sky.leg.vessel
    origin, vessel.city = vessel.city, sky.leg.destination
    text = "The {vessel} reaches {city}."
    sky.table.say("arrive", text, vessel=vessel.name, city=sky.city_name(vessel.city))
    yield from grapnels(sky, origin)
    if sky.next_city(vessel.city) is None:
        yield from _all_ashore(sky, vessel)
    else:
        sky.pass_command(vessel)


def _all_ashore(sky: Sky, vessel: Vessel) -> Flow[None]:
    """At the last city everyone draws, the captain first."""
    for seat in sky.in_order(vessel):
        yield from disembark(sky, seat, vessel)
