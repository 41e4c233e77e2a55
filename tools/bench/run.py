"""Times whole processes, each against a peer in the same run, and prints the median ratios.

    python tools/bench/run.py [typst] [illustrated] [help] [rebuild] [board]

It needs a POSIX system, and the `bench` extra.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from workload import illustrate, write_workload

DATA = Path(__file__).resolve().parents[2] / "data"
CARDGEN = str(Path(sys.executable).with_name("cardgen"))
TYPST = """from typst import compile
compile('cards.typ', 't.pdf', font_paths=['.'], ignore_system_fonts=True)"""
PAGES = "import pypdfium2, sys; print(*{len(pypdfium2.PdfDocument(f)) for f in sys.argv[1:]})"
# A card that its booklet pictures has the booklet's files written again too.
EDITS = {
    "an Airships card edited": ("airships/missions.yaml", "Every farmer", "Each farmer"),
    "one that its booklet pictures": ("airships/missions.yaml", "travels light", "flies light"),
    "a Voyage card edited": ("voyage/game.yaml", "Look at", "Peek at"),
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(command: Sequence[str], folder: Path) -> Cost:
    """Its cache is in `folder`, so a new folder means a cold start."""
    names = {**os.environ, "CARDGEN_CACHE": str(folder / "cache"), "CARDGEN_CONFIG": os.devnull}
    begun = time.perf_counter()
    child = subprocess.Popen(command, cwd=folder, env=names, stdout=subprocess.DEVNULL)
    _, child.returncode, used = os.wait4(child.pid, 0)
    if child.returncode:
        sys.exit(f"failed: {' '.join(command)}")
    return Cost(
        time.perf_counter() - begun, used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    )


def tell(what: str, unit: str, pairs: Sequence[tuple[float, float]]) -> None:
    ours, peers = zip(*pairs, strict=True)
    ratio = median(one / other for one, other in pairs)
    print(f"{what:<44} {ratio:5.2f}   {median(ours):.3g} / {median(peers):.3g} {unit}", flush=True)


def against_typst(scratch: Path) -> None:
    for cards, turns in ((1_000, 7), (10_000, 3)):
        costs, sizes = [], []
        for turn in range(turns):
            write_workload(folder := scratch / f"deck-{cards}-{turn}", cards, Random(turn))
            peer = cost_of([sys.executable, "-c", TYPST], folder)
            costs.append((cost_of([CARDGEN, "build", ".", "--only", "cards"], folder), peer))
            both = folder / "output" / folder.name / "cards.pdf", folder / "t.pdf"
            if subprocess.check_output([sys.executable, "-c", PAGES, *both]).split() != [
                b"%d" % -(-cards // 9)
            ]:
                sys.exit("the two did not print the same number of sheets")
            sizes.append((both[0].stat().st_size / 1e6, both[1].stat().st_size / 1e6))
        tell(f"{cards:,} cards / Typst: time", "s", [(a.seconds, b.seconds) for a, b in costs])
        tell(
            f"{cards:,} cards / Typst: memory", "MB", [(a.megabytes, b.megabytes) for a, b in costs]
        )
        tell(f"{cards:,} cards / Typst: PDF", "MB", sizes)


def illustrated_against_typst(scratch: Path) -> None:
    build = [CARDGEN, "build", ".", "--only", "cards"]
    for kind in ("jpg", "png"):
        write_workload(folder := scratch / kind, 100, Random(1))
        # In a child, or the memory of painting would be charged to all that is measured after it.
        with ProcessPoolExecutor(1) as painter:
            painter.submit(illustrate, folder, kind, Random(1)).result()
        turns = []
        for _ in range(3):
            shutil.rmtree(folder / "cache", ignore_errors=True)
            peer, cold = cost_of([sys.executable, "-c", TYPST], folder), cost_of(build, folder)
            _edit(folder / "cards.csv", "**", "**new ")
            turns.append((peer, cold, cost_of(build, folder)))
        what, both = f"100 {kind} pictures / Typst", (f"output/{kind}/cards.pdf", "t.pdf")
        ours, theirs = ((folder / name).stat().st_size / 1e6 for name in both)
        tell(f"{what}: time", "s", [(cold.seconds, peer.seconds) for peer, cold, _ in turns])
        tell(f"{what}: after an edit", "s", [(new.seconds, peer.seconds) for peer, _, new in turns])
        tell(f"{what}: memory", "MB", [(cold.megabytes, peer.megabytes) for peer, cold, _ in turns])
        tell(f"{what}: PDF", "MB", [(ours, theirs)])


def against_click(scratch: Path) -> None:
    ours, peer = [CARDGEN, "--help"], [sys.executable, "-c", "import click"]
    pairs = [(cost_of(ours, scratch).seconds, cost_of(peer, scratch).seconds) for _ in range(15)]
    tell("--help / importing click", "s", pairs)


def against_cold_build(scratch: Path) -> None:
    for what, (cards, before, after) in EDITS.items():
        pairs = []
        for turn in range(3):
            folder = scratch / f"{what} {turn}"
            shutil.copytree(DATA, folder / "data")
            cost_of([CARDGEN, "build"], folder)
            _edit(folder / "data" / cards, before, after)
            again = cost_of([CARDGEN, "build"], folder)
            shutil.rmtree(folder / "cache")
            cold = cost_of([CARDGEN, "build", "--out", "cold"], folder)
            if _contents(folder / "output") != _contents(folder / "cold"):
                sys.exit("a rebuild and a cold build differ")
            pairs.append((again.seconds, cold.seconds))
        tell(f"{what} / cold", "s", pairs)


def _edit(path: Path, before: str, after: str) -> None:
    text = path.read_text(encoding="utf-8")
    if before not in text:
        sys.exit(f'{path.name} no longer has "{before}"')
    path.write_text(text.replace(before, after, 1), encoding="utf-8")


def _contents(folder: Path) -> dict[Path, bytes]:
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def board_against_cold(scratch: Path) -> None:
    command, pairs = [CARDGEN, "build", "airships", "--only", "board"], []
    for turn in range(3):
        (folder := scratch / f"board-{turn}").mkdir()
        cold = cost_of(command, folder)
        # Any --set has the board laid out and written anew, from the same geography.
        pairs.append(
            (cost_of([*command, "--set", "rules.victory_points=19"], folder).seconds, cold.seconds)
        )
    tell("the board, on an unchanged map / cold", "s", pairs)


BENCHMARKS: dict[str, Callable[[Path], None]] = {
    "typst": against_typst,
    "illustrated": illustrated_against_typst,
    "help": against_click,
    "rebuild": against_cold_build,
    "board": board_against_cold,
}


def main() -> None:
    if set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(__doc__)
    # pip compiles what it installs, but not a checkout.
    subprocess.run([sys.executable, "-m", "compileall", "-q", DATA.parent / "cardgen"], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or BENCHMARKS:
            BENCHMARKS[name](Path(scratch))


if __name__ == "__main__":
    main()
