"""A value and an Excel number format to the text that the cell shows."""

from __future__ import annotations

import math
import operator
import re
from functools import lru_cache
from typing import NamedTuple

from cardgen.loading.spreadsheets.dates import date_text
from cardgen.loading.spreadsheets.numbers import general, number_text

# Those that follow the reader's region (14, 22) are given in the form that is plain everywhere.
BUILT_IN = {
    str(number): code
    for number, code in {
        1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00",
        5: "$#,##0;($#,##0)", 6: "$#,##0;($#,##0)",
        7: "$#,##0.00;($#,##0.00)", 8: "$#,##0.00;($#,##0.00)",
        9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
        14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy",
        18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm",
        **dict.fromkeys([*range(27, 32), 36, *range(50, 59)], "yyyy-mm-dd"),
        37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)",
        39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)",
        41: "#,##0;(#,##0);-", 42: "$#,##0;$(#,##0);$-",
        43: "#,##0.00;(#,##0.00);-", 44: "$#,##0.00;$(#,##0.00);$-",
        45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0", 49: "@",
    }.items()
}  # fmt: skip

_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|.', re.I | re.DOTALL
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)\s*(-?\d+\.?\d*)\]")
_COMPARE = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
    "=": operator.eq, "<>": operator.ne,
}  # fmt: skip
_TIME = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]", re.I)
_LONGEST = 255  # Excel's own bound on a format


class _Section(NamedTuple):
    """A token that starts with a quote is literal text, from its second character on."""

    tokens: tuple[str, ...]
    condition: tuple[str, float] | None
    language: int
    is_date: bool


@lru_cache(4096)
def formatted(value: float | str, code: str, from_1904: bool) -> str:
    sections = _sections(code[:_LONGEST])
    if isinstance(value, str):
        tokens = sections[-1].tokens
        if tokens.count("@") != 1:
            return value
        return "".join(value if each == "@" else each.removeprefix('"') for each in tokens).strip()
    if code == "General" or not math.isfinite(value):
        return general(value)
    section, is_signed = _choose(sections, value)
    if section.is_date:
        return date_text(value, section.tokens, section.language, from_1904) or general(value)
    text = number_text(abs(value), section.tokens).strip()
    is_zero = "0" in text and not re.search("[1-9]", text)
    return f"-{text}" if is_signed and value < 0 and text and not is_zero else text


def _choose(sections: tuple[_Section, ...], value: float) -> tuple[_Section, bool]:
    """The section for a number, and whether it leaves the minus sign to us."""
    if len(sections) > 1 and "@" in sections[-1].tokens:
        sections = sections[:-1]
    if any(section.condition for section in sections):
        for section in sections:
            if not (test := section.condition):
                return section, True
            if _COMPARE[test[0]](value, test[1]):
                return section, not (test[0] in ("<", "<=") and test[1] <= 0)
        return _sections("General")[0], True
    if value < 0 and len(sections) > 1:
        return sections[1], False
    return sections[2 if value == 0 and len(sections) > 2 else 0], True


@lru_cache(256)
def _sections(code: str) -> tuple[_Section, ...]:
    groups: list[list[str]] = [[]]
    for token in _TOKEN.findall(code or "General"):
        if token == ";":
            groups.append([])
        else:
            groups[-1].append(token)
    return tuple(map(_section, groups))


def _section(written: list[str]) -> _Section:
    conditions = [match for token in written if (match := _CONDITION.fullmatch(token))]
    region = re.search(r"\[\$[^\]-]*-([0-9A-Fa-f]+)\]", "".join(written))
    return _Section(
        tuple(filter(None, map(_normal, written))),
        (conditions[0][1], float(conditions[0][2])) if conditions else None,
        int(region[1], 16) & 0x3FF if region else 0,
        any(map(_TIME.fullmatch, written)),
    )


def _normal(token: str) -> str:
    if token[0] == '"':
        return '"' + token.strip('"')
    if len(token) == 2 and token[0] in "\\_*":
        return {"\\": f'"{token[1]}', "_": '" ', "*": ""}[token[0]]
    if token.startswith("[$"):
        return '"' + token[2:-1].partition("-")[0]
    if _TIME.fullmatch(token) or token.lower() in ("general", "am/pm"):
        return token.lower()
    return "" if token[0] == "[" else token
