"""The stages that every command shares: load, check data and play, lay out, check frames."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress

from cardgen.cache.faces import FaceCache
from cardgen.checks.already_reported import has_rules, lacks_parts
from cardgen.checks.assertions import check_assertions
from cardgen.checks.backs import check_backs
from cardgen.checks.bundled_files import check_bundled_files
from cardgen.checks.composition import check_composition
from cardgen.checks.dice import check_dice
from cardgen.checks.ignored_codes import check_ignore
from cardgen.checks.printing import check_bleed, check_decks, check_faces, thresholds_of
from cardgen.checks.prototypes import check_prototype_pictures
from cardgen.checks.routes import check_routes
from cardgen.checks.terms import (
    check_term_looks,
    check_term_references,
    report_unused,
    unused_terms,
)
from cardgen.checks.translations import check_translation
from cardgen.diagnostics.errors import UsageError
from cardgen.diagnostics.report import Report
from cardgen.drawing.printable import LaidDeck
from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.kit.options import usual_parts
from cardgen.loading.locate import GAME_FILE, has_rules_file
from cardgen.loading.request import GameRequest
from cardgen.model.printing import PrintOptions
from cardgen.model.translation import untranslated
from cardgen.system.collector import collector_paused
from cardgen.system.progress import Progress, silently

SHORT_PLAY, LONG_PLAY = 1, 8  # games at each player count


@contextmanager
def loaded(
    request: GameRequest,
    report: Report,
    printing: PrintOptions | None = None,
    progress: Progress = silently,
) -> Iterator[LaidOutGame | None]:
    """The game, to be laid out within the block; None if it cannot be read at all."""
    # Frames hold no cycles, so searching them for garbage is time lost.
    with collector_paused(), FaceCache(request.path).run() as cache:
        if (game := request.load(report)) is None:
            yield None
        else:
            yield LaidOutGame(request, game, report, printing or PrintOptions(), progress, cache)


def run_checks(
    laid_out: LaidOutGame, parts: Collection[str], games_per_count: int = SHORT_PLAY
) -> bool:
    """Checks the game's data and rules, as `run_rule_checks`, and lays out and checks `parts`."""
    is_loaded_whole = not laid_out.report.has_errors
    is_sound = run_rule_checks(laid_out, games_per_count)
    run_later_checks(laid_out, parts, is_loaded_whole)
    return is_sound


def run_later_checks(laid_out: LaidOutGame, parts: Collection[str], is_loaded_whole: bool) -> None:
    """All that follows `run_rule_checks`."""
    run_frame_checks(laid_out, parts)
    run_term_checks(laid_out, is_loaded_whole, set(parts).issuperset(usual_parts(laid_out.game)))
    check_bundled_files(laid_out.game, laid_out.report)
    check_translation(laid_out.game, laid_out.report)


def run_frame_checks(laid_out: LaidOutGame, parts: Collection[str]) -> None:
    if "cards" in parts:
        _run_deck_checks(laid_out, laid_out.decks)
    if "pieces" in parts:
        _run_deck_checks(laid_out, laid_out.pieces)
    if laid_out.engine and "cards" in parts:
        from cardgen.checks.unprinted import check_unprinted

        decks = [*laid_out.decks, *(laid_out.pieces if "pieces" in parts else ())]
        check_unprinted(laid_out.engine, decks, laid_out.report)
    _run_board_checks(laid_out, is_printed="board" in parts)
    if "rules" in parts:
        laid_out.booklet  # noqa: B018 (laying it out checks it)
    if "box" in parts:
        _run_box_checks(laid_out)


def run_rule_checks(laid_out: LaidOutGame, games_per_count: int) -> bool:
    """All that needs no layout. Returns whether the game is free of errors so far."""
    game, report = laid_out.game, laid_out.report
    is_loaded_whole = not report.has_errors
    for deck in game.decks_and_pieces.values():
        check_composition(game, deck, report)
        if not deck.front.text and laid_out.request.path.name == GAME_FILE:
            check_prototype_pictures(deck, game, report)
    with untranslated():
        check_assertions(game, report, is_loaded_whole)
    check_dice(game, report)
    check_term_references(game, report)
    for board in game.boards.values():
        check_routes(board, report)
    if is_loaded_whole or not lacks_parts(game, report):
        _run_play_checks(laid_out, games_per_count)
    elif game.engine:
        from cardgen.engine.loaded_rules import check_values

        if has_rules(game, report):
            check_values(game, report)
        message = "the play checks were skipped, because part of the game could not be read"
        report.note("play-skipped", message, game.node.place("engine"), "mend it, and check again")
    check_ignore(game, report)
    return not report.has_errors


def _run_play_checks(laid_out: LaidOutGame, games_per_count: int) -> None:
    game, allow_code = laid_out.game, laid_out.request.allow_code
    if game.engine or has_rules_file(game.files) or "play" in game.node.entries:
        from cardgen.checks.play import check_play

        laid_out.engine = check_play(
            game, laid_out.report, games_per_count=games_per_count, allow_code=allow_code
        )


def _run_deck_checks(laid_out: LaidOutGame, decks: Sequence[LaidDeck]) -> None:
    if laid_out.game.files.has_bitmaps:
        from cardgen.export.pdf.images import prepare

        cards = [laid for deck in decks for laid in deck.cards]
        prepare({face: None for laid in cards for face in laid.sides})
    for deck in decks:
        check_backs(deck, laid_out.report)
    limits = thresholds_of(laid_out.game)
    check_decks(decks, limits, laid_out.report)
    if laid_out.printing.bleed:
        check_bleed(decks, (), laid_out.printing.bleed, laid_out.report)
    if limits.difference:
        from cardgen.checks.look_alikes import check_look_alikes

        for deck in decks:
            check_look_alikes(deck, limits.difference, laid_out.report)


def _run_board_checks(laid_out: LaidOutGame, is_printed: bool) -> None:
    is_drawn = is_printed and laid_out.game.boards
    frames = {laid.board: laid.frame for laid in laid_out.boards} if is_drawn else {}
    for board in laid_out.game.boards.values():
        from cardgen.checks.atlas import check_atlas

        frame, limits = frames.get(board), thresholds_of(laid_out.game)
        check_atlas(board, frame, laid_out.report, laid_out.game.translation)
        if frame:
            check_faces([frame], board.template.source, limits.safe_zone, limits, laid_out.report)


def _run_box_checks(laid_out: LaidOutGame) -> None:
    panels = [panel for laid in laid_out.boxes for panel in laid.panels.values()]
    place, limits = laid_out.game.node.place("box"), thresholds_of(laid_out.game)
    check_faces(panels, place, limits.piece_safe_zone, limits, laid_out.report)


def run_term_checks(laid_out: LaidOutGame, is_loaded_whole: bool, is_laid_out: bool) -> None:
    """Comes after layout, since a template may use a term, or define what one names."""
    game = laid_out.game
    if is_laid_out:
        check_term_looks(game, laid_out.report)
        if "check_prose" in game.section("booklet").entries:
            from cardgen.checks.template_prose import check_template_prose

            check_template_prose(game, laid_out.report)
    # A term may be unused only because it is misspelt, or its cards could not be read.
    unused = unused_terms(game, is_laid_out) if is_loaded_whole else set()
    for variants in [(), *((name,) for name in game.variants)]:
        if unused and variants != game.active_variants:
            with suppress(UsageError):
                other = laid_out.request.with_variants(variants).load(Report())
                unused &= unused_terms(other, is_laid_out=True) if other else unused
    report_unused(game, unused, laid_out.report)
