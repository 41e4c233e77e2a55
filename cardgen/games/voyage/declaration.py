"""The captain's declaration, and the Help that may answer a failed one."""

from __future__ import annotations

from collections import Counter

from cardgen.engine import Action, Card, Decision, Flow, Seat
from cardgen.games.voyage.catalog import amount, hazard
from cardgen.games.voyage.payment import shortfall, turbos
from cardgen.games.voyage.sky import PASS, Sky

SUCCESS, FAILURE = Action("declare", "success"), Action("declare", "failure")


def declare(sky: Sky) -> Flow[None]:
    """Only Turbo leaves the captain a choice."""
    leg, captain = sky.leg, sky.leg.vessel.captain
    hand = list(sky.hands[captain])
    missing = shortfall(hand, leg.hazards(), sky.catalog)
    if 0 < missing <= len(turbos(hand, sky.catalog)):
        rule = "declare success and spend Turbo, or withhold it and declare failure"
        leg.failing = (yield Decision(captain, "declare", [SUCCESS, FAILURE], rule=rule)) == FAILURE
    else:
        leg.failing = missing > 0
    leg.stage = "resolving"
    word = "failure" if leg.failing else "success"
    sky.table.say("declare", "{seat} declares {word}.", captain, word=word)
    if not leg.failing:
        call_off_emergency(sky)


def call_off_emergency(sky: Sky) -> None:
    """A rescue or a reroll returns reserved Jetpacks and unrevealed offers."""
    sky.leg.failing = False
    sky.release_jetpacks(sky.leg.vessel.aboard)
    if sky.leg.offers is not None:
        sky.leg.offers = None
        sky.table.say("offers-returned", "The offers go back to their hands, unseen.")


def offer_help(sky: Sky) -> Flow[None]:
    leg = sky.leg
    if not (leg.failing and sky.catalog.effects["help"]) or leg.help_revealed:
        return
    if passengers := sky.passengers(leg.vessel):
        leg.offers = {seat: [] for seat in passengers}
        for seat, offered in leg.offers.items():
            while (choice := (yield from _ask(sky, seat, offered))) != PASS:
                offered.append(choice.card)
        sky.table.say("offers", "Each passenger secretly offers Help, or passes.")


def _ask(sky: Sky, seat: Seat, offered: list[Card]) -> Flow[Action]:
    matching = [card for card in sky.held(seat, "help") if hazard(card) in sky.leg.hazards()]
    left = Counter(card for card in sky.hands[seat] if card in matching) - Counter(offered)
    return (yield from sky.offer(seat, "help", [Action("offer", card) for card in left]))


def reveal_help(sky: Sky) -> Flow[None]:
    leg = sky.leg
    offers = {seat: cards for seat, cards in (leg.offers or {}).items() if cards}
    leg.offers, leg.help_revealed = None, True
    for seat, cards in offers.items():
        give_aid(sky, seat, cards)
    if offers:
        yield from declare(sky)
    else:
        sky.table.say("no-help", "Nobody has offered Help.")


def give_aid(sky: Sky, seat: Seat, cards: list[Card]) -> None:
    """The cards are discarded, needed or not, and count for the rest of the leg."""
    for card in cards:
        sky.discards.add(sky.hands[seat].take(card))
        sky.leg.aid += [hazard(card)] * amount(card)
    sky.table.say("aid", "{seat} contributes {used}.", seat, used=cards)
