"""An SVG file once it is read: operations that can be given any currentColor."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.frame import Frame, Gradient, Group, Op, Pattern, Shape, Stroke, Text
from cardgen.drawing.geometry import Path, rectangle
from cardgen.drawing.svg.plain import CURRENT
from cardgen.drawing.svg.silhouette import silhouette, spills
from cardgen.drawing.walk import Leaf, leaves, rebuilt
from cardgen.model.lengths import Box, Size


@dataclass(frozen=True, eq=False)
class Artwork:
    """`size` is the file's own, in points. `warnings` say what it has that is not drawn."""

    size: Size
    ops: tuple[Op, ...] = field(repr=False)
    warnings: tuple[str, ...] = ()
    _frames: dict[Color, Frame] = field(default_factory=dict, repr=False)

    def frame(self, color: Color = BLACK) -> Frame:
        """The picture, with `color` as its currentColor."""
        if color not in self._frames:
            ops = _recolored(self.ops, color)
            if self._spills:
                ops = (Group(ops, clip=rectangle(Box(0.0, 0.0, *self.size))),)
            self._frames[color] = Frame(self.size, ops)
        return self._frames[color]

    @cached_property
    def silhouette(self) -> Path | None:
        """Its one non-zero outline, within `size`, if it is nothing but uncoloured fills."""
        return None if self._spills else silhouette(self.ops)

    @cached_property
    def _spills(self) -> bool:
        page = Box(0.0, 0.0, *self.size).grown(0.005 * max(self.size))
        return any(spills(op, at.matrix, page) for op, at in leaves(self.ops))


def _recolored(ops: tuple[Op, ...], color: Color) -> tuple[Op, ...]:
    def tint(old: Color) -> Color:
        return (
            color._replace(alpha=color.alpha * old.alpha // 255) if old[:3] == CURRENT[:3] else old
        )

    def pen(old: Stroke | None) -> Stroke | None:
        return old._replace(color=tint(old.color)) if old else None

    def redrawn(op: Leaf) -> Op:
        if isinstance(op, Text):
            return op._replace(color=tint(op.color), outline=pen(op.outline))
        if not isinstance(op, Shape):
            return op
        fill = tint(op.fill) if isinstance(op.fill, Color) else op.fill
        if isinstance(fill, Gradient):
            fill = fill._replace(stops=tuple((at, tint(stop)) for at, stop in fill.stops))
        elif isinstance(fill, Pattern):
            fill = fill._replace(tile=Frame(fill.tile.size, _recolored(fill.tile.ops, color)))
        return op._replace(fill=fill, stroke=pen(op.stroke))

    return rebuilt(ops, redrawn)
