"""Chooses a justified paragraph's line breaks together, so that no line is loose or tight."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from cardgen.text.lines import Line, Splitter, break_lines, hyphenator
from cardgen.text.pieces import NEW_LINE, Piece

# What a space may lose, and what it may gain before a line looks loose; in ems.
_SHRINK, _STRETCH = 0.045, 0.11
_LINE, _HYPHEN, _SECOND_HYPHEN, _RUNT = 1.0, 1.5, 4.0, 6.0
_RUNT_EMS = 3.0
INDENTED_LINES = 3

Limit = Callable[[int], float]  # a line's width in ems, the same from INDENTED_LINES on


class _Start(NamedTuple):
    """Where a line starts: with the rest of a hyphenated word, then the piece at `next`."""

    carried: tuple[Piece, ...]
    next: int


def best_lines(pieces: Sequence[Piece], limit: Limit, language: str) -> list[Line]:
    """The cheapest path through the breaks. The search seldom strays, so few words are split."""
    split, order = hyphenator(language, everywhere=True), count()
    queue: list[tuple[float, int, _Start, tuple[Line, ...]]] = [(0.0, 0, _Start((), 0), ())]
    seen = set()
    while queue:
        cost, _, start, lines = heappop(queue)
        if not start.carried and start.next >= len(pieces):
            return list(lines)
        key = start.next, sum(p.width for p in start.carried), min(len(lines), INDENTED_LINES)
        if key not in seen:
            seen.add(key)
            for more, line, after in _endings(pieces, start, limit(len(lines)), split):
                more += _SECOND_HYPHEN * bool(start.carried and after.carried)
                heappush(queue, (cost + more, -next(order), after, (*lines, line)))
    return ragged_lines(pieces, min(limit(0), limit(INDENTED_LINES)), language)


def ragged_lines(pieces: Sequence[Piece], limit: float, language: str) -> list[Line]:
    """Only a word that is wider than a whole line is split."""
    lines = break_lines(pieces, limit)
    if any(line.width > limit for line in lines):
        return break_lines(pieces, limit, hyphenator(language, everywhere=False))
    return lines


def _endings(
    pieces: Sequence[Piece], start: _Start, limit: float, split: Splitter
) -> Iterator[tuple[float, Line, _Start]]:
    taken = list(start.carried)
    used, spaces = sum([piece.width for piece in taken]), sum(map(_is_spaced, taken))
    cuts = [(len(taken), start.next)] if taken and taken[-1].breaks else []
    for index in range(start.next, len(pieces) + 1):
        piece = pieces[index] if index < len(pieces) else NEW_LINE
        if piece is NEW_LINE:
            last = _line(taken, True)
            if last.width <= limit:
                is_runt = start.next > 0 and last.width < _RUNT_EMS
                is_fragment = bool(start.carried) and not spaces
                yield _LINE + _RUNT * (is_runt + 9 * is_fragment), last, _Start((), index + 1)
                return
            if spaces and last.width <= limit + spaces * _SHRINK:
                yield _cost(last, limit), last._replace(ends_paragraph=False), _Start((), index + 1)
            cuts = [cut for cut in cuts if cut[0] < len(taken)]
            break
        if piece.ink and used + piece.ink > limit + spaces * _SHRINK:
            break
        taken.append(piece)
        used, spaces = used + piece.width, spaces + _is_spaced(piece)
        if piece.breaks and index + 1 < len(pieces) and pieces[index + 1] is not NEW_LINE:
            cuts.append((len(taken), index + 1))
    costs = []
    for length, after in cuts[-3:]:
        costs.append(_cost(line := _line(taken[:length], False), limit))
        yield costs[-1], line, _Start((), after)
    is_loose = all(cost > _LINE + _HYPHEN / 2 for cost in costs)
    room = limit - used + spaces * _SHRINK
    if is_loose and _may_split(piece) and (halves := split(piece, room, False)):
        line = _line([*taken, *halves[0]], False)
        yield _cost(line, limit) + _HYPHEN, line, _Start(tuple(halves[1]), index + 1)


def _may_split(piece: Piece) -> bool:
    """Names keep whole."""
    return piece.word is not None and piece.word.text[:1].islower() and len(piece.word.text) > 6


def _is_spaced(piece: Piece) -> bool:
    return piece.word is not None and piece.word.text.endswith(" ")


def _line(pieces: list[Piece], ends_paragraph: bool) -> Line:
    end = len(pieces)
    while end and not pieces[end - 1].ink:
        end -= 1
    kept = pieces[:end]
    width = sum([piece.width for piece in kept[:-1]]) + kept[-1].ink if kept else 0.0
    return Line(kept, width, ends_paragraph)


def gain_per_space(line: Line, limit: float) -> float:
    return (limit - line.width) / max(1, sum(map(_is_spaced, line.pieces[:-1])))


def _cost(line: Line, limit: float) -> float:
    gain = gain_per_space(line, limit)
    return _LINE + (gain / _STRETCH if gain > 0 else -gain / _SHRINK) ** 3
