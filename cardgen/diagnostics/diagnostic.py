"""The one way that anything wrong with a game is reported."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardgen.diagnostics.source import NOWHERE, Source

Severity = Literal["error", "warning", "note"]
CardKey = tuple[str, str]  # deck name, card id
Side = Literal["front", "back"]


class OnCard(NamedTuple):
    """The parts of a message that names a card."""

    problem: str
    title: str


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One finding: how grave, a stable code, what, where, and what to do about it."""

    severity: Severity
    code: str
    message: str
    source: Source = NOWHERE
    hint: str = ""
    cards: tuple[CardKey, ...] = ()  # the cards that it affects
    # What the message and hint were worded from, so that no code has to read them. Not public.
    meant: str = field(default="", compare=False, repr=False)  # the key that a misspelt one is for
    subject: str = field(default="", compare=False, repr=False)  # the value at fault
    colors: tuple[str, ...] = field(default=(), compare=False, repr=False)  # at fault, as #rrggbb
    on_card: OnCard | None = field(default=None, compare=False, repr=False)
    # Where the preview shows it: on these faces of `cards`, and on the cards that are written at
    # these places, for what is found before cards have ids. Not public.
    faces: frozenset[tuple[CardKey, Side]] = field(default=frozenset(), compare=False, repr=False)
    places: tuple[Source, ...] = field(default=(), compare=False, repr=False)

    @property
    def file(self) -> str:
        return self.source.file

    @property
    def line(self) -> int:
        return self.source.line

    @property
    def column(self) -> int:
        return self.source.column

    @property
    def problem(self) -> str:
        """The message, without the card that it names."""
        return self.on_card.problem if self.on_card else self.message

    def __str__(self) -> str:
        place = f"{self.source}: " if self.source.file else ""
        return f"{place}{self.severity}[{self.code}]: {self.message}"
