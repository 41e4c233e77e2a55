"""What must hold after every action of a checked game."""

from __future__ import annotations

from collections import Counter
from itertools import chain, zip_longest

from cardgen.diagnostics.errors import Fault
from cardgen.engine.events import Event
from cardgen.engine.match import Match
from cardgen.engine.tracebacks import as_faults
from cardgen.model.game import Card


class Audit:
    """Each card is in exactly one place, the game's limits hold, and its events can be read."""

    def __init__(self, match: Match) -> None:
        self._match = match
        game = match.table.game
        present = {card.deck for card in self._cards()}
        decks = game.decks_and_pieces.values()
        self._expected = [card for deck in decks if deck.name in present for card in deck]
        self._last_seen = [self._expected]  # the cards of each pile
        self._worded: set[str] = match.engine.memo.setdefault(Audit, set())
        match.table._listeners.append(self._try_wording)

    def __call__(self) -> None:
        self._match.require_actions()
        if not self._has_the_same_cards():
            hint = "at every decision, each card must lie in one pile; table.box takes spare ones"
            raise Fault("broken-invariant", self._miscount(), hint)
        with as_faults(invariants := self._match.state.invariants):
            broken = invariants() or ()
            first = broken if isinstance(broken, str) else next(iter(broken), None)
        if first is not None:
            raise Fault("broken-invariant", str(first))

    def _has_the_same_cards(self) -> bool:
        """Only the piles that have changed are counted, since most actions move few cards."""
        piles = [pile._cards for pile in self._match.table.piles]
        if piles == self._last_seen:
            return True
        before: list[Card] = []
        after: list[Card] = []
        for old, new in zip_longest(self._last_seen, piles, fillvalue=list[Card]()):
            if old != new:
                before += old
                after += new
        self._last_seen = list(map(list, piles))
        return sorted(map(id, before)) == sorted(map(id, after))

    def _cards(self) -> chain[Card]:
        return chain.from_iterable([pile._cards for pile in self._match.table.piles])

    def _miscount(self) -> str:
        found, expected = Counter(self._cards()), Counter(self._expected)
        if lost := expected - found:
            return f"{next(iter(lost)).title} is in no pile"
        card = next(iter(found - expected))
        piles = ", ".join(f'"{pile}"' for pile in self._match.table.piles if card in pile)
        return f"{card.title} is there {found[card]} times instead of {expected[card]}, in {piles}"

    def _try_wording(self, event: Event) -> None:
        """Fails inside `say`, where a faulty template can still be traced to its line."""
        if event.template not in self._worded:
            str(event)
            self._worded.add(event.template)
