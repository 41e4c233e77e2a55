"""Breaks pieces into lines."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from cardgen.layout.text.pieces import NEW_LINE, Piece

_SOFT_HYPHEN = "\xad"
_LONGEST_WORD = 200  # longer runs of letters are not words, and would be slow to try

# Given a piece, the room left and whether it is alone on its line: what stays and what moves on.
Splitter = Callable[[Piece, float, bool], tuple[list[Piece], list[Piece]] | None]


class Line(NamedTuple):
    pieces: list[Piece]
    width: float  # in ems, without trailing spaces
    ends_paragraph: bool


def break_lines(pieces: Sequence[Piece], limit: float, split: Splitter | None = None) -> list[Line]:
    """Fills each line in turn. A word that cannot be broken makes its line wider than `limit`."""
    lines: list[Line] = []
    line: list[Piece] = []
    pending, used, cut = list(reversed(pieces)), 0.0, 0
    while pending:
        piece = pending.pop()
        if piece is not NEW_LINE:
            fits = used + piece[1] <= limit or not piece[1]
            if not fits and split and (halves := split(piece, limit - used, not cut)):
                line += halves[0]
                pending += reversed(halves[1])
            elif not fits and cut:
                pending += reversed([*line[cut:], piece])
                del line[cut:]
            else:
                line.append(piece)
                used += piece[0]
                if piece[2]:
                    cut = len(line)
                continue
        lines.append(_finished(line, piece is NEW_LINE))
        line, used, cut = [], 0.0, 0
    return [*lines, _finished(line, True)] if line else lines


def _finished(pieces: list[Piece], ends_paragraph: bool) -> Line:
    while pieces and not pieces[-1].ink:
        pieces.pop()
    width = sum([piece[0] for piece in pieces[:-1]]) + pieces[-1].ink if pieces else 0.0
    return Line(pieces, width, ends_paragraph)


def balanced(pieces: Sequence[Piece], lines: list[Line]) -> list[Line]:
    """As many lines, as even in length as they can be."""
    narrow, wide = 0.0, max((line.width for line in lines), default=0.0)
    for _ in range(8 if len(lines) > 1 else 0):
        tried = break_lines(pieces, middle := (narrow + wide) / 2)
        if len(tried) == len(lines) and max(line.width for line in tried) <= middle:
            lines, wide = tried, middle
        else:
            narrow = middle
    return lines


def hyphenator(language: str, everywhere: bool) -> Splitter:
    """Splits words at the ends of lines: `everywhere`, or only those wider than a whole line."""

    def split(piece: Piece, room: float, alone: bool) -> tuple[list[Piece], list[Piece]] | None:
        if piece.word is None or piece.run is None or piece.level % 2 or not (alone or everywhere):
            return None
        text = piece.word.text
        for point in _break_points(text, language, alone) if len(text) < _LONGEST_WORD else ():
            head = piece.run.unbroken(text[:point] + "-", True, piece.level)
            if sum(part.width for part in head) <= room:
                return head, piece.run.unbroken(text[point:], piece.breaks, piece.level)
        return None

    return split


def _break_points(text: str, language: str, desperate: bool) -> list[int]:
    """Best first. A number is never broken."""
    inside = [i for i in range(2, len(text) - 1) if text[i - 2 : i + 2].isalpha()]
    if _SOFT_HYPHEN in text:
        points = [i + 1 for i, character in enumerate(text) if character == _SOFT_HYPHEN]
    else:
        points = [i for i in _syllables(language)(text) if i in inside]
    if desperate:
        return points[::-1] + inside[::-1]
    return [i for i in points[::-1] if i > 2 and text[i : i + 3].isalpha() and text[i + 2 :]]


@cache
def _syllables(language: str) -> Callable[[str], list[int]]:
    import pyphen

    known = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=known).positions if known else lambda word: []
