"""The rule booklet: to read, and imposed for folding."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardgen.booklet.book import make_booklet
from cardgen.booklet.inputs import BookletInputs
from cardgen.checks.booklet import check_booklet
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.wording import counted
from cardgen.drawing.frame import Document, Page
from cardgen.imposition.signatures import booklet_page_size, saddle_stitch
from cardgen.kit.laid_out_game import LaidOutGame, atlas_elements
from cardgen.kit.parts.output import Output
from cardgen.model.game import Game
from cardgen.model.lengths import PAPER_SIZES, Size


def typeset_booklet(laid_out: LaidOutGame) -> Sequence[Page]:
    """Its pages in reading order. What is wrong with it goes to the game's report."""

    def reload(variants: tuple[str, ...], overridden: bool, report: Report) -> Game | None:
        request = laid_out.request.with_variants(variants)
        return (request if overridden else replace(request, overrides=())).load(report)

    inputs = BookletInputs(
        laid_out.game,
        laid_out.report,
        _page_size(laid_out.printing.paper),
        laid_out.composer,
        lambda: [*laid_out.decks, *laid_out.pieces],
        lambda: laid_out.board,
        reload,
        laid_out.engine,
        atlas_elements,
    )
    booklet = make_booklet(inputs)
    check_booklet(booklet, laid_out.engine, laid_out.report)
    return booklet.pages


def _page_size(paper: Size) -> Size:
    """Half a sheet; but for paper smaller than A4 or Letter, A5 pages that are then reduced."""
    half, a5 = booklet_page_size(paper), PAPER_SIZES["a5"]
    is_small = half.width < PAPER_SIZES["half-letter"].width - 1 or half.height < a5.height - 1
    return a5 if is_small else half


def booklet_outputs(laid_out: LaidOutGame) -> list[Output]:
    pages, title = tuple(laid_out.booklet), laid_out.game.title
    folded = saddle_stitch(pages, title, laid_out.printing)
    contents = f"the rules, {counted(len(pages), 'page')}"
    is_reduced = pages[0].size != booklet_page_size(laid_out.printing.paper)
    warnings = (
        "the booklet is reduced to fit this paper; print rules.pdf for full size",
    ) * is_reduced
    then = "fold the stack and staple it"
    return [
        Output("rules-booklet.pdf", folded, contents, then, stock="paper", warnings=warnings),
        Output("rules.pdf", Document(title, pages), "the rules, to read on a screen", stock=None),
    ]
