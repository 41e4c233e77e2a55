"""Filters that put numbers into English prose."""

from __future__ import annotations

from math import floor
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.expressions.lookup import describe, printed
from cardgen.expressions.undefined import defined

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}


def whole(value: Any) -> int:
    if isinstance(defined(value), bool) or not isinstance(value, int):
        raise Fault("bad-expression", f"{describe(value)} is not a whole number")
    return value


def words(value: Any) -> str:
    """From a thousand on, figures read better."""
    number = whole(value)
    if abs(number) >= 1000:
        return f"{number:,}"
    if number < 0:
        return f"minus {words(-number)}"
    if number < 20:
        return _SMALL[number]
    if number < 100:
        return _TENS[number // 10 - 2] + (f"-{_SMALL[number % 10]}" if number % 10 else "")
    rest = f" and {words(number % 100)}" if number % 100 else ""
    return f"{_SMALL[number // 100]} hundred{rest}"


def ordinal(value: Any) -> str:
    text = words(value)
    if text[-1].isdigit():
        last = 0 if abs(value) % 100 in (11, 12, 13) else abs(value) % 10
        return text + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")
    for ending, changed in _ORDINALS.items():
        if text.endswith(ending):
            return text.removesuffix(ending) + changed
    return f"{text[:-1]}ieth" if text.endswith("y") else f"{text}th"


def plural(number: Any, one: Any, many: Any = "") -> str:
    """The noun alone, as it is after this number."""
    noun = printed(defined(one))
    return noun if abs(whole(number)) == 1 else printed(defined(many)) or f"{noun}s"


def counted(number: Any, one: Any, many: Any = "") -> str:
    return f"{whole(number)}\xa0{plural(number, one, many)}"


def spelled_out(number: Any, one: Any = "", many: Any = "") -> str:
    return f"{words(number)} {plural(number, one, many)}" if one else words(number)


def percent(share: Any, places: Any = 0) -> str:
    """Only the impossible is 0%, and only the certain 100%. Halves round up."""
    places = min(6, max(0, whole(places)))
    last = 100 * 10**places
    units = floor(round(defined(share) * 1.0 * last, 6) + 0.5)
    sign = ""
    if 0 < share < 1 and units in (0, last):
        sign, units = (">", last - 1) if units else ("<", 1)
    return f"{sign}{units / last:.{0 if share in (0, 1) else places}%}"
