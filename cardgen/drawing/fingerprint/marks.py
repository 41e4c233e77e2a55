"""A frame flattened to what it paints."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from math import ceil, log2
from typing import assert_never

from cardgen.drawing.bitmap import Bitmap
from cardgen.drawing.color import Color
from cardgen.drawing.fingerprint.encoding import (
    COARSE,
    FINE,
    OFFSET,
    corners_of,
    glyph_step,
    gradient_form,
    hashed,
    hatch_form,
    outline_form,
    pen,
    rounded,
    rounded_point,
    text_style,
)
from cardgen.drawing.frame import (
    Frame,
    Gradient,
    Group,
    Hatch,
    Image,
    Op,
    Paint,
    Pattern,
    Place,
    Shape,
    Stroke,
    Text,
    Zone,
)
from cardgen.drawing.geometry import Matrix, Path
from cardgen.drawing.lettering import letter_bounds, straight_pieces
from cardgen.drawing.walk import UNMOVED, Placement, parts
from cardgen.model.lengths import Box

_LONG_PATH = 1000  # points
_MOST_REMEMBERED = 20_000
_NO_STEP = glyph_step(0.0, 0.0)


class Marks:
    """Writes each mark as a letter, and numbers or hashes whose length that letter decides.

    It remembers by `id`, so the frames must outlive it.
    """

    def __init__(self) -> None:
        self._written: list[bytes] = []
        self._bitmaps: list[Bitmap] = []
        self._known: dict[Hashable, bytes] = {}
        self._texts = 0
        self._last_glyph = b"", 0.0, 0.0, 0  # its style, place in ems, and end in `_written`

    def of(self, frame: Frame) -> tuple[bytes, list[Bitmap]]:
        """The hash of its marks, and its pictures in painting order."""
        self._written, self._bitmaps = [rounded_point(*frame.size)], []
        self._last_glyph = b"", 0.0, 0.0, 0
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        self._add(frame.ops, UNMOVED)
        return hashed(*self._written), self._bitmaps

    def _add(self, ops: Iterable[Op], at: Placement) -> None:
        for op in ops:
            if isinstance(op, Text):
                self._text(op, at)
            elif isinstance(op, Shape):
                self._once(op, at)
            elif isinstance(op, Group) and op.opacity < 1:
                self._faded(op, at.within(op))
            elif isinstance(op, (Group, Place)):
                self._once(parts(op), at.within(op))
            elif isinstance(op, Image):
                self._image(op, at)
            elif not isinstance(op, Zone):
                assert_never(op)

    def _once(self, drawn: Shape | tuple[Op, ...], at: Placement) -> None:
        """Marks are reused, unless text among them may run on or a picture must be listed."""
        key: tuple[Hashable, ...] = id(drawn), at.matrix
        for clip, matrix in at.clips:
            key += id(clip), matrix
        if (known := self._known.get(key)) is None:
            start, before = len(self._written), (self._texts, len(self._bitmaps))
            if isinstance(drawn, Shape):
                self._shape(drawn, at)
            else:
                self._add(drawn, at)
            if before == (self._texts, len(self._bitmaps)):
                self._known[key] = b"".join(self._written[start:])
        elif known:
            self._written.append(known)

    def _faded(self, group: Group, inside: Placement) -> None:
        """A group fades as a whole: where its members overlap, the lower does not show through."""
        start, written = len(self._written), self._written
        if group.opacity > 0:
            written.append(b"(" + rounded([group.opacity], FINE))
            self._add(group.ops, inside)
            written[start:] = [*written[start:], b")"] if len(written) > start + 1 else []

    def _shape(self, shape: Shape, at: Placement) -> None:
        path, fill, stroke, even_odd = shape
        if not path.points:
            return
        outline = self._outline(path, at.matrix)
        fill = None if isinstance(fill, Color) and not fill.alpha else fill
        if fill and (clips := self._clips(at, path.bounds)) is not None:
            self._written.append(clips + (b"E" if even_odd else b"F") + outline)
            self._paint(fill, at.matrix)
        if not (stroke and stroke.color.alpha):
            return
        if (clips := self._clips(at, path.bounds.grown(_reach(stroke)))) is not None:
            # In PDF it is the paper, and not the shape's own fill, that shows through a stroke.
            letter = b"K" if isinstance(fill, Color) and stroke.color.alpha < 255 else b"S"
            self._written.append(clips + letter + outline + pen(stroke, at.matrix))

    def _paint(self, paint: Paint, matrix: Matrix) -> None:
        if isinstance(paint, Color):
            self._written.append(b"c" + bytes(paint))
        elif isinstance(paint, Gradient):
            self._written.append(b"r" + gradient_form(paint, matrix))
        elif isinstance(paint, Hatch):
            self._written.append(b"h" + hatch_form(paint, matrix))
        elif isinstance(paint, Pattern):
            inner = paint.matrix.then(matrix)
            self._written.append(b"[" + corners_of(paint.tile.trim, inner, FINE))
            self._once(paint.tile.ops, Placement(inner))
            self._written.append(b"]")
        else:
            assert_never(paint)

    def _image(self, image: Image, at: Placement) -> None:
        if (clips := self._clips(at, image.box)) is not None:
            ink = rounded([image.bitmap.ink], FINE)
            self._written.append(clips + b"I" + corners_of(image.box, at.matrix) + ink)
            self._bitmaps.append(image.bitmap)

    def _text(self, text: Text, at: Placement) -> None:
        """Each glyph that inks, by its step from the one before, so that runs leave no seam."""
        left, baseline, _, words, font, size, color, tracking, spacing, halo, _, bend, shadow = text
        if shadow and shadow.color.alpha:
            self._written.append(b"D" + bytes(shadow.color) + rounded(shadow.offset))
        if bend:
            for piece, turn in straight_pieces(text._replace(shadow=None)):
                self._text(piece, at._replace(matrix=turn.then(at.matrix)))
            return
        halo = halo if halo and halo.color.alpha else None
        if not (size and (color.alpha or halo)):
            return
        style, to_ems, inked = text_style(font, size, color, tracking, halo, at.matrix)
        if at.clips:
            clips = self._clips(at, letter_bounds(text).grown(halo.width if halo else 0.0))
            if clips is None:
                return
            style = clips + style
        self._texts += 1
        (start, y), written = to_ems.apply(left, baseline), self._written
        last_style, last_x, last_y, end = self._last_glyph
        # A halo lies over the runs before it, so there the seams do show.
        runs_on = style == last_style and end == len(written) and not halo
        count, x, gap, rise = len(written), start, start - last_x, y - last_y
        step = b""  # across `gap`, if that is known
        for word in words:
            glyphs, before, after, advance, onward = inked[word]
            if not glyphs:
                gap, step = gap + after, b""
            else:
                if not runs_on:
                    place = at.matrix.apply(left + (x + before - start) * size, baseline)
                    written.append(style + rounded_point(*place))
                    step, runs_on = _NO_STEP, True
                elif before or not step:
                    step = glyph_step(gap + before, rise)
                written += step, glyphs
                gap, rise, step = after, 0.0, onward
            x += advance
            if spacing and word.text.endswith(" "):
                x, gap, step = x + spacing / size, gap + spacing / size, b""
        if len(written) > count:
            self._last_glyph = style, x - gap, y, len(written)

    def _outline(self, path: Path, matrix: Matrix) -> bytes:
        """Its first point, and the rest as seen from there, which is the same wherever it lies."""
        key = id(path), matrix[:4]
        if (form := self._known.get(key)) is None:
            if len(path.points) <= _LONG_PATH:
                form = outline_form(path, matrix)
            else:  # measured once for all turns and like sizes, or a loop over it could take hours
                zoom = 2.0 ** ceil(log2(min(1e9, 1e-9 + max(map(abs, matrix[:4])))) + OFFSET)
                if (id(path), zoom) not in self._known:
                    self._known[id(path), zoom] = outline_form(path, Matrix(zoom, 0.0, 0.0, zoom))
                turn = rounded([number / zoom for number in matrix[:4]], FINE)
                form = hashed(self._known[id(path), zoom], turn)
            self._known[key] = form
        return rounded_point(*matrix.apply(*path.points[0])) + form

    def _clips(self, at: Placement, bounds: Box) -> bytes | None:
        """Those that may cut a mark within `bounds`, in any order; None if one hides it all."""
        if not at.clips:
            return b""
        cutting = set()
        for path, matrix in at.clips:
            mark = at.matrix.then(matrix.inverse()).bounds(bounds)  # in the clip's own space
            room = path.bounds.grown(OFFSET / COARSE / max(1.0, *map(abs, matrix[:4])))
            if not (path.points and room.overlaps(mark)):
                return None
            if not (room.holds(mark) and _is_upright_rectangle(path)):
                cutting.add(b"W" + self._outline(path, matrix))
        return b"".join(sorted(cutting))


def _is_upright_rectangle(path: Path) -> bool:
    if path.verbs != "MLLLZ":
        return False
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = path.points
    return (x0, x1, y0, y2) == (x3, x2, y1, y3) or (x0, x2, y0, y1) == (x1, x3, y3, y2)


def _reach(stroke: Stroke) -> float:
    """How far it may paint from its path. A width of 0 still draws a hairline."""
    return max(stroke.width, 1.0) * (stroke.miter_limit / 2 if stroke.join == "miter" else 1.0)
