"""Installs cardgen as its users do, and builds in an empty folder.

Once from a built wheel, once from its git URL, and once with each library at its lowest version.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
import tomllib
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
# Many libraries are imported only by the games that need them.
IMPORT_ALL = """
import cardgen, importlib, pkgutil
for module in pkgutil.walk_packages(cardgen.__path__, "cardgen."):
    importlib.import_module(module.name)
"""


def run(*command: str | Path, folder: Path = ROOT) -> None:
    names = {**os.environ, "CARDGEN_CACHE": str(folder / "cache"), "CARDGEN_CONFIG": os.devnull}
    done = subprocess.run(command, cwd=folder, env=names, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")


def lowest_versions() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = []
    for requirement in project["dependencies"]:
        if not (floor := re.match(r"([\w.-]+)>=([\d.]+)[^;]*(;.*)?", requirement)):
            sys.exit(f"give {requirement} a lowest version, with >=")
        pins.append(f"{floor[1]}=={floor[2]}{floor[3] or ''}")
    return pins


def built_kit(home: Path, *requirements: str | Path) -> dict[str, bytes]:
    venv.create(home / "venv", with_pip=True)
    scripts = home / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(scripts / "python", "-m", "pip", "install", "--no-compile", *requirements, folder=home)
    (empty := home / "empty").mkdir()
    run(scripts / "python", "-c", IMPORT_ALL, folder=empty)
    run(scripts / "python", "-c", OFFLINE, "build", "airships", folder=empty)
    run(scripts / "cardgen", "new", "mine", folder=empty)
    run(scripts / "cardgen", "check", "mine", "--strict", folder=empty)
    run(scripts / "cardgen", "export", "mine", "--to", "png", "--dpi", "72", folder=empty)
    return {path.name: path.read_bytes() for path in (empty / "output/airships").iterdir()}


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        # By way of the source archive, so that it is shown to be complete too.
        run(sys.executable, "-m", "build", "--outdir", scratch / "dist")
        wheel = next(scratch.glob("dist/*.whl"))
        kit = built_kit(scratch / "wheel", wheel)
        if built_kit(scratch / "git", f"git+{ROOT.as_uri()}")["cards.pdf"] != kit["cards.pdf"]:
            sys.exit("the two installs print different cards; is everything committed?")
        print(f"Both installs built the same cards.pdf, of {len(kit['cards.pdf']):,} bytes.")
        if sys.version_info[:2] != (3, 11):
            print("The lowest versions were not tried: only Python 3.11 has wheels of them all.")
            return
        lowest = built_kit(scratch / "lowest", wheel, *lowest_versions())
    if lowest["manifest.json"] != kit["manifest.json"]:
        sys.exit("with the lowest versions of its libraries, the cards have other fingerprints")
    print("With the lowest versions of its libraries, the cards have the same fingerprints.")


if __name__ == "__main__":
    main()
