"""Chooses a justified paragraph's line breaks together, so that no line is loose or tight."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from cardgen.text.hyphenation import Hyphenator
from cardgen.text.lines import Line, line_of, ragged_lines
from cardgen.text.segments import NEW_LINE, Segment, spaces_after, total_width

# What a space may lose, and what it may gain before a line looks loose; in ems.
_SHRINK, _STRETCH = 0.045, 0.11
_LINE, _HYPHEN, _SECOND_HYPHEN, _RUNT = 1.0, 1.5, 4.0, 6.0
_RUNT_EMS = 3.0
_INDENTED_LINES = 3

Limit = Callable[[int], float]  # a line's width in ems, the same from _INDENTED_LINES on


class _Start(NamedTuple):
    """Where a line starts: with the rest of a hyphenated word, then the segment at `next`."""

    carried: tuple[Segment, ...]
    next: int


def best_lines(segments: Sequence[Segment], limit: Limit, language: str) -> list[Line]:
    """The cheapest path through the breaks. The search seldom strays, so few words are split."""
    hyphenator, order = Hyphenator(language, everywhere=True), count()
    queue: list[tuple[float, int, _Start, tuple[Line, ...]]] = [(0.0, 0, _Start((), 0), ())]
    seen = set()
    while queue:
        cost, _, start, lines = heappop(queue)
        if not start.carried and start.next >= len(segments):
            return list(lines)
        key = start.next, total_width(start.carried), min(len(lines), _INDENTED_LINES)
        if key not in seen:
            seen.add(key)
            for more, line, after in _endings(segments, start, limit(len(lines)), hyphenator):
                more += _SECOND_HYPHEN * bool(start.carried and after.carried)
                heappush(queue, (cost + more, -next(order), after, (*lines, line)))
    return ragged_lines(segments, min(limit(0), limit(_INDENTED_LINES)), language)


def _endings(
    segments: Sequence[Segment], start: _Start, limit: float, hyphenator: Hyphenator
) -> Iterator[tuple[float, Line, _Start]]:
    taken = list(start.carried)
    used, spaces = total_width(taken), spaces_after(taken)
    cuts = [(len(taken), start.next)] if taken and taken[-1].breaks else []
    for index in range(start.next, len(segments) + 1):
        segment = segments[index] if index < len(segments) else NEW_LINE
        if segment is NEW_LINE:
            last = line_of(list(taken), True)
            if last.width <= limit:
                is_runt = start.next > 0 and last.width < _RUNT_EMS
                is_fragment = bool(start.carried) and not spaces
                yield _LINE + _RUNT * (is_runt + 9 * is_fragment), last, _Start((), index + 1)
                return
            if spaces and last.width <= limit + spaces * _SHRINK:
                yield _cost(last, limit), replace(last, ends_paragraph=False), _Start((), index + 1)
            cuts = [cut for cut in cuts if cut[0] < len(taken)]
            break
        if segment.bare_width and used + segment.bare_width > limit + spaces * _SHRINK:
            break
        taken.append(segment)
        used, spaces = used + segment.width, spaces + segment.text.endswith(" ")
        if segment.breaks and index + 1 < len(segments) and segments[index + 1] is not NEW_LINE:
            cuts.append((len(taken), index + 1))
    costs = []
    for length, after in cuts[-3:]:
        costs.append(_cost(line := line_of(taken[:length], False), limit))
        yield costs[-1], line, _Start((), after)
    is_loose = all(cost > _LINE + _HYPHEN / 2 for cost in costs)
    room = limit - used + spaces * _SHRINK
    if is_loose and _may_split(segment) and (halves := hyphenator.split(segment, room, False)):
        line = line_of([*taken, *halves[0]], False)
        yield _cost(line, limit) + _HYPHEN, line, _Start(tuple(halves[1]), index + 1)


def _may_split(segment: Segment) -> bool:
    """Names keep whole."""
    return segment.text[:1].islower() and len(segment.text) > 6


def gain_per_space(line: Line, limit: float) -> float:
    return (limit - line.width) / max(1, spaces_after(line.segments[:-1]))


def _cost(line: Line, limit: float) -> float:
    gain = gain_per_space(line, limit)
    return _LINE + (gain / _STRETCH if gain > 0 else -gain / _SHRINK) ** 3
