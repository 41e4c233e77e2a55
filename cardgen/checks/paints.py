"""The colour that a paint or a bitmap leaves at a point."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist
from typing import TYPE_CHECKING, Any

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.color import Color
from cardgen.drawing.frame import Gradient, Image
from cardgen.drawing.geometry import Point

if TYPE_CHECKING:
    from cardgen.drawing.bitmap import Bitmap

# Red, green and blue (0 to 255) already multiplied by the opacity (0 to 1), which comes last.
Ink = tuple[float, float, float, float]
CLEAR: Ink = (0.0, 0.0, 0.0, 0.0)
_SWATCH = 48  # pixels a side: at this size a picture's grain is averaged, as the eye does it


def ink_of(color: Sequence[int], opacity: float = 1.0) -> Ink:
    share = color[3] / 255 * opacity
    return color[0] * share, color[1] * share, color[2] * share, share


def faded(ink: Ink, share: float) -> Ink:
    return ink[0] * share, ink[1] * share, ink[2] * share, ink[3] * share


def over(top: Ink, under: Ink) -> Ink:
    (r, g, b, a), rest = top, 1 - top[3]
    return r + under[0] * rest, g + under[1] * rest, b + under[2] * rest, a + under[3] * rest


def on_paper(ink: Ink) -> Color:
    paper = 255 * (1 - ink[3])
    return Color(round(ink[0] + paper), round(ink[1] + paper), round(ink[2] + paper))


@lru_cache(maxsize=4096)
def contrast(one: Color, other: Color) -> float:
    """The ratio that WCAG defines, from 1 to 21."""
    darker, lighter = sorted((one.luminance, other.luminance))
    return (lighter + 0.05) / (darker + 0.05)


def gradient_at(gradient: Gradient, point: Point) -> Ink:
    stops, (x0, y0), (x1, y1), radius = gradient
    dx, dy = x1 - x0, y1 - y0
    along = ((point[0] - x0) * dx + (point[1] - y0) * dy) / (dx * dx + dy * dy or 1)
    at = dist(point, gradient.start) / radius if radius else along
    for (start, first), (end, second) in pairwise(stops):
        if at <= end:
            return ink_of(first.mixed(second, (at - start) / (end - start or 1e-9)))
    return ink_of(stops[-1][1]) if stops else CLEAR


def image_at(image: Image, point: Point) -> Ink:
    box, pixels = image.box, _swatch(image.bitmap)
    if pixels is None or not box.width or not box.height:
        return CLEAR
    shares = (point[0] - box.x) / box.width, (point[1] - box.y) / box.height
    x, y = (min(_SWATCH - 1, max(0, int(share * _SWATCH))) for share in shares)
    return ink_of(pixels[4 * (y * _SWATCH + x) :][:4])


@lru_cache(maxsize=512)
def _swatch(bitmap: Bitmap) -> memoryview | None:
    """RGBA, the right way up and as light as it prints."""
    from PIL import Image as Pillow
    from PIL import ImageOps, ImageStat

    try:
        with bitmap.opened() as stored:
            stored.draft(None, (2 * _SWATCH, 2 * _SWATCH))
            picture: Any = ImageOps.exif_transpose(stored) if bitmap.orientation > 1 else stored
            if picture.mode.startswith("I;16"):
                picture = picture.convert("I").point(lambda level: level / 257)
            small = picture.convert("RGBA").resize((_SWATCH, _SWATCH), Pillow.Resampling.BOX)
    except Fault:
        return None
    used = 1 - ImageStat.Stat(small.convert("L")).mean[0] / 255
    if used > bitmap.ink:
        white = Pillow.new("RGBA", small.size, "white")
        white.putalpha(small.getchannel("A"))
        small = Pillow.blend(white, small, bitmap.ink / used)
    return memoryview(small.tobytes())
