"""The rule booklet: to read, and imposed for folding."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardgen.booklet.book import make_booklet
from cardgen.booklet.inputs import Press
from cardgen.checks.booklet import check_booklet
from cardgen.diagnostics.diagnostic import Report
from cardgen.drawing.frame import Document, Page
from cardgen.imposition.signatures import booklet_page_size, saddle_stitch
from cardgen.kit.laid_out_game import Proof, atlas_elements
from cardgen.kit.parts.output import Output, counted
from cardgen.model.game import Game
from cardgen.model.lengths import PAPER_SIZES, Size


def typeset_booklet(proof: Proof) -> Sequence[Page]:
    """Its pages in reading order. What is wrong with it goes to the proof's report."""

    def reload(variants: tuple[str, ...], overridden: bool, report: Report) -> Game | None:
        edition = proof.edition.with_variants(variants)
        return (edition if overridden else replace(edition, overrides=())).load(report)

    press = Press(
        proof.game,
        proof.report,
        _page_size(proof.printing.paper),
        proof.composer,
        lambda: [*proof.decks, *proof.pieces],
        lambda: proof.board,
        reload,
        proof.engine,
        atlas_elements,
    )
    booklet = make_booklet(press)
    check_booklet(booklet, proof.engine, proof.report)
    return booklet.pages


def _page_size(paper: Size) -> Size:
    """Half a sheet; but for paper smaller than A4 or Letter, A5 pages that are then reduced."""
    half, a5 = booklet_page_size(paper), PAPER_SIZES["a5"]
    is_small = half.width < PAPER_SIZES["half-letter"].width - 1 or half.height < a5.height - 1
    return a5 if is_small else half


def booklet_outputs(proof: Proof) -> list[Output]:
    pages, title = tuple(proof.booklet), proof.game.title
    folded = saddle_stitch(pages, title, proof.printing)
    contents = f"the rules, {counted(len(pages), 'page')}"
    is_reduced = pages[0].size != booklet_page_size(proof.printing.paper)
    warnings = (
        "the booklet is reduced to fit this paper; print rules.pdf for full size",
    ) * is_reduced
    then = "fold the stack and staple it"
    return [
        Output("rules-booklet.pdf", folded, contents, "paper", then, warnings=warnings),
        Output("rules.pdf", Document(title, pages), "the rules, to read on a screen", ""),
    ]
