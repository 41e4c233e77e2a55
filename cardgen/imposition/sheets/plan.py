"""Which cards share a sheet, and on what grid."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.diagnostics.errors import UsageError
from cardgen.drawing.printable import LaidCard, LaidDeck
from cardgen.imposition.paper import fits, fits_either_way, larger_paper, paper_name, size_name
from cardgen.imposition.sheets.edges import Edges
from cardgen.imposition.sheets.grid import Grid, best_grid
from cardgen.model.lengths import MM, Box, Size
from cardgen.model.printing import Layout

# Backs run this far past their cuts, so that a printer's drift shows no white and no neighbour.
BACK_BLEED = 3 * MM


class Sheet(NamedTuple):
    grid: Grid
    cards: Sequence[LaidCard]


def has_backs(deck: LaidDeck) -> bool:
    return any(laid.back for laid in deck.cards)


def plan_deck(deck: LaidDeck, page: Size, layout: Layout, bleed: float) -> list[Sheet]:
    backed = layout != "fronts" and has_backs(deck)
    folded = backed and layout == "fold"
    close = _grid(deck, page, bleed, 2 * bleed, folded)
    copies = [laid for laid in deck.cards for _ in range(laid.card.count)]
    if not backed or bleed >= BACK_BLEED or len({laid.back for laid in deck.cards}) == 1:
        return _filled(close, copies)
    spaced = _grid(deck, page, bleed, 2 * BACK_BLEED, folded)
    return _with_gutters(_alike_at_edges(copies, deck.deck.size), close, spaced)


def _filled(grid: Grid, cards: Sequence[LaidCard]) -> list[Sheet]:
    return [Sheet(grid, cards[n : n + grid.capacity]) for n in range(0, len(cards), grid.capacity)]


def _alike_at_edges(copies: Sequence[LaidCard], size: Size) -> list[list[LaidCard]]:
    edges = Edges(Box(0.0, 0.0, *size))
    groups: dict[int, list[LaidCard]] = {}
    for laid in copies:
        groups.setdefault(edges.number(laid.back), []).append(laid)
    return list(groups.values())


def _with_gutters(groups: list[list[LaidCard]], close: Grid, spaced: Grid) -> list[Sheet]:
    """Each group gets sheets of its own; thin ones are pooled, with gutters, to save paper."""
    apart = [sheet for group in groups for sheet in _filled(close, group)]
    kept = [sheet for sheet in apart if len(sheet.cards) >= spaced.capacity]
    rest = [laid for sheet in apart if len(sheet.cards) < spaced.capacity for laid in sheet.cards]
    return min(apart, kept + _filled(spaced, rest), key=len)


def _grid(deck: LaidDeck, page: Size, bleed: float, gutter: float, folded: bool) -> Grid:
    size = deck.deck.size
    if grid := best_grid(page, size, bleed, gutter, folded):
        return grid
    if not folded and fits_either_way(size, page):
        return Grid(page, size, not fits(size, page), 1, 1, gutter)
    remedies = [larger_paper(lambda paper: bool(best_grid(paper, size, bleed, gutter, folded)))]
    if folded and fits_either_way(size, page):
        remedies.append("--layout duplex")
    raise UsageError(
        f'the cards of "{deck.deck.name}" ({size_name(size)}) do not fit on '
        f"{'half a sheet of ' * folded}{paper_name(page)}; {' or '.join(remedies)}"
    )
