"""The real cards, pieces and board, as figures and templates show them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.booklet import blocks as b
from cardgen.booklet.inputs import BookletInputs
from cardgen.booklet.source.catalogue import Catalogue
from cardgen.diagnostics.diagnostic import CardKey
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.drawing.color import BLACK, WHITE, Color
from cardgen.drawing.frame import FACE, Frame, Group, Op, Place, Shape, Stroke, Zone
from cardgen.drawing.geometry import Path, fit, rectangle, translate
from cardgen.drawing.outlines import outline
from cardgen.drawing.printable import LaidCard
from cardgen.layout import options as read
from cardgen.layout.composer import Composer
from cardgen.layout.element import ElementType, Placed
from cardgen.layout.options import REQUIRED, Option
from cardgen.model.game import Card
from cardgen.model.lengths import MM, Box, Size
from cardgen.model.node import Node
from cardgen.system.reads import UNTRACKED, note
from cardgen.system.suggestions import suggest
from cardgen.text.label import label, label_width

_EDGE, _SHADOW = Stroke(Color(70, 62, 54), 0.35), Color(0, 0, 0, 56)
_CARD_CORNER, _CARD_SHOWN = 3 * MM, 0.55
_DIE = 9.5 * MM
_PIXELS_PER_POINT = 150 / 72


class FramePart(NamedTuple):
    """A part of a frame, with the size that suits it in a figure."""

    frame: Frame
    view: Box
    zoom: float = 1.0
    edge: Path | None = None  # it is cut out along this
    is_rigid: bool = False  # it keeps its size among others


def _printed_values(card: Card) -> tuple[Any, ...]:
    """A variant may give a card of the kit other ones."""
    return card.name, card.fields


class Illustrations:
    def __init__(self, inputs: BookletInputs, catalogue: Catalogue) -> None:
        self._inputs, self._catalogue = inputs, catalogue
        ink = inputs.composer.resources.ink
        self.composer = Composer(
            inputs.game, inputs.report, ink, self._elements, inputs.composer.cache
        )
        self.is_low_ink = ink == "low"
        self.names: dict[str, Any] = {}  # what every template of the booklet sees
        self.accent = BLACK
        self._others: dict[Card, LaidCard] = {}
        self._shown: dict[b.Illustration, FramePart] = {}

    @cached_property
    def _printed(self) -> dict[CardKey, LaidCard]:
        return {laid.card.key: laid for deck in self._inputs.decks() for laid in deck.cards}

    def template(self, node: Node, size: Size, **names: Any) -> Frame:
        return self.composer.face(node, size, {**self.names, **names})

    def shown(self, illustration: b.Illustration, source: Source) -> FramePart:
        if illustration not in self._shown:
            try:
                self._shown[illustration] = self._resolve(illustration, source)
            except Fault as fault:
                self._inputs.report.add(fault.at(source))
                blank = Frame(Size(20 * MM, 20 * MM), ())
                self._shown[illustration] = FramePart(blank, blank.trim, edge=rectangle(blank.trim))
        return self._shown[illustration]

    def _resolve(self, illustration: b.Illustration, source: Source) -> FramePart:
        if isinstance(illustration, b.CardFace):
            return self._face(illustration)
        if isinstance(illustration, b.BoardView):
            return self._board(illustration.name, illustration.crop)
        if isinstance(illustration, b.Picture):
            return self._picture(illustration.name, source)
        if isinstance(illustration, b.Drawing):
            size, names = (
                Size(illustration.width, illustration.height),
                {**self.names, **illustration.names},
            )
            frame = self.composer.face(Node(illustration.template, source), size, names)
            return FramePart(frame, frame.trim)
        assert isinstance(illustration, b.Die)
        return self._die(illustration.face)

    def _face(self, face: b.CardFace) -> FramePart:
        card, deck = face.card, face.deck
        laid = self._printed.get(card.key)
        if laid is None or _printed_values(laid.card) != _printed_values(card):
            if card not in self._others:
                self._others[card] = self._inputs.composer.deck(deck, [card]).cards[0]
            laid = self._others[card]
        frame = laid.back if face.is_back else laid.front
        if frame is None:
            raise Fault("missing-back", f'"{card.title}" has no back', "give its deck a `back`")
        if deck.kind == "card":
            return FramePart(frame, frame.trim, _CARD_SHOWN, rectangle(frame.trim, _CARD_CORNER))
        zoom = min(1.0, 50 * MM / max(frame.size))
        return FramePart(frame, frame.trim, zoom, outline(deck.kind, frame.size))

    def _board(self, name: str, crop: Sequence[float]) -> FramePart:
        known = self._inputs.game.boards
        if name and name not in known:
            raise Fault("missing-board", f'there is no board "{name}"', suggest(name, known))
        frames = {laid.board.name: laid.frame for laid in self._inputs.boards()}
        frame = frames.get(name or next(iter(known), ""))
        if frame is None:
            raise Fault("missing-board", "this game has no board to show", "give it a `template`")
        view = Box(*crop) if crop else frame.trim
        if not frame.trim.grown(0.5).holds(view):
            sides = " x ".join(f"{side / MM:.0f}" for side in frame.size)
            raise Fault("out-of-range", "this crop runs off the board", f"it is {sides} mm")
        return FramePart(frame, view, 1.0, rectangle(view))

    def _picture(self, name: str, source: Source) -> FramePart:
        pictures = self.composer.resources.pictures
        picture = pictures.get(name)
        for fault in picture.warnings:
            self._inputs.report.warning(fault.code, fault.message, source, fault.hint)
        width = picture.box.width / _PIXELS_PER_POINT if picture.bitmap else 25 * MM
        width = picture.box.width if picture.artwork else width
        box = Box(0.0, 0.0, width, width / pictures.aspect(name))
        frame = Frame(Size(*box[2:]), pictures.draw(name, box, self.accent, source=source))
        if self.is_low_ink:
            from cardgen.drawing.low_ink.treatment import low_ink

            frame = low_ink(frame)
        return FramePart(frame, box)

    def _die(self, face: str) -> FramePart:
        bold = self.composer.resources.fonts.font(self.names["theme"]["fonts"]["text"], bold=True)
        size = 14 if len(face) <= 3 else 9
        box = Box(0.0, 0.0, max(_DIE, label_width(face, size, font=bold) + 6), _DIE)
        x, y = box.center
        ops: list[Op] = [Shape(rectangle(box.grown(-0.5), 5), WHITE, Stroke(self.accent, 1))]
        y += bold.cap_height * size / 2
        ops += label(face, x, y, size, font=bold, color=self.accent, align="center")
        return FramePart(Frame(Size(*box[2:]), ops), box, is_rigid=True)

    def draw(
        self, shown: FramePart, box: Box, shadow: bool = True, source: Source = NOWHERE
    ) -> list[Op]:
        """As large as fits the box."""
        matrix = fit(shown.view, box)
        if shown.edge is None:
            return [Place(shown.frame, matrix)]
        edge = shown.edge.transformed(matrix)
        ops: list[Op] = [
            Shape(edge, WHITE),
            Group((Zone(FACE, shown.view, source), Place(shown.frame)), matrix, shown.edge),
            Shape(edge, None, _EDGE),
        ]
        if shadow and not self.is_low_ink:
            drop = min(1.1, box.width / 40)
            ops.insert(0, Shape(edge.transformed(translate(drop * 0.8, drop)), _SHADOW))
        return ops

    def _elements(self) -> list[ElementType]:
        shadow = Option(read.flag, "Whether it casts a shadow.", True)
        face = {
            "name": Option(read.anything, "A card or piece, or its name or id.", REQUIRED),
            "deck": Option(read.word, "Its deck, where names are shared.", ""),
            "side": Option(read.choice("front", "back"), "Which side is up.", "front"),
            "shadow": shadow,
        }
        crop = Option(read.list_of(read.length_within(0), 4), "[x, y, width, height]", ())
        name = Option(read.word, "Which board; by default, the first.", "")
        board = {"name": name, "crop": crop, "shadow": shadow}
        return [
            *self._inputs.more_elements(),
            ElementType("card", "A real card, as large as fits its box.", face, self._place_face),
            ElementType("piece", "A real piece, as large as fits its box.", face, self._place_face),
            ElementType("board", "A board.", board, self._place_board),
        ]

    def _place_face(self, placed: Placed) -> list[Op]:
        note(UNTRACKED)  # a face that shows other faces is not cached
        try:
            card = self._catalogue.card(placed["name"], placed["deck"])
            shown = self._face(self._catalogue.face(card, placed["side"] == "back"))
            if placed["side"] != "back" and (unprinted := self._catalogue.unprinted(card)):
                placed.report("warning", unprinted, "name")
        except Fault as fault:
            placed.report("error", fault, "name")
            return []
        return self._placed(shown, placed)

    def _place_board(self, placed: Placed) -> list[Op]:
        note(UNTRACKED)
        try:
            shown = self._board(placed["name"], placed["crop"])
        except Fault as fault:
            placed.report("error", fault, "crop")
            return []
        return self._placed(shown, placed)

    def _placed(self, shown: FramePart, placed: Placed) -> list[Op]:
        if min(*placed.box[2:], *shown.view[2:]) <= 0:
            return []
        return self.draw(shown, placed.box, placed["shadow"], placed.source("box"))
