"""The pictures that an SVG file embeds or names."""

from __future__ import annotations

import base64
import os
import re
from collections.abc import Callable
from pathlib import Path as FilePath
from urllib.parse import unquote, unquote_to_bytes

from cardgen.drawing.bitmap import Bitmap, bitmap_from_bytes, read_bitmap
from cardgen.drawing.frame import Frame, Group, Image, Op, Place
from cardgen.drawing.geometry import rectangle
from cardgen.drawing.svg.artwork import Artwork
from cardgen.drawing.svg.plain import fitted
from cardgen.model.lengths import Box, Size
from cardgen.system import limits
from cardgen.system.file_stamps import file_stamp
from cardgen.system.files import Files, shown

_SCHEME = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")
_MOST_INNER_FILES = 50
Version = tuple[object, ...]


def version(path: FilePath | None) -> Version:
    """Which file a link leads to, and what is in it."""
    return (path, file_stamp(path)) if path else ()


def svg_bytes(path: FilePath) -> bytes:
    """No more of a file than shows it to be past the limit."""
    with path.open("rb") as file:
        return file.read(limits.SVG_FILE_BYTES + 1)


class Links:
    """Without `files`, the SVG may name none. `read_svg` reads one that lies within it."""

    def __init__(
        self, path: FilePath, files: Files | None, read_svg: Callable[[bytes, Links], Artwork]
    ) -> None:
        self._path, self._files, self._read_svg = path, files, read_svg
        self.versions: dict[str, Version] = {}  # of each file that it has named
        self.name = shown(path)
        self.warnings: list[str] = []
        self._found: dict[str, Frame | None] = {}
        self._inner_files = 0

    def picture(self, href: str, box: Box, aspect: str) -> tuple[tuple[Op, ...], Box]:
        """What an <image> draws, and its box once an absent side is filled in."""
        if href not in self._found:
            self._found[href] = self._framed(self._load(href))
        if not (frame := self._found[href]):
            return (), box
        own = frame.size
        width = box.width or (box.height or own.height) * own.width / own.height
        box = box._replace(width=width, height=box.height or width * own.height / own.width)
        placed = Place(frame, fitted(frame.trim, box, aspect))
        return (Group((placed,), clip=rectangle(box)) if "slice" in aspect else placed,), box

    def _framed(self, picture: Bitmap | Artwork | None) -> Frame | None:
        if isinstance(picture, Bitmap):
            size = Size(picture.width, picture.height)
            return Frame(size, [Image(picture, Box(0.0, 0.0, *size))])
        if picture:
            self.warnings += picture.warnings
        return picture.frame() if picture else None

    def _load(self, href: str) -> Bitmap | Artwork | None:
        if href.startswith("data:"):
            return self._embedded(href)
        if not self._files or not href or href.startswith("#") or _SCHEME.match(href):
            self.warnings.append(f'the picture "{href[:80]}" is left out: it is not in the game')
            return None
        name = self._name(unquote(href), self._files)
        self.versions[name] = (None,)  # which no file has, should this one be refused
        path = self._files.find(name)
        self.versions[name] = version(path)
        if not path:
            self.warnings.append(f'the picture "{href[:80]}" is left out: there is no such file')
            return None
        if path.suffix.lower() != ".svg":
            return read_bitmap(path)
        return self._inner_svg(path)

    def _name(self, href: str, files: Files) -> str:
        """Relative to the SVG file, as a browser has it; `Files` then decides if it may be read."""
        target = FilePath(os.path.normpath(self._path.absolute().parent / href))
        inside = target.is_relative_to(files.folder)
        return (target.relative_to(files.folder) if inside else target).as_posix()

    def _embedded(self, href: str) -> Bitmap | Artwork | None:
        kind, _, data = href.partition(",")
        content = unquote_to_bytes(data)
        content = base64.b64decode(content + b"==") if kind.endswith("base64") else content
        if "svg" in kind:
            return self._inner_svg(content)
        return bitmap_from_bytes(content, f"{self.name} <image>")

    def _inner_svg(self, origin: FilePath | bytes) -> Artwork | None:
        """One level deep only, which also ends any circle of files."""
        if not self._files:
            self.warnings.append("an SVG picture within an SVG picture within an SVG is left out")
            return None
        self._inner_files += 1
        if self._inner_files > _MOST_INNER_FILES:
            raise limits.exceeded(f'SVG pictures within "{self.name}"', _MOST_INNER_FILES)
        if isinstance(origin, bytes):
            return self._read_svg(origin, Links(self._path, None, self._read_svg))
        return self._read_svg(svg_bytes(origin), Links(origin, None, self._read_svg))
