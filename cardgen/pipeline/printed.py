"""A game to the record of its cards as printed."""

from __future__ import annotations

from pathlib import Path

from cardgen.checks.ignored_codes import findings
from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import GameError
from cardgen.diagnostics.report import Report
from cardgen.kit.folder import replace_file
from cardgen.kit.manifest import manifest_bytes
from cardgen.kit.reprint import record_path
from cardgen.loading.numbering import NUMBERS_FILE, numbers_bytes
from cardgen.loading.request import GameRequest
from cardgen.pipeline.stages import loaded, run_checks


def record_printed(request: GameRequest) -> tuple[Path, list[Diagnostic]]:
    """With errors it raises GameError, and writes nothing."""
    with loaded(request, report := Report()) as laid_out:
        if laid_out is None:
            raise GameError(report)
        run_checks(laid_out, ("cards",))
        diagnostics = findings(report, game := laid_out.game)
        if report.has_errors:
            raise GameError(diagnostics)
        path = record_path(request, game)
        replace_file(path, manifest_bytes(game, laid_out.decks, "full"))
        if game.numbers_to_keep:
            replace_file(path.with_name(NUMBERS_FILE), numbers_bytes(*game.numbers_to_keep))
    return path, [found for found in diagnostics if found.code != "unrecorded-number"]
