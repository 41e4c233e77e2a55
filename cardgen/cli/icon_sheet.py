"""Library icons with their names, to choose from."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.frame import Document, Group, Op, Page, Shape
from cardgen.drawing.geometry import fit
from cardgen.drawing.icons import ICON_BOX, icon_path
from cardgen.model.lengths import MM, PAPER_SIZES, Box
from cardgen.text.label import label, label_width

_PAPER = PAPER_SIZES["a4"]
_COLUMNS, _ROWS = 6, 8
_MARGIN, _ICON = 12 * MM, 22 * MM
_CREDIT = "Icons from game-icons.net, CC BY 3.0"


def icon_sheet(names: Sequence[str]) -> Document:
    firsts = range(0, len(names), _COLUMNS * _ROWS)
    return Document("Icons", tuple(_page(names[n : n + _COLUMNS * _ROWS]) for n in firsts))


def _page(names: Sequence[str]) -> Page:
    width, height = (_PAPER.width - 2 * _MARGIN) / _COLUMNS, (_PAPER.height - 2 * _MARGIN) / _ROWS
    x, y, grey = _PAPER.width / 2, _PAPER.height - 9 * MM, Color(110, 110, 110)
    ops: list[Op] = [*label(_CREDIT, x, y, 8, color=grey, align="center")]
    for index, name in enumerate(names):
        row, column = divmod(index, _COLUMNS)
        ops += _cell(name, Box(_MARGIN + column * width, _MARGIN + row * height, width, _ICON))
    return Page(_PAPER, tuple(ops))


def _cell(name: str, box: Box) -> Iterator[Op]:
    if path := icon_path(name):
        yield Group((Shape(path, BLACK),), fit(ICON_BOX, box))
    size = min(10.0, (box.width - 4) / label_width(name, 1.0))
    yield from label(name, box.center[0], box.bottom + 13, size, align="center")
