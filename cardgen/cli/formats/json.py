"""Every finding as JSON."""

from __future__ import annotations

import json
from collections.abc import Sequence

from cardgen.cli.formats import Checked
from cardgen.diagnostics.diagnostic import Diagnostic


def render(games: Sequence[Checked], strict: bool) -> str:
    listed = [_entry(found, game) for game in games for found in game.diagnostics]
    return json.dumps({"diagnostics": listed}, indent=2) + "\n"


def _entry(found: Diagnostic, game: Checked) -> dict[str, object]:
    return {
        "severity": found.severity,
        "code": found.code,
        "message": found.message,
        "file": found.file,
        "line": found.line,
        "column": found.column,
        "hint": found.hint,
        "cell": found.source.cell,
        "game": game.name,
        "cards": [{"deck": deck, "id": id} for deck, id in found.cards],
    }
