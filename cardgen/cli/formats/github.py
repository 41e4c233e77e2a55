"""Workflow commands, which GitHub Actions shows beside the lines of a pull request."""

from __future__ import annotations

from collections.abc import Sequence

from cardgen.cli.formats import Checked, full_text, spot_of
from cardgen.cli.terminal import harmless
from cardgen.diagnostics.diagnostic import Diagnostic

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}
_IN_MESSAGES = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
_IN_PROPERTIES = _IN_MESSAGES | {ord(":"): "%3A", ord(","): "%2C"}


def render(games: Sequence[Checked], strict: bool) -> str:
    return "".join(_command(found, game) for game in games for found in game.diagnostics)


def _command(found: Diagnostic, game: Checked) -> str:
    file, line, column, _ = spot_of(found, game)
    properties = {"file": file, "line": line, "col": column, "title": found.code}
    listed = ",".join(
        f"{name}={str(value).translate(_IN_PROPERTIES)}"
        for name, value in properties.items()
        if value
    )
    message = full_text(found).translate(_IN_MESSAGES)
    return f"::{harmless(f'{_COMMANDS[found.severity]} {listed}::{message}')}\n"
