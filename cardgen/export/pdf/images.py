"""Bitmaps as PDF image data: upright, in sRGB or grey, and no larger than print needs."""

from __future__ import annotations

import io
import json
import math
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from PIL import Image, ImageChops, ImageStat

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.bitmap import Bitmap
from cardgen.drawing.decoded import (
    JPEGS,
    Decoded,
    decode,
    decoding_code,
    for_each,
    has_summary,
    summary,
)
from cardgen.drawing.frame import Frame
from cardgen.drawing.pixels import in_srgb
from cardgen.export.pdf.usage import Usage
from cardgen.model.lengths import INCH, Size
from cardgen.system import store

PRINT_DPI = 300
PIXEL = INCH / PRINT_DPI
# A picture this little over the need is kept: resampling would cost more sharpness than bytes.
_SLACK = 1.15
JPEG_QUALITY = 92
_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}
_ROWS_TRIED = 200  # to tell a photograph from flat art


class EncodedImage(NamedTuple):
    """Eight bits a channel, top row first."""

    width: int
    height: int
    color_space: str  # DeviceRGB, DeviceGray or DeviceCMYK
    filter: str  # DCTDecode, or FlateDecode with no predictor
    data: bytes
    alpha: bytes | None  # a soft mask of the same size: DeviceGray, FlateDecode

    def colors(self) -> Image.Image:
        if self.filter == "DCTDecode":
            return Image.open(io.BytesIO(self.data))
        mode = next(mode for mode, space in _SPACES.items() if space == self.color_space)
        return Image.frombytes(mode, (self.width, self.height), zlib.decompress(self.data))


@dataclass(frozen=True, slots=True, repr=False)
class Separated(Bitmap):
    """Pixels that are in a press's inks already, and go into the file as they are."""

    encoded: EncodedImage = field(compare=False, kw_only=True)


def new_pictures(faces: Iterable[Frame]) -> dict[Bitmap, Size]:
    """Those that were never decoded, each with the largest size at which it prints."""
    usage = Usage()
    for face in faces:
        usage.add(face.ops)
    sizes = usage.bitmaps.items()
    return {each: size for each, size in sizes if not (each.is_drawn or has_summary(each))}


def prepare(faces: Iterable[Frame], has_all_cores: bool = True) -> None:
    """Decodes the faces' new pictures, so that checks and PDFs find them stored."""
    sizes = new_pictures(faces)

    def one(bitmap: Bitmap) -> None:
        with suppress(Fault):  # printing it says so
            encode(bitmap, *sizes[bitmap])
            summary(bitmap)

    if has_all_cores:
        for_each(one, list(sizes))
    else:
        for bitmap in sizes:
            one(bitmap)


def encode_new(sizes: Mapping[Bitmap, Size]) -> dict[Bitmap, EncodedImage]:
    """Those that are not stored, on all cores. The rest are best read one by one, when needed."""
    printed = {each: _printed(each, *size) for each, size in sizes.items() if type(each) is Bitmap}
    new = {each: one for each, one in printed.items() if not store.has("picture", _key(*one))}
    needed = dict(new.values())
    encoded = for_each(lambda bitmap: _stored(bitmap, needed[bitmap]), list(needed))
    return dict(zip(new, encoded, strict=True))


def encode(
    bitmap: Bitmap, width_pt: float, height_pt: float, dpi: float = PRINT_DPI
) -> EncodedImage:
    """The bitmap, for the largest size at which it is printed."""
    if isinstance(bitmap, Separated):
        return bitmap.encoded
    return _stored(*_printed(bitmap, width_pt, height_pt, dpi))


def _printed(
    bitmap: Bitmap, width_pt: float, height_pt: float, dpi: float = PRINT_DPI
) -> tuple[Bitmap, tuple[int, int]]:
    pixels = width_pt * dpi / INCH, height_pt * dpi / INCH
    bitmap = bitmap.for_print(*pixels)
    return bitmap, (bitmap.width, bitmap.height) if bitmap.is_drawn else _needed(bitmap, *pixels)


def _key(bitmap: Bitmap, size: tuple[int, int]) -> bytes:
    return store.key_of([_code(), f"{bitmap.digest} {bitmap.ink:.6f} {size}".encode()])


def _stored(bitmap: Bitmap, size: tuple[int, int]) -> EncodedImage:
    if entry := store.get("picture", key := _key(bitmap, size)):
        head, _, body = entry.partition(b"\n")
        space, filter, length = json.loads(head)
        return EncodedImage(*size, space, filter, body[:length], body[length:] or None)
    if bitmap.ink < 1:
        made = _with_less_ink(_stored(bitmap.lightened(1.0), size), bitmap.ink)
    else:
        made = _made(bitmap, size)
    head = json.dumps([made.color_space, made.filter, len(made.data)]).encode()
    store.put("picture", key, b"".join([head, b"\n", made.data, made.alpha or b""]), level=0)
    return made


@cache
def _code() -> bytes:
    return store.key_of([decoding_code(), Path(__file__).read_bytes()])


def _made(bitmap: Bitmap, size: tuple[int, int]) -> EncodedImage:
    decoded = decode(bitmap, size)
    if _passes_through(bitmap, decoded, size):
        return EncodedImage(*size, _SPACES[decoded.image.mode], "DCTDecode", bitmap.content(), None)
    image = in_srgb(_shrunk(bitmap, decoded, size), decoded.profile)
    is_lossy = decoded.format in JPEGS or is_photograph(image)
    return compressed(*_split_alpha(image), JPEG_QUALITY * is_lossy)


def compressed(colors: Image.Image, alpha: Image.Image | None, quality: int) -> EncodedImage:
    """As a JPEG of that quality, or without loss if it is 0."""
    mask, size = zlib.compress(alpha.tobytes()) if alpha else None, colors.size
    space = _SPACES[colors.mode]
    if quality and max(size) <= 65_500:  # JPEG's longest side
        return EncodedImage(*size, space, "DCTDecode", _jpeg(colors, quality), mask)
    return EncodedImage(*size, space, "FlateDecode", zlib.compress(colors.tobytes()), mask)


def _with_less_ink(full: EncodedImage, ink: float) -> EncodedImage:
    size, is_lossy = (full.width, full.height), full.filter == "DCTDecode"
    alpha = Image.frombytes("L", size, zlib.decompress(full.alpha)) if full.alpha else None
    return compressed(_lightened(full.colors(), alpha, ink), alpha, JPEG_QUALITY * is_lossy)


def _needed(bitmap: Bitmap, across: float, down: float) -> tuple[int, int]:
    share = max(abs(across) / bitmap.width, abs(down) / bitmap.height)
    if share * _SLACK >= 1:
        return bitmap.width, bitmap.height
    width, height = (max(1, math.ceil(n * share - 1e-6)) for n in (bitmap.width, bitmap.height))
    return width, height


def _passes_through(bitmap: Bitmap, decoded: Decoded, size: tuple[int, int]) -> bool:
    image, profile, format, factor = decoded
    is_plain = format == "JPEG" and image.mode in ("L", "RGB") and not profile
    return is_plain and factor == 1 and image.size == size and bitmap.orientation == 1


def _shrunk(bitmap: Bitmap, decoded: Decoded, size: tuple[int, int]) -> Image.Image:
    """Averaging whole blocks of pixels first takes a tenth of the time."""
    image = decoded.image
    factor = min(image.width // size[0], image.height // size[1])
    block = factor * decoded.factor
    exact = 0, 0, bitmap.width / block, bitmap.height / block  # the last block may not be whole
    image = image.reduce(factor) if factor > 1 else image
    return image if exact[2:] == size else image.resize(size, Image.Resampling.LANCZOS, exact)


def is_photograph(image: Image.Image) -> bool:
    """In flat art most visible pixels equal their neighbour; in a photograph few do."""
    if min(image.size) < 64:
        return False
    rows = image.resize((image.width, min(image.height, _ROWS_TRIED)), Image.Resampling.NEAREST)
    colors, alpha = _split_alpha(rows)
    changes = ImageChops.difference(colors, ImageChops.offset(colors, 1, 0))
    unchanged = min(band.histogram(alpha)[0] for band in changes.split())
    visible = rows.width * rows.height - (alpha.histogram()[0] if alpha else 0)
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


def _jpeg(image: Image.Image, quality: int) -> bytes:
    image.info = {}  # a camera's comment has no place in the kit
    with _buffer() as out:
        image.save(out, "JPEG", quality=quality, subsampling=0)
        out.seek(0)
        return out.read()


def _buffer() -> IO[bytes]:
    """Only while it writes to a real file does Pillow let other threads run."""
    try:
        return TemporaryFile()
    except OSError:
        return io.BytesIO()
