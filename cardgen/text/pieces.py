"""Text cut into the shaped pieces that lines are made of.

Widths are in ems of the paragraph, so that trying a smaller size shapes nothing again.
"""

from __future__ import annotations

import re
from collections.abc import Hashable
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from cardgen.drawing.color import Color
from cardgen.drawing.font import Font, Word
from cardgen.text.fonts import FontStack

_WORDS = re.compile(r"[^ \n]+ *| +|\n")
_IDEOGRAPH = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = re.escape(
    "、。，．・：；？！ー々ゝゞ）」』】〉》〕｝］…ぁぃぅぇぉっゃゅょァィゥェォッャュョ.,:;!?)]% "
)
NEVER_FIRST = frozenset(_NEVER_FIRST) - {"\\", " "}
_NEVER_LAST = re.escape("（「『【〈《〔｛［([")
_AFTER_A_DASH = re.compile(r"(?<=[^\W\d][-/–—])(?=[^\W\d]{2})")
_BREAK_WITHIN = (
    rf"{_AFTER_A_DASH.pattern}|(?<=\u200b)"
    rf"|(?:(?<=[{_IDEOGRAPH}])|(?<=.)(?=[{_IDEOGRAPH}]))(?<![{_NEVER_LAST}])(?![{_NEVER_FIRST}])"
)


@cache
def _breaks_within() -> re.Pattern[str]:
    """Its wide character classes are slow to compile, and most alphabets do without it."""
    return re.compile(_BREAK_WITHIN)


def _cuts(word: str) -> set[int]:
    """Where a line may end within a word."""
    if word.isascii() and word.rstrip().isalnum():
        return set()
    is_wide = "\u200b" in word or max(word) >= "\u2e80"
    breaks = _breaks_within() if is_wide else _AFTER_A_DASH
    return {match.start() for match in breaks.finditer(word)} - {0}


class Piece(NamedTuple):
    """A word or part of one with the spaces after it; or an inline picture; or a new line."""

    width: float
    ink: float  # the width without the spaces
    breaks: bool  # whether a line may end after it
    word: Word | None = None
    font: Font | None = None
    run: Run | None = None
    picture: str = ""
    level: int = 0  # odd if it runs leftward
    missing: str = ""  # characters that no font has
    manner: object = None  # neighbours that share one are drawn by one operation


NEW_LINE = Piece(0.0, 0.0, True)


class Run:
    """One combination of faces and colour. It remembers each word that it has shaped."""

    def __init__(
        self,
        stack: FontStack,
        color: Color,
        scale: float,
        rise: float,
        tracking: float,
        features: tuple[str, ...],
        tag: Hashable,
    ) -> None:
        self.stack, self.color, self.scale, self.rise = stack, color, scale, rise
        self.tracking, self.tag = tracking, tag
        self._features = (*features, "-liga") if tracking else features
        self._manners: dict[tuple[Font, int], object] = {}
        self._known: dict[str, tuple[Piece, ...]] = {"\n": (NEW_LINE,)}

    def pieces(self, text: str) -> list[Piece]:
        words = _WORDS.findall(text) if "  " in text or "\n" in text else _spaced_words(text)
        known = self._known.get
        pieces: list[Piece] = []
        for word in words:
            pieces += known(word) or self._cut(word)
        return pieces

    def directed_pieces(self, text: str, level: int) -> list[Piece]:
        """Spaces are pieces of their own, as they may change sides when the line is ordered."""
        words = re.findall(r"[^ ]+| +", text)
        return [piece for word in words for piece in self.unbroken(word, word[0] == " ", level)]

    def _cut(self, word: str) -> tuple[Piece, ...]:
        if not (cuts := _cuts(word)):
            whole = self._known[word] = tuple(self.unbroken(word, word[-1] == " "))
            return whole
        pieces = self._known[word] = tuple(
            piece
            for start, end in pairwise(sorted({0, *cuts, len(word)}))
            for piece in self.unbroken(word[start:end], end in cuts or word[-1] == " ")
        )
        return pieces

    def unbroken(self, text: str, breaks: bool, level: int = 0) -> list[Piece]:
        """One piece for each face that `text` needs."""
        if self.stack.first.has(text):
            return [self._piece(self.stack.first, text, breaks, level)]
        *others, last = self.stack.split(text)
        pieces = [self._piece(*stretch, False, level) for stretch in others]
        return [*pieces, self._piece(*last, breaks, level)]

    def _piece(self, font: Font, text: str, breaks: bool, level: int) -> Piece:
        word = font.shape(text, self._features, level % 2 == 1)
        # Letters that join must not be pulled apart.
        tracking = 0.0 if level % 2 else self.tracking
        width = word.width * self.scale + len(word.glyphs) * tracking
        ink, spaces = width - tracking, len(text) - len(text.rstrip(" "))
        for glyph in word.glyphs[-spaces:] if spaces else ():
            ink -= glyph.advance * self.scale + tracking
        ink = 0.0 if spaces == len(text) else ink
        manner = self._manners.get((font, level)) or self._manners.setdefault(
            (font, level), object()
        )
        return Piece(width, ink, breaks, word, font, self, "", level, word.missing, manner)


def _spaced_words(text: str) -> list[str]:
    """As _WORDS finds them, for one line with single spaces."""
    words = text.replace(" ", " \n").split("\n")
    return words if words[-1] else words[:-1]
