"""What the page shows: sections of tiles, each tile a picture with a caption."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from cardgen.diagnostics.diagnostic import CardKey, Side
from cardgen.drawing.frame import Frame, Text
from cardgen.drawing.printable import LaidDeck
from cardgen.drawing.walk import leaves
from cardgen.expressions.lookup import printed
from cardgen.loading.schema.spec import Thresholds
from cardgen.model.game import Card
from cardgen.model.lengths import MM

CARD_BLEED, PIECE_BLEED = 3 * MM, 1 * MM
Face = tuple[CardKey, Side]
# What an error has damaged shows its last good picture; if it never had one, it is incomplete.
Condition = Literal["current", "last good", "incomplete"]


class Picture(NamedTuple):
    """Lengths are in points. `source` is a frame, or the PDF of one, bleed included."""

    address: str
    width: float
    height: float
    bleed: float
    source: Frame | bytes
    text: str  # all that it prints

    @classmethod
    def of(cls, frame: Frame, bleed: float, known: Mapping[str, Picture] | None = None) -> Picture:
        """One of `known`, by its address, spares reading the frame."""
        address = f"{frame.digest}-{round(bleed * 10)}"
        if known and address in known:
            return known[address]
        return cls(address, *frame.size, bleed, frame, _text(frame))


def _text(frame: Frame) -> str:
    """With a line break wherever one run does not follow on from the last, as bold type does."""
    runs, end = [], (0.0, 0.0)
    for op, _ in leaves(frame.ops):
        if isinstance(op, Text):
            follows = abs(op.x - end[0]) + abs(op.y - end[1]) < op.size / 10
            runs.append(op.string if follows else f"\n{op.string}")
            end = op.x + op.width, op.y
    return "".join(runs)


class Tile(NamedTuple):
    id: str
    title: str
    picture: Picture
    copies: int = 1
    words: str = ""  # what the filter searches, besides the title and the picture's text
    place: str = ""  # where it is written
    faces: tuple[Face, ...] = ()  # that it shows: one, or a back that cards share
    condition: Condition = "current"

    def outdated(self) -> Tile:
        return self._replace(condition="last good") if self.condition == "current" else self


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
        return replace(self, tiles=tuple(tile.outdated() for tile in self.tiles))


def in_place_of(damaged: Picture, before: Tile | None) -> tuple[Picture, Condition]:
    if before is None or before.condition == "incomplete":
        return damaged, "incomplete"
    return before.picture, "current" if before.picture.address == damaged.address else "last good"


def deck_section(
    laid: LaidDeck, limits: Thresholds, before: Section | None = None, broken: Collection[Face] = ()
) -> Section:
    """The faces in `broken` keep the pictures that they had `before`."""
    deck = laid.deck
    is_large = deck.kind in ("card", "mat")
    bleed = CARD_BLEED if is_large else PIECE_BLEED
    old = {face: tile for tile in (before.tiles if before else ()) for face in tile.faces}
    known = {tile.picture.address: tile.picture for tile in old.values()}

    def tile(card: Card, side: Side, frame: Frame) -> Tile:
        face, picture = (card.key, side), Picture.of(frame, bleed, known)
        known[picture.address] = picture
        condition: Condition = "current"
        if face in broken:
            picture, condition = in_place_of(picture, old.get(face))
        title = card.title if side == "front" else f"{card.title}, back"
        words = " ".join(map(printed, card.fields.values()))
        place = str(card.node.source._replace(column=0))
        id = f"{side}:{card.id}"
        return Tile(id, title, picture, card.count, words, place, (face,), condition)

    sides = [
        (tile(one.card, "front", one.front), tile(one.card, "back", one.back) if one.back else None)
        for one in laid.cards
    ]
    safe_zone = limits.safe_zone if is_large else limits.piece_safe_zone
    id = f"{'deck' if deck.kind == 'card' else 'pieces'}:{deck.name}"
    tiles = tuple(_in_order(sides))
    return Section(id, deck.label, deck.kind, tiles, safe_zone, deck.name, laid.copies)


def _in_order(sides: list[tuple[Tile, Tile | None]]) -> Iterator[Tile]:
    """A card's own back follows it; backs that cards share come last, once each."""
    alike: dict[str, list[tuple[Tile, Tile]]] = {}
    for front, back in sides:
        if back:
            alike.setdefault(back.picture.address, []).append((front, back))
    for front, back in sides:
        yield front
        if back and len(alike[back.picture.address]) == 1:
            yield back
    for number, users in enumerate(users for users in alike.values() if len(users) > 1):
        title = "Back" if len(alike) == 1 else f"Back of {users[0][0].title} and others"
        backs = [back for _, back in users]
        shown = next((back for back in backs if back.condition != "current"), backs[0])
        faces = tuple(back.faces[0] for back in backs)
        yield Tile(f"backs:{number}", title, shown.picture, faces=faces, condition=shown.condition)
