"""What a document repeats, and how large it prints each bitmap."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from cardgen.drawing.bitmap import Bitmap
from cardgen.drawing.frame import DistinctFrames, Frame, Image, Op, Pattern, Place, Shape
from cardgen.drawing.walk import only_groups, walk
from cardgen.model.lengths import Size

# A shorter outline costs less to repeat than to refer to.
LONG_PATH = 40


class Usage:
    def __init__(self) -> None:
        self.shapes: Counter[Shape] = Counter()
        self.bitmaps: dict[Bitmap, Size] = {}
        self._distinct = DistinctFrames()
        self._firsts: dict[int, int] = {}  # from a frame's id to that of the first one like it
        self._times: dict[int, int] = {}  # by the id of such a first frame, as is the next
        self._largest: dict[int, float] = {}

    def is_repeated(self, frame: Frame) -> bool:
        return id(frame) in self._firsts and self._times[self._firsts[id(frame)]] > 1

    def add(self, ops: Iterable[Op], zoom: float = 1.0, counting: bool = True) -> None:
        for op, at in walk(ops, enter=only_groups):
            if isinstance(op, Shape):
                if counting and len(op.path.points) >= LONG_PATH:
                    self.shapes[op] += 1
                if isinstance(op.fill, Pattern):
                    tile, matrix = op.fill
                    self._add_frame(tile, zoom * matrix.then(at.matrix).magnification, counting)
            elif isinstance(op, Place):
                inner = at.matrix.magnification * op.matrix.magnification
                self._add_frame(op.frame, zoom * inner, counting)
            elif isinstance(op, Image):
                self._add_image(op, zoom * at.matrix.magnification)

    def _add_frame(self, frame: Frame, zoom: float, counting: bool) -> None:
        if (key := self._firsts.get(id(frame))) is None:
            key = self._firsts[id(frame)] = id(self._distinct[frame])
        self._times[key] = self._times.get(key, 0) + counting
        largest = self._largest.get(key)
        if largest is None or (self.bitmaps and zoom > largest * 1.001):
            self._largest[key] = zoom
            self.add(frame.ops, zoom, counting and largest is None)

    def _add_image(self, image: Image, zoom: float) -> None:
        width, height = self.bitmaps.get(image.bitmap, (0.0, 0.0))
        size = Size(max(width, image.box.width * zoom), max(height, image.box.height * zoom))
        self.bitmaps[image.bitmap] = size
