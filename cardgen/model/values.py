"""The scalars that expressions see. Each prints exactly as it was typed."""

from __future__ import annotations

import re

_NUMBER = re.compile(r"-?[0-9]{1,18}(\.[0-9]{1,18})?")
_FALSE_WORDS = frozenset({"false", "no"})


class FalseText(str):
    """Text such as "No" that prints as typed yet is false in a condition."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return False


def typed(text: str) -> str | int | float:
    """A number where printing the number gives back the text; otherwise the text."""
    if match := _NUMBER.fullmatch(text):
        number = float(text) if match[1] else int(text)
        if str(number) == text:
            return number
        return text if number else FalseText(text)
    return FalseText(text) if len(text) <= 5 and text.lower() in _FALSE_WORDS else text
