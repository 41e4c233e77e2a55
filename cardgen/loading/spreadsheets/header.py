"""Finds the row that names the columns, below any title rows."""

from __future__ import annotations

import re
from collections import Counter

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.loading.spreadsheets.grid import Grid, Row
from cardgen.loading.spreadsheets.options import TableOptions
from cardgen.prototype.words import known_headings

_MOST_TITLES = 20
_NUMERIC = re.compile(r"[-+]?\d[\d.,:/ -]*%?")


def find_header(grid: Grid, options: TableOptions, report: Report) -> int:
    """The header's index among the grid's rows, of which there is at least one."""
    if options.header_row is not None:
        return _numbered(grid, options.header_row)
    rows = [row._replace(texts=row.texts[:200]) for row in grid.rows[: 2 * _MOST_TITLES]]
    candidates = range(min(len(rows), _MOST_TITLES))
    index = next((at for at in candidates if not _is_title(rows[at], rows[at + 1 :])), 0)
    header = rows[index]
    if _is_card(header, rows[index + 1 :]):
        advice = options.advice("header_row", header.number)
        hint = f"add a row above that names the columns, or, if this row does, {advice}"
        message = "this row looks like a card, not like column headings"
        raise Fault("missing-header", message, hint, header.places[0])
    if index:
        message = f"took row {header.number} for the column headings, and skipped what is above"
        hint = f"to choose the row yourself, {options.advice('header_row', header.number)}"
        report.note("assumed-header", message, header.places[0], hint)
    return index


def _numbered(grid: Grid, number: int) -> int:
    for index, row in enumerate(grid.rows):
        if row.number == number:
            return index
    hint = f"the first row with anything in it is {grid.rows[0].number}"
    raise Fault("missing-header", f"row {number} has no headings", hint, Source(grid.file))


def _is_title(row: Row, below: list[Row]) -> bool:
    if not below:
        return False
    known, filled = known_headings(row.texts), _filled(row)
    if known == len(filled) == 1 and not any(known_headings(each.texts) > 1 for each in below):
        return False
    usual = _usual_columns(below)
    gaps = len(usual - filled)
    if gaps and _names_groups(known, below, usual):
        return True
    if known < 2 and any(_is_better(later, known, gaps, usual) for later in below[:8]):
        return True
    if known >= 2 or not gaps:
        return False
    is_remark = any(text.endswith(":") or _NUMERIC.fullmatch(text) for text in row.texts)
    stands_apart = below[0].number > row.number + 1 and not known
    return 2 * len(filled) <= len(usual) or len(filled) == 1 or is_remark or stands_apart


def _names_groups(known: int, below: list[Row], usual: set[int]) -> bool:
    """Whether a row with gaps spans groups of columns that the next row names one by one."""
    if len(below) < 2 or _numbers(below[0]) or not usual <= _filled(below[0]):
        return False
    return known_headings(below[0].texts) >= known and bool(known or _numbers(below[1]))


def _is_better(later: Row, known: int, gaps: int, usual: set[int]) -> bool:
    """Whether a later row is plainly the header, given how good an earlier one is."""
    found, filled = known_headings(later.texts), _filled(later)
    if found <= known or any(_NUMERIC.fullmatch(text) for text in later.texts):
        return False
    return found > 1 or found == len(filled) >= len(usual) or (gaps > 0 and usual <= filled)


def _is_card(row: Row, below: list[Row]) -> bool:
    """No usual heading, and a number at the top of every column of numbers."""
    if not below or known_headings(row.texts):
        return False
    numbers = _numbers(below[0])
    return bool(numbers) and numbers <= _numbers(row)


def _numbers(row: Row) -> set[int]:
    return {index for index, text in enumerate(row.texts) if _NUMERIC.fullmatch(text)}


def _filled(row: Row) -> set[int]:
    return {index for index, text in enumerate(row.texts) if text}


def _usual_columns(rows: list[Row]) -> set[int]:
    uses = Counter(index for row in rows for index in _filled(row))
    return {index for index, count in uses.items() if 2 * count > len(rows)}
