"""Times the live preview in Chromium, from saving one Airships card to its new picture on screen.

    python tools/bench/preview.py [--saves N] [--pause SECONDS]

It edits a copy of the game. With the usual pause, each save lands while the checks of the one
before are still running.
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

from playwright.sync_api import Page, sync_playwright

from cardgen.system.files import BUNDLED

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
TILE = 'section[data-id="deck:missions"] .tile'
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


def timed_save(page: Page, path: Path, text: str) -> float:
    page.evaluate(AWAIT_PICTURE, TILE)
    saved = time.time() * 1000
    path.write_text(text, "utf-8")
    return float(page.evaluate("window.seen")) - saved


def measure(address: str, cards: Path, saves: int, pause: float) -> list[float]:
    original, times = cards.read_text("utf-8"), []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.goto(address)
        page.wait_for_selector(f"{TILE} img", timeout=120_000)
        page.wait_for_selector("#status:not(.checking)", timeout=120_000)
        for number in range(saves):
            time.sleep(pause)
            edited = original.replace("- name: ", f"- name: {number} ", 1)
            times.append(timed_save(page, cards, edited))
        browser.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--saves", type=int, default=15)
    parser.add_argument("--pause", type=float, default=1.0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        game = Path(shutil.copytree(BUNDLED / "data" / "airships", Path(folder) / "airships"))
        command = [sys.executable, "-m", "cardgen", "preview", str(game), "--no-open", "--port=0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                address = server.stdout.readline().strip()
                times = measure(address, game / "missions.yaml", options.saves, options.pause)
            finally:
                server.terminate()
    print("saves, in ms:", *(f"{one:.0f}" for one in times))
    print(f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")
    if hasattr(os, "getloadavg"):
        print(f"load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
