"""Counts work in steps, so that what is refused is the same on every machine.

A step is about what it takes to look at one item of a list.
"""

from __future__ import annotations

import math
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from cardgen.diagnostics.errors import Fault
from cardgen.system import limits

T = TypeVar("T")

# The steps that one of each takes.
ELEMENT = 120
CHARACTER = 25  # that is typeset
POINT = 15  # of an outline that is worked out
FILE = 20_000
LOCATOR = 30_000
MAP = 2_500_000

_NUMBERS = frozenset({int, float})


class Exhausted(Exception):
    """Unlike a Fault, which spoils one value, this ends all the work in hand."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class _Meter(threading.local):
    left: float = math.inf
    what = ""


_meter = _Meter()


def charge(steps: float) -> None:
    """Outside an `allowance`, work is free."""
    _meter.left -= steps
    if _meter.left < 0:
        raise Exhausted(limits.exceeded(f"steps of work {_meter.what}", limits.STEPS_AT_ONCE))


def steps_used() -> float:
    """Of the present allowance."""
    return limits.STEPS_AT_ONCE - _meter.left


@contextmanager
def allowance(what: str) -> Iterator[None]:
    """`what` ends the refusal, as in "on one face". One within another is counted by itself."""
    outer = _meter.left, _meter.what
    _meter.left, _meter.what = limits.STEPS_AT_ONCE, what
    try:
        yield
    finally:
        _meter.left, _meter.what = outer


def allow(size: float) -> None:
    """Refuses a result of this many characters or items, before it is made."""
    if size > limits.EXPRESSION_RESULT:
        raise limits.exceeded("characters or items in a result", limits.EXPRESSION_RESULT)


def are_numbers(items: Iterable[Any]) -> bool:
    return _NUMBERS.issuperset(map(type, items))


def weight(value: Any) -> int:
    """Characters and items, at every depth. Refuses too many."""
    total, pending = 0, [value]
    while pending:
        item = pending.pop()
        if isinstance(item, str | range):
            total += len(item)
        elif isinstance(item, list | tuple | dict):
            total += len(item)
            if isinstance(item, dict):
                pending += item.items()
            elif not are_numbers(item):
                pending += item
        allow(total)
    return total


def weighed(value: T) -> T:
    charge(weight(value))
    return value
