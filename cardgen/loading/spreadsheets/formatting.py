"""Leaves out what is struck out in a workbook, and tells of what is hidden."""

from __future__ import annotations

from bisect import bisect_right

from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.loading.spreadsheets.grid import Grid, Row, column_letters, named
from cardgen.loading.spreadsheets.options import TableOptions
from cardgen.prototype.words import NAME, letters

_UNSTRIKE = "to print it, remove the strike-through"


def without_struck(grid: Grid, header: Row, body: list[Row], report: Report) -> list[Row]:
    """A struck heading cuts its column, and a struck name its card. Changes the rows' texts."""
    if not grid.formatting.struck:
        return body
    whole = grid.formatting.wholly_struck
    columns = [index for index in range(len(header.texts)) if (header.number, index) in whole]
    if columns:
        message = f"left out {named('column', _headings(header, columns))}: struck out"
        report.note("struck-text", message, header.places[columns[0]], _UNSTRIKE)
    _clear([header, *body], set(columns))
    name = _name_index(header)
    if cut := [row for row in body if (row.number, name) in whole]:
        message = f"skipped {named('row', [row.number for row in cut])}: the card is struck out"
        report.note("struck-text", message, cut[0].places[name], _UNSTRIKE)
    body = [row for row in body if (row.number, name) not in whole]
    _drop_struck_words(grid, header, body, report)
    return [row for row in body if any(row.texts)]


def _clear(rows: list[Row], columns: set[int]) -> None:
    for row in rows if columns else ():
        row.texts[:] = ["" if index in columns else text for index, text in enumerate(row.texts)]


def _name_index(header: Row) -> int:
    """Failing a usual heading, the first column."""
    usual = (index for index, text in enumerate(header.texts) if letters(text) in NAME)
    return next(usual, next((index for index, text in enumerate(header.texts) if text), 0))


def _drop_struck_words(grid: Grid, header: Row, body: list[Row], report: Report) -> None:
    rows, struck = {row.number: row for row in (header, *body)}, grid.formatting.struck
    for number, index in grid.formatting.wholly_struck:
        if number in rows:
            rows[number].texts[index] = ""
    if cells := [(number, at) for number, at in struck if number in rows and header.text(at)]:
        (number, index), *others = cells
        message = f'left out "{struck[number, index][:40]}", which is struck out'
        if others:
            names = [f"{column_letters(at)}{row}" for row, at in others]
            message += f"; likewise in {named('cell', names)}"
        report.note("struck-text", message, grid.place(rows[number], index), _UNSTRIKE)


def note_hidden(
    grid: Grid, header: Row, body: list[Row], options: TableOptions, report: Report
) -> None:
    """Hidden rows and columns are read: a filter that was left on must not shorten a deck."""
    formatting = grid.formatting
    if rows := [row for row in body if _is_within(row.number, formatting.hidden_rows)]:
        message = f"read {named('row', [row.number for row in rows])}, though hidden"
        hint = "to leave a card out, strike out its name or delete its row"
        report.note("hidden-cells", message, rows[0].places[0], hint)
    headed = [index for index, text in enumerate(header.texts) if text]
    if columns := [index for index in headed if _is_within(index, formatting.hidden_columns)]:
        message = f"read {named('column', _headings(header, columns))}, though hidden"
        shown = [header.texts[index] for index in sorted({*headed} - {*columns})]
        hint = f"to print only the others, {options.advice('columns', shown)}"
        hint += "" if options.flags else "; a `front` prints only what it names"
        report.note("hidden-cells", message, header.places[columns[0]], hint)
    if tabs := formatting.hidden_tabs:
        message = "did not read the hidden " + named("tab", [f'"{tab}"' for tab in tabs])
        hint = f"to read one instead, {options.advice('sheet', tabs[0])}"
        report.note("hidden-cells", message, Source(grid.file), hint)


def _headings(header: Row, columns: list[int]) -> list[str]:
    return [f'"{header.texts[index]}"' for index in columns]


def _is_within(number: int, ranges: list[range]) -> bool:
    """A file gives its ranges in order."""
    after = bisect_right(ranges, number, key=lambda each: each.start)
    return after > 0 and number in ranges[after - 1]
