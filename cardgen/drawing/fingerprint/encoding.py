"""Lengths, outlines, paints and glyphs as bytes that are the same on every system."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from struct import pack

from cardgen.drawing.color import Color
from cardgen.drawing.font import Font, Word
from cardgen.drawing.frame import (
    MITER_LIMIT,
    Gradient,
    Hatch,
    Stroke,
)
from cardgen.drawing.geometry import Matrix, Path, rotate
from cardgen.drawing.lettering import stored_outline
from cardgen.model.lengths import Box

# Steps to the unit: for places in points, and for what is multiplied or added up when it is drawn.
COARSE, FINE = 100, 100_000
# Steps begin at this share of a step, the golden section. No number is further from all simple
# fractions, so no length that people write lies where the last bit of a sum or sine could tip it.
OFFSET = 0.3819660112501051
_MOST_WORDS = 20_000


def rounded(numbers: Iterable[float], steps: int = COARSE) -> bytes:
    """Whole numbers, as little-endian doubles. The offset also leaves no minus zero."""
    whole = [(number * steps + OFFSET) // 1 for number in numbers]
    return pack(f"<{len(whole)}d", *whole)


def rounded_point(x: float, y: float) -> bytes:
    return pack("<dd", (x * COARSE + OFFSET) // 1, (y * COARSE + OFFSET) // 1)


def hashed(*pieces: bytes) -> bytes:
    return blake2b(b"".join(pieces), digest_size=12).digest()


def outline_form(path: Path, matrix: Matrix, steps: int = COARSE) -> bytes:
    (a, b, c, d, _, _), (left, top) = matrix, path.points[0]
    offsets = [(x - left, y - top) for x, y in path.points]
    numbers = [number for x, y in offsets for number in (a * x + c * y, b * x + d * y)]
    return hashed(path.verbs.encode(), b".", rounded(numbers, steps))


def corners_of(box: Box, matrix: Matrix, steps: int = COARSE) -> bytes:
    """Three corners, which also tell how it is turned or mirrored."""
    corners = (box.x, box.y), (box.right, box.y), (box.x, box.bottom)
    return rounded([number for corner in corners for number in matrix.apply(*corner)], steps)


def _circle(radius: float, matrix: Matrix) -> bytes:
    """The ellipse that a circle becomes: its size and shape, which turning the circle leaves."""
    a, b, c, d, _, _ = matrix
    size = (a * a + b * b + c * c + d * d) / 2 or 1.0
    return rounded([radius * size**0.5, (a * a + c * c) / size, (a * b + c * d) / size], FINE)


def pen(stroke: Stroke, matrix: Matrix) -> bytes:
    color, width, dash, cap, join, miter_limit, dash_offset = stroke
    dashes = [_circle(length, matrix) for length in dash if any(dash)]
    if dash_offset or miter_limit != MITER_LIMIT:
        dashes.append(b"+" + rounded([miter_limit], FINE) + _circle(dash_offset, matrix))
    return hashed(bytes(color), f"{cap} {join} ".encode(), _circle(width, matrix), *dashes)


def gradient_form(gradient: Gradient, matrix: Matrix) -> bytes:
    stops, start, end, radius = gradient
    ends = rounded([*matrix.apply(*start), *matrix.apply(*(start if radius else end))])
    colors = [rounded([at], FINE) + bytes(color) for at, color in stops]
    return hashed(ends, _circle(radius, matrix), *colors)


def hatch_form(hatch: Hatch, matrix: Matrix) -> bytes:
    """The lines are anchored at the origin, so to move them by whole spacings changes nothing."""
    color, width, spacing, angle = hatch
    back, spacing = rotate(angle).then(matrix).inverse(), spacing or 1.0
    phase = (back.f / spacing * COARSE + OFFSET) // 1 % COARSE
    lines = [back.b / spacing, back.d / spacing, width / spacing, phase]
    return bytes(color) + rounded(lines, FINE)


@lru_cache(maxsize=1024)
def text_style(
    font: Font, size: float, color: Color, tracking: float, halo: Stroke | None, matrix: Matrix
) -> tuple[bytes, Matrix, _InkedWords]:
    """What shows of a run's style; the transform to ems from the card's corner; and its words."""
    em = Matrix(*[size * number for number in matrix[:4]])
    around = pen(halo._replace(join="round"), matrix) if halo else b""
    style = b"T" + hashed(rounded(em, FINE), bytes(color), around)
    return style, matrix.then(em.inverse()), _inked_words(font, tracking / size)


def glyph_step(across: float, down: float) -> bytes:
    return pack("<cdd", b"g", (across * FINE + OFFSET) // 1, (down * FINE + OFFSET) // 1)


class _InkedWords(dict[Word, tuple[bytes, float, float, float, bytes]]):
    """A word's glyphs that ink; the ems before the first, and from the last; and its advance.

    Last comes the step to a glyph that starts right after it, as the next word's mostly does.
    """

    def __init__(self, font: Font, tracking: float) -> None:
        self._font, self._tracking = font, tracking

    def __missing__(self, word: Word) -> tuple[bytes, float, float, float, bytes]:
        pieces, font = bytearray(), self._font
        x = first = last = 0.0
        for id, _, advance, dx, dy in word.glyphs:
            if look := _glyph(font, id, dy):
                if pieces:
                    pieces += glyph_step(x + dx - last, 0.0)
                else:
                    first = x + dx
                pieces += look
                last = x + dx
            x += advance + self._tracking
        if len(self) > _MOST_WORDS:
            self.clear()
        self[word] = entry = bytes(pieces), first, x - last, x, glyph_step(x - last, 0.0)
        return entry


_inked_words = lru_cache(maxsize=64)(_InkedWords)


@lru_cache(maxsize=50_000)
def _glyph(font: Font, glyph: int, rise: float) -> bytes:
    """By the outline in the file: HarfBuzz restyles in floats that differ between processors."""
    if font.is_colored(glyph):
        return hashed(font.digest.encode(), glyph.to_bytes(4), rounded([rise], FINE))
    path = stored_outline(font, glyph)
    if not path.points:
        return b""
    to_ems = Matrix(1 / font.units, 0.0, 0.0, 1 / font.units)
    start = rounded([*to_ems.apply(*path.points[0]), rise], FINE)
    return hashed(start, outline_form(path, to_ems, FINE), font.restyling(glyph))
