"""The one SVG adapter: a file to drawing operations.

Plain files are read by `plain`. The rest go through svglib, which is slow to import.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path as FilePath

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.frame import Group
from cardgen.drawing.lettering import Labeller
from cardgen.drawing.svg.artwork import Artwork
from cardgen.drawing.svg.links import Links, Version, svg_bytes, version
from cardgen.drawing.svg.plain import NotPlain, draw_plain, viewport
from cardgen.drawing.svg.tree import parse_svg
from cardgen.system.files import Files, shown


@dataclass(slots=True)
class _Reading:
    """What came of reading one version of a file, and the files that it named, as they were."""

    outcome: Artwork | Fault | None = None
    links: dict[str, Version] = field(default_factory=dict)


def read_svg(path: FilePath, files: Files, labeller: Labeller) -> Artwork:
    """Raises a Fault for a file that is broken or past a limit. An edited file is read anew."""
    last = _reading(path.absolute(), version(path))
    if not last.outcome or any(version(files.find(n)) != was for n, was in last.links.items()):
        links = Links(path, files, partial(_artwork, labeller=labeller))
        last.outcome, last.links = _read(path, links, labeller), links.versions
    if isinstance(last.outcome, Fault):
        raise last.outcome.with_traceback(None)
    return last.outcome


@lru_cache(maxsize=4096)
def _reading(_path: FilePath, _version: Version) -> _Reading:
    return _Reading()


def _read(path: FilePath, links: Links, labeller: Labeller) -> Artwork | Fault:
    try:
        return _artwork(svg_bytes(path), links, labeller)
    except OSError as error:
        return Fault("bad-picture", f'cannot read "{shown(path)}": {error.strerror}')
    except Fault as fault:
        return fault


def _artwork(content: bytes, links: Links, labeller: Labeller) -> Artwork:
    root = parse_svg(content, links.name)
    size, matrix = viewport(root, links.name)
    try:
        return Artwork(size, (Group(draw_plain(root), matrix),))
    except NotPlain:
        from cardgen.drawing.svg.full import draw_full

        ops, warnings = draw_full(content, root, links, labeller)
        return Artwork(size, (Group(ops, matrix),), warnings)
