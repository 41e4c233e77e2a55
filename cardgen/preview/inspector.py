"""Finds the element at a point of a face.

Frames do not say which element drew what, and builds should not pay for that. So the face is laid
out again when it is first pointed at, apart from every cache, by a painter that marks each element.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.drawing.color import Color
from cardgen.drawing.frame import Frame, Group, Op, Place, Shape, Text
from cardgen.drawing.geometry import IDENTITY, Matrix, Path, Point
from cardgen.drawing.layers import is_unclipped
from cardgen.drawing.polygons import Polygons, flattened, subpaths
from cardgen.drawing.walk import UNMOVED, Placement, leaves, walk
from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.layout.element import Placed
from cardgen.layout.painter import Painter
from cardgen.layout.resources import LayoutResources
from cardgen.layout.template.compiler import Template
from cardgen.model.lengths import MM, Box
from cardgen.preview.gallery import Section, Tile

_REACH = 0.4 * MM  # beyond a line, so that a hairline can be pointed at
_FILL_THEIR_BOX = frozenset({"text", "icon", "image", "map", "qr"})


class _Marked(Group):
    """What one element drew."""

    kind: str
    source: Source
    box: Box
    turn: Matrix


class _MarkingPainter(Painter):
    def __init__(self, template: Template, resources: LayoutResources) -> None:
        # Saving ink moves nothing, and would lose the marks.
        super().__init__(replace(template, handles_low_ink=True), resources)

    def draw_placed(self, placed: Placed, parent: Box) -> Sequence[Op]:
        ops, element = super().draw_placed(placed, parent), placed.element
        # The compiler makes groups of its own, and a pin is drawn as a group in the map's box.
        is_made = bool(element.children) and element.source == element.children[0].source
        if is_made or element.kind.name == "pin":
            return ops
        marked = _Marked(tuple(ops))
        marked.kind, marked.source, marked.box = element.kind.name, element.source, placed.box
        is_turned = placed["rotate"] or placed["flip"]
        marked.turn = ops[0].matrix if is_turned and ops and type(ops[0]) is Group else IDENTITY
        return [marked]


class FoundElement(NamedTuple):
    kind: str
    source: Source
    box: Box  # on the face, before it is turned
    corners: list[Point]


class _Hit(NamedTuple):
    path: tuple[FoundElement, ...]  # the element, then those that hold it
    is_on_letters: bool
    is_opaque: bool


class Inspector:
    """For one version of a game."""

    def __init__(self, laid_out: LaidOutGame) -> None:
        own = LaidOutGame(laid_out.request, laid_out.game, Report(), laid_out.printing)
        self._laid_out, self._frames = own, dict[tuple[str, str], Frame | None]()

    def elements_at(self, section: Section, tile: Tile, point: Point) -> Sequence[FoundElement]:
        """The smallest that shows at the point, then those that hold it. Letters always win."""
        if (key := (section.id, tile.id)) not in self._frames:
            self._frames[key] = self._marked(section, tile)
        frame, showing = self._frames[key], []
        for hit in reversed(list(_hits(frame.ops if frame else (), UNMOVED, point, ()))):
            if hit.is_on_letters:
                return hit.path
            showing.append(hit.path)
            if hit.is_opaque:
                break
        return min(showing, key=lambda path: round(math.prod(path[0].box[2:]), 3), default=())

    def _marked(self, section: Section, tile: Tile) -> Frame | None:
        laid_out, game = self._laid_out, self._laid_out.game
        laid_out.composer.faces.painter_type = _MarkingPainter
        if section.kind == "board":
            return next((one.frame for one in laid_out.boards if one.board.stem == tile.id), None)
        if section.kind == "box":
            boxes = laid_out.boxes
            panels = {f"{b.box.number}:{name}": f for b in boxes for name, f in b.panels.items()}
            return panels.get(tile.id)
        if not (tile.faces and (deck := game.decks_and_pieces.get(section.deck))):
            return None
        key, side = tile.faces[0]
        cards = laid_out.composer.deck(deck, [card for card in deck.cards if card.key == key]).cards
        return next((laid.front if side == "front" else laid.back for laid in cards), None)


def _hits(
    ops: Iterable[Op], start: Placement, point: Point, outer: tuple[FoundElement, ...]
) -> Iterator[_Hit]:
    """The elements that paint at the point, in painting order."""
    for op, at in walk(ops, start, _is_unmarked):
        if isinstance(op, _Marked) and is_unclipped(point, at, _area):
            matrix = op.turn.then(at.matrix)
            path = (_found(op, matrix), *outer)
            if op.kind in _FILL_THEIR_BOX:
                if _holds(op.box, matrix, point):
                    texts = (one for one in leaves(op.ops, at, _is_unmarked) if op.kind == "text")
                    yield _Hit(path, any(_is_on_letters(*one, point) for one in texts), False)
            else:
                for leaf, within in leaves(op.ops, at, _is_unmarked):
                    if isinstance(leaf, Shape) and (paint := _paint_at(leaf, within, point)):
                        is_solid = isinstance(paint, Color) and paint.alpha * within.opacity == 255
                        yield _Hit(path, False, is_solid)
            yield from _hits(op.ops, at, point, path)


def _is_unmarked(op: Group | Place, _: Placement) -> bool:
    return not isinstance(op, _Marked)


def _found(marked: _Marked, matrix: Matrix) -> FoundElement:
    box, (x, y) = marked.box, matrix.apply(*marked.box.center)
    width, height = box.width * math.hypot(*matrix[:2]), box.height * math.hypot(*matrix[2:4])
    corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
    placed = Box(x - width / 2, y - height / 2, width, height)
    return FoundElement(marked.kind, marked.source, placed, [matrix.apply(*c) for c in corners])


def _holds(box: Box, matrix: Matrix, point: Point) -> bool:
    return box.holds(Box(*matrix.inverse().apply(*point), 0.0, 0.0))


def _is_on_letters(op: Op, at: Placement, point: Point) -> bool:
    return isinstance(op, Text) and _holds(op.bounds, at.matrix, point)


def _paint_at(shape: Shape, at: Placement, point: Point) -> object:
    own, stroke = at.matrix.inverse().apply(*point), shape.stroke
    if stroke:
        reach = stroke.width / 2 + _REACH / (at.matrix.magnification or 1)
        if _lines(shape.path).is_near(own, reach):
            return stroke.color
    return shape.fill if shape.fill and _area(shape.path).holds(own, shape.even_odd) else None


@lru_cache(maxsize=512)
def _area(path: Path) -> Polygons:
    return Polygons(flattened(part, lambda _: 12) for part in subpaths(path))


@lru_cache(maxsize=512)
def _lines(path: Path) -> Polygons:
    rings = [(flattened(part, lambda _: 12), part.verbs.endswith("Z")) for part in subpaths(path)]
    return Polygons((ring + ring[:is_closed] for ring, is_closed in rings), closed=False)
