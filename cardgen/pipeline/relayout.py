"""Lays out, of each version of a game, only the faces that no earlier version has had."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace

from cardgen.cache.face_keys import FaceKeys
from cardgen.checks.backs import check_backs
from cardgen.checks.printing import check_decks, thresholds_of
from cardgen.diagnostics.report import Report, faulty_cards
from cardgen.drawing.frame import Frame
from cardgen.drawing.printable import LaidCard, LaidDeck
from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.kit.options import usual_parts
from cardgen.model.game import Card, Deck
from cardgen.pipeline.stages import run_board_checks, run_box_checks


class Relayout:
    def __init__(self) -> None:
        self._keys = FaceKeys()
        self._cards: dict[Hashable, LaidCard] = {}
        self._faulty: set[Hashable] = set()
        self._boards: dict[Hashable, Frame | None] = {}
        self._boxes: set[Hashable] = set()

    def run_checks(self, laid_out: LaidOutGame) -> None:
        """Checks what is new, and gives the proof all its cards, pieces and board."""
        game = laid_out.game
        laid_out.decks = self._decks(laid_out, game.decks.values())
        laid_out.pieces = self._decks(laid_out, game.pieces.values())
        if game.board:
            inputs = self._keys.of_board(game)
            if inputs not in self._boards:
                run_board_checks(laid_out)
                self._boards[inputs] = laid_out.board
            laid_out.board = self._boards[inputs]
        if "box" in usual_parts(game):
            inputs = self._keys.of_box(game)
            if inputs not in self._boxes:
                self._boxes.add(inputs)
                run_box_checks(laid_out)

    def _decks(self, laid_out: LaidOutGame, decks: Iterable[Deck]) -> list[LaidDeck]:
        whole, new = [], []
        for deck in (deck for deck in decks if len(deck)):
            keys = self._keys.of_cards(laid_out.game, deck)
            cards = [card for card, key in keys.items() if key not in self._cards]
            if cards:
                new.append(laid_out.composer.deck(deck, cards))
                self._remember(new[-1], keys, laid_out.report)
            laid = {replace(self._cards[key], card=card): key for card, key in keys.items()}
            whole.append(LaidDeck(deck, tuple(laid)))
            sound = tuple(one for one, key in laid.items() if key not in self._faulty)
            check_backs(LaidDeck(deck, sound), laid_out.report)
        check_decks(new, thresholds_of(laid_out.game), laid_out.report)
        return whole

    def _remember(self, deck: LaidDeck, keys: Mapping[Card, Hashable], report: Report) -> None:
        faulty = faulty_cards(report)
        self._cards.update({keys[laid.card]: laid for laid in deck.cards})
        self._faulty.update(keys[laid.card] for laid in deck.cards if laid.card.key in faulty)
