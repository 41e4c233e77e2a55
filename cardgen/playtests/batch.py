"""Plays many games, on any number of processes, to the same tally."""

from __future__ import annotations

import signal
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from cardgen.diagnostics.errors import UsageError
from cardgen.diagnostics.report import Report
from cardgen.engine.loaded_rules import Engine, load_engine
from cardgen.engine.runner import play_out
from cardgen.model.game import Game
from cardgen.playtests.tally import Tally
from cardgen.system.processes import safe_path, usable_cores

MOST_GAMES = 1_000_000  # also the gap between runs' seeds, so that no two runs share a game
_CHUNK = 25
# Forking needs no `if __name__ == "__main__"` of a caller, but is safe only on Linux.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"


@dataclass(frozen=True)
class Plan:
    players: int
    games: int
    seed: int
    bots: tuple[str, ...]
    checked: bool = False

    @property
    def seeds(self) -> range:
        return range(self.seed * MOST_GAMES + 1, self.seed * MOST_GAMES + 1 + self.games)


def play_batch(
    engine: Engine, plan: Plan, jobs: int = 1, step: Callable[[], None] = lambda: None
) -> Tally:
    """`jobs` of 0 is every core. `step` is called for each game played."""
    chunks = [plan.seeds[start : start + _CHUNK] for start in range(0, plan.games, _CHUNK)]
    jobs = min(jobs or usable_cores(), len(chunks), 61)  # 61 is the most that Windows can wait for
    alone = (_play(engine, plan, seeds) for seeds in chunks)
    total = Tally()
    for tally in _in_parallel(engine, plan, chunks, jobs) if jobs > 1 else alone:
        total.add(tally)
        for _ in range(tally.games):
            step()
    return total


def _play(engine: Engine, plan: Plan, seeds: range) -> Tally:
    tally, checked = Tally(), plan.checked
    for seed in seeds:
        tally.count(
            play_out(engine, plan.players, seed, plan.bots, checked=checked, secrecy=checked)
        )
    return tally


def _in_parallel(engine: Engine, plan: Plan, chunks: list[range], jobs: int) -> Iterator[Tally]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    context = multiprocessing.get_context(START_METHOD)
    inherited = engine if START_METHOD == "fork" else None
    with safe_path():
        pool = ProcessPoolExecutor(jobs, context, _Worker.start, (engine.game, inherited))
    try:
        with safe_path():
            tallies = pool.map(_Worker.play, [plan] * len(chunks), chunks)
        yield from tallies
    except (BrokenProcessPool, OSError) as error:
        raise UsageError("a process that was playing games has died; try --jobs 1") from error
    finally:
        pool.shutdown(cancel_futures=True)


class _Worker:
    engine: Engine | None = None

    @classmethod
    def start(cls, game: Game, inherited: Engine | None) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
        # The parent has an Engine of this game, so its code has been allowed already.
        cls.engine = inherited or load_engine(game, Report(), allow_code=True)

    @classmethod
    def play(cls, plan: Plan, seeds: range) -> Tally:
        assert cls.engine
        return _play(cls.engine, plan, seeds)
