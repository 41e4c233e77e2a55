"""Rows of text with their places: what every file format is first read into."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import Source
from cardgen.system import limits
from cardgen.system.quick_dataclass import quick_dataclass

# Room for the header and any title rows above a full-length list.
MOST_ROWS = limits.ROWS + 100
MOST_CELLS = limits.YAML_VALUES


class Row(NamedTuple):
    """A row that is not empty. Its texts are stripped, and the last of them is not blank."""

    number: int
    texts: list[str]
    places: list[Source]
    width: int = 0  # in a text file, how many cells were written, blank ones included

    def text(self, index: int) -> str:
        return self.texts[index] if index < len(self.texts) else ""


Cell = tuple[int, int]  # a row's number and a column's index


@dataclass
class Formatting:
    """What a workbook's author sees besides the text."""

    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    hidden_tabs: list[str] = field(default_factory=list)  # that were passed over
    merged_across: dict[Cell, int] = field(default_factory=dict)  # with its width in columns
    struck: dict[Cell, str] = field(default_factory=dict)  # with the words that are struck out
    # These keep their text in the grid, since a struck name or heading cuts a row or a column.
    wholly_struck: set[Cell] = field(default_factory=set)


@quick_dataclass
class Grid:
    file: str
    rows: list[Row]
    sheet: str = ""  # blank for a text file
    separator: str = ""  # blank for a workbook
    faults: dict[Cell, Fault] = field(default_factory=dict)  # cells that have nothing to show
    formatting: Formatting = field(default_factory=Formatting)

    def place(self, row: Row, index: int) -> Source:
        if index < len(row.places):
            return row.places[index]
        if self.sheet:
            return cell_place(self.file, self.sheet, row.number, index)
        last = row.places[-1]
        return Source(self.file, last.line, last.column + last.length)


def cell_place(file: str, sheet: str, number: int, index: int) -> Source:
    return Source(file, number, index + 1, 0, f"{sheet}!{column_letters(index)}{number}")


@cache
def column_letters(index: int) -> str:
    """A for 0, Z for 25, AA for 26."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(65 + last)


def named(noun: str, names: Sequence[object]) -> str:
    """For a message: "row 3", "rows 3 and 5", "rows 3, 5, 6, 7, 9 and 12 more"."""
    *first, last = [*names[:5], f"{len(names) - 5:,} more"] if len(names) > 6 else names
    return f"{noun}s {', '.join(map(str, first))} and {last}" if first else f"{noun} {last}"


def check_size(rows: int, cells: int) -> None:
    if rows > MOST_ROWS:
        raise limits.exceeded("rows in a card list", limits.ROWS)
    if cells > MOST_CELLS:
        raise limits.exceeded("cells in a card list", MOST_CELLS)
