"""Excel workbooks, in one pass that sees values, formulas, formats and merged cells together."""

from __future__ import annotations

import posixpath
import re
from functools import cache, lru_cache

from cardgen.loading.spreadsheets.archive import Archive, Attributes, local, parse
from cardgen.loading.spreadsheets.dates import serial_of
from cardgen.loading.spreadsheets.formats import BUILT_IN, formatted
from cardgen.loading.spreadsheets.sheet import Sheet, check_markup

_ESCAPE = re.compile("_x(00[01][0-9A-Fa-f]|005[Ff])_")
_RANGE = re.compile(r"([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})")
_TRUE = ("1", "true")
_local = lru_cache(256)(local)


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
        self.formats = _formats(archive, shared["styles"]) if "styles" in shared else []
        self.strings: list[str] = []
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


def _formats(archive: Archive, part: str) -> list[str]:
    """The number format of each cell style."""
    codes, formats, section = dict(BUILT_IN), [], ""
    for tag, attributes in archive.elements(part):
        if tag in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
            section = tag
        elif (section, tag) == ("numFmts", "numFmt"):
            codes[attributes.get("numFmtId", "")] = attributes.get("formatCode", "")
        elif (section, tag) == ("cellXfs", "xf"):
            formats.append(codes.get(attributes.get("numFmtId", ""), "General"))
    return formats


class _Text:
    """Gathers the text of <t> and <v> elements, without phonetic guides."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.is_open = self.is_phonetic = False

    def text(self, piece: str) -> None:
        if self.is_open and not self.is_phonetic:
            self.pieces.append(piece)

    def take(self) -> str:
        text = "".join(self.pieces)
        self.pieces.clear()
        if "_x" in text:
            text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
        return text.replace("\r\n", "\n").replace("\r", "\n").strip()


class _Strings(_Text):
    def read(self, data: bytes) -> list[str]:
        self.strings: list[str] = []
        parse(data, self.start, self.end, self.text)
        return self.strings

    def start(self, tag: str, _: Attributes) -> None:
        self.is_open = (tag := _local(tag)) == "t"
        self.is_phonetic |= tag == "rPh"

    def end(self, tag: str) -> None:
        self.is_open = False
        self.is_phonetic &= (tag := _local(tag)) != "rPh"
        if tag == "si":
            self.strings.append(self.take())


class _Cells(_Text):
    def __init__(self, book: Excel, sheet: Sheet) -> None:
        super().__init__()
        self.book, self.sheet = book, sheet
        self.number, self.index = 0, -1
        self.cell: Attributes = {}
        self.has_formula = self.has_value = False
        self.zeros: list[tuple[int, int]] = []  # formulas whose saved value is 0
        self.is_calculated = not book.is_stale

    def start(self, tag: str, attributes: Attributes) -> None:
        tag = _local(tag)
        if tag == "c":
            self.cell, self.has_formula, self.has_value = attributes, False, False
            name = attributes.get("r")
            self.index = _column(name.rstrip("0123456789")) if name else self.index + 1
        elif tag == "v" or tag == "t":
            self.is_open = self.has_value = True
        elif tag == "f":
            self.has_formula = True
        elif tag == "row":
            self.number, self.index = int(attributes.get("r", self.number + 1)), -1
        elif tag == "rPh":
            self.is_phonetic = True
        elif tag == "mergeCell" and (area := _RANGE.fullmatch(attributes.get("ref", ""))):
            self.sheet.merge(int(area[2]), _column(area[1]), int(area[3]) - int(area[2]) + 1)

    def end(self, tag: str) -> None:
        self.is_open = False
        if (tag := _local(tag)) == "c" and (self.has_value or self.has_formula):
            self._put(self.cell.get("t", "n"), self.take())
        elif tag == "rPh":
            self.is_phonetic = False

    def finish(self) -> None:
        for number, index in () if self.is_calculated else self.zeros:
            self.sheet.put_error(number, index)

    def _put(self, kind: str, value: str) -> None:
        if self.has_formula and value == "0":
            self.zeros.append((self.number, self.index))
        elif self.has_formula and value:
            self.is_calculated = True
        is_empty_text = kind in ("str", "inlineStr") and self.has_value
        if kind == "e" or (self.has_formula and not value and not is_empty_text):
            self.sheet.put_error(self.number, self.index, value[:40])
        elif value and (text := self._shown(kind, value)):
            self.sheet.put(self.number, self.index, text)

    def _shown(self, kind: str, value: str) -> str:
        if kind == "b":
            return "TRUE" if value in _TRUE else "FALSE"
        style, formats = int(self.cell.get("s") or 0), self.book.formats
        code = formats[style] if 0 <= style < len(formats) else "General"
        if kind == "n":
            return formatted(float(value), code, self.book.from_1904)
        if kind == "d":
            return formatted(serial_of(value), BUILT_IN["14"] if code == "General" else code, False)
        text = self.book.strings[int(value)] if kind == "s" else value
        return formatted(text, code, False) if "@" in code else text


@cache
def _column(letters: str) -> int:
    if not (0 < len(letters) < 4 and letters.isascii() and letters.isupper() and letters.isalpha()):
        raise ValueError(letters)
    return sum(26**power * (ord(letter) - 64) for power, letter in enumerate(letters[::-1])) - 1
