"""Picture files made of pixels. A Bitmap knows its size and digest; pixels are read on demand."""

from __future__ import annotations

import io
import re
import warnings
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.color import Color
from cardgen.system import limits
from cardgen.system.file_stamps import Stamp, content_part, content_stamp, file_stamp
from cardgen.system.files import shown

if TYPE_CHECKING:
    from PIL.Image import Image

# Pillow knows more, but some of those run other programs (EPS) or are seldom exercised.
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "TIFF", "BMP")
_ORIENTATION = 0x0112
_QUICK_TO_DECODE = 500_000  # pixels
_JPEG_SCAN, _JPEG_MARKER = b"\xff\xda", re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")


class Drawing(Protocol):
    """A picture that can be turned into any number of pixels. `color` is its currentColor."""

    @property
    def color(self) -> Color: ...

    def bitmap(self, color: Color) -> Bitmap: ...

    def pixels_for(self, across: float, down: float) -> tuple[int, int]: ...

    def png(self, width: int, height: int) -> bytes: ...


@dataclass(frozen=True, slots=True, repr=False)
class Bitmap:
    """`width` and `height` are in pixels, the right way up."""

    width: int
    height: int
    digest: str  # of the file, or of what a drawing shows
    name: str = field(compare=False)
    origin: Path | bytes | Drawing = field(compare=False)
    orientation: int = 1  # as EXIF numbers it
    ink: float = 1.0  # the most ink that it may use on average, from 0 to 1

    def __repr__(self) -> str:
        return f"Bitmap({self.digest} {self.ink})"

    def lightened(self, ink: float) -> Bitmap:
        """The same picture, to be printed with no more than that share of full ink."""
        return replace(self, ink=ink)

    @property
    def is_drawn(self) -> bool:
        return not isinstance(self.origin, Path | bytes)

    def recolored(self, change: Callable[[Color], Color]) -> Bitmap:
        """A drawing with another currentColor; else the bitmap itself."""
        if isinstance(self.origin, Path | bytes):
            return self
        return self.origin.bitmap(change(self.origin.color)).lightened(self.ink)

    def for_print(self, across: float, down: float) -> Bitmap:
        """A drawing at the size for a print that needs so many pixels; else the bitmap itself."""
        if isinstance(self.origin, Path | bytes):
            return self
        width, height = self.origin.pixels_for(abs(across), abs(down))
        return replace(self, width=width, height=height)

    def content(self) -> bytes:
        """Raises a Fault if its file no longer has the bytes that were laid out."""
        if isinstance(self.origin, bytes):
            return self.origin
        if not isinstance(self.origin, Path):
            return self.origin.png(self.width, self.height)
        if content_stamp(content := _content(self.origin)).hex() != self.digest:
            raise Fault("bad-picture", f'"{self.name}" was changed while it was read', "try again")
        return content

    @contextmanager
    def opened(self) -> Iterator[Image]:
        """The picture as stored. Whatever goes wrong in decoding it becomes a Fault."""
        with _opened(self.content(), self.name) as image:
            yield image


def read_bitmap(path: Path) -> Bitmap:
    """Raises a Fault for a file that could not be printed. An edited file is read anew."""
    return _read(path.absolute(), file_stamp(path))


def bitmap_from_bytes(content: bytes, name: str) -> Bitmap:
    return _inspect(content, name, content, content_stamp(content))


@lru_cache(maxsize=8192)
def _read(path: Path, stamp: Stamp) -> Bitmap:
    return _inspect(_content(path), shown(path), path, content_part(stamp))


def _inspect(content: bytes, name: str, origin: Path | bytes, stamp: Stamp) -> Bitmap:
    with _opened(_without_last_scan(content), name) as image:
        width, height = image.size
        orientation = _orientation(image)
        _verify(image)
    if orientation > 4:
        width, height = height, width
    return Bitmap(width, height, stamp.hex(), name, origin, orientation)


def _without_last_scan(content: bytes) -> bytes:
    """A JPEG that is quick to decode and fails as the whole would: any coded pixels are valid."""
    markers = deque(_JPEG_MARKER.finditer(content) if content[:2] == b"\xff\xd8" else (), 2)
    if len(markers) < 2:
        return content
    scan, end = markers
    # Only at the very end is it sure not to be the scan of a thumbnail, within another segment.
    if scan[0] != _JPEG_SCAN or end.end() != len(content):
        return content
    start = scan.end() + int.from_bytes(content[scan.end() : scan.end() + 2])
    return content[:start] + end[0] if start < end.start() else content


def _orientation(image: Image) -> int:
    # Pillow turns a TIFF itself, and would decode a whole PNG in search of late EXIF data.
    if image.format == "TIFF" or "exif" not in image.info:
        return 1
    try:
        value = image.getexif().get(_ORIENTATION)
    except Exception:  # damaged camera notes do not spoil the picture
        return 1
    return value if isinstance(value, int) and 1 <= value <= 8 else 1


def _verify(image: Image) -> None:
    """Finds damage as cheaply as the format allows: by checksums, or by decoding it small."""
    if image.format == "PNG" and image.width * image.height > _QUICK_TO_DECODE:
        image.verify()
    else:
        image.draft("L", (1, 1))
        image.load()


@contextmanager
def _opened(content: bytes, name: str) -> Iterator[Image]:
    from PIL import Image, UnidentifiedImageError

    too_large = limits.exceeded(f'pixels in the picture "{name}"', limits.IMAGE_PIXELS)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=FORMATS)
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        message = f'"{name}" is not a picture that cardgen can read'
        raise Fault("bad-picture", message, _unknown_format_hint(content)) from None
    except Fault:
        raise
    except Exception as error:  # Pillow's decoders raise many kinds
        message = f'the picture "{name}" is damaged ({error})'
        raise Fault("bad-picture", message, "save or download it again") from None


def _unknown_format_hint(content: bytes) -> str:
    if content.startswith(b"version https://git-lfs"):
        return "it is a Git LFS pointer: run `git lfs pull`"
    return "save it as PNG, JPEG, WebP, GIF, TIFF, BMP or SVG"


def _content(path: Path) -> bytes:
    try:
        if path.stat().st_size > limits.PICTURE_FILE_BYTES:
            what = f'bytes in the picture "{shown(path)}"'
            raise limits.exceeded(what, limits.PICTURE_FILE_BYTES)
        return path.read_bytes()
    except OSError as error:
        raise unreadable(path, error) from None


def unreadable(path: Path, error: OSError) -> Fault:
    return Fault("bad-picture", f'cannot read "{shown(path)}": {error.strerror}')
