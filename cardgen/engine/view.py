"""A game as one player sees it: all that a bot is given."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from cardgen.engine.actions import Action, Decision, Seat
from cardgen.engine.chance import Chance
from cardgen.engine.events import Event
from cardgen.engine.table import Table
from cardgen.model.game import Card, Game

S = TypeVar("S")
T = TypeVar("T")


class View(Generic[S]):
    """Always up to date. S is what the game's `State.view` returns."""

    def __init__(
        self, table: Table[Any], state_for: Callable[[Seat], S], seat: Seat, random: Chance
    ) -> None:
        self._table, self._state_for = table, state_for
        self.seat, self.seats = seat, table.seats
        self.game: Game = table.game
        self.values: Any = table.values
        self.random = random  # the bots' own: `choice(items)` and `below(limit)`
        self.memory: dict[str, Any] = {}  # the bot's, for this one game

    @property
    def state(self) -> S:
        return self._state_for(self.seat)

    @property
    def turn(self) -> int:
        return self._table.turn

    def pile(self, name: str, owner: int | None = None) -> tuple[Card | None, ...]:
        """A pile's cards in order, with None for each that this player does not know."""
        return self._table._piles[name, owner].seen(self.seat)

    def cards(self, name: str, owner: int | None = None) -> list[Card]:
        """Only the known ones."""
        return [card for card in self.pile(name, owner) if card is not None]

    def events(self, since_turn: int = 0) -> list[Event]:
        """Those that this player witnessed."""
        return [
            event
            for event in self._table.events
            if event.turn >= since_turn and (event.seen_by is None or self.seat in event.seen_by)
        ]

    def once(self, work: Callable[[Game, Any], T]) -> T:
        """As `Table.once`."""
        return self._table.once(work)


def random_bot(view: View[Any], decision: Decision) -> Action:
    return view.random.choice(decision.actions)
