"""Saves the Google Sheets that a game's decks name, and tells which cards changed."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardgen.checks.ignored_codes import findings
from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import Fault, GameError, UsageError
from cardgen.diagnostics.report import Report
from cardgen.expressions.lookup import spelled
from cardgen.kit.folder import replace_file
from cardgen.loading.decks.card_lists import table_options
from cardgen.loading.request import GameRequest
from cardgen.loading.schema.spec import GameSpec, ListSpec
from cardgen.loading.sections import settings
from cardgen.loading.spreadsheets.records import records
from cardgen.loading.spreadsheets.workbook import read_workbook
from cardgen.model.game import Card, Game
from cardgen.model.node import Node
from cardgen.system.files import Files, shown
from cardgen.system.google_sheets import download, export_url


class DeckChanges(NamedTuple):
    deck: str
    file: Path
    added: list[str]  # cards' titles
    removed: list[str]
    changed: list[str]  # each with the fields that differ


def pull_sheets(request: GameRequest) -> tuple[list[DeckChanges], list[Diagnostic]]:
    """The changes, and the game's findings after them. If any download fails, none is saved."""
    request, report = request.with_variants(()), Report()
    before = request.load(loading := Report())
    spec = settings(before, before.node, GameSpec, report) if before else None
    if before is None or spec is None or report.has_errors:
        raise GameError(report if before else loading)
    specs: dict[str, ListSpec] = {**spec.decks, **spec.pieces}
    links = _links(specs, before.files, report)
    if not links and not report.has_errors:
        hint = "give a deck `google_sheet: LINK` and `cards: NAME.xlsx`"
        raise UsageError(f"no deck of {before.name} names a Google Sheet", hint)
    readers = [
        (name, path)
        for name, one in specs.items()
        for path in _read_by(one, before.files)
        if path in links
    ]
    workbooks = {} if report.has_errors else _downloads(links, report)
    for name, path in readers:
        if path in workbooks:
            _try_reading(workbooks[path], path, specs[name], report)
    if report.has_errors:
        raise GameError(report)
    for path, data in workbooks.items():
        replace_file(path, data)
    after = request.load(report)
    changes = [_changes(name, path, before, after) for name, path in dict(readers).items()]
    return changes, findings(report, after)


def _links(specs: Mapping[str, ListSpec], files: Files, report: Report) -> dict[Path, Node]:
    """The link of each workbook."""
    links: dict[Path, Node] = {}
    for spec in (one for one in specs.values() if one.google_sheet.value is not None):
        link = spec.google_sheet
        with report.catching(link.source):
            url = export_url(link.text)
            first = links.setdefault(path := _workbook_path(spec.cards, files), link)
            if export_url(first.text) != url:
                message = f'two different sheets would be saved as "{shown(path)}"'
                raise Fault("duplicate-key", message, "give each sheet a file of its own")
    return links


def _workbook_path(cards: Node, files: Files) -> Path:
    if cards.text and not (path := _own_path(cards.text, files)):
        message, hint = f'"{cards.text}" is outside the game', "name a file in its folder, unhidden"
        raise Fault("outside-game", message, hint, cards.source)
    if not cards.text or not path or path.suffix.lower() != ".xlsx":
        message = "a deck with a `google_sheet` needs one xlsx file to save it as"
        raise Fault("wrong-type", message, "write cards: NAME.xlsx", cards.source)
    return path


def _own_path(name: str, files: Files) -> Path | None:
    """Where in the game's own folder the file is, or would be."""
    found = files.peek(name)
    if found.is_outside:
        return None
    is_own = found.path and found.path.is_relative_to(files.folder)  # in whichever letter case
    written = found.path if found.path and is_own else files.folder / name.replace("\\", "/")
    path = Path(os.path.realpath(written))
    return path if path.is_relative_to(files.folder) else None


def _read_by(spec: ListSpec, files: Files) -> Iterator[Path]:
    names = (one.text for one in spec.cards.items or [spec.cards] if one.text)
    return filter(None, (_own_path(name, files) for name in names))


def _downloads(links: Mapping[Path, Node], report: Report) -> dict[Path, bytes]:
    """Ends at the first that fails."""
    workbooks, download_once = {}, cache(download)
    for path, link in links.items():
        try:
            workbooks[path] = download_once(export_url(link.text))
        except Fault as fault:
            report.add(fault.at(link.source))
            break
    return workbooks


def _try_reading(data: bytes, path: Path, spec: ListSpec, report: Report) -> None:
    place = (spec.cards if spec.google_sheet.value is None else spec.google_sheet).source
    options, found = table_options(spec), Report()
    with found.catching(place):
        records(read_workbook(data, shown(path), options), options, found)
    for error in (one for one in found if one.severity == "error"):
        where = f" at {error.source.cell}" if error.source.cell else ""
        report.error(error.code, f"in the Google Sheet{where}: {error.message}", place, error.hint)


def _changes(name: str, path: Path, *versions: Game | None) -> DeckChanges:
    decks = [game.decks_and_pieces.get(name) if game else None for game in versions]
    old, new = ({} if one is None else {card.id: card for card in one.cards} for one in decks)
    changed = (
        f"{card.title} ({', '.join(fields)})"
        for id, card in new.items()
        if id in old and (fields := _differing(old[id], card))
    )
    added = [card.title for id, card in new.items() if id not in old]
    removed = [card.title for id, card in old.items() if id not in new]
    return DeckChanges(name, path, added, removed, list(changed))


def _differing(*cards: Card) -> list[str]:
    old, new = ({"name": card.name, "count": card.count, **card.fields} for card in cards)
    return [key for key in new | old if spelled(old.get(key)) != spelled(new.get(key))]
