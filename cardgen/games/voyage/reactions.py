"""Reaction windows. First come, first served is a seeded random order, until all pass."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple, get_args

from cardgen.engine import Action, Card, Flow, Game, Seat
from cardgen.games.voyage.catalog import effect
from cardgen.games.voyage.effect import Effect
from cardgen.games.voyage.powers import REACTING_POWERS
from cardgen.games.voyage.sky import PASS, Sky, Stage
from cardgen.games.voyage.specials import SPECIALS
from cardgen.games.voyage.timing import followed
from cardgen.games.voyage.values import Values
from cardgen.model.game import counted_cards

EFFECTS = SPECIALS | REACTING_POWERS
# What a card's `when` and `who` mean. Other moments are steps of the leg, and have no window.
_STAGES: dict[str, tuple[Stage, ...]] = {
    "before-roll": ("before-roll",),
    "after-deciding": ("declaring", "resolving"),
    "boarding": ("declaring", "resolving"),
    "before-declaring": ("declaring",),
    "after-declaring": ("resolving",),
    "after-failure": ("resolving",),
    "passed": ("paid",),
}
_PLAYERS: dict[str, Callable[[Sky, Seat], bool]] = {
    "anyone": lambda sky, seat: True,
    "aboard": lambda sky, seat: seat in sky.leg.vessel.aboard,
    "airship": lambda sky, seat: sky.leg.vessel is sky.airship and seat in sky.airship.aboard,
    "captain": lambda sky, seat: seat == sky.leg.vessel.captain,
    "passenger": lambda sky, seat: seat in sky.passengers(sky.leg.vessel),
    "ashore": Sky.is_ashore,
}


class _Reaction(NamedTuple):
    effect: Effect
    is_player: Callable[[Sky, Seat], bool]
    needs_failure: bool


def reactions(sky: Sky, stage: Stage) -> Flow[bool]:
    """Whether all have passed, as against a reaction having taken the leg to another stage."""
    sky.leg.stage = stage
    timely = sky.table.once(_reactions_by_stage)[stage]
    while timely and sky.leg.stage == stage:
        options = _options(sky, timely)
        for seat in sky.table.shuffled(options) if len(options) > 1 else options:
            action = yield from sky.offer(seat, stage, options[seat])
            if action != PASS:
                yield from timely[action.card].effect.apply(sky, seat, action) or ()
                break
        else:
            break
    return sky.leg.stage == stage


def _options(sky: Sky, timely: Mapping[Card, _Reaction]) -> dict[Seat, list[Action]]:
    options, is_timely = {}, timely.__contains__
    for seat in sky.table.seats:
        cards = [*filter(is_timely, sky.hands[seat]), *filter(is_timely, sky.ready[seat])]
        if sky.leg.failing:
            cards += filter(is_timely, sky.reserved[seat])
        if not cards:
            continue
        actions: list[Action] = []
        for card in dict.fromkeys(cards):
            does, is_player, needs_failure = timely[card]
            if (sky.leg.failing or not needs_failure) and is_player(sky, seat):
                actions += does.options(sky, seat, card)
        if actions:
            options[seat] = actions
    return options


def _reactions_by_stage(game: Game, values: Values) -> dict[Stage, dict[Card, _Reaction]]:
    by_stage: dict[Stage, dict[Card, _Reaction]] = {stage: {} for stage in get_args(Stage)}
    for card in counted_cards(game.decks["equipment"], game.decks["characters"]):
        if does := EFFECTS.get(effect(card)):
            when, is_player = followed(card, "when"), _PLAYERS[followed(card, "who")]
            for stage in _STAGES[when]:
                by_stage[stage][card] = _Reaction(does, is_player, when == "after-failure")
    return by_stage
