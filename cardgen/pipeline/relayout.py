"""Lays out, of each version of a game, only the faces that no earlier version has had."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace

from cardgen.cache.face_keys import FaceKeys
from cardgen.checks.backs import check_backs
from cardgen.checks.printing import check_decks, thresholds_of
from cardgen.diagnostics.diagnostic import Report, faulty_cards
from cardgen.drawing.frame import Frame
from cardgen.drawing.printable import LaidCard, LaidDeck
from cardgen.kit.laid_out_game import Proof
from cardgen.model.game import Card, Deck
from cardgen.pipeline.checking import examine_board, examine_box, usual_parts


class Relayout:
    def __init__(self) -> None:
        self._keys = FaceKeys()
        self._cards: dict[Hashable, LaidCard] = {}
        self._faulty: set[Hashable] = set()
        self._boards: dict[Hashable, Frame | None] = {}
        self._boxes: set[Hashable] = set()

    def examine(self, proof: Proof) -> None:
        """Checks what is new, and gives the proof all its cards, pieces and board."""
        game = proof.game
        proof.decks = self._decks(proof, game.decks.values())
        proof.pieces = self._decks(proof, game.pieces.values())
        if game.board:
            inputs = self._keys.of_board(game)
            if inputs not in self._boards:
                examine_board(proof)
                self._boards[inputs] = proof.board
            proof.board = self._boards[inputs]
        if "box" in usual_parts(game):
            inputs = self._keys.of_box(game)
            if inputs not in self._boxes:
                self._boxes.add(inputs)
                examine_box(proof)

    def _decks(self, proof: Proof, decks: Iterable[Deck]) -> list[LaidDeck]:
        whole, new = [], []
        for deck in (deck for deck in decks if len(deck)):
            keys = self._keys.of_cards(proof.game, deck)
            cards = [card for card, key in keys.items() if key not in self._cards]
            if cards:
                new.append(proof.composer.deck(deck, cards))
                self._remember(new[-1], keys, proof.report)
            laid = {replace(self._cards[key], card=card): key for card, key in keys.items()}
            whole.append(LaidDeck(deck, tuple(laid)))
            sound = tuple(one for one, key in laid.items() if key not in self._faulty)
            check_backs(LaidDeck(deck, sound), proof.report)
        check_decks(new, thresholds_of(proof.game), proof.report)
        return whole

    def _remember(self, deck: LaidDeck, keys: Mapping[Card, Hashable], report: Report) -> None:
        faulty = faulty_cards(report)
        self._cards.update({keys[laid.card]: laid for laid in deck.cards})
        self._faulty.update(keys[laid.card] for laid in deck.cards if laid.card.key in faulty)
