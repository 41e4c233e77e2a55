"""Colours in sRGB."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cardgen.diagnostics.errors import Fault
from cardgen.system.suggestions import suggest

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")


class Color(NamedTuple):
    """Channels from 0 to 255."""

    red: int
    green: int
    blue: int
    alpha: int = 255

    def __repr__(self) -> str:
        return _hex(self)

    def mixed(self, other: Color, share: float) -> Color:
        """This colour moved `share` of the way to `other`."""
        share = min(1.0, max(0.0, share))
        return Color(*(round(a + (b - a) * share) for a, b in zip(self, other, strict=True)))

    @property
    def luminance(self) -> float:
        """Relative luminance, as WCAG defines it."""
        shares = (channel / 255 for channel in self[:3])
        r, g, b = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b


@lru_cache(maxsize=4096)
def contrast(*colors: Color) -> float:
    """Between the lightest and the darkest: the ratio that WCAG defines, from 1 to 21."""
    luminances = [color.luminance for color in colors]
    return (max(luminances) + 0.05) / (min(luminances) + 0.05)


@lru_cache(maxsize=4096)
def _hex(color: Color) -> str:
    return "#" + bytes(color if color.alpha < 255 else color[:3]).hex()


BLACK = Color(0, 0, 0)
WHITE = Color(255, 255, 255)
_COMMON = {"black": BLACK, "white": WHITE}  # these spare a small deck the import of Pillow


@lru_cache(maxsize=4096)
def find_color(text: str) -> Color | None:
    """From #rgb, #rrggbb (each with optional alpha) or a CSS name."""
    text = text.strip().lower()
    if match := _HEX.fullmatch(text):
        digits = match[1] if len(match[1]) > 4 else "".join(digit * 2 for digit in match[1])
        return Color(*bytes.fromhex(digits))
    if text in _COMMON:
        return _COMMON[text]
    from PIL import ImageColor

    return Color(*ImageColor.getrgb(text)) if text in ImageColor.colormap else None


def color_names(named: Iterable[str]) -> list[str]:
    """The caller's own, then those of CSS."""
    from PIL import ImageColor

    return [*named, *ImageColor.colormap]


def parse_color(text: str, named: Iterable[str] = ()) -> Color:
    """As `find_color`, or a Fault whose hint also knows the caller's `named` colours."""
    if color := find_color(text):
        return color
    hint = suggest(text, color_names(named)) or 'write a name, or "#rrggbb" in quotes'
    raise Fault("unknown-color", f'"{text}" is not a colour', hint).about(text)
