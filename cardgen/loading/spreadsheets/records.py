"""A grid to a list of mappings, keyed by its header."""

from __future__ import annotations

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.loading.spreadsheets.body import card_rows
from cardgen.loading.spreadsheets.cell_errors import report_cell_errors
from cardgen.loading.spreadsheets.formatting import note_hidden, without_struck
from cardgen.loading.spreadsheets.grid import Grid, Row, check_size, column_letters, named
from cardgen.loading.spreadsheets.header import find_header
from cardgen.loading.spreadsheets.options import TableOptions
from cardgen.model.names import fold
from cardgen.model.node import Node
from cardgen.system import limits


def records(grid: Grid, options: TableOptions, report: Report) -> Node:
    if not grid.rows:
        hint = "name the columns in the first row, and give each card a row below"
        raise Fault("empty-file", "there is nothing in this card list", hint)
    header, body = find_header(grid, options, report)
    if len(body) > limits.ROWS:
        raise limits.exceeded("rows in a card list", limits.ROWS)
    check_size(0, len(body) * len(header.texts))
    body = without_struck(grid, header, body, report)
    if not (columns := _columns(header, report)):
        raise Fault("empty-file", "every heading is struck out", "remove the strike-through")
    body = card_rows(grid, header, body, report)
    note_hidden(grid, header, body, options, report)
    _report_unheaded_cells(grid, header, body, options, report)
    report_cell_errors(grid, header, body, report)
    every = (_record(grid, row, columns) for row in body)
    cards = [card for card in every if any(cell.value for cell in card.entries.values())]
    return Node(cards, header.places[0])


def _columns(header: Row, report: Report) -> list[tuple[int, str, Source]]:
    """The index, heading and place of each named column."""
    first: dict[str, int] = {}
    columns = []
    for index, (text, place) in enumerate(zip(header.texts, header.places, strict=True)):
        if not text:
            continue
        earlier = first.setdefault(fold(text), index)
        if earlier == index:
            columns.append((index, text, place))
        else:
            both = f"{column_letters(earlier)} and {column_letters(index)}"
            message = f'columns {both} are both headed "{text}"'
            report.error("duplicate-column", message, place, "rename or delete one of them")
    return columns


def _record(grid: Grid, row: Row, columns: list[tuple[int, str, Source]]) -> Node:
    _, texts, places, _ = row
    if missing := range(len(texts), columns[-1][0] + 1):
        texts = texts + [""] * len(missing)
        places = places + [grid.place(row, index) for index in missing]
    cells = {name: Node(texts[at], places[at], key) for at, name, key in columns}
    return Node(cells, places[0])


def _report_unheaded_cells(
    grid: Grid, header: Row, body: list[Row], options: TableOptions, report: Report
) -> None:
    """Cells that are under no heading."""
    long, first = [], dict[int, Row]()
    is_whole = all(header.texts)
    for row in body:
        if not grid.sheet and row.width > header.width:
            long.append(row)
        elif not is_whole or len(row.texts) > len(header.texts):
            for index, text in enumerate(row.texts):
                if text and not header.text(index):
                    first.setdefault(index, row)
    if first:
        columns = named("column", [column_letters(index) for index in sorted(first)])
        index, row = next(iter(first.items()))
        message = f"left out {columns}, for lack of a heading"
        hint = f"give each a name in row {header.number}, or clear it"
        report.warning("unnamed-column", message, row.places[index], hint)
    is_even = 2 * sum(row.width == header.width for row in body) >= len(body)
    # An extra cell that is blank may have been pushed out by a separator in the text.
    overfull = [row for row in long if len(row.texts) > header.width]
    if rows := overfull or (long if is_even else []):
        _report_long_rows(header, rows, options, report)


def _report_long_rows(header: Row, rows: list[Row], options: TableOptions, report: Report) -> None:
    row, *others = rows
    message = f"this row has {row.width} cells, but the header has {header.width}"
    message += f"; likewise {named('row', [each.number for each in others])}" if others else ""
    hint = "put quotes around a cell that holds the separator, or add the missing heading"
    if header.width == 1:
        hint += f"; if each line is one cell, {options.advice('separator', 'tab')}"
    is_lost, starts = len(row.texts) > header.width, tuple(each.places[0] for each in rows)
    place = row.places[header.width if is_lost else -1]
    report.add(
        Diagnostic(
            "error" if is_lost else "warning", "too-many-cells", message, place, hint, places=starts
        )
    )
