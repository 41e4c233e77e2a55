"""The codes that a game lists under `ignore`: whether they may be, and what they silence."""

from __future__ import annotations

from cardgen.checks.already_reported import without_echoes
from cardgen.checks.own_places import at_own_place
from cardgen.diagnostics.codes import codes
from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.grouping import across_decks
from cardgen.diagnostics.report import Report
from cardgen.loading.locate import has_rules_file
from cardgen.model.game import Game
from cardgen.system.suggestions import is_slip, suggest


def check_ignore(game: Game, report: Report) -> None:
    has_rules = bool(game.engine) or has_rules_file(game.files)
    for node in game.section("ignore").items:
        known, hint = codes().get(node.text), suggest(node.text, codes())
        if known and known.severities == ("error",):
            message = f"{node.text} is an error, and only warnings can be silenced"
            report.error("cannot-ignore", message, node.source, "`build --force` prints a draft")
        # A game's rules may have codes of their own.
        elif node.text and not known and (_is_slip(node.text) or not has_rules):
            message, listed = f'there is no code "{node.text}"', "docs/checks.md lists them"
            report.warning("unknown-code", message, node.source, hint or listed)


def _is_slip(written: str) -> bool:
    return any(is_slip(written, code) for code in codes())


def findings(report: Report, game: Game | None) -> list[Diagnostic]:
    """Each at the user's own value; without the warnings that the game silences, and echoes."""
    if game is None:
        return across_decks(report)
    wanted = [one for one in report if one.severity == "error" or one.code not in game.ignore]
    return [at_own_place(one, game) for one in across_decks(without_echoes(wanted, game))]
