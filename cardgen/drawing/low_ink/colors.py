"""The colours of the low-ink treatment."""

from __future__ import annotations

from functools import lru_cache

from cardgen.drawing.color import BLACK, WHITE, Color
from cardgen.drawing.frame import Gradient, Image, Paint, Pattern, Shape
from cardgen.drawing.low_ink.backdrops import Backdrop
from cardgen.drawing.walk import leaves

# The lightest that each may be on white paper, as luminance: contrasts of 4.5 and 2.5 to 1.
TEXT_LUMINANCE = 0.18
LINE_LUMINANCE = 0.37
PICTURE = Color(70, 70, 70)  # whatever is light on a picture relied on its being dark
_TINT_SHARE = 0.22  # of the ink that an area had


def ink(color: Color) -> float:
    """From 0 for paper to 1 for black."""
    return 1 - sum(color[:3]) / 765


def chroma(color: Color) -> float:
    return (max(color[:3]) - min(color[:3])) / 255


def difference(one: Color, other: Color) -> float:
    return max(abs(a - b) for a, b in zip(one[:3], other[:3], strict=True)) / 255


def is_alike(one: Color, other: Color) -> bool:
    """Shades of one colour: a dark green is not like black, however near."""
    return difference(one, other) < 0.2 and abs(chroma(one) - chroma(other)) <= chroma(other) / 2


@lru_cache(maxsize=4096)
def luminance(color: Color) -> float:
    return color.luminance


def is_dark(color: Color) -> bool:
    return luminance(color) < 0.3


def opaque(color: Color) -> Color:
    return color._replace(alpha=255)


@lru_cache(maxsize=4096)
def tint(color: Color, most: float) -> Color:
    """A wash in the colour's hue, of `most` ink at most; one that is faint already is kept."""
    if ink(color) <= most / 2:
        return opaque(color)
    wanted = min(most if chroma(color) > 0.08 else most / 2, ink(color) * _TINT_SHARE)
    # Grey in a wash costs ink and says nothing: keep mostly the hue.
    top = max(color[:3])
    pure = Color(*(round(255 * channel / top) for channel in color[:3])) if top else WHITE
    base = opaque(color).mixed(pure, 0.75) if chroma(color) > 0.08 else opaque(color)
    return WHITE.mixed(base, wanted / ink(base)) if wanted > 0.015 else WHITE


@lru_cache(maxsize=4096)
def deepened(color: Color, lightest: float) -> Color:
    """The same hue, dark enough to show on paper."""
    if color.luminance <= lightest:
        return color
    grey = max(0, min(color[:3]) - 255 * chroma(color)) * min(1.0, 8 * chroma(color)) * 0.6
    rich = Color(*(round(channel - grey) for channel in color[:3]))
    steps = (rich.mixed(BLACK, step / 25) for step in range(26))
    return next(each for each in steps if each.luminance <= lightest)._replace(alpha=color.alpha)


def reversed_out(color: Color, under: Backdrop, lightest: float) -> Color:
    """For something light on what was dark. It takes over that hue, unless its own is vivid."""
    keeps_hue = chroma(color) > (0.6 if chroma(under.was) > 0.08 else 0.25)
    return deepened(opaque(color) if keeps_hue else opaque(under.was), lightest)


def flat(paint: Paint | None) -> Color | None:
    """The one colour that a paint amounts to; None for mere texture."""
    if isinstance(paint, Gradient):
        channels = zip(*(color for _, color in paint.stops), strict=True)
        return Color(*(round(sum(channel) / len(paint.stops)) for channel in channels))
    if isinstance(paint, Pattern):
        op, at = next(leaves(paint.tile.ops), (None, None))
        if isinstance(op, Image):
            return PICTURE
        if isinstance(op, Shape) and at and op.path.verbs == "MLLLZ":
            fills_tile = at.matrix.bounds(op.path.bounds).grown(0.01).holds(paint.tile.trim)
            return flat(op.fill) if fills_tile else None
    return paint if isinstance(paint, Color) else None
