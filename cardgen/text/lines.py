"""Breaks segments into lines, filling each in turn."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, pairwise

from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.text.hyphenation import Hyphenator
from cardgen.text.segments import NEW_LINE, Segment, total_width


@quick_dataclass
class Line:
    segments: list[Segment]
    width: float  # in ems, without trailing spaces
    ends_paragraph: bool

    @property
    def text(self) -> str:
        return "".join(segment.text for segment in self.segments).rstrip(" ")

    @property
    def height(self) -> float:
        """Of its largest type, in ems."""
        return max([segment.run.height for segment in self.segments if segment.run], default=1.0)


def line_of(segments: list[Segment], ends_paragraph: bool) -> Line:
    """It takes `segments` for its own."""
    while segments and not segments[-1].bare_width:
        segments.pop()
    width = total_width(segments[:-1]) + segments[-1].bare_width if segments else 0.0
    return Line(segments, width, ends_paragraph)


def break_lines(
    segments: Sequence[Segment], limit: float, hyphenator: Hyphenator | None = None
) -> list[Line]:
    """A word that cannot be broken makes its line wider than `limit`."""
    lines: list[Line] = []
    rest = list(segments)
    while rest:
        lines.append(take_line(rest, limit, hyphenator))
    return lines


def take_line(rest: list[Segment], limit: float, hyphenator: Hyphenator | None) -> Line:
    """It is removed from `rest`."""
    used, end, cut = 0.0, 0, 0  # where it must end, and the last place before at which it may
    for segment in rest:
        if (used + segment.bare_width > limit and segment.bare_width) or segment is NEW_LINE:
            break
        used += segment.width
        end += 1
        if segment.breaks:
            cut = end
    if end == len(rest) or rest[end] is NEW_LINE:
        cut = end
    elif hyphenator and not cut and (spaced := _last_space(rest, end)):
        cut = spaced  # what should stay together is wider than a whole line
    elif hyphenator and (halves := hyphenator.split(rest[end], limit - used, not cut)):
        rest[end : end + 1] = halves[0] + halves[1]
        cut = end + len(halves[0])
    elif not cut:
        cut = _next_break(rest, end)
    is_last = cut == len(rest) or rest[cut] is NEW_LINE
    line = line_of(rest[:cut], is_last)
    del rest[: cut + is_last]
    return line


def _last_space(segments: list[Segment], end: int) -> int:
    return max((n + 1 for n in range(end) if segments[n].text.endswith(" ")), default=0)


def _next_break(segments: list[Segment], index: int) -> int:
    while index < len(segments) and segments[index] is not NEW_LINE:
        index += 1
        if segments[index - 1].breaks:
            break
    return index


def ragged_lines(segments: Sequence[Segment], limit: float, language: str) -> list[Line]:
    """Only a word that is wider than a whole line is split."""
    return break_lines(segments, limit, Hyphenator(language, everywhere=False))


def balanced(segments: Sequence[Segment], lines: list[Line]) -> list[Line]:
    """As many lines, as even in length as they can be."""
    narrow, wide = 0.0, max((line.width for line in lines), default=0.0)
    for _ in range(8 if len(lines) > 1 else 0):
        tried = break_lines(segments, middle := (narrow + wide) / 2)
        if len(tried) == len(lines) and max(line.width for line in tried) <= middle:
            lines, wide = tried, middle
        else:
            narrow = middle
    return lines


def divided(segments: list[Segment], count: int) -> list[Line]:
    """A few words on `count` lines of any width, the longest with as few letters as can be."""
    places = [index + 1 for index, segment in enumerate(segments[:-1]) if segment.breaks]
    ways = (
        [line_of(segments[start:end], False) for start, end in pairwise([0, *ends, len(segments)])]
        for ends in combinations(places, min(count - 1, len(places)))
    )
    return min(ways, key=lambda lines: max(len(line.text) for line in lines))
