"""An SVG file to artwork: vector if cardgen draws all of it exactly, and else a bitmap."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import Source
from cardgen.drawing.bitmap import Bitmap, unreadable
from cardgen.drawing.lettering import FontLibrary
from cardgen.drawing.svg import parts
from cardgen.drawing.svg.artwork import Artwork
from cardgen.drawing.svg.links import Links
from cardgen.drawing.svg.properties import settle_properties
from cardgen.drawing.svg.tree import Svg, check_reuse, parse_svg, svg_bytes
from cardgen.drawing.svg.values import viewport
from cardgen.drawing.svg.vector import vector_ops
from cardgen.model.lengths import Size
from cardgen.system import limits, work
from cardgen.system.file_stamps import Stamp, file_stamp
from cardgen.system.files import Files, shown

if TYPE_CHECKING:
    from cardgen.drawing.svg.raster import Raster

_MOST_WARNINGS = 20
_BYTE, _SUGGESTION, _BITMAP = 4, 20, 200_000  # steps: to draw, to compare a name, to start resvg


def read_svg(path: Path, files: Files, fonts: FontLibrary) -> Artwork:
    """Raises a Fault for a file that is broken or past a limit. An edited file is read anew."""
    try:
        read = _read_alone(path.absolute(), file_stamp(path))
        if isinstance(read, Fault):
            raise read.with_traceback(None)
        return read if isinstance(read, Artwork) else _with_game(read, path, files, fonts)
    except OSError as error:
        raise unreadable(path, error) from None


def svg_size(path: Path) -> Size:
    try:
        return viewport(parse_svg(svg_bytes(path), shown(path)))[0]
    except OSError as error:
        raise unreadable(path, error) from None


@lru_cache(maxsize=4096)
def _read_alone(path: Path, stamp: Stamp) -> Artwork | Svg | Fault:
    """As far as it gets without the game's pictures and fonts, which may change."""
    svg = _whole(path, stamp)
    try:
        return svg if isinstance(svg, Fault) else _vector(svg) or svg
    except Fault as fault:
        return fault


@lru_cache(maxsize=8)
def _whole(path: Path, _stamp: Stamp) -> Svg | Fault:
    try:
        return _settled(parse_svg(svg_bytes(path), shown(path)))
    except Fault as fault:
        return fault


def _vector(svg: Svg) -> Artwork | None:
    ops = vector_ops(svg, {})
    return Artwork(viewport(svg)[0], ops, _few(svg.warnings)) if ops else None


class PartReader:
    """Reads what `icons.svg#wood` names. One file may have thousands, so the work is counted."""

    def __init__(self, files: Files, fonts: FontLibrary) -> None:
        self._files, self._fonts = files, fonts
        self._wholes: dict[Path, Svg | Fault] = {}
        self._budget = work.WorkBudget("steps of work on parts of SVG files", limits.STEPS_IN_PARTS)

    def read(self, path: Path, name: str) -> Artwork:
        try:
            self._budget.spend(0)
            if path not in self._wholes:
                self._wholes[path] = _whole(path.absolute(), file_stamp(path))
            if isinstance(whole := self._wholes[path], Fault):
                raise whole.with_traceback(None)
            return self._part(whole, name, path)
        except OSError as error:
            raise unreadable(path, error) from None
        except work.OverBudget as stop:  # at the file, so that all its parts make one error
            raise stop.fault.moved_to(Source(shown(path))) from None

    def _part(self, whole: Svg, name: str, path: Path) -> Artwork:
        self._budget.spend(len(whole.labels))
        try:
            element = parts.find_part(whole, name)
        except Fault:
            self._budget.spend(_SUGGESTION * (len(whole.labels) + len(whole.by_id)))
            raise
        artwork = self._drawn(svg := parts.alone(whole, element), path)
        if parts.has_own_page(whole, element):
            return artwork
        drawn = artwork.drawn if isinstance(artwork.drawn, tuple) else artwork.frame().ops
        if not (box := parts.inked_box(drawn)):
            hint = "name a layer, group or shape that lies on the page"
            raise Fault("bad-svg", f'"{name}" in "{whole.name}" draws nothing', hint)
        return self._drawn(parts.cropped(svg, box), path)

    def _drawn(self, svg: Svg, path: Path) -> Artwork:
        cost = check_reuse(svg)
        self._budget.spend(work.ELEMENT * cost.elements + _BYTE * cost.size)
        if artwork := _vector(svg):
            return artwork
        self._budget.spend(_BITMAP)
        return _with_game(svg, path, self._files, self._fonts)


def _settled(svg: Svg) -> Svg:
    settle_properties(svg)
    check_reuse(svg)
    return svg


def _with_game(svg: Svg, path: Path, files: Files, fonts: FontLibrary) -> Artwork:
    pictures, warnings = (
        (links := Links(svg, files, path)).pictures(),
        svg.warnings + links.warnings,
    )
    bitmaps = {element: each for element, each in pictures.items() if isinstance(each, Bitmap)}
    if bitmaps and (ops := vector_ops(svg, bitmaps)):
        return Artwork(viewport(svg)[0], ops, _few(warnings))
    inner: dict[Svg, Raster] = {}
    for each in dict.fromkeys(each for each in pictures.values() if isinstance(each, Svg)):
        embedded = (links := Links(_settled(each), files, None)).pictures()
        warnings += each.warnings + links.warnings
        inner[each] = _raster(each, embedded, {}, fonts, warnings)
    raster = _raster(svg, pictures, inner, fonts, warnings)
    return Artwork(raster.size, raster, _few(warnings + raster.tried()))


def _raster(
    svg: Svg,
    pictures: dict[Element, Bitmap | Svg],
    inner: dict[Svg, Raster],
    fonts: FontLibrary,
    warnings: list[str],
) -> Raster:
    from cardgen.drawing.svg.markup import Markup

    drawn = {at: inner[each] if isinstance(each, Svg) else each for at, each in pictures.items()}
    raster = (markup := Markup(svg, drawn, fonts)).raster()
    warnings += markup.warnings
    return raster


def _few(warnings: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(warnings))[:_MOST_WARNINGS]
