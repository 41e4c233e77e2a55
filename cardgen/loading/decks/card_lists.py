"""A deck's `cards`, wherever they are written, as lists of mappings."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.loading.schema.scalars import mismatch
from cardgen.loading.schema.spec import ListSpec
from cardgen.loading.spreadsheets import TableOptions, read_table
from cardgen.loading.yaml_nodes import read_yaml
from cardgen.model.names import field_key
from cardgen.model.node import Node
from cardgen.system import limits
from cardgen.system.file_stamps import file_stamp
from cardgen.system.files import Files, shown

YAML_SUFFIXES = (".yaml", ".yml", ".json")


def find_file(name: Node, files: Files, report: Report, if_missing: str = "") -> Path | None:
    """`if_missing` is a hint in place of the usual one."""
    try:
        if not name.text.strip():
            raise mismatch("a file name", name)
        return files.require(name.text)
    except Fault as fault:
        if if_missing and fault.code == "missing-file":
            fault.hint = if_missing
        report.add(fault.at(name.place()))
        return None


def card_lists(
    node: Node, spec: ListSpec, files: Files, report: Report, is_bare: bool
) -> Iterable[list[Node] | None]:
    """One list for each file, or the inline one. None stands for one that could not be read."""
    if is_bare:
        return [cards_in(node, report)]
    if isinstance(node.value, str):
        return [_from_file(node, spec, files, report)]
    if node.items and all(item.text for item in node.items):
        if len(node.items) > limits.LOOP_ITEMS // 10:
            report.add(limits.exceeded("files in a deck", limits.LOOP_ITEMS // 10).at(node.place()))
            return [None]
        return (_from_file(item, spec, files, report) for item in node.items)
    return [cards_in(node, report)]


def _from_file(name: Node, spec: ListSpec, files: Files, report: Report) -> list[Node] | None:
    hint = "`cardgen pull` saves it from the Google Sheet" if spec.google_sheet.text else ""
    if (path := find_file(name, files, report, hint)) is None:
        return None
    if path.suffix.lower() in YAML_SUFFIXES:
        node = read_yaml(path, report)
    else:
        node, diagnostics = _read_table(path, table_options(spec), shown(path), file_stamp(path))
        report.extend(diagnostics)
    return None if node is None else cards_in(node, report)


def check_link(google_sheet: Node, report: Report) -> None:
    if google_sheet.value is not None:
        from cardgen.system.google_sheets import export_url  # its TLS is slow to import

        with report.catching(google_sheet.source):
            export_url(google_sheet.text)


def table_options(spec: ListSpec) -> TableOptions:
    settings = spec.sheet, spec.encoding, spec.header_row, spec.separator
    return TableOptions(*settings, fields=frozenset(map(field_key, spec.fields)))


@lru_cache(maxsize=16)
def _read_table(
    path: Path, options: TableOptions, *_key: object
) -> tuple[Node | None, tuple[Diagnostic, ...]]:
    report = Report()
    return read_table(path, options, report), tuple(report)


def cards_in(node: Node, report: Report) -> list[Node] | None:
    """From a list of cards or of names, such a list under `cards`, or a mapping of ids to cards."""
    if "cards" in node.entries:
        node = node.entries["cards"]
    if node.entries and all(entry.entries for entry in node.entries.values()):
        cards = [_keyed(id, entry) for id, entry in node.entries.items()]
    elif isinstance(node.value, list):
        cards = node.value
    else:
        fault = mismatch("a list of cards", node, 'start each card with "- name: ..."')
        report.add(fault.at(node.place()))
        return None
    if len(cards) > limits.ROWS:
        fault = limits.exceeded("rows in a card list", limits.ROWS)
        report.add(fault.at(cards[limits.ROWS].source))
        return None
    if all(card.text for card in cards):
        return [Node({"name": card}, card.source) for card in cards]
    for stray in [card for card in cards if not isinstance(card.value, dict)][:100]:
        fault = mismatch("a card", stray, 'write each of its fields as "key: value"')
        report.add(fault.at(stray.source))
    return [card for card in cards if isinstance(card.value, dict)]


def _keyed(id: str, card: Node) -> Node:
    place = card.key or card.source
    return Node({"id": Node(id, place, place), **card.entries}, place)
