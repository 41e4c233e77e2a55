"""Opens an xlsx or ods workbook, and chooses its tab."""

from __future__ import annotations

from cardgen.diagnostics.errors import Fault
from cardgen.loading.spreadsheets.archive import Archive, damaged
from cardgen.loading.spreadsheets.grid import Grid
from cardgen.loading.spreadsheets.ods import OpenDocument
from cardgen.loading.spreadsheets.options import TableOptions
from cardgen.loading.spreadsheets.xlsx import Excel
from cardgen.model.names import fold
from cardgen.system.suggestions import suggest

Workbook = Excel | OpenDocument  # `tabs` has each name, and whether the tab is visible


def _open(data: bytes, file: str) -> Workbook:
    archive = Archive(data)
    if "content.xml" in archive:
        return OpenDocument(archive, file)
    if "xl/workbook.xml" in archive:
        return Excel(archive, file)
    for part, kind in (("xl/workbook.bin", "binary Excel"), ("index/document.iwa", "Numbers")):
        if part in archive:
            raise Fault("unreadable-file", f"this is a {kind} file", "export it as xlsx or CSV")
    raise damaged()


def read_workbook(data: bytes, file: str, options: TableOptions) -> Grid:
    workbook = _open(data, file)
    name = _named(workbook, options.sheet) if options.sheet else _only(workbook, options)
    return workbook.sheet(name).grid()


def _named(workbook: Workbook, wanted: str) -> str:
    if wanted in workbook.tabs:
        return wanted
    for name in workbook.tabs:
        if fold(name) == fold(wanted):
            return name
    raise Fault("unknown-sheet", f'there is no tab "{wanted}"', suggest(wanted, workbook.tabs))


def _only(workbook: Workbook, options: TableOptions) -> str:
    names = [name for name, shown in workbook.tabs.items() if shown and workbook.sheet(name).rows]
    if len(names) == 1:
        return names[0]
    if names:
        listed = ", ".join(f'"{name}"' for name in names)
        hint = f"say which holds the cards: for example, {options.advice('sheet', names[0])}"
        hint += " (repeat it for a deck from each)" if options.flags else ""
        raise Fault("ambiguous-sheet", f"the workbook has {len(names)} tabs: {listed}", hint)
    hidden = [name for name, visible in workbook.tabs.items() if not visible]
    hint = f"to read a hidden tab, {options.advice('sheet', hidden[0])}" if hidden else ""
    raise Fault("empty-file", "no visible tab has anything in it", hint)
