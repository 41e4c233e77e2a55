"""The pictures that an SVG file embeds or names. All else that it names is left out."""

from __future__ import annotations

import base64
import binascii
import os
import re
import zlib
from pathlib import Path as FilePath
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element

from cardgen.drawing.bitmap import Bitmap, bitmap_from_bytes, read_bitmap
from cardgen.drawing.svg.tree import Svg, parse_svg, svg_bytes
from cardgen.system import limits
from cardgen.system.files import Files, shown

_SCHEME = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")
_MOST_INNER_FILES = 50
_MOST_PIXELS = 100_000_000


class Links:
    """Without a `path` the SVG lies within another, and may hold only embedded bitmaps."""

    def __init__(self, svg: Svg, files: Files, path: FilePath | None) -> None:
        self._svg, self._files, self._path = svg, files, path
        self.warnings: list[str] = []

    def pictures(self) -> dict[Element, Bitmap | Svg]:
        """By the element that shows each. Those that are not found are warned of."""
        showing = [
            (element, element.get("href", "").strip())
            for element in self._svg.root.iter()
            if element.tag == "image"
            or (element.tag == "feImage" and self._svg.linked(element) is None)
        ]
        loaded: dict[str, Bitmap | Svg | None] = {}
        found, inner_files, pixels = {}, 0, 0
        for element, href in showing:
            if href not in loaded:
                loaded[href] = self._load(href)
            if picture := loaded[href]:
                found[element] = picture
                inner_files += isinstance(picture, Svg)
                pixels += picture.width * picture.height if isinstance(picture, Bitmap) else 0
                self._check(inner_files, pixels)
        return found

    def _check(self, inner_files: int, pixels: int) -> None:
        if inner_files > _MOST_INNER_FILES:
            raise limits.exceeded(f'SVG pictures within "{self._svg.name}"', _MOST_INNER_FILES)
        if pixels > _MOST_PIXELS:
            raise limits.exceeded(f'pixels in the bitmaps within "{self._svg.name}"', _MOST_PIXELS)

    def _load(self, href: str) -> Bitmap | Svg | None:
        if href.startswith("data:"):
            return self._embedded(href)
        if not self._path or not href or href.startswith("#") or _SCHEME.match(href):
            return self._left_out(href, "it is not in the game")
        if not (path := self._files.find(self._name(self._path, unquote(href)))):
            return self._left_out(href, "there is no such file")
        if path.suffix.lower() != ".svg":
            return read_bitmap(path)
        return parse_svg(svg_bytes(path), shown(path))

    def _name(self, path: FilePath, href: str) -> str:
        """Relative to the SVG file, as a browser has it; `Files` then decides if it may be read."""
        target = FilePath(os.path.normpath(path.absolute().parent / href))
        inside = target.is_relative_to(self._files.folder)
        return (target.relative_to(self._files.folder) if inside else target).as_posix()

    def _embedded(self, href: str) -> Bitmap | Svg | None:
        kind, _, data = href.partition(",")
        content, name = unquote_to_bytes(data), f"{self._svg.name} <image>"
        try:
            content = base64.b64decode(content + b"==") if kind.endswith("base64") else content
            if content.startswith(b"\x1f\x8b"):  # SVGZ
                content = zlib.decompressobj(wbits=31).decompress(
                    content, limits.SVG_FILE_BYTES + 1
                )
        except (binascii.Error, zlib.error):
            return self._left_out(href, "it is damaged")
        if "svg" not in kind and not content.lstrip().startswith(b"<"):
            return bitmap_from_bytes(content, name)
        if not self._path:  # one level deep only
            return self._left_out(href, "it lies within an SVG picture within an SVG")
        return parse_svg(content, name)

    def _left_out(self, href: str, why: str) -> Bitmap | None:
        self.warnings.append(f'the picture "{href[:80]}" is left out: {why}')
        return None
