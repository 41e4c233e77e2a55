"""Sets figures: illustrations in rows or a fan, with labels and a caption."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.booklet.blocks import Figure, Spans
from cardgen.booklet.typeset.illustrations import FramePart
from cardgen.booklet.typeset.paragraphs import Measure
from cardgen.booklet.typeset.setter import Setter
from cardgen.booklet.typeset.slices import NEVER, Slice, height_of, overlaid, spaced, stacked
from cardgen.drawing.frame import FIGURE, Frame, Group, Zone
from cardgen.drawing.geometry import rotate, translate, union
from cardgen.model.lengths import MM, Box, Size

_GAP = 2.2 * MM
_SMALLEST_IN_A_ROW = 0.58  # of its usual size; below this, a row wraps
_SMALLEST_TO_FIT = 0.78  # of its size, to stay on the page where it was written
_AROUND = 8.0
_TALLEST = 0.84  # of a page


class _Item(NamedTuple):
    shown: FramePart
    width: float
    height: float
    label: Spans

    def scaled(self, factor: float) -> _Item:
        if self.shown.is_rigid:
            return self
        return self._replace(width=self.width * factor, height=self.height * factor)


def set_figure(setter: Setter, figure: Figure, at: Measure) -> list[Slice]:
    """One slice, unless it has too many rows to keep together."""
    slices = _slices(setter, figure, at, 1.0)
    height = height_of(slices)
    if len(figure.illustrations) > 1 and not figure.fan and height > 0.6 * setter.depth:
        return spaced(slices, _AROUND, _AROUND)

    def shrunk(room: float) -> Slice | None:
        for factor in (0.95, 0.9, 0.84, _SMALLEST_TO_FIT):
            if height * factor <= room * 1.1:
                smaller = stacked(_slices(setter, figure, at, factor))
                if smaller.height <= room:
                    return replace(smaller, before=_AROUND, after=_AROUND)
        return None

    whole = replace(stacked(slices), before=_AROUND, after=_AROUND)
    return [replace(whole, shrunk=shrunk, floats=figure.floats)]


def natural_width(setter: Setter, figure: Figure) -> float:
    items = _items(setter, figure)[: figure.columns or None]
    return sum(item.width for item in items) + _GAP * (len(items) - 1)


def _slices(setter: Setter, figure: Figure, at: Measure, factor: float) -> list[Slice]:
    items = _items(setter, figure)
    if not items:
        return []
    rows = _rows(items, figure.columns, at.width)
    tallest = max(item.height for item in items)
    factor *= min(_TALLEST * setter.depth / tallest, *(_fit(row, at.width) for row in rows))
    slices = [_row(setter, [item.scaled(factor) for item in row], at, figure) for row in rows]
    if figure.caption:
        margin = at.width * 0.06 * (at.width > 80 * MM)
        below = at.inset(margin, margin).styled(setter.styles["caption"])
        lines = setter.text(figure.caption, below, figure.source)
        slices += [replace(line, break_before=NEVER) for line in lines]
    return slices


def _items(setter: Setter, figure: Figure) -> list[_Item]:
    shown = [
        setter.illustrations.shown(illustration, figure.source)
        for illustration in figure.illustrations
    ]
    items, wide = [], figure.width or figure.share * setter.measure.width
    for one, label in zip(shown, figure.labels or [()] * len(shown), strict=True):
        width, height = one.view[2:]
        wanted = [ratio for ratio in (wide / width, figure.height / height) if ratio]
        zoom = min(wanted) if wanted and not one.is_rigid else one.zoom
        # A small piece that stands among cards is not blown up to their size.
        zoom = min(zoom, 1.0) if one.edge and len(shown) > 1 and not figure.width else zoom
        items.append(_Item(one, width * zoom, height * zoom, label))
    if not figure.fan or len(items) < 2:
        return items
    fan = _fanned(setter, items)
    zoom = min(1.0, figure.height / fan.size.height) if figure.height else 1.0
    return [_Item(FramePart(fan, fan.trim), fan.size.width * zoom, fan.size.height * zoom, ())]


def _fanned(setter: Setter, items: Sequence[_Item]) -> Frame:
    step = min(11.0, 50 / len(items))
    groups, boxes = [], []
    for index, item in enumerate(items):
        box = Box(-item.width / 2, -item.height / 2, item.width, item.height)
        radius = item.width * min(0.5, 2.4 / len(items)) / math.radians(step)
        turn = rotate(step * (index - (len(items) - 1) / 2), (0.0, radius))
        groups.append(Group(tuple(setter.illustrations.draw(item.shown, box)), turn))
        boxes.append(turn.bounds(box))
    whole = union(boxes)
    return Frame(Size(*whole[2:]), [Group(tuple(groups), translate(-whole.x, -whole.y))])


def _fit(row: Sequence[_Item], width: float) -> float:
    """The factor that brings a row within `width`."""
    fixed = sum(item.width for item in row if item.shown.is_rigid) + _GAP * (len(row) - 1)
    loose = sum(item.width for item in row if not item.shown.is_rigid)
    if fixed >= width or not loose:
        return 1.0 if fixed <= width else 0.05
    return min(1.0, (width - fixed) / loose)


def _rows(items: list[_Item], columns: int, width: float) -> list[list[_Item]]:
    for count in range(1, len(items) + 1):
        each = columns or math.ceil(len(items) / count)
        rows = [items[start : start + each] for start in range(0, len(items), each)]
        if columns or all(_fit(row, width) >= _SMALLEST_IN_A_ROW for row in rows):
            break
    return rows


def _row(setter: Setter, row: Sequence[_Item], at: Measure, figure: Figure) -> Slice:
    height, used = max(item.height for item in row), sum(item.width for item in row)
    spare = max(0.0, at.width - used - _GAP * (len(row) - 1)) / len(row)
    style, parts, cells = setter.styles["label"], [], []
    for item in row:
        wanted = setter.paragraphs.widths(item.label, style)[1] if item.label else 0.0
        cells.append(min(max(item.width, wanted), item.width + spare))
    x = at.x + (at.width - sum(cells) - _GAP * (len(row) - 1)) / 2
    for item, cell in zip(row, cells, strict=True):
        box = Box(x + (cell - item.width) / 2, (height - item.height) / 2, item.width, item.height)
        drawn = Group(
            (Zone(FIGURE, box, figure.source), *setter.illustrations.draw(item.shown, box))
        )
        parts.append((Slice(height, (drawn,), figure.source), 0.0, 0.0))
        if item.label:
            lines = setter.text(item.label, Measure(x - 2, cell + 4, style), figure.source)
            parts.append((stacked(lines), 0.0, height + style.before))
        x += cell + _GAP
    return replace(overlaid(parts), before=_GAP, break_before=1.0)
