"""The part of a face that a drifting cut leaves whole."""

from __future__ import annotations

from math import hypot, sqrt

from cardgen.drawing.frame import Text
from cardgen.drawing.geometry import Point
from cardgen.drawing.lettering import letter_outlines
from cardgen.drawing.walk import Placement
from cardgen.model.lengths import MM, Box, Size

_ROUNDING = 0.05 * MM


class SafeZone:
    """`kind` is "round", "hex", or any other word for a rectangle."""

    def __init__(self, kind: str, size: Size, margin: float) -> None:
        self._kind, self._size, self.margin = kind, size, margin
        # The rectangle that fits in a circle, with room to spare for a hex.
        share = 0.22 if kind in ("round", "hex") else 0.0
        x, y = size.width * share + margin, size.height * share + margin
        self.surely_safe = x, y, size.width - x, size.height - y  # left, top, right, bottom

    def __repr__(self) -> str:
        return f"SafeZone({self._kind!r}, {self._size}, {self.margin})"

    def shortfall(self, text: Text, at: Placement, bounds: Box) -> float | None:
        """How near the letters come to the edge, if that is too near."""
        left, top, right, bottom = bounds.x, bounds.y, bounds.right, bounds.bottom
        corners = (left, top), (right, top), (left, bottom), (right, bottom)
        if min(map(self._gap, corners)) >= self.margin - _ROUNDING:
            return None
        # The bounds leave room for descenders and corners that these letters may not have.
        ends = (points[-1] for _, points in letter_outlines(text).segments() if points)
        points = [at.matrix.apply(*end) for end in ends]
        if at.clips:
            points = [(min(right, max(left, x)), min(bottom, max(top, y))) for x, y in points]
        gap = min(map(self._gap, points), default=self.margin)
        return gap if gap < self.margin - _ROUNDING else None

    def _gap(self, point: Point) -> float:
        """To the nearest edge; negative outside."""
        across, down = self._size.width / 2, self._size.height / 2
        x, y = abs(point[0] - across), abs(point[1] - down)
        if self._kind == "round":
            # Exact for a circle, and for an oval at the ends of its axes.
            reach = hypot(x / across, y / down)
            return hypot(x, y) * (1 / reach - 1) if reach else min(across, down)
        if self._kind == "hex":
            x, y = (x, y) if across <= down else (y, x)
            return min(across, down) - max(x, x / 2 + y * sqrt(3) / 2)
        return min(across - x, down - y)
