"""Icons and images."""

from __future__ import annotations

from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.color import BLACK
from cardgen.drawing.frame import Op, Stroke
from cardgen.drawing.pictures import WHOLE, Picture, View
from cardgen.layout import options as read
from cardgen.layout.element import ElementType, Placed
from cardgen.layout.options import REQUIRED, Extent, Option, Palette
from cardgen.layout.paints import STROKE_OPTIONS, fill, paint_of, stroke_of
from cardgen.model.lengths import Box, Size

_ANCHOR = Option(read.anchor, 'Where it sits in its box, such as "bottom left".', (0.5, 0.5))


def _zoom(value: Any, palette: Palette) -> float:
    if isinstance(value, str) and value.endswith("%"):
        return float(read.number_within(1, 10_000)(value[:-1], palette)) / 100
    return float(read.number_within(0.01, 100)(value, palette))


def usable_picture(placed: Placed, name: str, option: str) -> Picture | None:
    """The picture, with whatever is wrong with it reported against `option`."""
    try:
        picture = placed.painter.resources.pictures.get(name)
    except Fault as fault:
        placed.report("error", fault if fault.source.file else fault.about(name), option)
        return None
    for warning in picture.warnings:
        placed.report("warning", warning, option)
    return picture


def _draw(
    placed: Placed, option: str, box: Box, stroke: Stroke | None, how: str, view: View = WHOLE
) -> list[Op]:
    name = placed[option]
    if not name or not usable_picture(placed, name, option) or not min(placed.box[2:]):
        return []
    look = paint_of(placed, "color"), stroke, how, placed["anchor"]
    return placed.painter.resources.pictures.draw(name, box, *look, placed.source(option), view)


def _draw_image(placed: Placed) -> list[Op]:
    box = placed.box
    view = View(placed["zoom"], (placed["pan_x"].of(box.width), placed["pan_y"].of(box.height)))
    box = box.grown(placed["bleed"]) if placed["bleed"] else box
    return _draw(placed, "src", box, None, placed["fit"], view)


def _measure(placed: Placed, option: str) -> Size:
    picture = usable_picture(placed, placed[option], option) if placed[option] else None
    if picture is None:
        return Size(0.0, 0.0)
    aspect = picture.box.width / picture.box.height
    width = min(placed.box.width, placed.box.height * aspect)
    return Size(width, width / aspect)


ICON = ElementType(
    "icon",
    "A library icon or a picture file, as large as fits its box.",
    {
        "name": Option(read.word, "A library name or a file; blank draws nothing.", REQUIRED),
        "color": Option(fill, "The fill of a one-colour picture.", BLACK),
        "anchor": _ANCHOR,
        **STROKE_OPTIONS,
        "join": STROKE_OPTIONS["join"]._replace(default="round"),
    },
    lambda placed: _draw(placed, "name", placed.box, stroke_of(placed), "contain"),
    lambda placed: _measure(placed, "name"),
)
IMAGE = ElementType(
    "image",
    "A bitmap or SVG file.",
    {
        "src": Option(read.word, "The file; blank draws nothing.", REQUIRED),
        "fit": Option(
            read.choice("contain", "cover", "stretch"), "How it meets its box.", "contain"
        ),
        "color": Option(fill, "An SVG's currentColor.", BLACK),
        "anchor": _ANCHOR,
        "bleed": Option(
            read.distance, "How much of the file, on each side, lies outside the box.", 0.0
        ),
        "zoom": Option(_zoom, "Enlarges it within its box.", 1.0),
        "pan_x": Option(read.extent, "Moves it to the right within its box.", Extent(0.0)),
        "pan_y": Option(read.extent, "Moves it down within its box.", Extent(0.0)),
    },
    _draw_image,
    lambda placed: _measure(placed, "src"),
)
