"""OpenDocument spreadsheets, which save the text that each cell shows."""

from __future__ import annotations

import re
from bisect import bisect_right

from cardgen.loading.spreadsheets.archive import Archive, Attributes, damaged, parse
from cardgen.loading.spreadsheets.cell_errors import ERROR
from cardgen.loading.spreadsheets.grid import check_size
from cardgen.loading.spreadsheets.sheet import Run, Sheet, check_markup
from cardgen.system import limits

_CELLS = ("table:table-cell", "table:covered-table-cell")
_PARAGRAPHS = ("text:p", "text:h")
# Comments, drawings and phonetic guides hold text too, but not the cell's.
_ASIDES = (
    *("office:annotation", "draw:", "text:ruby-text"),
    *("table:shapes", "table:tracked-changes", "table:dde-link"),
)
_INDENT = re.compile(r"\n[ \t]+")  # of the XML itself
_VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")
_MOST_SPACES = 100
_MOST_TABS = 1_000


class OpenDocument:
    def __init__(self, archive: Archive, file: str) -> None:
        content, xml = _Content(file), archive.read("content.xml")
        for tab in xml.split(b"</table:table>", _MOST_TABS):
            check_markup(tab, b"</table:table-row>", b"<text:p>")
        if "styles.xml" in archive:
            parse(archive.read("styles.xml"), content.styles.start)
        parse(xml, content.start, content.end, content.text)
        if not content.is_spreadsheet:
            raise damaged()
        self.tabs, self._sheets = content.tabs, content.sheets

    def sheet(self, name: str) -> Sheet:
        return self._sheets[name]


class _Styles:
    def __init__(self) -> None:
        self.hidden: set[str] = set()  # of tabs
        self.struck: dict[str, bool] = {}  # those that say either way
        self._name = ""

    def start(self, tag: str, attributes: Attributes) -> None:
        line = attributes.get("style:text-line-through-style")
        if tag == "style:style":
            self._name = attributes.get("style:name", "")
            self.struck.pop(self._name, None)
            if (parent := attributes.get("style:parent-style-name")) in self.struck:
                self.struck[self._name] = self.struck[parent]
        elif tag == "style:table-properties" and attributes.get("table:display") == "false":
            self.hidden.add(self._name)
        elif tag == "style:text-properties" and line and self._name:
            self.struck[self._name] = line != "none"
        elif not tag.startswith("style:") or tag == "style:default-style":
            self._name = ""


class _Content:
    def __init__(self, file: str) -> None:
        self.tabs: dict[str, bool] = {}
        self.sheets: dict[str, Sheet] = {}
        self.is_spreadsheet = False
        self.sheet = Sheet(file, "", None)
        self.styles, self.row_style = _Styles(), ""
        self.column_ends, self.column_styles = [0], [""]  # of each run of like columns
        self.number, self.repeats, self.index = 1, 1, 0
        self.cell: Attributes = {}
        self.pieces: list[Run] = []
        self.is_struck = [False]  # of the cell, then of each open span
        self.in_paragraph = False
        self.aside_depth = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        if self.aside_depth:
            self.aside_depth += 1
        elif tag in _CELLS:
            self.cell = attributes
            self.pieces.clear()
            self.is_struck = [self.styles.struck.get(self._cell_style(), False)]
        elif tag in _PARAGRAPHS:
            self.in_paragraph = True
            self.pieces.append(("\n", False))
        elif tag == "text:span":
            style = attributes.get("text:style-name", "")
            self.is_struck.append(self.styles.struck.get(style, self.is_struck[-1]))
        elif tag == "text:s":
            self._add(" " * min(_times(attributes, "text:c"), _MOST_SPACES))
        elif tag in ("text:line-break", "text:tab"):
            self._add("\t" if tag == "text:tab" else "\n")
        elif tag.startswith(_ASIDES):
            self.aside_depth = 1
        else:
            self._start_structure(tag, attributes)

    def _start_structure(self, tag: str, attributes: Attributes) -> None:
        style = attributes.get("table:default-cell-style-name", "")
        is_hidden = attributes.get("table:visibility", "visible") != "visible"
        if tag == "table:table-row":
            self.repeats, self.index = _times(attributes, "table:number-rows-repeated"), 0
            self.row_style = style
            rows = range(self.number, self.number + self.repeats)
            self.sheet.formatting.hidden_rows += [rows] * is_hidden
        elif tag == "table:table-column":
            first = self.column_ends[-1]
            self.column_ends.append(first + _times(attributes, "table:number-columns-repeated"))
            self.column_styles.append(style)
            self.sheet.formatting.hidden_columns += [range(first, self.column_ends[-1])] * is_hidden
        elif tag == "table:table":
            if len(self.tabs) >= _MOST_TABS:
                raise limits.exceeded("tabs in a workbook", _MOST_TABS)
            name = attributes.get("table:name") or f"Sheet{len(self.tabs) + 1}"
            self.tabs[name] = attributes.get("table:style-name") not in self.styles.hidden
            self.sheet = self.sheets[name] = Sheet(self.sheet.file, name, self.sheet)
            self.number, self.column_ends, self.column_styles = 1, [0], [""]
        elif tag == "office:spreadsheet":
            self.is_spreadsheet = True
        else:
            self.styles.start(tag, attributes)

    def _cell_style(self) -> str:
        if own := self.cell.get("table:style-name") or self.row_style:
            return own
        run = bisect_right(self.column_ends, self.index)
        return self.column_styles[run] if run < len(self.column_styles) else ""

    def _add(self, text: str) -> None:
        self.pieces.append((text, self.is_struck[-1]))

    def text(self, piece: str) -> None:
        if self.in_paragraph and not self.aside_depth:
            self._add(_INDENT.sub(" ", piece))

    def end(self, tag: str) -> None:
        if self.aside_depth:
            self.aside_depth -= 1
        elif tag in _PARAGRAPHS:
            self.in_paragraph = False
        elif tag == "text:span":
            self.is_struck = self.is_struck[:-1] or [False]
        elif tag in _CELLS:
            across = _times(self.cell, "table:number-columns-repeated")
            if tag == "table:table-cell":
                self._put(across)
            self.index += across
        elif tag == "table:table-row":
            self.number += self.repeats

    def _put(self, across: int) -> None:
        cell, sheet = self.cell, self.sheet
        runs = self.pieces
        text = "".join(text for text, _ in runs).strip()
        if not runs or text == "###":
            text = _saved_value(cell)
            runs = [(text, self.is_struck[0])]
        has_formula = "table:formula" in cell
        is_unsaved = has_formula and not self.pieces and not text and not _is_calculated(cell)
        is_error = cell.get("calcext:value-type") == "error" or (has_formula and ERROR.match(text))
        if not text and not is_unsaved:
            return
        check_size(self.repeats, self.repeats * across)
        has_struck = any(is_struck for _, is_struck in runs) and not (is_unsaved or is_error)
        put = sheet.put_error if is_unsaved or is_error else sheet.put
        for number in range(self.number, self.number + self.repeats):
            for index in range(self.index, self.index + across):
                if has_struck:
                    sheet.put_runs(number, index, runs)
                else:
                    put(number, index, text)
        spans = (_times(cell, f"table:number-{way}-spanned") for way in ("rows", "columns"))
        sheet.merge(self.number, self.index, *spans)


def _times(attributes: Attributes, name: str) -> int:
    return max(1, int(attributes[name][:12])) if name in attributes else 1


def _saved_value(cell: Attributes) -> str:
    """For files from programs that save a value without its text."""
    value = next(filter(None, (cell.get(f"office:{name}") for name in _VALUES)), "")
    kind = cell.get("office:value-type")
    if kind == "percentage" and value:
        return f"{float(value) * 100:.15g}%"
    if kind in ("float", "currency") and value:
        return f"{float(value):.15g}"
    return value.upper() if kind == "boolean" else value.strip()


def _is_calculated(cell: Attributes) -> bool:
    return "office:string-value" in cell
