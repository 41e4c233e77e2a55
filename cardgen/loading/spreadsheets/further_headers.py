"""Finds the headers of further tables among the cards."""

from __future__ import annotations

from cardgen.diagnostics.report import Report
from cardgen.loading.spreadsheets.grid import Row, named
from cardgen.model.names import fold
from cardgen.prototype.words import known_headings


def first_table(body: list[Row], header: Row, report: Report) -> list[Row]:
    """The rows that belong under the header. Those of another table would only give more faults."""
    folded = [fold(text) for text in header.texts]
    headings = set(folded) - {""}
    # Nearly every row is cleared by its first two cells.
    starts = {text for row in body for text in row.texts[:2]}
    suspects = {text for text in starts if fold(text) in headings}
    kept, repeats = [], []
    for above, row, below in zip([header, *body], body, [*body[1:], None], strict=False):
        stands_apart = row.number > above.places[-1].line + 1 + above.texts[-1].count("\n")
        if not (stands_apart or suspects.intersection(row.texts[:2])):
            kept.append(row)
        elif [fold(text) for text in row.texts] == folded:
            repeats.append(row)
        elif _is_header(row, folded, headings):
            message = f"row {row.number} is a second header; the first is row {header.number}"
            hint = "move this row and its table to a file or tab of their own, as another deck"
            report.error("second-header", message, row.places[0], hint)
            break
        else:
            kept.append(row)
            if stands_apart and below and above is not header and _heads_numbers(row, below):
                message = f"row {row.number} looks like the header of another table, not a card"
                hint = (
                    "move that table to its own file or tab; if it is a card, close the gap above"
                )
                report.warning("doubtful-row", message, row.places[0], hint)
    if repeats:
        rows = named("row", [row.number for row in repeats])
        message = f"the header in row {header.number} comes again in {rows}"
        report.error("second-header", message, repeats[0].places[0], f"delete {rows}")
    return kept


def _is_header(row: Row, folded: list[str], headings: set[str]) -> bool:
    texts = {fold(text) for text in row.texts} - {""}
    shared = len(texts & headings)
    if texts == headings or (shared > 1 and 2 * shared > len(texts)):
        return True
    if any(map(str.isdigit, texts)):
        return False
    return 2 * known_headings(row.texts) > max(2, len(texts)) or _rewords(row, folded)


def _rewords(row: Row, folded: list[str]) -> bool:
    """It repeats one heading, and varies another: "Monster name" under "Hero name"."""
    pairs = [(fold(text), above) for text, above in zip(row.texts, folded, strict=False) if text]
    varied = (
        text != above and len(text.split()) < 4 and text.split()[-1:] == above.split()[-1:]
        for text, above in pairs
    )
    return any(text == above for text, above in pairs) and any(varied)


def _heads_numbers(row: Row, below: Row) -> bool:
    """Short words all along, and one of them (not a cost of "X") above a number."""
    if not all(0 < len(text) < 20 and not any(map(str.isdigit, text)) for text in row.texts):
        return False
    over = [text for index, text in enumerate(row.texts) if below.text(index).isdigit()]
    return sum(len(text) > 1 for text in over) + known_headings(row.texts) > 1 and bool(over)
