"""CSV and TSV, with the place of each cell."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import Source
from cardgen.loading.spreadsheets.grid import MOST_CELLS, MOST_ROWS, Grid, Row, check_size
from cardgen.loading.spreadsheets.options import TableOptions
from cardgen.prototype.words import known_headings
from cardgen.system import limits
from cardgen.system.text_files import place_after

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "pipe": "|"}
_DECLARATION = re.compile(r'"?sep=([^\w"\n])"?[,;\t ]*(?=\n)', re.IGNORECASE)
_SAMPLE = 60_000
_LITERAL_QUOTE = "\0"  # stands in for an opening quote that is a part of the text


def read_delimited(text: str, file: str, options: TableOptions) -> Grid:
    text = text.rstrip("\0\x1a")  # old programs pad the end
    if "\0" in text:
        hint = "save it from the spreadsheet as CSV UTF-8, xlsx or ods"
        place = place_after(text[: text.index("\0")], file)
        raise Fault("unreadable-file", "this is not text: it holds a zero byte", hint, place)
    declared = _DECLARATION.match(text)
    text = text[declared.end() :] if declared else text
    separator = _chosen(options) or (declared[1] if declared else _guess(text[:_SAMPLE], file))
    if text.count(separator) > MOST_CELLS:
        check_size(0, _rough_cells(text, separator))
    rows, cells = [], 0
    for row in _rows(text, file, separator):
        rows.append(row)
        cells += len(row.texts)
        check_size(len(rows), cells)
    return Grid(file, rows, separator=separator)


def _rough_cells(text: str, separator: str) -> int:
    """Quick enough to refuse a huge file before it is read. Trailing empty cells do not count."""
    unquoted = "x".join(text.replace('""', "").split('"', 2 * MOST_CELLS + 4)[::2])
    lines = unquoted.split("\n", 2 * MOST_ROWS)[: 2 * MOST_ROWS]
    return sum(line.rstrip(separator + " ").count(separator) for line in lines)


def _chosen(options: TableOptions) -> str:
    given = options.separator or ""
    separator = _SEPARATORS.get(given.lower(), "\t" if given == r"\t" else given)
    if len(separator) > 1 or separator in ('"', "\n", "\r"):
        hint = f"give one character, or one of: {', '.join(_SEPARATORS)}"
        raise Fault("wrong-type", f'"{given}" cannot separate cells', hint)
    return separator


def _guess(sample: str, file: str) -> str:
    usual = "\t" if file.lower().endswith((".tsv", ".tab")) else ","
    present = [each for each in _SEPARATORS.values() if each in sample and each != usual]
    if not present:
        return usual
    return max([usual, *present], key=lambda separator: _fit(sample, separator))


def _fit(sample: str, separator: str) -> tuple[int, int]:
    """The right separator reveals the usual headings, and splits most rows, and alike."""
    rows: list[Row] = []
    with suppress(Fault):
        rows.extend(islice(_rows(sample, "", separator), 30))
    widths = Counter(row.width for row in rows if row.width > 1)
    headings = max((known_headings(row.texts) for row in rows[:10]), default=0)
    is_rare = 2 * widths.total() < len(rows)
    if rows and rows[0].width == 1 and (is_rare or known_headings(rows[0].texts)):
        return headings, 0  # one column, whose text holds the character
    return headings, widths.total() + max(widths.values(), default=0)


def _rows(text: str, file: str, separator: str) -> Iterator[Row]:
    text = _with_standard_quotes(text + "\n", separator)
    csv.field_size_limit(limits.DATA_FILE_BYTES)
    stream = io.StringIO(text)
    reader = csv.reader(stream, delimiter=separator, strict=True)
    end = blank_rows = 0
    try:
        for cells in filter(any, reader):
            start = end = stream.tell()
            lines = 1 + "".join(cells).count("\n")
            for _ in range(lines):
                start = text.rfind("\n", 0, start - 1) + 1
            if row := _row(cells, text[start:end], file, reader.line_num - lines + 1):
                yield row
            else:
                blank_rows += 1
                check_size(0, blank_rows)
    except csv.Error:
        opened = (cell for cell in _quoted_cells(separator).finditer(text, end) if not cell["end"])
        place = place_after(text[: next((cell.start() for cell in opened), end)], file)
        hint = 'end the cell with a quote, and write a quote within it twice: "a ""big"" dog"'
        message = "this cell's opening quote is not closed"
        raise Fault("unclosed-quote", message, hint, place) from None


def _row(cells: list[str], written: str, file: str, number: int) -> Row | None:
    """The csv module gives no places, so each cell is measured against what was written."""
    width = len(cells)
    while cells and not cells[-1].strip():
        cells.pop()
    check_size(0, len(cells))
    if cells and '"' not in written:
        cells[-1] = cells[-1].rstrip(" \t")
    places, line, at, line_start = [], number, 0, 0
    for cell in cells:
        end = at + len(cell) + (cell.count('"') + 2 if written[at] == '"' else 0)
        length = written.index("\n", at) - at if "\n" in cell else end - at
        places.append(Source(file, line, at - line_start + 1, length))
        if "\n" in cell:
            line, line_start = line + cell.count("\n"), written.rindex("\n", at, end) + 1
        at = end + 1
    texts = [cell.replace(_LITERAL_QUOTE, '"').strip() for cell in cells]
    return Row(number, texts, places, width) if texts else None


def _quoted_cells(separator: str) -> re.Pattern[str]:
    """Each that is not empty. `="007"` is how exporters keep Excel from dropping the zeros."""
    ends, padding = re.escape(separator) + "\n", "" if separator == " " else " *+"
    inner = '(?P<inner>(?:[^"]++|"")*+)(?P<closed>"?)'
    return re.compile(
        f'(?<![^{ends}])(?!""[{ends}]){padding}=?"{inner}{padding}(?=(?P<end>[{ends}])?)'
    )


def _with_standard_quotes(text: str, separator: str) -> str:
    """Rewrites what people type and the csv module refuses. Every cell keeps its length."""

    def standard(cell: re.Match[str]) -> str:
        inner = cell["inner"]
        if cell["end"]:  # any padding moves within the quotes
            before, after = cell.start("inner") - cell.start(), cell.end() - cell.end("inner")
            return '"'.ljust(before) + inner + '"'.rjust(after)
        if cell["closed"] and not (separator in inner or "\n" in inner or inner.endswith("\\")):
            return cell[0].replace('"', _LITERAL_QUOTE, 1)  # as in: "Run!" she said
        return cell[0].lstrip(" =")  # left open, for the csv module to refuse

    return _quoted_cells(separator).sub(standard, text, 2 * MOST_CELLS) if '"' in text else text
