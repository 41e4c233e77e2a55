"""How the names that designers write are compared, looked up, and turned into keys and ids."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Generic, TypeVar

T = TypeVar("T")

CARD_REFERENCE = r"\[@([^\[\]\n]{0,200})\]"  # loading puts the name there
_PUNCTUATION = re.compile(r"[\s!-/:-@\[-`{-~\u2010-\u2027]+")
_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+|['’]")
_NOT_PLAIN = re.compile("[^a-z0-9 ]")
_MINUS = re.compile(r"(?<!\w)-(?=\d)")


def fold(text: str) -> str:
    """What is left of a name when case and spacing do not matter."""
    text = text.lstrip("\ufeff")  # joined files leave byte-order marks in their headings
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def hyphenated(text: str, keep: str = "") -> str:
    """Lower-case words of any script, with hyphens for all punctuation that is not in `keep`."""

    def spaced(other: re.Match[str]) -> str:
        return c if (c := other[0]) in keep or unicodedata.category(c)[0] in "LNM" else " "

    words = _NOT_PLAIN.sub(spaced, text.casefold()).split()
    return unicodedata.normalize("NFC", "-".join(words))


def bare_words(text: str) -> str:
    """No case or punctuation, so "Naval Officer" finds naval-officer. Minus signs stay."""
    return hyphenated(_MINUS.sub(" −", text), keep="−").replace("-", " ")


def slug(name: str) -> str:
    """An id from a name: "Café Noir!" gives cafe-noir. Records of prints store these."""
    return hyphenated(_ACCENTS.sub("", unicodedata.normalize("NFKD", name[:80]).casefold()))


def label_from(name: str) -> str:
    words = name.replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]


@lru_cache(maxsize=1024)
def field_key(heading: str, strip: bool = True) -> str:
    """The name that templates use for a column: "Hit Points" is hit_points, "Größe" größe."""
    text = unicodedata.normalize("NFC", heading).lower().strip()
    key = _PUNCTUATION.sub("_", text)
    return (key.strip("_") or text) if strip else key


class NameIndex(Generic[T]):
    """Finds cards or terms by their ids or names."""

    def __init__(
        self, entries: Iterable[tuple[str, str, T]], fold: Callable[[str], str] = fold
    ) -> None:
        """Each entry is an id, a name, and what they stand for."""
        self._fold = fold
        self._found: dict[tuple[str, str], list[T]] = defaultdict(list)
        for id, name, item in entries:
            for key in ("id", id), ("name", name), ("~id", fold(id)), ("~name", fold(name)):
                self._found[key].append(item)

    def matches(self, text: str) -> list[T]:
        """The best: by id, then by name; exactly, then folded. Several can share a name."""
        loose = self._fold(text)
        keys = ("id", text), ("name", text), ("~id", loose), ("~name", loose)
        return next((self._found[key] for key in keys if key in self._found), [])

    def alike(self, text: str) -> list[T]:
        """All whose folded id or name it is."""
        found = (self._found.get((kind, self._fold(text)), ()) for kind in ("~id", "~name"))
        return list(dict.fromkeys(item for items in found for item in items))

    def names(self) -> Iterable[str]:
        """What to suggest from."""
        return (text for kind, text in self._found if kind in ("id", "name"))
