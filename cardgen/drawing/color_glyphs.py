"""The glyphs that a font draws in colours of its own, as pictures."""

from __future__ import annotations

import io
from collections.abc import Iterator
from functools import lru_cache

from cardgen.drawing.bitmap import Bitmap, bitmap_from_bytes
from cardgen.drawing.color import Color
from cardgen.drawing.font import Font
from cardgen.drawing.frame import Image, Text
from cardgen.drawing.lettering import glyph_box, placed_glyphs

_SMALL_TYPE = 30  # points
_PIXELS_SMALL, _PIXELS_LARGE = 256, 1024  # across a glyph


def color_glyph_images(text: Text) -> Iterator[Image]:
    font, pixels = text.font, _PIXELS_SMALL if text.size <= _SMALL_TYPE else _PIXELS_LARGE
    for glyph, place in placed_glyphs(text):
        box = glyph_box(font, glyph) if font.is_colored(glyph) else None
        if box and (bitmap := _bitmap(font, glyph, pixels, text.color._replace(alpha=255))):
            yield Image(bitmap, place.bounds(box), text.source)


@lru_cache(maxsize=1024)
def _bitmap(font: Font, glyph: int, pixels: int, ink: Color) -> Bitmap | None:
    """CBDT and sbix fonts hold a PNG; HarfBuzz paints the others. Some parts may be in `ink`."""
    png = font.shaper.get_glyph_color_png(glyph).data or _painted(font, glyph, pixels, ink)
    return bitmap_from_bytes(png, font.name) if png else None


def _painted(font: Font, glyph: int, pixels: int, ink: Color) -> bytes:
    import PIL.Image
    import uharfbuzz

    box, painter = glyph_box(font, glyph), uharfbuzz.RasterPaint()
    assert box
    # Onto whole pixels, top row first.
    across, down = pixels / box.width, pixels / box.height
    painter.transform = across, 0, 0, -down, -box.x * across, box.bottom * down
    painter.extents = uharfbuzz.RasterExtents(0, 0, pixels, pixels, 4 * pixels)
    painter.foreground = uharfbuzz.Color(*ink)
    painter.paint_glyph(font.shaper, glyph)
    if (painted := painter.render()) is None:
        return b""
    image = PIL.Image.frombytes("RGBA", (pixels, pixels), bytes(painted.buffer), "raw", "BGRa")
    image.save(png := io.BytesIO(), "PNG", compress_level=1)
    return png.getvalue()
