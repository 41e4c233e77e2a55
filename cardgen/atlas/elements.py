"""The elements' options. Every template loads this file, so what draws them is imported late."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from importlib import import_module

from cardgen.drawing.color import Color
from cardgen.drawing.frame import Op
from cardgen.layout import options as read
from cardgen.layout.element import ElementType, Placed
from cardgen.layout.options import REQUIRED, Option
from cardgen.model.lengths import MM

LAYERS = (
    "water-lines",
    "rivers",
    "mountains",
    "frontiers",
    "graticule",
    "degrees",
    "names",
    "mottling",
)
_LINES, _SEA = Color(43, 33, 24), Color(188, 214, 210)


def _drawn_by(function: str) -> Callable[[Placed], Sequence[Op]]:
    return lambda placed: getattr(import_module("cardgen.atlas.drawn"), function)(placed)


def _color(doc: str, default: Color) -> Option:
    return Option(read.solid_color, doc, default)


MAP = ElementType(
    "map",
    "The board's map file, drawn. Its elements lie on top of it.",
    {
        "font": Option(read.words, "A family, or a list to fall back through.", ("Old Standard",)),
        "color": _color("Of coasts and lettering.", _LINES),
        "paper": _color("Of spots, and what tints are thinned with.", Color(246, 237, 213)),
        "sea": _color("Of water that is no location's.", _SEA),
        "land": _color("Of land that is no location's.", Color(230, 218, 182)),
        "water_color": _color("Of water-lining, rivers and seas' limits.", Color(47, 101, 112)),
        "route_color": _color("Of routes and their signposts.", Color(155, 28, 28)),
        "route_width": Option(read.length_within(0.1, unit=1), "In points.", 2.0),
        "route_dash": Option(read.list_of(read.points), "Dashes and gaps in points.", (7.0, 2.6)),
        "spot_size": Option(read.length_within(MM), "A spot's diameter.", 20 * MM),
        "label_size": Option(read.length_within(4, unit=1), "Of locations' names, in points.", 12),
        "wash": Option(read.number_within(0, 1), "1 tints whole areas, 0 only their edges.", 1.0),
        "hide": Option(read.list_of(read.choice(*LAYERS)), "Layers to leave out.", ()),
    },
    _drawn_by("draw_map"),
    holds_elements=True,
)
PIN = ElementType(
    "pin",
    "Within a map: a group centred on a longitude and latitude.",
    {
        "at": Option(read.list_of(read.number_within(-360, 360), 2), "[lon, lat]", REQUIRED),
        "size": Option(read.size, "[width, height], or one length for both.", REQUIRED),
    },
    _drawn_by("draw_pin"),
    holds_elements=True,
)
LOCATOR = ElementType(
    "locator",
    "A globe with one location marked, as large as fits its box.",
    {
        "location": Option(read.word, "The location; blank draws nothing.", REQUIRED),
        "sea": _color("Of the water.", _SEA),
        "land": _color("Of the land.", Color(243, 227, 181)),
        "mark": _color("Of the location.", Color(176, 30, 40)),
        "stroke": _color("Of the coasts.", _LINES),
        "zoom": Option(read.number_within(1, 8), "Above 1, it shows less of the globe.", 1.0),
        "stroke_width": Option(read.points, "The coasts' width in points.", 0.25),
    },
    _drawn_by("draw_locator"),
)
ELEMENTS = (MAP, PIN, LOCATOR)
