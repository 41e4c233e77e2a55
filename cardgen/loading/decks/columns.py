"""Which key of a card list is which: the name, the count, a field, or a slip of the keys."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import chain

from cardgen.diagnostics.diagnostic import Diagnostic, Severity
from cardgen.diagnostics.source import Source
from cardgen.loading.schema.scalars import quote
from cardgen.loading.schema.spec import ListSpec
from cardgen.model.names import field_key, fold
from cardgen.model.node import Node
from cardgen.prototype import words
from cardgen.system import limits
from cardgen.system.suggestions import is_slip, suggest

BUILT_IN = ("id", "name", "count")
MOST_COLUMNS = limits.LOOP_ITEMS // 10


@dataclass(slots=True)
class Columns:
    """The reading of one list's keys."""

    keys: dict[str, str] = field(default_factory=dict)  # as written, to the card's own
    name: str = "name"  # the card's own key that holds its name
    faults: list[Diagnostic] = field(default_factory=list)
    slips: dict[str, tuple[Severity, str]] = field(
        default_factory=dict
    )  # with the key meant, if any


def read_columns(
    cards: list[Node], spec: ListSpec, deck: Node, declared: Collection[str], flags: bool
) -> Columns:
    reader = _Reader(cards, declared)
    reader.find_count(spec.count_column, deck.place("count_column"), flags)
    reader.find_name(spec.name_column, deck.place("name_column"))
    reader.find_slips()
    return reader.columns


def generated_columns(cards: list[Node], declared: Collection[str]) -> Columns:
    """Nothing is guessed: only `name` is the name, and only `count` the count."""
    reader = _Reader(cards, declared)
    reader.find_slips()
    return reader.columns


class _Reader:
    def __init__(self, cards: list[Node], declared: Collection[str]) -> None:
        uses = Counter(chain.from_iterable(card.entries for card in cards))
        if len(uses) > MOST_COLUMNS:
            raise limits.exceeded("columns in a card list", MOST_COLUMNS)
        self.cards, self.uses, self.declared = cards, uses, declared
        self.columns = Columns(_own_keys(uses))
        self.keys = self.columns.keys

    def find_count(self, chosen: str, place: Source, flags: bool) -> None:
        if chosen:
            self._assign("count", self._chosen(chosen, place))
            return
        found = [
            key for key in self._usual(words.COUNT) if key == "count" or key not in self.declared
        ]
        if len(found) > 1:
            first, second = (self._written(key) for key in found[:2])
            message = f"both {quote(first)} and {quote(second)} could be the number of copies"
            setting = "add --count-column {}" if flags else "give the deck `count_column: {}`"
            hint = f"rename one, or {setting.format(first)}"
            self._error("ambiguous-column", message, self._place(second), hint)
        self._assign("count", found[0] if found else None)

    def find_name(self, chosen: str, place: Source) -> None:
        key = self._chosen(chosen, place) if chosen else next(iter(self._usual(words.NAME)), None)
        if key and (key in self.declared or key == "id"):
            self.columns.name = key  # it stays what it is, and names the card as well
        else:
            self._assign("name", key)

    def find_slips(self) -> None:
        uses: Counter[str] = Counter()
        for written, key in self.keys.items():
            uses[key] += self.uses[written]
        common = [key for key, count in uses.most_common(50) if count > 1]
        for written, key in list(self.keys.items())[:200]:
            if key not in self.declared and key not in BUILT_IN:
                rivals = [other for other in common if uses[other] > 2 * uses[key]]
                self._check_spelling(
                    written, key, rivals, is_lone=uses[key] == 1 and len(self.cards) > 3
                )

    def _check_spelling(self, written: str, key: str, rivals: list[str], is_lone: bool) -> None:
        known = [*list(self.declared)[:200], "name", "count"] if self.declared else []
        if meant := self._meant(written, key, known):
            self.columns.slips[written] = "error", meant
            self.keys[written] = meant
        elif meant := self._meant(written, key, rivals) or self._meant_count(written, key):
            self.columns.slips[written] = "warning", meant
        elif self.declared and is_lone:
            self.columns.slips[written] = "warning", ""

    def _meant(self, written: str, key: str, known: Iterable[str]) -> str:
        meant = next((other for other in known if is_slip(key, other)), "")
        if not meant or self.uses[written] == 1:
            return meant
        # Two keys that always stand side by side, like fame and name, are both meant.
        spellings = {other for other, own in self.keys.items() if own == meant}
        users = (card.entries for card in self.cards if written in card.entries)
        return meant if any(spellings.isdisjoint(entries) for entries in users) else ""

    def _meant_count(self, written: str, key: str) -> str:
        meant = self._meant(written, key, ["count", "quantity"])
        if not meant or "count" in self.keys.values():
            return ""
        values = (card.entries[written].text for card in self.cards if written in card.entries)
        return meant if all(text.isdigit() for text in values if text) else ""

    def _usual(self, usual: tuple[str, ...]) -> list[str]:
        """The keys that are usual words for a role, the likeliest first."""
        found = {words.letters(key): key for key in reversed(self.keys.values())}
        return [found[word] for word in usual if word in found]

    def _chosen(self, name: str, place: Source) -> str | None:
        key = self.keys.get(name, field_key(name))
        if key in self.keys.values():
            return key
        if self.cards:
            message = f"there is no column {quote(name)}"
            self._error("unknown-column", message, place, suggest(name, self.keys))
        return None

    def _assign(self, role: str, key: str | None) -> None:
        if key is not None and key != role:
            renamed = {role: f"{role}_2", key: role}
            self.keys.update({written: renamed.get(own, own) for written, own in self.keys.items()})

    def _written(self, key: str) -> str:
        return next(written for written, own in self.keys.items() if own == key)

    def _place(self, written: str) -> Source:
        node = next(card.entries[written] for card in self.cards if written in card.entries)
        return node.key or node.source

    def _error(self, code: str, message: str, place: Source, hint: str) -> None:
        self.columns.faults.append(Diagnostic("error", code, message, place, hint))


def _own_keys(headings: Iterable[str]) -> dict[str, str]:
    """Punctuation is dropped, unless it is all that tells two columns apart: "HP" and "HP %"."""
    spaced = {text: fold(text.replace("_", " ").replace("-", " ")) for text in headings}
    owners: dict[str, str] = {}
    for text in sorted(spaced, key=lambda text: (len(spaced[text]), spaced[text])):
        owners.setdefault(field_key(text), spaced[text])
    return {
        text: field_key(text) if owners[field_key(text)] == plain else plain.replace(" ", "_")
        for text, plain in spaced.items()
    }
