"""Short instructions printed on a sheet."""

from __future__ import annotations

from collections.abc import Iterable

from cardgen.drawing.color import BLACK
from cardgen.drawing.frame import Frame, Op
from cardgen.imposition.margin_line import shortened
from cardgen.model.lengths import Size
from cardgen.text.label import label, label_width

_LEADING = 1.25


def paragraphs(texts: Iterable[str], width: float, size: float, numbered: bool = False) -> Frame:
    """Wrapped to `width`; the frame is as tall as the text."""
    ops: list[Op] = []
    indent, y = 1.3 * size * numbered, 0.0
    for number, text in enumerate(texts, 1):
        if numbered:
            ops += label(f"{number}.", 0.0, y + size, size, color=BLACK)
        for line in _wrapped(text, width - indent, size):
            ops += label(line, indent, y + size, size, color=BLACK)
            y += _LEADING * size
        y += 0.25 * size
    return Frame(Size(width, y), ops)


def _wrapped(text: str, width: float, size: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and label_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(shortened(word, size, width))
    return lines
