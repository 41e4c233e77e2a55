"""Tells the cards below the header from rows that only look like cards."""

from __future__ import annotations

import math
import re

from cardgen.diagnostics.report import Report
from cardgen.loading.spreadsheets.grid import Row
from cardgen.loading.spreadsheets.options import TableOptions
from cardgen.model.names import fold
from cardgen.prototype.words import known_headings, letters

_TOTAL = {"total", "totals", "totalcards", "grandtotal", "sum", "totaux", "summe", "gesamt", "suma"}
_NUMBER = re.compile(r"-?[0-9]{1,15}([.,][0-9]{1,15})?")


def card_rows(body: list[Row], header: Row, options: TableOptions, report: Report) -> list[Row]:
    body = _without_further_headers(body, header, options, report)
    if body and body[-1].texts == ["```"]:  # the end of a list copied from Markdown
        body.pop()
    if len(body) > 1 and _is_total(body[-1], body[:-1]):
        total = body.pop()
        message = f"skipped row {total.number}, which adds up the rows above it"
        report.note("skipped-total", message, total.places[0], "if it is a card, move it up")
    if len(body) > 1 and _is_legend(body[0], body[1]):
        message = f"row {body[0].number} looks like units or a rule under the header, not a card"
        report.warning("doubtful-row", message, body[0].places[0], "delete it, or it is printed")
    return body


def _is_total(row: Row, above: list[Row]) -> bool:
    """Labelled as a total, or only numbers where cards have words, and a column's sum."""
    numbers = [index for index, text in enumerate(row.texts) if _NUMBER.fullmatch(text)]
    labels = {letters(text) for text in row.texts if not _NUMBER.fullmatch(text)} - {""}
    if not labels <= _TOTAL or not (labels or (len(above) > 2 and not row.texts[0])):
        return False
    return any(_is_sum(row, above, index) for index in numbers)


def _is_sum(row: Row, above: list[Row], index: int) -> bool:
    total = _value(row, index)
    return total != 0 and math.isclose(total, sum(_value(each, index) for each in above))


def _value(row: Row, index: int) -> float:
    text = row.texts[index] if index < len(row.texts) else ""
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else 0


def _is_legend(row: Row, following: Row) -> bool:
    """Nameless, and without a digit above any of the next row's numbers."""
    over = [
        text for text, below in zip(row.texts, following.texts, strict=False) if below.isdigit()
    ]
    is_nameless = not row.texts[0].strip("-=") and bool(following.texts[0])
    return is_nameless and any(over) and not any(map(str.isdigit, "".join(row.texts)))


def _without_further_headers(
    body: list[Row], header: Row, options: TableOptions, report: Report
) -> list[Row]:
    headings = {fold(text) for text in header.texts} - {""}
    # Nearly every row is cleared by its first two cells.
    starts = {text for row in body for text in row.texts[:2]}
    suspects = {text for text in starts if fold(text) in headings}
    if not suspects:
        return body
    kept = []
    for row in body:
        if suspects.intersection(row.texts[:2]) and _is_header(row, headings):
            tab = "delete the row, or move the table that it starts to its own file or tab"
            hint = f"{tab}; to read only from here on, {options.advice('header_row', row.number)}"
            message = f"row {row.number} is a second header; the first is row {header.number}"
            report.error("second-header", message, row.places[0], hint)
        else:
            kept.append(row)
    return kept


def _is_header(row: Row, headings: set[str]) -> bool:
    texts = {fold(text) for text in row.texts} - {""}
    shared = len(texts & headings)
    if texts == headings or (shared > 1 and 2 * shared > len(texts)):
        return True
    return not any(map(str.isdigit, texts)) and 2 * known_headings(row.texts) > max(2, len(texts))
