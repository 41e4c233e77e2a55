"""An SVG file once it is read: operations that can be given any currentColor."""

from __future__ import annotations

from dataclasses import field
from functools import cached_property
from typing import TYPE_CHECKING

from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.frame import Frame, Gradient, Group, Image, Op, Shape, Stroke, SvgFrame
from cardgen.drawing.geometry import rectangle
from cardgen.drawing.svg.colors import CURRENT
from cardgen.drawing.svg.silhouette import merged, solid_shapes, spills
from cardgen.drawing.walk import Leaf, leaves, rebuilt
from cardgen.model.lengths import Box, Size
from cardgen.system.quick_dataclass import quick_dataclass

if TYPE_CHECKING:
    from cardgen.drawing.svg.raster import Raster


@quick_dataclass
class Artwork:
    """`size` is the file's own, in points. `warnings` say what it has that is not drawn."""

    size: Size
    drawn: tuple[Op, ...] | Raster = field(repr=False)
    warnings: tuple[str, ...] = ()
    _frames: dict[Color, Frame] = field(default_factory=dict, repr=False)

    def frame(self, color: Color = BLACK) -> Frame:
        """The picture, with `color` as its currentColor."""
        if color not in self._frames:
            self._frames[color] = SvgFrame(self.size, self._ops(color))
        return self._frames[color]

    def _ops(self, color: Color) -> tuple[Op, ...]:
        page = Box(0.0, 0.0, *self.size)
        if not isinstance(self.drawn, tuple):
            return (Image(self.drawn.bitmap(color), page),)
        ops = _recolored(self.drawn, color)
        return (Group(ops, clip=rectangle(page)),) if self._spills else ops

    @cached_property
    def silhouette(self) -> tuple[Shape, ...]:
        """If it is nothing but uncoloured fills within `size`: as one outline, where it can be."""
        if not isinstance(self.drawn, tuple) or self._spills:
            return ()
        shapes = solid_shapes(self.drawn)
        return (Shape(path),) if (path := merged(shapes)) else tuple(shapes)

    @cached_property
    def _spills(self) -> bool:
        page = Box(0.0, 0.0, *self.size).grown(0.005 * max(self.size))
        ops = self.drawn if isinstance(self.drawn, tuple) else ()
        return any(spills(op, at.matrix, page) for op, at in leaves(ops))


def _recolored(ops: tuple[Op, ...], color: Color) -> tuple[Op, ...]:
    def tint(old: Color) -> Color:
        return (
            color._replace(alpha=color.alpha * old.alpha // 255) if old[:3] == CURRENT[:3] else old
        )

    def pen(old: Stroke | None) -> Stroke | None:
        return old._replace(color=tint(old.color)) if old else None

    def redrawn(op: Leaf) -> Op:
        if not isinstance(op, Shape):
            return op
        fill = tint(op.fill) if isinstance(op.fill, Color) else op.fill
        if isinstance(fill, Gradient):
            fill = fill._replace(stops=tuple((at, tint(stop)) for at, stop in fill.stops))
        return op._replace(fill=fill, stroke=pen(op.stroke))

    return rebuilt(ops, redrawn)
