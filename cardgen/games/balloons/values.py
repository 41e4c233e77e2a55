"""The schemas of the game's rule values and of a scenario's position."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Literal

from cardgen.engine import Meta
from cardgen.games.values import Count, Positive


@dataclass(frozen=True)
class Points:
    """For each adventurer."""

    flown: Positive
    waiting: Annotated[int, Meta(min=-1000, max=0)]


@dataclass(frozen=True)
class Values:
    gear_wheels: Count
    several_baskets: bool
    points: Points
    ending: Literal["targets", "pile"]
    targets_to_end: Positive
    cards_left: Count


@dataclass(frozen=True)
class Position:
    player: Positive = 1  # whose turn it is
    gear_wheels: tuple[Count, ...] = ()  # by seat; by default nobody has spent one
