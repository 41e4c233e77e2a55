"""Segments, the shaped parts that every line is made of, and the runs that shape them.

Widths are in ems of the paragraph, so that trying a smaller size shapes nothing again.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from cardgen.diagnostics.source import Source
from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.font import Font, Word
from cardgen.drawing.frame import Op
from cardgen.model.lengths import Box
from cardgen.text.fonts import FontStack

# Draws a picture in a slot that starts on the baseline and is one em high.
InlinePicture = Callable[[Box, Source], Sequence[Op]]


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
    breaks_in_words: bool = True  # after a dash, say; kerning stops at each such place
    words: dict[str, list[Segment]] = field(default_factory=dict)  # those already shaped

    def tracking_at(self, level: int) -> float:
        """Letters that join must not be pulled apart."""
        return 0.0 if level % 2 else self.tracking

    def unbroken(self, text: str, breaks: bool, level: int = 0) -> list[Segment]:
        """One segment for each font that `text` needs."""
        if self.stack.first.has(text):
            return [self.segment(self.stack.first, text, breaks, level)]
        *others, last = self.stack.split(text)
        segments = [self.segment(*stretch, False, level) for stretch in others]
        return [*segments, self.segment(*last, breaks, level)]

    def segment(self, font: Font, text: str, breaks: bool, level: int) -> Segment:
        features = (*self.features, "-liga") if self.tracking else self.features
        word, tracking = font.shape(text, features, level % 2 == 1), self.tracking_at(level)
        width = word.width * self.scale + len(word.glyphs) * tracking
        bare, spaces = width - tracking, len(text) - len(text.rstrip(" "))
        for glyph in word.glyphs[-spaces:] if spaces else ():
            bare -= glyph.advance * self.scale + tracking
        return Segment(width, 0.0 if spaces == len(text) else bare, breaks, word, font, self, level)
