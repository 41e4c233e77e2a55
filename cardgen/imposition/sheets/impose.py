"""Decks to sheets of cards, ready to print and cut."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.drawing.frame import Bookmark, Document, Page
from cardgen.drawing.printable import LaidDeck
from cardgen.imposition.lines import legend
from cardgen.imposition.margin_line import back_of, margin_line, sheet_name
from cardgen.imposition.paper import LOST_MARGIN, SLACK, printable, ways_up
from cardgen.imposition.sheets.grid import Grid
from cardgen.imposition.sheets.marks import edge_marks_print
from cardgen.imposition.sheets.plan import Sheet, has_backs, plan_deck
from cardgen.imposition.sheets.sides import Sides
from cardgen.language.own_words import own_words
from cardgen.model.game import Deck
from cardgen.model.printing import Layout, PrintOptions
from cardgen.model.translation import worded
from cardgen.system.quick_dataclass import quick_dataclass

Plan = list[tuple[Deck, list[Sheet]]]


@quick_dataclass
class DeckSummary:
    name: str
    label: str
    copies: int
    first_sheet: int  # counted from 1
    sheets: int


@quick_dataclass
class Sheets:
    document: Document
    count: int  # sheets of paper: half the pages, if they are printed on both sides
    layout: Layout
    decks: tuple[DeckSummary, ...]
    warnings: tuple[str, ...] = ()


def impose_cards(decks: Sequence[LaidDeck], title: str, options: PrintOptions) -> Sheets:
    """Each deck starts a new sheet. In duplex, odd pages are fronts and even pages backs."""
    decks = [deck for deck in decks if deck.copies]
    layout = (options.layout or "duplex") if any(map(has_backs, decks)) else "fronts"
    plan = _plan(decks, layout, options)
    total = sum(len(sheets) for _, sheets in plan)
    sheet_set = _SheetSet(title, total, layout, options)
    summaries = [sheet_set.add(deck, sheets) for deck, sheets in plan]
    document = Document(title, tuple(sheet_set.pages), options.flip if layout == "duplex" else None)
    return Sheets(document, total, layout, tuple(summaries), tuple(sheet_set.warnings))


def split_sides(document: Document) -> tuple[Document, Document]:
    """The fronts and the backs of a two-sided document, for turning the paper over by hand."""
    backs = own_words("{title} (backs)", title=document.title)
    if not document.flip:
        return document, Document(backs, ())
    pages = tuple(replace(page, links=()) for page in document.pages)
    fronts = Document(own_words("{title} (fronts)", title=document.title), pages[0::2])
    return fronts, Document(backs, pages[1::2])


def _plan(decks: Sequence[LaidDeck], layout: Layout, options: PrintOptions) -> Plan:
    """Turning the page fits as many as turning the cards, so take the way with most upright."""
    plans = [
        [(deck.deck, plan_deck(deck, page, layout, options.bleed)) for deck in decks]
        for page in ways_up(options, layout == "duplex")
    ]
    return min(plans, key=lambda plan: sum(s.grid.turned for _, sheets in plan for s in sheets))


class _SheetSet:
    """Turns planned sheets into numbered pages."""

    def __init__(self, title: str, total: int, layout: Layout, options: PrintOptions) -> None:
        self._title, self._total, self._options = title, total, options
        self._duplex = layout == "duplex"
        self._number = 0
        self._sides: dict[tuple[Grid, int], Sides] = {}
        self.pages: list[Page] = []
        self.warnings: dict[str, None] = {}

    def add(self, deck: Deck, sheets: Sequence[Sheet]) -> DeckSummary:
        first_sheet, first_page = self._number + 1, len(self.pages)
        self._sides.clear()
        label = worded(deck.label)
        for sheet in sheets:
            self._number += 1
            self.pages += self._pages(deck, sheet)
        self.pages[first_page] = replace(self.pages[first_page], bookmarks=(Bookmark(label),))
        backed = self._duplex and any(laid.back for sheet in sheets for laid in sheet.cards)
        for sides in self._sides.values():
            self.warnings |= dict.fromkeys(_warnings(deck, sides, backed, self._options))
        copies = sum(len(sheet.cards) for sheet in sheets)
        return DeckSummary(deck.name, deck.label, copies, first_sheet, len(sheets))

    def _pages(self, deck: Deck, sheet: Sheet) -> Iterator[Page]:
        key, page = (sheet.grid, len(sheet.cards)), sheet.grid.page
        sides = self._sides.get(key) or self._sides.setdefault(key, Sides(*key, self._options))
        what, which = f"{self._title} · {worded(deck.label)}", sheet_name(self._number, self._total)
        ops = sides.fronts([laid.front for laid in sheet.cards])
        backs = [laid.back for laid in sheet.cards]
        if sheet.grid.fold:
            which += " · " + own_words("fold, glue, then cut")
            line = margin_line(sides.front_strip, page, what, which, legend("fold"))
            yield Page(page, (*sides.backs(backs), *ops, *line), cuts=sides.cuts, folds=sides.folds)
            return
        yield Page(
            page, (*ops, *margin_line(sides.front_strip, page, what, which)), cuts=sides.cuts
        )
        if self._duplex and any(backs):
            line = margin_line(sides.back_strip, page, what, back_of(which))
            yield Page(page, (*sides.backs(backs), *line))
        elif self._duplex:
            yield Page(page, ())


def _warnings(deck: Deck, sides: Sides, backed: bool, options: PrintOptions) -> Iterator[str]:
    grid = sides.grid
    area = printable(grid.page).grown(SLACK)
    if not area.holds(grid.extent(grid.capacity).grown(options.bleed)):
        yield f'"{deck.name}" reaches into {LOST_MARGIN}; print borderless or on larger paper'
        return
    if options.marks == "edges" and not edge_marks_print(grid):
        yield f'some cut marks of "{deck.name}" lie in {LOST_MARGIN}; use --marks crosses'
    if backed and not area.holds(sides.back_extent):
        yield (
            f'--back-offset moves the backs of "{deck.name}" into {LOST_MARGIN}; '
            "if they are cut off, --bleed 3 or --layout fold leaves more room"
        )
