"""The shape of a card or power that is played in a reaction window."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgen.engine import Action, Card, Flow, Seat
from cardgen.games.voyage.sky import Sky


class Effect(NamedTuple):
    options: Callable[[Sky, Seat, Card], Sequence[Action]]  # none, if it could do nothing now
    apply: Callable[[Sky, Seat, Action], Flow[None] | None]
