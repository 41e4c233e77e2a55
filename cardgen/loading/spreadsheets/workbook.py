"""Opens an xlsx or ods workbook, and chooses its tab."""

from __future__ import annotations

from itertools import islice

from cardgen.diagnostics.errors import Fault
from cardgen.loading.spreadsheets.archive import Archive, damaged
from cardgen.loading.spreadsheets.grid import Grid
from cardgen.loading.spreadsheets.ods import OpenDocument
from cardgen.loading.spreadsheets.options import TableOptions
from cardgen.loading.spreadsheets.sheet import Sheet
from cardgen.loading.spreadsheets.xlsx import Excel
from cardgen.model.names import fold
from cardgen.prototype.words import known_headings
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
    grid = workbook.sheet(name).grid()
    if not options.sheet:
        grid.formatting.hidden_tabs = [tab for tab, shown in workbook.tabs.items() if not shown]
    return grid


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
        hint = _choice([workbook.sheet(name) for name in names], options)
        raise Fault("ambiguous-sheet", f"the workbook has {len(names)} tabs: {listed}", hint)
    hidden = [name for name, visible in workbook.tabs.items() if not visible]
    hint = f"to read a hidden tab, {options.advice('sheet', hidden[0])}" if hidden else ""
    raise Fault("empty-file", "no visible tab has anything in it", hint)


def _choice(sheets: list[Sheet], options: TableOptions) -> str:
    """Names the tabs that look like card lists, and not a summary or a page of notes."""

    def headings(sheet: Sheet) -> int:
        return max(map(known_headings, islice(sheet.rows.values(), 20)))

    longest = max(sheets, key=lambda sheet: len(sheet.rows))
    enough = max(1, min(2, max(map(headings, sheets))))
    first, *others = [sheet.name for sheet in sheets if headings(sheet) >= enough] or [longest.name]
    hint = f"say which holds the cards: {options.advice('sheet', first)}"
    if options.flags:
        return hint + "".join(options.advice("sheet", name).removeprefix("add") for name in others)
    return f"{hint}, and each other list a deck of its own" if others else hint
