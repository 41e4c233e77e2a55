"""Right-to-left text: which characters run which way, and their order on a line."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")
_RESOLVED_CLASSES = frozenset("L R AL EN ES ET AN CS NSM WS ON".split())  # noqa: SIM905
_COMBINING_MARK = "\u0300"
_JOINS_ONWARD = "[ئبت-خس-غـ-هىيپچکگی][\u064b-\u0652]*$"
_JOINS_BACK = "[آ-يپچژکگی]"


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def levels_of(text: str) -> list[int]:
    """Each character's level by the Unicode algorithm: odd is leftward, and -1 a new line."""
    return [level for paragraph in text.split("\n") for level in (*_levels(paragraph), -1)][:-1]


def is_leftward_paragraph(levels: Sequence[int]) -> bool:
    """From the levels of any of its lines."""
    return min(levels) > 2


def _levels(text: str) -> list[int]:
    """A leftward paragraph's are raised by two: the order is the same, and each line can tell."""
    from bidi import algorithm

    # python-bidi drops or refuses control characters; a mark takes its neighbour's level instead.
    plain = "".join(
        c if unicodedata.bidirectional(c) in _RESOLVED_CLASSES else _COMBINING_MARK for c in text
    )
    storage = algorithm.get_empty_storage()
    storage["base_level"] = base = algorithm.get_base_level(plain)
    storage["base_dir"] = "LR"[base]
    algorithm.get_embedding_levels(plain, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [character["level"] + 2 * base for character in storage["chars"]]


def in_visual_order(items: Sequence[T], levels: Sequence[int]) -> list[T]:
    """One line's items from left to right."""
    ordered = list(zip(items, levels, strict=True))
    for level in range(max(levels, default=0), 0, -1):
        ordered = _reversed_from(level, ordered)
    return [item for item, _ in ordered]


def _reversed_from(level: int, pairs: list[tuple[T, int]]) -> list[tuple[T, int]]:
    groups = [(deep, list(run)) for deep, run in groupby(pairs, lambda pair: pair[1] >= level)]
    return [pair for deep, run in groups for pair in (run[::-1] if deep else run)]


def level_stretches(text: str, levels: Sequence[int]) -> list[tuple[str, int]]:
    pairs = groupby(zip(text, levels, strict=True), lambda pair: pair[1])
    return [("".join(character for character, _ in run), level) for level, run in pairs]


def with_joiners(texts: Sequence[str]) -> list[str]:
    """Arabic letters stay joined where the style changes within a word."""
    texts = list(texts)
    for index in range(1, len(texts)):
        if re.search(_JOINS_ONWARD, texts[index - 1][-4:]) and re.match(_JOINS_BACK, texts[index]):
            texts[index - 1] += "\u200d"
            texts[index] = "\u200d" + texts[index]
    return texts
