"""Splits a word between two lines."""

from __future__ import annotations

import io
import pickle
from contextlib import suppress
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from cardgen.system import store
from cardgen.text.characters import clusters, is_plain, script_of
from cardgen.text.segments import Segment, total_width

_SOFT_HYPHEN = "\xad"
_LONGEST_WORD = 200  # longer runs of letters are not words, and would be slow to try
_WITHOUT_HYPHENS = frozenset(("Thai", "Laoo", "Khmr", "Mymr", "Tibt", "Ethi", "Hani", "Hang"))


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
        if is_plain(text) or _WITHOUT_HYPHENS.isdisjoint(map(script_of, text)):
            points, hyphen = _break_points(text, self.language, alone), "-"
        else:
            points, hyphen = [i for i in _cluster_ends(text) if alone and text[i].isalpha()], ""
        for point in points:
            head = run.unbroken(text[:point] + hyphen, True, level)
            if total_width(head) <= room:
                return head, run.unbroken(text[point:], segment.breaks, level)
        return None


def _cluster_ends(text: str) -> list[int]:
    """Within it, last first."""
    return list(accumulate(map(len, clusters(text)[:-1])))[::-1]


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

    # Plain "en" would get the British patterns, which allow "attemp-ted".
    name = pyphen.language_fallback("en_US" if language.lower() == "en" else language)
    if not name:
        return None
    # To parse the German patterns takes over a second.
    key = store.key_of([name.encode(), pyphen.__version__.encode()])
    if stored := store.get("hyphenation", key):
        with suppress(Exception):  # pyphen does not promise that its objects can be pickled
            (dictionary := _DictionaryReader(io.BytesIO(stored)).load()).positions("dictionary")
            return dictionary
    dictionary = pyphen.Pyphen(lang=name)
    with suppress(Exception):
        store.put("hyphenation", key, pickle.dumps(dictionary))
    return dictionary


class _DictionaryReader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if module != "pyphen" or name not in ("Pyphen", "HyphDict", "DataInt"):
            raise pickle.UnpicklingError(f"{module}.{name} does not belong in the cache")
        return super().find_class(module, name)
