"""A colour for each value of a column."""

from __future__ import annotations

from collections.abc import Iterable
from zlib import crc32

from cardgen.drawing.color import BLACK, find_color

# Dark enough for small type on white. The first five differ in print as much as any can.
_PALETTE = {
    "blue": "#1f5c99",
    "red": "#b0302c",
    "green": "#2e7040",
    "purple": "#6b3fa0",
    "orange": "#b3560a",
    "teal": "#0f7078",
    "pink": "#ad2f72",
    "brown": "#74502e",
    "yellow": "#8f7000",
    "grey": "#56606b",
}
_SUITS = {"hearts": "red", "diamonds": "orange", "clubs": "green", "spades": "blue"}
_LIGHTEST = 0.18


def accents(texts: Iterable[str]) -> dict[str, str]:
    """A value that names a colour gets it. The order of the rows does not matter."""
    values = sorted({text for text in texts if text})
    colors = {value: color for value in values if (color := _named(value))}
    palette = list(_PALETTE.values())[: 5 if len(values) <= 5 else None]
    free = [color for color in palette if color not in colors.values()]
    for value in (value for value in values if value not in colors):
        # By a hash, so that a new value seldom changes the colour of cards already printed.
        free = free or palette.copy()
        start = crc32(value.encode(errors="replace")) % len(palette)
        colors[value] = next(c for c in palette[start:] + palette[:start] if c in free)
        free.remove(colors[value])
    return colors


def _named(value: str) -> str:
    word = _SUITS.get(value.lower(), value.lower())
    if word in _PALETTE:
        return _PALETTE[word]
    if not (word.startswith("#") or word in ("black", "white", "gray", "gold", "silver")):
        return ""
    if (color := find_color(word)) is None:
        return ""
    while color.luminance > _LIGHTEST:
        color = color.mixed(BLACK, 0.1)
    return repr(color._replace(alpha=255))
