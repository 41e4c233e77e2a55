"""The mark on a faulty card in a forced build."""

from __future__ import annotations

from collections.abc import Sequence

from cardgen.drawing.color import WHITE, Color
from cardgen.drawing.fonts import Fonts
from cardgen.drawing.frame import Frame, Op, Place, Shape, Stroke
from cardgen.drawing.geometry import rectangle
from cardgen.drawing.label import label, label_width
from cardgen.model.lengths import Box

_RED = Color(208, 0, 32)


def marked_as_faulty(frame: Frame, codes: Sequence[str]) -> Frame:
    """The frame, bordered in red, under a band that names its errors."""
    width, height = frame.size
    bold = Fonts().face(bold=True)
    lines = ["DRAFT", *codes[:3]]
    size = min(11.0, *(0.85 * width / label_width(line, 1, face=bold) for line in lines))
    band = Box(0, height * 0.4 - size * 0.6 * len(lines), width, size * (1.2 * len(lines) + 0.4))
    ops: list[Op] = [
        Place(frame),
        Shape(rectangle(frame.trim.grown(-3)), None, Stroke(_RED, 6)),
        Shape(rectangle(band), _RED),
    ]
    for row, line in enumerate(lines):
        baseline = band.y + size * (1.2 * row + 1.1)
        ops += label(line, width / 2, baseline, size, face=bold, color=WHITE, align="center")
    return Frame(frame.size, ops)
