"""A board's grid, and tracks. Each draws its elements once in every cell, as on a piece."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.color import BLACK
from cardgen.drawing.frame import Frame, Group, Op, Place, Shape, Text
from cardgen.drawing.geometry import Path, joined, rectangle, translate
from cardgen.drawing.lettering import letter_outlines
from cardgen.drawing.outlines import HEX_HEIGHT, outline
from cardgen.drawing.polygons import Polygons, flattened
from cardgen.drawing.walk import leaves
from cardgen.expressions.for_loop import iterable
from cardgen.expressions.loops import loop_facts, loop_items
from cardgen.layout import options as read
from cardgen.layout.element import ElementType, Placed
from cardgen.layout.options import Option
from cardgen.layout.paints import STROKE_OPTIONS, stroke_of
from cardgen.layout.surroundings import moved
from cardgen.model.board import Board
from cardgen.model.lengths import MM, Box, Size
from cardgen.system import work
from cardgen.system.suggestions import suggest

# A cell's width and height, then the steps to the next column and row, if it is 1 across.
_MEASURES = {
    "square": (1.0, 1.0, 1.0, 1.0),
    "hex": (1.0, HEX_HEIGHT, 1.0, 0.75 * HEX_HEIGHT),
    "flat-hex": (HEX_HEIGHT, 1.0, 0.75 * HEX_HEIGHT, 1.0),
}
_FEWEST_ROUND_AN_EDGE = 8


def _board(placed: Placed) -> Board | None:
    board, name, boards = placed.board, placed["board"], placed.game.boards
    if name and name not in boards:
        message = f'there is no board "{name}"'
        raise Fault("missing-board", message, suggest(name, boards), placed.source("board"))
    return boards[name] if name else board


def _drawn(placed: Placed, cells: Sequence[Any], boxes: Sequence[Box], kind: str) -> list[Op]:
    """Outlines come last, so that no neighbour covers half of one."""
    ops: list[Op] = []
    edges: list[Path] = []
    cut: Text | None = None
    for index, (cell, box) in enumerate(zip(cells, boxes, strict=True)):
        work.charge(work.ELEMENT)
        size = Size(round(box.width, 6), round(box.height, 6))
        own, move = Box(0.0, 0.0, *size), translate(box.x, box.y)
        edge = outline(kind, size) if kind else rectangle(own, placed["radius"])
        scope = {**moved(placed.scope, move), "cell": cell, "loop": loop_facts(index, len(cells))}
        face = Frame(size, placed.painter.draw_all(placed.element.children, own, scope))
        cut = cut or next(_cut_texts(face, edge), None)
        ops.append(Group((Place(face),), move, edge))
        edges.append(edge.transformed(move))
    if cut:
        message = f'"{cut.string.strip()}" is cut off at the edge of its cell'
        hint = "move it towards the middle, or make it smaller"
        placed.report("warning", Fault("outside-safe-zone", message, hint, cut.source))
    stroke = stroke_of(placed)
    return [*ops, Shape(joined(edges), None, stroke)] if stroke and edges else ops


def _cut_texts(face: Frame, edge: Path) -> Iterator[Text]:
    """Those with a letter outside the edge, unless a clip of their own says that it is meant."""
    cell = Polygons([flattened(edge)])
    for op, at in leaves(face.ops):
        if isinstance(op, Text) and not at.clips:
            corners = rectangle(op.bounds).transformed(at.matrix).points
            if not all(map(cell.holds, corners)):
                ends = (points[-1] for _, points in letter_outlines(op).segments() if points)
                if not all(cell.holds(at.matrix.apply(*end)) for end in ends):
                    yield op


def _cells(placed: Placed) -> list[Op]:
    board = _board(placed)
    if board and board.lacks_locations:  # loading has said why
        return []
    if board is None or board.lattice is None:
        hint = "give the board one in game.yaml: grid: {shape: hex, columns: 8, rows: 6}"
        raise Fault("missing-key", '"cells" needs a board with a grid', hint)
    shape, places = board.lattice
    width, height, across, down = _MEASURES[shape]
    xs, ys = zip(*((x * across, y * down) for x, y in places.values()), strict=True)
    left, top, gap, box = min(xs), min(ys), placed["gap"], placed.box
    # From the first cell's corner to the last's, in steps of one cell and one gap.
    wide, high = max(xs) - left, max(ys) - top
    largest = min(
        (box.width - wide * gap) / (wide + width), (box.height - high * gap) / (high + height)
    )
    size = _size(placed, largest)
    step = size + gap
    x0 = box.center[0] - (wide * step + width * size) / 2 - left * step
    y0 = box.center[1] - (high * step + height * size) / 2 - top * step
    boxes = [
        Box(x0 + x * step, y0 + y * step, width * size, height * size)
        for x, y in zip(xs, ys, strict=True)
    ]
    return _drawn(placed, list(board.locations.values()), boxes, shape.removeprefix("flat-"))


def _size(placed: Placed, largest: float, usual: float = 0.0) -> float:
    size: float = placed["size"] or usual or largest
    if largest < MM / 10:
        raise Fault("out-of-range", "the box has no room for its cells", "enlarge it, or cut `gap`")
    if size > largest + 1e-3:
        message = f"cells of {size / MM:.4g} mm do not fit in this box"
        hint = f"enlarge it; the most that fits is {math.floor(largest / MM * 10) / 10:g} mm"
        raise Fault("out-of-range", message, hint, placed.source("size"))
    return size


def _track(placed: Placed) -> list[Op]:
    if not (cells := _track_cells(placed)):
        return []
    box, gap, path = placed.box, placed["gap"], placed["path"]
    # Each cell is laid out with one gap's worth of room more than it gets.
    room = Size(box.width + gap, box.height + gap)
    lay_out = _round_the_edge if path == "edge" else _in_rows
    boxes = []
    for x, y, width, height in lay_out(placed, len(cells), room):
        x = room.width - x - width if "right" in placed["start"] else x
        y = room.height - y - height if "bottom" in placed["start"] else y
        boxes.append(Box(box.x + x, box.y + y, width - gap, height - gap))
    if any(min(one.width, one.height) <= 0 for one in boxes):
        raise Fault("out-of-range", "the box has no room for its cells", "enlarge it, or cut `gap`")
    return _drawn(placed, cells, boxes, "")


def _track_cells(placed: Placed) -> Sequence[Any]:
    if "cells" in placed.element.sources:
        given = placed["cells"]
        return loop_items(iterable("" if given is None else given, placed.source("cells")))
    board = _board(placed)
    if board is None or "track" not in board.node.entries:
        hint = 'such as cells: "{{ range(21) }}"; or in game.yaml, track: {length: 40}'
        raise Fault("missing-key", '"track" needs "cells", or a board with a track', hint)
    return list(board.locations.values())


def _in_rows(placed: Placed, count: int, room: Size) -> Iterator[Box]:
    """To and fro. A winding track has one cell between two rows, to turn on."""
    turn, gap = int(placed["path"] == "winding"), placed["gap"]

    def places(columns: int) -> Iterator[tuple[int, int]]:
        for index in range(count):
            lap, step = divmod(index, columns + turn)
            along = min(step, columns - 1)
            yield columns - 1 - along if lap % 2 else along, lap * (1 + turn) + (step == columns)

    def rows(columns: int) -> int:
        lap, step = divmod(count - 1, columns + turn)
        return lap * (1 + turn) + (step == columns) + 1

    def side(columns: int) -> float:
        return min(room.width / columns, room.height / rows(columns))

    if placed["path"] == "straight":
        columns = count if room.width >= room.height else 1
    else:
        columns = int(placed["columns"] or max(range(count, 0, -1), key=side))
    width, height = room.width / columns, room.height / rows(columns)
    if placed["size"]:
        width = height = _size(placed, side(columns) - gap) + gap
    left, top = (room.width - width * columns) / 2, (room.height - height * rows(columns)) / 2
    return (Box(left + x * width, top + y * height, width, height) for x, y in places(columns))


def _round_the_edge(placed: Placed, count: int, room: Size) -> Iterator[Box]:
    """A square at each corner; the sides share the other cells by their lengths."""
    if count < _FEWEST_ROUND_AN_EDGE:
        message = f"a track round an edge needs {_FEWEST_ROUND_AN_EDGE} cells, and has {count}"
        raise Fault("out-of-range", message, "add cells, or choose another `path`")
    gap, most = placed["gap"], min(room) / 3
    deep = gap + _size(placed, most - gap, min(most, 2 * sum(room) / (count + 4)) - gap)
    wide, high, pairs = room.width - 2 * deep, room.height - 2 * deep, (count - 4) // 2
    across = min(pairs - 1, max(1, round(pairs * wide / (wide + high))))
    down, odd = pairs - across, count % 2
    right, bottom = deep + wide, deep + high
    yield Box(0.0, 0.0, deep, deep)
    yield from _divided(Box(deep, 0.0, wide, deep), across + odd * (wide >= high), 1)
    yield Box(right, 0.0, deep, deep)
    yield from _divided(Box(right, deep, deep, high), 1, down + odd * (wide < high))
    yield Box(right, bottom, deep, deep)
    yield from reversed(_divided(Box(deep, bottom, wide, deep), across, 1))
    yield Box(0.0, bottom, deep, deep)
    yield from reversed(_divided(Box(0.0, deep, deep, high), 1, down))


def _divided(box: Box, columns: int, rows: int) -> list[Box]:
    width, height = box.width / columns, box.height / rows
    return [
        Box(box.x + x * width, box.y + y * height, width, height)
        for y in range(rows)
        for x in range(columns)
    ]


_SHARED = {
    "board": Option(read.word, "Whose cells: by default the board being drawn, or the first.", ""),
    "gap": Option(read.distance, "The space between neighbours.", 0.0),
    **STROKE_OPTIONS,
    "stroke": Option(read.color, "The colour of the cells' outlines.", BLACK),
}
CELLS = ElementType(
    "cells",
    "A board's grid of hexes or squares. Its elements are drawn in each cell, and see `cell`.",
    {
        "size": Option(read.distance, "Across a cell's flats; by default, the most that fits."),
        **_SHARED,
    },
    _cells,
    holds_elements=True,
)
TRACK = ElementType(
    "track",
    "Cells one after another. Its elements are drawn in each, and see `cell` and `loop`.",
    {
        "cells": Option(read.anything, "A list, with a cell for each; by default, the board's."),
        "path": Option(
            read.choice("straight", "edge", "winding", "zigzag"), "The way it runs.", "straight"
        ),
        "start": Option(
            read.choice("top-left", "top-right", "bottom-left", "bottom-right"),
            "The corner of its first cell.",
            "top-left",
        ),
        "columns": Option(read.number_within(1, 1000), "Cells in a row, if it winds or zigzags."),
        "size": Option(read.distance, "A cell's side, or round an edge its depth."),
        "radius": Option(read.distance, "The size of the cells' corners.", 0.0),
        **_SHARED,
    },
    _track,
    holds_elements=True,
)
