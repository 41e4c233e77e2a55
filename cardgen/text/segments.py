"""Segments, the shaped parts that every line is made of, and the runs that shape them.

Widths are in ems of the paragraph, so that trying a smaller size shapes nothing again.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby

from cardgen.diagnostics.source import Source
from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.font import Font, Word
from cardgen.drawing.frame import Op
from cardgen.model.lengths import Box
from cardgen.text.characters import by_script, clusters, upper
from cardgen.text.fonts import FontStack

# Draws a picture in a slot that starts on the baseline and is one em high.
InlinePicture = Callable[[Box, Source], Sequence[Op]]

SMALL_CAPITAL = 0.8  # the size of one that is made from a capital
_SMALL_CAPITALS = ("smcp", "c2sc")  # the features that ask for them


@dataclass(slots=True, eq=False)
class Segment:
    """A word or part of one with the spaces after it; or an inline picture; or a new line.

    Lines share their segments, so none is ever changed.
    """

    width: float
    bare_width: float  # without the spaces
    breaks: bool  # whether a line may end after it
    word: Word | None = None
    font: Font | None = None
    run: Run | None = None
    level: int = 0  # odd if it runs leftward
    picture: InlinePicture | None = None
    characters: int = 1  # of the text that was shaped

    @property
    def text(self) -> str:
        return self.word.text if self.word else ""


NEW_LINE = Segment(0.0, 0.0, True)


def total_width(segments: Sequence[Segment]) -> float:
    width = 0.0
    for segment in segments:  # not sum(), whose rounding depends on the version of Python
        width += segment.width
    return width


def spaces_after(segments: Sequence[Segment]) -> int:
    """How many of them end in a space."""
    return sum([segment.text.endswith(" ") for segment in segments])


def missing_characters(segments: Sequence[Segment]) -> str:
    """Those that no font has."""
    return "".join([segment.word.missing for segment in segments if segment.word])


@dataclass(eq=False)
class Run:
    """The fonts, colour and spacing of a stretch of text. Lengths are in ems."""

    stack: FontStack
    color: Color = BLACK
    tracking: float = 0.0
    features: tuple[str, ...] = ()
    scale: float = 1.0
    rise: float = 0.0
    tag: Hashable = None
    height: float = 1.0  # that it needs of its line; small capitals keep that of their text
    bars: tuple[float, ...] = ()  # lines drawn along it, by how far each is above the baseline
    breaks_in_words: bool = True  # after a dash, say; kerning stops at each such place
    words: dict[Hashable, list[Segment]] = field(default_factory=dict)  # those already shaped

    def tracking_at(self, level: int) -> float:
        """Letters that join must not be pulled apart."""
        return 0.0 if level % 2 else self.tracking

    def unbroken(self, text: str, breaks: bool, level: int = 0) -> list[Segment]:
        """One segment for each script, and each font that it needs."""
        if text.isascii() and not self.features:
            whole = self.segment(self.stack.first, text, level, breaks)
            if whole.word and not whole.word.missing:
                return [whole]
        segments: list[Segment] = []
        for stretch in by_script(text):
            for font, part in self.stack.split(stretch):
                if self.features and any(tag in self.features for tag in _SMALL_CAPITALS):
                    segments += self._in_small_capitals(font, part, level)
                else:
                    segments.append(self.segment(font, part, level))
        segments[-1].breaks = breaks
        return segments

    def _in_small_capitals(self, font: Font, text: str, level: int) -> Iterator[Segment]:
        """Those that the font lacks are made from its capitals."""
        for lacks, letters in groupby(clusters(text), lambda letter: self._lacks(font, letter)):
            typed = "".join(letters)
            if lacks:
                made = self._smaller.segment(font, upper(typed, self.stack.language), level)
                yield replace(made, characters=len(typed))
            else:
                yield self.segment(font, typed, level)

    def _lacks(self, font: Font, letter: str) -> bool:
        tag = "smcp" if letter.islower() else "c2sc" if letter.isupper() else ""
        if tag not in self.features or not font.has(letter.upper()):
            return False
        return font.shape(letter, (tag,)).glyphs == font.shape(letter).glyphs

    @cached_property
    def _smaller(self) -> Run:
        others = tuple(tag for tag in self.features if tag not in _SMALL_CAPITALS)
        return replace(self, features=others, scale=self.scale * SMALL_CAPITAL, words={})

    def segment(self, font: Font, text: str, level: int, breaks: bool = False) -> Segment:
        features = (*self.features, "-liga") if self.tracking else self.features
        word = font.shape(text, features, level % 2 == 1, self.stack.language)
        tracking = self.tracking and self.tracking_at(level)
        width = word.width * self.scale + len(word.glyphs) * tracking
        bare = width - tracking
        if spaces := len(text) - len(text.rstrip(" ")):
            for glyph in word.glyphs[-spaces:]:
                bare -= glyph.advance * self.scale + tracking
        bare = 0.0 if spaces == len(text) else bare
        return Segment(width, bare, breaks, word, font, self, level, None, len(text))
