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
from cardgen.drawing.face import Face, Word
from cardgen.drawing.fonts import FaceStack

_WORDS = re.compile(r"[^ \n]+ *| +|\n")
_IDEOGRAPH = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = re.escape(
    "、。，．・：；？！ー々ゝゞ）」』】〉》〕｝］…ぁぃぅぇぉっゃゅょァィゥェォッャュョ.,:;!?)]% "
)
NEVER_FIRST = frozenset(_NEVER_FIRST) - {"\\", " "}
_NEVER_LAST = re.escape("（「『【〈《〔｛［([")
_BREAK_WITHIN = (
    r"(?<=[^\W\d][-/–—])(?=[^\W\d]{2})|(?<=\u200b)"
    rf"|(?:(?<=[{_IDEOGRAPH}])|(?<=.)(?=[{_IDEOGRAPH}]))(?<![{_NEVER_LAST}])(?![{_NEVER_FIRST}])"
)


@cache
def _breaks_within() -> re.Pattern[str]:
    """Its wide character classes take 10 ms to compile, and plain words do without it."""
    return re.compile(_BREAK_WITHIN)


class Piece(NamedTuple):
    """A word or part of one with the spaces after it; or an inline picture; or a new line."""

    width: float
    ink: float  # the width without the spaces
    breaks: bool  # whether a line may end after it
    word: Word | None = None
    face: Face | None = None
    run: Run | None = None
    picture: str = ""
    level: int = 0  # odd if it runs leftward
    missing: str = ""  # characters that no font has


NEW_LINE = Piece(0.0, 0.0, True)


class Run:
    """One combination of faces and colour. It remembers each word that it has shaped."""

    def __init__(
        self,
        stack: FaceStack,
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
        self._known: dict[str, tuple[Piece, ...]] = {"\n": (NEW_LINE,)}

    def pieces(self, text: str) -> list[Piece]:
        known = self._known
        return [
            piece for word in _WORDS.findall(text) for piece in known.get(word) or self._cut(word)
        ]

    def directed_pieces(self, text: str, level: int) -> list[Piece]:
        """Spaces are pieces of their own, as they may change sides when the line is ordered."""
        words = re.findall(r"[^ ]+| +", text)
        return [piece for word in words for piece in self.unbroken(word, word[0] == " ", level)]

    def _cut(self, word: str) -> tuple[Piece, ...]:
        if word.isascii() and word.rstrip(" .,;:!?").isalnum():
            whole = self._known[word] = tuple(self.unbroken(word, word[-1] == " "))
            return whole
        cuts = {match.start() for match in _breaks_within().finditer(word)} - {0}
        pieces = self._known[word] = tuple(
            piece
            for start, end in pairwise(sorted({0, *cuts, len(word)}))
            for piece in self.unbroken(word[start:end], end in cuts or word[-1] == " ")
        )
        return pieces

    def unbroken(self, text: str, breaks: bool, level: int = 0) -> list[Piece]:
        """One piece for each face that `text` needs."""
        *others, last = self.stack.split(text)
        pieces = [self._piece(*stretch, False, level) for stretch in others]
        return [*pieces, self._piece(*last, breaks, level)]

    def _piece(self, face: Face, text: str, breaks: bool, level: int) -> Piece:
        word = face.shape(text, self._features, level % 2 == 1)
        # Letters that join must not be pulled apart.
        tracking = 0.0 if level % 2 else self.tracking
        spaces = word.glyphs[len(word.glyphs) - (len(text) - len(text.rstrip(" "))) :]
        width = word.width * self.scale + len(word.glyphs) * tracking
        blank = sum([glyph.advance * self.scale + tracking for glyph in spaces]) + tracking
        ink = width - blank if text.strip(" ") else 0.0
        missing = "".join([glyph.text for glyph in word.glyphs if not glyph.id])
        return Piece(width, ink, breaks, word, face, self, "", level, missing)
