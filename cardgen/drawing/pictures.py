"""Library icons, SVG files and bitmaps, drawn by name."""

from __future__ import annotations

import math
import re
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.file_names import file_of
from cardgen.drawing.frame import (
    Gradient,
    Group,
    Hatch,
    Image,
    Op,
    Paint,
    Pattern,
    Place,
    Shape,
    Stroke,
)
from cardgen.drawing.geometry import Matrix, Point, fit, joined, polyline, rectangle
from cardgen.drawing.icons import ICON_BOX, icon_names, icon_path
from cardgen.drawing.lettering import FontLibrary, Labeller
from cardgen.model.lengths import Box
from cardgen.system.files import Files
from cardgen.system.reads import Reads, note, recorded
from cardgen.system.suggestions import suggest

if TYPE_CHECKING:
    from cardgen.drawing.bitmap import Bitmap
    from cardgen.drawing.svg.artwork import Artwork
    from cardgen.drawing.svg.read import PartReader

_FILE_NAME = re.compile(r"[./\\]")


class Picture(NamedTuple):
    """One of an outline to be painted, an SVG or a bitmap; or none, if the file is missing."""

    box: Box
    outline: tuple[Shape, ...] = ()  # with no paint of their own
    artwork: Artwork | None = None
    bitmap: Bitmap | None = None
    warnings: tuple[Fault, ...] = ()


class View(NamedTuple):
    """How a picture is enlarged and moved within its box, once it is fitted to it."""

    zoom: float = 1.0
    pan: Point = (0.0, 0.0)


WHOLE = View()


def icon_hint(name: str) -> str:
    return suggest(name, icon_names()) or f"search the library with: cardgen icons {name}"


class Pictures:
    def __init__(self, files: Files, labeller: Labeller, fonts: FontLibrary) -> None:
        self._files, self._labeller, self._fonts = files, labeller, fonts
        self._known: dict[str, tuple[Picture, Reads]] = {}

    @cached_property
    def _parts(self) -> PartReader:
        from cardgen.drawing.svg.read import PartReader

        return PartReader(self._files, self._fonts)

    def get(self, name: str) -> Picture:
        """Raises a Fault for an unknown icon or an unreadable file; a missing file only warns."""
        if name not in self._known:
            self._known[name] = recorded(self._read, name)
        picture, reads = self._known[name]
        note(reads)
        return picture

    def aspect(self, name: str) -> float:
        box = self.get(name).box
        return box.width / box.height

    def _read(self, name: str) -> Picture:
        if not _FILE_NAME.search(name):
            if outline := icon_path(name):
                return Picture(ICON_BOX, (Shape(outline),))
            message = f'"{name}" is not an icon of the library'
            raise Fault("unknown-icon", message, icon_hint(name)).about(name)
        if "://" in name:
            hint = "nothing is fetched from the network; save the picture in the game's folder"
            return _missing(name, hint)
        file, part = file_of(name)
        path = self._files.find(file)
        if path is None:
            return _missing(file, self._files.hint(file))
        if path.suffix.lower() == ".svg":
            from cardgen.drawing.svg.read import read_svg

            artwork = (
                self._parts.read(path, part) if part else read_svg(path, self._files, self._fonts)
            )
            hint = "mend that in its editor (text can be converted to paths), or export it as a PNG"
            lost = tuple(Fault("unsupported-svg", f"{name}: {w}", hint) for w in artwork.warnings)
            return Picture(Box(0.0, 0.0, *artwork.size), artwork.silhouette, artwork, None, lost)
        from cardgen.drawing.bitmap import read_bitmap

        bitmap = read_bitmap(path)
        return Picture(Box(0.0, 0.0, bitmap.width, bitmap.height), bitmap=bitmap)

    def draw(
        self,
        name: str,
        box: Box,
        color: Paint | None = BLACK,
        stroke: Stroke | None = None,
        how: str = "contain",
        anchor: Point = (0.5, 0.5),
        source: Source = NOWHERE,
        view: View = WHOLE,
    ) -> list[Op]:
        """`color` paints a one-colour picture, and is the currentColor of any other SVG."""
        picture = self.get(name)
        matrix = fit(picture.box, box, how, anchor)
        if view != WHOLE:
            matrix = fit(
                picture.box, _moved(matrix.bounds(picture.box), box, how, anchor, view), "stretch"
            )
        op: Op
        if picture.outline:
            shapes = (_scaled_shape(shape, color, stroke, matrix) for shape in picture.outline)
            op = Group(tuple(shapes), matrix)
        elif picture.artwork:
            op = Place(picture.artwork.frame(color if isinstance(color, Color) else BLACK), matrix)
        elif picture.bitmap:
            op = Image(picture.bitmap, matrix.bounds(picture.box), source)
        else:
            return placeholder(name, box, self._labeller)
        return [Group((op,), clip=rectangle(box)) if how == "cover" or view != WHOLE else op]


def _moved(fitted: Box, box: Box, how: str, anchor: Point, view: View) -> Box:
    """A picture that covers its box is stopped where it would uncover some of it."""
    size, corner = (fitted.width * view.zoom, fitted.height * view.zoom), []
    for axis in (0, 1):
        spare = box[2 + axis] - size[axis]
        offset = spare * anchor[axis] + view.pan[axis]
        corner.append(
            box[axis]
            + (min(0.0, max(spare, offset)) if how == "cover" and spare < 1e-6 else offset)
        )
    return Box(corner[0], corner[1], *size)


def _missing(name: str, hint: str) -> Picture:
    warning = Fault("missing-picture", f'the picture "{name}" is missing', hint).about(name)
    return Picture(ICON_BOX, warnings=(warning,))


def _scaled_shape(
    shape: Shape, paint: Paint | None, stroke: Stroke | None, matrix: Matrix
) -> Shape:
    """The path stays as it is, to be shared; its paint and stroke are brought into its space."""
    if stroke is None and isinstance(paint, Color):
        return Shape(shape.path, paint, None, shape.even_odd)
    back = matrix.inverse()
    zoom = back.magnification
    if stroke:
        stroke = stroke._replace(
            width=stroke.width * zoom, dash=tuple(d * zoom for d in stroke.dash)
        )
    if isinstance(paint, Hatch):
        paint = paint._replace(width=paint.width * zoom, spacing=paint.spacing * zoom)
    elif isinstance(paint, Gradient):
        ends = back.apply(*paint.start), back.apply(*paint.end)
        paint = Gradient(paint.stops, *ends, paint.radius * zoom)
    elif isinstance(paint, Pattern):
        paint = Pattern(paint.tile, paint.matrix.then(back))
    return Shape(shape.path, paint, stroke, shape.even_odd)


def placeholder(name: str, box: Box, labeller: Labeller) -> list[Op]:
    """A crossed box, with the file's name if there is room for it."""
    grey, pale = Color(120, 120, 120), Color(238, 238, 238)
    rising = polyline([(box.x, box.bottom), (box.right, box.y)])
    cross = joined([rising, polyline([(box.x, box.y), (box.right, box.bottom)])])
    ops: list[Op] = [
        Shape(rectangle(box), pale, Stroke(grey, 0.5)),
        Shape(cross, None, Stroke(grey, 0.3)),
    ]
    caption = name.rpartition("/")[2]
    size = min(8, math.floor((box.width - 6) / max(0.1, labeller.width(caption, 1))))
    if size >= 6 and box.height > 2 * size:
        x, y = box.center
        ops.append(
            Shape(rectangle(Box(box.x + 1, y - size * 0.8, box.width - 2, size * 1.6)), pale)
        )
        ops += labeller.label(caption, x, y + size * 0.3, size, align="center")
    return ops
