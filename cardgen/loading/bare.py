"""The game.yaml that a lone card list would have had."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from cardgen.loading.tables import TableOptions, is_table, read_table
from cardgen.loading.yaml_nodes import read_yaml
from cardgen.model.diagnostic import Report
from cardgen.model.files import shown
from cardgen.model.source import Node, Source


@dataclass(frozen=True, slots=True)
class BareOptions:
    """Each is a command-line flag; `sheets` is the repeatable --sheet."""

    size: str | None = None
    columns: tuple[str, ...] = ()
    sheets: tuple[str, ...] = ()
    back_column: str | None = None
    count_column: str | None = None
    encoding: str | None = None
    header_row: int | None = None
    separator: str | None = None


def bare_game_node(path: Path, options: BareOptions, report: Report) -> Node:
    place = Source(shown(path))
    decks = {}
    for sheet in options.sheets or (None,):
        table = TableOptions(sheet, options.encoding, options.header_row, options.separator, True)
        cards = read_table(path, table, report) if is_table(path) else read_yaml(path, report)
        if cards:
            deck = {"cards": cards, "size": Node(options.size or "poker", place)}
            decks[sheet or "cards"] = Node(deck, place)
    game = {"format": Node("1", place), "title": Node(path.stem, place)}
    return Node({**game, "decks": Node(decks, place)}, place)
