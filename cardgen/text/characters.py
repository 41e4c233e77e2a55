"""What Unicode says of characters: their clusters, scripts and case.

The tables are slow to load, so text in the European alphabets does without them.
"""

from __future__ import annotations

import re
from functools import lru_cache

PICTURE = "\ufffc"  # stands for an inline picture among the characters

# Latin, Greek and Cyrillic with their punctuation and symbols, less marks and joiners.
_BEYOND_PLAIN = (
    "[^\0-\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u202f-\u205f\u2070-\u20cf"
    f"\u2100-\u2bff\ufb00-\ufb06{PICTURE}]"
)
_BEYOND_LATIN = "[^\0-\u036f\u1e00-\u1eff\u2000-\u206f]"
_LONGEST_CLUSTER = 64
_ANY_SCRIPT = frozenset(("Zyyy", "Zinh", "Zzzz"))
_WITH_HAN = frozenset(("Hira", "Kana", "Bopo"))


def is_plain(text: str) -> bool:
    """Whether each character stands alone, runs rightward, and lies in a word set off by spaces."""
    return text.isascii() or not re.search(_BEYOND_PLAIN, text)


@lru_cache(maxsize=4096)
def clusters(text: str) -> tuple[str, ...]:
    """What a reader takes for single characters, by UAX 29: a letter with its marks, or a flag."""
    if len(text) < 2 or is_plain(text):
        return tuple(text)
    from uniseg.graphemecluster import grapheme_clusters

    found: list[str] = []
    start = 0
    while start < len(text):  # in windows, as the library's time grows with the square of a cluster
        window = list(grapheme_clusters(text[start : start + _LONGEST_CLUSTER]))
        if len(window) > 1 and start + _LONGEST_CLUSTER < len(text):
            window.pop()  # it may go on
        found += window
        start += sum(map(len, window))
    return tuple(found)


@lru_cache(maxsize=8192)
def script_of(character: str) -> str:
    """Its ISO 15924 code; blank for digits, punctuation and marks. Kana count as Han."""
    if character.isascii():
        return "Latn" * character.isalpha()
    from fontTools.unicodedata import script

    code: str = script(character)
    return "" if code in _ANY_SCRIPT else "Hani" if code in _WITH_HAN else code


def by_script(text: str) -> list[str]:
    """In stretches of one script, as each has its own rules of shaping."""
    if text.isascii() or not re.search(_BEYOND_LATIN, text):
        return [text]
    stretches, current = [""], ""
    for character in text:
        script = script_of(character) or current
        if current and script != current:
            stretches.append("")
        stretches[-1] += character
        current = script
    return stretches


def upper(text: str, language: str) -> str:
    return (text.replace("i", "İ") if _keeps_dots(language) else text).upper()


def lower(text: str, language: str) -> str:
    return (text.replace("I", "ı").replace("İ", "i") if _keeps_dots(language) else text).lower()


def _keeps_dots(language: str) -> bool:
    """Turkish and Azeri have an i with a dot and one without, in either case."""
    return language[:3].lower().rstrip("-_") in ("tr", "az")
