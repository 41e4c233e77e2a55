"""The one way that anything wrong with a game is reported."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from cardgen.model.source import NOWHERE, Source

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


class Report:
    """Collects diagnostics in order, each once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(self._found)

    @property
    def has_errors(self) -> bool:
        return any(found.severity == "error" for found in self._found)

    def add(self, diagnostic: Diagnostic) -> None:
        self._found[diagnostic] = None

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        self._found.update(dict.fromkeys(diagnostics))

    def error(
        self, code: str, message: str, source: Source, hint: str = "", *cards: CardKey
    ) -> None:
        self.add(Diagnostic("error", code, message, source, hint, cards))

    def warning(
        self, code: str, message: str, source: Source, hint: str = "", *cards: CardKey
    ) -> None:
        self.add(Diagnostic("warning", code, message, source, hint, cards))

    def note(
        self, code: str, message: str, source: Source, hint: str = "", *cards: CardKey
    ) -> None:
        """Something to know that is no fault, such as an assumption; `--strict` lets it pass."""
        self.add(Diagnostic("note", code, message, source, hint, cards))


def faulty_cards(report: Report) -> set[CardKey]:
    return {key for found in report if found.severity == "error" for key in found.cards}


class Fault(Exception):
    """A mistake in a game, raised by code that may not know where the value was written."""

    def __init__(self, code: str, message: str, hint: str = "", source: Source = NOWHERE) -> None:
        super().__init__(code, message, hint, source)
        self.code, self.message, self.hint, self.source = code, message, hint, source

    def __str__(self) -> str:
        return self.message

    def at(self, source: Source, *cards: CardKey) -> Diagnostic:
        """As an error at `source`, unless the fault knows its own place."""
        place = self.source if self.source.file else source
        return Diagnostic("error", self.code, self.message, place, self.hint, cards)


class UsageError(Exception):
    """The request cannot be met whatever the game says: a wrong option, an unwritable folder."""


class GameError(Exception):
    """The game has errors that keep it from being used. They are in `diagnostics`."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for a word that is not among `known`: the nearest one, or else the choices."""
    from difflib import SequenceMatcher, get_close_matches

    from cardgen.system.work import charge

    by_fold = {str(name).casefold(): str(name) for name in known}
    charge(25 * len(by_fold))
    matcher = SequenceMatcher(b=(wanted := word.casefold()[:100]))

    def likeness(name: str) -> float:
        matcher.set_seq1(name[:200])
        return matcher.quick_ratio()

    # Comparing in full is slow, so only the likeliest are.
    if nearest := get_close_matches(wanted, sorted(by_fold, key=likeness)[-100:], n=1):
        return f'did you mean "{by_fold[nearest[0]]}"?'
    if 0 < len(by_fold) <= 24:
        return f"choose from: {', '.join(by_fold.values())}"
    return ""
