"""What a document repeats, and how large it prints each bitmap."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from cardgen.drawing.frame import Frame, Group, Image, Op, Pattern, Place, Shape, Text
from cardgen.model.lengths import Size

if TYPE_CHECKING:
    from cardgen.drawing.bitmap import Bitmap

# A shorter outline costs less to repeat than to refer to.
LONG_PATH = 40


class Survey:
    def __init__(self) -> None:
        self.frames: Counter[str] = Counter()
        self.shapes: Counter[Shape] = Counter()
        self.bitmaps: dict[str, tuple[Bitmap, Size]] = {}
        self._largest: dict[str, float] = {}

    def visit(self, ops: Iterable[Op], zoom: float = 1.0, counting: bool = True) -> None:
        for op in ops:
            if type(op) is Text:
                continue
            if type(op) is Shape:
                if counting and len(op.path.points) >= LONG_PATH:
                    self.shapes[op] += 1
                if type(op.fill) is Pattern:
                    self._visit_frame(op.fill.tile, zoom * op.fill.matrix.magnification, counting)
            elif type(op) is Group:
                self.visit(op.ops, zoom * op.matrix.magnification, counting)
            elif type(op) is Place:
                self._visit_frame(op.frame, zoom * op.matrix.magnification, counting)
            elif type(op) is Image:
                self._note(op.bitmap, op.box.width * zoom, op.box.height * zoom)

    def _visit_frame(self, frame: Frame, zoom: float, counting: bool) -> None:
        digest = frame.digest
        self.frames[digest] += counting
        largest = self._largest.get(digest)
        if largest is None or (self.bitmaps and zoom > largest * 1.001):
            self._largest[digest] = zoom
            self.visit(frame.ops, zoom, counting and largest is None)

    def _note(self, bitmap: Bitmap, width: float, height: float) -> None:
        _, known = self.bitmaps.get(bitmap.digest, (bitmap, Size(0.0, 0.0)))
        size = Size(max(width, known.width), max(height, known.height))
        self.bitmaps[bitmap.digest] = bitmap, size
