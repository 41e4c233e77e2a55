"""SVG's patterns and masks, of which svglib knows nothing."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from cardgen.drawing.color import WHITE
from cardgen.drawing.frame import Frame, Group, Op, Pattern
from cardgen.drawing.geometry import IDENTITY, Path, scale, translate
from cardgen.drawing.svg.path import FARTHEST
from cardgen.drawing.svg.plain import fitted, parse_transform, view_box
from cardgen.drawing.svg.silhouette import silhouette
from cardgen.drawing.svg.tree import Element
from cardgen.model.lengths import Box, Size

# A reader would take minutes over a finer pattern, and print only a blur.
_MOST_TILES = 1_000_000


def stencil(content: tuple[Op, ...], any_color: bool) -> Path | None:
    """The clip that does what a mask does, if there is one."""
    return silhouette(content, lambda color: color.alpha == 255 if any_color else color == WHITE)


def pattern(
    given: Mapping[str, str], content: tuple[Op, ...], bounds: Box, length: Callable[..., float]
) -> Pattern | None:
    """For a shape within `bounds`, from a <pattern>'s attributes."""
    cell, outer = _cell(given, bounds, length), parse_transform(given.get("patternTransform", ""))
    if min(cell.width, cell.height) <= 0 or not outer.magnification:
        return None
    span = outer.inverse().bounds(bounds)
    tiles = (1 + span.width / cell.width) * (1 + span.height / cell.height)
    if not tiles < _MOST_TILES or not all(abs(number) < FARTHEST for number in cell):
        raise ValueError(f"a pattern is past the limit of {_MOST_TILES:,} repeats")
    inner = IDENTITY
    if view := view_box(Element("pattern", dict(given))):
        inner = fitted(view, cell._replace(x=0.0, y=0.0), given.get("preserveAspectRatio", ""))
    elif given.get("patternContentUnits") == "objectBoundingBox":
        inner = scale(bounds.width, bounds.height)
    tile = Frame(Size(cell.width, cell.height), [Group(content, inner)])
    return Pattern(tile, translate(cell.x, cell.y).then(outer))


def _cell(given: Mapping[str, str], bounds: Box, length: Callable[..., float]) -> Box:
    texts = {name: given.get(name, "0") for name in Box._fields}
    if given.get("patternUnits") == "userSpaceOnUse":
        return Box(*(length(text, attr_name=name) for name, text in texts.items()))
    shares = Box(*(float(t[:-1]) / 100 if t.endswith("%") else float(t) for t in texts.values()))
    return scale(bounds.width, bounds.height).then(translate(bounds.x, bounds.y)).bounds(shares)
