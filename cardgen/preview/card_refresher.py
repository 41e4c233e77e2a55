"""The quick half of a refresh: loads the game, and lays out its cards and pieces."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from cardgen.cache.faces import FaceCache
from cardgen.checks.bundled_files import check_lost_files
from cardgen.checks.ignored_codes import findings
from cardgen.checks.printing import thresholds_of
from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.report import Report
from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.loading.request import GameRequest
from cardgen.model.printing import PrintOptions
from cardgen.preview.damage import broken_faces, with_cards
from cardgen.preview.gallery import Section, deck_section
from cardgen.preview.inspector import Inspector


class ShownCards(NamedTuple):
    title: str
    sections: tuple[Section, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
    is_whole: bool = True  # false if a deck, or the game, could not be read
    inspector: Inspector | None = None

    def outdated(self, diagnostics: Iterable[Diagnostic] = ()) -> ShownCards:
        sections = tuple(section.outdated() for section in self.sections)
        return ShownCards(self.title, sections, tuple(diagnostics), False)


class CardRefresher:
    def __init__(self, request: GameRequest, printing: PrintOptions) -> None:
        self._request, self._printing = request, printing
        self._cache = FaceCache(request.path, keeps_all=True)

    def refresh(self, last: ShownCards, files_seen: Collection[Path] = ()) -> ShownCards:
        """Whatever is broken now keeps the picture that it has in `last`."""
        loading, report = Report(), Report()
        # Storing would delay the cards, and the checks that follow do it.
        with self._cache.run(stores=False) as cache:
            if (game := self._request.load(loading)) is None:
                return last.outdated(loading)
            report.extend(loading)
            laid_out = LaidOutGame(self._request, game, report, self._printing, cache=cache)
            decks = [*laid_out.decks, *laid_out.pieces]
        before, limits = {section.id: section for section in last.sections}, thresholds_of(game)
        broken = broken_faces(game, loading, report)
        by_deck = {section.deck: section for section in last.sections}
        made = (deck_section(laid, limits, by_deck.get(laid.deck.name), broken) for laid in decks)
        sections = {section.id: section for section in made}
        lost = [old for old in last.sections if _is_lost(old, sections.get(old.id), loading)]
        if lost:
            sections |= {old.id: old.outdated() for old in lost}
            sections = {id: sections[id] for id in before | sections if id in sections}
        check_lost_files(game, files_seen, report)
        found = tuple(with_cards(findings(report, game), game))
        shown = tuple(sections.values())
        return ShownCards(game.title, shown, found, not lost, Inspector(laid_out))


def _is_lost(old: Section, new: Section | None, loading: Report) -> bool:
    """Whether cards are gone because their list cannot be read, rather than deleted."""
    files = {found.file for found in loading if found.severity == "error" and not found.cards}
    if not files or new is None:
        return bool(files)
    present = {tile.place.rpartition(":")[0] for tile in new.tiles}
    return any(tile.place.rpartition(":")[0] in files - present for tile in old.tiles)
