"""Runs the checks: on the data, by playing, then on the frames."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from cardgen.checks.assertions import check_assertions
from cardgen.checks.backs import check_backs
from cardgen.checks.composition import check_composition
from cardgen.checks.dice import check_dice
from cardgen.checks.play import check_play
from cardgen.checks.printing import check_decks, check_faces, thresholds_of
from cardgen.checks.routes import check_routes
from cardgen.checks.terms import check_term_attributes, report_unused, unused_terms
from cardgen.drawing.printable import LaidDeck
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
    is_loaded_whole = not proof.report.has_errors
    examine_rules(proof, games_per_count)
    examine_parts(proof, parts)
    check_term_attributes(proof.game, proof.report)
    if is_loaded_whole:
        _examine_terms(proof, set(parts).issuperset(usual_parts(proof.game)))


def examine_rules(proof: Proof, games_per_count: int) -> None:
    """All that needs no layout, but for the terms: a template may use or define what they name."""
    game, report = proof.game, proof.report
    is_loaded_whole = not report.has_errors
    for deck in (*game.decks.values(), *game.pieces.values()):
        check_composition(game, deck, report)
    check_assertions(game, report, is_loaded_whole)
    check_dice(game, report)
    if game.board:
        check_routes(game.board, report)
    proof.engine = check_play(
        game, report, games_per_count=games_per_count, allow_code=proof.edition.allow_code
    )


def examine_parts(proof: Proof, parts: Collection[str]) -> None:
    game, report, limits = proof.game, proof.report, thresholds_of(proof.game)
    if "cards" in parts:
        examine_decks(proof, proof.decks)
    if "pieces" in parts:
        examine_decks(proof, proof.pieces)
    if game.board:
        from cardgen.checks.atlas import check_atlas

        frame = proof.board if "board" in parts else None
        check_atlas(game, frame, report)
        if frame:
            check_faces([frame], game.board.template.source, limits.safe_zone, limits, report)
    if "rules" in parts:
        proof.booklet  # noqa: B018 (laying it out checks it)
    if "box" in parts:
        panels = [panel for laid in proof.boxes for panel in laid.panels.values()]
        check_faces(panels, game.node.place("box"), limits.piece_safe_zone, limits, report)


def examine_decks(proof: Proof, decks: Sequence[LaidDeck]) -> None:
    for deck in decks:
        check_backs(deck, proof.report)
    check_decks(decks, thresholds_of(proof.game), proof.report)


def _examine_terms(proof: Proof, is_laid_out: bool) -> None:
    """A term is in use if the base game or any variant uses it."""
    game = proof.game
    unused = unused_terms(game, is_laid_out)
    for variants in [(), *((name,) for name in game.variants)]:
        if unused and variants != game.active_variants:
            other = proof.edition.with_variants(variants).load(Report())
            unused &= unused_terms(other, is_laid_out=True) if other else unused
    report_unused(game, unused, proof.report)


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
