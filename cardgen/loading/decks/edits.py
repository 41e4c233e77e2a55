"""What variants and --set do to a deck's rows."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from cardgen.diagnostics.errors import Fault, UsageError
from cardgen.diagnostics.source import Source
from cardgen.loading.decks.columns import BUILT_IN
from cardgen.loading.decks.rows import Row, Rows, read_count
from cardgen.loading.schema.scalars import parse_integer, quote
from cardgen.loading.schema.spec import DeckChange
from cardgen.model.names import NameIndex, field_key
from cardgen.model.node import Node
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.system.suggestions import Hints


@quick_dataclass
class Edit:
    """One variant's change to one deck."""

    change: DeckChange
    node: Node
    scale: int = 1  # by how much the other chosen variants multiply the deck
    is_option: bool = False  # from --set, where a wrong name is wrong usage


def is_relative(figure: Node) -> bool:
    return figure.text.strip()[:1] in ("+", "-", "−")


class RowEditor:
    def __init__(self, rows: Rows, edit: Edit, declared: Collection[str], hints: Hints) -> None:
        self.rows, self.edit, self.hints = rows, edit, hints
        self.keys = [*BUILT_IN[1:], *(key for key in rows.headings if key != "id"), *declared]
        named = rows.rows if edit.change.counts or edit.change.cards else []
        self.index = NameIndex((row.id, row.name or row.id, row) for row in named)

    def apply(self) -> None:
        for name, count in self.edit.change.counts.items():
            for row in self._named(name, count):
                self._set_count(row, count)
        for name, values in self.edit.change.cards.items():
            for row in self._named(name, self.edit.node.entries["cards"].entries[name]):
                self._set_values(row, values)

    def _named(self, name: str, entry: Node) -> list[Row]:
        """The card with that id, or all those with that name."""
        found = self.index.matches(name)
        if not found and self.rows.is_whole:
            message = f"{quote(name)} is not a card of {self.rows.deck}"
            fault = Fault(
                "unknown-card",
                message,
                self.hints.suggest(name, (row.id for row in self.rows.rows)),
            )
            self._refuse(fault, entry.key or entry.source)
        return found

    def _set_values(self, row: Row, values: Mapping[str, Node]) -> None:
        for written, node in values.items():
            key = field_key(written)
            if key not in self.keys:
                hint = self.hints.suggest(key, self.keys)
                fault = Fault("unknown-key", f"unknown key {quote(written)}", hint)
                self._refuse(fault, node.key or node.source)
            elif key == "count":
                self._set_count(row, node)
            else:
                row.cells[key] = node
                self.rows.headings.setdefault(key, written)
                if key == "name":
                    row.name = self.rows.text(row, node)

    def _set_count(self, row: Row, node: Node) -> None:
        try:
            if is_relative(node):
                count = row.count + parse_integer(node.text) * self.edit.scale
            else:
                count = read_count(node) * self.edit.scale
            row.count, row.cells["count"] = read_count(Node(str(count))), node
        except Fault as fault:
            self.rows.add_fault(fault.at(node.place()), row)

    def _refuse(self, fault: Fault, place: Source) -> None:
        if self.edit.is_option:
            raise UsageError(f"{place}: {fault}", fault.hint)
        self.rows.add_fault(fault.at(place))
