"""Proves that nothing a player is given reveals a card that they may not see."""

from __future__ import annotations

import dataclasses
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from cardgen.engine.actions import Action, Seat
from cardgen.engine.blame import FAILURES, fault_of, place_of
from cardgen.engine.chance import Chance
from cardgen.engine.events import Event, cards_in
from cardgen.engine.match import Match
from cardgen.engine.piles import Pile
from cardgen.model.diagnostic import Fault
from cardgen.model.game import Card, Game


class Secrecy:
    """Called after every action. A view must name no hidden card, and must stay the same when
    the hidden cards change places, which also catches what is worked out from them."""

    def __init__(self, match: Match) -> None:
        self._match, self._table = match, match.table
        self._chance = Chance("secrecy")
        self._seen_before = [self._visible(seat) for seat in self._table.seats]
        self._doubtful: list[tuple[Seat, Card, Event]] = []
        self._table._listeners.append(self._hear)

    def __call__(self) -> None:
        seen = self._seen_before = [self._visible(seat) for seat in self._table.seats]
        for seat, card, event in self._doubtful:
            if card not in seen[seat]:
                hint = "give the event a `seen_by`, or pass a card that is shown as `used`"
                message = f'the event "{event.kind}" names {card.title}, hidden from {seat}'
                raise Fault("hidden-card-shown", message, hint)
        self._doubtful.clear()
        if decision := self._match.decision:
            offered = [card for action in decision.actions for card in action.cards]
            self._require_seen(offered, decision.seat, f'the decision "{decision.kind}"')
        for seat in self._table.seats:
            self._check_view(seat)

    def _hear(self, event: Event) -> None:
        """An event may name a card that was visible at the last action, now, or at the next."""
        for card in cards_in(list(event.details.values())):
            for seat in self._table.seats:
                hears = event.seen_by is None or seat in event.seen_by
                known = card in event.used or card in self._seen_before[seat]
                if hears and not known and card not in self._visible(seat):
                    self._doubtful.append((seat, card, event))

    def _check_view(self, seat: Seat) -> None:
        named: list[Card] = []
        before = self._snapshot(seat, named)
        if before is None:
            return
        self._require_seen(named, seat, "the view")
        with self._hidden_cards_swapped(seat):
            after = self._snapshot(seat, [])
        if before != after:
            message = f"the view of {seat} depends on cards that they cannot see"
            raise Fault("hidden-card-shown", message, "", place_of(self._match.state.view))

    def _snapshot(self, seat: Seat, named: list[Card]) -> object:
        try:
            return _frozen(self._match.state.view(seat), named, ())
        except FAILURES as error:
            raise fault_of(error, place_of(self._match.state.view)) from error

    def _require_seen(self, cards: list[Card], seat: Seat, what: str) -> None:
        for card in cards:
            if card not in self._seen_before[seat]:
                raise Fault("hidden-card-shown", f"{what} names {card.title}, hidden from {seat}")

    def _visible(self, seat: Seat) -> set[Card | None]:
        return {card for pile in self._table.piles if pile for card in pile.seen(seat)}

    @contextmanager
    def _hidden_cards_swapped(self, seat: Seat) -> Iterator[None]:
        originals = [(pile, list(pile)) for pile in self._table.piles]
        by_back: dict[Hashable, list[tuple[Pile, int]]] = defaultdict(list)
        for pile, cards in originals:
            for index, seen in enumerate(pile.seen(seat)):
                if seen is None:
                    by_back[self._back(cards[index])].append((pile, index))
        for places in by_back.values():
            mixed = [pile[index] for pile, index in places]
            self._chance.shuffle(mixed)
            for (pile, index), card in zip(places, mixed, strict=True):
                pile._cards[index] = card
        try:
            yield
        finally:
            for pile, cards in originals:
                pile._cards[:] = cards

    def _back(self, card: Card) -> Hashable:
        """What anyone can tell of a face-down card."""
        deck = self._table.game.decks.get(card.deck)
        return card.deck, str(card.fields.get(deck.piles)) if deck and deck.piles else ""


def _frozen(value: Any, named: list[Card], within: tuple[int, ...]) -> object:
    """A deep copy to compare; the cards met on the way are added to `named`."""
    if value is None or isinstance(value, str | int | float | Game):
        return value
    if isinstance(value, Card):
        named.append(value)
        return value
    if id(value) in within:
        return None
    return [_frozen(part, named, (*within, id(value))) for part in _parts(value)]


def _parts(value: Any) -> list[Any]:
    if isinstance(value, list | tuple | set | frozenset | Pile):
        return list(value)
    if isinstance(value, Mapping):
        return list(value.items())
    if isinstance(value, Action):
        return [value.verb, *value.args]
    if dataclasses.is_dataclass(value):
        return [getattr(value, field.name) for field in dataclasses.fields(value)]
    return list(getattr(value, "__dict__", {}).values())
