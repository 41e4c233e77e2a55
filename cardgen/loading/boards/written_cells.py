"""The `cells` of a grid or track, from a block of text or a sheet, each with its own place."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.loading.schema.scalars import mismatch
from cardgen.loading.spreadsheets import TableOptions, read_grid
from cardgen.model.node import Node
from cardgen.system import limits
from cardgen.system.files import Files, shown
from cardgen.system.text_files import read_text

_FILE = re.compile(r"[^\n]+\.(txt|csv|tsv|xlsx?|ods)", re.IGNORECASE)


class Written(NamedTuple):
    row: int  # from 0
    column: float  # from 0; it has a half in a row that is indented by half a cell
    node: Node


class _Line(NamedTuple):
    text: str
    start: Source  # of its first character, if that is known

    def words(self, pattern: str) -> list[tuple[int, Node]]:
        found = re.finditer(pattern, self.text)
        return [(word.start(), Node(word[0], self._place(*word.span()))) for word in found]

    def _place(self, start: int, end: int) -> Source:
        if self.start.length:  # only the whole value has a place
            return self.start
        return self.start._replace(column=self.start.column + start, length=end - start)


def written_cells(
    node: Node, sheet: str | None, is_known: Callable[[str], bool], files: Files, report: Report
) -> list[Written]:
    """In reading order. `is_known` tells a word from a run of symbols. Raises a Fault."""
    if not node.text:
        raise mismatch("rows of cells, or a file of them", node, "write `cells: |`, then the rows")
    if not (named := _FILE.fullmatch(node.text.strip())):
        return _in_text(list(_block_lines(node)), is_known)
    path = files.require(named[0])
    if named[1].lower() == "txt":
        lines = enumerate(read_text(path, report).split("\n"), 1)
        return _in_text([_Line(text, Source(shown(path), n, 1)) for n, text in lines], is_known)
    grid = read_grid(path, TableOptions(sheet), report)
    for (number, index), fault in grid.faults.items():
        row = next(row for row in grid.rows if row.number == number)
        raise fault.moved_to(grid.place(row, index))
    return [
        Written(row.number - 1, index, Node(text, grid.place(row, index)))
        for row in grid.rows
        for index, text in enumerate(row.texts)
        if text and (row.number, index) not in grid.formatting.wholly_struck
    ]


def _block_lines(node: Node) -> Iterator[_Line]:
    """YAML keeps only where a block starts, so its lines are found again in the file."""
    below: list[str] = []
    if not node.source.length:
        with suppress(Fault):
            whole = read_text(Path(node.source.file), Report()) if node.source.line else ""
            below = whole.split("\n")[node.source.line :]
    for number, text in enumerate(node.text.split("\n")):
        if number < len(below) and below[number].endswith(text):
            line, column = node.source.line + number + 1, len(below[number]) - len(text) + 1
            yield _Line(text, Source(node.source.file, line, column))
        else:
            yield _Line(text, node.source._replace(length=node.source.length or 1))


def _in_text(lines: list[_Line], is_known: Callable[[str], bool]) -> list[Written]:
    lines = [line for line in lines if line.text.strip()]
    if sum(len(line.text) for line in lines) > 100 * limits.CELLS:
        raise limits.exceeded("cells on a board", limits.CELLS)
    if any("\t" in line.text for line in lines):
        return list(_as_pasted(lines))
    rows = [line.words(r"\S+") for line in lines]
    if all(len(row) == 1 for row in rows) and not all(is_known(row[0][1].text) for row in rows):
        rows = [line.words(r"\S") for line in lines]
    has_one_width = len({len(node.text) for row in rows for _, node in row}) == 1
    return list(_as_drawn(rows) if has_one_width else _as_counted(rows))


def _as_pasted(lines: list[_Line]) -> Iterator[Written]:
    """From a spreadsheet: each tab starts a cell, which may be empty."""
    for number, line in enumerate(lines):
        column = before = 0
        for start, node in line.words(r"\S(?:[^\t]*\S)?"):
            column, before = column + line.text.count("\t", before, start), start
            yield Written(number, column, node)


def _as_drawn(rows: list[list[tuple[int, Node]]]) -> Iterator[Written]:
    """Symbols of one width lie where they are typed."""
    left = min(row[0][0] for row in rows)
    pitch = min((b[0] - a[0] for row in rows for a, b in pairwise(row)), default=2)
    for number, row in enumerate(rows):
        first = row[0][0]
        indent = round(2 * (first - left) / pitch) / 2
        for start, node in row:
            steps, rest = divmod(start - first, pitch)
            if rest:
                hint = "put the same space between all cells, and . where there is none"
                raise Fault("misplaced-cell", f'"{node.text}" is out of line', hint, node.source)
            yield Written(number, indent + steps, node)


def _as_counted(rows: list[list[tuple[int, Node]]]) -> Iterator[Written]:
    """Words of any width are counted from the left, and an indent is half a cell."""
    indents = sorted({row[0][0] for row in rows})
    for number, row in enumerate(rows):
        start, first = row[0]
        if start not in indents[:2]:
            message, hint = "this row is indented further than others", "write . for a missing cell"
            raise Fault("misplaced-cell", message, hint, first.source)
        for index, (_, node) in enumerate(row):
            yield Written(number, index + indents.index(start) / 2, node)
