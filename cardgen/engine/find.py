"""Finds a game's rules: by entry point, or as a rules.py beside game.yaml."""

from __future__ import annotations

import hashlib
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from cardgen.engine.blame import blamed
from cardgen.engine.rules import Rules, State
from cardgen.model.diagnostic import Fault, Report, suggest
from cardgen.model.files import shown
from cardgen.model.game import Game
from cardgen.model.source import Source

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

RULES_FILE = "rules.py"


def rules_file(game: Game) -> Path | None:
    """The game's own Python, if it has any. A bare card list has none, whatever lies beside it."""
    if game.engine or Path(game.node.source.file).stem != "game":
        return None
    if not (game.files.folder / RULES_FILE).is_file():
        return None
    return game.files.find(RULES_FILE)


def rules_source(game: Game) -> Source:
    """Where to point for a fault of the rules as a whole."""
    return game.node.place("engine") if game.engine else game.node.place("rules")


def find_rules(game: Game, report: Report, *, allow_code: bool = False) -> Rules | None:
    """None if the game has no rules, or if they are skipped or faulty, which is reported."""
    try:
        if game.engine:
            return _installed(game.engine, rules_source(game))
        if (path := rules_file(game)) and allow_code:
            return _run(path)
        if path:
            message = "the play checks were skipped, because the rules are Python code"
            hint = "if you trust this game, add --allow-code"
            report.note("code-skipped", message, Source(shown(path)), hint)
    except Fault as fault:
        report.add(fault.at(rules_source(game)))
    return None


@cache
def _entry_points() -> EntryPoints:
    from importlib.metadata import entry_points

    return entry_points(group="cardgen.rules")


def _installed(name: str, source: Source) -> Rules:
    known = _entry_points()
    if name not in known.names:
        hint = suggest(name, sorted(known.names)) or "install the package that holds them"
        raise Fault("unknown-engine", f'no rules named "{name}" are installed', hint)
    with blamed(source):
        found = known[name].load()
    return _declared(found, source)


def _run(path: Path) -> Rules:
    """Runs the file afresh, so that a preview sees edits, and leaves no __pycache__ behind."""
    source = Source(shown(path), 1)
    module = ModuleType(f"cardgen_rules_{hashlib.sha256(bytes(path)).hexdigest()[:12]}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look up their annotations there
    with blamed(source):
        exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), vars(module))
    return _declared(getattr(module, "RULES", None), source)


def _declared(found: object, source: Source) -> Rules:
    hint = "end the file with: RULES = Rules(state=YourGame)"
    if not isinstance(found, Rules):
        raise Fault("rules-error", "RULES is not a cardgen.engine.Rules", hint, source)
    if not (isinstance(found.state, type) and issubclass(found.state, State)):
        raise Fault("rules-error", "RULES.state is not a subclass of State", hint, source)
    return found
