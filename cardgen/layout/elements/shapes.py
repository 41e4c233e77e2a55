"""Rectangles, ellipses, lines, polygons and SVG paths."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.color import BLACK
from cardgen.drawing.frame import Op, Shape
from cardgen.drawing.geometry import Matrix, Path, ellipse, fit, polyline, rectangle
from cardgen.layout import options as read
from cardgen.layout.element import ElementType, Placed
from cardgen.layout.options import REQUIRED, Extent, Option, Palette
from cardgen.layout.paints import STROKE_OPTIONS, fill, paint_of, stroke_of
from cardgen.model.lengths import MM, Box
from cardgen.system import work

_PAINTED = {"fill": Option(fill, "A colour, gradient, hatch or pattern."), **STROKE_OPTIONS}


def _shape(
    name: str, doc: str, options: dict[str, Option], outline: Callable[[Placed], Path]
) -> ElementType:
    def draw(placed: Placed) -> list[Op]:
        even_odd = placed.values.get("even_odd", False)
        work.charge(work.POINT * len((path := outline(placed)).points))
        return [Shape(path, paint_of(placed, "fill"), stroke_of(placed), even_odd)]

    return ElementType(name, doc, {**options, **_PAINTED}, draw)


def _polygon(placed: Placed) -> Path:
    box, sides, star = placed.box, int(placed["sides"] or 0), placed["star"]
    if placed["points"]:
        return polyline([read.located(at, box) for at in placed["points"]], placed["closed"])
    if not sides:
        raise Fault("missing-key", 'a polygon needs "points" or "sides"', "such as sides: 6")
    reaches = [1.0, star] * sides if star else [1.0] * sides
    turns = [math.tau * index / len(reaches) for index in range(len(reaches))]
    unit = [(r * math.sin(t), -r * math.cos(t)) for r, t in zip(reaches, turns, strict=True)]
    path = polyline(unit, closed=True)
    if placed["fit"] == "ellipse":
        return path.transformed(fit(Box(-1, -1, 2, 2), box, "stretch"))
    return path.transformed(fit(path.bounds, box, placed["fit"]))


def _path_data(value: Any, palette: Palette) -> Path:
    from cardgen.drawing.svg.path import parse_path

    return parse_path(read.word(value, palette))


def _path(placed: Placed) -> Path:
    box, view = placed.box, placed["view"]
    if view and min(view[2:]) <= 0:
        message, hint = "a view needs a width and a height", "write [x, y, width, height]"
        raise Fault("out-of-range", message, hint, placed.source("view"))
    matrix = fit(Box(*view), box, placed["fit"]) if view else Matrix(MM, 0, 0, MM, box.x, box.y)
    path: Path = placed["d"]
    return path.transformed(matrix)


def _line(placed: Placed) -> list[Op]:
    ends = [read.located(placed[end], placed.box) for end in ("from", "to")]
    return [Shape(polyline(ends), None, stroke_of(placed))]


RECT = _shape(
    "rect",
    "A rectangle that fills its box.",
    {
        "radius": Option(read.distance, "The size of its corners.", 0.0),
        "corners": Option(read.choice("round", "scoop", "bevel"), "Their form.", "round"),
    },
    lambda placed: rectangle(placed.box, placed["radius"], placed["corners"]),
)
ELLIPSE = _shape(
    "ellipse", "An ellipse that fills its box.", {}, lambda placed: ellipse(placed.box)
)
POLYGON = _shape(
    "polygon",
    "Straight sides through points, or a regular polygon or star.",
    {
        "points": Option(read.list_of(read.point), "A list of [x, y] within its box."),
        "closed": Option(read.flag, "Whether the last point joins the first.", True),
        "sides": Option(read.number_within(3, 1000), "Makes it regular, with a corner at the top."),
        "star": Option(read.number_within(0, 1), "Makes it a star: inner over outer radius."),
        "fit": Option(
            read.choice("ellipse", "contain", "stretch"),
            "With sides: its corners lie on the box's ellipse, or it is as large as fits the box.",
            "ellipse",
        ),
    },
    _polygon,
)
PATH = _shape(
    "path",
    "SVG path data.",
    {
        "d": Option(_path_data, "In millimetres from its box's corner, or in its view.", REQUIRED),
        "view": Option(
            read.list_of(read.number, 4), "The [x, y, width, height] to fit to its box."
        ),
        "fit": Option(read.choice("contain", "stretch"), "How the view is fitted.", "contain"),
        "even_odd": Option(read.flag, "Whether overlaps make holes.", False),
    },
    _path,
)
LINE = ElementType(
    "line",
    "A straight line: by default, from corner to corner of its box.",
    {
        "from": Option(read.point, "[x, y] within its box.", (Extent(0), Extent(0))),
        "to": Option(read.point, "[x, y] within its box.", (Extent(0, 1), Extent(0, 1))),
        **STROKE_OPTIONS,
        "stroke": Option(read.color, "Its colour.", BLACK),
    },
    _line,
)
