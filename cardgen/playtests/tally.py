"""Counts from many games. All are whole numbers, so tallies add up alike in any order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import chain

from cardgen.diagnostics.diagnostic import CardKey
from cardgen.diagnostics.errors import Fault
from cardgen.engine.match import Match
from cardgen.engine.runner import Playout
from cardgen.model.game import Card


@dataclass
class Tally:
    games: int = 0
    lengths: Counter[int] = field(default_factory=Counter)  # here and below, of finished games
    winners: Counter[tuple[int, ...]] = field(default_factory=Counter)
    # "dealt" or "used", a card, players who had it, those of them who won, and all who won
    holdings: Counter[tuple[str, CardKey, int, int, int]] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)  # by code
    first_faults: dict[str, tuple[int, Fault]] = field(default_factory=dict)  # with the seed

    def count(self, playout: Playout) -> None:
        self.games += 1
        if playout.fault:
            self.faults[playout.fault.code] += 1
            self.first_faults.setdefault(playout.fault.code, (playout.seed, playout.fault))
        elif playout.match and playout.outcome:
            winners = tuple(map(int, playout.outcome.winners))
            self.lengths[playout.turns] += 1
            self.winners[winners] += 1
            self._count_cards("dealt", playout.match.dealt, winners)
            self._count_cards("used", _used(playout.match), winners)

    def add(self, later: Tally) -> None:
        self.games += later.games
        self.lengths.update(later.lengths)
        self.winners.update(later.winners)
        self.holdings.update(later.holdings)
        self.faults.update(later.faults)
        self.first_faults = later.first_faults | self.first_faults

    def _count_cards(
        self, how: str, by_seat: Sequence[Collection[Card]], winners: tuple[int, ...]
    ) -> None:
        holders = Counter(chain.from_iterable(by_seat))
        won = Counter(chain.from_iterable(by_seat[seat] for seat in winners))
        self.holdings.update(
            [
                (how, card.key, count, won.get(card, 0), len(winners))
                for card, count in holders.items()
            ]
        )


def _used(match: Match) -> list[set[Card]]:
    used: list[set[Card]] = [set() for _ in match.table.seats]
    for event in match.table.events:
        if event.used and event.seat is not None:
            used[event.seat].update(event.used)
    return used
