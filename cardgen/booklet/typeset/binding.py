"""Puts leaves between covers, with running heads, page numbers, links and bookmarks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardgen.booklet.typeset.galley import Galley
from cardgen.booklet.typeset.paging import ABOVE_NOTES, Leaf
from cardgen.booklet.typeset.slices import Slice, gap, overlaid, stacked
from cardgen.diagnostics.source import NOWHERE
from cardgen.drawing.frame import Bookmark, Link, Op, Page, Place, Shape, Stroke
from cardgen.drawing.geometry import polyline
from cardgen.model.lengths import MM, Size
from cardgen.model.node import ABSENT, Node
from cardgen.text.markup import Span

_MOST_STRETCH = 1.7  # of the gaps between blocks, to bring a page to its full depth
_RULED_EVERY = 8.5 * MM


@dataclass(frozen=True)
class Plan:
    """Front cover, perhaps its inside, the leaves, pages for notes, and the back cover."""

    galley: Galley
    leaves: Sequence[Leaf]
    back: Leaf

    @property
    def padding(self) -> int:
        return -(len(self.leaves) + 2) % 4

    @property
    def has_inside_cover(self) -> bool:
        return self.padding >= 2 and bool(self.galley.theme.spec.inside_cover.text)

    @property
    def first_page(self) -> int:
        return 2 + self.has_inside_cover

    @property
    def length(self) -> int:
        return len(self.leaves) + 2 + self.padding

    @property
    def waste(self) -> float:
        """Of gaps, pages for notes and split call-outs. A large gap outweighs many small ones."""
        gaps = [max(0.0, leaf.spare) / self.galley.depth for leaf in self.leaves]
        gaps[-1:] = [gap * 0.6 for gap in gaps[-1:]]  # a book may end anywhere
        notes = self.padding - self.has_inside_cover
        split = sum(bool(leaf.slices[-1].panels and leaf.slices[-1].ops) for leaf in self.leaves)
        padding = 0.5 * notes**2 + 0.2 * self.has_inside_cover
        return sum(gap**2 for gap in gaps) + padding + 0.3 * split

    def numbers(self) -> dict[str, int]:
        numbered = [*enumerate(self.leaves, self.first_page), (self.length, self.back)]
        return {
            mark.anchor: number
            for number, leaf in numbered
            for one in leaf.slices
            for mark in one.marks
        }


class Binder:
    def __init__(self, plan: Plan, size: Size, title: str) -> None:
        self._plan, self._galley, self._size, self._title = plan, plan.galley, size, title
        self._spec = plan.galley.theme.spec
        self._chapter = ""

    def pages(self) -> list[Page]:
        plan, spec = self._plan, self._spec
        sheets = [self._ground(spec.cover, 1)]
        sheets += [self._ground(spec.inside_cover, 2)] * plan.has_inside_cover
        for leaf in plan.leaves:
            sheets.append(self._inner(self._text(leaf), len(sheets) + 1))
        while len(sheets) < plan.length - 1:
            self._chapter = ""
            sheets.append(self._inner(self._notes_page(), len(sheets) + 1))
        ground = self._ground(spec.back_cover, plan.length, is_empty=not plan.back.slices)
        left = (self._size.width - self._galley.measure.width) / 2
        sheets.append(overlaid([(ground, 0, 0), (self._text(plan.back, False), left, self._top)]))
        return self._linked(sheets)

    @property
    def _top(self) -> float:
        return self._spec.margins.top

    def _ground(self, template: Node, number: int, **more: Any) -> Slice:
        if not template.text:
            return Slice(0.0)
        page = {"number": number, "side": "right" if number % 2 else "left", **more}
        return Slice(0.0, (Place(self._galley.exhibits.template(template, self._size, page=page)),))

    def _inner(self, text: Slice, number: int) -> Slice:
        margins, galley = self._spec.margins, self._galley
        left = margins.inner if number % 2 else margins.outer
        chapters = [mark for mark in text.marks if mark.level == 1]
        opens = bool(chapters) and chapters[0].y < 1
        running = self._chapter if number % 2 and self._chapter else self._title
        self._chapter = chapters[-1].title if chapters else self._chapter
        ground = self._ground(self._spec.page or ABSENT, number, opens_chapter=opens)
        folio = self._furniture(str(number), "folio", number)
        below = self._top + galley.depth + galley.styles["folio"].before
        parts = [(ground, 0.0, 0.0), (text, left, self._top), (folio, left, below)]
        if not opens and self._chapter:
            head = self._furniture(running, "running_head", number)
            parts.append((head, left, self._top - head.height - head.after))
        return overlaid(parts)

    def _furniture(self, text: str, name: str, number: int) -> Slice:
        """One line, centred or else at the page's outer edge."""
        galley, style = self._galley, self._galley.styles[name]
        if style.text.align != "center":
            style = style.changed(align="right" if number % 2 else "left")
        lines = galley.text((Span(text),), galley.measure.styled(style), NOWHERE)
        return replace(stacked(lines[:1]), after=style.after)

    def _text(self, leaf: Leaf, is_inner: bool = True) -> Slice:
        galley = self._galley
        gaps = sum(map(gap, leaf.slices, leaf.slices[1:]))
        stretch = 1 + leaf.spare / gaps if gaps and (leaf.is_cut or leaf.spare < 0) else 1.0
        parts = [(stacked(leaf.slices, max(0.5, min(stretch, _MOST_STRETCH))), 0.0, 0.0)]
        tailpiece = self._spec.tailpiece
        if is_inner and not leaf.is_cut and leaf.spare > tailpiece.height + 22 * MM:
            drop = min(14 * MM, (leaf.spare - tailpiece.height) / 2)
            closing = stacked(galley.ornament(tailpiece, galley.measure))
            parts.append((closing, 0.0, parts[0][0].height + drop))
        if leaf.notes:
            notes = stacked([galley.note(note) for note in leaf.notes])
            rule = self._rule(-ABOVE_NOTES / 3, galley.measure.width / 4)
            parts.append((replace(notes, ops=(rule, *notes.ops)), 0.0, galley.depth - notes.height))
        return overlaid(parts)

    def _rule(self, y: float, width: float) -> Op:
        stroke = Stroke(self._galley.theme.color("rule"), 0.4)
        return Shape(polyline([(0.0, y), (width, y)]), None, stroke)

    def _notes_page(self) -> Slice:
        galley = self._galley
        at = galley.measure.styled(galley.styles["chapter"]._replace(after=0.0))
        lines = galley.text((Span(galley.theme.word("notes")),), at, NOWHERE)
        title = stacked(lines + galley.ornament(self._spec.under_chapter, at))
        count = int((galley.depth - title.height) / _RULED_EVERY)
        rules = [self._rule(galley.depth - n * _RULED_EVERY, at.width) for n in range(count)]
        return replace(title, ops=(*title.ops, *rules))

    def _linked(self, sheets: Sequence[Slice]) -> list[Page]:
        places = {
            mark.anchor: (index, mark.y) for index, one in enumerate(sheets) for mark in one.marks
        }
        pages, level = [], -1
        for sheet in sheets:
            targets = [(box, self._galley.outline.anchor(goto)) for box, goto in sheet.links]
            links = tuple(Link(box, *places[anchor]) for box, anchor in targets if anchor in places)
            bookmarks = []
            for mark in (mark for mark in sheet.marks if mark.level <= 2 and mark.title):
                level = min(level + 1, mark.level - 1)
                bookmarks.append(Bookmark(mark.title, level, mark.y))
            pages.append(Page(self._size, sheet.ops, links, tuple(bookmarks)))
        return pages
