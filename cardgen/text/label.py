"""One line of plain text, for margins, charts and maps. Paragraphs are set in `layout`."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.font import Font, Word
from cardgen.drawing.frame import Stroke, Text
from cardgen.text.direction import visual_stretches
from cardgen.text.fonts import Fonts, FontStack

_ANCHORS = {"left": 0.0, "center": 0.5, "right": 1.0}
_WORDS = re.compile(r"[^ ]+ *| +")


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
    runs = _runs(text, font, ("-liga",) if tracking else ())
    widths = [_width(words, size, tracking) for _, words in runs]
    x -= (sum(widths) - tracking) * _ANCHORS[align]
    ops = []
    for (own, words), width in zip(runs, widths, strict=True):
        ops.append(Text(x, y, width, tuple(words), own, size, color, tracking, 0, outline, source))
        x += width
    return tuple(ops)


def label_width(
    text: str, size: float, *, font: Font | FontStack | None = None, tracking: float = 0.0
) -> float:
    ops = label(text, 0, 0, size, font=font, tracking=tracking)
    return sum(op.width for op in ops) - tracking if ops else 0.0


@cache
def _default_stack() -> FontStack:
    return Fonts().stack()


def _width(words: list[Word], size: float, tracking: float) -> float:
    return sum([word.width * size + len(word.glyphs) * tracking for word in words])


def _runs(
    text: str, font: Font | FontStack | None, features: tuple[str, ...]
) -> list[tuple[Font, list[Word]]]:
    runs: list[tuple[Font, list[Word]]] = []
    stack = font if isinstance(font, FontStack) else _default_stack()
    text = re.sub(r"[\0-\x1f]", " ", unicodedata.normalize("NFC", text))
    for stretch, rtl in visual_stretches(text):
        parts: list[tuple[Font, str]] = []
        for word in _WORDS.findall(stretch):
            parts += (
                [(font, word)] if isinstance(font, Font) and font.has(word) else stack.split(word)
            )
        for own, part in reversed(parts) if rtl else parts:
            if not runs or runs[-1][0] is not own:
                runs.append((own, []))
            drawable = part if own.has(part) else "".join(filter(own.has, part))
            runs[-1][1].append(own.shape(drawable, features, rtl))
    return runs
