"""A one-colour drawing as a single outline, so that it can be painted like a library icon."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence

from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.frame import Group, Op, Shape, leaves
from cardgen.drawing.geometry import Matrix, Path, Point, joined
from cardgen.drawing.svg.plain import CURRENT
from cardgen.model.lengths import Box

_MOST_RINGS = 300  # each is tested against each


def _is_ink(color: Color) -> bool:
    return color in (BLACK, CURRENT)


def silhouette(ops: Sequence[Op], counts: Callable[[Color], bool] = _is_ink) -> Path | None:
    """None unless every operation is a solid fill in a colour that `counts`."""
    found = list(leaves(ops))
    shapes = [
        (op, matrix)
        for op, matrix in found
        if isinstance(op, Shape)
        and not op.stroke
        and isinstance(op.fill, Color)
        and counts(op.fill)
    ]
    if not shapes or len(shapes) < len(found) or not _only_moves(ops):
        return None
    paths = [shape.path.transformed(matrix) for shape, matrix in shapes]
    if len(paths) == 1 and not shapes[0][0].even_odd:
        return paths[0]
    if any(path.verbs.count("M") > _MOST_RINGS for path in paths):
        return None
    return joined(wound(path, op.even_odd) for path, (op, _) in zip(paths, shapes, strict=True))


def spills(op: Op, matrix: Matrix, page: Box) -> bool:
    """Whether the operation may reach past the page, so that it needs a clip."""
    if not isinstance(op, Shape):
        return True
    inside = page.grown(-op.stroke.width / 2 * matrix.magnification) if op.stroke else page
    if inside.holds(matrix.bounds(op.path.bounds)):
        return False
    return not all(inside.holds(Box(*matrix.apply(*at), 0, 0)) for at in flattened(op.path))


def flattened(path: Path) -> list[Point]:
    """Points on the outline: the ends of its segments, and three along each curve."""
    points: list[Point] = []
    for verb, given in path.segments():
        if verb == "C":
            (x0, y0), ((x1, y1), (x2, y2), (x3, y3)) = points[-1], given
            for a, b, c, d in ((27, 27, 9, 1), (8, 24, 24, 8), (1, 9, 27, 27)):
                x, y = a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3
                points.append((x / 64, y / 64))
        points += given[-1:]
    return points


def thinned(corners: list[Point], most: int) -> list[Point]:
    """Near enough for telling inside from outside, at a bounded cost."""
    return corners[:: 1 + len(corners) // most]


def rings(path: Path) -> list[Path]:
    """Each subpath on its own."""
    found, start = [], 0
    for verbs in re.findall("M[^M]*", path.verbs):
        end = start + len(verbs) + 2 * verbs.count("C") - verbs.count("Z")
        found.append(Path(verbs, path.points[start:end]))
        start = end
    return found


def signed_area(corners: Sequence[Point]) -> float:
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in _edges(corners)) / 2


def winding(corners: Sequence[Point], point: Point) -> int:
    x, y = point
    crossings = (
        1 if y1 > y0 else -1
        for (x0, y0), (x1, y1) in _edges(corners)
        if (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
    )
    return sum(crossings)


def _edges(corners: Sequence[Point]) -> Iterable[tuple[Point, Point]]:
    return zip(corners, [*corners[1:], *corners[:1]], strict=True)


def _only_moves(ops: Sequence[Op]) -> bool:
    groups = [op for op in ops if isinstance(op, Group)]
    return all(not g.clip and g.opacity == 1 and _only_moves(g.ops) for g in groups)


def wound(path: Path, even_odd: bool) -> Path:
    """Solid parts all turning one way, so that overlapping another path opens no hole."""
    if path.verbs.count("M") > _MOST_RINGS:
        return path
    most = 30_000 // max(1, path.verbs.count("M"))
    polygons = [(ring, thinned(flattened(ring), most)) for ring in rings(path)]
    parts = [(ring, corners, signed_area(corners)) for ring, corners in polygons]
    turned = []
    for ring, corners, own in parts:
        areas = [
            area
            for other, others, area in parts
            if other is not ring and other.bounds.holds(ring.bounds) and winding(others, corners[0])
        ]
        wrong = (own > 0) == (len(areas) % 2 == 1) if even_odd else max([own, *areas], key=abs) < 0
        turned.append(_reversed(ring) if wrong else ring)
    return joined(turned)


def _reversed(ring: Path) -> Path:
    return Path("M" + ring.verbs[1:].replace("Z", "")[::-1] + "Z", ring.points[::-1])
