"""What has been painted under a point. Cards share most operations, so each is surveyed once."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from cardgen.checks.paints import CLEAR, Ink, faded, gradient_at, image_at, ink_of, over
from cardgen.drawing.color import Color
from cardgen.drawing.frame import Gradient, Group, Hatch, Image, Op, Paint, Place, Shape, Text
from cardgen.drawing.geometry import IDENTITY, Matrix, Path, Point
from cardgen.model.lengths import Box

if TYPE_CHECKING:
    from cardgen.checks.outlines import Outline

Edges = tuple[float, float, float, float]  # left, top, right, bottom
_NOWHERE: Edges = (1e9, 1e9, -1e9, -1e9)
_OPAQUE = 0.99
_THIN = 2.0  # points: such a line is no ground even for the smallest type
_TILE_SAMPLES = 7


def edges_of(box: Box) -> Edges:
    return box[0], box[1], box[0] + box[2], box[1] + box[3]


def moved(edges: Edges, matrix: Matrix) -> Edges:
    left, top, right, bottom = edges
    if matrix is IDENTITY or left > right:
        return edges
    return edges_of(matrix.bounds(Box(left, top, right - left, bottom - top)))


def shared(one: Edges, other: Edges) -> Edges:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    right, bottom = min(one[2], other[2]), min(one[3], other[3])
    return (left, top, right, bottom) if left <= right and top <= bottom else _NOWHERE


class Setting:
    """How a list of operations is placed on a face: its transform, clips and opacity."""

    def __init__(
        self,
        matrix: Matrix = IDENTITY,
        clips: tuple[tuple[Path, Setting], ...] = (),
        opacity: float = 1.0,
    ) -> None:
        self.matrix, self.clips, self.opacity = matrix, clips, opacity
        self.layers: dict[int, Layer] = {}  # by the id of the operation
        self._inner: dict[tuple[Matrix, int, float], Setting] = {}

    @cached_property
    def inverse(self) -> Matrix:
        return self.matrix.inverse()

    def within(self, op: Group | Place) -> Setting:
        clip, opacity = (op.clip, op.opacity) if isinstance(op, Group) else (None, 1.0)
        if op.matrix is IDENTITY and clip is None and opacity == 1:
            return self
        key = op.matrix, id(clip), opacity
        if key not in self._inner:
            matrix = self.matrix if op.matrix is IDENTITY else op.matrix.then(self.matrix)
            inner = self._inner[key] = Setting(matrix, self.clips, self.opacity * opacity)
            inner.clips += ((clip, inner),) if clip else ()
        return self._inner[key]

    def visible(self, edges: Edges) -> Edges:
        """On the face, and within the bounds of every clip."""
        edges = moved(edges, self.matrix)
        for clip, setting in self.clips:
            edges = shared(edges, moved(edges_of(clip.bounds), setting.matrix))
        return edges


class Layer(NamedTuple):
    """An operation on a face. `solid` is its colour, if it is a plain opaque rectangle."""

    left: float
    top: float
    right: float
    bottom: float
    solid: Color | None
    is_inspected: bool  # it is, or holds, text or a bitmap
    op: Op
    setting: Setting


class Surveyor:
    def __init__(self) -> None:
        self._surveys: dict[int, tuple[Edges, bool, Op]] = {}
        self._outlines: dict[tuple[int, bool], tuple[Outline, Path]] = {}
        self._stacks: dict[int, tuple[list[tuple[float, float, float, float, Op]], object]] = {}
        self._tiles: dict[str, Ink] = {}

    def layer(self, op: Op, setting: Setting) -> Layer:
        edges, is_inspected, _ = self._survey(op)
        if isinstance(op, Shape) and op.fill is None and _is_thinly_edged(op, setting):
            edges = _NOWHERE
        layer = Layer(*setting.visible(edges), _solid(op, setting), is_inspected, op, setting)
        setting.layers[id(op)] = layer
        return layer

    def _survey(self, op: Op) -> tuple[Edges, bool, Op]:
        """The operation is kept with what was found, so that its id stays its own."""
        if found := self._surveys.get(id(op)):
            return found
        if isinstance(op, Group | Place):
            found = self._survey_all(op)
        elif isinstance(op, Shape):
            reach = op.stroke.width / 2 if op.stroke else 0
            found = edges_of(op.path.bounds.grown(reach)), False, op
        else:
            edges = edges_of(op.box) if isinstance(op, Image) else _NOWHERE
            return edges, isinstance(op, Image | Text), op
        self._surveys[id(op)] = found
        return found

    def _survey_all(self, op: Group | Place) -> tuple[Edges, bool, Op]:
        parts = [self._survey(part) for part in parts_of(op)]
        lefts, tops, rights, bottoms = zip(_NOWHERE, *[part[0] for part in parts], strict=True)
        edges = min(lefts), min(tops), max(rights), max(bottoms)
        if isinstance(op, Group) and op.clip:
            edges = shared(edges, edges_of(op.clip.bounds))
        return moved(edges, op.matrix), any(part[1] for part in parts), op

    def shows(self, setting: Setting, point: Point) -> bool:
        """Whether a point of the face lies within every clip."""
        return all(self.outline(c).holds(s.inverse.apply(*point)) for c, s in setting.clips)

    def ink_under(self, layers: Sequence[Layer], point: Point, size: float) -> Ink:
        """`size` is that of the type: a line much thinner is an ornament, and not its ground."""
        ink, (x, y) = CLEAR, point
        for left, top, right, bottom, _, _, op, setting in reversed(layers):
            if left <= x <= right and top <= y <= bottom and self.shows(setting, point):
                thin = size / 3 * setting.inverse.magnification
                own = self._ink(op, setting.inverse.apply(x, y), thin)
                if (ink := over(ink, faded(own, setting.opacity)))[3] > _OPAQUE:
                    break
        return ink

    def _ink_of_all(self, ops: Sequence[Op], point: Point, thin: float) -> Ink:
        ink, (x, y) = CLEAR, point
        if id(ops) not in self._stacks:
            self._stacks[id(ops)] = [(*self._survey(op)[0], op) for op in reversed(ops)], ops
        for left, top, right, bottom, op in self._stacks[id(ops)][0]:
            if left <= x <= right and top <= y <= bottom:
                ink = over(ink, self._ink(op, point, thin))
                if ink[3] > _OPAQUE:
                    break
        return ink

    def _ink(self, op: Op, point: Point, thin: float) -> Ink:
        if isinstance(op, Shape):
            return self._shape_ink(op, point, thin)
        if isinstance(op, Image):
            return image_at(op, point)
        if not isinstance(op, Group | Place):
            return CLEAR
        if op.matrix is not IDENTITY:
            back = op.matrix.inverse()
            point, thin = back.apply(*point), thin * back.magnification
        if isinstance(op, Place):
            return self._ink_of_all(op.frame.ops, point, thin)
        if op.clip and not self.outline(op.clip).holds(point):
            return CLEAR
        return faded(self._ink_of_all(op.ops, point, thin), op.opacity)

    def _shape_ink(self, shape: Shape, point: Point, thin: float) -> Ink:
        path, fill, stroke, even_odd = shape
        is_inside = fill is not None and self.outline(path).holds(point, even_odd)
        ink = self._paint_ink(fill, point) if fill is not None and is_inside else CLEAR
        if stroke and stroke.width >= thin:
            line = self.outline(path, closed=path.verbs.endswith("Z"))
            if line.is_near(point, stroke.width / 2):
                return over(ink_of(stroke.color, 0.5 if stroke.dash else 1.0), ink)
        return ink

    def _paint_ink(self, paint: Paint, point: Point) -> Ink:
        """Hatching and patterns count as the tone that they give from afar."""
        if isinstance(paint, Color):
            return ink_of(paint)
        if isinstance(paint, Gradient):
            return gradient_at(paint, point)
        if isinstance(paint, Hatch):
            return ink_of(paint.color, min(1.0, paint.width / (paint.spacing or 1e-9)))
        tile = paint.tile
        if tile.digest not in self._tiles:
            steps = [(step + 0.5) / _TILE_SAMPLES for step in range(_TILE_SAMPLES)]
            points = [(x * tile.size.width, y * tile.size.height) for x in steps for y in steps]
            self._tiles[tile.digest] = _mean([self._ink_of_all(tile.ops, p, 0.0) for p in points])
        return self._tiles[tile.digest]

    def outline(self, path: Path, closed: bool = True) -> Outline:
        if (id(path), closed) not in self._outlines:
            from cardgen.checks.outlines import Outline

            self._outlines[id(path), closed] = Outline(path, closed), path
        return self._outlines[id(path), closed][0]


def parts_of(op: Group | Place) -> Iterable[Op]:
    return op.ops if isinstance(op, Group) else op.frame.ops


def _mean(inks: Sequence[Ink]) -> Ink:
    red, green, blue, opacity = (sum(channel) / len(inks) for channel in zip(*inks, strict=True))
    return red, green, blue, opacity


def _is_thinly_edged(shape: Shape, setting: Setting) -> bool:
    return not shape.stroke or shape.stroke.width * setting.matrix.magnification < _THIN


def _solid(op: Op, setting: Setting) -> Color | None:
    if not (isinstance(op, Shape) and isinstance(op.fill, Color) and _is_thinly_edged(op, setting)):
        return None
    is_plain = not (setting.clips or setting.matrix.b or setting.matrix.c) and setting.opacity == 1
    if not (is_plain and op.fill.alpha == 255 and op.path.verbs == "MLLLZ"):
        return None
    a, b, c, d = op.path.points
    return op.fill if (a[1], b[0], c[1], d[0]) == (b[1], c[0], d[1], a[0]) else None
