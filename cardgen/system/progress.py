"""How a long stage says where it is."""

from __future__ import annotations

from collections.abc import Callable

Step = Callable[[], None]
# Given what is starting and how many steps it has, returns what to call after each.
Progress = Callable[[str, int], Step]


def silently(what: str, steps: int) -> Step:
    return lambda: None
