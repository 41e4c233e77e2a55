"""What the page shows: sections of tiles, each tile a picture with a caption."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.drawing.frame import Frame
from cardgen.drawing.printable import LaidCard, LaidDeck
from cardgen.expressions.lookup import printed
from cardgen.loading.schema.spec import Thresholds
from cardgen.model.lengths import MM

CARD_BLEED, PIECE_BLEED = 3 * MM, 1 * MM
# With these errors the picture is whole, and shows what is wrong.
_VISIBLE_ERRORS = frozenset({"text-overflow", "missing-glyph"})


class Picture(NamedTuple):
    """Lengths are in points. `source` is a frame, or the PDF of one, bleed included."""

    address: str
    width: float
    height: float
    bleed: float
    source: Frame | bytes

    @classmethod
    def of(cls, frame: Frame, bleed: float) -> Picture:
        return cls(f"{frame.digest}-{round(bleed * 10)}", *frame.size, bleed, frame)


class Tile(NamedTuple):
    id: str
    title: str
    picture: Picture
    copies: int = 1
    words: str = ""  # what the filter searches, besides the title
    place: str = ""  # where it is written
    card: str = ""  # the id of the card whose diagnostics stand beside it
    is_outdated: bool = False  # the picture is the last good one


@dataclass(frozen=True)
class Section:
    id: str
    label: str
    kind: str  # a deck's kind, or board, box or booklet
    tiles: tuple[Tile, ...]
    safe_zone: float = 0.0
    deck: str = ""
    copies: int = 0

    def outdated(self) -> Section:
        return replace(self, tiles=tuple(tile._replace(is_outdated=True) for tile in self.tiles))


def breaks_picture(found: Diagnostic) -> bool:
    return found.severity == "error" and found.code not in _VISIBLE_ERRORS


def deck_section(laid: LaidDeck, limits: Thresholds) -> Section:
    deck = laid.deck
    is_large = deck.kind in ("card", "mat")
    tiles = tuple(_tiles(laid.cards, CARD_BLEED if is_large else PIECE_BLEED))
    safe_zone = limits.safe_zone if is_large else limits.piece_safe_zone
    id = f"{'deck' if deck.kind == 'card' else 'pieces'}:{deck.name}"
    return Section(id, deck.label, deck.kind, tiles, safe_zone, deck.name, laid.copies)


def _tiles(cards: Sequence[LaidCard], bleed: float) -> Iterator[Tile]:
    """A card's own back follows it; backs that cards share come last, once each."""
    users = Counter(laid.back for laid in cards if laid.back)
    shared: dict[Frame, Tile] = {}
    for laid in cards:
        card, back = laid.card, laid.back
        words = " ".join([card.id, *map(printed, card.fields.values())])
        place = str(card.node.source._replace(column=0))
        front = Picture.of(laid.front, bleed)
        yield Tile(f"front:{card.id}", card.title, front, card.count, words, place, card.id)
        if back and users[back] == 1:
            title = f"{card.title}, back"
            yield Tile(f"back:{card.id}", title, Picture.of(back, bleed), card.count, words, place)
        elif back and back not in shared:
            title = "Back" if len(users) == 1 else f"Back of {card.title} and others"
            shared[back] = Tile(f"backs:{len(shared)}", title, Picture.of(back, bleed))
    yield from shared.values()


def with_last_good(section: Section, before: Section | None, broken: Collection[str]) -> Section:
    """The cards in `broken` keep the pictures that they had `before`."""
    if not (before and broken):
        return section
    old = {tile.id: tile for tile in before.tiles}

    def kept(tile: Tile) -> Tile:
        side, _, card = tile.id.partition(":")
        if tile.id not in old or not (side == "backs" or card in broken):
            return tile
        picture = old[tile.id].picture
        differs = picture.address != tile.picture.address
        return tile._replace(picture=picture, is_outdated=True) if differs else tile

    return replace(section, tiles=tuple(map(kept, section.tiles)))
