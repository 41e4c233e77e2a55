"""The one way that anything wrong with a game is reported."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from cardgen.diagnostics.source import NOWHERE, Source

Severity = Literal["error", "warning", "note"]
CardKey = tuple[str, str]  # deck name, card id


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One finding: how grave, a stable code, what, where, and what to do about it."""

    severity: Severity
    code: str
    message: str
    source: Source = NOWHERE
    hint: str = ""
    cards: tuple[CardKey, ...] = ()  # the cards that it affects

    @property
    def file(self) -> str:
        return self.source.file

    @property
    def line(self) -> int:
        return self.source.line

    @property
    def column(self) -> int:
        return self.source.column

    def __str__(self) -> str:
        place = f"{self.source}: " if self.source.file else ""
        return f"{place}{self.severity}[{self.code}]: {self.message}"
