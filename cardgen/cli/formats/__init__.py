"""The findings of `cardgen check` for machines. Each module's `render` returns its whole output."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.diagnostics.diagnostic import Diagnostic


class Checked(NamedTuple):
    """One game's findings."""

    name: str
    file: str  # its game.yaml, or its bare card list
    diagnostics: Sequence[Diagnostic]


class Spot(NamedTuple):
    """A place that a CI service can point at. Lines and columns count from 1; 0 is unknown."""

    file: str
    line: int = 0
    column: int = 0
    end_column: int = 0  # just past the value


def fails(found: Diagnostic, strict: bool) -> bool:
    return found.severity == "error" or (strict and found.severity == "warning")


def is_in_file(found: Diagnostic) -> bool:
    return bool(found.file) and not found.file.startswith("--")


def spot_of(found: Diagnostic, game: Checked) -> Spot:
    """A value from the command line is in no file, so it gets the game's file."""
    file, line, column, length, cell = found.source
    if not is_in_file(found):
        return Spot(game.file)
    if cell or not column:
        return Spot(file, line)
    return Spot(file, line, column, column + max(1, length))


def full_text(found: Diagnostic) -> str:
    """The message and hint, after whatever of the place a Spot cannot say."""
    place = found.source.cell if is_in_file(found) else found.file
    return f"{place}: " * bool(place) + found.message + f"\n{found.hint}" * bool(found.hint)
