"""The faces of the last build, so that the next lays out and checks only those that differ."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Container, Hashable, Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.cache.entry import CacheEntry
from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.drawing.frame import Frame
from cardgen.drawing.printable import LaidCard, LaidDeck
from cardgen.layout.composer import Composer
from cardgen.model.game import Deck, Game
from cardgen.model.printing import Ink
from cardgen.system.progress import Step

if TYPE_CHECKING:
    from cardgen.cache.face_keys import FaceKeys, Reads

# A plain card is drawn sooner than it is stored and read back.
WORTH_KEEPING = 0.003  # seconds a card
_FEW = 4  # changed cards, which are drawn again sooner than all the rest are stored again
_SMALL = 200  # cards, which are stored beside costly ones to spare reading their templates
_BOARD = ""  # in place of a deck's name
_Faces = dict[Hashable, tuple[Frame, Frame | None]]


class FaceCache:
    """It holds only faces on which no check found anything."""

    def __init__(self, game: Game, ink: Ink) -> None:
        self._game = game
        chart = game.board.map if game.board else None
        self._entry = CacheEntry("faces", game.files.folder, ink, game.node, chart)
        kept: tuple[tuple[dict[str, _Faces], Reads], dict[Path, bool]] | None
        kept = None if uses_system_fonts(game) else self._entry.recall()
        (self._kept, self._reads), files = kept or (({}, {}), {})
        game.files.tried.update(files)
        self._recalled: set[int] = set()
        self._decks: list[LaidDeck] = []
        self._board: Frame | None = None
        self._is_worth_keeping = False

    @cached_property
    def _keys(self) -> FaceKeys:
        from cardgen.cache.face_keys import FaceKeys

        return FaceKeys(self._reads)

    def is_recalled(self, front: Frame) -> bool:
        return id(front) in self._recalled

    def deck(self, deck: Deck, composer: Composer, step: Step) -> LaidDeck:
        kept = self._kept.get(deck.name, {})
        keys = self._keys.of_cards(self._game, deck) if kept else {}
        laid = {card: LaidCard(card, *kept[key]) for card, key in keys.items() if key in kept}
        self._recalled.update(id(one.front) for one in laid.values())
        cards = [card for card in deck.cards if card.count]
        new, begun = [card for card in cards if card not in laid], time.perf_counter()
        laid |= {one.card: one for one in composer.deck(deck, new, step).cards}
        whole = LaidDeck(deck, tuple(laid[card] for card in cards))
        is_costly = time.perf_counter() - begun > WORTH_KEEPING * len(new) or len(new) < len(cards)
        if is_costly or len(cards) <= _SMALL:
            self._decks.append(whole)
        self._is_worth_keeping |= is_costly and len(new) > (_FEW if kept else 0)
        return whole

    def board(self, lay_out: Callable[[], Frame]) -> Frame:
        if faces := self._kept.get(_BOARD, {}).get(self._keys.of_board(self._game)):
            self._recalled.add(id(faces[0]))
        self._board = faces[0] if faces else lay_out()
        self._is_worth_keeping |= not faces
        return self._board

    def keep(self, findings: Iterable[Diagnostic], checked: Container[str], begun: int) -> None:
        """`checked` are the parts that were examined; a booklet lays out others as well."""
        faults = [found for found in findings if found.severity != "note"]
        if not self._is_worth_keeping or any(found.severity == "error" for found in faults):
            return
        faulty = {key for found in faults for key in found.cards}
        faces = dict(self._kept)
        for deck in self._decks:
            if ("cards" if deck.deck.kind == "card" else "pieces") not in checked:
                continue
            keys = self._keys.of_cards(self._game, deck.deck)
            sound = (laid for laid in deck.cards if laid.card.key not in faulty)
            faces[deck.deck.name] = {keys[laid.card]: (laid.front, laid.back) for laid in sound}
        if self._board and "board" in checked and all(found.cards for found in faults):
            faces[_BOARD] = {self._keys.of_board(self._game): (self._board, None)}
        self._entry.keep((faces, self._reads), self._files(), begun)

    def _files(self) -> list[Path]:
        """All that a face may be drawn from, but for card lists: those are in its key."""
        decks = (*self._game.decks.values(), *self._game.pieces.values())
        lists = {card.node.source.file for deck in decks for card in deck.cards}
        unneeded = {Path(os.path.abspath(name)) for name in lists}
        return [p for p in self._game.files.tried if p not in unneeded and p.suffix != ".md"]


def uses_system_fonts(game: Game) -> bool:
    """Nothing tells when those change."""
    return any("system" in family.entries for family in game.section("fonts").entries.values())
