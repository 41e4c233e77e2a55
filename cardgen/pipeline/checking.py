"""Runs the checks: on the data, by playing, then on the frames."""

from __future__ import annotations

from collections.abc import Collection

from cardgen.checks.play import check_play
from cardgen.model.diagnostic import Diagnostic, Report
from cardgen.model.game import Game
from cardgen.pipeline.edition import Edition
from cardgen.pipeline.progress import Progress, silently
from cardgen.pipeline.proof import Proof

PARTS = ("cards", "board", "pieces", "rules", "box")
SHORT_PLAY, LONG_PLAY = 1, 8  # games at each player count


def usual_parts(game: Game) -> tuple[str, ...]:
    """A box is made only for a game that has a `box`, or when it is asked for."""
    return tuple(part for part in PARTS if part != "box" or "box" in game.node.entries)


def examine(proof: Proof, parts: Collection[str], games_per_count: int = SHORT_PLAY) -> None:
    """Checks the game's data and rules, and lays out and checks `parts`."""
    game, report = proof.game, proof.report
    proof.engine = check_play(
        game, report, games_per_count=games_per_count, allow_code=proof.edition.allow_code
    )
    if "cards" in parts:
        proof.decks
    if "pieces" in parts:
        proof.pieces
    if game.board:
        from cardgen.checks.atlas import check_atlas

        check_atlas(game, proof.board if "board" in parts else None, report)
    if "rules" in parts:
        proof.booklet
    if "box" in parts:
        proof.boxes


def check_edition(edition: Edition, progress: Progress = silently) -> list[Diagnostic]:
    """Every check of one game."""
    report = Report()
    if game := edition.load(report):
        examine(Proof(edition, game, report, progress=progress), usual_parts(game), LONG_PLAY)
    return findings(report, game)


def findings(report: Report, game: Game | None) -> list[Diagnostic]:
    """All but the warnings that the game silences."""
    silenced = game.ignore if game else ()
    return [found for found in report if found.severity == "error" or found.code not in silenced]
