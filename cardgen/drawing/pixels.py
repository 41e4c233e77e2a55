"""A bitmap's pixels: eight bits deep, the right way up, and as a hash for the fingerprint."""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import PIL
from PIL import Image

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.bitmap import Bitmap
from cardgen.system import store
from cardgen.system.parallel import parallel_map, processes_for

_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_PROFILE_HEADER = 128  # bytes, which say when and by what program it was written
_ROWS_AT_ONCE = 64
_PIXELS_PER_SECOND = 60_000_000
_MOST_HASHES_KEPT = 10_000


def upright(image: Image.Image, orientation: int) -> Image.Image:
    return image.transpose(_TURNS[orientation]) if orientation in _TURNS else image


def eight_bit(image: Image.Image) -> Image.Image:
    """In L, LA, RGB, RGBA or CMYK."""
    if image.mode.startswith("I") or image.mode == "F":
        return _deep_grey(image)
    if image.mode == "CMYK":
        return image
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    mode += "A" if image.has_transparency_data else ""
    return image if image.mode == mode else image.convert(mode)


def _deep_grey(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips at 255, which turns such a picture white."""
    if image.mode == "F":
        return image.point(lambda level: level * 255).convert("L")
    deep = image.convert("I")
    grey = deep.point(lambda level: level / 257 + 0.5).convert("L")
    if isinstance(clear := image.info.get("transparency"), int):
        grey.putalpha(deep.point([255 * (level != clear) for level in range(65536)], "L"))
    return grey


def color_profile(image: Image.Image) -> bytes:
    """The embedded colour profile, unless it is sRGB already."""
    profile = image.info.get("icc_profile") or b""
    names = (b"sRGB", "sRGB".encode("utf-16-be"))
    return b"" if len(profile) < 4000 and any(name in profile for name in names) else profile


def pixel_hashes(bitmaps: Iterable[Bitmap]) -> dict[str, str]:
    """By each file's digest. A file is decoded once, and then its hash is in the disk store."""
    wanted = {bitmap.digest: bitmap for bitmap in bitmaps}
    key = store.key_of([Path(__file__).read_bytes(), PIL.__version__.encode()])
    known: dict[str, str] = json.loads(store.get("pixels", key) or b"{}")
    if new := [bitmap for digest, bitmap in wanted.items() if digest not in known]:
        seconds = sum(bitmap.width * bitmap.height for bitmap in new) / _PIXELS_PER_SECOND
        hashes = parallel_map(_pixel_hash, new, processes_for(seconds))
        known |= {bitmap.digest: found for bitmap, found in zip(new, hashes, strict=True) if found}
        newest = dict(list(known.items())[-_MOST_HASHES_KEPT:])
        store.put("pixels", key, json.dumps(newest).encode())
    return {digest: known.get(digest, digest) for digest in wanted}


def _pixel_hash(bitmap: Bitmap) -> str:
    """Empty if the file is damaged or was edited since it was laid out; printing it says so."""
    with suppress(Fault):
        if pinned := bitmap.pinned():
            with pinned.opened() as stored:
                return _hash(upright(eight_bit(stored), bitmap.orientation), color_profile(stored))
    return ""


def _hash(image: Image.Image, profile: bytes) -> str:
    """The profile is hashed and not applied, as colour engines round in different ways."""
    profile = b"" if image.mode in ("L", "LA") else profile[_PROFILE_HEADER:]  # grey prints without
    image = _visible(image)
    hashed = sha256(f"{image.mode} {image.width} {image.height} ".encode())
    for top in range(0, image.height, _ROWS_AT_ONCE):  # which spares a copy of the whole
        bottom = min(image.height, top + _ROWS_AT_ONCE)
        hashed.update(image.crop((0, top, image.width, bottom)).tobytes())
    hashed.update(profile)
    return hashed.hexdigest()[:24]


def _visible(image: Image.Image) -> Image.Image:
    """In RGB or CMYK if it is opaque; else in RGBA, with nothing under its clear pixels."""
    if not image.mode.endswith("A") or image.getchannel("A").getextrema() == (255, 255):
        return image if image.mode in ("RGB", "CMYK") else image.convert("RGB")
    image = image.convert("RGBA")
    image.paste((0, 0, 0, 0), mask=image.getchannel("A").point([255] + [0] * 255))
    return image
