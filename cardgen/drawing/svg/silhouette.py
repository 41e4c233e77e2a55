"""A one-colour drawing as a single outline, so that it can be painted like a library icon."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import dist

from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.frame import Op, Shape
from cardgen.drawing.geometry import Matrix, Path, joined
from cardgen.drawing.polygons import Polygons, flattened, signed_area, subpaths, thinned
from cardgen.drawing.svg.colors import CURRENT
from cardgen.drawing.walk import leaves
from cardgen.model.lengths import Box

_MOST_RINGS = 300  # each is tested against each
_MOST_PROBES = 1000  # edges of a shape


def _is_uncolored(color: Color) -> bool:
    return color in (BLACK, CURRENT)


def solid_shapes(ops: Sequence[Op], counts: Callable[[Color], bool] = _is_uncolored) -> list[Shape]:
    """With their transforms applied; none unless each is a fill in a colour that `counts`."""
    shapes = []
    for op, at in leaves(ops):
        if not isinstance(op, Shape) or op.stroke or at.clips or at.opacity != 1:
            return []
        if not (isinstance(op.fill, Color) and counts(op.fill)):
            return []
        shapes.append(op._replace(path=op.path.transformed(at.matrix)))
    return shapes


def merged(shapes: Sequence[Shape], rewinds: bool = False) -> Path | None:
    """One outline that the non-zero rule fills just as the shapes are filled, if one is found."""
    if len(shapes) == 1 and not shapes[0].even_odd and not rewinds:
        return shapes[0].path
    if not shapes or any(shape.path.verbs.count("M") > _MOST_RINGS for shape in shapes):
        return None
    parts = [_wound(shape.path, shape.even_odd) for shape in shapes]
    return joined(parts) if all(map(_fills_alike, shapes, parts)) else None


def _fills_alike(shape: Shape, wound: Path) -> bool:
    """Tried on both sides of its edges. It must turn one way only, or it could cancel another."""
    rings = [flattened(ring) for ring in subpaths(shape.path)]
    most = max(8, _MOST_PROBES // (len(rings) or 1))
    rings = [thinned(ring, 10 * most) for ring in rings]
    # The same corners, since a curve that is cut into lines from its other end is not quite alike.
    turned = [
        ring if was.points == now.points else ring[::-1]
        for ring, was, now in zip(rings, subpaths(shape.path), subpaths(wound), strict=True)
    ]
    before, after = Polygons(rings), Polygons(turned)
    for ring in rings:
        for (x0, y0), (x1, y1) in list(pairwise([*ring, *ring[:1]]))[:: 1 + len(ring) // most]:
            if dist((x0, y0), (x1, y1)) < 1e-6:
                continue
            x, y = x0 + (x1 - x0) * 0.382, y0 + (y1 - y0) * 0.382
            for side in (-1e-3, 1e-3):
                point = x + (y0 - y1) * side, y + (x1 - x0) * side
                turns = after.turns(point)
                if turns < 0 or bool(turns) != before.holds(point, shape.even_odd):
                    return False
    return True


def spills(op: Op, matrix: Matrix, page: Box) -> bool:
    """Whether the operation may reach past the page, so that it needs a clip."""
    if not isinstance(op, Shape):
        return True
    inside = page.grown(-op.stroke.width / 2 * matrix.magnification) if op.stroke else page
    if inside.holds(matrix.bounds(op.path.bounds)):
        return False
    return not all(inside.holds(Box(*matrix.apply(*at), 0, 0)) for at in flattened(op.path))


def _wound(path: Path, even_odd: bool) -> Path:
    """Solid parts all turning one way, so that overlapping another path opens no hole.

    It goes by which ring lies in which, and so may be wrong where rings cross.
    """
    most = 30_000 // max(1, path.verbs.count("M"))
    rings = [(ring, thinned(flattened(ring), most)) for ring in subpaths(path)]
    parts = [(ring, Polygons([corners]), signed_area(corners)) for ring, corners in rings]
    turned = []
    for ring, _, own in parts:
        start = ring.points[0]
        areas = [
            area
            for other, polygon, area in parts
            if other is not ring and other.bounds.holds(ring.bounds) and polygon.holds(start)
        ]
        wrong = (own > 0) == (len(areas) % 2 == 1) if even_odd else max([own, *areas], key=abs) < 0
        turned.append(_reversed(ring) if wrong else ring)
    return joined(turned)


def _reversed(ring: Path) -> Path:
    return Path("M" + ring.verbs[1:].replace("Z", "")[::-1] + "Z", ring.points[::-1])
