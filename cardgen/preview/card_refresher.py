"""The quick half of a refresh: loads the game, and lays out its cards and pieces."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.cache.faces import FaceCache
from cardgen.checks.ignored_codes import findings
from cardgen.checks.printing import thresholds_of
from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.report import Report
from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.loading.request import GameRequest
from cardgen.model.game import Deck
from cardgen.model.printing import PrintOptions
from cardgen.preview.gallery import Section, breaks_picture, deck_section, with_last_good


class ShownCards(NamedTuple):
    title: str
    sections: tuple[Section, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
    is_whole: bool = True  # false if a deck, or the game, could not be read

    def outdated(self, diagnostics: Iterable[Diagnostic] = ()) -> ShownCards:
        sections = tuple(section.outdated() for section in self.sections)
        return ShownCards(self.title, sections, tuple(diagnostics), False)


class CardRefresher:
    def __init__(self, request: GameRequest, printing: PrintOptions) -> None:
        self._request, self._printing = request, printing
        self._cache = FaceCache(request.path, keeps_all=True)

    def refresh(self, last: ShownCards) -> ShownCards:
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
        sections = {}
        for laid in decks:
            section, broken = deck_section(laid, limits), _broken(laid.deck, report, loading)
            sections[section.id] = with_last_good(section, before.get(section.id), broken)
        lost = [old for old in last.sections if _is_lost(old, sections.get(old.id), loading)]
        if lost:
            sections |= {old.id: old.outdated() for old in lost}
            sections = {id: sections[id] for id in before | sections if id in sections}
        return ShownCards(
            game.title, tuple(sections.values()), tuple(findings(report, game)), not lost
        )


def _broken(deck: Deck, report: Report, loading: Report) -> set[str]:
    errors, known = list(filter(breaks_picture, report)), set(loading)
    if not all(found.cards or found in known for found in errors):  # such as a font or a colour
        return {card.id for card in deck.cards}
    return {id for found in errors for name, id in found.cards if name == deck.name}


def _is_lost(old: Section, new: Section | None, loading: Report) -> bool:
    """Whether cards are gone because their list cannot be read, rather than deleted."""
    files = {found.file for found in loading if found.severity == "error" and not found.cards}
    if not files or new is None:
        return bool(files)
    present = {tile.place.rpartition(":")[0] for tile in new.tiles}
    return any(tile.place.rpartition(":")[0] in files - present for tile in old.tiles)
