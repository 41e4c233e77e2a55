"""Dice as they are written: 6, "d20" or "2d6"."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from cardgen.diagnostics.errors import Fault

_DICE = re.compile(r"(?:([1-9]\d?)?d)?([1-9]\d{0,3})", re.ASCII)


class Dice(NamedTuple):
    number: int
    sides: int

    def __str__(self) -> str:
        return f"{self.number}d{self.sides}"

    @property
    def totals(self) -> range:
        return range(self.number, self.number * self.sides + 1)


@lru_cache(maxsize=64)
def parse_dice(die: int | str) -> Dice:
    """From a number of sides, or text such as "d20" or "2d6"."""
    if match := _DICE.fullmatch(str(die).strip().lower()):
        return Dice(int(match[1] or 1), int(match[2]))
    raise Fault("bad-die", f'"{die}" is not a die', 'write its sides, or dice such as "2d6"')
