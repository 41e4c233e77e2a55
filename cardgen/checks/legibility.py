"""Print faults on one face: type that may be cut, is too small or is hard to see; coarse images."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import hypot
from typing import NamedTuple

from cardgen.checks.ground import Layer, Setting, Surveyor, edges_of, parts_of
from cardgen.checks.paints import contrast, ink_of, on_paper, over
from cardgen.checks.safe_zone import SafeZone
from cardgen.diagnostics.source import Source
from cardgen.drawing.color import WHITE, Color
from cardgen.drawing.frame import Frame, Group, Image, Op, Place, Text, leaves
from cardgen.drawing.geometry import IDENTITY
from cardgen.loading.schema.spec import Thresholds
from cardgen.model.lengths import INCH, MM

_ROUNDING = 0.05  # of a type size, in points
# Shares of a line's width and of its capitals' height. If the first three read well, all is well.
_SAMPLES = ((0.5, 0.5), (0.12, 0.4), (0.88, 0.6), (0.3, 0.7), (0.7, 0.3), (0.03, 0.6), (0.97, 0.4))
_POOR_SAMPLES = 3


class Flaw(NamedTuple):
    code: str
    message: str
    hint: str
    source: Source
    badness: float  # of several flaws from one element, the worst is reported


class Inspector:
    """Inspects faces of one size. Most text is passed by a few comparisons."""

    def __init__(self, zone: SafeZone, limits: Thresholds) -> None:
        self._zone, self._limits = zone, limits
        self._surveyor, self._face = Surveyor(), Setting()
        self._readable: set[tuple[Color, Color]] = set()
        self._sampled: dict[tuple[object, ...], Flaw | None] = {}

    def flaws(self, frame: Frame) -> list[Flaw]:
        self._flaws: list[Flaw] = []
        self._faint: list[tuple[Text, Flaw]] = []
        self._inspect(frame.ops, self._face, [])
        if self._faint:
            self._flaws += _without_shadows(self._faint, frame)
        return self._flaws

    def _inspect(self, ops: Iterable[Op], setting: Setting, ground: list[Layer]) -> None:
        known, is_plain = setting.layers, setting is self._face
        west, north, east, south = self._zone.surely_safe
        least, readable = self._limits.text_size - _ROUNDING, self._readable
        for op in ops:
            if type(op) is not Text:
                layer = known.get(id(op)) or self._surveyor.layer(op, setting)
                if layer[5]:
                    self._enter(layer, ground)
                elif layer[0] < layer[2]:
                    ground.append(layer)
                continue
            left, y, width, _, _, size, color, _, _, outline, _ = op
            top, right, bottom = y - 0.8 * size, left + width, y + 0.25 * size
            is_safe = west <= left and right <= east and north <= top and bottom <= south
            if is_plain and is_safe and size >= least and outline is None:
                under: Color | None = WHITE
                for x0, y0, x1, y1, solid, _, _, _ in ground:
                    if y0 < y and top < y1 and x0 < right and left < x1:
                        holds = x0 <= left and right <= x1 and y0 <= top and y <= y1
                        under = solid if holds else None
                if (color, under) in readable:
                    continue
                if under and self._ratio(op, 1.0, under) >= self._limits.contrast:
                    readable.add((color, under))
                    continue
            self._inspect_text(op, setting, ground)

    def _enter(self, layer: Layer, ground: list[Layer]) -> None:
        op, setting = layer.op, layer.setting
        if isinstance(op, Group | Place):
            self._inspect(parts_of(op), setting.within(op), ground)
        elif isinstance(op, Image) and layer.left < layer.right:
            ground.append(layer)
            self._inspect_image(op, setting)

    def _inspect_image(self, image: Image, setting: Setting) -> None:
        (a, b, c, d, _, _), bitmap, least = setting.matrix, image.bitmap, self._limits.dpi
        width, height = image.box.width * hypot(a, b) / INCH, image.box.height * hypot(c, d) / INCH
        dpi = min(bitmap.width / (width or 1e-9), bitmap.height / (height or 1e-9))
        if round(dpi) < least:
            message = f'"{bitmap.name}" prints at {dpi:.0f} dpi, under {least:g}'
            hint = f"at this size it needs {width * least:.0f} x {height * least:.0f} pixels"
            self._flaws.append(Flaw("low-resolution", message, hint, image.source, -dpi))

    def _inspect_text(self, text: Text, setting: Setting, ground: list[Layer]) -> None:
        edges = left, top, right, bottom = setting.visible(edges_of(text.bounds))
        if left >= right or not (setting.opacity and text.string.strip()):
            return
        matrix, least = setting.matrix, self._limits.text_size
        size = text.size if matrix is IDENTITY else text.size * hypot(matrix.c, matrix.d)
        if size < least - _ROUNDING:
            message = f"{_quoted(text)} prints at {size:.1f} pt, under {least:g}"
            hint = "raise its size or min_size"
            self._flaws.append(Flaw("small-text", message, hint, text.source, -size))
        if (gap := self._zone.shortfall(text, setting, edges)) is not None:
            where = f"{gap / MM:.1f} mm from the edge" if gap > 0 else "over the edge"
            hint = f"cuts drift: keep text {self._zone.margin / MM:.3g} mm inside"
            message = f"{_quoted(text)} is {where}, outside the safe zone"
            self._flaws.append(Flaw("outside-safe-zone", message, hint, text.source, -gap))
        near = [g for g in ground if g[1] < bottom and top < g[3] and g[0] < right and left < g[2]]
        key = id(text), id(setting), *map(id, near)
        if key not in self._sampled:
            self._sampled[key] = self._faintness(text, setting, near, size)
        if flaw := self._sampled[key]:
            self._faint.append((text, flaw))

    def _faintness(
        self, text: Text, setting: Setting, ground: Sequence[Layer], size: float
    ) -> Flaw | None:
        least, height = self._limits.contrast, text.font.cap_height * text.size
        # An outline that sets the letters off does so on any ground.
        rim = text.outline.color if text.outline else None
        if rim and rim.alpha * setting.opacity == 255 and self._ratio(text, 1.0, rim) >= least:
            return None
        poor = []
        for tried, (across, up) in enumerate(_SAMPLES, 1):
            point = setting.matrix.apply(text.x + across * text.width, text.y - up * height)
            if self._surveyor.shows(setting, point):
                under = on_paper(self._surveyor.ink_under(ground, point, size))
                if (ratio := self._ratio(text, setting.opacity, under)) < least:
                    poor.append((ratio, under))
            if tried == _POOR_SAMPLES and not poor:
                return None
        if len(poor) < _POOR_SAMPLES:
            return None
        ratio, under = sorted(poor)[len(poor) // 2]
        message = f"{_quoted(text)} has a contrast of {int(ratio * 10) / 10}, under {least:g}"
        hint = f"it is {text.color!r} on {under!r}; change one, or give the text an `outline`"
        return Flaw("low-contrast", message, hint, text.source, -ratio)

    @staticmethod
    def _ratio(text: Text, opacity: float, under: Color) -> float:
        """Outlined letters read if they stand out from the rim, or it from the ground."""
        rim = _printed(text.outline.color, opacity, under) if text.outline else under
        letters = _printed(text.color, opacity, rim)
        return max(contrast(letters, under), contrast(letters, rim), contrast(rim, under))


def _printed(color: Color, opacity: float, under: Color) -> Color:
    if opacity == 1 and color.alpha == 255:
        return color
    return on_paper(over(ink_of(color, opacity), ink_of(under)))


def _without_shadows(faint: list[tuple[Text, Flaw]], frame: Frame) -> list[Flaw]:
    """Faint text is a shadow or a highlight if the same words can be read just beside it."""
    unread = {id(text) for text, _ in faint}
    read: dict[str, list[Text]] = {}
    for op, _ in leaves(frame.ops):
        if isinstance(op, Text) and id(op) not in unread:
            read.setdefault(op.string, []).append(op)
    return [
        flaw
        for text, flaw in faint
        if all(hypot(t.x - text.x, t.y - text.y) > text.size / 3 for t in read.get(text.string, ()))
    ]


def _quoted(text: Text) -> str:
    words = text.string.strip()
    return f'"{words}"' if len(words) <= 30 else f'"{words[:27].rstrip()}..."'
