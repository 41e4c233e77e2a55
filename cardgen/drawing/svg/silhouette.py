"""A one-colour drawing as a single outline, so that it can be painted like a library icon."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.frame import Op, Shape
from cardgen.drawing.geometry import Matrix, Path, joined
from cardgen.drawing.polygons import Polygons, flattened, signed_area, subpaths, thinned
from cardgen.drawing.svg.plain import CURRENT
from cardgen.drawing.walk import leaves
from cardgen.model.lengths import Box

_MOST_RINGS = 300  # each is tested against each


def _is_uncolored(color: Color) -> bool:
    return color in (BLACK, CURRENT)


def silhouette(ops: Sequence[Op], counts: Callable[[Color], bool] = _is_uncolored) -> Path | None:
    """None unless every operation is a solid fill in a colour that `counts`."""
    shapes = []
    for op, at in leaves(ops):
        if not isinstance(op, Shape) or op.stroke or at.clips or at.opacity != 1:
            return None
        if not (isinstance(op.fill, Color) and counts(op.fill)):
            return None
        shapes.append(op._replace(path=op.path.transformed(at.matrix)))
    if len(shapes) == 1 and not shapes[0].even_odd:
        return shapes[0].path
    if not shapes or any(shape.path.verbs.count("M") > _MOST_RINGS for shape in shapes):
        return None
    return joined(wound(shape.path, shape.even_odd) for shape in shapes)


def spills(op: Op, matrix: Matrix, page: Box) -> bool:
    """Whether the operation may reach past the page, so that it needs a clip."""
    if not isinstance(op, Shape):
        return True
    inside = page.grown(-op.stroke.width / 2 * matrix.magnification) if op.stroke else page
    if inside.holds(matrix.bounds(op.path.bounds)):
        return False
    return not all(inside.holds(Box(*matrix.apply(*at), 0, 0)) for at in flattened(op.path))


def wound(path: Path, even_odd: bool) -> Path:
    """Solid parts all turning one way, so that overlapping another path opens no hole."""
    if path.verbs.count("M") > _MOST_RINGS:
        return path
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
