"""The diagnostics of one run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from cardgen.diagnostics.diagnostic import CardKey, Diagnostic
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import Source


class Report:
    """Collects diagnostics in order, each once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(self._found)

    @property
    def has_errors(self) -> bool:
        return has_errors(self)

    def add(self, diagnostic: Diagnostic) -> None:
        self._found[diagnostic] = None

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        self._found.update(dict.fromkeys(diagnostics))

    @contextmanager
    def catching(self, source: Source) -> Iterator[None]:
        """A Fault ends the block and is reported, at `source` unless it knows its own place."""
        try:
            yield
        except Fault as fault:
            self.add(fault.at(source))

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


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(found.severity == "error" for found in diagnostics)


def faulty_cards(report: Report) -> set[CardKey]:
    return {key for found in report if found.severity == "error" for key in found.cards}
