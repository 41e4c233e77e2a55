"""Finds the row that names the columns, below any title rows."""

from __future__ import annotations

import re
from collections import Counter

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.loading.spreadsheets.grid import Grid, Row, column_letters
from cardgen.loading.spreadsheets.options import TableOptions
from cardgen.model.names import field_key
from cardgen.prototype.words import known_headings

_MOST_TITLES = 20
_NUMERIC = re.compile(r"[-+]?\d[\d.,:/ -]*%?")


def find_header(grid: Grid, options: TableOptions, report: Report) -> tuple[Row, list[Row]]:
    """The header and the rows below it, in a grid that has at least one row."""
    chosen = options.header_row
    index = _guessed(grid, options) if chosen is None else _numbered(grid, chosen)
    header, body = grid.rows[index], grid.rows[index + 1 :]
    hint = f"to confirm the row, {options.advice('header_row', header.number)}"
    message = f"took row {header.number} for the column headings"
    if len(body) > 1 and _completes(body[0], header):
        message = f"took rows {header.number} and {body[0].number} together for the headings"
        header, body = _joined(grid, header, body[0]), body[1:]
    elif not index and body and not _is_confirmed(header, options) and not _numbers(body[0]):
        hint = f"if it is a card, {_insert_headings(grid)}; {hint}"
    elif not index:
        return header, body
    if chosen is None:
        message += ", and skipped what is above" if index else ""
        report.note("assumed-header", message, header.places[0], hint)
    return header, body


def _is_confirmed(header: Row, options: TableOptions) -> bool:
    """By a usual heading, or by one that the deck declares as a field."""
    is_declared = not options.fields.isdisjoint(map(field_key, header.texts))
    return is_declared or known_headings(header.texts) > 0


def _guessed(grid: Grid, options: TableOptions) -> int:
    rows = [row._replace(texts=row.texts[:200]) for row in grid.rows[: 2 * _MOST_TITLES]]
    candidates = range(min(len(rows), _MOST_TITLES))
    index = next((at for at in candidates if not _is_title(rows[at], rows[at + 1 :])), 0)
    if _is_card(header := rows[index], rows[index + 1 :]):
        # Short rows above it were taken for titles, but without a header they are cards too.
        first = next(row for row in rows if row is header or len(_filled(row)) > 1)
        hint = _insert_headings(grid)
        if _counts_up(header):
            advice = options.advice("header_row", header.number)
            hint += f"; but if the numbers in row {header.number} are headings, {advice}"
        message = "this row looks like a card, not like column headings"
        raise Fault("missing-header", message, hint, first.places[0])
    return index


def _insert_headings(grid: Grid) -> str:
    width = max(max(row.width, len(row.texts)) for row in grid.rows)
    names = ["Name", *map(column_letters, range(1, min(width, 30)))]
    return f'insert a row of headings above it, such as "{(grid.separator or ", ").join(names)}"'


def _counts_up(row: Row) -> bool:
    """As years, levels or numbers of players do."""
    numbers = [int(text) for text in row.texts if text.isdecimal() and len(text) < 5]
    return len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _completes(lower: Row, header: Row) -> bool:
    """Whether a row names the columns of a group, such as Attack and Health under Stats."""
    above, below = _filled(header), _filled(lower)
    is_worded = not _numbers(lower) and all(len(text) < 30 for text in lower.texts)
    starts_group = any(index + 1 in below - above for index in above & below)
    return is_worded and starts_group and min(above) not in below


def _joined(grid: Grid, upper: Row, lower: Row) -> Row:
    """A name that two groups share takes its group's name too."""
    uses, group, texts, places = Counter(lower.texts), "", [], []
    for index in range(max(len(upper.texts), len(lower.texts))):
        group, own = upper.text(index) or group, lower.text(index)
        texts.append(f"{group} {own}" if own and uses[own] > 1 else own or upper.text(index))
        places.append(grid.place(lower if own else upper, index))
    return Row(upper.number, texts, places, max(upper.width, lower.width))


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
