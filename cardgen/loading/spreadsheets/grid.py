"""Rows of text with their places: what every file format is first read into."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import Source
from cardgen.system import limits

# Room for the header and any title rows above a full-length list.
MOST_ROWS = limits.ROWS + 100
MOST_CELLS = limits.YAML_VALUES


class Row(NamedTuple):
    """A row that is not empty. Its texts are stripped, and the last of them is not blank."""

    number: int
    texts: list[str]
    places: list[Source]
    width: int = 0  # in a text file, how many cells were written, blank ones included


class Grid(NamedTuple):
    file: str
    rows: list[Row]
    sheet: str = ""  # blank for a text file
    # Cells that have nothing to show, by row number and column index.
    faults: tuple[tuple[int, int, Fault], ...] = ()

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


def check_size(rows: int, cells: int) -> None:
    if rows > MOST_ROWS:
        raise limits.exceeded("rows in a card list", limits.ROWS)
    if cells > MOST_CELLS:
        raise limits.exceeded("cells in a card list", MOST_CELLS)
