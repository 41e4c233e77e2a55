"""A bitmap is decoded once, for all that needs its pixels. What comes of it is stored."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

import PIL
from PIL import Image

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.bitmap import Bitmap
from cardgen.drawing.pixels import color_profile, eight_bit, pixel_hash, upright
from cardgen.system import store
from cardgen.system.parallel import threaded_map

R = TypeVar("R")

JPEGS = ("JPEG", "MPO")
_THUMBNAIL = 48  # pixels a side: at this size a picture's grain is averaged, as the eye does it
# A larger JPEG is summarised at half its size, which is decoded and hashed in half the time.
# Fingerprints depend on this number.
_LARGE_JPEG = 2_500_000  # pixels
_PIXELS_AT_ONCE = 100_000_000  # in all threads


class Decoded(NamedTuple):
    image: Image.Image  # upright, in one of the modes of `eight_bit`
    profile: bytes
    format: str
    factor: int  # how many of the bitmap's pixels one of its own stands for, each way


class Summary(NamedTuple):
    """What fingerprints and checks need of a bitmap."""

    hash: str
    thumbnail: Image.Image  # square, in RGBA


def decode(bitmap: Bitmap, size: tuple[int, int] = (1, 1)) -> Decoded:
    """At no less than `size`. Its summary is stored on the way, if this is the size for that."""
    may_halve = bitmap.width >= 2 * size[0] and bitmap.height >= 2 * size[1]
    with bitmap.opened() as stored:
        (width, height), format = stored.size, stored.format or ""
        is_large = format in JPEGS and width * height > _LARGE_JPEG
        if is_large and may_halve:
            stored.draft(None, (width // 2, height // 2))
        stored.load()
        factor = 2 if is_large and stored.width < width else 1
        image = upright(eight_bit(stored), bitmap.orientation)
        decoded = Decoded(image, color_profile(stored), format, factor)
    if (may_halve or not is_large) and not has_summary(bitmap):
        store.put("summary", _key(bitmap), _summarised(bitmap, decoded), level=0)
    return decoded


def has_summary(bitmap: Bitmap) -> bool:
    return store.get("summary", _key(bitmap)) is not None


def summary(bitmap: Bitmap) -> Summary | None:
    """None if the file is damaged or was edited since it was laid out; printing it says so."""
    with suppress(Fault):
        if (entry := store.get("summary", key := _key(bitmap))) is None:
            decoded = decode(bitmap)
            entry = store.get("summary", key) or _summarised(bitmap, decoded)
        hashed, _, pixels = entry.partition(b" ")
        return Summary(hashed.decode(), Image.frombytes("RGBA", (_THUMBNAIL, _THUMBNAIL), pixels))
    return None


def pixel_hashes(bitmaps: Iterable[Bitmap]) -> dict[str, str]:
    """By each one's digest. A drawing's hash is its digest."""

    def hashed(bitmap: Bitmap) -> str:
        found = None if bitmap.is_drawn else summary(bitmap)
        return found.hash if found else bitmap.digest

    distinct = {bitmap.digest: bitmap for bitmap in bitmaps}
    new = [each for each in distinct.values() if not (each.is_drawn or has_summary(each))]
    decoded = dict(zip(new, for_each(hashed, new), strict=True))
    return {digest: decoded.get(each) or hashed(each) for digest, each in distinct.items()}


def for_each(work: Callable[[Bitmap], R], bitmaps: Sequence[Bitmap]) -> list[R]:
    """On all cores, or on fewer if the pictures are very large."""
    largest = max((bitmap.width * bitmap.height for bitmap in bitmaps), default=1)
    # Each thread silences Pillow's warnings, and may put back the filters of another.
    with warnings.catch_warnings(action="ignore"):
        return threaded_map(work, bitmaps, _PIXELS_AT_ONCE // largest)


@cache
def decoding_code() -> bytes:
    files = (Path(__file__).with_name(name) for name in ("bitmap.py", "decoded.py", "pixels.py"))
    return store.key_of([PIL.__version__.encode(), *(file.read_bytes() for file in files)])


def _key(bitmap: Bitmap) -> bytes:
    return store.key_of(
        [decoding_code(), f"{bitmap.digest} {bitmap.width} {bitmap.height}".encode()]
    )


def _summarised(bitmap: Bitmap, decoded: Decoded) -> bytes:
    image = decoded.image
    across, down = (max(1, side // (3 * _THUMBNAIL)) for side in image.size)
    small = image.reduce((across, down)).convert("RGBA")
    thumbnail = small.resize((_THUMBNAIL, _THUMBNAIL), Image.Resampling.BOX)
    hashed = f"{bitmap.width}x{bitmap.height}:{pixel_hash(image, decoded.profile)} "
    return hashed.encode() + thumbnail.tobytes()
