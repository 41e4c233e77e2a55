"""The schemas of rules.yaml and of a scenario's position."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from cardgen.engine import DiceTable, Meta
from cardgen.games.values import Count, Positive


@dataclass(frozen=True)
class Values:
    victory_points: Annotated[int, Meta(min=1, max=100_000)]
    voyage_draw: Count
    help_penalty: Count
    most_dice: Annotated[int, Meta(min=1, max=10)]
    reserve_jetpacks: bool
    event_die: DiceTable


@dataclass(frozen=True)
class Position:
    """Play starts with the airship's leg, or the rowboat's if nobody is `aboard`."""

    city: str = ""  # of the airship; by default the first with treasure
    captain: Positive = 1
    aboard: tuple[Positive, ...] | None = None  # by default, all but the rider
    rider: Positive | None = None  # their rowboat card lies on the pile `rowboat`
    rowboat_city: str = ""  # by default, the airship's
    points: tuple[Annotated[int, Meta(min=0)], ...] = ()  # made up from the cities' treasures
