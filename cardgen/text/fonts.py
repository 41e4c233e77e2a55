"""Font families by name, and the fonts to fall back on."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.font import Font, read_font
from cardgen.system.files import BUNDLED
from cardgen.system.suggestions import suggest
from cardgen.text.characters import clusters
from cardgen.text.emoji import AS_TEXT, font_for_emoji, is_emoji, may_hold_emoji

DEFAULT_FAMILY = "EB Garamond"
_SYMBOL_FAMILIES = (
    *("Noto Sans Symbols 2", "Noto Emoji", "Noto Sans Symbols", "Noto Sans Math"),
    "Noto Color Emoji",
)
# Their local forms are a matter of taste, and not worth reprinting a deck for.
_NEEDS_NO_LOCAL_FORMS = re.compile("(en|de)(?![a-z])", re.IGNORECASE)


class FontFile(NamedTuple):
    path: Path
    number: int = 0  # within a collection


Family = Mapping[str, FontFile]  # by style: regular, bold, italic, bold_italic


@cache
def bundled_families() -> dict[str, Family]:
    listed = json.loads((BUNDLED / "fonts" / "families.json").read_text(encoding="utf-8"))
    return {
        name: {style: FontFile(BUNDLED / "fonts" / file) for style, file in styles.items()}
        for name, styles in listed.items()
    }


class Fonts:
    """The bundled families, and a game's own. `language` chooses among a font's local forms."""

    def __init__(self, own: Mapping[str, Family] | None = None, language: str = "en") -> None:
        self._own = tuple(own or ())
        self._language = "en" if _NEEDS_NO_LOCAL_FORMS.match(language) else language
        self.families = {**bundled_families(), **(own or {})}
        self._stacks: dict[tuple[tuple[str, ...], bool, bool], FontStack] = {}

    def family_name(self, name: str) -> str:
        """The family's name as declared, whatever the case of `name`."""
        if name in self.families:
            return name
        for known in self.families:
            if known.casefold() == name.casefold():
                return known
        hint = suggest(name, self.families) or "name its files under fonts in game.yaml"
        raise Fault("unknown-font", f'"{name}" is not a font family', hint).about(name)

    def font(self, family: str = DEFAULT_FAMILY, bold: bool = False, italic: bool = False) -> Font:
        """The nearest style that the family has, emboldened or slanted to make up the rest."""
        styles = self.families[self.family_name(family)]
        for style, has_bold, has_italic in (
            ("bold_italic", True, True),
            ("italic", False, True),
            ("bold", True, False),
        ):
            if style in styles and bold >= has_bold and italic >= has_italic:
                return read_font(*styles[style], bold > has_bold, italic > has_italic)
        return read_font(*styles["regular"], bold, italic)

    def stack(
        self, families: Sequence[str] = (DEFAULT_FAMILY,), bold: bool = False, italic: bool = False
    ) -> FontStack:
        key = tuple(families), bold, italic
        if (stack := self._stacks.get(key)) is None:
            first, *others = dict.fromkeys([*families, DEFAULT_FAMILY, *self._own])
            fallbacks = [partial(self.font, family, bold, italic) for family in others]
            fallbacks += [partial(self.font, family) for family in _SYMBOL_FAMILIES]
            stack = FontStack(self.font(first, bold, italic), fallbacks, self._language)
            self._stacks[key] = stack
        return stack


class FontStack:
    """A font, and those that stand in for characters it lacks. They are read only if needed."""

    def __init__(self, first: Font, fallbacks: Sequence[Callable[[], Font]], language: str) -> None:
        self.first, self.language = first, language
        self._fonts: list[Callable[[], Font]] = [lambda: first]
        self._fonts += [cache(read) for read in fallbacks]

    def behind(self, font: Font) -> FontStack:
        """All of these as the fallbacks of another font."""
        return FontStack(font, self._fonts, self.language)

    def split(self, text: str) -> list[tuple[Font, str]]:
        """`text` in stretches of one font. What no font has stays with the first."""
        if self.first.has(text) and not may_hold_emoji(text):
            return [(self.first, text)]
        if text.strip().isalpha() and (whole := self._font_for(text)):
            return [(whole, text)]
        stretches: list[tuple[Font, str]] = []
        for cluster in self._parts(text):
            font = self._font_for(cluster) or self.first
            if stretches and stretches[-1][0] is font:
                cluster = stretches.pop()[1] + cluster
            stretches.append((font, cluster))
        return stretches

    def _parts(self, text: str) -> Iterator[str]:
        """A word keeps to one font if any has it, whatever punctuation stands around it."""
        for is_word, run in groupby(clusters(text), _is_in_word):
            letters = list(run)
            word = "".join(letters)
            yield from [word] if is_word and self._font_for(word) else letters

    def _font_for(self, text: str) -> Font | None:
        fonts = (read() for read in self._fonts)
        if is_emoji(text):
            return font_for_emoji(text, fonts)
        if AS_TEXT in text:
            fonts = (font for font in fonts if not font.has_color)
        return next((font for font in fonts if font.has(text)), None)


def _is_in_word(cluster: str) -> bool:
    is_letter = cluster[0].isalpha() or unicodedata.category(cluster[0]) == "Cf"
    return is_letter and not is_emoji(cluster)
