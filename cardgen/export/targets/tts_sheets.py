"""The pictures that Tabletop Simulator loads: sheets of cards, and single faces."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote

from cardgen.drawing.fingerprint import fingerprint
from cardgen.drawing.frame import Frame, Group
from cardgen.drawing.geometry import rectangle
from cardgen.export.targets.names import safe_name
from cardgen.export.targets.plan import Plan, Raster, filling
from cardgen.model.lengths import INCH, Box, Size

MOST_COLUMNS, MOST_ROWS, MOST_PIXELS = 10, 7, 4096


class Grid(NamedTuple):
    columns: int
    rows: int


class TtsPictures:
    """Adds pictures to a plan, each once, and gives their URLs."""

    def __init__(self, plan: Plan, base_url: str, dpi: float) -> None:
        self._plan, self._dpi = plan, dpi
        self._base = base_url if base_url.endswith("/") else f"{base_url}/"
        self._urls: dict[str, str] = {}

    def grid(self, count: int, size: Size) -> Grid:
        """The one that leaves the cards sharpest; of those, the smallest and squarest."""
        if count == 1:
            return Grid(1, 1)
        # The game's own dialog starts at two columns and two rows.
        grids = [Grid(c, max(2, math.ceil(count / c))) for c in range(2, MOST_COLUMNS + 1)]
        return min(
            (grid for grid in grids if grid.rows <= MOST_ROWS),
            key=lambda grid: (-self._zoom(grid, size), math.prod(grid), max(grid)),
        )

    def single(self, name: str, face: Frame) -> str:
        return self.sheet(name, [face], Grid(1, 1))

    def sheet(self, name: str, faces: Sequence[Frame], grid: Grid) -> str:
        size, zoom = faces[0].size, self._zoom(grid, faces[0].size)
        width, height = (max(1, math.floor(side * zoom + 1e-6)) for side in size)
        cells = [
            Box(slot % grid.columns * width, slot // grid.columns * height, width, height)
            for slot in range(len(faces))
        ]
        ops = tuple(
            Group((filling(face, cell),), clip=rectangle(cell))
            for face, cell in zip(faces, cells, strict=True)
        )
        pixels = width * grid.columns, height * grid.rows
        look = fingerprint(Frame(Size(*pixels), ops))
        if look not in self._urls:
            # The game caches a picture by its URL for ever, so a changed one needs a new name.
            file = f"{safe_name(name)}-{look[:10]}.png"
            self._plan.rasters.append(Raster((file,), pixels, ops, zoom * INCH))
            self._urls[look] = self._base + quote(file)
        return self._urls[look]

    def _zoom(self, grid: Grid, size: Size) -> float:
        across, down = MOST_PIXELS // grid.columns, MOST_PIXELS // grid.rows
        return min(self._dpi / INCH, across / size.width, down / size.height)
