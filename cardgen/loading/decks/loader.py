"""Decks and pieces. All rows are read before any value, since a card may name another."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from math import prod

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.drawing.outlines import HEX_HEIGHT
from cardgen.loading.decks.card_lists import card_lists, check_link
from cardgen.loading.decks.cards import headings_of, make_cards
from cardgen.loading.decks.columns import BUILT_IN, Columns, generated_columns, read_columns
from cardgen.loading.decks.edits import Edit, RowEditor
from cardgen.loading.decks.field_values import ValueReader
from cardgen.loading.decks.fields import Declared, FieldReader
from cardgen.loading.decks.generation import Generation
from cardgen.loading.decks.rows import Row, Rows
from cardgen.loading.decks.term_fields import TermFields
from cardgen.loading.schema.scalars import check_safe_name, mismatch, quote
from cardgen.loading.schema.spec import DeckSpec, GameSpec, PieceSpec
from cardgen.model.game import Deck, Expectation, Game
from cardgen.model.lengths import Size
from cardgen.model.names import field_key, fold, label_from
from cardgen.model.node import ABSENT, Node
from cardgen.model.term import Term
from cardgen.system import limits
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.system.suggestions import Hints, suggest

MOST_CELLS = 2 * limits.YAML_VALUES


@quick_dataclass
class _OpenDeck:
    spec: DeckSpec | PieceSpec
    node: Node
    declared: dict[str, Declared]
    rows: Rows
    edits: Sequence[Edit]


class DeckLoader:
    """`game` is all but its decks and pieces."""

    def __init__(self, game: Game, report: Report, is_bare: bool) -> None:
        self.game, self.report, self.is_bare = game, report, is_bare
        self.hints = Hints()
        names = dict.fromkeys([*self._section("decks"), *self._section("pieces")])
        unreadable = frozenset(name for name, node in self._section("terms").items() if node.text)
        lost = {board.vocabulary for board in game.boards.values() if board.is_unread}
        lost -= game.terms.keys()
        terms, unreadable = {**{name: {} for name in lost}, **game.terms}, unreadable | lost
        self.field_reader = FieldReader(terms, names, report, self.hints, unreadable)
        self.decks: dict[str, _OpenDeck] = {}
        self.rows_left, self.cells_left = limits.TOTAL_COPIES, MOST_CELLS
        self.generation = Generation(game, self._draft, report)

    def load(self, spec: GameSpec, edits: Mapping[str, Sequence[Edit]]) -> list[Deck]:
        seen: set[str] = set()
        sections: dict[str, Mapping[str, DeckSpec | PieceSpec]]
        sections = {"decks": spec.decks, "pieces": spec.pieces}
        for section, specs in sections.items():
            for name, own in specs.items():
                node = self._section(section)[name]
                if self._accepts_name(name, node, seen):
                    declared = self.field_reader.declare_all(
                        own.fields, node.entries.get("fields", ABSENT)
                    )
                    self.decks[name] = _OpenDeck(
                        own, node, declared, Rows(name), edits.get(name, ())
                    )
        listed_first = sorted(self.decks, key=lambda name: bool(self.decks[name].spec.generate))
        self.generation.in_order(listed_first, lambda name: self._open(self.decks[name]))
        self._limit_copies()
        reader = self._value_reader()
        return [self._finish(deck, reader) for deck in self.decks.values()]

    def _value_reader(self) -> ValueReader:
        colors = self._section("colors")
        return ValueReader(self.game.terms, self._cards_of, colors, self.game.files, self.hints)

    def _draft(self, name: str) -> Deck | None:
        """A deck for another's `generate` to read. None if its rows could not all be read."""
        deck = self.decks.get(name)
        if deck is None or not deck.rows.is_whole:
            return None
        return self._finish(deck, self._value_reader())

    def _section(self, name: str) -> dict[str, Node]:
        return self.game.node.entries.get(name, ABSENT).entries

    def _cards_of(self, name: str) -> Iterable[Term] | None:
        deck, is_read = self.decks.get(name), name not in self.generation.unread
        return deck.rows.terms() if deck and deck.rows.is_whole and is_read else None

    def _accepts_name(self, name: str, node: Node, seen: set[str]) -> bool:
        try:
            check_safe_name(name, "a deck")
            if fold(name) in seen:
                hint = "decks and pieces need names that differ by more than case"
                raise Fault("duplicate-key", f"the name {quote(name)} is used twice", hint)
        except Fault as fault:
            self.report.add(fault.at(node.key or node.source))
            return False
        seen.add(fold(name))
        return True

    def _open(self, deck: _OpenDeck) -> None:
        check_link(deck.spec.google_sheet, self.report)
        listed, entries = (deck.node.entries.get(key, ABSENT) for key in ("cards", "generate"))
        generated = self._generated(deck, entries)  # first: it may have to wait for another deck
        has_list = listed.value is not None or (entries.value is None and listed is not ABSENT)
        rows = self._listed(deck, listed) if has_list else []
        keys = [key for key in deck.node.entries if key in ("cards", "generate")]
        rows = generated + rows if keys[0] == "generate" else rows + generated
        self._add(deck, rows, prod(edit.change.multiply for edit in deck.edits))
        for edit in deck.edits:
            if edit.change.add.value is not None:
                self._add(deck, self._listed(deck, edit.change.add), edit.scale)
        for edit in deck.edits:
            RowEditor(deck.rows, edit, deck.declared, self.hints).apply()

    def _add(self, deck: _OpenDeck, rows: list[Row], scale: int) -> None:
        deck.rows.add_rows(rows)
        for row in rows:
            row.count *= scale

    def _generated(self, deck: _OpenDeck, node: Node) -> list[Row]:
        rows: list[Row] = []
        for made in self.generation.lists(node, deck.declared) if node.value else ():
            deck.rows.is_whole &= made is not None
            cards = [one.card for one in made or ()]
            read = self._read(deck, cards, node, partial(generated_columns, cards, deck.declared))
            for row, one in zip(read or (), made or (), strict=False):
                row.combination, row.recipe = one.combination, one.recipe
            rows += read or ()
        return rows

    def _listed(self, deck: _OpenDeck, node: Node) -> list[Row]:
        found = Report()
        rows: list[Row] = []
        for listed in card_lists(node, deck.spec, self.game.files, found, self.is_bare):
            deck.rows.is_whole &= listed is not None
            cards = listed or []
            columns = partial(
                read_columns, cards, deck.spec, deck.node, deck.declared, self.is_bare
            )
            if (read := self._read(deck, cards, node, columns)) is None:
                break
            rows += read
        deck.rows.add_faults_by_line(list(found), rows)
        return rows

    def _read(
        self, deck: _OpenDeck, cards: list[Node], node: Node, find_columns: Callable[[], Columns]
    ) -> list[Row] | None:
        """None past a limit."""
        with self.report.catching(node.place()):
            self._count_rows(len(cards))
            columns = find_columns()
            width = len({*columns.keys.values(), *deck.declared, *deck.rows.headings})
            self.cells_left -= len(cards) * width
            if self.cells_left < 0:
                raise limits.exceeded("cells in a game's card lists", MOST_CELLS)
            return deck.rows.read(cards, columns)
        deck.rows.is_whole = False
        return None

    def _count_rows(self, more: int) -> None:
        self.rows_left -= more
        if self.rows_left < 0:
            raise limits.exceeded("rows in a game", limits.TOTAL_COPIES)
        rows = limits.TOTAL_COPIES - self.rows_left
        if rows * len(self._section("variants")) > limits.ROWS_TIMES_VARIANTS:
            raise limits.exceeded("rows times variants in a game", limits.ROWS_TIMES_VARIANTS)

    def _limit_copies(self) -> None:
        """Past the limit, each card is kept once, so that a draft can still be printed."""
        rows = [row for deck in self.decks.values() for row in deck.rows.rows]
        if sum(row.count for row in rows) > limits.TOTAL_COPIES:
            most = max(rows, key=lambda row: row.count)
            place = most.cells["count"].source if "count" in most.cells else most.source
            self.report.add(limits.exceeded("copies in a game", limits.TOTAL_COPIES).at(place))
            for row in rows:
                row.count = min(row.count, 1)
            for deck in self.decks.values():
                deck.rows.is_whole = False

    def _finish(self, deck: _OpenDeck, reader: ValueReader) -> Deck:
        spec, rows, name, players = deck.spec, deck.rows, deck.rows.deck, self.game.players
        cards, budget = make_cards(rows, deck.declared, reader), self.generation.budget
        cards = TermFields(self.game, rows, reader).filled(cards, deck.declared, budget)
        self.report.extend(rows.diagnostics())
        headings = headings_of(rows, deck.declared)
        columns = tuple(headings)
        self._check_columns(deck, columns)
        deal = dict.fromkeys(players.counts, spec.deal) if isinstance(spec.deal, int) else spec.deal
        return Deck(
            name=name,
            label=spec.label or label_from(name),
            size=self._size(spec, deck.node),
            cards=cards,
            columns=columns,
            fields={key: one.field for key, one in deck.declared.items() if key not in BUILT_IN},
            front=template_name(spec.front, self.report),
            back=template_name(spec.back, self.report),
            kind=spec.kind if isinstance(spec, PieceSpec) else "card",
            # Of a deck that could not be read, these would only repeat that fault.
            deal=deal if deal and rows.is_whole else {},
            expect=self._expectation(deck, reader) if rows.is_whole else Expectation(),
            piles=self._piles(deck, columns),
            two_sided=spec.two_sided,
            node=deck.node,
            headings=headings,
            is_whole=rows.is_whole,
        )

    def _size(self, spec: DeckSpec | PieceSpec, node: Node) -> Size:
        kind = spec.kind if isinstance(spec, PieceSpec) else "card"
        if not isinstance(spec.size, Size):
            # A hex is measured across its flats, and stands on a point.
            return Size(spec.size, spec.size * (HEX_HEIGHT if kind == "hex" else 1))
        if kind == "cube" and spec.size.width != spec.size.height:
            message = "a cube has one size, not a width and a height"
            self.report.error("wrong-type", message, node.place("size"), "write one length")
            return Size(spec.size.width, spec.size.width)
        return spec.size

    def _check_columns(self, deck: _OpenDeck, columns: tuple[str, ...]) -> None:
        """A bare list's --columns are checked as they are read."""
        known = {*columns, *BUILT_IN, *map(field_key, deck.rows.headings.values())}
        for index, name in enumerate(() if self.is_bare else deck.spec.columns):
            if field_key(name) not in known and deck.rows.is_whole:
                message = f"the cards have no field {quote(name)}"
                place = deck.node.place("columns", index)
                self.report.error("unknown-field", message, place, suggest(name, columns))

    def _piles(self, deck: _OpenDeck, columns: tuple[str, ...]) -> str:
        key = field_key(deck.spec.piles)
        if not key or key in columns or key in BUILT_IN:
            return key
        if deck.rows.is_whole:
            message = f"the cards have no field {quote(deck.spec.piles)}"
            place = deck.node.place("piles")
            self.report.error("unknown-field", message, place, suggest(key, columns))
        return ""

    def _expectation(self, deck: _OpenDeck, reader: ValueReader) -> Expectation:
        by = {}
        for written, figures in deck.spec.expect.by.items():
            key = field_key(written)
            by[key] = {
                self._term_id(value, deck.declared.get(key), reader): n
                for value, n in figures.items()
            }
        return Expectation(deck.spec.expect.total, by)

    def _term_id(self, value: str, declared: Declared | None, reader: ValueReader) -> str:
        """A term is expected under its id, however it was named."""
        if declared and declared.field.type in ("list", "map"):
            declared = declared.items if declared.field.type == "list" else declared.keys
        lookup = reader.lookup(declared.field) if declared else None
        found = lookup.matches(value) if lookup else []
        return str(found[0]) if found else value


def template_name(node: Node, report: Report) -> Node:
    if isinstance(node.value, list | dict):
        report.add(mismatch("a template's file name", node).at(node.place()))
    return node if node.text else ABSENT
