"""Finds the cards, pieces and terms that a booklet names."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cardgen.booklet.blocks import CardFace, Illustration
from cardgen.booklet.source.examples import ExampleGames
from cardgen.diagnostics.errors import Fault
from cardgen.expressions.lookup import describe
from cardgen.model.game import Card, Deck, Game, card_index, counted_cards
from cardgen.model.names import NameIndex
from cardgen.model.term import Term, term_index
from cardgen.system.suggestions import suggest


class Catalogue:
    def __init__(self, game: Game, games: ExampleGames) -> None:
        self.game, self._games = game, games
        self.named: list[Card] = []  # each that `card` has given, until its reader clears this
        self.decks = game.decks_and_pieces
        self._deck_of: dict[Card, Deck] = {}
        self._indexes: dict[Deck | None, NameIndex[Card]] = {}  # None is all decks
        self.include(game)

    def include(self, game: Game) -> None:
        """Lets figures show the cards of another variant."""
        decks = game.decks_and_pieces.values()
        self._deck_of.update({card: deck for deck in decks for card in deck.cards})

    def deck(self, name: Any) -> Deck:
        if isinstance(name, Deck):
            return name
        if not isinstance(name, str) or name not in self.decks:
            hint = suggest(str(name), self.decks) if isinstance(name, str) else ""
            raise Fault("unknown-deck", f"{describe(name)} is not a deck", hint)
        return self.decks[name]

    def card(self, name: Any, deck: Any = "") -> Card:
        """By id, or else by name in any case."""
        self.named.append(found := self._card(name, deck))
        return found

    def unprinted(self, card: Card) -> Fault | None:
        """What is wrong with teaching a card that has no copies, unless a variant brings it in."""
        if card.count or self._is_added_by_variant(card):
            return None
        message = f'the booklet teaches "{card.title}", but no copy of it is printed'
        hint = f'give it a count, or put this within {{% if card("{card.id}").count %}}'
        return Fault("unprinted-card", message, hint)

    def _is_added_by_variant(self, card: Card) -> bool:
        def is_in(*variants: str) -> bool:
            game = self._games.game(variants)
            deck = game.decks_and_pieces.get(card.deck)
            return deck is not None and any(one.id == card.id for one in counted_cards(deck))

        return not is_in() and any(map(is_in, self.game.variants))

    def _card(self, name: Any, deck: Any) -> Card:
        if isinstance(name, Card):
            return name
        if not isinstance(name, str | int):
            raise Fault("bad-expression", f"{describe(name)} is not a card's name")
        wanted, within = str(name), None if deck == "" else self.deck(deck)
        if within not in self._indexes:
            decks = self.decks.values() if within is None else [within]
            self._indexes[within] = card_index(card for one in decks for card in one.cards)
        if not (found := self._indexes[within].matches(wanted)):
            hint = suggest(wanted, self._indexes[within].names())
            raise Fault("unknown-card", f'there is no card or piece "{wanted}"', hint)
        if len(holders := list(dict.fromkeys(card.deck for card in found))) > 1:
            message = f'"{wanted}" is in the decks {" and ".join(holders)}'
            raise Fault("ambiguous-card", message, f'write card("{wanted}", "{holders[0]}")')
        return found[0]

    def term(self, name: Any, vocabulary: Any = "") -> Term:
        known = self.game.terms
        if vocabulary and vocabulary not in known:
            message = f"{describe(vocabulary)} is not a vocabulary"
            raise Fault("unknown-term", message, suggest(str(vocabulary), known))
        terms = [t for key in ([vocabulary] if vocabulary else known) for t in known[key].values()]
        if found := term_index(terms).matches(str(name)):
            return found[0]
        message = f"{describe(name)} is not a {vocabulary or 'term of this game'}"
        raise Fault("unknown-term", message, suggest(str(name), terms))

    def face(self, card: Any, is_back: bool = False) -> CardFace:
        found = self.card(card)
        return CardFace(found, self._deck_of[found], is_back)

    def illustrations(self, things: Iterable[Any]) -> Iterator[Illustration]:
        """A deck stands for each of its cards, once."""
        for thing in things:
            if isinstance(thing, Illustration):
                yield thing
            elif isinstance(thing, Deck):
                yield from map(self.face, counted_cards(thing))
            elif isinstance(thing, list | tuple | Mapping):
                yield from self.illustrations(
                    thing.values() if isinstance(thing, Mapping) else thing
                )
            else:
                yield self.face(thing)
