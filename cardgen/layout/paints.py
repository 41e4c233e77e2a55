"""Fills and strokes as a template writes them. A fill becomes a paint once its box is known."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.color import Color
from cardgen.drawing.frame import Gradient, Hatch, Paint, Pattern, Stroke
from cardgen.drawing.geometry import rotate
from cardgen.layout import options as read
from cardgen.layout.element import Placed
from cardgen.layout.options import Extent, Option, Palette
from cardgen.model.lengths import MM, Size
from cardgen.system.suggestions import suggest


def _stops(value: Any, palette: Palette) -> tuple[tuple[float, Color], ...]:
    """Colours, evenly spread, or pairs of a position from 0 to 1 and a colour."""
    if not isinstance(value, list) or len(value) < 2:
        raise read.wrong_type(value, "a list of two or more colours")
    stops = []
    for index, stop in enumerate(value):
        at, color = (
            stop if isinstance(stop, list) and len(stop) == 2 else (index / (len(value) - 1), stop)
        )
        stops.append((read.number_within(0, 1)(at, palette), read.solid_color(color, palette)))
    return tuple(sorted(stops, key=lambda stop: stop[0]))


FILL_KINDS: dict[str, dict[str, Option]] = {
    "gradient": {
        "gradient": Option(_stops, "Colours along a line."),
        "angle": Option(read.number, "Its direction: 0 runs right, 90 down.", 90.0),
    },
    "radial": {
        "radial": Option(_stops, "Colours from a centre outward."),
        "center": Option(read.point, "The centre.", (Extent(0, 0.5), Extent(0, 0.5))),
        "radius": Option(read.length_within(0.1), "Where the last colour is reached."),
    },
    "hatch": {
        "hatch": Option(read.solid_color, "The colour of parallel lines."),
        "width": Option(read.points, "Each line's width in points.", 0.3),
        "spacing": Option(read.length_within(0.5), "From line to line.", 0.6 * MM),
        "angle": Option(read.number, "Their direction.", 0.0),
    },
    "pattern": {
        "pattern": Option(read.word, "A component to repeat."),
        "size": Option(read.size, "Its tile.", Size(5 * MM, 5 * MM)),
        "with": Option(read.anything, "Its parameters.", {}),
        "angle": Option(read.number, "Turns the whole pattern.", 0.0),
    },
}


class Fill(NamedTuple):
    kind: str
    settings: dict[str, Any]


def fill(value: Any, palette: Palette) -> Color | Fill | None:
    if not isinstance(value, Mapping):
        return read.color(value, palette)
    for kind, options in FILL_KINDS.items():
        if kind in value:
            return Fill(kind, read.record(value, options, palette))
    hint = suggest(str(next(iter(value), "")), FILL_KINDS)
    raise Fault("unknown-key", "a fill needs one of gradient, radial, hatch or pattern", hint)


def paint_of(placed: Placed, option: str) -> Paint | None:
    written: Color | Fill | None = placed[option]
    if not isinstance(written, Fill):
        return written
    (kind, settings), box = written, placed.box
    if kind == "hatch":
        return Hatch(settings["hatch"], settings["width"], settings["spacing"], settings["angle"])
    if kind == "pattern":
        tile = placed.painter.tile(settings["pattern"], settings["size"], settings["with"])
        return Pattern(tile, rotate(settings["angle"]))
    if kind == "radial":
        center = read.located(settings["center"], box)
        radius = settings["radius"] or max(box.width, box.height, 0.1) / 2
        return Gradient(settings["radial"], center, center, radius)
    across, down = (round(f(math.radians(settings["angle"])), 9) for f in (math.cos, math.sin))
    reach, (x, y) = max(0.1, abs(across) * box.width + abs(down) * box.height) / 2, box.center
    ends = (x - across * reach, y - down * reach), (x + across * reach, y + down * reach)
    return Gradient(settings["gradient"], *ends)


STROKE_OPTIONS = {
    "stroke": Option(read.color, "The outline's colour."),
    "stroke_width": Option(read.points, "The outline's width in points.", 1.0),
    "dash": Option(read.list_of(read.points), "Dashes and gaps in points.", ()),
    "cap": Option(read.choice("butt", "round", "square"), "How lines end.", "butt"),
    "join": Option(read.choice("miter", "round", "bevel"), "How lines meet.", "miter"),
}


def stroke_of(placed: Placed) -> Stroke | None:
    values = placed.values
    if values["stroke"] is None or not values["stroke_width"]:
        return None
    return Stroke(*[values[name] for name in STROKE_OPTIONS])
