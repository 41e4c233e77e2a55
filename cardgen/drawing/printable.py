"""A card, piece or board once laid out: what layout hands to checks, imposition and export."""

from __future__ import annotations

from cardgen.drawing.frame import Frame
from cardgen.model.board import Board
from cardgen.model.game import Card, Deck
from cardgen.system.quick_dataclass import quick_dataclass


@quick_dataclass
class LaidCard:
    card: Card
    front: Frame
    back: Frame | None = None
    names_read: frozenset[str] = frozenset()  # of the card, in choosing and drawing its sides

    @property
    def sides(self) -> tuple[Frame, ...]:
        return (self.front, self.back) if self.back else (self.front,)


@quick_dataclass
class LaidBoard:
    board: Board
    frame: Frame


@quick_dataclass
class LaidDeck:
    """Each card with at least one copy, once; `card.count` says how many to print."""

    deck: Deck
    cards: tuple[LaidCard, ...]

    @property
    def copies(self) -> int:
        return sum(laid.card.count for laid in self.cards)
