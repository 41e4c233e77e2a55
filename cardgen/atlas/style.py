"""How a map looks, as a template sets it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.drawing.color import Color
from cardgen.drawing.frame import Op
from cardgen.model.lengths import Box
from cardgen.text.fonts import FontStack


class Typefaces(NamedTuple):
    regular: FontStack
    bold: FontStack
    italic: FontStack
    bold_italic: FontStack


@dataclass(frozen=True, slots=True)
class Style:
    fonts: Typefaces
    color: Color  # of coasts and lettering
    paper: Color
    sea: Color
    land: Color
    water_color: Color
    route: Color
    route_width: float
    route_dash: tuple[float, ...]
    spot_size: float
    label_size: float
    wash: float  # 1 tints areas fully; 0 leaves them bare and colours only their edges
    hide: frozenset[str]
    tints: Mapping[str, Color]  # of every location
    emblem: Callable[[str, Box, Color], list[Op]]  # draws a location's emblem in a tint

    def shows(self, layer: str) -> bool:
        return layer not in self.hide

    def washed(self, color: Color, strength: float = 1.0) -> Color:
        return self.paper.mixed(color, strength * self.wash)


def faded(color: Color, opacity: float) -> Color:
    return color._replace(alpha=round(color.alpha * opacity))
