"""Text as outlines."""

from __future__ import annotations

from functools import lru_cache

from cardgen.drawing.font import Font
from cardgen.drawing.frame import Text
from cardgen.drawing.geometry import Matrix, Path, Pen, Point


@lru_cache(maxsize=512)  # a map is drawn in several files
def letter_outlines(text: Text) -> Path:
    pen, x, zoom = Pen(), text.x, text.size / text.font.units
    for word in text.words:
        for glyph in word.glyphs:
            left, baseline = x + glyph.dx * text.size, text.y - glyph.dy * text.size
            place = Matrix(zoom, 0.0, 0.0, -zoom, left, baseline)
            pen.append(_glyph_outline(text.font, glyph.id).transformed(place))
            x += glyph.advance * text.size + text.tracking
        x += text.word_spacing * word.text.endswith(" ")
    return pen.path()


@lru_cache(maxsize=4096)
def _glyph_outline(font: Font, glyph: int) -> Path:
    font.shaper.draw_glyph_with_pen(glyph, tracer := _Tracer())
    return tracer.pen.path()


class _Tracer:
    """The pen protocol that HarfBuzz draws to."""

    def __init__(self) -> None:
        self.pen = Pen()
        self._at: Point = (0.0, 0.0)

    def moveTo(self, to: Point) -> None:
        self.pen.move(to)
        self._at = to

    def lineTo(self, to: Point) -> None:
        self.pen.line(to)
        self._at = to

    def curveTo(self, first: Point, second: Point, to: Point) -> None:
        self.pen.curve(first, second, to)
        self._at = to

    def qCurveTo(self, handle: Point, to: Point) -> None:
        first, second = (
            ((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self._at, to)
        )
        self.curveTo(first, second, to)

    def closePath(self) -> None:
        self.pen.close()
