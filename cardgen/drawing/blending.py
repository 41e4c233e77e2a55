"""The colour that a paint or a bitmap leaves at a point, and how such colours blend."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist, isqrt
from typing import NamedTuple

from cardgen.drawing.bitmap import Bitmap
from cardgen.drawing.color import Color
from cardgen.drawing.frame import Gradient, Image
from cardgen.drawing.geometry import Point


class Rgba(NamedTuple):
    """Red, green and blue, from 0 to 255, already multiplied by the opacity, from 0 to 1."""

    red: float
    green: float
    blue: float
    opacity: float


CLEAR = Rgba(0.0, 0.0, 0.0, 0.0)


def rgba(color: Sequence[int], opacity: float = 1.0) -> Rgba:
    share = color[3] / 255 * opacity
    return Rgba(color[0] * share, color[1] * share, color[2] * share, share)


def faded(color: Rgba, share: float) -> Rgba:
    return color if share == 1 else Rgba(*[channel * share for channel in color])


def over(top: Rgba, under: Rgba) -> Rgba:
    (r, g, b, a), rest = top, 1 - top.opacity
    return Rgba(r + under[0] * rest, g + under[1] * rest, b + under[2] * rest, a + under[3] * rest)


def mean(colors: Sequence[Rgba]) -> Rgba:
    return Rgba(*[sum(channel) / len(colors) for channel in zip(*colors, strict=True)])


def on_paper(color: Rgba) -> Color:
    paper = 255 * (1 - color.opacity)
    return Color(*[round(channel + paper) for channel in color[:3]])


def gradient_at(gradient: Gradient, point: Point) -> Rgba:
    stops, (x0, y0), (x1, y1), radius = gradient
    dx, dy = x1 - x0, y1 - y0
    along = ((point[0] - x0) * dx + (point[1] - y0) * dy) / (dx * dx + dy * dy or 1)
    at = dist(point, gradient.start) / radius if radius else along
    for (start, first), (end, second) in pairwise(stops):
        if at <= end:
            return rgba(first.mixed(second, (at - start) / (end - start or 1e-9)))
    return rgba(stops[-1][1]) if stops else CLEAR


def image_at(image: Image, point: Point) -> Rgba:
    box, pixels = image.box, _thumbnail(image.bitmap)
    if pixels is None or not box.width or not box.height:
        return CLEAR
    shares = (point[0] - box.x) / box.width, (point[1] - box.y) / box.height
    side = isqrt(len(pixels) // 4)
    x, y = (min(side - 1, max(0, int(share * side))) for share in shares)
    return rgba(pixels[4 * (y * side + x) :][:4])


@lru_cache(maxsize=512)
def _thumbnail(bitmap: Bitmap) -> memoryview | None:
    """RGBA, the right way up and as light as it prints."""
    from PIL import Image as Pillow
    from PIL import ImageStat

    from cardgen.drawing.decoded import summary

    if (found := summary(bitmap)) is None:
        return None
    small = found.thumbnail
    used = 1 - ImageStat.Stat(small.convert("L")).mean[0] / 255
    if used > bitmap.ink:
        white = Pillow.new("RGBA", small.size, "white")
        white.putalpha(small.getchannel("A"))
        small = Pillow.blend(white, small, bitmap.ink / used)
    return memoryview(small.tobytes())
