"""Tells a file's format by its content, and reads it."""

from __future__ import annotations

from pathlib import Path

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.loading.spreadsheets.delimited import read_delimited
from cardgen.loading.spreadsheets.grid import Grid
from cardgen.loading.spreadsheets.options import TableOptions
from cardgen.loading.spreadsheets.records import records
from cardgen.model.node import Node
from cardgen.system.files import shown
from cardgen.system.text_files import decode, read_bytes

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_MARKUP = (b"<!doctype", b"<html", b"<?xml", b"<table")
_CODE_PAGES = (
    'cp850 for "CSV (MS-DOS)", mac-roman for "CSV (Macintosh)", windows-1250 for Central European,'
    " windows-1251 for Cyrillic or shift-jis for Japanese"
)


def read_table(path: Path, options: TableOptions, report: Report) -> Node | None:
    """A list of mappings from each heading, as written, to the text that its cell shows.

    Every mapping has every column; an empty cell is "". None if no card could be read.
    """
    try:
        return records(read_grid(path, options, report), options, report)
    except Fault as fault:
        report.add(fault.at(Source(shown(path))))
        return None


def read_grid(path: Path, options: TableOptions, report: Report) -> Grid:
    """Its cells as they lie, with no row taken for headings. Raises a Fault."""
    data, file = read_bytes(path), shown(path)
    if data.startswith(_ZIP):
        from cardgen.loading.spreadsheets.workbook import read_workbook

        return read_workbook(data, file, options)
    if data.startswith(_COMPOUND_FILE):
        message = "this is an old Excel workbook (.xls), or one with a password"
        raise Fault("unreadable-file", message, "save it as .xlsx, without a password")
    if data[:200].lstrip(b"\xef\xbb\xbf \r\n\t").lower().startswith(_MARKUP):
        message = "this is a web page or an XML file, not a card list"
        raise Fault("unreadable-file", message, "download or save the sheet as CSV, xlsx or ods")
    advice = f"{options.advice('encoding', 'NAME')}, where NAME is {_CODE_PAGES}"
    return read_delimited(decode(data, file, report, options.encoding or "", advice), file, options)
