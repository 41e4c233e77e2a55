"""Plays many checked games of every bundled game, variant combination and player count.

    python tools/soak.py [--games N] [--jobs N] [GAME ...]

Every action is audited for invariants; in one game of twenty, also for secrecy, which takes ten
times as long. Of each four games, two are between sensible bots, one is between random bots, and
one seats both. Exits with 1 on any fault or unplayed card.
"""

from __future__ import annotations

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, groupby
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics.diagnostic import CardKey
from cardgen.diagnostics.report import Report
from cardgen.engine.loaded_rules import Engine, load_engine
from cardgen.engine.runner import Playout, play_out
from cardgen.loading.game import load_game
from cardgen.loading.locate import bundled_games

CHUNK = 20
ROW = "{:<10} {:<22} {:>7} {:>6} {:>8} {:>6}  {}"


class Cell(NamedTuple):
    name: str
    variants: tuple[str, ...]
    players: int


@dataclass
class Result:
    counts: Counter[str] = field(default_factory=Counter)
    played: set[CardKey] = field(default_factory=set)
    faults: list[str] = field(default_factory=list)

    def count(self, playout: Playout, players: int, bots: list[str]) -> None:
        # Random bots are under no duty to finish.
        excused = playout.stalled and "random" in bots
        held = playout.fault is None or playout.stalled
        self.counts.update(games=1, finished=int(playout.outcome is not None), held=int(held))
        if playout.fault and not excused:
            game = f"{players} players, seed {playout.seed}, bots {','.join(bots)}"
            self.faults.append(f"{game}: {playout.fault.message}")
        for event in playout.match.table.events if playout.match else ():
            self.played.update(card.key for card in event.used)

    def add(self, other: Result) -> None:
        self.counts.update(other.counts)
        self.played |= other.played
        self.faults += other.faults


@cache
def engine_of(name: str, variants: tuple[str, ...]) -> Engine | None:
    report, path = Report(), Path(bundled_games()[name])
    game = load_game(path, report, variants=variants)
    engine = load_engine(game, report) if game else None
    if report.has_errors:
        raise SystemExit("\n".join(map(str, report)))
    return engine


def cells_of(name: str) -> Iterator[Cell]:
    base = engine_of(name, ())
    variants = base.game.variants if base else {}
    for size in range(len(variants) + 1):
        for chosen in combinations(variants, size):
            if any(other in chosen for one in chosen for other in variants[one].excludes):
                continue
            if engine := engine_of(name, chosen):
                yield from (Cell(name, chosen, count) for count in engine.game.players.counts)


def play(cell: Cell, seeds: range) -> Result:
    engine, result = engine_of(cell.name, cell.variants), Result()
    assert engine
    best = engine.best_bot
    for seed in seeds:
        bots = [[best], [best, "random"], ["random"], [best]][seed % 4]
        playout = play_out(engine, cell.players, seed, bots, secrecy=seed % 80 in range(1, 5))
        result.count(playout, cell.players, bots)
    return result


def unplayed(cell: Cell, result: Result) -> list[str]:
    """Of the decks that the rules read."""
    engine = engine_of(cell.name, cell.variants)
    assert engine
    decks = {**engine.game.pieces, **engine.game.decks}
    cards = [card for name in engine.rules.decks or engine.game.decks for card in decks[name].cards]
    return [card.id for card in cards if card.count and card.key not in result.played]


def print_row(cells: list[Cell], result: Result) -> bool:
    """One variant combination, over its player counts. Returns whether all is well."""
    first, missing = cells[0], unplayed(cells[0], result)
    labels = first.name, "+".join(first.variants) or "base", f"{first.players}-{cells[-1].players}"
    figures = (result.counts[key] for key in ("games", "finished", "held"))
    print(ROW.format(*labels, *figures, ", ".join(missing) or "none"), flush=True)
    for fault in result.faults[:5]:
        print(f"    {fault}")
    return not (missing or result.faults)


def soak(names: list[str], games: int, jobs: int | None) -> bool:
    cells = [cell for name in names for cell in cells_of(name)]
    seeds = range(1, games + 1)
    chunks = [seeds[start : start + CHUNK] for start in range(0, games, CHUNK)]
    print(ROW.format("game", "variants", "players", "games", "finished", "held", "never played"))
    pool, is_well = ProcessPoolExecutor(jobs), True
    try:
        work = {cell: [pool.submit(play, cell, chunk) for chunk in chunks] for cell in cells}
        for _, group in groupby(cells, key=lambda cell: (cell.name, cell.variants)):
            row, total = list(group), Result()
            for job in (job for cell in row for job in work[cell]):
                total.add(job.result())
            is_well &= print_row(row, total)
    finally:
        pool.shutdown(cancel_futures=True)
    return is_well


def main() -> int:
    parser = argparse.ArgumentParser(description=(__doc__ or "").partition("\n")[0])
    parser.add_argument("names", nargs="*", metavar="GAME", help="by default, all bundled games")
    parser.add_argument("--games", type=int, default=1000, help="for each player count (1000)")
    parser.add_argument("--jobs", type=int, default=0, help="processes; by default, one a core")
    options, bundled = parser.parse_args(), bundled_games()
    if options.games < 1 or options.jobs < 0:
        parser.error("--games must be at least 1, and --jobs cannot be negative")
    if unknown := [name for name in options.names if name not in bundled]:
        parser.error(f'there is no game "{unknown[0]}"; choose from {", ".join(bundled)}')
    start = time.perf_counter()
    is_well = soak(options.names or list(bundled), options.games, options.jobs or None)
    print(f"{'Passed' if is_well else 'FAILED'} in {time.perf_counter() - start:.0f} s.")
    return 0 if is_well else 1


if __name__ == "__main__":
    raise SystemExit(main())
