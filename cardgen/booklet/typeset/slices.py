"""Typeset matter in horizontal slices, between which a page may end."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.booklet.blocks import Footnote, Goto
from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.drawing.frame import Group, Op
from cardgen.drawing.geometry import translate
from cardgen.model.lengths import Box
from cardgen.system.quick_dataclass import quick_dataclass

NEVER = math.inf


class Mark(NamedTuple):
    """A heading, and how far down it stands."""

    title: str
    level: int
    anchor: str
    y: float = 0.0


@quick_dataclass
class Panel:
    """A background behind a run of slices. It is painted once on each page that they reach."""

    paint: Callable[[float, float], Sequence[Op]]  # from its top and bottom
    overhang: float  # how far it runs on where a page cuts it


@quick_dataclass
class Slice:
    """Drawn from y = 0. Costs are in squares of a tenth of a page left empty."""

    height: float
    ops: tuple[Op, ...] = ()
    source: Source = NOWHERE
    before: float = 0.0  # the larger of this and the `after` above lies between two slices
    after: float = 0.0
    break_before: float = 0.0
    break_after: float = 0.0
    starts_page: bool = False
    links: tuple[tuple[Box, Goto], ...] = ()
    marks: tuple[Mark, ...] = ()
    notes: tuple[Footnote, ...] = ()
    panels: tuple[Panel, ...] = ()
    header: Slice | None = None  # repeated above it at the top of a page
    shrunk: Callable[[float], Slice | None] | None = None  # a figure, within this height
    floats: bool = False

    @property
    def starts_chapter(self) -> bool:
        return any(mark.level == 1 and not mark.y for mark in self.marks)


def gap(above: Slice, below: Slice) -> float:
    return max(above.after, below.before)


def height_of(slices: Sequence[Slice]) -> float:
    gaps = sum(map(gap, slices, slices[1:]))
    return gaps + sum([one.height for one in slices])


def spaced(slices: Sequence[Slice], before: float, after: float) -> list[Slice]:
    """With exactly this much space around them."""
    if not slices:
        return []
    changed = [replace(slices[0], before=before), *slices[1:]]
    return [*changed[:-1], replace(changed[-1], after=after)]


def stacked(slices: Sequence[Slice], stretch: float = 1.0) -> Slice:
    """One slice of them all, with the gaps between them multiplied by `stretch`."""
    tops, y = [], 0.0
    for index, one in enumerate(slices):
        y += gap(slices[index - 1], one) * stretch if index else 0.0
        tops.append(y)
        y += one.height
    whole = overlaid([(one, 0.0, top) for one, top in zip(slices, tops, strict=True)])
    if not slices:
        return whole
    ops = (*_backgrounds(slices, tops), *whole.ops)
    return replace(whole, ops=ops, before=slices[0].before, after=slices[-1].after)


def _backgrounds(slices: Sequence[Slice], tops: Sequence[float]) -> Iterable[Op]:
    """A panel's own last slice is its padding, which draws nothing."""
    for panel in dict.fromkeys(panel for one in slices for panel in one.panels):
        inside = [n for n, one in enumerate(slices) if panel in one.panels]
        last, top = slices[inside[-1]], tops[inside[0]]
        yield from panel.paint(
            top, tops[inside[-1]] + last.height + panel.overhang * bool(last.ops)
        )


def overlaid(parts: Sequence[tuple[Slice, float, float]]) -> Slice:
    """One slice of several, each moved right and down."""
    ops: list[Op] = []
    for one, x, y in parts:
        ops += [Group(one.ops, translate(x, y))] if one.ops and (x or y) else one.ops
    return Slice(
        max((y + one.height for one, _, y in parts), default=0.0),
        tuple(ops),
        parts[0][0].source if parts else NOWHERE,
        links=tuple(
            (Box(box.x + x, box.y + y, box.width, box.height), target)
            for one, x, y in parts
            for box, target in one.links
        ),
        marks=tuple(mark._replace(y=mark.y + y) for one, _, y in parts for mark in one.marks),
        notes=tuple(note for one, _, _ in parts for note in one.notes),
    )
