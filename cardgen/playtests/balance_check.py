"""Tests a game's `balance` with seeded games: few where all is clear, and more where it is not."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from math import sqrt

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.report import Report
from cardgen.engine.diagnosis import diagnosis, playtest_command, under_variants
from cardgen.engine.loaded_rules import Engine
from cardgen.loading.schema.spec import BalanceSpec
from cardgen.model.game import counted_cards
from cardgen.playtests import words
from cardgen.playtests.balance import ROUNDS, Verdict, balance_of, strict_z, verdicts
from cardgen.playtests.batch import Plan, play_batch
from cardgen.playtests.tally import Tally
from cardgen.system import limits

# The fewest games at one player count: of any version, of the first, and where cards are tested.
_FEW, _SOME, _FOR_CARDS = 8, 16, 128
_MOST = _FEW * 2 ** (ROUNDS - 1)


def check_balance(engines: Sequence[Engine], report: Report, seed: int = 0) -> None:
    """`engines` are versions of one game, the default kit first.

    It stops at the first finding, since one slip upsets many figures.
    """
    trials = _Trials(seed)
    with redirect_stdout(sys.stderr):  # a print() in the rules must not spoil a JSON report
        for engine, players, fewest in _tables(engines):
            if found := trials.finding(engine, players, fewest):
                report.add(found)
                return


def _tables(engines: Sequence[Engine]) -> Iterator[tuple[Engine, int, int]]:
    """Each version and player count to try, with the fewest games to play there."""
    tested: set[object] = set()
    for engine in engines:
        game, balance = engine.game, balance_of(engine.game)
        is_first = engine is engines[0]
        if balance == BalanceSpec() or (len(game.active_variants) > 1 and not is_first):
            continue
        cards = {(card.key, repr(card.fields)) for card in counted_cards(*game.decks.values())}
        games = _SOME if is_first else _FEW
        # A full table draws the most cards in a game.
        tests_cards = balance.card is not None and (is_first or not cards <= tested)
        yield engine, game.players.max, _FOR_CARDS if tests_cards else games
        fewer = game.players.counts[:-1]
        yield from ((engine, players, games) for players in (fewer if is_first else fewer[:1]))
        tested |= cards


class _Trials:
    def __init__(self, seed: int) -> None:
        self.seed, self.steps = seed, 0

    def finding(self, engine: Engine, players: int, fewest: int) -> Diagnostic | None:
        game, tally = engine.game, Tally()
        z = strict_z(game)
        while tally.games < fewest or _is_suspect(engine, players, tally, z):
            if self.steps + tally.steps > limits.STEPS_IN_BALANCE:
                return _cut_short(engine)
            self._play_round(engine, players, tally)
            for code, (seed, fault) in sorted(tally.first_faults.items()):
                if code != "stalled":  # a rare stall is for a playtest to measure
                    return diagnosis(engine, fault, players, seed)
            if broken := [one for one in verdicts(game, players, tally, z) if one.is_broken]:
                cause = next((one for one in broken if one.card), broken[0])
                return self._unbalanced(engine, players, tally.games, cause)
        return _untested_cards(engine, players, tally) if fewest == _FOR_CARDS else None

    def _play_round(self, engine: Engine, players: int, tally: Tally) -> None:
        """Doubles the games."""
        games, bots = tally.games or _FEW, (engine.best_bot,)
        more = play_batch(engine, Plan(players, games, self.seed, bots, skipped=tally.games), 0)
        self.steps += more.steps
        tally.add(more)

    def _unbalanced(self, engine: Engine, players: int, games: int, cause: Verdict) -> Diagnostic:
        game, card = engine.game, cause.card
        _, value, interval, expected, _ = words.expectation(cause)
        who = f"drawing {cause.subject}" if card else f"being {cause.subject}"
        claim = (
            f"the median game lasts {value} ({interval})"
            if cause.key == "turns"
            else f"{who} adds {value} percentage points ({interval}) to the chance of winning"
        )
        message = (
            f"{claim} in {players}-player games{under_variants(game)}, "
            f"but balance.{cause.key} expects {expected}"
        )
        options = ["--games", str(games), *(["--seed", str(self.seed)] if self.seed else [])]
        hint = f"for the figures: {playtest_command(engine, players, options)}"
        place = card.place() if card else game.node.place("balance", cause.key)
        return Diagnostic("error", "unbalanced", message, place, hint, (card.key,) if card else ())


def _is_suspect(engine: Engine, players: int, tally: Tally, z: float) -> bool:
    """Whether a figure is out by a standard error, and by enough for the most games to prove it."""
    if tally.games >= _MOST:
        return False
    lenient = max(1.0, z * sqrt(tally.games / _MOST))
    return any(one.is_broken for one in verdicts(engine.game, players, tally, lenient))


def _untested_cards(engine: Engine, players: int, tally: Tally) -> Diagnostic | None:
    if any(one.card for one in verdicts(engine.game, players, tally)):
        return None
    message = "balance.card cannot be tested, since no finished game has cards to compare"
    hint = "a card counts when `draw()` takes it from a face-down pile, and it goes to a player's"
    place = engine.game.node.place("balance", "card")
    return Diagnostic("warning", "balance-untested", message, place, hint)


def _cut_short(engine: Engine) -> Diagnostic:
    limit = limits.exceeded(
        "steps of work in the games that test `balance`", limits.STEPS_IN_BALANCE
    )
    message = f"some expectations were not tested, being {limit.message}"
    hint = "cardgen playtest has no such limit, and reports the expectations"
    place = engine.game.node.place("balance")
    return Diagnostic("warning", "balance-untested", message, place, hint)
