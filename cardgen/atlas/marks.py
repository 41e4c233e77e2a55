"""Where a map's spots, routes and labels lie. Painting, placing and the checks all read these."""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardgen.diagnostics.source import Source
from cardgen.drawing.frame import Frame, Op, Place
from cardgen.drawing.geometry import Matrix, Path, Point, around, union
from cardgen.drawing.walk import walk
from cardgen.model.lengths import MM, Box, Size

# A route that comes closer than this to a spot seems to stop there.
SPOT_CLEARANCE = 2 * MM


class Spot(NamedTuple):
    id: str
    centre: Point
    radius: float
    source: Source

    @property
    def box(self) -> Box:
        return Box(*self.centre, 0, 0).grown(self.radius)

    def touches(self, box: Box, gap: float = 0.0) -> bool:
        x, y = self.centre
        nearest = min(max(x, box.x), box.right), min(max(y, box.y), box.bottom)
        return math.dist(nearest, self.centre) < self.radius + gap


class Gate(NamedTuple):
    """Where a wrapping route meets the map's side."""

    letter: str
    at: Point
    side: int  # -1 for the left, 1 for the right
    leads_to: str


@dataclass(frozen=True)
class Track:
    """A route as drawn."""

    ends: tuple[str, str]
    path: Path
    points: tuple[Point, ...]  # close together, along what shows between the spots
    landings: tuple[Point, ...]  # where it meets their rims
    gates: tuple[Gate, ...]
    width: float
    source: Source

    @property
    def title(self) -> str:
        return f"the route from {self.ends[0]} to {self.ends[1]}"

    @cached_property
    def bounds(self) -> Box:
        return around(self.points).grown(self.width)

    def touches(self, box: Box, gap: float = 0.0) -> bool:
        left, top, width, height = box.grown(gap + self.width / 2)
        points = self._left_to_right
        abreast = points[bisect(points, (left,)) : bisect(points, (left + width,))]
        return any(top < y < top + height for _, y in abreast)

    @cached_property
    def _left_to_right(self) -> list[Point]:
        return sorted(self.points)

    def grazes(self, spot: Spot) -> bool:
        reach = spot.radius + SPOT_CLEARANCE + self.width / 2
        return self.touches(spot.box, SPOT_CLEARANCE) and any(
            math.dist(point, spot.centre) < reach for point in self.points
        )


@dataclass(frozen=True)
class Label:
    text: str
    boxes: tuple[Box, ...]  # together they cover it
    ops: tuple[Op, ...]
    source: Source
    track: Track | None = None  # the route that it is the signpost of

    @cached_property
    def bounds(self) -> Box:
        return union(self.boxes)

    def touches(self, box: Box, gap: float = 0.0) -> bool:
        box = box.grown(gap)
        return self.bounds.overlaps(box) and any(own.overlaps(box) for own in self.boxes)

    def hits(self, other: Spot | Track | Label, gap: float = 0.0) -> bool:
        if other is self.track or not other.touches(self.bounds, gap):
            return False
        return any(other.touches(box, gap) for box in self.boxes)


class Marks(NamedTuple):
    area: Box
    spots: tuple[Spot, ...]
    tracks: tuple[Track, ...]
    labels: tuple[Label, ...]


class MapFrame(Frame):
    """A drawn map, which remembers its marks."""

    __slots__ = ("marks",)

    def __init__(self, size: Size, ops: Iterable[Op], marks: Marks) -> None:
        super().__init__(size, ops)
        self.marks = marks

    def with_ops(self, ops: Iterable[Op]) -> MapFrame:
        return MapFrame(self.size, ops, self.marks)


def maps_in(ops: Iterable[Op]) -> Iterator[tuple[Marks, Matrix]]:
    for op, at in walk(ops):
        if isinstance(op, Place) and isinstance(op.frame, MapFrame):
            yield op.frame.marks, at.within(op).matrix
