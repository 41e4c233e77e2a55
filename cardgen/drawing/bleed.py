"""Gives a bleed to pictures that stop at the trim, by mirroring them at their edges.

It is done as a face is placed on a page, so a face and its fingerprint do not depend on the bleed.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from cardgen.drawing.frame import Frame, Group, Image, Op, Place, SvgFrame
from cardgen.drawing.geometry import Matrix, rectangle, union
from cardgen.drawing.walk import parts
from cardgen.model.lengths import MM, Box

_NEAR = 0.1 * MM  # a picture that ends this near the trim was meant to reach it
# Viewers blend each edge of a shape with the paper, so where two merely meet a pale line shows.
_SEAM = 0.25
_NOISE = 1e-3


class _Edges(NamedTuple):
    """In the space of the operations at hand."""

    near: Box  # just within the trim
    far: Box  # the end of the bleed

    def within(self, matrix: Matrix) -> _Edges:
        back = matrix.inverse()
        return _Edges(back.bounds(self.near), back.bounds(self.far))


def with_mirrored_art(face: Frame, bleed: float) -> Frame:
    """The face itself, unless a picture reaches its trim and not the end of the bleed."""
    return _face(face, round(bleed, 3), id(face)) if bleed > _NOISE else face


@lru_cache(maxsize=256)
def _face(face: Frame, bleed: float, _id: int) -> Frame:
    """By id too, since equal frames may come from different lines of a template."""
    ops = _continued(face.ops, _Edges(face.trim.grown(-_NEAR), face.trim.grown(bleed)))
    return face if ops is face.ops else Frame(face.size, ops)


def _continued(ops: tuple[Op, ...], edges: _Edges) -> tuple[Op, ...]:
    new = tuple([_op(op, edges) if isinstance(op, Image | Group | Place) else op for op in ops])
    return ops if all(one is old for one, old in zip(new, ops, strict=True)) else new


def _op(op: Image | Group | Place, edges: _Edges) -> Op:
    if box := _picture_box(op):
        copies = _mirror_images(op, box, box, edges)
        return Group((*copies, op)) if copies else op
    if isinstance(op, Image) or not _is_square(op.matrix):
        return op
    edges = edges.within(op.matrix)
    if isinstance(op, Group) and op.clip:
        return _uncropped(op, op.clip.bounds, edges) if op.clip == rectangle(op.clip.bounds) else op
    if (ops := _continued(parts(op), edges)) is parts(op):
        return op
    return op._replace(ops=ops) if isinstance(op, Group) else Group(ops, op.matrix)


def _uncropped(group: Group, window: Box, edges: _Edges) -> Op:
    """What a picture's box cuts off at the trim is a better bleed than its mirror image."""
    if len(group.ops) != 1 or not (box := _picture_box(group.ops[0])):
        return group
    left, top, right, bottom = _reached(window, edges)
    far = edges.far
    x, y = far.x if left else window.x, far.y if top else window.y
    end = far.right if right else window.right, far.bottom if bottom else window.bottom
    wider = union([window, Box(x, y, end[0] - x, end[1] - y)])
    copies = _mirror_images(group.ops[0], box, window, edges)
    if not copies and window.grown(_NOISE).holds(wider):
        return group
    return group._replace(ops=(*copies, *group.ops), clip=rectangle(wider))


def _picture_box(op: Op) -> Box | None:
    if isinstance(op, Place) and isinstance(op.frame, SvgFrame) and _is_square(op.matrix):
        return op.matrix.bounds(op.frame.trim)
    return op.box if isinstance(op, Image) else None


def _is_pixels(picture: Op) -> bool:
    """A bitmap, or an SVG file that is drawn as one."""
    drawn = picture.frame.ops if isinstance(picture, Place) else (picture,)
    return all(isinstance(op, Image) for op in drawn)


def _is_square(matrix: Matrix) -> bool:
    """Whether it keeps edges level and upright."""
    a, b, c, d = (abs(number) > 1e-9 for number in matrix[:4])
    return (a, b, c, d) in ((True, False, False, True), (False, True, True, False))


def _reached(box: Box, edges: _Edges) -> list[bool]:
    """Whether it reaches the trim at the left, top, right and bottom."""
    near = edges.near
    sides = box.x <= near.x, box.y <= near.y, box.right >= near.right, box.bottom >= near.bottom
    return [side and box.overlaps(near) for side in sides]


def _mirror_images(picture: Op, box: Box, window: Box, edges: _Edges) -> list[Op]:
    both = zip(_reached(box, edges), _reached(window, edges), strict=True)
    left, top, right, bottom = map(all, both)
    far, seam = edges.far, 0.0 if _is_pixels(picture) else _SEAM
    across = _flips(
        (left and box.x > far.x + _NOISE, 2 * box.x + seam),
        (right and box.right < far.right - _NOISE, 2 * box.right - seam),
    )
    down = _flips(
        (top and box.y > far.y + _NOISE, 2 * box.y + seam),
        (bottom and box.bottom < far.bottom - _NOISE, 2 * box.bottom - seam),
    )
    matrices = [Matrix(a, 0.0, 0.0, d, e, f) for (a, e), (d, f) in product(across, down)]
    return [Group((picture,), matrix) for matrix in reversed(matrices[1:])]


def _flips(*sides: tuple[bool, float]) -> list[tuple[float, float]]:
    """Along one axis, the scale and shift of the picture itself, and of each copy that is due."""
    return [(1.0, 0.0), *((-1.0, shift) for is_due, shift in sides if is_due)]
