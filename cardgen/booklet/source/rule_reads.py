"""The rule values as the text sees them: each read is noted."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple


class RuleRead(NamedTuple):
    path: str
    is_switch: bool  # a boolean or a choice, which the text states by branching on it
    is_current: bool = True  # false for another variant's value that differs from the game's
    shown: str = ""  # its value, if that is a scalar


class TrackedRules(Mapping[str, Any]):
    """`values` are read; `current` are the same of the game being built."""

    def __init__(
        self,
        values: Mapping[str, Any],
        current: Any,
        note: Callable[[RuleRead], None],
        at: str = "",
    ) -> None:
        self._values, self._note, self._at = values, note, at
        self._current = current if isinstance(current, Mapping) else {}

    def __getitem__(self, key: str) -> Any:
        value, current = self._values[key], self._current.get(key)
        if isinstance(value, dict) and value:
            return TrackedRules(value, current, self._note, f"{self._at}{key}.")
        shown = "" if isinstance(value, list | dict) else str(value)
        self._note(RuleRead(self._at + key, isinstance(value, str), value == current, shown))
        return value

    def __contains__(self, key: object) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)
