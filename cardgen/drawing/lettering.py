"""Text within a drawing: what sets it, and its letters as outlines."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from cardgen.drawing.font import Font, Glyph, Word
from cardgen.drawing.frame import Group, Shape, Stroke, Text
from cardgen.drawing.geometry import Matrix, Path, Pen, Point, ellipse, joined, translate, union
from cardgen.model.lengths import Box


class Labeller(NamedTuple):
    """The functions of `text.label`, handed down to pictures that hold words."""

    label: Callable[..., tuple[Text, ...]]
    width: Callable[..., float]


class FontLibrary(Protocol):
    """What an SVG file needs of `text.fonts.Fonts`."""

    @property
    def families(self) -> Collection[str]: ...

    def font(self, family: str = ..., bold: bool = ..., italic: bool = ...) -> Font: ...

    def stack(self, families: Sequence[str], bold: bool, italic: bool) -> Any: ...


@lru_cache(maxsize=512)  # a map is drawn in several files
def letter_outlines(text: Text) -> Path:
    return joined(outline.transformed(place) for outline, place in letters(text))


def letter_bounds(text: Text) -> Box:
    """Around all that its glyphs ink."""
    return union(place.bounds(path.bounds) for path, place in letters(text) if path.points)


def letters(text: Text) -> Iterator[tuple[Path, Matrix]]:
    """Each glyph's outline in its font's units, and where it goes."""
    font = text.font
    for glyph, place in placed_glyphs(text):
        # One in colours of its own is known only by its box.
        box = glyph_box(font, glyph) if font.is_colored(glyph) else None
        yield ellipse(box) if box else _outline(font.shaper, glyph), place


def glyph_box(font: Font, glyph: int) -> Box | None:
    """Around its ink, if it has any. In the font's units, where y runs upward."""
    if not font.is_colored(glyph):
        path = _outline(font.shaper, glyph)
        return path.bounds if path.points else None
    left, top, width, down = font.shaper.get_glyph_extents(glyph) or (0, 0, 0, 0)
    return Box(left, top + down, width, -down) if width > 0 > down else None


def placed_glyphs(text: Text) -> Iterator[tuple[int, Matrix]]:
    """Each glyph, with the transform from the font's units."""
    if text.bend:
        for piece, turn in straight_pieces(text):
            yield from ((id, place.then(turn)) for id, place in placed_glyphs(piece))
        return
    x, zoom = text.x, text.size / text.font.units
    for word in text.words:
        for glyph in word.glyphs:
            left, baseline = x + glyph.dx * text.size, text.y - glyph.dy * text.size
            yield glyph.id, Matrix(zoom, 0.0, 0.0, -zoom, left, baseline)
            x += glyph.advance * text.size + text.tracking
        x += text.word_spacing * word.text.endswith(" ")


def straight_pieces(text: Text) -> Iterator[tuple[Text, Matrix]]:
    """Each glyph of a bent text as a text of its own, with the transform that puts it in place."""
    assert text.bend
    x, turn = text.x, text.bend.at(text.x)
    for word in text.words:
        for glyph in word.glyphs:
            if width := glyph.advance * text.size:  # an accent has none, and turns with its letter
                turn = text.bend.at(x + width / 2)
            yield text._replace(x=x, width=width, words=(_alone(glyph),), bend=None), turn
            x += width + text.tracking
        x += text.word_spacing * word.text.endswith(" ")


@lru_cache(maxsize=4096)
def _alone(glyph: Glyph) -> Word:
    return Word(glyph.text, glyph.text, (glyph,))


def rim_of(text: Text, stroke: Stroke) -> Shape:
    """Its outline alone, as a shape."""
    return Shape(letter_outlines(text), None, stroke._replace(join="round"))


def shadow_of(text: Text) -> Group:
    """As outlines, since a second text would be found and copied twice."""
    assert text.shadow
    color, offset = text.shadow
    solid = color._replace(alpha=255)
    rim = text.outline and text.outline._replace(color=solid, join="round")
    shape = Shape(letter_outlines(text), solid, rim)
    return Group((shape,), translate(*offset), opacity=color.alpha / 255)


def stored_outline(font: Font, glyph: int) -> Path:
    """In the font's units, as its file has it: with no weight or slant applied."""
    return _outline(font.unstyled, glyph)


@lru_cache(maxsize=4096)
def _outline(shaper: Any, glyph: int) -> Path:
    shaper.draw_glyph_with_pen(glyph, tracer := _Tracer())
    return tracer.pen.path()


class _Tracer:
    """The pen protocol that HarfBuzz draws to."""

    def __init__(self) -> None:
        self.pen = Pen()
        self._at: Point = (0.0, 0.0)

    def moveTo(self, to: Point) -> None:
        self.pen.move(to)
        self._at = to

    def lineTo(self, to: Point) -> None:
        self.pen.line(to)
        self._at = to

    def curveTo(self, first: Point, second: Point, to: Point) -> None:
        self.pen.curve(first, second, to)
        self._at = to

    def qCurveTo(self, handle: Point, to: Point) -> None:
        first, second = (
            ((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self._at, to)
        )
        self.curveTo(first, second, to)

    def closePath(self) -> None:
        self.pen.close()
