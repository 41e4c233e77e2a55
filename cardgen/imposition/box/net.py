"""The net of a tuck box: side, front, side, back and a glue flap, with both lids on the back."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from cardgen.drawing.geometry import IDENTITY, Path, Pen, polyline, rectangle
from cardgen.imposition.lines import Segment
from cardgen.imposition.net import Part
from cardgen.imposition.paper import mirror_y
from cardgen.model.lengths import MM, Box, Size


@dataclass(frozen=True, slots=True)
class TuckNet:
    """Outer measures. The strip's top left corner is at (0, 0), so the top lid has negative y."""

    width: float
    height: float
    depth: float
    stock: float

    @property
    def glue_flap(self) -> float:
        return 0.8 * self.depth

    @property
    def dust_flap(self) -> float:
        return min(0.6 * self.depth, 0.45 * self.width)

    @property
    def tongue(self) -> float:
        return min(max(0.2 * self.width, 10 * MM), 0.45 * self.height)

    @property
    def size(self) -> Size:
        across = 2 * (self.width + self.depth) + self.glue_flap
        return Size(across, self.height + 2 * (self.depth + self.tongue))

    def panels(self) -> dict[str, Box]:
        width, height, depth = self.width, self.height, self.depth
        back = 2 * depth + width
        return {
            "left": Box(0.0, 0.0, depth, height),
            "front": Box(depth, 0.0, width, height),
            "right": Box(depth + width, 0.0, depth, height),
            "back": Box(back, 0.0, width, height),
            "top": Box(back, -depth, width, depth),
            "bottom": Box(back, height, width, depth),
        }

    def parts(self) -> list[Part]:
        left, front, right, back, *_ = self.panels().values()
        return [
            Part("front", self._notched(front)),
            Part("left", rectangle(left), "front", self._upright(front.x)),
            Part("right", rectangle(right), "front", self._upright(right.x)),
            Part("back", rectangle(back), "right", self._upright(back.x)),
            Part("glue flap", self._glue(back.right), "back", self._upright(back.right), True),
            *self._closure("top"),
            *self._closure("bottom"),
        ]

    def _upright(self, x: float) -> Segment:
        return (x, 0.0), (x, self.height)

    def _notched(self, front: Box) -> Path:
        """The thumb notch is shallower than the tongue behind it, so the box stays closed."""
        middle, half = front.center[0], min(9 * MM, self.width / 5)
        deep = min(0.6 * self.tongue, 0.8 * half)
        pen = Pen().move((front.x, 0.0)).line((middle - half, 0.0))
        pen.quarter((middle - half, deep), (middle, deep))
        pen.quarter((middle + half, deep), (middle + half, 0.0)).line((front.right, 0.0))
        return pen.line((front.right, front.bottom)).line((front.x, front.bottom)).close().path()

    def _glue(self, x: float) -> Path:
        end, bevel = x + self.glue_flap, min(0.3 * self.glue_flap, self.height / 4)
        corners = [(x, 0.0), (end, bevel), (end, self.height - bevel), (x, self.height)]
        return polyline(corners, closed=True)

    def _closure(self, end: str) -> Iterator[Part]:
        """A lid, its tongue and two dust flaps. The bottom is the top's mirror image."""
        left, front, right, back, lid, _ = self.panels().values()
        slit = min(6 * MM, self.width / 8)
        hinged = (
            (end, rectangle(lid), "back", back.x, back.right, 0.0),
            (f"{end} tongue", self._tongue(lid), end, lid.x + slit, lid.right - slit, lid.y),
            (f"{end} left flap", self._dust(front.x, left.x), "left", left.x, left.right, 0.0),
            (f"{end} right flap", self._dust(right.x, back.x), "right", right.x, back.x, 0.0),
        )
        matrix = IDENTITY if end == "top" else mirror_y(self.height)
        for name, outline, parent, start, stop, y in hinged:
            hinge = matrix.apply(start, y), matrix.apply(stop, y)
            yield Part(name, outline.transformed(matrix), parent, hinge)

    def _tongue(self, lid: Box) -> Path:
        """Narrower than the lid by the walls that it slides between."""
        left, right, tip = lid.x + self.stock, lid.right - self.stock, lid.y - self.tongue
        radius = min(0.7 * self.tongue, (right - left) / 3)
        pen = Pen().move((left, lid.y)).line((left, tip + radius))
        pen.quarter((left, tip), (left + radius, tip)).line((right - radius, tip))
        return pen.quarter((right, tip), (right, tip + radius)).line((right, lid.y)).close().path()

    def _dust(self, front: float, back: float) -> Path:
        """The square shoulder at the front is what catches in the tongue's slit."""
        length, inward = self.dust_flap, 1 if back > front else -1
        step, shoulder = inward * min(1.5 * MM, self.depth / 8), min(3 * MM, length / 2)
        corners = [
            (front, 0.0),
            (front, -shoulder),
            (front + step, -shoulder - min(abs(step), length / 4)),
            (front + 1.5 * step, -length),
            (back - 2 * step, -length),
            (back, 0.0),
        ]
        return polyline(corners, closed=True)
