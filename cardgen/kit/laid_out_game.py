"""A loaded game and its frames. Each part is laid out once, when it is first asked for."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING

from cardgen.diagnostics.report import Report
from cardgen.drawing.frame import Frame, Page
from cardgen.drawing.printable import LaidDeck
from cardgen.layout.composer import Composer
from cardgen.layout.element import ElementType
from cardgen.loading.request import GameRequest
from cardgen.model.game import Deck, Game
from cardgen.model.printing import PrintOptions
from cardgen.system.progress import Progress, silently

if TYPE_CHECKING:
    from cardgen.cache.faces import FaceCache
    from cardgen.engine.loaded_rules import Engine
    from cardgen.kit.parts.box import LaidBox


def atlas_elements() -> Iterable[ElementType]:
    from cardgen.atlas.elements import ELEMENTS

    return ELEMENTS


@dataclass(eq=False)
class LaidOutGame:
    """Whatever is wrong with a part goes to `report` as it is laid out."""

    request: GameRequest
    game: Game
    report: Report
    printing: PrintOptions = field(default_factory=PrintOptions)
    progress: Progress = silently
    engine: Engine | None = None  # set by the play checks
    memory: FaceCache | None = None

    @cached_property
    def composer(self) -> Composer:
        return Composer(self.game, self.report, self.printing.ink, atlas_elements)

    @cached_property
    def decks(self) -> Sequence[LaidDeck]:
        return self._laid_out(self.game.decks.values())

    @cached_property
    def pieces(self) -> Sequence[LaidDeck]:
        return self._laid_out(self.game.pieces.values())

    @cached_property
    def board(self) -> Frame | None:
        board = self.game.board
        if not (board and board.template.text):
            return None
        lay_out = partial(self.composer.face, board.template, board.size)
        return self.memory.board(lay_out) if self.memory else lay_out()

    @cached_property
    def boxes(self) -> Sequence[LaidBox]:
        from cardgen.kit.parts.box import lay_out_boxes

        return lay_out_boxes(self)

    @cached_property
    def booklet(self) -> Sequence[Page]:
        """Its pages in reading order; none if the game has no booklet."""
        if self.game.section("booklet").value is None:
            return ()
        from cardgen.kit.parts.booklet import typeset_booklet

        return typeset_booklet(self)

    def _laid_out(self, decks: Iterable[Deck]) -> list[LaidDeck]:
        filled = [deck for deck in decks if len(deck)]
        step = self.progress("Laying out", sum(len(deck.cards) for deck in filled))
        if self.memory:
            return [self.memory.deck(deck, self.composer, step) for deck in filled]
        return [self.composer.deck(deck, progress=step) for deck in filled]

    def is_checked(self, front: Frame) -> bool:
        """Whether an earlier build found nothing wrong with this very card or board."""
        return bool(self.memory and self.memory.is_recalled(front))
