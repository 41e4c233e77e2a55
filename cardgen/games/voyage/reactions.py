"""Reaction windows. First come, first served is a seeded random order, until all pass."""

from __future__ import annotations

from collections.abc import Mapping
from typing import get_args

from cardgen.engine import Action, Card, Flow, Game, Seat
from cardgen.games.voyage.catalog import effect
from cardgen.games.voyage.effect import Effect
from cardgen.games.voyage.powers import REACTING_POWERS
from cardgen.games.voyage.sky import PASS, Sky, Stage
from cardgen.games.voyage.specials import SPECIALS
from cardgen.games.voyage.values import Values

EFFECTS = SPECIALS | REACTING_POWERS


def reactions(sky: Sky, stage: Stage) -> Flow[bool]:
    """Whether all have passed, as against a reaction having taken the leg to another stage."""
    sky.leg.stage = stage
    timely = sky.table.once(_effects_by_stage)[stage]
    while timely and sky.leg.stage == stage:
        options = _options(sky, timely)
        for seat in sky.table.shuffled(options) if len(options) > 1 else options:
            action = yield from sky.offer(seat, stage, options[seat])
            if action != PASS:
                yield from timely[action.card].apply(sky, seat, action) or ()
                break
        else:
            break
    return sky.leg.stage == stage


def _options(sky: Sky, timely: Mapping[Card, Effect]) -> dict[Seat, list[Action]]:
    options, is_timely = {}, timely.__contains__
    for seat in sky.table.seats:
        cards = [*filter(is_timely, sky.hands[seat]), *filter(is_timely, sky.ready[seat])]
        if sky.leg.failing:
            cards += filter(is_timely, sky.reserved[seat])
        if not cards:
            continue
        actions: list[Action] = []
        for card in dict.fromkeys(cards):
            actions += timely[card].options(sky, seat, card)
        if actions:
            options[seat] = actions
    return options


def _effects_by_stage(game: Game, values: Values) -> dict[Stage, dict[Card, Effect]]:
    cards = [*game.decks["equipment"], *game.decks["characters"]]
    effects = {card: EFFECTS[effect(card)] for card in cards if effect(card) in EFFECTS}
    return {
        stage: {card: one for card, one in effects.items() if stage in one.when}
        for stage in get_args(Stage)
    }
