"""Finds the numbers in a text of Markdown, whether in digits or in English words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.booklet.source.slots import CODE
from cardgen.expressions.numerals import ordinal, words

MASK = "\0"  # stands for each character that is no prose

_CARDINALS = {words(n): n for n in range(100)}
_ORDINALS = {ordinal(n): n for n in range(2, 101)}  # "first" is seldom a count
_OTHERS = {
    **{"once": 1, "a single": 1, "twice": 2, "thrice": 3, "a pair of": 2, "a couple of": 2},
    **{"double": 2, "doubled": 2, "triple": 3, "tripled": 3, "half a dozen": 6, "dozen": 12},
    **{"hundred": 100, "thousand": 1000, "million": 1_000_000},
    **dict.fromkeys(("half", "halve", "halved", "quarter", "thirds"), 0.5),
}
_VALUES: dict[str, float] = {**_CARDINALS, **_ORDINALS, **_OTHERS}
_WORD = "|".join(re.sub("[- ]", r"[-\\s]", one) for one in sorted(_VALUES, key=len, reverse=True))
_SPELLED = rf"(?<![^\W_])(?:{_WORD})(?:\s(?:dozen|hundred|thousand))?(?![^\W_]|['’]s)"
# Letters before digits make a name, such as A4, unless they are a die or a factor.
_DIGITS = r"(?<![a-z\d])[dx]?\d+(?:[.,]\d+)*(?:[a-z]\d*)*|[¼-¾⅐-⅞]"
_IN_ENGLISH, _IN_ANY_LANGUAGE = re.compile(f"{_DIGITS}|{_SPELLED}", re.I), re.compile(_DIGITS, re.I)

_MARKUP = re.compile(
    r"""\]\([^()\n]*\) | \[\^[^][\s]*\] | ^\[[^][\n]*\]:\ \S+$  # targets of links and notes
    | :[a-z][a-z0-9-]*: | &\#?\w+; | ^:::+\ *\S+  # icons, entities, kinds of block
    | [Dd]ouble-(?:sided|check) | [Tt]hinks?\stwice | [Ss]econd\sthoughts | [Hh]alf-?way  # idioms
    | (?<!\S)(?:https?://\S+ | [^\s.]+\.(?:pdf|png|svg|com|org)\b)""",
    re.VERBOSE | re.MULTILINE,
)
# Sizes and ids in braces, HTML tags, and code.
_SETTINGS = re.compile(r"\{[\ufdd3.][^{}\n]*\}|\{[^{}=\n]+=[^{}\n]*\}|</?[a-z][^<>]*>|" + CODE)
_ITEM = re.compile(r"^[ \t>#*_\0]*?(\d{1,9})[.)][*_]*(?=\s)", re.MULTILINE)

_COUNTING = """add bid buy collect cost costs deal discard draw draws earn exactly gain gains get
gets least lose loses minus most move pay plus score scores spend take than worth""".split()  # noqa: SIM905
_POINTING = """another any each every last no next other same some that the this which""".split()  # noqa: SIM905
_NOT_COUNTED = """a after an and another are as at but by can cannot for from has if in is it may
must of on or side that the then to was way when where which who whose will with you""".split()  # noqa: SIM905


class TypedNumber(NamedTuple):
    start: int
    text: str
    value: float | None
    filter: str  # that prints a value in the same way


def typed_numbers(markdown: str, is_english: bool) -> Iterator[TypedNumber]:
    prose = _without_numbering(masked(_MARKUP, masked(_SETTINGS, markdown)))
    for found in (_IN_ENGLISH if is_english else _IN_ANY_LANGUAGE).finditer(prose):
        text = found[0].lower()
        if _is_count(text, prose[max(0, found.start() - 40) : found.start()], prose, found.end()):
            yield TypedNumber(found.start(), found[0], *_meaning(text))


def masked(pattern: re.Pattern[str], text: str) -> str:
    """Every other character keeps its line and column."""
    return pattern.sub(lambda found: re.sub(".", MASK, found[0]), text)


def _without_numbering(prose: str) -> str:
    """A number that a sentence ends with may start a line too, but then follows no other item."""
    last = 0

    def unnumbered(item: re.Match[str]) -> str:
        nonlocal last
        starts_block = "#" in item[0] or prose.endswith("\n\n", 0, item.start())
        if int(item[1]) > last + 1 and not starts_block:
            return item[0]
        last = int(item[1])
        return MASK * len(item[0])

    return _ITEM.sub(unnumbered, prose)


def _is_count(word: str, before: str, prose: str, end: int) -> bool:
    """Three words are often something else: "the one who", "once you have", "a second chance"."""
    if word not in ("one", "once", "second"):
        return True
    clause = re.split(r"[.,;:!?|]", before.lower())[-1]
    *_, earlier, previous = ["", "", *re.findall(r"\w+", clause)]
    after = re.match(r"[\s*_\0-]*(\w*)", prose[end : end + 40].lower())
    following = after[1] if after else ""
    if word == "second":
        return bool(previous) and previous != "a"
    if word == "once":
        is_rate = following in ("per", "in", "each", "every") or (following == "a" and previous)
        return previous != "at" and bool(is_rate or previous in ("only", "than", "exactly"))
    if not following or following in _NOT_COUNTED:
        return previous in _COUNTING and earlier != "the"
    return previous not in _POINTING


def _meaning(text: str) -> tuple[float | None, str]:
    if digits := re.search(r"\d{1,15}(?:\.\d+)?", text.replace(",", "")):
        return float(digits[0]), "ordinal" if text.endswith(("st", "nd", "rd", "th")) else ""
    spaced = " ".join(text.split())
    name = spaced if spaced in _VALUES else spaced.replace(" ", "-")
    if name in _VALUES:
        return _VALUES[name], "ordinal" if name in _ORDINALS else "words"
    factor, _, unit = name.rpartition("-")  # as in "two dozen"
    return (_VALUES[factor] * _VALUES[unit] if factor in _VALUES else None), "words"
