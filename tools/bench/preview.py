"""Times the live preview in Chromium, from saving one card to its new picture on screen.

    python tools/bench/preview.py [--only airships|illustrated] [--saves N] [--pause SECONDS]

It edits a copy of Airships, then 100 cards that each have a large JPEG. With the usual pause, a
save of Airships lands while the checks of the one before are still running.
"""

from __future__ import annotations

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright
from workload import illustrate, write_workload

from cardgen.system.files import BUNDLED

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
TILE = ".tile"  # the first
# An image is decoded before it is put in; the frame that shows it is drawn before the timer fires.
AWAIT_PICTURE = """(tile) => {
  window.seen = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    observer.observe(document.querySelector(`${tile} .paper`), { childList: true });
  });
}"""


class CardList(NamedTuple):
    path: Path
    before_word: str  # a word is put in after the first of these


def airships(folder: Path) -> CardList:
    shutil.copytree(BUNDLED / "data" / "airships", folder)
    return CardList(folder / "missions.yaml", "- name: ")


def illustrated(folder: Path) -> CardList:
    write_workload(folder, 100, chance := Random(1))
    illustrate(folder, "jpg", chance)
    return CardList(folder / "cards.csv", "**")


GAMES = {"airships": airships, "illustrated": illustrated}


def timed_save(page: Page, path: Path, text: str) -> float:
    page.evaluate(AWAIT_PICTURE, TILE)
    saved = time.time() * 1000
    path.write_text(text, "utf-8")
    return float(page.evaluate("window.seen")) - saved


def measure(address: str, cards: CardList, saves: int, pause: float) -> list[float]:
    original, times = cards.path.read_text("utf-8"), []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.goto(address)
        page.wait_for_selector(f"{TILE} img", timeout=120_000)
        page.wait_for_selector("#status:not(.checking)", timeout=120_000)
        for number in range(saves):
            time.sleep(pause)
            edited = original.replace(cards.before_word, f"{cards.before_word}{number} ", 1)
            times.append(timed_save(page, cards.path, edited))
        browser.close()
    return times


def times_for(name: str, saves: int, pause: float) -> list[float]:
    with tempfile.TemporaryDirectory() as scratch:
        cards = GAMES[name](game := Path(scratch) / name)
        command = [sys.executable, "-m", "cardgen", "preview", str(game), "--no-open", "--port=0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                return measure(server.stdout.readline().strip(), cards, saves, pause)
            finally:
                server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=GAMES)
    parser.add_argument("--saves", type=int, default=15)
    parser.add_argument("--pause", type=float, default=1.0)
    options = parser.parse_args()
    for name in [options.only] if options.only else GAMES:
        times = times_for(name, options.saves, options.pause)
        print(f"{name}: saves, in ms:", *(f"{one:.0f}" for one in times))
        print(f"{name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")
    if hasattr(os, "getloadavg"):
        print(f"load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
