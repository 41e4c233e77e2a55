"""One tab of a workbook, gathered cell by cell."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from cardgen.diagnostics.errors import Fault
from cardgen.loading.spreadsheets.cell_errors import cell_error
from cardgen.loading.spreadsheets.grid import (
    MOST_CELLS,
    MOST_ROWS,
    Cell,
    Formatting,
    Grid,
    Row,
    cell_place,
    check_size,
)
from cardgen.system import limits

_COLUMNS = 16_384
_CHARACTERS = limits.DATA_FILE_BYTES
_CUT = "\0"  # stands where struck text was
# What a cut leaves behind: an empty line, a second space, or a space at an end or before a stop.
_SEAM = re.compile(r"(?m)^\0+\n|^\0+ ?|(?<= )\0+ | \0+(?=[.,]|$)|\0+")

Run = tuple[str, bool]  # a part of a cell's text, and whether it is struck out

_UNSAVED = Fault(
    "unsaved-formula",
    "this cell's formula has no saved value",
    "open the workbook in a spreadsheet program, let it calculate, and save it",
)


def check_markup(xml: bytes, row_end: bytes, value: bytes) -> None:
    """Refuses a huge tab by its tags, which is far quicker than finding out by parsing it."""
    if xml.count(value) > MOST_ROWS:
        check_size(sum(value in row for row in xml.split(row_end, MOST_CELLS)), 0)


class Sheet:
    """Rows count from 1 and columns from 0. Only cells that show something take room."""

    def __init__(self, file: str, name: str, previous: Sheet | None) -> None:
        self.file, self.name = file, name
        self.rows: dict[int, list[str]] = {}
        # The limits hold for the workbook, so each tab counts on from the one before.
        self._cells: int = previous._cells if previous else 0
        self._characters: int = previous._characters if previous else 0
        self.formatting = Formatting()
        self._faults: dict[Cell, Fault] = {}
        self._merges: list[tuple[int, int, int]] = []

    def put(self, number: int, index: int, text: str) -> None:
        row = self.rows.setdefault(number, [])
        if index >= len(row):
            if index >= _COLUMNS:
                raise limits.exceeded("columns in a card list", _COLUMNS)
            self._cells += index + 1 - len(row)
            check_size(len(self.rows), self._cells)
            row.extend([""] * (index + 1 - len(row)))
        row[index] = text
        # One long text can be shared by every cell.
        self._characters += len(text)
        if self._characters > _CHARACTERS:
            raise limits.exceeded("characters in a card list", _CHARACTERS)

    def put_runs(self, number: int, index: int, runs: Sequence[Run]) -> None:
        """Text of which some may be struck out."""
        whole = "".join(text for text, _ in runs).strip()
        if not whole:
            return
        self._characters += sum(len(text) for text, _ in runs) - len(whole)
        self.put(number, index, whole)
        if struck := " ".join(text.strip() for text, is_struck in runs if is_struck).strip():
            self.formatting.struck[number, index] = struck
            marked = "".join(_CUT if is_struck else text for text, is_struck in runs)
            if kept := _SEAM.sub("", re.sub("\0+", _CUT, marked)).strip():
                self.rows[number][index] = kept
            else:
                self.formatting.wholly_struck.add((number, index))

    def put_error(self, number: int, index: int, shown: str = "") -> None:
        """A formula that failed, or, if nothing is shown, that has no saved value."""
        self.put_fault(number, index, cell_error(shown) if shown else _UNSAVED)

    def put_fault(self, number: int, index: int, fault: Fault) -> None:
        self.put(number, index, "#VALUE!")
        self._faults[number, index] = fault

    def merge(self, number: int, index: int, height: int, width: int) -> None:
        if width > 1:
            self.formatting.merged_across[number, index] = width
        if height > 1:
            self._merges.append((number, index, number + height - 1))

    def grid(self) -> Grid:
        numbers = sorted(self.rows)
        self._fill_merged(numbers)
        rows = [self._row(number) for number in numbers]
        return Grid(self.file, rows, self.name, "", self._faults, self.formatting)

    def _row(self, number: int) -> Row:
        texts = self.rows[number]
        places = [cell_place(self.file, self.name, number, index) for index in range(len(texts))]
        return Row(number, texts, places)

    def _fill_merged(self, numbers: list[int]) -> None:
        """A cell merged down several cards belongs to each of them."""
        steps = 0
        for top, index, bottom in self._merges:
            texts = self.rows.get(top, [])
            if index >= len(texts) or not texts[index]:
                continue
            for number in numbers[bisect_right(numbers, top) : bisect_left(numbers, bottom + 1)]:
                steps += 1
                check_size(0, steps)
                self.put(number, index, texts[index])
                if (top, index) in self.formatting.wholly_struck:
                    self.formatting.wholly_struck.add((number, index))
