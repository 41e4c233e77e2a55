"""The rule booklet: to read, and imposed for folding."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardgen.booklet.book import make_booklet
from cardgen.booklet.press import Press
from cardgen.checks.booklet import check_booklet
from cardgen.drawing.frame import Document, Page
from cardgen.imposition.signatures import booklet_page_size, saddle_stitch
from cardgen.model.diagnostic import Report
from cardgen.model.game import Game
from cardgen.pipeline.output import Output, counted
from cardgen.pipeline.proof import Proof, atlas_elements


def typeset_booklet(proof: Proof) -> Sequence[Page]:
    """Its pages in reading order. What is wrong with it goes to the proof's report."""

    def reload(variants: tuple[str, ...], overridden: bool, report: Report) -> Game | None:
        edition = proof.edition.with_variants(variants)
        return (edition if overridden else replace(edition, overrides=())).load(report)

    press = Press(
        proof.game,
        proof.report,
        booklet_page_size(proof.printing.paper),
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


def booklet_outputs(proof: Proof) -> list[Output]:
    pages, title = tuple(proof.booklet), proof.game.title
    folded = saddle_stitch(pages, title, proof.printing)
    contents = f"the rules, {counted(len(pages), 'page')}"
    return [
        Output("rules-booklet.pdf", folded, contents, "paper", "fold the stack and staple it"),
        Output("rules.pdf", Document(title, pages), "the rules, to read on a screen", ""),
    ]
