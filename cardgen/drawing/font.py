"""One font at one weight, and the words that it shapes."""

from __future__ import annotations

import pathlib
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from hashlib import blake2b
from typing import Any, NamedTuple

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.web_fonts import unpacked
from cardgen.system import limits
from cardgen.system.file_stamps import Stamp, file_stamp

# Old-style figures make a 1 look like an I, which a game cannot afford.
_DEFAULT_FEATURES = {"lnum": True}
_SYNTHETIC_BOLD, _SYNTHETIC_SLANT = 0.025, 0.2
_COLOR_TABLES = frozenset(("COLR", "CBDT", "sbix"))
_WORDS_REMEMBERED = 200_000


class Glyph(NamedTuple):
    """Lengths are in ems. `text` is what the glyph stands for when copied or searched."""

    id: int
    text: str
    advance: float
    dx: float
    dy: float


class Word:
    """Text as glyphs, in the order that they are drawn. `width` is in ems.

    `key` is its text with the features and direction that shaped it. `missing` holds the
    characters that the font lacks. It `is_unusual` if it has any, or may hold emoji.
    """

    __slots__ = ("glyphs", "is_unusual", "key", "missing", "text", "width")

    def __init__(self, text: str, key: str, glyphs: tuple[Glyph, ...]) -> None:
        self.text, self.key, self.glyphs = text, key, glyphs
        width, is_whole = 0.0, True
        for glyph in glyphs:
            width += glyph.advance
            is_whole = is_whole and glyph.id != 0
        self.width = width
        self.missing = "" if is_whole else "".join(g.text or " " for g in glyphs if not g.id)
        self.is_unusual = not is_whole or (not text.isascii() and max(text) >= "\u20e3")

    def __reduce__(self) -> tuple[object, ...]:
        return Word, (self.text, self.key, self.glyphs)


class Font:
    """`bold` and `italic` ask for a style that the file was not drawn in."""

    def __init__(self, path: pathlib.Path, index: int, bold: bool, italic: bool) -> None:
        import uharfbuzz

        self._origin, data = (path, index, bold, italic), path.read_bytes()
        self.shaper: Any = uharfbuzz.Font(uharfbuzz.Face(unpacked(data), index))
        self.unstyled: Any = uharfbuzz.Font(self.shaper.face)
        self.units: int = self.shaper.face.upem
        self.has_color = not _COLOR_TABLES.isdisjoint(self.shaper.face.table_tags)
        self.is_as_drawn = not (bold or italic or self.has_color or self.shaper.face.has_var_data)
        self.is_restyled = bold or italic
        self._restyle(bold, italic)
        self.digest = blake2b(data, digest_size=8, salt=bytes([index, bold, italic])).hexdigest()
        self._words: dict[str, Word] = {}

    def _restyle(self, bold: bool, italic: bool) -> None:
        axes = {axis.tag: axis for axis in self.shaper.face.axis_infos}
        wanted = {"wght": 700 if bold else 400, "ital": int(italic), "slnt": -12 * italic}
        self.shaper.set_variations({tag: wanted[tag] for tag in wanted if tag in axes})
        if self.has_color:  # its pictures cannot be thickened or slanted
            return
        if bold and "wght" not in axes:
            self.shaper.synthetic_bold = (_SYNTHETIC_BOLD, _SYNTHETIC_BOLD, False)
        if italic and not axes.keys() & {"ital", "slnt"}:
            self.shaper.synthetic_slant = _SYNTHETIC_SLANT

    def __reduce__(self) -> tuple[object, ...]:
        return read_font, self._origin

    def __repr__(self) -> str:
        return f"Font({self.digest})"

    @cached_property
    def name(self) -> str:
        """Its PostScript name."""
        return re.sub(r"[^A-Za-z0-9-]", "", self.shaper.face.get_name(6) or "") or "Font"

    @cached_property
    def cap_height(self) -> float:
        """In ems."""
        capital = self.shaper.get_nominal_glyph(ord("H"))
        extents = capital and self.shaper.get_glyph_extents(capital)
        return float(extents.y_bearing / self.units) if extents else 0.7

    def restyling(self, glyph: int) -> bytes:
        """What decides how a glyph differs from its stored outline."""
        _, _, bold, italic = self._origin
        return bytes([bold, italic]) + (self._variations and self._variations + glyph.to_bytes(4))

    @cached_property
    def _variations(self) -> bytes:
        file, tags = self.shaper.face, ("fvar", "avar", "gvar", "CFF2")
        tables = b"".join(file.reference_table(tag).data for tag in tags if tag in file.table_tags)
        return tables and blake2b(tables).digest()

    def is_colored(self, glyph: int) -> bool:
        """Whether the glyph has colours of its own."""
        file = self.shaper.face
        return self.has_color and bool(
            file.glyph_has_color_paint(glyph)
            or file.get_glyph_color_layers(glyph)
            or self.shaper.get_glyph_color_png(glyph)
        )

    def has(self, text: str) -> bool:
        """Whether it can draw all of `text`."""
        return not self.shape(text).missing

    def shape(
        self, text: str, features: tuple[str, ...] = (), rtl: bool = False, language: str = "en"
    ) -> Word:
        """Kerned and ligated. A feature is an OpenType tag; "-liga" turns one off."""
        key = f"\0{','.join(features)}{'<' * rtl}\0{text}\0" if features or rtl else text
        word = self._words.get(key)
        if word is None:
            if len(self._words) > _WORDS_REMEMBERED:
                self._words.clear()
            # With no language at all, the machine's locale could change the glyphs.
            word = self._words[key] = Word(text, key, self._glyphs(text, features, rtl, "und"))
        if language == "en":
            return word
        if (key := f"\0@{language}\0{key}") not in self._words:
            local = self._glyphs(text, features, rtl, language)
            # A word that the language leaves alone keeps its key, which old records hash.
            self._words[key] = word if local == word.glyphs else Word(text, key, local)
        return self._words[key]

    def _glyphs(
        self, text: str, features: tuple[str, ...], rtl: bool, language: str
    ) -> tuple[Glyph, ...]:
        import uharfbuzz

        if not text:
            return ()
        buffer = uharfbuzz.Buffer()
        if text.isascii():  # which has no marks or invisible characters, and a byte to each letter
            buffer.add_utf8(text.encode())
        else:
            buffer.add_codepoints(list(map(ord, text)))
            buffer.cluster_level = uharfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
            buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.language = language
        buffer.guess_segment_properties()
        uharfbuzz.shape(self.shaper, buffer, _switches(features))
        infos, places = buffer.glyph_infos, buffer.glyph_positions or ()
        letters, em, glyphs = _cluster_texts(text, infos), self.units, []
        for index, info in enumerate(infos):
            glyphs.append(_glyph(info.codepoint, letters[index], places[index].position, em))
        return tuple(glyphs)


@lru_cache(maxsize=8192)
def _glyph(id: int, text: str, position: tuple[int, int, int, int], em: int) -> Glyph:
    dx, dy, advance, _ = position
    return Glyph(id, text, advance / em, dx / em, dy / em)


@lru_cache(maxsize=256)
def _switches(features: tuple[str, ...]) -> dict[str, bool]:
    chosen = {tag.lstrip("-"): not tag.startswith("-") for tag in features}
    return chosen if "onum" in chosen else _DEFAULT_FEATURES | chosen


def _cluster_texts(text: str, infos: list[Any]) -> Sequence[str]:
    """The characters that each glyph stands for; a cluster's first glyph takes them all."""
    if (clusters := [info.cluster for info in infos]) == [*range(len(text))]:
        return text
    starts = sorted(set(clusters))
    unclaimed = {a: text[a:b] for a, b in zip(starts, [*starts[1:], None], strict=False)}
    return [unclaimed.pop(cluster, "") for cluster in clusters]


def read_font(path: pathlib.Path, index: int = 0, bold: bool = False, italic: bool = False) -> Font:
    if path.stat().st_size > limits.FONT_FILE_BYTES:
        raise limits.exceeded("bytes in a font file", limits.FONT_FILE_BYTES)
    return _read_font(path, file_stamp(path), index, bold, italic)


@lru_cache(maxsize=128)
def _read_font(path: pathlib.Path, stamp: Stamp, index: int, bold: bool, italic: bool) -> Font:
    with suppress(ValueError):  # a damaged tag or name is not text
        font = Font(path, index, bold, italic)
        file = font.shaper.face
        tables = set(file.table_tags)
        whole = all(file.reference_table(tag).data for tag in tables & {"head", "hmtx"})
        if (
            whole
            and file.glyph_count
            and tables & {"glyf", "CFF ", "CFF2", *_COLOR_TABLES}
            and font.name
        ):
            return font
    hint = "use an undamaged TTF, OTF, TTC, WOFF or WOFF2 file"
    raise Fault("bad-font", f'"{path.name}" is not a font that can be printed', hint)
