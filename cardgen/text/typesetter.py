"""Styled spans to segments, with a game's fonts and pictures."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.diagnostics.source import Source
from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.frame import Op, Stroke
from cardgen.drawing.pictures import Pictures
from cardgen.model.lengths import Box
from cardgen.text.fonts import DEFAULT_FAMILY, Fonts
from cardgen.text.markup import Span
from cardgen.text.segments import Run, Segment
from cardgen.text.shaping import Part, shape

_PICTURE_HEIGHT, _PICTURE_MARGIN = 1.05, 0.05  # in ems
_UNDERLINE, _STRIKE = -0.13, 0.25  # ems above the baseline


class TextStyle(NamedTuple):
    font: tuple[str, ...] = (DEFAULT_FAMILY,)
    bold: bool = False
    italic: bool = False
    color: Color = BLACK
    tracking: float = 0.0  # in ems
    features: tuple[str, ...] = ()
    align: str = "start"  # or left, center, right, justify
    outline: Stroke | None = None


class Typesetter:
    def __init__(self, fonts: Fonts, pictures: Pictures) -> None:
        self._fonts, self._pictures = fonts, pictures
        self._runs: dict[TextStyle, dict[tuple[object, ...], Run]] = defaultdict(dict)

    def segments(self, spans: Sequence[Span], style: TextStyle, size: float = 0.0) -> list[Segment]:
        """`size` is the paragraph's, in points. Without it, no span has a size of its own."""
        runs = self._runs[style]
        parts: list[Part] = []
        for span in spans:
            if span.size and size:
                span = span._replace(scale=span.scale * span.size / size)
            run = runs.get(look := span[1:]) or runs.setdefault(look, self._run(span, style))
            parts.append((self._picture(span.picture, run) if span.picture else span.text, run))
        return shape(parts)

    def cap_height(self, style: TextStyle) -> float:
        """In ems."""
        return self._fonts.stack(style.font, style.bold, style.italic).first.cap_height

    def _run(self, span: Span, style: TextStyle) -> Run:
        families = (span.font, *style.font) if span.font else style.font
        # Emphasis within italics is upright.
        stack = self._fonts.stack(families, span.bold or style.bold, span.italic != style.italic)
        look = span.color or style.color, style.tracking, style.features
        bars = (_UNDERLINE,) * span.underline + (_STRIKE,) * span.strike
        return Run(stack, *look, span.scale, span.rise, span.tag, span.scale, bars)

    def _picture(self, name: str, run: Run) -> Segment:
        def draw(slot: Box, source: Source) -> list[Op]:
            """Centred on the capitals."""
            em, margin = slot.height, _PICTURE_MARGIN * slot.height
            top = slot.y - (run.stack.first.cap_height + _PICTURE_HEIGHT) * em / 2
            box = Box(slot.x + margin, top, slot.width - 2 * margin, _PICTURE_HEIGHT * em)
            return self._pictures.draw(name, box, run.color, source=source)

        width = (_PICTURE_HEIGHT * self._pictures.aspect(name) + 2 * _PICTURE_MARGIN) * run.scale
        return Segment(width, width, False, run=run, picture=draw)
