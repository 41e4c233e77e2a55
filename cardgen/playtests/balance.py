"""Sets a tally of games against what `balance` in game.yaml expects of play."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from statistics import NormalDist
from typing import Literal

from cardgen.loading.schema.spec import BalanceSpec
from cardgen.loading.sections import settings
from cardgen.model.game import Card, Game, counted_cards
from cardgen.playtests.intervals import Estimate, advantage, median, proportion
from cardgen.playtests.tally import Tally

ROUNDS = 9  # `check` doubles its games, and looks at the figures, at most this often
_FALSE_ALARMS = 0.05  # for a game whose every figure is right at its limit


@dataclass(frozen=True)
class Verdict:
    """An expectation beside its figure: in turns, or as a share of wins from -1 to 1."""

    key: Literal["turns", "seat", "card"]
    subject: str  # the seat or card that is furthest out
    measured: Estimate
    least: float | None
    most: float | None
    card: Card | None = None

    @property
    def is_broken(self) -> bool:
        least, most = self._range
        return self.measured.high < least or self.measured.low > most

    @property
    def is_met(self) -> bool:
        least, most = self._range
        return least <= self.measured.low and self.measured.high <= most

    @property
    def _range(self) -> tuple[float, float]:
        return -inf if self.least is None else self.least, inf if self.most is None else self.most


def balance_of(game: Game) -> BalanceSpec:
    return settings(game, game.section("balance"), BalanceSpec)


def strict_z(game: Game) -> float:
    """The width of interval, in standard errors, at which all of a check's hold together.

    This is Bonferroni's bound, over every card, seat, player count, variant and round.
    """
    cards = len(counted_cards(*game.decks_and_pieces.values()))
    figures = cards + sum(players + 2 for players in game.players.counts)
    return NormalDist().inv_cdf(1 - _FALSE_ALARMS / (figures * (1 + len(game.variants)) * ROUNDS))


def verdicts(game: Game, players: int, tally: Tally, z: float | None = None) -> Iterator[Verdict]:
    """One for each expectation that these games say anything of."""
    balance, z = balance_of(game), z or strict_z(game)
    lengths = sorted(tally.lengths.elements())
    # With fewer games, even the shortest and longest would not bound the median.
    if (balance.turns.min or balance.turns.max) and len(lengths) >= z * z:
        yield Verdict("turns", "", median(lengths, z), balance.turns.min, balance.turns.max)
    if balance.seat is not None and lengths:
        yield _best_seat(tally.wins(players), len(lengths), balance.seat / 100, z)
    if balance.card is not None and (best := _best_card(game, tally, balance.card / 100, z)):
        yield best


def _best_seat(wins: list[float], games: int, most: float, z: float) -> Verdict:
    even = sum(wins) / len(wins) / games
    surplus = Estimate(*(share - even for share in proportion(max(wins), games, z)))
    return Verdict("seat", f"Player {wins.index(max(wins)) + 1}", surplus, None, most)


def _best_card(game: Game, tally: Tally, most: float, z: float) -> Verdict | None:
    """The one that is surest to be strong, and not one that was merely lucky in a few draws."""
    measured = [
        Verdict("card", card.title, effect, None, most, card)
        for card in counted_cards(*game.decks_and_pieces.values())
        if (effect := advantage(tally.splits("drawn", card.key), z))
    ]
    return max(measured, key=lambda verdict: verdict.measured.low, default=None)
