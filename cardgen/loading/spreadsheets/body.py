"""Tells the cards below the header from rows that only look like cards."""

from __future__ import annotations

import math
import re

from cardgen.diagnostics.report import Report
from cardgen.loading.spreadsheets.further_headers import first_table
from cardgen.loading.spreadsheets.grid import Grid, Row, named
from cardgen.prototype.words import letters

_TOTAL = {"total", "totals", "totalcards", "grandtotal", "sum", "totaux", "summe", "gesamt", "suma"}
_NUMBER = re.compile(r"-?[0-9]{1,15}([.,][0-9]{1,15})?")
_UNTICKED = {"FALSE", "False", "FAUX", "FALSCH", "FALSO", "☐"}
_TICKED = {"TRUE", "True", "VRAI", "WAHR", "VERDADERO"}
_DECORATED = re.compile(r"#+ |//|[-=~—]{2}|\*{3,} ")


def card_rows(grid: Grid, header: Row, body: list[Row], report: Report) -> list[Row]:
    body = first_table(body, header, report)
    if body and body[-1].texts == ["```"]:  # the end of a list copied from Markdown
        body.pop()
    hint = "if it is a card, give it a name"
    body = _skipping(_spare_rows(header, body), "only unticked boxes", hint, body, report)
    hint = "if it is a card, fill in another of its cells"
    body = _skipping(_banners(grid, header, body), "a banner, not a card", hint, body, report)
    if len(body) > 1 and _is_total(body[-1], body[:-1]):
        total = body.pop()
        message = f"skipped row {total.number}, which adds up the rows above it"
        report.note("skipped-total", message, total.places[0], "if it is a card, move it up")
    if len(body) > 1 and _is_legend(body[0], body[1]):
        message = f"row {body[0].number} looks like units or a rule under the header, not a card"
        report.warning("doubtful-row", message, body[0].places[0], "delete it, or it is printed")
    else:
        _report_possible_banners(body, report)
    return body


def _skipping(rows: list[Row], why: str, hint: str, body: list[Row], report: Report) -> list[Row]:
    if not rows:
        return body
    numbers = [row.number for row in rows]
    report.note("skipped-row", f"skipped {named('row', numbers)}: {why}", rows[0].places[0], hint)
    skipped = set(numbers)
    return [row for row in body if row.number not in skipped]


def _spare_rows(header: Row, body: list[Row]) -> list[Row]:
    """Made ready for cards to come: a box, and perhaps a running number or a formula's 0."""
    ids = {index for index, text in enumerate(header.texts) if letters(text) in ("id", "no", "")}

    def is_spare(row: Row) -> bool:
        return not _UNTICKED.isdisjoint(row.texts) and all(
            text in _UNTICKED or text in ("", "0") or (index in ids and text.isdigit())
            for index, text in enumerate(row.texts)
        )

    spare = [row for row in body if is_spare(row)]
    # In a quiz, "False" may be all that a card says.
    has_words = (row for row in body if sum(map(bool, row.texts)) > 1 and _has_words(row))
    return spare if spare and 2 * sum(1 for _ in has_words) > len(body) - len(spare) else []


def _has_words(row: Row) -> bool:
    return any(any(map(str.isalpha, text)) for text in {*row.texts} - _UNTICKED - _TICKED)


def _lone_cell(row: Row) -> int | None:
    """The index of a row's only text, apart from unticked boxes."""
    lone = None
    for index, text in enumerate(row.texts):
        if text and text not in _UNTICKED:
            if lone is not None:
                return None
            lone = index
    return lone


def _banners(grid: Grid, header: Row, body: list[Row]) -> list[Row]:
    """A lone cell that is merged across several columns, or is set off as "--- Spells ---" is."""
    lone = [(row, index) for row in body if (index := _lone_cell(row)) is not None]

    def is_banner(row: Row, index: int) -> bool:
        width = grid.formatting.merged_across.get((row.number, index), 1)
        is_merged = sum(map(bool, header.texts[index : index + width])) > 1
        return is_merged or bool(_DECORATED.match(row.texts[index]))

    return [row for row, index in lone if is_banner(row, index)] if len(lone) < len(body) else []


def _report_possible_banners(body: list[Row], report: Report) -> None:
    """A lone cell above fuller rows could as well be a card that has only a name, so it prints."""
    cells = list(map(_lone_cell, body))
    if 2 * cells.count(None) < len(body):
        return
    rows = zip(body, cells, cells[1:], strict=False)
    lone = [(row, index) for row, index, below in rows if index is not None and below is None]
    if lone:
        first, index = lone[0]
        which = named("row", [row.number for row, _ in lone])
        text = first.texts[index][:40]
        message = f'a lone cell ("{text}") makes a card in {which}'
        hint = 'if it heads a section, start it with "# " to skip it'
        report.note("lone-cell", message, first.places[index], hint)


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
    text = row.text(index)
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else 0


def _is_legend(row: Row, following: Row) -> bool:
    """Nameless, and without a digit above any of the next row's numbers."""
    over = [
        text for text, below in zip(row.texts, following.texts, strict=False) if below.isdigit()
    ]
    is_nameless = not row.texts[0].strip("-=") and bool(following.texts[0])
    return is_nameless and any(over) and not any(map(str.isdigit, "".join(row.texts)))
