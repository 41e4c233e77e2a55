"""Puts the pages' bodies between covers, with running heads, page numbers, links and bookmarks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardgen.booklet.typeset.galley import Galley
from cardgen.booklet.typeset.paging import ABOVE_NOTES, PageBody
from cardgen.booklet.typeset.slices import Slice, gap, overlaid, stacked
from cardgen.diagnostics.source import NOWHERE
from cardgen.drawing.frame import Bookmark, Link, Op, Page, Place, Shape, Stroke
from cardgen.drawing.geometry import polyline
from cardgen.model.lengths import MM, Size
from cardgen.model.node import ABSENT, Node
from cardgen.text.markup import Span

_MOST_STRETCH = 1.7  # of the gaps between blocks, to bring a page to its full depth
_MOST_HEAD_WORDS = 20
_RULED_EVERY = 8.5 * MM


@dataclass(frozen=True)
class PagePlan:
    """Front cover, perhaps its inside, the text's pages, pages for notes, and the back cover."""

    galley: Galley
    bodies: Sequence[PageBody]
    back: PageBody

    @property
    def padding(self) -> int:
        return -(len(self.bodies) + 2) % 4

    @property
    def has_inside_cover(self) -> bool:
        return self.padding >= 2 and bool(self.galley.theme.spec.inside_cover.text)

    @property
    def first_page(self) -> int:
        return 2 + self.has_inside_cover

    @property
    def length(self) -> int:
        return len(self.bodies) + 2 + self.padding

    @property
    def waste(self) -> float:
        """Of gaps, pages for notes and split call-outs. A large gap outweighs many small ones."""
        gaps = [max(0.0, body.spare) / self.galley.depth for body in self.bodies]
        gaps[-1:] = [gap * 0.6 for gap in gaps[-1:]]  # a book may end anywhere
        notes = self.padding - self.has_inside_cover
        split = sum(bool(body.slices[-1].panels and body.slices[-1].ops) for body in self.bodies)
        padding = 0.5 * notes**2 + 0.2 * self.has_inside_cover
        return sum(gap**2 for gap in gaps) + padding + 0.3 * split

    def numbers(self) -> dict[str, int]:
        numbered = [*enumerate(self.bodies, self.first_page), (self.length, self.back)]
        return {
            mark.anchor: number
            for number, body in numbered
            for one in body.slices
            for mark in one.marks
        }


class PageAssembler:
    def __init__(self, plan: PagePlan, size: Size, title: str) -> None:
        self._plan, self._galley, self._size, self._title = plan, plan.galley, size, title
        self._spec = plan.galley.theme.spec
        self._chapter = ""

    def pages(self) -> list[Page]:
        plan, spec = self._plan, self._spec
        pages = [self._background(spec.cover, 1)]
        pages += [self._background(spec.inside_cover, 2)] * plan.has_inside_cover
        for body in plan.bodies:
            pages.append(self._inner(self._text(body), len(pages) + 1))
        while len(pages) < plan.length - 1:
            self._chapter = ""
            pages.append(self._inner(self._notes_page(), len(pages) + 1))
        background = self._background(spec.back_cover, plan.length, is_empty=not plan.back.slices)
        left = (self._size.width - self._galley.measure.width) / 2
        pages.append(
            overlaid([(background, 0, 0), (self._text(plan.back, False), left, self._top)])
        )
        return self._linked(pages)

    @property
    def _top(self) -> float:
        return self._spec.margins.top

    def _background(self, template: Node, number: int, **more: Any) -> Slice:
        if not template.text:
            return Slice(0.0)
        page = {"number": number, "side": "right" if number % 2 else "left", **more}
        return Slice(
            0.0, (Place(self._galley.illustrations.template(template, self._size, page=page)),)
        )

    def _inner(self, text: Slice, number: int) -> Slice:
        margins, galley = self._spec.margins, self._galley
        left = margins.inner if number % 2 else margins.outer
        chapters = [mark for mark in text.marks if mark.level == 1]
        opens = bool(chapters) and chapters[0].y < 1
        running = self._chapter if number % 2 and self._chapter else self._title
        self._chapter = chapters[-1].title if chapters else self._chapter
        background = self._background(self._spec.page or ABSENT, number, opens_chapter=opens)
        folio = self._margin_text(str(number), "folio", number)
        below = self._top + galley.depth + galley.styles["folio"].before
        parts = [(background, 0.0, 0.0), (text, left, self._top), (folio, left, below)]
        if not opens and self._chapter:
            head = self._margin_text(running, "running_head", number)
            parts.append((head, left, self._top - head.height - head.after))
        return overlaid(parts)

    def _margin_text(self, text: str, name: str, number: int) -> Slice:
        """One line, with an ellipsis if it is cut; centred or else at the page's outer edge."""
        galley, style = self._galley, self._galley.styles[name]
        if style.text.align != "center":
            style = style.changed(align="right" if number % 2 else "left")
        at = galley.measure.styled(style)
        lines, words = galley.text((Span(text),), at, NOWHERE), text.split()[:_MOST_HEAD_WORDS]
        while len(lines) > 1 and (words := words[:-1]):
            lines = galley.text((Span(" ".join(words) + "\u2026"),), at, NOWHERE)
        return replace(stacked(lines[:1]), after=style.after)

    def _text(self, body: PageBody, is_inner: bool = True) -> Slice:
        galley = self._galley
        gaps = sum(map(gap, body.slices, body.slices[1:]))
        stretch = 1 + body.spare / gaps if gaps and (body.is_cut or body.spare < 0) else 1.0
        parts = [(stacked(body.slices, max(0.5, min(stretch, _MOST_STRETCH))), 0.0, 0.0)]
        tailpiece = self._spec.tailpiece
        if is_inner and not body.is_cut and body.spare > tailpiece.height + 22 * MM:
            drop = min(14 * MM, (body.spare - tailpiece.height) / 2)
            closing = stacked(galley.ornament(tailpiece, galley.measure))
            parts.append((closing, 0.0, parts[0][0].height + drop))
        if body.notes:
            notes = stacked([galley.note(note) for note in body.notes])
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

    def _linked(self, pages: Sequence[Slice]) -> list[Page]:
        places = {
            mark.anchor: (index, mark.y) for index, one in enumerate(pages) for mark in one.marks
        }
        linked, level = [], -1
        for page in pages:
            targets = [(box, self._galley.outline.anchor(goto)) for box, goto in page.links]
            links = tuple(Link(box, *places[anchor]) for box, anchor in targets if anchor in places)
            bookmarks = []
            for mark in (mark for mark in page.marks if mark.level <= 2 and mark.title):
                level = min(level + 1, mark.level - 1)
                bookmarks.append(Bookmark(mark.title, level, mark.y))
            linked.append(Page(self._size, page.ops, links, tuple(bookmarks)))
        return linked
