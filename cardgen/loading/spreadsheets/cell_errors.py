"""Cells that show an error where a value should be."""

from __future__ import annotations

import re
from functools import lru_cache

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.loading.spreadsheets.grid import Grid, Row, column_letters, named
from cardgen.prototype.words import COUNT, letters

# As Excel, LibreOffice and Google Sheets write them, in English, French, German and Spanish.
ERROR = re.compile(
    r"#[¡¿]?(?:DIV/0|REF|VALUE|NUM|NULL?|NAME|SPILL|CALC|ERROR|VALEUR|NOMBRE|NOM|WERT|BEZUG|ZAHL"
    r"|VALOR|NULO)[!?]|#N/[AD]|#NV|(?:Err|Fehler) ?:\d{3}"
)


@lru_cache(maxsize=64)
def cell_error(shown: str) -> Fault:
    hint = "mend the formula, or clear the cell"
    return Fault("cell-error", f"this cell shows the error {shown}", hint)


def report_cell_errors(grid: Grid, header: Row, body: list[Row], report: Report) -> None:
    """One message for all the cells that have the same fault.

    A cell that is certainly faulty is left blank, so that it is not reported again as a bad value.
    Text that only spells an error, as in a CSV file, could be meant, unless it is a count.
    """
    found: dict[tuple[str, bool], tuple[Fault, list[tuple[Row, int]]]] = {}
    counts = {index for index, text in enumerate(header.texts) if letters(text) in COUNT}
    for row in (header, *body):
        for index, text in enumerate(row.texts):
            if text.startswith(("#", "Err", "Fehler")) and header.text(index):
                saved = grid.faults.get((row.number, index))
                if fault := saved or (cell_error(text) if ERROR.fullmatch(text) else None):
                    key = fault.message, bool(saved) or index in counts
                    found.setdefault(key, (fault, []))[1].append((row, index))
    for (message, is_certain), (fault, cells) in found.items():
        if others := [f"{column_letters(index)}{row.number}" for row, index in cells[1:]]:
            message += f"; likewise {named('cell', others)}"
        add = report.error if is_certain else report.warning
        add(fault.code, message, grid.place(*cells[0]), fault.hint)
        for row, index in cells:
            if is_certain and row is not header:
                row.texts[index] = ""
