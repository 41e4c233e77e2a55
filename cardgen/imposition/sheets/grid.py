"""Where the cards of one sheet lie."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from cardgen.drawing.geometry import Matrix, extended, union
from cardgen.imposition.paper import SLACK, mirror_x, mirror_y, placed_at, printable
from cardgen.model.lengths import MM, Box, Size

# From a sheet's fold to the nearest card: room for its cut marks and for its back's bleed.
FOLD_CLEARANCE = 4 * MM


@dataclass(frozen=True)
class Grid:
    """Rows of cards on the front of a sheet. With a fold, they take the left or upper half."""

    page: Size
    card: Size
    turned: bool
    columns: int
    rows: int
    gutter: float
    fold: str = ""  # or "upright", "level": how the fold line runs on the page
    clearance: float = 0.0  # from the fold

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @cached_property
    def cells(self) -> tuple[Box, ...]:
        """Each card's trim, in reading order."""
        cell = self.card.turned() if self.turned else self.card
        across, down = cell.width + self.gutter, cell.height + self.gutter
        width, height = self.columns * across - self.gutter, self.rows * down - self.gutter
        x = self.page.width / 2 - (width + self.clearance if self.fold == "upright" else width / 2)
        y = self.page.height / 2 - (height + self.clearance if self.fold == "level" else height / 2)
        return tuple(
            Box(x + column * across, y + row * down, *cell)
            for row in range(self.rows)
            for column in range(self.columns)
        )

    @cached_property
    def fronts(self) -> tuple[Matrix, ...]:
        return tuple(placed_at(cell.x, cell.y, self.card, self.turned) for cell in self.cells)

    @property
    def across_fold(self) -> Matrix:
        """From a point to the one that it meets when the sheet is folded."""
        upright = self.fold == "upright"
        return mirror_x(self.page.width) if upright else mirror_y(self.page.height)

    def backs(self, behind: Matrix) -> tuple[Matrix, ...]:
        """Placements that are upright when a card is turned over like the page of a book."""
        return tuple(mirror_x(self.card.width).then(front).then(behind) for front in self.fronts)

    def extent(self, count: int) -> Box:
        return union(self.cells[:count])

    def reach(self, index: int, count: int, bleed: float) -> Box:
        """How far the art of one of `count` cards may run: `bleed`, or halfway to a neighbour."""
        column, cell = index % self.columns, self.cells[index]
        neighbours = (
            column > 0,
            index >= self.columns,
            column + 1 < self.columns and index + 1 < count,
            index + self.columns < count,
        )
        shared = min(bleed, self.gutter / 2)
        return extended(cell, *(shared if neighbour else bleed for neighbour in neighbours))


def best_grid(page: Size, card: Size, bleed: float, gutter: float, folded: bool) -> Grid | None:
    """The grid that holds most within the printable area, upright if that costs nothing."""
    grids = [
        _filled(Grid(page, card, turned, 0, 0, gutter, fold, max(FOLD_CLEARANCE, bleed)), bleed)
        for turned in (False, True)
        for fold in (("upright", "level") if folded else ("",))
    ]
    best = max(grids, key=lambda grid: grid.capacity)
    return best if best.capacity else None


def _filled(grid: Grid, bleed: float) -> Grid:
    area = printable(grid.page).grown(-bleed)
    width = area.width / 2 - grid.clearance if grid.fold == "upright" else area.width
    height = area.height / 2 - grid.clearance if grid.fold == "level" else area.height
    cell = grid.card.turned() if grid.turned else grid.card
    columns, rows = (
        max(0, int((room + grid.gutter + SLACK) / (side + grid.gutter)))
        for room, side in ((width, cell.width), (height, cell.height))
    )
    return replace(grid, columns=columns, rows=rows)
