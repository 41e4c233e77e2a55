"""The game.yaml that a lone card list would have had."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.diagnostics.errors import UsageError
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.loading.decks.card_lists import YAML_SUFFIXES, cards_in
from cardgen.loading.spreadsheets import TableOptions, read_table
from cardgen.loading.yaml_nodes import read_yaml
from cardgen.model.lengths import Size, parse_size
from cardgen.model.names import field_key, slug
from cardgen.model.node import Node
from cardgen.model.printing import read_flag
from cardgen.system.files import Files, shown
from cardgen.system.suggestions import suggest

if TYPE_CHECKING:
    from cardgen.loading.assumptions import ColumnGuesses

BACK = "layouts/prototype-back.yaml"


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
    back: str | None = None
    art_bleed: str | None = None


FOLDER_OPTIONS = ("back", "art_bleed")  # for a folder of pictures, which also takes `size`


def bare_game_node(path: Path, options: BareOptions, report: Report) -> Node:
    """It has no decks if no list could be read. A flag that cannot be met raises UsageError."""
    from cardgen.loading.assumptions import ColumnGuesses

    card_size(options.size)
    place, files = Source(shown(path)), Files(path.parent)
    lists = _card_lists(path, options, report)
    guesses = {label: ColumnGuesses(cards, options.count_column) for label, cards in lists.items()}
    _check_columns(list(guesses.values()), options)
    decks: dict[str, Node] = {}
    for label, guess in guesses.items():
        guess.explain(label if len(lists) > 1 else "", options.size, options.columns, files, report)
        deck = _deck(guess, options, place)
        if options.sheets:
            deck["label"] = Node(label, place)
        decks[_deck_name(label, decks)] = Node(deck, place, place)
    return Node({"format": Node("1", place), "decks": Node(decks, place)}, place)


def _card_lists(path: Path, options: BareOptions, report: Report) -> dict[str, list[Node]]:
    """By the name of the tab, or else of the file."""
    lists = {}
    for sheet in dict.fromkeys(options.sheets) or [None]:
        node = _read(path, sheet, options, report)
        cards = None if node is None else cards_in(node, report)
        if cards:
            lists[_tab(cards[0].source, sheet) if sheet else path.stem] = cards
        elif node is not None and cards is not None:
            hint = "give each card a row below the column headings"
            report.error("empty-file", "this list has no cards", node.source, hint)
    return lists


def _read(path: Path, sheet: str | None, options: BareOptions, report: Report) -> Node | None:
    if path.suffix.lower() in YAML_SUFFIXES:
        return read_yaml(path, report)
    table = TableOptions(sheet, options.encoding, options.header_row, options.separator, flags=True)
    return read_table(path, table, report)


def _tab(place: Source, asked: str) -> str:
    """The tab's name as the workbook spells it."""
    if not place.cell:
        raise UsageError(f'--sheet {asked}: "{place.file}" is not a workbook, so it has no tabs')
    return place.cell.rpartition("!")[0]


def card_size(size: str | None) -> Size:
    return read_flag("size", parse_size, size or "poker")


def _check_columns(guesses: list[ColumnGuesses], options: BareOptions) -> None:
    """With several tabs, a column need only be in one of them."""
    headings = [heading for guess in guesses for heading in guess.headings.values()]
    named = [("--columns", column) for column in options.columns]
    named += [("--back-column", options.back_column or "")]
    named += [("--count-column", options.count_column or "")]
    for flag, column in named if guesses else ():
        if column and not any(guess.heading(column) for guess in guesses):
            hint = suggest(column, headings) or "see the list's header"
            raise UsageError(f'{flag}: there is no column "{column}"; {hint}')


def _deck(guess: ColumnGuesses, options: BareOptions, place: Source) -> dict[str, Node]:
    back = guess.heading(options.back_column)
    settings = {
        "size": options.size,
        "name_column": guess.name,
        "count_column": guess.heading(options.count_column),
        "back": options.back_column and BACK,
        "piles": back and guess.own_key(back),
    }
    deck = {key: Node(value, place, place) for key, value in settings.items() if value}
    if options.columns:
        chosen = [guess.heading(column) for column in options.columns]
        keys = [field_key(heading) for heading in chosen if heading] or ["name"]
        deck["columns"] = Node([Node(key, place) for key in keys], place, place)
    return {"cards": Node(guess.cards, place, place), **deck}


def _deck_name(label: str, taken: dict[str, Node]) -> str:
    name = "".join(char for char in slug(label)[:50] if char.isalnum() or char == "-").strip("-")
    name = name or "cards"
    while name in taken:
        name = f"{name[:50]}-{len(taken) + 1}"
    return name
