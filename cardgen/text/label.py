"""One line of plain text, for margins, charts and maps."""

from __future__ import annotations

import re
from contextvars import ContextVar
from functools import lru_cache

from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.font import Font
from cardgen.drawing.frame import Stroke, Text
from cardgen.drawing.lettering import Labeller
from cardgen.system.context import Setting
from cardgen.text.fonts import Fonts, FontStack
from cardgen.text.lines import Line
from cardgen.text.placing import draw_line
from cardgen.text.segments import Run, Segment, missing_characters, total_width
from cardgen.text.shaping import shape

_LONGEST = 400  # characters that are tried when shortening
_BUNDLED = Fonts()
_FONTS = ContextVar("the fonts of labels that name none", default=_BUNDLED)


def labels_in(fonts: Fonts) -> Setting[Fonts]:
    """Within it, labels fall back on a game's own fonts, as its title and decks may need."""
    return Setting(_FONTS, fonts)


def label(
    text: str,
    x: float,
    y: float,
    size: float,
    *,
    font: Font | FontStack | None = None,
    color: Color = BLACK,
    align: str = "left",
    tracking: float = 0.0,
    outline: Stroke | None = None,
    source: Source = NOWHERE,
) -> tuple[Text, ...]:
    """`text` on the baseline `y`. A character that no font has is left out."""
    line = _line(text, size, font, color, tracking)
    ops = draw_line(line, x, y, 0.0, size, align, outline, source)
    return tuple(op for op in ops if isinstance(op, Text))


def label_width(
    text: str, size: float, *, font: Font | FontStack | None = None, tracking: float = 0.0
) -> float:
    return _line(text, size, font, BLACK, tracking).width * size


LABELLER = Labeller(label, label_width)


def shortened(text: str, size: float, width: float) -> str:
    """On one line, and cut off with an ellipsis if it is wider than `width`."""
    text = " ".join(text.split())[:_LONGEST]
    if (natural := label_width(text, size)) <= width:
        return text
    keep = max(0, int(len(text) * width / (natural or 1)))
    while keep and label_width(text[:keep] + "…", size) > width:
        keep -= 1
    return text[:keep].rstrip() + "…"


def label_words(text: str, font: FontStack | None = None) -> list[Segment]:
    """For breaking into lines that are each set as a label. Any white space is one space."""
    return shape([(" ".join(text.split()), _run(font, BLACK, 0.0))])


def _line(
    text: str, size: float, font: Font | FontStack | None, color: Color, tracking: float
) -> Line:
    run = _run(font, color, tracking and tracking / size)
    one_line = text if text.isprintable() else re.sub("[\0-\x1f\x85\u2028\u2029]", " ", text)
    if missing_characters(segments := shape([(one_line, run)])):
        segments = [_drawable(segment, run) for segment in segments]
    after_the_last = run.tracking_at(segments[-1].level) if segments else 0.0
    return Line(segments, total_width(segments) - after_the_last, True)


def _drawable(segment: Segment, run: Run) -> Segment:
    font = segment.font or run.stack.first
    return run.segment(font, "".join(filter(font.has, segment.text)), segment.level)


def _run(font: Font | FontStack | None, color: Color, tracking: float) -> Run:
    return _run_of(font or _FONTS.get().stack(), color, tracking)


@lru_cache(maxsize=64)
def _run_of(font: Font | FontStack, color: Color, tracking: float) -> Run:
    stack = font if isinstance(font, FontStack) else _BUNDLED.stack()
    if isinstance(font, Font):
        stack = stack.behind(font)
    return Run(stack, color, tracking, breaks_in_words=False)
