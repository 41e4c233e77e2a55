"""The one SVG adapter: a file to drawing operations.

Plain files are read by `svg_plain`. The rest go through svglib, which is slow to import.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path as FilePath

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.frame import Frame, Gradient, Group, Op, Pattern, Shape, Stroke, Text
from cardgen.drawing.geometry import Path, rectangle
from cardgen.drawing.svg.plain import CURRENT, NotPlain, draw_plain, viewport
from cardgen.drawing.svg.silhouette import silhouette, spills
from cardgen.drawing.svg.tree import parse_svg
from cardgen.drawing.walk import Leaf, leaves, rebuilt
from cardgen.model.lengths import Box, Size
from cardgen.system import limits
from cardgen.system.file_stamps import file_stamp
from cardgen.system.files import Files, shown

Version = tuple[object, ...]


@dataclass(frozen=True, eq=False)
class Artwork:
    """`size` is the file's own, in points. `warnings` say what it has that is not drawn."""

    size: Size
    ops: tuple[Op, ...] = field(repr=False)
    warnings: tuple[str, ...] = ()
    _frames: dict[Color, Frame] = field(default_factory=dict, repr=False)

    def frame(self, color: Color = BLACK) -> Frame:
        """The picture, with `color` as its currentColor."""
        if color not in self._frames:
            ops = _recolored(self.ops, color)
            if self._spills:
                ops = (Group(ops, clip=rectangle(Box(0.0, 0.0, *self.size))),)
            self._frames[color] = Frame(self.size, ops)
        return self._frames[color]

    @cached_property
    def silhouette(self) -> Path | None:
        """Its one non-zero outline, within `size`, if it is nothing but uncoloured fills."""
        return None if self._spills else silhouette(self.ops)

    @cached_property
    def _spills(self) -> bool:
        page = Box(0.0, 0.0, *self.size).grown(0.005 * max(self.size))
        return any(spills(op, at.matrix, page) for op, at in leaves(self.ops))


@dataclass(slots=True)
class _Reading:
    """What came of reading one version of a file, and the files that it named, as they were."""

    outcome: Artwork | Fault | None = None
    links: dict[str, Version] = field(default_factory=dict)


def read_svg(path: FilePath, files: Files) -> Artwork:
    """Raises a Fault for a file that is broken or past a limit. An edited file is read anew."""
    last = _reading(path.absolute(), version(path))
    if not last.outcome or any(version(files.find(n)) != was for n, was in last.links.items()):
        links: dict[str, Version] = {}
        last.outcome, last.links = _read(path, files, links), links
    if isinstance(last.outcome, Fault):
        raise last.outcome.with_traceback(None)
    return last.outcome


def version(path: FilePath | None) -> Version:
    """Which file a link leads to, and what is in it."""
    return (path, file_stamp(path)) if path else ()


def svg_from_bytes(
    content: bytes, path: FilePath, files: Files | None, links: dict[str, Version]
) -> Artwork:
    """Notes in `links` each file that it names; without `files`, it may name none."""
    root = parse_svg(content, shown(path))
    size, matrix = viewport(root, shown(path))
    try:
        return Artwork(size, (Group(draw_plain(root), matrix),))
    except NotPlain:
        from cardgen.drawing.svg.full import draw_full
        from cardgen.drawing.svg.links import Links

        ops, warnings = draw_full(content, root, Links(path, files, links))
        return Artwork(size, (Group(ops, matrix),), warnings)


@lru_cache(maxsize=4096)
def _reading(_path: FilePath, _version: Version) -> _Reading:
    return _Reading()


def _read(path: FilePath, files: Files, links: dict[str, Version]) -> Artwork | Fault:
    try:
        with path.open("rb") as file:
            return svg_from_bytes(file.read(limits.SVG_FILE_BYTES + 1), path, files, links)
    except OSError as error:
        return Fault("bad-picture", f'cannot read "{shown(path)}": {error.strerror}')
    except Fault as fault:
        return fault


def _recolored(ops: tuple[Op, ...], color: Color) -> tuple[Op, ...]:
    def tint(old: Color) -> Color:
        return (
            color._replace(alpha=color.alpha * old.alpha // 255) if old[:3] == CURRENT[:3] else old
        )

    def pen(old: Stroke | None) -> Stroke | None:
        return old._replace(color=tint(old.color)) if old else None

    def redrawn(op: Leaf) -> Op:
        if isinstance(op, Text):
            return op._replace(color=tint(op.color), outline=pen(op.outline))
        if not isinstance(op, Shape):
            return op
        fill = tint(op.fill) if isinstance(op.fill, Color) else op.fill
        if isinstance(fill, Gradient):
            fill = fill._replace(stops=tuple((at, tint(stop)) for at, stop in fill.stops))
        elif isinstance(fill, Pattern):
            fill = fill._replace(tile=Frame(fill.tile.size, _recolored(fill.tile.ops, color)))
        return op._replace(fill=fill, stroke=pen(op.stroke))

    return rebuilt(ops, redrawn)
