"""Breaks pieces into lines."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from cardgen.text.pieces import NEW_LINE, Piece
from cardgen.text.syllables import syllable_starts

_width = attrgetter("width")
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
    pieces, start = list(pieces), 0
    while start < len(pieces):
        end, cut = _first_misfit(pieces, start, limit)
        if end == len(pieces) or pieces[end] is NEW_LINE:
            lines.append(_finished(pieces[start:end], True))
            start = end + 1
            continue
        room = limit - sum(map(_width, pieces[start:end])) if split else 0.0
        if split and (halves := split(pieces[end], room, cut == start)):
            pieces[end : end + 1] = halves[0] + halves[1]
            cut = end + len(halves[0])
        elif cut == start:
            cut = _next_break(pieces, end)
        is_last = cut == len(pieces) or pieces[cut] is NEW_LINE
        lines.append(_finished(pieces[start:cut], is_last))
        start = cut + is_last
    return lines


def _first_misfit(pieces: list[Piece], start: int, limit: float) -> tuple[int, int]:
    """Where the line must end, and the last place before that at which it may."""
    used, cut = 0.0, start
    for index in range(start, len(pieces)):
        piece = pieces[index]
        if (used + piece.ink > limit and piece.ink) or piece is NEW_LINE:
            return index, cut
        used += piece.width
        if piece.breaks:
            cut = index + 1
    return len(pieces), cut


def _next_break(pieces: list[Piece], index: int) -> int:
    while index < len(pieces) and pieces[index] is not NEW_LINE:
        index += 1
        if pieces[index - 1].breaks:
            break
    return index


def _finished(pieces: list[Piece], ends_paragraph: bool) -> Line:
    while pieces and not pieces[-1].ink:
        pieces.pop()
    width = sum(map(_width, pieces[:-1])) + pieces[-1].ink if pieces else 0.0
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
        points = [i for i in syllable_starts(text, language) if i in inside]
    if desperate:
        return points[::-1] + inside[::-1]
    return [i for i in points[::-1] if i > 2 and text[i : i + 3].isalpha() and text[i + 2 :]]
