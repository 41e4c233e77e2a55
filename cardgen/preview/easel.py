"""Lays out one deck again and again, each time only the cards that may look different."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cardgen.cache.watching import Watch
from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.report import Report, faulty_cards
from cardgen.drawing.printable import LaidCard, LaidDeck
from cardgen.expressions.lookup import find
from cardgen.kit.laid_out_game import atlas_elements
from cardgen.layout.composer import Composer
from cardgen.model.game import Card, Deck, Game
from cardgen.model.node import Node
from cardgen.model.printing import Ink
from cardgen.model.term import Term
from cardgen.prototype.roles import roles
from cardgen.system.files import Files


class Layout(NamedTuple):
    deck: LaidDeck
    diagnostics: list[Diagnostic]  # all the errors, and the warnings of the cards drawn
    drawn: int  # how many cards were laid out anew


class _NotedDecks(Mapping[str, Deck]):
    """The newest decks, noting which of them a template takes."""

    def __init__(self, decks: Mapping[str, Deck]) -> None:
        self.decks = decks
        self.taken: dict[str, object] = {}

    def __getitem__(self, name: str) -> Deck:
        if name not in self.taken:
            self.taken[name] = _contents(self.decks[name])
        return self.decks[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.decks)

    def __len__(self) -> int:
        return len(self.decks)

    def agrees_with(self, decks: Mapping[str, Deck]) -> bool:
        return list(decks) == list(self.decks) and all(
            _contents(decks[name]) == was for name, was in self.taken.items()
        )


class _NotedCards(tuple[Card, ...]):
    """A deck's cards, noting whether a template counts or goes through them."""

    is_read = False

    def __iter__(self) -> Iterator[Card]:
        self.is_read = True
        return super().__iter__()

    def __getitem__(self, index: Any) -> Any:
        self.is_read = True
        return super().__getitem__(index)


class _Slate(Report):
    def start_over(self, diagnostics: Iterable[Diagnostic]) -> None:
        Report.__init__(self)
        self.extend(diagnostics)


class Easel:
    """A deck's composer and faces. It serves for as long as it `suits` the game."""

    def __init__(self, game: Game, deck: Deck, ink: Ink) -> None:
        self.files, self._watch = Files(game.files.folder), Watch()
        self._setting = _setting(game, deck)
        self._decks, self._pieces = _NotedDecks(game.decks), _NotedDecks(game.pieces)
        self._own_cards: object = None  # set once a template has read them
        self._sound: dict[object, LaidCard] = {}
        self._report, self._since = _Slate(), time.time_ns()
        noted = replace(game, files=self.files, decks=self._decks, pieces=self._pieces)
        self._composer = Composer(noted, self._report, ink, atlas_elements)
        self._standing = list(self._report)  # of fonts, colours and tokens

    def suits(self, game: Game, deck: Deck) -> bool:
        """Whether all that its templates have read, but for each card's own row, is the same."""
        return (
            self._setting == _setting(game, deck)
            and self._decks.agrees_with(game.decks)
            and self._pieces.agrees_with(game.pieces)
            and (self._own_cards is None or self._own_cards == _contents(deck))
            and not self._watch.changes()
        )

    def lay_out(self, game: Game, deck: Deck, loading: Report) -> Layout:
        """`loading` holds what was wrong with the game as it was loaded."""
        self._decks.decks, self._pieces.decks = game.decks, game.pieces
        self._report.start_over([*loading, *self._standing])
        rows = {card: _row(card) for card in deck.cards if card.count}
        faulty = faulty_cards(loading)
        due = [card for card, row in rows.items() if row not in self._sound or card.key in faulty]
        drawn = {laid.card: laid for laid in self._draw(deck, due)}
        cards = [drawn.get(card) or _as(card, self._sound[row]) for card, row in rows.items()]
        # A card with an error is drawn every time, which keeps its line numbers true.
        faulty = faulty_cards(self._report)
        self._sound = {rows[laid.card]: laid for laid in cards if laid.card.key not in faulty}
        known = set(loading)
        found = [one for one in self._report if one not in known]
        return Layout(LaidDeck(deck, tuple(cards)), found, len(due))

    def _draw(self, deck: Deck, cards: list[Card]) -> tuple[LaidCard, ...]:
        own = _NotedCards(deck.cards)
        noted = replace(deck, cards=own)
        for group in (self._decks, self._pieces):  # so that `deck == decks.its_name` holds
            group.decks = {name: noted if one is deck else one for name, one in group.decks.items()}
        if cards and not deck.front.text:
            find(noted, "roles")  # remembered from here on; `_setting` covers them
            own.is_read = False
        since, self._since = self._since or time.time_ns(), 0
        laid = self._composer.deck(noted, cards).cards
        self._watch.add(self.files.tried, since)
        if own.is_read:
            self._own_cards = _contents(deck)
        return laid


def _as(card: Card, laid: LaidCard) -> LaidCard:
    return LaidCard(card, laid.front, laid.back)


def _row(card: Card) -> object:
    # By repr, since 7, 7.0 and 007 are equal but print differently.
    return card.id, card.name, card.count, repr(card.fields), _labels(card.fields.values())


def _labels(values: Iterable[Any]) -> tuple[object, ...]:
    """A field may name another card, and then prints that card's name."""
    found: list[object] = []
    for value in values:
        if isinstance(value, Term):
            found.append(value.label)
        elif isinstance(value, dict):
            found += _labels([*value, *value.values()])
        elif isinstance(value, list | tuple):
            found += _labels(value)
    return tuple(found)


def _contents(deck: Deck) -> object:
    return _headings(deck), [_row(card) for card in deck.cards]


def _headings(deck: Deck) -> object:
    return deck.label, deck.size, deck.headings


def _setting(game: Game, deck: Deck) -> object:
    """All of the game but its cards, with the places that messages point at."""
    terms = [term.node for vocabulary in game.terms.values() for term in vocabulary.values()]
    return (
        _without_cards(game.node),
        terms,
        game.board and game.board.map,
        _headings(deck),
        None if deck.front.text else roles(deck, game.files),
    )


def _without_cards(root: Node) -> object:
    return {
        key: {name: {**deck.entries, "cards": None} for name, deck in node.entries.items()}
        if key in ("decks", "pieces")
        else node
        for key, node in root.entries.items()
    }
