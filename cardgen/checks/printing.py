"""Print faults over a game's faces. One element's mistake is one warning, however many have it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.checks.legibility import FaceChecker, Flaw
from cardgen.checks.safe_zone import SafeZone
from cardgen.diagnostics.diagnostic import CardKey, Diagnostic
from cardgen.diagnostics.grouping import on_cards
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.drawing.frame import Frame
from cardgen.drawing.printable import LaidDeck
from cardgen.drawing.sampling import Sampler
from cardgen.loading.schema.decode import salvage
from cardgen.loading.schema.spec import Thresholds
from cardgen.model.game import Card, Game


class _Found(NamedTuple):
    flaw: Flaw
    card: Card | None


_Findings = dict[tuple[str, Source], list[_Found]]  # by code and place


def thresholds_of(game: Game) -> Thresholds:
    """Loading has reported whatever is wrong with them."""
    written = game.section("thresholds")
    return (salvage(written, Thresholds, Report()) if written.entries else None) or Thresholds()


def check_decks(decks: Iterable[LaidDeck], limits: Thresholds, report: Report) -> None:
    consequences = _consequences(report)
    found: _Findings = {}
    sampler = Sampler()
    for laid_deck in decks:
        deck = laid_deck.deck
        margin = limits.safe_zone if deck.kind in ("card", "mat") else limits.piece_safe_zone
        checker = FaceChecker(SafeZone(deck.kind, deck.size, margin), limits, sampler)
        for laid in laid_deck.cards:
            card, back = laid.card, laid.back
            sides = (
                (deck.front, checker.flaws(laid.front)),
                (deck.back, back and checker.flaws(back)),
            )
            for template, flaws in sides:
                if flaws:
                    own = [flaw for flaw in flaws if (flaw.code, card.key) not in consequences]
                    place = template.source if template.text else deck.node.place()
                    _gather(own, place, card, found)
    _report(found, report)


def _consequences(report: Report) -> set[tuple[str, CardKey]]:
    """Text that overflows may reach the edge, and a faulty value may cost a card its colours."""
    return {
        ("outside-safe-zone" if found.code == "text-overflow" else "low-contrast", key)
        for found in report
        if found.severity == "error" and found.code != "missing-glyph"
        for key in found.cards
    }


def check_faces(
    frames: Iterable[Frame], template: Source, margin: float, limits: Thresholds, report: Report
) -> None:
    """For a board, or the panels of a box."""
    found: _Findings = {}
    sampler = Sampler()
    for frame in frames:
        flaws = FaceChecker(SafeZone("", frame.size, margin), limits, sampler).flaws(frame)
        _gather(flaws, template, None, found)
    _report(found, report)


def _gather(flaws: list[Flaw], template: Source, card: Card | None, found: _Findings) -> None:
    for flaw in flaws:
        place = flaw.source if flaw.source.file else template
        found.setdefault((flaw.code, place), []).append(_Found(flaw, card))


def _report(found: _Findings, report: Report) -> None:
    for (code, place), cases in found.items():
        flaw, card = max(cases, key=lambda case: round(case.flaw.badness, 2))
        worst = Diagnostic("warning", code, flaw.message, place, flaw.hint)
        keys = (case.card.key for case in cases if case.card)
        report.add(on_cards(worst, card.title, keys) if card else worst)
