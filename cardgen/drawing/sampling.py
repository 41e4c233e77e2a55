"""What a frame paints at a point, under or over any of its texts."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from cardgen.drawing.blending import CLEAR, Rgba, faded, gradient_at, image_at, mean, over, rgba
from cardgen.drawing.color import WHITE, Color
from cardgen.drawing.frame import (
    FACE,
    Frame,
    Gradient,
    Group,
    Hatch,
    Image,
    Op,
    Paint,
    Place,
    Shape,
    Text,
)
from cardgen.drawing.geometry import Path, Point, union
from cardgen.drawing.layers import Layer, extent, layers_at, visible
from cardgen.drawing.polygons import Polygons, flattened, subpaths
from cardgen.drawing.walk import UNMOVED, Placement, parts, walk, zone_of
from cardgen.model.lengths import Box

Layers = Sequence[Layer[Op]]
OPAQUE = 0.99
_HAIRLINE = 2.0  # points: such a line is no background even for the smallest type
_TILE_SAMPLES = 7
_MOST_STEPS = 24  # along one curve
_RUN = 48  # layers that are passed over together


class Layered(NamedTuple):
    """A frame in painting order. Each image is a layer of its own; hairlines are left out.

    So is a face that a booklet shows, of which only the paper under it remains.
    """

    layers: list[Layer[Op]]
    # With each text is a number n: `layers[:n]` lie under it, and `layers[n:]` over it.
    texts: list[tuple[Text, Placement, int]]


class Nearby:
    """Narrows many layers to those that may lie at a text. Neighbours are mostly drawn in turn."""

    def __init__(self, layers: Layers) -> None:
        starts = range(0, len(layers), _RUN) if len(layers) > _RUN else ()
        self._layers = layers
        self._runs = [(union(one.bounds for one in layers[n : n + _RUN]), n) for n in starts]

    def between(self, start: int, stop: int, text: Text, at: Placement) -> Layers:
        if not self._runs:
            return self._layers[start:stop]
        box, found = at.matrix.bounds(text.bounds.grown(text.size / 2)), list[Layer[Op]]()
        for bounds, first in self._runs[start // _RUN : stop // _RUN + 1]:
            if bounds.overlaps(box):
                found += self._layers[max(start, first) : min(stop, first + _RUN)]
        return found


class _Contents(NamedTuple):
    layers: Layers
    bounds: Box | None
    has_text_or_image: bool
    ops: Sequence[Op]


class Sampler:
    """Faces share most of their operations, so what is worked out for one is kept, by its id.

    Each entry holds the object too, so that the id stays its own.
    """

    def __init__(self) -> None:
        self.samples = 0  # of a layer at a point or in a box, so far
        self._layered: dict[int, tuple[Layered, Op]] = {}
        self._solid: dict[int, tuple[Color | None, Layer[Op]]] = {}
        self._contents: dict[int, _Contents] = {}
        self._polygons: dict[tuple[int, bool], tuple[Polygons, Path]] = {}
        self._tiles: dict[Frame, Rgba] = {}

    def layered(self, frame: Frame) -> Layered:
        layers, texts = Layered([], [])
        for op in frame.ops:
            if type(op) is Text:
                texts.append((op, UNMOVED, len(layers)))
                continue
            own, _ = self._layered.get(id(op)) or self._layered_op(op)
            if own.texts:
                texts += [(text, at, len(layers) + under) for text, at, under in own.texts]
            layers += own.layers
        return Layered(layers, texts)

    def plain_color(self, layers: Layers, box: tuple[float, float, float, float]) -> Color | None:
        """The colour all over a box, if it shows bare paper or one plain, opaque rectangle."""
        x, y, width, height = box
        right, bottom = x + width, y + height
        for layer in reversed(layers):
            left, top, across, down = layer.bounds
            if top < bottom and y < top + down and left < right and x < left + across:
                if not (left <= x and top <= y and right <= left + across and bottom <= top + down):
                    return None
                if id(layer) not in self._solid:
                    self._solid[id(layer)] = _solid(layer), layer
                return self._solid[id(layer)][0]
        return WHITE

    def color_at(self, layers: Layers, point: Point, thinnest: float = 0.0) -> Rgba:
        """What the layers paint there together. A line under `thinnest` does not count."""
        color = CLEAR
        for layer, own, zoom in layers_at(layers, point, self.polygons):
            self.samples += 1
            painted = self._painted(layer, own, thinnest / (zoom or 1e-9))
            if (color := over(color, faded(painted, layer.at.opacity))).opacity > OPAQUE:
                break
        return color

    def reaching(self, layers: Layers, box: Box, opacity: float) -> list[Layer[Op]]:
        """Those that may paint some of the box at least that thickly. It errs toward more."""
        return [
            layer
            for layer in layers
            if layer.bounds.overlaps(box)
            and layer.at.opacity >= opacity
            and self._reaches(layer, layer.at.matrix.inverse().bounds(box), opacity)
        ]

    def _reaches(self, layer: Layer[Op], box: Box, opacity: float) -> bool:
        self.samples += 1
        if not isinstance(layer.content, Shape):
            return isinstance(layer.content, Image) or bool(
                self.reaching(layer.parts, box, opacity)
            )
        path, fill, stroke, even_odd = layer.content
        is_tint = fill is None or (isinstance(fill, Color) and fill.alpha < 255 * opacity)
        if is_tint and not stroke:
            return False
        polygons = self.polygons(path)
        if not is_tint and polygons.holds(box.center, even_odd):
            return True
        return polygons.may_cross(box.grown(stroke.width / 2) if stroke else box)

    def polygons(self, path: Path, closed: bool = True) -> Polygons:
        if (id(path), closed) not in self._polygons:
            rings = [flattened(ring, _steps) for ring in subpaths(path)]
            self._polygons[id(path), closed] = Polygons(rings, closed), path
        return self._polygons[id(path), closed][0]

    def _layered_op(self, whole: Op) -> tuple[Layered, Op]:
        layers, texts = Layered([], [])
        for op, at in walk([whole], enter=lambda op, _: self._has_text_or_image(op)):
            if isinstance(op, Text):
                texts.append((op, at, len(layers)))
            elif isinstance(op, Group | Place) and self._has_text_or_image(op):
                continue
            elif not _is_hairline(op, at) and (layer := self._layer(op, at)):
                layers.append(layer)
        return self._layered.setdefault(id(whole), (Layered(layers, texts), whole))

    def _layer(self, op: Op, at: Placement = UNMOVED) -> Layer[Op] | None:
        inner: Layers = ()
        if _is_shown_face(op):
            return None
        if isinstance(op, Group | Place):
            (inner, box, _, _), at = self._contents_of(parts(op)), at.within(op)
        else:
            box = None if isinstance(op, Text) else extent(op)
        bounds = box and visible(box, at)
        return Layer(bounds, op, at, inner) if bounds else None

    def _contents_of(self, ops: Sequence[Op]) -> _Contents:
        if id(ops) not in self._contents:
            layers = [layer for op in ops if (layer := self._layer(op))]
            bounds = union(layer.bounds for layer in layers) if layers else None
            is_mixed = any(map(self._has_text_or_image, ops))
            self._contents[id(ops)] = _Contents(layers, bounds, is_mixed, ops)
        return self._contents[id(ops)]

    def _has_text_or_image(self, op: Op) -> bool:
        if isinstance(op, Group | Place):
            return not _is_shown_face(op) and self._contents_of(parts(op)).has_text_or_image
        return isinstance(op, Text | Image)

    def _painted(self, layer: Layer[Op], point: Point, thinnest: float) -> Rgba:
        if isinstance(layer.content, Shape):
            return self._shape_at(layer.content, point, thinnest)
        if isinstance(layer.content, Image):
            return image_at(layer.content, point)
        return self.color_at(layer.parts, point, thinnest)

    def _shape_at(self, shape: Shape, point: Point, thinnest: float) -> Rgba:
        path, fill, stroke, even_odd = shape
        color = CLEAR
        if fill is not None and self.polygons(path).holds(point, even_odd):
            color = self._paint_at(fill, point)
        if stroke and stroke.width >= thinnest:
            line = self.polygons(path, closed=path.verbs.endswith("Z"))
            if line.is_near(point, stroke.width / 2):
                return over(rgba(stroke.color, 0.5 if stroke.dash else 1.0), color)
        return color

    def _paint_at(self, paint: Paint, point: Point) -> Rgba:
        """Hatching and patterns count as the tone that they give from afar."""
        if isinstance(paint, Color):
            return rgba(paint)
        if isinstance(paint, Gradient):
            return gradient_at(paint, point)
        if isinstance(paint, Hatch):
            return rgba(paint.color, min(1.0, paint.width / (paint.spacing or 1e-9)))
        if (tile := paint.tile) not in self._tiles:
            steps = [(step + 0.5) / _TILE_SAMPLES for step in range(_TILE_SAMPLES)]
            points = [(x * tile.size.width, y * tile.size.height) for x in steps for y in steps]
            layers = self._contents_of(tile.ops).layers
            self._tiles[tile] = mean([self.color_at(layers, point) for point in points])
        return self._tiles[tile]


def _is_shown_face(op: Op) -> bool:
    zone = zone_of(op)
    return zone is not None and zone.name == FACE


def _solid(layer: Layer[Op]) -> Color | None:
    _, op, at, _ = layer
    if not (isinstance(op, Shape) and isinstance(op.fill, Color) and op.fill.alpha == 255):
        return None
    if at != UNMOVED or op.path.verbs != "MLLLZ" or not _is_thinly_edged(op, at):
        return None
    a, b, c, d = op.path.points
    return op.fill if (a[1], b[0], c[1], d[0]) == (b[1], c[0], d[1], a[0]) else None


def _steps(length: float) -> int:
    """A longer curve takes more, so that text on a board's large dial is still within it."""
    return min(_MOST_STEPS, 2 + int(sqrt(length)))


def _is_hairline(op: Op, at: Placement) -> bool:
    return isinstance(op, Shape) and op.fill is None and _is_thinly_edged(op, at)


def _is_thinly_edged(shape: Shape, at: Placement) -> bool:
    return not shape.stroke or shape.stroke.width * at.matrix.magnification < _HAIRLINE
