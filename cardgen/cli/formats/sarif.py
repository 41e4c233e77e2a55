"""SARIF 2.1.0, for code scanning."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from cardgen.cli.formats import Checked, Spot, full_text, spot_of
from cardgen.diagnostics.codes import codes
from cardgen.diagnostics.diagnostic import Diagnostic

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"


def render(games: Sequence[Checked], strict: bool) -> str:
    found = [(one, game) for game in games for one in game.diagnostics]
    used = sorted({one.code for one, _ in found})
    driver = {"name": "cardgen", "version": version("cardgen"), "rules": list(map(_rule, used))}
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": [_result(one, game, used.index(one.code)) for one, game in found],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _rule(code: str) -> dict[str, object]:
    known = codes().get(code)
    summary = known.summary if known else "A finding of the game's own rules."
    help = known.help if known else "See the message."
    return {
        "id": code,
        "shortDescription": _message(summary),
        "fullDescription": _message(f"{summary} {help}"),
        "help": _message(help),
    }


def _result(found: Diagnostic, game: Checked, rule: int) -> dict[str, object]:
    spot = spot_of(found, game)
    place = {"artifactLocation": {"uri": _uri(spot.file)}, "region": _region(spot)}
    return {
        "ruleId": found.code,
        "ruleIndex": rule,
        "level": found.severity,
        "message": _message(full_text(found)),
        "locations": [{"physicalLocation": place}],
    }


def _message(text: str) -> dict[str, str]:
    """In SARIF, {0} would be a placeholder and [text](target) a link."""
    return {"text": text.replace("{", "{{").replace("}", "}}").replace("](", "] (")}


def _region(spot: Spot) -> dict[str, int]:
    columns = {"startColumn": spot.column, "endColumn": spot.end_column} if spot.column else {}
    return {"startLine": spot.line or 1, **columns}


def _uri(file: str) -> str:
    return Path(file).as_uri() if os.path.isabs(file) else quote(os.fsencode(file))
