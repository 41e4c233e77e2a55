"""Print faults on one face: type that may be cut, or is small, faint or hidden; coarse images."""

from __future__ import annotations

from collections.abc import Iterator
from math import hypot
from typing import NamedTuple

from cardgen.checks.overlaps import hidden_letters, is_shadow, overprinted
from cardgen.checks.safe_zone import SafeZone
from cardgen.diagnostics.source import Source
from cardgen.drawing.blending import on_paper, over, rgba
from cardgen.drawing.color import Color, contrast
from cardgen.drawing.frame import Frame, Image, Text
from cardgen.drawing.layers import is_unclipped, visible
from cardgen.drawing.sampling import Layered, Layers, Nearby, Sampler
from cardgen.drawing.walk import UNMOVED, Placement
from cardgen.loading.schema.spec import Thresholds
from cardgen.model.lengths import INCH, MM, Box

_ROUNDING = 0.05  # of a type size, in points
# Shares of a line's width and of its capitals' height. If the first three read well, all is well.
_SAMPLES = ((0.5, 0.5), (0.12, 0.4), (0.88, 0.6), (0.3, 0.7), (0.7, 0.3), (0.03, 0.6), (0.97, 0.4))
_POOR_SAMPLES = 3
# Samples that a face is allowed at first, and for each text. So the work on texts that lie in a
# deep stack of shapes grows only with their number.
_FIRST_SAMPLES, _SAMPLES_A_TEXT = 20_000, 60
_BOUNDS_A_SAMPLE = 50  # that are compared in the same time


class Flaw(NamedTuple):
    code: str
    message: str
    hint: str
    source: Source
    badness: float  # of several flaws from one element, the worst is reported
    subject: str = ""  # the words at fault
    colors: tuple[str, ...] = ()  # as #rrggbb


class FaceChecker:
    """Checks faces of one size."""

    def __init__(self, zone: SafeZone, limits: Thresholds, sampler: Sampler) -> None:
        self._zone, self._limits, self._sampler = zone, limits, sampler
        self._criteria = f"{zone} {limits}"
        self._sampled: dict[tuple[int, ...], tuple[Flaw | None, Text]] = {}

    def flaws(self, frame: Frame) -> list[Flaw]:
        """They stay with the frame, so one that is shared or cached is checked once."""
        if frame.flaws[0] != self._criteria:
            frame.flaws = self._criteria, self._flaws(frame)
        return frame.flaws[1]

    def _flaws(self, frame: Frame) -> list[Flaw]:
        layers, texts = layered = self._sampler.layered(frame)
        flaws: list[Flaw] = []
        faint: list[tuple[Text, Flaw]] = []
        for _, op, at, _ in layers:
            if type(op) is Image:
                flaws += self._image_flaws(op, at)
        start, nearby = self._sampler.samples, Nearby(layers)
        for index, (text, at, depth) in enumerate(texts):
            under = nearby.between(0, depth, text, at)
            if at == UNMOVED and self._is_surely_sound(text, under):
                continue
            if at.opacity and (bounds := visible(text.bounds, at)) and text.string.strip():
                flaws += self._text_flaws(text, at, bounds)
                if _is_overspent(self._sampler.samples - start, index):
                    continue
                if flaw := self._contrast_flaw(text, at, bounds, under):
                    faint.append((text, flaw))
        overlaps = overlap_flaws(layered, self._sampler)
        return (
            flaws + _one_cause(_without_shadows(faint, texts), overlaps)
            if faint
            else flaws + overlaps
        )

    def _is_surely_sound(self, text: Text, under: Layers) -> bool:
        """Most text passes by a few comparisons, which matters in a deck of thousands."""
        x, y, width, _, _, size, color, _, _, outline, _, bend, _ = text
        left, top, right, bottom = self._zone.surely_safe
        if not (left <= x and x + width <= right and top + 0.8 * size <= y <= bottom - size / 4):
            return False
        if size < self._limits.text_size or outline or bend or color.alpha < 255:
            return False
        plain = self._sampler.plain_color(under, (x, y - 0.8 * size, width, 0.8 * size))
        return plain is not None and contrast(color, plain) >= self._limits.contrast

    def _image_flaws(self, image: Image, at: Placement) -> Iterator[Flaw]:
        (a, b, c, d, _, _), bitmap, least = at.matrix, image.bitmap, self._limits.dpi
        width, height = image.box.width * hypot(a, b) / INCH, image.box.height * hypot(c, d) / INCH
        dpi = min(bitmap.width / (width or 1e-9), bitmap.height / (height or 1e-9))
        if round(dpi) < least and not bitmap.is_drawn:
            message = f'"{bitmap.name}" prints at {dpi:.0f} dpi, under {least:g}'
            hint = f"at this size it needs {width * least:.0f} x {height * least:.0f} pixels"
            yield Flaw("low-resolution", message, hint, image.source, -dpi)

    def _text_flaws(self, text: Text, at: Placement, bounds: Box) -> Iterator[Flaw]:
        size, least = _printed_size(text, at), self._limits.text_size
        if size < least - _ROUNDING:
            message = f"{quoted(text)} prints at {size:.1f} pt, under {least:g}"
            hint = "raise its size or min_size"
            yield Flaw("small-text", message, hint, text.source, -size, first_words(text))
        if (gap := self._zone.shortfall(text, at, bounds)) is not None:
            where = f"{gap / MM:.1f} mm from the edge" if gap > 0 else "over the edge"
            hint = f"cuts drift: keep text {self._zone.margin / MM:.3g} mm inside"
            message = f"{quoted(text)} is {where}, outside the safe zone"
            yield Flaw("outside-safe-zone", message, hint, text.source, -gap, first_words(text))

    def _contrast_flaw(self, text: Text, at: Placement, bounds: Box, under: Layers) -> Flaw | None:
        """Text that lies just as it did on an earlier face is not sampled again."""
        if text.font.has_color:  # its glyphs bring their own colours
            return None
        near = [layer for layer in under if layer.bounds.overlaps(bounds)]
        self._sampler.samples += len(under) // _BOUNDS_A_SAMPLE
        key = id(text), id(at), *map(id, near)
        if key not in self._sampled:
            self._sampled[key] = self._sampled_flaw(text, at, near), text  # keeps its id its own
        return self._sampled[key][0]

    def _sampled_flaw(self, text: Text, at: Placement, layers: Layers) -> Flaw | None:
        least = self._limits.contrast
        # An outline that sets the letters off does so on any background.
        rim = text.outline.color if text.outline else None
        if rim and rim.alpha * at.opacity == 255 and _ratio(text, 1.0, rim) >= least:
            return None
        poor, thinnest = [], _printed_size(text, at) / 3  # a thinner line is an ornament
        for tried, (across, up) in enumerate(_SAMPLES, 1):
            point = at.matrix.apply(*text.point(across, up))
            if is_unclipped(point, at, self._sampler.polygons):
                under = on_paper(self._sampler.color_at(layers, point, thinnest))
                if (ratio := _ratio(text, at.opacity, under)) < least:
                    poor.append((ratio, under))
            if tried == _POOR_SAMPLES and not poor:
                return None
        if len(poor) < _POOR_SAMPLES:
            return None
        ratio, under = sorted(poor)[len(poor) // 2]
        message = f"{quoted(text)} has a contrast of {int(ratio * 10) / 10}, under {least:g}"
        hint = f"it is {text.color!r} on {under!r}; change one, or give the text an `outline`"
        colors = repr(text.color)[:7], repr(under)
        return Flaw("low-contrast", message, hint, text.source, -ratio, first_words(text), colors)


def overlap_flaws(layered: Layered, sampler: Sampler) -> list[Flaw]:
    """Text that is painted over, and texts that print on each other."""
    layers, texts = layered
    flaws, shown, last = [], [], len(layers)
    start, nearby = sampler.samples, Nearby(layers)
    for index, placed in enumerate(texts):
        text, at, under = placed
        hidden = ""
        if under < last and not _is_overspent(sampler.samples - start, index):
            above = nearby.between(under, last, text, at)
            hidden = hidden_letters(text, at, above, sampler)
            sampler.samples += len(above) // _BOUNDS_A_SAMPLE
        if not hidden:
            shown.append(placed)
        elif not is_shadow(placed, texts):
            message = f"{quoted(text)} is hidden, whole or in part, by what is drawn over it"
            hint = "move one of the two, or list the text later, so that it lies on top"
            words = first_words(text)
            flaws.append(Flaw("covered-text", message, hint, text.source, len(hidden), words))
    return flaws + [_overprint_flaw(*pair) for pair in overprinted(shown, sampler)]


def _is_overspent(samples: int, texts: int) -> bool:
    return samples > _FIRST_SAMPLES + _SAMPLES_A_TEXT * texts


def _overprint_flaw(lower: Text, upper: Text) -> Flaw:
    text, other = (upper, lower) if upper.source.file else (lower, upper)
    hint = "move one of the two, or give them boxes that do not overlap"
    if text.source == other.source and text.y != other.y:
        hint = (
            f"its lines are {abs(text.y - other.y):.3g} pt apart; type of {text.size:.3g} pt"
            f" needs a `leading` of about {1.2 * text.size:.3g} pt"
        )
    message = f"{quoted(text)} prints on top of {quoted(other)}"
    return Flaw("overprinted-text", message, hint, text.source, 0, first_words(text))


def _one_cause(faint: list[Flaw], overlaps: list[Flaw]) -> list[Flaw]:
    """Text that is listed before its own background is both faint and covered."""
    covered = {flaw.source for flaw in overlaps if flaw.code == "covered-text"}
    hint = "something is also drawn over it; if that is its background, list the text after it"
    places = {flaw.source for flaw in faint}
    return [flaw._replace(hint=hint) if flaw.source in covered else flaw for flaw in faint] + [
        flaw for flaw in overlaps if flaw.source not in places
    ]


def _printed_size(text: Text, at: Placement) -> float:
    return text.size * hypot(at.matrix.c, at.matrix.d)


def _ratio(text: Text, opacity: float, under: Color) -> float:
    """Outlined letters read if they stand out from the rim, or it from the background."""
    rim = _printed(text.outline.color, opacity, under) if text.outline else under
    return contrast(_printed(text.color, opacity, rim), rim, under)


def _printed(color: Color, opacity: float, under: Color) -> Color:
    if opacity == 1 and color.alpha == 255:
        return color
    return on_paper(over(rgba(color, opacity), rgba(under)))


def _without_shadows(
    faint: list[tuple[Text, Flaw]], texts: list[tuple[Text, Placement, int]]
) -> list[Flaw]:
    """Faint text is a shadow or a highlight if the same words can be read just beside it."""
    unread = {id(text) for text, _ in faint}
    read: dict[str, list[Text]] = {}
    for text, _, _ in texts:
        if id(text) not in unread:
            read.setdefault(text.string, []).append(text)
    return [
        flaw
        for text, flaw in faint
        if all(hypot(t.x - text.x, t.y - text.y) > text.size / 3 for t in read.get(text.string, ()))
    ]


def quoted(text: Text) -> str:
    words = first_words(text)
    return f'"{words}"' if words == text.string.strip() else f'"{words}..."'


def first_words(text: Text) -> str:
    words = text.string.strip()
    return words if len(words) <= 30 else words[:27].rstrip()
