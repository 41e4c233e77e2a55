"""Installs cardgen from a built wheel and from its git URL, and builds in an empty folder."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Runs the command with sockets refused, so that needing a network fails on any machine.
OFFLINE = """
import sys
def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise SystemExit("cardgen tried to use the network")
sys.addaudithook(refuse)
from cardgen.cli import run
run()
"""


def run(*command: str | Path, folder: Path = ROOT) -> None:
    names = {**os.environ, "CARDGEN_CACHE": str(folder / "cache"), "CARDGEN_CONFIG": os.devnull}
    done = subprocess.run(command, cwd=folder, env=names, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")


def built_cards(requirement: str | Path, home: Path) -> bytes:
    venv.create(home / "venv", with_pip=True)
    scripts = home / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(scripts / "python", "-m", "pip", "install", "--no-compile", requirement, folder=home)
    (empty := home / "empty").mkdir()
    run(scripts / "python", "-c", OFFLINE, "build", "airships", folder=empty)
    run(scripts / "cardgen", "new", "mine", folder=empty)
    run(scripts / "cardgen", "check", "mine", "--strict", folder=empty)
    return (empty / "output/airships/cards.pdf").read_bytes()


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        # By way of the source archive, so that it is shown to be complete too.
        run(sys.executable, "-m", "build", "--outdir", scratch / "dist")
        from_wheel = built_cards(next(scratch.glob("dist/*.whl")), scratch / "wheel")
        from_git = built_cards(f"git+{ROOT.as_uri()}", scratch / "git")
    if from_wheel != from_git:
        sys.exit("the two installs print different cards; is everything committed?")
    print(f"Both installs built the same cards.pdf, of {len(from_wheel):,} bytes.")


if __name__ == "__main__":
    main()
