"""A booklet's pages in the order that reads right once the sheets are folded and stapled."""

from __future__ import annotations

from collections.abc import Sequence

from cardgen.drawing.frame import Document, Group, Op, Page
from cardgen.drawing.geometry import IDENTITY, Matrix, rectangle, scale, translate
from cardgen.imposition.paper import mirror_x, turn_over
from cardgen.model.lengths import Box, Size
from cardgen.model.printing import PrintOptions


def booklet_page_size(paper: Size) -> Size:
    """Half a sheet: A5 for A4, half Letter for Letter."""
    return Size(max(paper) / 2, min(paper))


def saddle_stitch(pages: Sequence[Page], title: str, options: PrintOptions) -> Document:
    """Two pages a side, outermost sheet first. Blank pages go before the back cover."""
    sheet = options.portrait.turned()
    # A booklet's leaves turn sideways, so the other flip needs its backs upside down.
    back = mirror_x(sheet.width).then(turn_over(sheet, options.flip))
    padded, sides = _padded(pages), []
    for n in range(0, len(padded) // 2, 2):
        sides.append(_spread(padded[-1 - n], padded[n], sheet, IDENTITY))
        sides.append(_spread(padded[n + 1], padded[-2 - n], sheet, back))
    return Document(title, tuple(sides), options.flip)


def _padded(pages: Sequence[Page]) -> list[Page | None]:
    before_cover = max(1, len(pages) - 1)
    return [*pages[:before_cover], *[None] * (-len(pages) % 4), *pages[before_cover:]]


def _spread(left: Page | None, right: Page | None, sheet: Size, turn: Matrix) -> Page:
    halves = ((left, True), (right, False))
    return Page(sheet, tuple(_half(page, side, sheet, turn) for page, side in halves if page))


def _half(page: Page, is_left: bool, sheet: Size, turn: Matrix) -> Op:
    """Against the spine, and shrunk only if it is larger than half the sheet."""
    width, height = page.size
    factor = min(1.0, sheet.width / 2 / width, sheet.height / height)
    x, y = sheet.width / 2 - is_left * factor * width, (sheet.height - factor * height) / 2
    matrix = scale(factor).then(translate(x, y)).then(turn)
    return Group(page.ops, matrix, rectangle(Box(0.0, 0.0, width, height)))
