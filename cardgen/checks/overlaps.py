"""Letters that are painted over, or that print on other letters. Both go by the letters' ink."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import dropwhile, islice
from math import dist
from typing import NamedTuple

from cardgen.drawing.color import contrast
from cardgen.drawing.frame import Text
from cardgen.drawing.geometry import Matrix, Path, Point
from cardgen.drawing.layers import is_unclipped, visible
from cardgen.drawing.lettering import letters
from cardgen.drawing.polygons import Polygons, flattened, subpaths
from cardgen.drawing.sampling import Layers, Sampler
from cardgen.drawing.walk import UNMOVED, Placement
from cardgen.model.lengths import Box

PlacedText = tuple[Text, Placement, int]  # as in `Layered.texts`

_HIDING = 0.85  # the opacity from which nothing can be read through paint
_WATERMARK = 0.5  # the opacity up to which letters are only a tint
_GRID = 15  # points tried for ink, across and down a letter
_FEW_POINTS = 11  # of those, to tell whether it is hidden
_SHARED_INK = 0.08  # of a letter's ink; with less, two letters only graze
_PUNCTUATION = " .,:;'\"\u2018\u2019\u201c\u201d"
# These bound the work on a face of thousands of texts.
_MOST_LAYERS, _MOST_ON_A_LETTER, _MOST_NEIGHBOURS, _MOST_PAIRS = 24, 5, 100, 300


class _Letter(NamedTuple):
    text: str
    outline: Path
    matrix: Matrix  # to the face
    bounds: Box

    @property
    def ink(self) -> list[Point]:
        return [self.matrix.apply(*point) for point in _inked(self.outline)[1]]


def hidden_letters(text: Text, at: Placement, over: Layers, sampler: Sampler) -> str:
    """Those that have most of their ink under opaque paint."""
    bounds = at.matrix.bounds(text.bounds)
    overlapping = (layer for layer in reversed(over) if layer.bounds.overlaps(bounds))
    near = sampler.reaching(list(islice(overlapping, _MOST_LAYERS))[::-1], bounds, _HIDING)
    if not near or not _is_meant_to_be_read(text, at):
        return ""
    hidden = ""
    for letter in _letters(text, at):
        if above := sampler.reaching(near, letter.bounds, _HIDING)[-_MOST_ON_A_LETTER:]:
            ink = letter.ink
            points = [
                p
                for p in ink[:: 1 + len(ink) // _FEW_POINTS]
                if is_unclipped(p, at, sampler.polygons)
            ]
            under = sum(sampler.color_at(above, point).opacity >= _HIDING for point in points)
            hidden += letter.text * (2 * under > len(points))
    return hidden.strip(_PUNCTUATION)


def overprinted(texts: Sequence[PlacedText], sampler: Sampler) -> Iterator[tuple[Text, Text]]:
    """Pairs that share ink, the one that is painted first before the other."""
    reported = set()
    for lower, upper in islice(_neighbours(texts), _MOST_PAIRS):
        places = lower[0].source, upper[0].source
        if places in reported or not (places[0].file or places[1].file):
            continue
        if not _is_effect(lower, upper, texts) and _share_ink(lower, upper, sampler):
            reported.add(places)
            yield lower[0], upper[0]


def is_shadow(one: PlacedText, texts: Iterable[PlacedText]) -> bool:
    """Whether the same words are painted again, just beside it and later."""
    text, at, _ = one
    string, start = text.string, at.matrix.apply(*text.point(0, 0))
    reach = text.size * at.matrix.magnification / 3
    later = islice(dropwhile(lambda other: other is not one, texts), 1, _MOST_NEIGHBOURS)
    return any(
        dist(start, there.matrix.apply(*other.point(0, 0))) <= reach and other.string == string
        for other, there, _ in later
    )


def _neighbours(texts: Sequence[PlacedText]) -> Iterator[tuple[PlacedText, PlacedText]]:
    """Pairs whose lines overlap. Few faces have any, so this is all that most of them cost."""
    lines = []
    for index, (text, at, _) in enumerate(texts):
        x, y, width, size = text.x, text.y, text.width, text.size
        if at == UNMOVED and not text.bend:
            lines.append((y - 0.7 * size, y + 0.2 * size, x + 0.1 * size, x + width, index))
            continue
        own = Box(x + 0.1 * size, y - 0.7 * size, width - 0.1 * size, 0.9 * size)
        if box := visible(text.bounds if text.bend else own, at):
            lines.append((box.y, box.bottom, box.x, box.right, index))
    lines.sort()
    for start, (_, bottom, left, right, one) in enumerate(lines[:-1], 1):
        if lines[start][0] >= bottom:
            continue
        for top, _, other_left, other_right, other in lines[start : start + _MOST_NEIGHBOURS]:
            if top >= bottom:
                break
            if other_left < right and left < other_right:
                yield texts[min(one, other)], texts[max(one, other)]


def _is_meant_to_be_read(text: Text, at: Placement) -> bool:
    """Words within a picture or a map have no source; they are their artist's concern."""
    return bool(text.source.file) and not _is_watermark(text, at)


def _is_watermark(text: Text, at: Placement) -> bool:
    return text.color.alpha / 255 * at.opacity <= _WATERMARK


def _is_effect(lower: PlacedText, upper: PlacedText, texts: Sequence[PlacedText]) -> bool:
    """A watermark, a large initial in another tone behind the words, or a shadow."""
    if _is_watermark(*lower[:2]) or _is_watermark(*upper[:2]):
        return True
    large, small = (text.size * at.matrix.magnification for text, at, _ in (lower, upper))
    if large >= 2 * small and contrast(lower[0].color, upper[0].color) >= 3:
        return True
    return is_shadow(lower, texts) or is_shadow(upper, texts)


def _share_ink(lower: PlacedText, upper: PlacedText, sampler: Sampler) -> bool:
    above = _letters(*upper[:2])
    for letter in _letters(*lower[:2]):
        for other in (other for other in above if other.bounds.overlaps(letter.bounds)):
            small, large = sorted((letter, other), key=lambda one: one.bounds.height)
            back, polygons, ink = large.matrix.inverse(), _inked(large.outline)[0], small.ink
            shared = [point for point in ink if polygons.holds(back.apply(*point))]
            if len(shared) > _SHARED_INK * len(ink) and all(
                is_unclipped(shared[0], at, sampler.polygons) for _, at, _ in (lower, upper)
            ):
                return True
    return False


def _letters(text: Text, at: Placement) -> list[_Letter]:
    glyphs = (glyph for word in text.words for glyph in word.glyphs)
    placed = ((outline, matrix.then(at.matrix)) for outline, matrix in letters(text))
    return [
        _Letter(glyph.text, outline, matrix, matrix.bounds(outline.bounds))
        for glyph, (outline, matrix) in zip(glyphs, placed, strict=True)
        if outline.points
    ]


@lru_cache(maxsize=1024)
def _inked(outline: Path) -> tuple[Polygons, list[Point]]:
    """A glyph as polygons, and points spread evenly over its ink."""
    polygons = Polygons([flattened(ring) for ring in subpaths(outline)])
    x, y, width, height = outline.bounds
    steps = [(step + 0.5) / _GRID for step in range(_GRID)]
    grid = [(x + across * width, y + down * height) for down in steps for across in steps]
    return polygons, [point for point in grid if polygons.holds(point)]
