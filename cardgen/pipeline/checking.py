"""Runs the checks: on the data, by playing, then on the frames."""

from __future__ import annotations

import sys
from collections.abc import Collection, Sequence
from contextlib import suppress

from cardgen.checks.already_reported import lacks_parts
from cardgen.checks.assertions import check_assertions
from cardgen.checks.backs import check_backs
from cardgen.checks.composition import check_composition
from cardgen.checks.dice import check_dice
from cardgen.checks.play import check_play
from cardgen.checks.printing import check_decks, check_faces, thresholds_of
from cardgen.checks.prototypes import check_prototype_pictures
from cardgen.checks.routes import check_routes
from cardgen.checks.terms import (
    check_term_looks,
    check_term_references,
    report_unused,
    unused_terms,
)
from cardgen.diagnostics.diagnostic import Diagnostic, Report, UsageError
from cardgen.diagnostics.grouping import across_decks
from cardgen.drawing.printable import LaidDeck
from cardgen.kit.laid_out_game import Proof
from cardgen.loading.locate import GAME_FILE
from cardgen.loading.request import Edition
from cardgen.loading.yaml_nodes import collector_paused
from cardgen.model.game import Game
from cardgen.system.processes import usable_cores
from cardgen.system.progress import Progress, silently

PARTS = ("cards", "board", "pieces", "rules", "box")
SHORT_PLAY, LONG_PLAY = 1, 8  # games at each player count


def usual_parts(game: Game) -> tuple[str, ...]:
    """A box is made only for a game that has a `box`, or when it is asked for."""
    return tuple(part for part in PARTS if part != "box" or "box" in game.node.entries)


def examine(proof: Proof, parts: Collection[str], games_per_count: int = SHORT_PLAY) -> None:
    """Checks the game's data and rules, and lays out and checks `parts`."""
    is_loaded_whole = not proof.report.has_errors
    examine_rules(proof, games_per_count)
    if "cards" in parts:
        _examine_decks(proof, proof.decks)
    if "pieces" in parts:
        _examine_decks(proof, proof.pieces)
    examine_board(proof, is_printed="board" in parts)
    if "rules" in parts:
        proof.booklet  # noqa: B018 (laying it out checks it)
    if "box" in parts:
        examine_box(proof)
    examine_vocabulary(proof, is_loaded_whole, set(parts).issuperset(usual_parts(proof.game)))


def examine_rules(proof: Proof, games_per_count: int) -> None:
    """All that needs no layout."""
    game, report = proof.game, proof.report
    is_loaded_whole = not report.has_errors
    for deck in (*game.decks.values(), *game.pieces.values()):
        check_composition(game, deck, report)
        if not deck.front.text and proof.edition.path.name == GAME_FILE:
            check_prototype_pictures(deck, game, report)
    check_assertions(game, report, is_loaded_whole)
    check_dice(game, report)
    check_term_references(game, report)
    if game.board:
        check_routes(game.board, report)
    if is_loaded_whole or not lacks_parts(game, report):
        proof.engine = check_play(
            game, report, games_per_count=games_per_count, allow_code=proof.edition.allow_code
        )
    elif game.engine:
        message = "the play checks were skipped, because part of the game could not be read"
        report.note("play-skipped", message, game.node.place("engine"), "mend it, and check again")
    if game.ignore:
        from cardgen.diagnostics.codes import check_ignore

        check_ignore(game, report)


def _examine_decks(proof: Proof, decks: Sequence[LaidDeck]) -> None:
    for deck in decks:
        check_backs(deck, proof.report)
    unchecked = (
        LaidDeck(deck.deck, tuple(one for one in deck.cards if not proof.is_checked(one.front)))
        for deck in decks
    )
    check_decks(unchecked, thresholds_of(proof.game), proof.report)


def examine_board(proof: Proof, is_printed: bool = True) -> None:
    if board := proof.game.board:
        from cardgen.checks.atlas import check_atlas

        frame, limits = proof.board if is_printed else None, thresholds_of(proof.game)
        frame = None if frame and proof.is_checked(frame) else frame
        check_atlas(proof.game, frame, proof.report)
        if frame:
            check_faces([frame], board.template.source, limits.safe_zone, limits, proof.report)


def examine_box(proof: Proof) -> None:
    panels = [panel for laid in proof.boxes for panel in laid.panels.values()]
    place, limits = proof.game.node.place("box"), thresholds_of(proof.game)
    check_faces(panels, place, limits.piece_safe_zone, limits, proof.report)


def examine_vocabulary(proof: Proof, is_loaded_whole: bool, is_laid_out: bool) -> None:
    """Comes after layout, since a template may use a term, or define what one names."""
    game = proof.game
    if is_laid_out:
        check_term_looks(game, proof.report)
    # A term may be unused only because it is misspelt, or its cards could not be read.
    unused = unused_terms(game, is_laid_out) if is_loaded_whole else set()
    for variants in [(), *((name,) for name in game.variants)]:
        if unused and variants != game.active_variants:
            with suppress(UsageError):
                other = proof.edition.with_variants(variants).load(Report())
                unused &= unused_terms(other, is_laid_out=True) if other else unused
    report_unused(game, unused, proof.report)


def check_edition(edition: Edition, progress: Progress = silently) -> list[Diagnostic]:
    """Every check of one game; unless the edition names its variants, of all its versions."""
    report = Report()
    with collector_paused():
        if (game := edition.load(report)) is None:
            return list(report)
        proof = Proof(edition, game, report, progress=progress)
        if game.variants and edition.variants is None:
            from cardgen.pipeline.versions import examine_versions

            examine_versions(proof)
        else:
            examine(proof, usual_parts(game), LONG_PLAY)
    return findings(proof.report, game)


def check_editions(
    editions: Sequence[Edition], progress: Progress = silently
) -> list[list[Diagnostic]]:
    """Several games at once where that is safe and quicker, with the same result."""
    # Forking needs no `if __name__ == "__main__"` of a caller, but is safe only on Linux.
    cores = usable_cores() if sys.platform == "linux" else 1
    if cores > 1 and len(editions) > 1:
        # Some containers allow no more processes, or have no semaphores.
        with suppress(OSError, NotImplementedError):
            return _in_parallel(editions, cores, progress)
    return [check_edition(edition, progress) for edition in editions]


def _in_parallel(
    editions: Sequence[Edition], cores: int, progress: Progress
) -> list[list[Diagnostic]]:
    import multiprocessing
    import signal
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    # One process more than cores, so that the last game does not wait for a turn.
    workers, fork = min(len(editions), cores + 1), multiprocessing.get_context("fork")
    pool = ProcessPoolExecutor(workers, fork, signal.signal, (signal.SIGINT, signal.SIG_DFL))
    try:
        pending, results = pool.map(check_edition, editions), []
        step = progress("Checking", len(editions))
        for found in pending:
            results.append(found)
            step()
    except BrokenProcessPool as error:
        raise UsageError("a process that was checking a game has died; name one game") from error
    finally:
        pool.shutdown(cancel_futures=True)
    return results


def findings(report: Report, game: Game | None) -> list[Diagnostic]:
    """All but the warnings that the game silences."""
    silenced = game.ignore if game else ()
    return across_decks(
        one for one in report if one.severity == "error" or one.code not in silenced
    )
