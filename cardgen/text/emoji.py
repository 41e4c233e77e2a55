"""Which font prints an emoji, and what is lost if none prints it well."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from cardgen.drawing.font import Font
from cardgen.drawing.lettering import glyph_box, stored_outline

_MAY_BE_EMOJI = "[\u20e3\u231a-\u23ff\u25fd-\u27bf\u2b1b-\u2b55\ufe0f\U0001f000-\U0001faff]"
AS_TEXT, _AS_EMOJI, _KEYCAP = "\ufe0e", "\ufe0f", "\u20e3"


def may_hold_emoji(text: str) -> bool:
    return not text.isascii() and re.search(_MAY_BE_EMOJI, text) is not None


@lru_cache(maxsize=4096)
def is_emoji(cluster: str) -> bool:
    """Whether it is meant as a picture, as 🔴 is, and not as a sign in the text's colour, as ♥."""
    if not may_hold_emoji(cluster) or AS_TEXT in cluster:
        return False
    from uniseg.emoji import emoji, emoji_presentation

    is_asked_for = _AS_EMOJI in cluster or _KEYCAP in cluster
    return emoji(cluster[0]) and (is_asked_for or any(map(emoji_presentation, cluster)))


def font_for_emoji(cluster: str, fonts: Iterable[Font]) -> Font | None:
    """The first that has it as one glyph, and in colour if any has."""
    having = (font for font in fonts if font.has(cluster) and _inks(font, cluster))
    return min(having, key=lambda f: (not _is_joined(f, cluster), not f.has_color), default=None)


def emoji_loss(font: Font, cluster: str) -> str:
    """How it differs in this font from what was typed, if it does; to follow "it prints"."""
    if not _is_joined(font, cluster):
        return "as its parts"
    if font.has_color:
        return ""
    shape = _shape_of(font, cluster)
    twins = (other for other in _lookalikes(font, cluster) if _shape_of(font, other) == shape)
    return next((f'just as "{twin}" does' for twin in twins), "")


def _inks(font: Font, cluster: str) -> bool:
    """A font whose pictures are SVG, which is not read, may have only blanks beside them."""
    return any(glyph_box(font, glyph.id) for glyph in font.shape(cluster).glyphs)


def _is_joined(font: Font, cluster: str) -> bool:
    return sum(bool(glyph.advance) for glyph in font.shape(cluster).glyphs) == 1


def _shape_of(font: Font, cluster: str) -> list[Sequence[object]]:
    return [stored_outline(font, glyph.id).points for glyph in font.shape(cluster).glyphs]


def _lookalikes(font: Font, cluster: str) -> Iterator[str]:
    """A sequence may print as its first emoji does, and a single one as any other of its size."""
    if len(bare := cluster.replace(_AS_EMOJI, "")) > 1:
        yield bare[0]
    else:
        alike = _by_extents(font).get(_extents(font, ord(bare)), [])
        yield from (other for other in alike if other != bare and is_emoji(other))


@lru_cache(maxsize=16)
def _by_extents(font: Font) -> dict[object, list[str]]:
    found: dict[object, list[str]] = {}
    for code in font.shaper.face.unicodes:
        if may_hold_emoji(chr(code)):
            found.setdefault(_extents(font, code), []).append(chr(code))
    return found


def _extents(font: Font, code: int) -> object:
    return font.shaper.get_glyph_extents(font.shaper.get_nominal_glyph(code) or 0)
