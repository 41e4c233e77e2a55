"""Runs each deck's `generate`, after the decks that it reads and within one budget."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report, faulty_cards
from cardgen.expressions.values import Scope, game_scope
from cardgen.loading.decks.fields import Declared
from cardgen.loading.schema.decode import decode
from cardgen.loading.schema.spec import GenerateSpec
from cardgen.model.game import Deck, Game
from cardgen.model.node import Node
from cardgen.system import limits
from cardgen.system.work import OverBudget, WorkBudget

if TYPE_CHECKING:
    from cardgen.loading.decks.generator import Generated


class _NotYetRead(Exception):
    """Its argument is the deck that must be read first."""


class _AlreadyReported(Exception):
    """A deck that is needed could not be read."""


class Generation:
    """`draft` gives a deck whose rows have been read, or None if they could not be."""

    def __init__(self, game: Game, draft: Callable[[str], Deck | None], report: Report) -> None:
        self._game, self._draft, self._report = game, draft, report
        self.budget = WorkBudget(
            "steps of work in generating a game's cards", limits.STEPS_IN_GENERATING
        )
        self.unread: dict[str, None] = {}
        self._waiting: list[str] = []  # each deck for the next; the last is being read
        self._drafts: dict[str, Deck | None] = {}
        self._consulted: set[str] = set()  # by the entry in hand

    def in_order(self, names: Collection[str], read: Callable[[str], None]) -> None:
        """Calls `read` for each deck. One that needs a later deck is begun again after that."""
        self.unread = dict.fromkeys(names)
        while self.unread:
            self._waiting = self._waiting or [next(iter(self.unread))]
            try:
                read(self._waiting[-1])
                del self.unread[self._waiting.pop()]
            except _NotYetRead as needed:
                self._waiting.append(needed.args[0])

    def lists(self, node: Node, declared: Mapping[str, Declared]) -> list[list[Generated] | None]:
        """One for each entry. None stands for one with a fault."""
        return [self._list(entry, declared) for entry in node.items] if node.items else [None]

    def _list(self, entry: Node, declared: Mapping[str, Declared]) -> list[Generated] | None:
        from cardgen.loading.decks.generator import Generator

        spec = decode(entry, GenerateSpec, Report())  # its faults were reported with game.yaml's
        if spec is None or self.budget.spent > self.budget.limit:
            return None
        self._consulted.clear()
        try:
            with self.budget:
                cards = list(islice(Generator(spec, declared).cards(self._scope), limits.ROWS + 1))
            if len(cards) > limits.ROWS:
                raise limits.exceeded("rows in a card list", limits.ROWS)
            return cards
        except OverBudget as stop:
            self._report.add(stop.fault.at(entry.source))
        except Fault as fault:
            if self._consulted.isdisjoint(deck for deck, _ in faulty_cards(self._report)):
                self._report.add(fault.at(entry.source))
        except _AlreadyReported:
            pass
        return None

    @cached_property
    def _scope(self) -> Scope:
        decks = DecksOnDemand(self._game.section("decks").entries, self._deck)
        pieces = DecksOnDemand(self._game.section("pieces").entries, self._deck)
        game = replace(self._game, decks=decks, pieces=pieces)
        return game_scope(self._game) | {"game": game, "decks": decks}

    def _deck(self, name: str) -> Deck:
        if name in self._waiting:
            chain = [*self._waiting[self._waiting.index(name) :], name]
            message = f"a deck cannot be generated from itself: {' needs '.join(chain)}"
            raise Fault("circular-deck", message, "generate from terms, rules or another deck")
        if name in self.unread:
            raise _NotYetRead(name)
        if name not in self._drafts:
            self._drafts[name] = self._draft(name)
        if (deck := self._drafts[name]) is None:
            raise _AlreadyReported
        self._consulted.add(name)
        return deck


class DecksOnDemand(Mapping[str, Deck]):
    def __init__(self, names: Collection[str], read: Callable[[str], Deck]) -> None:
        self._names, self._read = names, read

    def __getitem__(self, name: str) -> Deck:
        if name not in self._names:
            raise KeyError(name)
        return self._read(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
