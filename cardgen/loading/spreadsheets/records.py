"""A grid to a list of mappings, keyed by its header."""

from __future__ import annotations

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.loading.spreadsheets.body import card_rows
from cardgen.loading.spreadsheets.grid import Grid, Row, check_size, column_letters
from cardgen.loading.spreadsheets.header import find_header
from cardgen.loading.spreadsheets.options import TableOptions
from cardgen.model.names import fold
from cardgen.model.node import Node
from cardgen.system import limits


def records(grid: Grid, options: TableOptions, report: Report) -> Node:
    if not grid.rows:
        hint = "name the columns in the first row, and give each card a row below"
        raise Fault("empty-file", "there is nothing in this card list", hint)
    start = find_header(grid, options, report)
    header, body = grid.rows[start], grid.rows[start + 1 :]
    if len(body) > limits.ROWS:
        raise limits.exceeded("rows in a card list", limits.ROWS)
    check_size(0, len(body) * len(header.texts))
    columns = _columns(header, report)
    body = card_rows(body, header, options, report)
    _report_unheaded_cells(grid, header, body, options, report)
    _report_faulty_cells(grid, header, report)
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
    unnamed = {index for index, text in enumerate(header.texts) if not text}
    named = len(header.texts)
    is_even = 2 * sum(row.width == header.width for row in body) >= len(body)
    seen: set[int] = set()
    for row in body:
        if not grid.sheet and row.width > header.width:
            _report_long_row(header, row, is_even, options, report)
        elif unnamed or len(row.texts) > named:
            for index, text in enumerate(row.texts):
                if text and (index >= named or index in unnamed) and index not in seen:
                    seen.add(index)
                    message = f"column {column_letters(index)} has no heading, so it is left out"
                    hint = f"name it in row {header.number}, or clear it"
                    report.warning("unnamed-column", message, row.places[index], hint)


def _report_long_row(
    header: Row, row: Row, is_even: bool, options: TableOptions, report: Report
) -> None:
    message = f"this row has {row.width} cells, but the header has {header.width}"
    hint = "put quotes around a cell that holds the separator, or add the missing heading"
    if header.width == 1:
        hint += f"; if the file has another separator, {options.advice('separator', ';')}"
    if len(row.texts) > header.width:
        report.error("too-many-cells", message, row.places[header.width], hint)
    elif is_even:
        # The extra cell is blank, but may have been pushed out by a separator in the text.
        report.warning("too-many-cells", message, row.places[-1], hint)


def _report_faulty_cells(grid: Grid, header: Row, report: Report) -> None:
    """Each is then left blank, so that it is not reported again as a bad value."""
    rows = {row.number: row for row in grid.rows} if grid.faults else {}
    for number, index, fault in grid.faults:
        if number >= header.number and index < len(header.texts) and header.texts[index]:
            report.add(fault.at(Source(grid.file)))
            if number > header.number:
                rows[number].texts[index] = ""
