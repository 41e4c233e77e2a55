"""Spans to pieces, and lines to drawing operations."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.frame import Op, Stroke, Text
from cardgen.drawing.pictures import Pictures
from cardgen.model.lengths import Box
from cardgen.text.direction import (
    embedding_levels,
    has_right_to_left,
    in_visual_order,
    level_stretches,
)
from cardgen.text.fonts import DEFAULT_FAMILY, Fonts
from cardgen.text.lines import Line
from cardgen.text.markup import Span
from cardgen.text.pieces import NEVER_FIRST, NEW_LINE, Piece, Run

_UNUSUAL = re.compile(r"[^ -~\n]")
_NEW_LINES = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_CONTROLS = re.compile("[\0-\x08\x0e-\x1f\x7f]")
_JOINS_ONWARD = "[ئبت-خس-غـ-هىيپچکگی][\u064b-\u0652]*$"
_JOINS_BACK = "[آ-يپچژکگی]"
_PICTURE_HEIGHT, _PICTURE_MARGIN = 1.05, 0.05  # in ems
_level, _width, _word = attrgetter("level"), attrgetter("width"), attrgetter("word")
_manner = attrgetter("manner")
_SHARES = {"left": 0.0, "center": 0.5, "right": 1.0}


class TextStyle(NamedTuple):
    font: tuple[str, ...] = (DEFAULT_FAMILY,)
    bold: bool = False
    italic: bool = False
    color: Color = BLACK
    tracking: float = 0.0  # in ems
    features: tuple[str, ...] = ()
    align: str = "start"  # or left, center, right, justify
    outline: Stroke | None = None


class Typesetter:
    def __init__(self, fonts: Fonts, pictures: Pictures) -> None:
        self.fonts, self.pictures = fonts, pictures
        self._runs: dict[tuple[object, ...], Run] = {}

    def run(self, span: Span, style: TextStyle) -> Run:
        key = style, span[1:]
        run = self._runs.get(key)
        if run is None:
            families = (span.font, *style.font) if span.font else style.font
            # Emphasis within italics is upright.
            stack = self.fonts.stack(families, span.bold or style.bold, span.italic != style.italic)
            look = span.color or style.color, span.scale, span.rise, style.tracking
            run = self._runs[key] = Run(stack, *look, style.features, span.tag)
        return run

    def pieces(self, spans: Sequence[Span], style: TextStyle) -> list[Piece]:
        whole = "".join([span.text for span in spans])
        if not (whole.isascii() and whole.isprintable()) and _UNUSUAL.search(whole):
            spans = [span._replace(text=_tidied(span.text)) for span in spans]
            if any(has_right_to_left(span.text) for span in spans):
                return self._directed_pieces(_joined(spans), style)
        pieces: list[Piece] = []
        for span in spans:
            run = self.run(span, style)
            if pieces and span.text[:1] in NEVER_FIRST and (last := pieces[-1]).word:
                pieces[-1] = last._replace(breaks=_ends_in_space(last))
            pieces += [self._picture(span, run)] if span.picture else run.pieces(span.text)
        return pieces

    def _picture(self, span: Span, run: Run, level: int = 0) -> Piece:
        width = (
            _PICTURE_HEIGHT * self.pictures.aspect(span.picture) + 2 * _PICTURE_MARGIN
        ) * run.scale
        return Piece(width, width, False, None, None, run, span.picture, level, "", object())

    def _directed_pieces(self, spans: Sequence[Span], style: TextStyle) -> list[Piece]:
        texts = ["\ufffc" if span.picture else span.text for span in spans]
        paragraphs = "".join(texts).split("\n")
        levels = iter([n for text in paragraphs for n in (*_levels(text), -1)])
        pieces: list[Piece] = []
        for span, text in zip(spans, texts, strict=True):
            run = self.run(span, style)
            for stretch, level in level_stretches(text, [next(levels) for _ in text]):
                if level < 0:
                    pieces += [NEW_LINE] * len(stretch)
                elif span.picture:
                    pieces.append(self._picture(span, run, level))
                else:
                    pieces += run.directed_pieces(stretch, level)
        return pieces

    def arrange(
        self, line: Line, x: float, width: float, size: float, align: str
    ) -> tuple[list[Piece], float, float]:
        """The line's pieces from left to right, where they start, and what each space gains."""
        pieces, slack = line.pieces, width - line.width * size
        leftward = False
        if any(map(_level, pieces)):
            levels = [piece.level for piece in pieces]
            pieces, leftward = in_visual_order(pieces, levels), min(levels) > 2
        is_justified = align == "justify" and not line.ends_paragraph
        if is_justified and (spaces := sum(map(_ends_in_space, pieces[:-1]))):
            return pieces, x, slack / spaces
        return pieces, x + slack * _SHARES.get(align, leftward), 0.0

    def draw_line(
        self,
        line: Line,
        x: float,
        baseline: float,
        width: float,
        size: float,
        style: TextStyle,
        source: Source = NOWHERE,
    ) -> list[Op]:
        """One line, aligned within `width` from `x`."""
        pieces, x, gain = self.arrange(line, x, width, size, style.align)
        outline = style.outline
        ops: list[Op] = []
        for _, neighbours in groupby(pieces, _manner):
            stretch = list(neighbours)
            last, advance = stretch[-1], sum(map(_width, stretch)) * size
            font, run, level = last.font, last.run, last.level
            assert run is not None
            y, own_size = baseline - run.rise * size, size * run.scale
            if font is None:
                ops += self._draw_picture(last.picture, run, Box(x, y, advance, own_size), source)
            else:
                ink = advance - (last.width - last.ink) * size
                if gain:
                    advance += gain * sum(map(_ends_in_space, stretch))
                    ink += gain * sum(map(_ends_in_space, stretch[:-1]))
                words: Any = tuple(map(_word, stretch))  # a piece with a face has a word
                tracking, color = 0.0 if level % 2 else run.tracking * size, run.color
                ops.append(
                    Text(x, y, ink, words, font, own_size, color, tracking, gain, outline, source)
                )
            x += advance
        return ops

    def _draw_picture(self, name: str, run: Run, slot: Box, source: Source) -> list[Op]:
        """`slot` starts on the baseline and is one em high. The picture is centred on capitals."""
        em, margin = slot.height, _PICTURE_MARGIN * slot.height
        top = slot.y - (run.stack.first.cap_height + _PICTURE_HEIGHT) * em / 2
        box = Box(slot.x + margin, top, slot.width - 2 * margin, _PICTURE_HEIGHT * em)
        return self.pictures.draw(name, box, run.color, source=source)


def _levels(paragraph: str) -> list[int]:
    """A leftward paragraph's are raised by two: the order is the same, and each line can tell."""
    base, levels = embedding_levels(paragraph)
    return [level + 2 * base for level in levels]


def _joined(spans: Sequence[Span]) -> list[Span]:
    """Arabic letters stay joined where the style changes within a word."""
    texts = [span.text for span in spans]
    for index in range(1, len(texts)):
        if re.search(_JOINS_ONWARD, texts[index - 1][-4:]) and re.match(_JOINS_BACK, texts[index]):
            texts[index - 1] += "\u200d"
            texts[index] = "\u200d" + texts[index]
    return [span._replace(text=text) for span, text in zip(spans, texts, strict=True)]


def _tidied(text: str) -> str:
    text = _CONTROLS.sub("", _NEW_LINES.sub("\n", text)).replace("\t", " ")
    return unicodedata.normalize("NFC", text)


def _ends_in_space(piece: Piece) -> bool:
    return piece.word is not None and piece.word.text.endswith(" ")
