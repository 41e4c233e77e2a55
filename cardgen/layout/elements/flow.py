"""Rows, columns and grids, which share out their box among their elements."""

from __future__ import annotations

import math
from functools import partial

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.frame import Op
from cardgen.layout import options as read
from cardgen.layout.element import ElementType, Placed, within
from cardgen.layout.options import Extent, Option
from cardgen.layout.surroundings import after
from cardgen.model.lengths import Box, Size

_ACROSS, _DOWN = 0, 1
_SIDES = ("width", "height")
_SHARES = {"start": 0.0, "center": 0.5, "end": 1.0}
_Cell = tuple[Placed, list[float]]  # an element, and its width and height


def _items(placed: Placed) -> list[Placed]:
    scope, painter = within(placed.scope, placed.box), placed.painter
    return [
        item
        for child in placed.element.children
        for item in painter.instances(child, placed.box, scope)
    ]


def _natural(item: Placed, room: list[float]) -> Size:
    """The element's own size with its insets, given at most `room`."""
    kind = item.element.kind
    if kind.measure is None:
        hint = "give it a length; text, pictures, rows, columns and sized components have one"
        raise Fault(
            "wrong-type", f'"{kind.name}" has no size of its own', hint, item.element.source
        )
    item.move_into(Box(0.0, 0.0, *room))
    width, height = kind.measure(item)
    top, right, bottom, left = item["inset"] or (0.0,) * 4
    return Size(width + left + right, height + top + bottom)


def _asked(item: Placed, room: list[float], axis: int, hugging: bool) -> list[float]:
    """Its size before spare space is shared out. When `hugging`, nothing stretches."""
    written = [item[side] for side in _SIDES]
    size = [
        max(0.0, w.of(r)) if isinstance(w, Extent) else r
        for w, r in zip(written, room, strict=True)
    ]
    measurable = hugging and item.element.kind.measure is not None
    automatic = [w == "auto" or (w is None and measurable) for w in written]
    natural = _natural(item, size) if any(automatic) else size
    for side in (_ACROSS, _DOWN):
        if automatic[side]:
            size[side] = natural[side]
        elif written[side] is None and (side == axis or hugging):
            size[side] = 0.0
    return size


def _cells(placed: Placed, axis: int, hugging: bool = False) -> list[_Cell]:
    room = list(placed.box[2:])
    return [(item, _asked(item, room, axis, hugging)) for item in _items(placed)]


def _share_out(cells: list[_Cell], spare: float, axis: int) -> float:
    """Grows elements into spare space, or squeezes automatic ones. Returns what is left."""
    side = _SIDES[axis]
    if spare >= 0:
        weights = [
            float(item[side] is None) if item["grow"] is None else item["grow"] for item, _ in cells
        ]
    else:
        weights = [size[axis] if item[side] == "auto" else 0.0 for item, size in cells]
        spare = max(spare, -sum(weights)) if any(weights) else spare
    if not (total := sum(weights)):
        return spare
    for weight, (_, size) in zip(weights, cells, strict=True):
        size[axis] += spare * weight / total
    return 0.0


def _spread(justify: str, spare: float, count: int) -> tuple[float, float]:
    """The space before the first element, and that added between neighbours."""
    if justify == "between" and count > 1:
        return 0.0, spare / (count - 1)
    if justify == "evenly":
        return spare / (count + 1), spare / (count + 1)
    return spare * _SHARES.get(justify, 0.5), 0.0


def _fit(placed: Placed, cells: list[_Cell], axis: int) -> float:
    """Gives the cells their final sizes. Returns the space left."""
    used = sum(size[axis] for _, size in cells) + placed["gap"] * (len(cells) - 1)
    spare = _share_out(cells, placed.box[2 + axis] - used, axis)
    for item, size in cells if axis == _ACROSS else ():
        if item["height"] == "auto":  # how text wraps depends on the width that it got
            size[_DOWN] = _natural(item, [size[_ACROSS], placed.box.height]).height
    return spare


def _draw(placed: Placed, axis: int) -> list[Op]:
    box, cells, gap, cross = placed.box, _cells(placed, axis), placed["gap"], 1 - axis
    along, extra = _spread(placed["justify"], _fit(placed, cells, axis), len(cells))
    ops: list[Op] = []
    for item, size in cells:
        corner = [box.x, box.y]
        corner[axis] += along
        corner[cross] += (box[2 + cross] - size[cross]) * _SHARES[placed["align"]]
        item.scope = after(item.scope, ops)
        ops += placed.painter.draw_placed(item, Box(*corner, *size))
        along += size[axis] + gap + extra
    return ops


def _narrow(placed: Placed, hugged: list[_Cell]) -> None:
    """Measures again the height of whatever a row gives less width than it would like."""
    room = list(placed.box[2:])
    cells = [(item, _asked(item, room, _ACROSS, False)) for item, _ in hugged]
    _fit(placed, cells, _ACROSS)
    for (item, wanted), (_, given) in zip(hugged, cells, strict=True):
        if given[_ACROSS] < wanted[_ACROSS] and not isinstance(item["height"], Extent):
            wanted[_DOWN] = _natural(item, [given[_ACROSS], room[_DOWN]]).height


def _measure(placed: Placed, axis: int) -> Size:
    cells = _cells(placed, axis, hugging=True)
    sizes = [size for _, size in cells]
    along = sum(size[axis] for size in sizes) + placed["gap"] * max(0, len(sizes) - 1)
    if axis == _ACROSS and (along > placed.box.width or any(i["width"] is None for i, _ in cells)):
        _narrow(placed, cells)
    across = max((size[1 - axis] for size in sizes), default=0.0)
    return Size(along, across) if axis == _ACROSS else Size(across, along)


def _grid(placed: Placed) -> list[Op]:
    items, box, gap, columns = _items(placed), placed.box, placed["gap"], int(placed["columns"])
    rows = max(int(placed["rows"]), math.ceil(len(items) / columns))
    width = max(0.0, (box.width - gap * (columns - 1)) / columns)
    height = max(0.0, (box.height - gap * (rows - 1)) / rows)
    ops: list[Op] = []
    for index, item in enumerate(items):
        row, column = divmod(index, columns)
        empty = columns - min(columns, len(items) - row * columns)
        x = box.x + (column + empty * _SHARES[placed["justify"]]) * (width + gap)
        item.scope = after(item.scope, ops)
        ops += placed.painter.draw_placed(item, Box(x, box.y + row * (height + gap), width, height))
    return ops


_GAP = Option(read.length, "The space between neighbours.", 0.0)
_OPTIONS = {
    "gap": _GAP,
    "justify": Option(
        read.choice(*_SHARES, "between", "evenly"), "Where spare space goes.", "start"
    ),
    "align": Option(read.choice(*_SHARES), "Where a narrower element sits across it.", "center"),
}
ROW, COLUMN = (
    ElementType(name, doc, _OPTIONS, partial(_draw, axis=axis), partial(_measure, axis=axis), True)
    for name, doc, axis in (
        ("row", "Elements side by side.", _ACROSS),
        ("column", "Elements from top to bottom.", _DOWN),
    )
)
GRID = ElementType(
    "grid",
    "Elements in equal cells, row by row.",
    {
        "columns": Option(read.number_within(1, 1000), "Cells in a row.", 1),
        "rows": Option(read.number_within(1, 1000), "The fewest rows to make room for.", 1),
        "gap": _GAP,
        "justify": Option(read.choice(*_SHARES), "Where a short last row sits.", "start"),
    },
    _grid,
    holds_elements=True,
)
