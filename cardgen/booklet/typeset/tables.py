"""Sets tables, a slice for each row, and galleries."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from cardgen.booklet import blocks as b
from cardgen.booklet.theme import Style
from cardgen.booklet.typeset.figures import natural_width
from cardgen.booklet.typeset.paragraphs import Measure
from cardgen.booklet.typeset.setter import SMALLEST_TYPE, Setter
from cardgen.booklet.typeset.slices import NEVER, Slice, overlaid, spaced, stacked
from cardgen.drawing.color import WHITE, Color
from cardgen.drawing.frame import Op, Shape, Stroke
from cardgen.drawing.geometry import polyline, rectangle
from cardgen.model.lengths import MM, Box

_PAD_X, _PAD_Y, _AROUND = 4.0, 1.7, 7.0
_ZOOM_STEP = 0.02
_KEPT_WHOLE = 7  # rows
_THUMBNAIL = 14 * MM


def set_table(setter: Setter, table: b.Table, at: Measure) -> list[Slice]:
    theme, body, head = setter.theme, setter.styles["table"], setter.styles["table_head"]
    if theme.is_low_ink:
        head = head.changed(color=theme.color("accent"))
    zoom, least, most = _fitted(setter, table, at.width, body, head)
    body, head = _zoomed(body, zoom), _zoomed(head, zoom)
    widths, pad = _column_widths(least, most, at.width), _PAD_X * zoom**2
    at = Measure(at.x + (at.width - sum(widths)) / 2, sum(widths), body)
    header, rows, last = None, [], len(table.rows) - 1
    if table.head:
        row = _row(setter, table.head, table.aligns, widths, pad, at.styled(head))
        header = _ruled(row, at, theme.fill("accent"), theme.color("accent"), top=True)
    for index, cells in enumerate(table.rows):
        row = _row(setter, cells, table.aligns, widths, pad, at)
        fill = theme.fill("tint") if index % 2 else None
        rule = theme.color("accent" if index == last else "rule")
        rule = rule.mixed(WHITE, 0.5) if theme.is_low_ink and index < last else rule
        row = _ruled(row, at, fill, rule, top=not (index or header), heavy=index == last)
        cost = NEVER if index in (1, last) and index else 30.0 if last < _KEPT_WHOLE else 0.5
        rows.append(replace(row, header=header, break_before=cost if index else 0.0))
    first = [replace(header, break_after=NEVER)] if header else []
    return spaced([*first, *rows], _AROUND, _AROUND)


def _fitted(
    setter: Setter, table: b.Table, room: float, body: Style, head: Style
) -> tuple[float, list[float], list[float]]:
    """The zoom of the type at which no word breaks, and each column's least and most width."""
    least, most = [0.0] * len(table.aligns), [0.0] * len(table.aligns)
    for cells, style in [(table.head, head), *((row, body) for row in table.rows)]:
        for column, blocks in enumerate(cells):
            for block in blocks:
                narrow, wide = _widths(setter, block, style)
                least[column], most[column] = max(least[column], narrow), max(most[column], wide)

    def padded(widths: list[float], zoom: float) -> list[float]:
        return [width * zoom + 2 * _PAD_X * zoom**2 for width in widths]

    zoom = 1.0
    while sum(padded(least, zoom)) > room and body.size * (zoom - _ZOOM_STEP) >= SMALLEST_TYPE:
        zoom -= _ZOOM_STEP
    if sum(padded(least, zoom)) > room and all(map(_is_words, table.rows)):
        message = f"this table is too wide even at {SMALLEST_TYPE:g} pt, so its words break"
        hint = "split it, shorten its longest words, or swap its rows and columns"
        setter.report.warning("too-wide", message, table.source, hint)
    return zoom, padded(least, zoom), padded(most, zoom)


def _is_words(cells: Sequence[b.Blocks]) -> bool:
    """Figures shrink to their columns."""
    return all(isinstance(block, b.Paragraph) for blocks in cells for block in blocks)


def _zoomed(style: Style, zoom: float) -> Style:
    return style._replace(size=style.size * zoom)


def _column_widths(least: list[float], most: list[float], room: float) -> list[float]:
    """Short columns stay on one line; the long ones share what is left."""
    if sum(most) <= room:
        width = room if sum(most) > 0.4 * room else min(room, 1.6 * sum(most))
        return [one + (width - sum(most)) / len(most) for one in most]
    if sum(least) >= room:
        return [one * room / sum(least) for one in least]
    for column in sorted(range(len(most)), key=most.__getitem__):
        if most[column] <= room / len(most) and sum(least) - least[column] + most[column] < room:
            least[column] = most[column]
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _widths(setter: Setter, block: b.Block, style: Style) -> tuple[float, float]:
    if isinstance(block, b.Paragraph):
        return setter.paragraphs.widths(block.spans, style)
    if isinstance(block, b.Figure):
        width = natural_width(setter, _thumbnail(block))
        return min(width, 40 * MM), width
    return 30 * MM, 60 * MM


def _thumbnail(figure: b.Figure) -> b.Figure:
    is_sized = figure.width or figure.height or figure.share
    return figure if is_sized else replace(figure, height=_THUMBNAIL)


def _row(
    setter: Setter,
    cells: Sequence[b.Blocks],
    aligns: Sequence[str],
    widths: Sequence[float],
    pad_x: float,
    at: Measure,
) -> Slice:
    lefts, made = accumulate(widths, initial=at.x), []
    for blocks, align, width, x in zip(cells, aligns, widths, lefts, strict=False):
        inside = Measure(x, width, at.style.changed(align=align)).inset(pad_x, pad_x)
        sized = [_thumbnail(one) if isinstance(one, b.Figure) else one for one in blocks]
        made.append(stacked(setter.blocks(sized, inside)))
    height = max(at.style.line, *(one.height for one in made))
    has_figure = any(isinstance(one, b.Figure) for blocks in cells for one in blocks)
    pad = _PAD_Y * (1 + has_figure)
    row = overlaid([(one, 0.0, pad + has_figure * (height - one.height) / 2) for one in made])
    return replace(row, height=height + 2 * pad)


def _ruled(
    row: Slice, at: Measure, fill: Color | None, rule: Color, top: bool = False, heavy: bool = False
) -> Slice:
    ops: list[Op] = [Shape(rectangle(Box(at.x, 0, at.width, row.height)), fill)] if fill else []
    stroke = Stroke(rule, 0.7 if top or heavy else 0.25)
    # Each rule lies within its row, where the next row's fill cannot cover it.
    for y in (stroke.width / 2, row.height - stroke.width / 2)[not top :]:
        ops.append(Shape(polyline([(at.x, y), (at.x + at.width, y)]), None, stroke))
    return replace(row, ops=(*ops, *row.ops))


def set_gallery(setter: Setter, gallery: b.Gallery, at: Measure) -> list[Slice]:
    gutter, style = 4 * MM, setter.styles["table"]
    width = (at.width - gutter * (gallery.columns - 1)) / gallery.columns
    picture, rows = min(21 * MM, 0.4 * width), []
    for start in range(0, len(gallery.entries), gallery.columns):
        made = []
        for column, (figure, words) in enumerate(gallery.entries[start : start + gallery.columns]):
            x = at.x + column * (width + gutter)
            shown = stacked(setter.blocks([figure], Measure(x, picture, style)))
            beside = Measure(x, width, style).inset(picture + 2.5 * MM)
            made += [shown, stacked(setter.blocks(words, beside))]
        height = max(one.height for one in made)
        row = overlaid([(one, 0.0, (height - one.height) / 2) for one in made])
        rows.append(replace(row, before=2.6 * MM, break_before=3.0 * bool(start)))
    return spaced(rows, _AROUND, _AROUND)
