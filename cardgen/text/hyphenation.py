"""Splits a word between two lines."""

from __future__ import annotations

from functools import cache
from typing import Any, NamedTuple

from cardgen.text.segments import Segment, total_width

_SOFT_HYPHEN = "\xad"
_LONGEST_WORD = 200  # longer runs of letters are not words, and would be slow to try


class Hyphenator(NamedTuple):
    language: str
    everywhere: bool  # or only a word that is wider than a whole line

    def split(
        self, segment: Segment, room: float, alone: bool
    ) -> tuple[list[Segment], list[Segment]] | None:
        """What stays in the `room` left and what moves on. It may be `alone` on its line."""
        text, run, level = segment.text, segment.run, segment.level
        if not (run and 0 < len(text) < _LONGEST_WORD and (alone or self.everywhere)) or level % 2:
            return None
        for point in _break_points(text, self.language, alone):
            head = run.unbroken(text[:point] + "-", True, level)
            if total_width(head) <= room:
                return head, run.unbroken(text[point:], segment.breaks, level)
        return None


def _break_points(text: str, language: str, desperate: bool) -> list[int]:
    """Best first. A number is never broken."""
    inside = [i for i in range(2, len(text) - 1) if text[i - 2 : i + 2].isalpha()]
    if _SOFT_HYPHEN in text:
        points = [i + 1 for i, character in enumerate(text) if character == _SOFT_HYPHEN]
    else:
        dictionary = _dictionary(language)
        points = [int(i) for i in dictionary.positions(text) if i in inside] if dictionary else []
    if desperate:
        return points[::-1] + inside[::-1]
    return [i for i in points[::-1] if i > 2 and text[i : i + 3].isalpha() and text[i + 2 :]]


@cache
def _dictionary(language: str) -> Any:
    """None for a language that has none."""
    import pyphen  # slow to load, and most cards hyphenate nothing

    name = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=name) if name else None
