"""The numbers that the games' schemas share."""

from __future__ import annotations

from typing import Annotated, Any

from cardgen.engine import Meta, Seat, Table

Count = Annotated[int, Meta(min=0, max=1000)]
Positive = Annotated[int, Meta(min=1, max=1000)]


def seat_of(table: Table[Any], player: int) -> Seat:
    """A scenario's position counts players from 1."""
    if player > table.players:
        raise ValueError(f"there is no player {player}")
    return table.seats[player - 1]
