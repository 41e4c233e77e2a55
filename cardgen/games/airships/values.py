"""The schemas of rules.yaml and of a scenario's position."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from cardgen.engine import Band, DiceTable, Meta
from cardgen.games.values import Count, Positive

Phase = Literal["mission", "travel", "adventure", "spoilage"]  # at which a scenario may start


@dataclass(frozen=True, kw_only=True)
class Weather(Band):
    moves: Count


@dataclass(frozen=True, kw_only=True)
class Result(Band):
    points: int
    cards: Annotated[int, Meta(min=-100, max=100)]  # crew or attachments gained, or lost


@dataclass(frozen=True, kw_only=True)
class Fate(Band):
    result: Literal["stays", "spoils"]


@dataclass(frozen=True, kw_only=True)
class TravelTable(DiceTable):
    bands: Annotated[tuple[Weather, ...], Meta(min=1)]


@dataclass(frozen=True, kw_only=True)
class AdventureTable(DiceTable):
    bands: Annotated[tuple[Result, ...], Meta(min=1)]


@dataclass(frozen=True, kw_only=True)
class SpoilageTable(DiceTable):
    bands: Annotated[tuple[Fate, ...], Meta(min=1)]


@dataclass(frozen=True)
class Limits:
    crew: Count
    attachments: Count

    def of(self, deck: str) -> int:
        return self.crew if deck == "crew" else self.attachments


@dataclass(frozen=True)
class Values:
    victory_points: Positive
    limits: Limits
    turn_order_die: Annotated[int, Meta(min=2, max=1000)]
    mission_interval: Positive
    mission_schedule: Literal["staggered", "together"]
    reshuffle_missions: bool
    regional_bonuses: bool
    travel_trait: str
    travel: TravelTable
    adventure: AdventureTable
    spoilage_age: Count
    spoilage: SpoilageTable


@dataclass(frozen=True)
class Position:
    """Lists go by seat. Play starts in `player`'s turn of `round`, at `phase`."""

    locations: tuple[str, ...] = ()
    scores: tuple[int, ...] = ()
    round: Positive = 1
    player: Positive = 1
    phase: Phase = "mission"
    ages: Mapping[str, Count] = field(default_factory=dict)  # of open missions, in single turns
