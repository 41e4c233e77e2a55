"""CSV and TSV. The csv module gives no positions, and hides an unclosed quote."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import Source
from cardgen.loading.spreadsheets.grid import MOST_CELLS, MOST_ROWS, Grid, Row, check_size
from cardgen.loading.spreadsheets.options import TableOptions
from cardgen.loading.spreadsheets.words import known_headings

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "pipe": "|"}
_DECLARATION = re.compile(r'"?sep=([^\w"\n])"?[,;\t ]*(?=\n)', re.IGNORECASE)
# `="007"` is how exporters keep Excel from dropping the zeros.
_QUOTED = re.compile(r' *+=?"((?:[^"]++|"")*+)("?) *+')
_SAMPLE = 60_000
_new = tuple.__new__  # three times as quick as calling a NamedTuple


def read_delimited(text: str, file: str, options: TableOptions) -> Grid:
    declared = _DECLARATION.match(text)
    text = text[declared.end() :] if declared else text
    separator = _chosen(options) or (declared[1] if declared else _guess(text[:_SAMPLE], file))
    if text.count(separator) > MOST_CELLS:
        check_size(0, _rough_cells(text, separator))
    rows, cells = [], 0
    for row in _Scanner(text, file, separator).rows():
        rows.append(row)
        cells += len(row.texts)
        check_size(len(rows), cells)
    return Grid(file, rows)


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
        rows.extend(islice(_Scanner(sample, "", separator).rows(), 30))
    widths = Counter(row.width for row in rows if row.width > 1)
    headings = max((known_headings(row.texts) for row in rows[:10]), default=0)
    return headings, widths.total() + max(widths.values(), default=0)


class _Scanner:
    def __init__(self, text: str, file: str, separator: str) -> None:
        self.text, self.file, self.separator = text + "\n", file, separator
        self.blank = separator + " \t"
        self.at, self.line, self.line_start = 0, 1, 0
        self.odd_rows = 0  # empty, but in a way that had to be read cell by cell
        mark = re.escape(separator)
        self.plain = re.compile(f"[^{mark}\n]*")
        self.empty_cells = re.compile(f'(?:""{mark}|[{mark} \t]++)*+')
        self.nothing = re.compile(rf'(?:[{mark}\s]++|" *+"(?=[{mark}\n]))*+')

    def rows(self) -> Iterator[Row]:
        text = self.text
        while self.at < len(text):
            line = text[self.at : text.index("\n", self.at)]
            if not line[:1].isalnum() and self._skip_empty_rows():
                continue
            row = self._quoted_row() if '"' in line else self._plain_row(line)
            while row.texts and not row.texts[-1]:
                del row.texts[-1], row.places[-1]
            if row.texts:
                yield row
            else:
                self.odd_rows += 1
                check_size(self.odd_rows, 0)

    def _skip_empty_rows(self) -> bool:
        end = self.text.rfind("\n", self.at, self._end_of(self.nothing)) + 1
        if not end:
            return False
        self.line += self.text.count("\n", self.at, end)
        self.at = end
        return True

    def _plain_row(self, text: str) -> Row:
        filled, width = text.rstrip(self.blank), text.count(self.separator) + 1
        if width > MOST_CELLS:
            check_size(0, filled.count(self.separator))
        file, line, column = self.file, self.line, 1
        texts, places = [], []
        for cell in filled.split(self.separator):
            texts.append(cell.strip())
            places.append(_new(Source, (file, line, column, len(cell), "")))
            column += len(cell) + 1
        self.at, self.line = self.at + len(text) + 1, line + 1
        return _new(Row, (line, texts, places, width))

    def _quoted_row(self) -> Row:
        number, self.line_start = self.line, self.at
        texts: list[str] = []
        places: list[Source] = []
        while True:
            cell, place = self._cell()
            texts.append(cell.strip())
            places.append(place)
            width = len(texts)
            if not cell:
                width += self._skip_empty_tail()
            if width > MOST_CELLS:
                check_size(0, len(texts))
            self.at += 1
            if self.text[self.at - 1] == "\n":
                self.line += 1
                return Row(number, texts, places, width)

    def _skip_empty_tail(self) -> int:
        """Passes a thousand empty trailing columns in one step, and counts them."""
        if self.text[self.at - 2 : self.at - 1] == self.separator:
            return 0  # tried at the previous cell
        end = self._end_of(self.empty_cells)
        end += 2 * self.text.startswith('""\n', end)
        if self.text[end] != "\n":
            return 0
        start, self.at = self.at, end
        return self.text.count(self.separator, start, end)

    def _cell(self) -> tuple[str, Source]:
        text, start = self.text, self.at
        file, line, column = self.file, self.line, start - self.line_start + 1
        quoted = _QUOTED.match(text, start)
        if quoted and quoted[2] and text[quoted.end()] in (self.separator, "\n"):
            cell, self.at = quoted[1].replace('""', '"'), quoted.end()
            if "\n" in cell:
                self.line += cell.count("\n")
                self.line_start = text.rindex("\n", start, self.at) + 1
            length = min(self.at, text.index("\n", start) if "\n" in cell else self.at) - start
            return cell, _new(Source, (file, line, column, length, ""))
        if quoted and not self._is_speech(quoted):
            hint = 'end the cell with a quote, and write a quote within it twice: "a ""big"" dog"'
            place = Source(file, line, column, 1)
            raise Fault("unclosed-quote", "this cell's opening quote is not closed", hint, place)
        self.at = self._end_of(self.plain)
        return text[start : self.at], _new(Source, (file, line, column, self.at - start, ""))

    def _is_speech(self, quoted: re.Match[str]) -> bool:
        """Whether the quotes are a part of the text, as in: "Run!" she said."""
        inner = quoted[1]
        return bool(quoted[2]) and not (
            self.separator in inner or "\n" in inner or inner.endswith("\\")
        )

    def _end_of(self, pattern: re.Pattern[str]) -> int:
        match = pattern.match(self.text, self.at)
        return match.end() if match else self.at
