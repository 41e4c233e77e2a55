"""OpenDocument spreadsheets, which save the text that each cell shows."""

from __future__ import annotations

from cardgen.loading.spreadsheets.archive import Archive, Attributes, damaged, parse
from cardgen.loading.spreadsheets.grid import check_size
from cardgen.loading.spreadsheets.sheet import Sheet, check_markup
from cardgen.system import limits

_CELLS = ("table:table-cell", "table:covered-table-cell")
_PARAGRAPHS = ("text:p", "text:h")
# Comments and drawings hold paragraphs too, but not the cell's.
_ASIDES = ("office:annotation", "draw:", "table:shapes", "table:tracked-changes", "table:dde-link")
_VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")
_MOST_SPACES = 100
_MOST_TABS = 1_000


class OpenDocument:
    def __init__(self, archive: Archive, file: str) -> None:
        content, xml = _Content(file), archive.read("content.xml")
        for tab in xml.split(b"</table:table>", _MOST_TABS):
            check_markup(tab, b"</table:table-row>", b"<text:p>")
        parse(xml, content.start, content.end, content.text)
        if not content.is_spreadsheet:
            raise damaged()
        self.tabs, self._sheets = content.tabs, content.sheets

    def sheet(self, name: str) -> Sheet:
        return self._sheets[name]


class _Content:
    def __init__(self, file: str) -> None:
        self.tabs: dict[str, bool] = {}
        self.sheets: dict[str, Sheet] = {}
        self.is_spreadsheet = False
        self.sheet = Sheet(file, "", None)
        self.style, self.hidden_styles = "", set[str]()
        self.number, self.repeats, self.index = 1, 1, 0
        self.cell: Attributes = {}
        self.pieces: list[str] = []
        self.in_paragraph = False
        self.aside_depth = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        if self.aside_depth:
            self.aside_depth += 1
        elif tag in _CELLS:
            self.cell = attributes
            self.pieces.clear()
        elif tag in _PARAGRAPHS:
            self.in_paragraph = True
            self.pieces.append("\n")
        elif tag == "table:table-row":
            self.repeats, self.index = _times(attributes, "table:number-rows-repeated"), 0
        elif tag == "text:s":
            self.pieces.append(" " * min(_times(attributes, "text:c"), _MOST_SPACES))
        elif tag in ("text:line-break", "text:tab"):
            self.pieces.append("\t" if tag == "text:tab" else "\n")
        elif tag.startswith(_ASIDES):
            self.aside_depth = 1
        else:
            self._start_structure(tag, attributes)

    def _start_structure(self, tag: str, attributes: Attributes) -> None:
        if tag == "table:table":
            if len(self.tabs) >= _MOST_TABS:
                raise limits.exceeded("tabs in a workbook", _MOST_TABS)
            name = attributes.get("table:name") or f"Sheet{len(self.tabs) + 1}"
            self.tabs[name] = attributes.get("table:style-name") not in self.hidden_styles
            self.sheet = self.sheets[name] = Sheet(self.sheet.file, name, self.sheet)
            self.number = 1
        elif tag == "style:style":
            self.style = attributes.get("style:name", "")
        elif tag == "style:table-properties" and attributes.get("table:display") == "false":
            self.hidden_styles.add(self.style)
        elif tag == "office:spreadsheet":
            self.is_spreadsheet = True

    def text(self, piece: str) -> None:
        if self.in_paragraph and not self.aside_depth:
            self.pieces.append(piece)

    def end(self, tag: str) -> None:
        if self.aside_depth:
            self.aside_depth -= 1
        elif tag in _PARAGRAPHS:
            self.in_paragraph = False
        elif tag in _CELLS:
            across = _times(self.cell, "table:number-columns-repeated")
            if tag == "table:table-cell":
                self._put(across)
            self.index += across
        elif tag == "table:table-row":
            self.number += self.repeats

    def _put(self, across: int) -> None:
        cell, sheet = self.cell, self.sheet
        text = "".join(self.pieces).strip()
        if not self.pieces or text == "###":
            text = _saved_value(cell)
        has_formula = "table:formula" in cell
        is_unsaved = has_formula and not self.pieces and not text and not _is_calculated(cell)
        is_error = cell.get("calcext:value-type") == "error" or (has_formula and _is_error(text))
        if not text and not is_unsaved:
            return
        check_size(self.repeats, self.repeats * across)
        put = sheet.put_error if is_unsaved or is_error else sheet.put
        for number in range(self.number, self.number + self.repeats):
            for index in range(self.index, self.index + across):
                put(number, index, text)
        sheet.merge(self.number, self.index, _times(cell, "table:number-rows-spanned"))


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


def _is_error(text: str) -> bool:
    return text in ("#N/A", "#NAME?", "#DIV/0!", "#REF!", "#VALUE!", "#NUM!") or text[:4] == "Err:"
