"""How the names that designers write are compared and turned into keys and ids."""

from __future__ import annotations

import re
import unicodedata

from cardgen.diagnostics.errors import Fault
from cardgen.loading.schema.scalars import quote

_PUNCTUATION = re.compile(r"[\s!-/:-@\[-`{-~\u2010-\u2027]+")
_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+|['’]")
_ASCII_GAPS = re.compile("[^a-z0-9]+")
_SAFE = re.compile(r"\w([\w -]{0,62}\w)?")


def fold(text: str) -> str:
    """What is left of a word when case and spacing do not matter."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def field_key(heading: str) -> str:
    """The name that templates use for a column: "Hit Points" is hit_points."""
    text = unicodedata.normalize("NFC", heading).lower()
    return _PUNCTUATION.sub("_", text).strip("_") or text.strip()


def slug(name: str) -> str:
    """An id from a name: "Café Noir!" gives cafe-noir. Other scripts keep their letters."""
    if name.isascii():
        return _ASCII_GAPS.sub("-", name[:80].lower().replace("'", "")).strip("-")
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", name[:80]).casefold())
    kept = (char if unicodedata.category(char)[0] in "LNM" else " " for char in text)
    return unicodedata.normalize("NFC", "-".join("".join(kept).split()))


def check_safe(name: str, what: str) -> None:
    """Names of decks and variants become parts of file names."""
    if not _SAFE.fullmatch(name):
        hint = "use up to 64 letters, digits, spaces, - and _; `label` holds the printed name"
        raise Fault("unsafe-name", f"{quote(name)} cannot be the name of {what}", hint)


def is_slip(written: str, meant: str) -> bool:
    """Whether one word is a slip of the keys away from another. cost2 is no slip for cost."""
    if written.rstrip("0123456789_") == meant.rstrip("0123456789_") or not 3 <= len(meant) < 40:
        return False
    if re.sub("[0-9]|_.$", "", written) == re.sub("[0-9]|_.$", "", meant):
        return False
    return _within(written, meant, 2 if len(meant) > 7 else 1)


def _within(one: str, other: str, edits: int) -> bool:
    if abs(len(one) - len(other)) > edits:
        return False
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    if not one or not other or not edits:
        return len(one) + len(other) <= edits
    rests = [(one[1:], other[1:]), (one[1:], other), (one, other[1:])]
    if one[:2] == other[1::-1]:
        rests.append((one[2:], other[2:]))
    return any(_within(a, b, edits - 1) for a, b in rests)
