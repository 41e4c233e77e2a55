"""Groups, and the slots that a base template leaves for others to fill."""

from __future__ import annotations

from cardgen.drawing.frame import Group, Op, Shape
from cardgen.drawing.geometry import Matrix, Path, ellipse, joined, rectangle
from cardgen.drawing.walk import leaves
from cardgen.layout import options as read
from cardgen.layout.element import ElementType, Placed
from cardgen.layout.options import REQUIRED, Option
from cardgen.system import work


def _clip(placed: Placed) -> Path | None:
    if placed.element.clip:
        ops = placed.painter.draw_all([placed.element.clip], placed.box, placed.scope)
        return joined(_moved(op.path, at.matrix) for op, at in leaves(ops) if isinstance(op, Shape))
    if placed["clip"] == "ellipse":
        return ellipse(placed.box)
    return rectangle(placed.box) if placed["clip"] in ("true", "rect") else None


def _moved(path: Path, matrix: Matrix) -> Path:
    work.charge(work.POINT * len(path.points))
    return path.transformed(matrix)


def _group(placed: Placed) -> list[Op]:
    ops, clip = placed.draw_children(placed.box), _clip(placed)
    return ops if clip is None else [Group(tuple(ops), clip=clip)]


GROUP = ElementType(
    "group",
    "Elements whose boxes are measured from its own.",
    {
        "clip": Option(
            read.choice("true", "false", "rect", "ellipse"),
            "Hides what is outside: true, ellipse, or a shape or icon element.",
        )
    },
    _group,
    holds_elements=True,
)
SLOT = ElementType(
    "slot",
    "A group whose elements a template that extends this one may replace.",
    {"name": Option(read.word, "Its key under slots.", REQUIRED)},
    lambda placed: placed.draw_children(placed.box),
    holds_elements=True,
)
