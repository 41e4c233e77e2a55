"""Excel workbooks, in one pass that sees values, formulas, formats and merged cells together."""

from __future__ import annotations

import posixpath
import re
from functools import cache, lru_cache

from cardgen.diagnostics.errors import Fault
from cardgen.loading.spreadsheets.archive import Archive, Attributes, local, parse
from cardgen.loading.spreadsheets.dates import serial_of
from cardgen.loading.spreadsheets.formats import BUILT_IN, formatted
from cardgen.loading.spreadsheets.sheet import Sheet, check_markup

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_RANGE = re.compile(r"([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})")
_TRUE = ("1", "true")
_local = lru_cache(256)(local)
_PLAIN = "General", False
_PICTURE = Fault(
    "cell-error",
    "this cell holds a picture (or another object of Excel's), which is not read",
    "save the picture as a file beside the workbook, and write the file's name in the cell",
)

# Each run says whether it is struck out, or leaves that to the cell's font.
_Runs = list[tuple[str, bool | None]]


class Excel:
    def __init__(self, archive: Archive, file: str) -> None:
        self._archive, self._file = archive, file
        links = [link for _, link in archive.elements("xl/_rels/workbook.xml.rels")]
        parts = {link.get("Id"): _part(link) for link in links if _kind(link) == "worksheet"}
        shared = {_kind(link): _part(link) for link in links if _part(link) in archive}
        elements = archive.elements("xl/workbook.xml")
        tabs = [each for tag, each in elements if tag == "sheet" and each.get("id") in parts]
        self.tabs = {tab.get("name", "?"): tab.get("state", "visible") == "visible" for tab in tabs}
        self._parts = {tab.get("name", "?"): parts[tab["id"]] for tab in tabs}
        self._sheets: dict[str, Sheet] = {}
        self.from_1904 = any(each.get("date1904") in _TRUE for _, each in elements)
        # Libraries that cannot calculate save a stand-in value, and ask for a calculation.
        self.is_stale = any(each.get("fullCalcOnLoad") in _TRUE for _, each in elements)
        self.styles = _styles(archive, shared["styles"]) if "styles" in shared else []
        self.strings: list[_Runs] = []
        if "sharedStrings" in shared:
            self.strings = _Strings().read(archive.read(shared["sharedStrings"]))

    def sheet(self, name: str) -> Sheet:
        if name not in self._sheets:
            sheet = Sheet(self._file, name, next(reversed(self._sheets.values()), None))
            reader = _Cells(self, sheet)
            xml = self._archive.read(self._parts[name])
            for value in (b"<v>", b"<is>"):
                check_markup(xml, b"</row>", value)
            parse(xml, reader.start, reader.end, reader.text)
            reader.finish()
            self._sheets[name] = sheet
        return self._sheets[name]


def _kind(link: Attributes) -> str:
    return link.get("Type", "").rpartition("/")[2]


def _part(link: Attributes) -> str:
    return posixpath.normpath(posixpath.join("xl", link.get("Target", "")))


def _styles(archive: Archive, part: str) -> list[tuple[str, bool]]:
    """The number format of each cell style, and whether its font is struck out."""
    codes, styles, section = dict(BUILT_IN), [], ""
    fonts, struck_fonts = 0, set()
    for tag, attributes in archive.elements(part):
        if tag in ("numFmts", "fonts", "cellStyleXfs", "cellXfs", "dxfs"):
            section = tag
        elif (section, tag) == ("numFmts", "numFmt"):
            codes[attributes.get("numFmtId", "")] = attributes.get("formatCode", "")
        elif (section, tag) == ("fonts", "font"):
            fonts += 1
        elif (section, tag) == ("fonts", "strike") and attributes.get("val", "1") in _TRUE:
            struck_fonts.add(str(fonts - 1))
        elif (section, tag) == ("cellXfs", "xf"):
            code = codes.get(attributes.get("numFmtId", ""), "General")
            styles.append((code, attributes.get("fontId") in struck_fonts))
    return styles


def _unescaped(text: str) -> str:
    if "_x" in text:  # an emoji is two escapes
        halves = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text).replace("\0", "")
        text = halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


class _Text:
    """Gathers the runs of <t> and <v> elements, without phonetic guides."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.runs: _Runs = []
        self.is_open = self.is_phonetic = False
        self.is_struck: bool | None = None

    def start_in_text(self, tag: str, attributes: Attributes) -> None:
        if tag == "rPr":
            self.is_struck = False
        elif tag == "strike":
            self.is_struck = attributes.get("val", "1") in _TRUE
        elif tag == "rPh":
            self.is_phonetic = True

    def end_in_text(self, tag: str) -> None:
        if tag == "r":
            self._end_run()
        elif tag == "rPh":
            self.is_phonetic = False

    def text(self, piece: str) -> None:
        if self.is_open and not self.is_phonetic:
            self.pieces.append(piece)

    def take(self) -> _Runs:
        self._end_run()
        runs, self.runs = self.runs, []
        return runs

    def _end_run(self) -> None:
        if text := _unescaped("".join(self.pieces)):
            self.runs.append((text, self.is_struck))
        self.pieces.clear()
        self.is_struck = None


class _Strings(_Text):
    def read(self, data: bytes) -> list[_Runs]:
        self.strings: list[_Runs] = []
        parse(data, self.start, self.end, self.text)
        return self.strings

    def start(self, tag: str, attributes: Attributes) -> None:
        self.is_open = (tag := _local(tag)) == "t"
        self.start_in_text(tag, attributes)

    def end(self, tag: str) -> None:
        self.is_open = False
        if (tag := _local(tag)) == "si":
            self.strings.append(_trimmed(self.take()))
        else:
            self.end_in_text(tag)


class _Cells(_Text):
    def __init__(self, book: Excel, sheet: Sheet) -> None:
        super().__init__()
        self.book, self.sheet = book, sheet
        self.number, self.index = 0, -1
        self.cell: Attributes = {}
        self.has_formula = self.has_value = self.is_inline = False
        self.zeros: list[tuple[int, int]] = []  # formulas whose saved value is 0
        self.is_calculated = not book.is_stale

    def start(self, tag: str, attributes: Attributes) -> None:
        tag = _local(tag)
        if tag == "c":
            self.cell = attributes
            self.has_formula = self.has_value = self.is_inline = False
            name = attributes.get("r")
            self.index = _column(name.rstrip("0123456789")) if name else self.index + 1
        elif tag == "t" or (tag == "v" and not self.is_inline):
            self.is_open = self.has_value = True
        elif tag == "is":  # it outranks a value beside it
            self.is_inline = True
            self.pieces.clear()
        elif tag == "f":
            self.has_formula = True
        elif tag in ("row", "col", "mergeCell"):
            self._start_structure(tag, attributes)
        else:
            self.start_in_text(tag, attributes)

    def _start_structure(self, tag: str, attributes: Attributes) -> None:
        formatting, is_hidden = self.sheet.formatting, attributes.get("hidden") in _TRUE
        if tag == "row":
            self.number, self.index = int(attributes.get("r", self.number + 1)), -1
            if is_hidden:
                formatting.hidden_rows.append(range(self.number, self.number + 1))
        elif is_hidden:
            first, last = (int(attributes.get(end, 0)) for end in ("min", "max"))
            formatting.hidden_columns.append(range(first - 1, last))
        elif area := _RANGE.fullmatch(attributes.get("ref", "")):
            top, left = int(area[2]), _column(area[1])
            self.sheet.merge(top, left, int(area[4]) - top + 1, _column(area[3]) - left + 1)

    def end(self, tag: str) -> None:
        self.is_open = False
        if (tag := _local(tag)) != "c":
            self.end_in_text(tag)
        elif self.has_value or self.has_formula:
            self._put("inlineStr" if self.is_inline else self.cell.get("t", "n"), self.take())

    def finish(self) -> None:
        for number, index in () if self.is_calculated else self.zeros:
            self.sheet.put_error(number, index)

    def _put(self, kind: str, runs: _Runs) -> None:
        value = _joined(runs)
        if self.has_formula and value == "0":
            self.zeros.append((self.number, self.index))
        elif self.has_formula and value:
            self.is_calculated = True
        is_empty_text = kind in ("str", "inlineStr") and self.has_value
        if kind == "e" and "vm" in self.cell:
            self.sheet.put_fault(self.number, self.index, _PICTURE)
        elif kind == "e" or (self.has_formula and not value and not is_empty_text):
            self.sheet.put_error(self.number, self.index, value[:40])
        elif value:
            self._put_shown(kind, self.book.strings[int(value)] if kind == "s" else runs)

    def _put_shown(self, kind: str, runs: _Runs) -> None:
        style, styles = int(self.cell.get("s") or 0), self.book.styles
        code, is_struck = styles[style] if 0 <= style < len(styles) else _PLAIN
        if len(runs) > 1 and (is_struck or any(own for _, own in runs)):
            parts = [(text, is_struck if own is None else own) for text, own in runs]
            self.sheet.put_runs(self.number, self.index, parts)
        elif runs and (text := self._shown(kind, _joined(runs), code)):
            if is_struck if runs[0][1] is None else runs[0][1]:
                self.sheet.put_runs(self.number, self.index, [(text, True)])
            else:
                self.sheet.put(self.number, self.index, text)

    def _shown(self, kind: str, value: str, code: str) -> str:
        if kind == "b":
            return "TRUE" if value in _TRUE else "FALSE"
        if kind == "n":
            return formatted(float(value), code, self.book.from_1904)
        if kind == "d":
            return formatted(serial_of(value), BUILT_IN["14"] if code == "General" else code, False)
        return formatted(value, code, False) if "@" in code else value


def _trimmed(runs: _Runs) -> _Runs:
    """Space around a shared text would cost time in every cell, yet count towards no limit."""
    filled = [index for index, (text, _) in enumerate(runs) if text.strip()]
    if runs := runs[filled[0] : filled[-1] + 1] if filled else []:
        runs[0] = runs[0][0].lstrip(), runs[0][1]
        runs[-1] = runs[-1][0].rstrip(), runs[-1][1]
    return runs


def _joined(runs: _Runs) -> str:
    return (runs[0][0] if len(runs) == 1 else "".join(text for text, _ in runs)).strip()


@cache
def _column(letters: str) -> int:
    if not (0 < len(letters) < 4 and letters.isascii() and letters.isupper() and letters.isalpha()):
        raise ValueError(letters)
    return sum(26**power * (ord(letter) - 64) for power, letter in enumerate(letters[::-1])) - 1
