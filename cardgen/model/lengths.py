"""Lengths and named sizes. Inside cardgen every length is in points, with y running down."""

from __future__ import annotations

import math
import re
from contextvars import ContextVar
from typing import NamedTuple

from cardgen.diagnostics.errors import Fault
from cardgen.system.context import Setting
from cardgen.system.suggestions import choose_from, did_you_mean, nearest

MM = 72 / 25.4
INCH = 72.0
# The largest page that PDF allows; it also keeps coordinates finite.
LONGEST = 200 * INCH
# Backgrounds always reach this far past the trim, so a card's hash does not depend on --bleed.
MAX_BLEED = 10 * MM

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0}
_LENGTH = re.compile(
    r"\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*(mm|cm|in|pt|px)?\s*", re.ASCII
)
_dpi = ContextVar("the dpi of px, as the game writes it", default="")


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> Size:
        return Size(self.height, self.width)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> Box:
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def overlaps(self, other: Box) -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def holds(self, other: Box) -> bool:
        across = self.x <= other.x and other.right <= self.right
        return across and self.y <= other.y and other.bottom <= self.bottom


def _millimetres(**sizes: tuple[float, float]) -> dict[str, Size]:
    return {name.replace("_", "-"): Size(w * MM, h * MM) for name, (w, h) in sizes.items()}


CARD_SIZES = _millimetres(
    poker=(63.5, 88.9),
    bridge=(57.15, 88.9),
    mini_us=(41, 63),
    mini_euro=(44, 68),
    euro=(59, 92),
    tarot=(70, 120),
    square=(70, 70),
)
PAPER_SIZES = _millimetres(
    a0=(841, 1189),
    a1=(594, 841),
    a2=(420, 594),
    a3=(297, 420),
    a4=(210, 297),
    a5=(148, 210),
    a6=(105, 148),
    letter=(215.9, 279.4),
    half_letter=(139.7, 215.9),
    legal=(215.9, 355.6),
    tabloid=(279.4, 431.8),
)


def is_within(length: float, least: float = -math.inf, most: float = math.inf) -> bool:
    """A limit itself is allowed, in whatever unit it is written and so however it is rounded."""
    return least - 1e-6 <= length <= most + 1e-6


def pixels_at(dpi: str) -> Setting[str]:
    """Within the block, lengths may be in px."""
    return Setting(_dpi, dpi)


def _unit(name: str | None, default: float, written: str) -> float:
    if name != "px":
        return _UNITS[name] if name else default
    if re.fullmatch(r"[1-9][0-9]{0,5}(\.[0-9]+)?", _dpi.get()):
        return INCH / float(_dpi.get())
    hint = "add a line such as `dpi: 300` to game.yaml; a flag takes no px"
    raise Fault("wrong-type", f'"{written}" is in px, which needs a stated dpi', hint).about(
        written
    )


def parse_length(value: object, unit: float = MM) -> float:
    """Points, from a number of `unit`s or from text such as "3mm" or "0.125in"."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        points = value * unit if abs(value) < 1e9 else float("inf")
    elif isinstance(value, str) and (match := _LENGTH.fullmatch(value)):
        points = float(match[1]) * _unit(match[2], unit, match[0].strip())
    else:
        hint = "write a number, or one with a unit: 3mm, 1.2cm, 0.125in, 9pt"
        raise Fault("wrong-type", f'"{value}" is not a length', hint).about(str(value).strip())
    if not is_within(points, -LONGEST, LONGEST):
        hint = "the limit is 200 in (5080 mm)"
        raise Fault("out-of-range", f'"{value}" is too long', hint).about(str(value))
    return points


def parse_size(text: str, named: dict[str, Size] = CARD_SIZES | PAPER_SIZES) -> Size:
    """A name or "63x88" or "2.5 x 3.5in", optionally followed by "landscape" or "portrait"."""
    name, _, way = text.strip().lower().rpartition(" ")
    if way not in ("landscape", "portrait"):
        name, way = text.strip().lower(), ""
    size = named.get(name.strip()) or _explicit_size(name, named)
    if way and (way == "landscape") != (size.width > size.height):
        return size.turned()
    return size


def _explicit_size(text: str, named: dict[str, Size]) -> Size:
    sides = [_LENGTH.fullmatch(side) for side in re.split("(?<!p)x|×", text)]
    if len(sides) != 2 or not sides[0] or not sides[1]:
        if meant := nearest(text, named):
            hint = f"{did_you_mean(meant)} Or give one such as 63x88"
        else:
            hint = "; ".join(filter(None, [choose_from(named), "or give one such as 63x88"]))
        raise Fault("unknown-size", f'"{text}" is not a size', hint)
    unit = _unit(sides[1][2] or sides[0][2], MM, text)
    size = Size(parse_length(sides[0][0], unit), parse_length(sides[1][0], unit))
    if not is_within(min(size), MM):
        raise Fault("out-of-range", f'the size "{text}" is too small', "each side needs 1 mm")
    return size
