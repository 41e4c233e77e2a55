"""The quick half of a refresh: loads the game, and lays out its cards and pieces."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.cache.watching import WatchedRequest
from cardgen.checks.ignored_codes import findings
from cardgen.checks.printing import thresholds_of
from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.report import Report
from cardgen.model.game import Deck, Game
from cardgen.model.printing import Ink
from cardgen.preview.easel import Easel, Layout
from cardgen.preview.gallery import Section, deck_section, spoils_picture, with_last_good


class Draft(NamedTuple):
    title: str
    sections: tuple[Section, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
    is_whole: bool = True  # false if a deck, or the game, could not be read
    drawn: int = 0  # how many cards were laid out anew

    def outdated(self, diagnostics: Iterable[Diagnostic] = ()) -> Draft:
        sections = tuple(section.outdated() for section in self.sections)
        return Draft(self.title, sections, tuple(diagnostics), False)


class CardRefresher:
    def __init__(self, ink: Ink) -> None:
        self._ink = ink
        self._easels: dict[tuple[str, str], Easel] = {}

    def draft(self, request: WatchedRequest, last: Draft) -> Draft:
        """Whatever is broken now keeps the picture that it has in `last`."""
        loading, report = Report(), Report()
        if (game := request.load(loading)) is None:
            return last.outdated(loading)
        report.extend(loading)
        before, limits = {section.id: section for section in last.sections}, thresholds_of(game)
        sections, drawn = {}, 0
        for deck in filter(len, [*game.decks.values(), *game.pieces.values()]):
            layout = self._lay_out(request, game, deck, loading)
            report.extend(layout.diagnostics)
            section, spoilt = deck_section(layout.deck, limits), _spoilt(deck, layout, loading)
            sections[section.id] = with_last_good(section, before.get(section.id), spoilt)
            drawn += layout.drawn
        lost = [old for old in last.sections if _is_lost(old, sections.get(old.id), loading)]
        if lost:
            sections |= {old.id: old.outdated() for old in lost}
            sections = {id: sections[id] for id in before | sections if id in sections}
        found = tuple(findings(report, game))
        return Draft(game.title, tuple(sections.values()), found, not lost, drawn)

    def _lay_out(self, request: WatchedRequest, game: Game, deck: Deck, loading: Report) -> Layout:
        easel = self._easels.pop((deck.kind, deck.name), None)
        if not (easel and easel.suits(game, deck)):
            easel = Easel(game, deck, self._ink)
        request.loaded.append(easel.files)
        layout = easel.lay_out(game, deck, loading)
        # An error that names no card would not be found again by drawing only some.
        if all(found.cards for found in layout.diagnostics if found.severity == "error"):
            self._easels[deck.kind, deck.name] = easel
        return layout


def _spoilt(deck: Deck, layout: Layout, loading: Report) -> set[str]:
    errors = list(filter(spoils_picture, layout.diagnostics))
    if not all(found.cards for found in errors):  # a font or a colour, which any card may use
        return {card.id for card in deck.cards}
    errors += filter(spoils_picture, loading)
    return {id for found in errors for name, id in found.cards if name == deck.name}


def _is_lost(old: Section, new: Section | None, loading: Report) -> bool:
    """Whether cards are gone because their list cannot be read, rather than deleted."""
    files = {found.file for found in loading if found.severity == "error" and not found.cards}
    if not files or new is None:
        return bool(files)
    present = {tile.place.rpartition(":")[0] for tile in new.tiles}
    return any(tile.place.rpartition(":")[0] in files - present for tile in old.tiles)
