"""Bitmaps as PDF image data: upright, in sRGB or grey, and no larger than print needs."""

from __future__ import annotations

import io
import math
import zlib
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from cardgen.drawing.bitmap import Bitmap
from cardgen.drawing.pixels import color_profile, eight_bit, in_srgb, upright
from cardgen.model.lengths import INCH

PRINT_DPI = 300
# A picture this little over the need is kept: resampling would cost more sharpness than bytes.
_SLACK = 1.15
_JPEG_QUALITY = 92


class EncodedImage(NamedTuple):
    """Eight bits a channel, top row first."""

    width: int
    height: int
    color_space: str  # DeviceRGB or DeviceGray
    filter: str  # DCTDecode, or FlateDecode with no predictor
    data: bytes
    alpha: bytes | None  # a soft mask of the same size: DeviceGray, FlateDecode


def encode(
    bitmap: Bitmap, width_pt: float, height_pt: float, dpi: float = PRINT_DPI
) -> EncodedImage:
    """The bitmap, for the largest size at which it is printed."""
    pixels = width_pt * dpi / INCH, height_pt * dpi / INCH
    bitmap = bitmap.for_print(*pixels)
    size = (bitmap.width, bitmap.height) if bitmap.is_drawn else _needed(bitmap, *pixels)
    with bitmap.opened() as stored:
        if _passes_through(bitmap, stored, size):
            return EncodedImage(*size, _space(stored), "DCTDecode", bitmap.content(), None)
        was_jpeg = stored.format in ("JPEG", "MPO")
        image = _prepared(stored, bitmap.orientation, size)
        lossy = was_jpeg or _is_photograph(image)
    colors, alpha = _split_alpha(image)
    colors = _lightened(colors, alpha, bitmap.ink) if bitmap.ink < 1 else colors
    mask = zlib.compress(alpha.tobytes()) if alpha else None
    if lossy and max(size) <= 65_500:  # JPEG's longest side
        return EncodedImage(*size, _space(colors), "DCTDecode", _jpeg(colors), mask)
    return EncodedImage(*size, _space(colors), "FlateDecode", zlib.compress(colors.tobytes()), mask)


def _needed(bitmap: Bitmap, across: float, down: float) -> tuple[int, int]:
    share = max(abs(across) / bitmap.width, abs(down) / bitmap.height)
    if share * _SLACK >= 1:
        return bitmap.width, bitmap.height
    width, height = (max(1, math.ceil(n * share - 1e-6)) for n in (bitmap.width, bitmap.height))
    return width, height


def _passes_through(bitmap: Bitmap, stored: Image.Image, size: tuple[int, int]) -> bool:
    plain = stored.format == "JPEG" and stored.mode in ("L", "RGB") and not color_profile(stored)
    return plain and stored.size == size and bitmap.orientation == 1 and bitmap.ink == 1


def _space(image: Image.Image) -> str:
    return "DeviceGray" if image.mode == "L" else "DeviceRGB"


def _prepared(stored: Image.Image, orientation: int, size: tuple[int, int]) -> Image.Image:
    """In L, LA, RGB or RGBA, at `size`."""
    size = (size[1], size[0]) if orientation > 4 else size
    profile = color_profile(stored)
    stored.draft(None, (2 * size[0], 2 * size[1]))
    image = eight_bit(stored)
    if image.size != size:
        image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3.0)
    return upright(in_srgb(image, profile), orientation)


def _is_photograph(image: Image.Image) -> bool:
    """In flat art most visible pixels equal their neighbour; in a photograph few do."""
    if min(image.size) < 64:
        return False
    colors, alpha = _split_alpha(image)
    changes = ImageChops.difference(colors, ImageChops.offset(colors, 1, 0))
    unchanged = min(band.histogram(alpha)[0] for band in changes.split())
    visible = image.width * image.height - (alpha.histogram()[0] if alpha else 0)
    few_colors = colors.getcolors(64 if colors.mode == "L" else 256) is not None
    return unchanged < 0.5 * visible and not few_colors


def _split_alpha(image: Image.Image) -> tuple[Image.Image, Image.Image | None]:
    if not image.mode.endswith("A"):
        return image, None
    colors, alpha = image.convert(image.mode[:-1]), image.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return colors, None
    # What lies under clear pixels seeps into the edges when a printer resamples: make it paper.
    colors.paste("white", mask=alpha.point([255] + [0] * 255))
    return colors, alpha


def _lightened(colors: Image.Image, alpha: Image.Image | None, ink: float) -> Image.Image:
    """Paler until it uses `ink` at most. Dark lines keep more of their strength than tints."""
    histogram = colors.histogram(alpha)
    counts = [sum(histogram[level::256]) for level in range(256)]
    before = 1 - ImageStat.Stat(counts).mean[0] / 255 if any(counts) else 0.0
    curve = [(1 - level / 255) ** 1.6 for level in range(256)]
    curved = sum(n * dark for n, dark in zip(counts, curve, strict=True)) / (sum(counts) or 1)
    strength = min(1.0, max(0.03, min(ink, before * 0.28)) / (curved or 1))
    table = [round(255 * (1 - dark * strength)) for dark in curve]
    return colors.point(table * len(colors.getbands()))


def _jpeg(image: Image.Image) -> bytes:
    out = io.BytesIO()
    image.info = {}  # a camera's comment has no place in the kit
    image.save(out, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    return out.getvalue()
