"""A line to drawing operations."""

from __future__ import annotations

from typing import TypeGuard

from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.drawing.font import Word
from cardgen.drawing.frame import Op, Shape, Stroke, Text
from cardgen.drawing.geometry import polyline
from cardgen.model.lengths import Box
from cardgen.text.direction import in_visual_order, is_leftward_paragraph
from cardgen.text.lines import Line
from cardgen.text.segments import Run, Segment, spaces_after

_SHARES = {"left": 0.0, "center": 0.5, "right": 1.0}
_BAR = 0.055  # ems: the thickness of an underline or a strike


def arrange(
    line: Line, x: float, width: float, size: float, align: str
) -> tuple[list[Segment], float, float]:
    """The line's segments from left to right, where they start, and what each space gains."""
    segments, slack, is_leftward = line.segments, width - line.width * size, False
    for segment in segments:
        if segment.level:
            levels = [segment.level for segment in segments]
            segments, is_leftward = in_visual_order(segments, levels), is_leftward_paragraph(levels)
            break
    if align == "justify" and not line.ends_paragraph and (spaces := spaces_after(segments[:-1])):
        return segments, x, slack / spaces
    return segments, x + slack * _SHARES.get(align, is_leftward), 0.0


def draw_line(
    line: Line,
    x: float,
    baseline: float,
    width: float,
    size: float,
    align: str,
    outline: Stroke | None = None,
    source: Source = NOWHERE,
) -> list[Op]:
    """Aligned within `width` from `x`. Neighbours that look alike make one operation."""
    segments, x, gain = arrange(line, x, width, size, align)
    ops: list[Op] = []
    bars: list[Op] = []
    start, count = 0, len(segments)
    while start < count:
        words, ems, end = _alike(segments, start)
        last, advance = segments[end - 1], ems * size
        run, font = last.run, last.font
        assert run is not None  # only a new line has none
        y, own_size = baseline - run.rise * size, size * run.scale
        if last.picture:
            ops += last.picture(Box(x, y, advance, own_size), source)
        elif font:
            bare = advance - (last.width - last.bare_width) * size
            if gain:
                advance += gain * spaces_after(segments[start:end])
                bare += gain * spaces_after(segments[start : end - 1])
            tracking, color = run.tracking and run.tracking_at(last.level) * size, run.color
            ops.append(
                Text(x, y, bare, words, font, own_size, color, tracking, gain, outline, source)
            )
        if run.bars:
            ends_line = font and last is segments[-1]
            bars += _bars(run, x, x + (bare if ends_line else advance), y, size * run.height)
        x, start = x + advance, end
    return ops + bars


def is_bar(op: Op) -> TypeGuard[Shape]:
    """Whether one of a line's operations is an underline or a strike."""
    return isinstance(op, Shape) and op.fill is None and op.path.verbs == "ML"


def _bars(run: Run, left: float, right: float, baseline: float, size: float) -> list[Op]:
    pen, levels = Stroke(run.color, _BAR * size), [baseline - up * size for up in run.bars]
    return [Shape(polyline([(left, y), (right, y)]), None, pen) for y in levels]


def _alike(segments: list[Segment], start: int) -> tuple[tuple[Word, ...], float, int]:
    """The words, width and end of a stretch in one run, font and direction, or of one picture."""
    first = segments[start]
    if not first.word:
        return (), first.width, start + 1
    run, font, level, words, width = first.run, first.font, first.level, [], 0.0
    for index in range(start, len(segments)):
        new = segments[index]
        if not (new.run is run and new.font is font and new.level == level and new.word):
            break
        words.append(new.word)
        width += new.width
    return tuple(words), width, start + len(words)
