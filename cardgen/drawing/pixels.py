"""A bitmap's pixels: eight bits deep, in sRGB, the right way up, and as a hash."""

from __future__ import annotations

import io
from functools import lru_cache
from itertools import product

from PIL import Image, ImageChops
from xxhash import xxh3_128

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
_PROFILE_MODES = {b"RGB ": "RGB", b"GRAY": "L", b"CMYK": "CMYK"}  # as its header names them
_SAME_LEVELS = 3  # of 255: the many profiles of sRGB itself differ by less
_ROWS_AT_ONCE = 64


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
    """The embedded colour profile, unless it would change no colour: its name proves nothing."""
    profile = image.info.get("icc_profile") or b""
    return profile if profile and _changes_colors(profile) else b""


@lru_cache(maxsize=16)
def _changes_colors(profile: bytes) -> bool:
    if not (mode := _PROFILE_MODES.get(profile[16:20])):
        return False
    count = len(mode)
    levels = range(256) if count == 1 else (0, 8, 24, 64, 128, 192, 255)
    probe = bytes(level for color in product(levels, repeat=count) for level in color)
    before = Image.frombytes(mode, (len(probe) // count, 1), probe)
    if not (after := _converted(before, profile)):
        return False
    changes = ImageChops.difference(before.convert("RGB"), after).tobytes()
    return max(changes) > _SAME_LEVELS


def in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    """From `eight_bit`'s modes to L, LA, RGB or RGBA."""
    mode = image.mode.removesuffix("A")
    if _PROFILE_MODES.get(profile[16:20]) != mode or not (
        colors := _converted(image.convert(mode), profile)
    ):
        return image.convert("RGB") if mode == "CMYK" else image
    colors = colors.convert("L") if mode == "L" else colors
    if image.mode != mode:
        colors.putalpha(image.getchannel("A"))
    return colors


def _converted(image: Image.Image, profile: bytes) -> Image.Image | None:
    from PIL import ImageCms

    try:
        source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, source, srgb, outputMode="RGB")
    except (ImageCms.PyCMSError, OSError):
        return None  # viewers ignore a damaged profile too


def pixel_hash(image: Image.Image, profile: bytes) -> str:
    """The profile is hashed and not applied, as colour engines round in different ways."""
    image = _visible(image)
    hashed = xxh3_128(f"{image.mode} {image.width} {image.height} ".encode())
    for top in range(0, image.height, _ROWS_AT_ONCE):  # which spares a copy of the whole
        bottom = min(image.height, top + _ROWS_AT_ONCE)
        hashed.update(image.crop((0, top, image.width, bottom)).tobytes())
    hashed.update(profile[_PROFILE_HEADER:])
    return hashed.hexdigest()


def _visible(image: Image.Image) -> Image.Image:
    """In RGB or CMYK if it is opaque; else in RGBA, with nothing under its clear pixels."""
    if not image.mode.endswith("A") or image.getchannel("A").getextrema() == (255, 255):
        return image if image.mode in ("RGB", "CMYK") else image.convert("RGB")
    image = image.convert("RGBA")
    image.paste((0, 0, 0, 0), mask=image.getchannel("A").point([255] + [0] * 255))
    return image
