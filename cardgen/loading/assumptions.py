"""What is taken for what in a lone card list, and the note that says so."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import chain

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.loading.decks.columns import MOST_COLUMNS
from cardgen.loading.schema.scalars import quote
from cardgen.loading.spreadsheets import TableOptions
from cardgen.model.names import field_key
from cardgen.model.node import ABSENT, Node
from cardgen.prototype import words
from cardgen.prototype.pictures import find_pictures
from cardgen.prototype.roles import name_column
from cardgen.system.files import Files

_SAMPLE = 300  # cards that are enough to tell what a column holds
# As often a value in the game as a number of copies, so they are only suggested.
_MAYBE_COUNTS = {"amount", "number", "num", "n", "nb", "frequency", "freq", "indeck", "cardcount"}
# Headings of columns that are meant for another card tool, or for the designer alone.
_ASIDE = re.compile(r"^[@_]|template|^(notes?|comments?|status|done|to ?do)$", re.IGNORECASE)


class ColumnGuesses:
    """Columns go by their headings as written."""

    def __init__(self, cards: list[Node], count_column: str | None) -> None:
        self.cards = cards
        written = list(dict.fromkeys(chain.from_iterable(card.entries for card in cards)))
        self.headings = {field_key(text): text for text in written[:MOST_COLUMNS]}
        usual = (text for text in self.headings.values() if words.letters(text) in words.COUNT)
        self.count = self.heading(count_column) or next(usual, "")
        self._columns = {
            text: [card.entries.get(text, ABSENT).text for card in cards[:_SAMPLE]]
            for key, text in self.headings.items()
            if text != self.count and key != "id"
        }
        self.name = name_column(self._columns)

    def heading(self, column: str | None) -> str:
        return self.headings.get(field_key(column or ""), "")

    def own_key(self, heading: str) -> str:
        """What a card calls the column."""
        return {self.name: "name", self.count: "count"}.get(heading, field_key(heading))

    def explain(
        self, tab: str, size: str | None, chosen: Sequence[str], files: Files, report: Report
    ) -> None:
        keys = set(map(field_key, chosen))
        printed = {
            text: texts
            for text, texts in self._columns.items()
            if text != self.name and (not keys or field_key(text) in keys)
        }
        picture, _ = find_pictures(printed, files)
        assumed = [
            "" if size else "poker size",
            f'names from "{self.name}"' if self.name else "no names",
            f'copies from "{self.count}"' if self.count else "one copy of each card",
            f'pictures from "{picture}"' if picture else "",
        ]
        message = f"assumed {', '.join(filter(None, assumed))}"
        place = Source(self.cards[0].source.file)
        hint = self._hint(list(printed))
        report.note("assumed-columns", f"{tab}: {message}" if tab else message, place, hint)
        if picture:
            self._report_missing(picture, files, report)

    def _hint(self, printed: list[str]) -> str:
        maybe = [text for text in self._columns if words.letters(text) in _MAYBE_COUNTS]
        if maybe and not self.count:
            return f'if "{maybe[0]}" is the number of copies, add --count-column "{maybe[0]}"'
        if asides := [text for text in printed if _ASIDE.search(text)]:
            kept = [self.name, *(text for text in printed if text not in asides)]
            advice = TableOptions(flags=True).advice("columns", list(filter(None, kept)))
            return f"every column prints; to leave out {', '.join(map(quote, asides))}, {advice}"
        return "to choose, add --size, --columns (those to print), --count-column or --back-column"

    def _report_missing(self, column: str, files: Files, report: Report) -> None:
        cells = [card.entries[column] for card in self.cards if column in card.entries]
        _, found = find_pictures({column: [cell.text for cell in cells]}, files)
        missing = {cell.text: cell for cell in cells if cell.text and cell.text not in found}
        if first := next(iter(missing.values()), None):
            others = f" or {len(missing) - 1} more" if len(missing) > 1 else ""
            message = f'found no picture "{first.text[:80]}"{others}; those cards print without'
            hint = "put the files beside the list, or in images/ or art/; nothing is downloaded"
            places = tuple(cell.source for cell in cells if cell.text in missing)
            report.add(
                Diagnostic("warning", "missing-picture", message, first.source, hint, places=places)
            )
