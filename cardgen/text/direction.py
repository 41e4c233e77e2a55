"""Right-to-left text: which characters run which way, and their order on a line."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import TypeVar

T = TypeVar("T")

_RIGHT_TO_LEFT = (
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_LEFTWARD = 128  # an even number beyond any level that the algorithm gives
_JOINS_ONWARD = "[ئبت-خس-غـ-هىيپچکگی][\u064b-\u0652]*$"
_JOINS_BACK = "[آ-يپچژکگی]"


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(re.search(_RIGHT_TO_LEFT, text))


def levels_of(text: str) -> list[int]:
    """Each character's level by the Unicode algorithm: odd is leftward, and -1 a new line."""
    return [level for paragraph in text.split("\n") for level in (*_levels(paragraph), -1)][:-1]


def is_leftward_paragraph(levels: Sequence[int]) -> bool:
    """From the levels of any of its lines."""
    return min(levels) >= _LEFTWARD


def _levels(text: str) -> list[int]:
    """A leftward paragraph's are raised: the order is the same, and each line can tell."""
    if not text:
        return []
    import bidi

    # The library gives its levels only as text, one for each byte of UTF-8.
    listed = str(bidi.get_display(text, debug=True)).rpartition("levels: [")[2].partition("]")[0]
    by_byte, raised = re.findall(r"\d+", listed), _LEFTWARD * bidi.get_base_level(text)
    starts = accumulate((len(character.encode()) for character in text[:-1]), initial=0)
    return [int(by_byte[start]) + raised for start in starts]


def in_visual_order(items: Sequence[T], levels: Sequence[int]) -> list[T]:
    """One line's items from left to right."""
    ordered = list(zip(items, levels, strict=True))
    for level in range(max(levels), (min(levels) | 1) - 1, -1):
        ordered = _reversed_from(level, ordered)
    return [item for item, _ in ordered]


def _reversed_from(level: int, pairs: list[tuple[T, int]]) -> list[tuple[T, int]]:
    groups = [(deep, list(run)) for deep, run in groupby(pairs, lambda pair: pair[1] >= level)]
    return [pair for deep, run in groups for pair in (run[::-1] if deep else run)]


def with_joiners(texts: Sequence[str]) -> list[str]:
    """Arabic letters stay joined where the style changes within a word."""
    texts = list(texts)
    for index in range(1, len(texts)):
        if re.search(_JOINS_ONWARD, texts[index - 1][-4:]) and re.match(_JOINS_BACK, texts[index]):
            texts[index - 1] += "\u200d"
            texts[index] = "\u200d" + texts[index]
    return texts
