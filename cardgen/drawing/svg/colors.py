"""The ways in which CSS writes a colour, reduced to one."""

from __future__ import annotations

import re
from functools import lru_cache

from cardgen.drawing.color import Color, find_color

# Stands for currentColor until the artwork is given a colour. No artist picks it.
CURRENT = Color(254, 1, 253)
COLOR_PROPERTIES = frozenset(
    {"background-color", "color", "fill", "flood-color", "lighting-color", "stop-color", "stroke"}
)
_WORDS = ("none", "inherit", "currentColor", "context-fill", "context-stroke")
_KEYWORDS = {word.lower(): word for word in _WORDS} | {"transparent": "#00000000"}
_PAINT = re.compile(r"(?s)(url\([^()]*\))?(.*?)(?:icc-color\([^()]*\))?")


@lru_cache(maxsize=4096)
def plain_paint(text: str) -> str | None:
    """With its colour as a keyword or in hexadecimal; None if that is not an sRGB colour."""
    match = _PAINT.fullmatch(text.strip()) if len(text) < 500 else None
    if not match:
        return None
    url, written = match[1] or "", match[2].strip().lower()
    if not written:
        return url or None
    color = _KEYWORDS.get(written) or find_color(written) or _function(written)
    return f"{url} {color}".strip() if color else None


def _function(text: str) -> Color | None:
    from tinycss2.color4 import Color as CssColor
    from tinycss2.color4 import parse_color

    color = parse_color(text)
    if color is None or isinstance(color, str) or color.space not in ("srgb", "hsl", "hwb"):
        return None
    if color.space == "hsl":
        hue, *shares = (number or 0.0 for number in color.coordinates)
        color = CssColor("hsl", [hue, *(min(100, max(0, n)) for n in shares)], color.alpha)
    return Color(*(round(255 * min(1.0, max(0.0, share or 0.0))) for share in color.to("srgb")))
