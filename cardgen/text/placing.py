"""A line to drawing operations."""

from __future__ import annotations

from itertools import groupby
from operator import attrgetter
from typing import Any

from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.drawing.frame import Op, Stroke, Text
from cardgen.model.lengths import Box
from cardgen.text.direction import in_visual_order, is_leftward_paragraph
from cardgen.text.lines import Line
from cardgen.text.segments import Segment, spaces_after, total_width

_SHARES = {"left": 0.0, "center": 0.5, "right": 1.0}
_look = attrgetter("run", "font", "level", "picture")
_level, _word = attrgetter("level"), attrgetter("word")


def arrange(
    line: Line, x: float, width: float, size: float, align: str
) -> tuple[list[Segment], float, float]:
    """The line's segments from left to right, where they start, and what each space gains."""
    segments, slack, is_leftward = line.segments, width - line.width * size, False
    if any(levels := list(map(_level, segments))):
        segments, is_leftward = in_visual_order(segments, levels), is_leftward_paragraph(levels)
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
    for (run, font, level, picture), alike in groupby(segments, _look):
        stretch = list(alike)
        advance = total_width(stretch) * size
        y, own_size = baseline - run.rise * size, size * run.scale
        if picture:
            ops += picture(Box(x, y, advance, own_size), source)
        else:
            bare = advance - (stretch[-1].width - stretch[-1].bare_width) * size
            if gain:
                advance += gain * spaces_after(stretch)
                bare += gain * spaces_after(stretch[:-1])
            words: Any = tuple(map(_word, stretch))  # none is a picture
            tracking, color = run.tracking_at(level) * size, run.color
            ops.append(
                Text(x, y, bare, words, font, own_size, color, tracking, gain, outline, source)
            )
        x += advance
    return ops
