"""Sets blocks in one long column of slices."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from cardgen.booklet import blocks as b
from cardgen.booklet.typeset.figures import set_figure
from cardgen.booklet.typeset.paragraphs import Measure
from cardgen.booklet.typeset.sections import set_section
from cardgen.booklet.typeset.setter import SMALLEST_TYPE, Setter
from cardgen.booklet.typeset.slices import NEVER, Slice, overlaid, spaced, stacked
from cardgen.booklet.typeset.tables import set_gallery, set_table
from cardgen.drawing.frame import Shape, Stroke
from cardgen.drawing.geometry import polyline
from cardgen.model.lengths import Box
from cardgen.text.markup import Span


class Galley(Setter):
    @cached_property
    def _already_set(self) -> dict[b.Block | b.Footnote, list[Slice]]:
        return {}

    def matter(self, blocks: Sequence[b.Block], at: Measure | None = None) -> list[Slice]:
        slices = []
        for above, block in zip([None, *blocks], blocks, strict=False):
            opens = at is None and isinstance(above, b.Heading) and above.level == 1
            slices += self._once(block, partial(self._block, block, at or self.measure, opens))
        return slices

    def blocks(self, blocks: Iterable[b.Block], at: Measure) -> list[Slice]:
        return [one for block in blocks for one in self._block(block, at)]

    def note(self, note: b.Footnote) -> Slice:
        return self._once(note, partial(self._note, note))[0]

    def _once(self, key: b.Block | b.Footnote, set_it: Callable[[], list[Slice]]) -> list[Slice]:
        """Only what prints a page number is set again."""
        reads = self.outline.reads
        made = self._already_set.get(key) or set_it()
        if reads == self.outline.reads:
            self._already_set[key] = made
        return made

    def _note(self, note: b.Footnote) -> list[Slice]:
        at = self.measure.styled(self.styles["footnote"])
        made = stacked(self._item(f"{note.number}.", note.blocks, at, 1.5 * at.style.size))
        if made.notes:
            message = "a footnote cannot have a footnote of its own"
            self.report.error("bad-markdown", message, made.source)
        return [made]

    def _block(self, block: b.Block, at: Measure, opens: bool = False) -> list[Slice]:
        match block:
            case b.Paragraph():
                return self._paragraph(block, at, opens)
            case b.Heading():
                return self._heading(block, at)
            case b.Listing():
                return self._listing(block, at)
            case b.FixedWidth():
                return self._fixed_width(block, at)
            case b.Table():
                return set_table(self, block, at)
            case b.Figure():
                return set_figure(self, block, at)
            case b.Gallery():
                return set_gallery(self, block, at)
            case b.Section():
                return set_section(self, block, at)
            case b.Contents():
                return self._contents(block, at)
            case b.Divider():
                rule = spaced(self.ornament(self.theme.spec.divider, at), 8.0, 8.0)
                return [replace(one, break_before=NEVER) for one in rule]
            case b.Several():
                return self.blocks(block.blocks, at)
            case b.Deferred():
                return self.blocks(block.make(), at)
            case b.PageBreak(starts_back_cover=True):
                hint = "write it once, outside any list or block"
                message = "the back cover cannot start here"
                self.report.error("bad-markdown", message, block.source, hint)
        return [Slice(0.0, source=block.source, starts_page=True, break_after=NEVER)]

    def _paragraph(self, block: b.Paragraph, at: Measure, opens: bool) -> list[Slice]:
        how = self.paragraphs.opening if opens else self.paragraphs.lines
        lines = how(self._linked(block.spans), at, block.source)
        if lines and block.spans[-1].text.endswith(":"):
            lines[-1] = replace(lines[-1], break_after=20.0)
        return lines

    def _fixed_width(self, block: b.FixedWidth, at: Measure) -> list[Slice]:
        """The type shrinks so that no line wraps."""
        rows = block.text.expandtabs(4).replace(" ", "\xa0").split("\n")
        spans, style = (Span("\n".join(row or "\xa0" for row in rows)),), self.styles["code"]
        fitting = style.size * at.width / (self.paragraphs.widths(spans, style)[1] + 0.1)
        if fitting < min(SMALLEST_TYPE, style.size):
            message = f"this block is too wide even at {SMALLEST_TYPE:g} pt, so its lines wrap"
            self.report.warning("too-wide", message, block.source, "shorten its longest lines")
            spans = (Span(re.sub("\xa0(?=[^\xa0])", " ", spans[0].text)),)
        size = min(style.size, max(fitting, SMALLEST_TYPE))
        lines = self.text(spans, at.styled(style._replace(size=size)), block.source)
        return lines[:1] + [replace(one, break_before=one.break_before + 30) for one in lines[1:]]

    def _heading(self, block: b.Heading, at: Measure) -> list[Slice]:
        style = self.styles[("chapter", "section", "subsection")[min(block.level, 3) - 1]]
        lines = self.text(block.spans, at.styled(style), block.source, even=True)
        if block.level == 1:
            lines += self.ornament(self.theme.spec.under_chapter, at)
        whole = stacked(spaced(lines[:-1], 0.0, 0.0) + spaced(lines[-1:], 0.0, 0.0))
        marks = (self.outline.marks[block],) if block in self.outline.marks else ()
        whole = replace(whole, marks=marks, break_before=-1.0, break_after=NEVER)
        return spaced([whole], style.before, style.after)

    def _listing(self, block: b.Listing, at: Measure) -> list[Slice]:
        size, start, slices = at.style.size, block.start, []
        digits = 0 if start is None else len(str(start + len(block.items) - 1))
        between = at.style.after * (0.35 if block.is_tight else 0.9)
        inside = at.styled(at.style._replace(after=between))
        for index, item in enumerate(block.items):
            marker = self.theme.spec.bullet if start is None else f"{start + index}."
            marker = "☐☑"[block.ticks[index]] if index in block.ticks else marker
            made = self._item(marker, item, inside, size * (1.15 + 0.45 * digits))
            made = spaced(made, 0.0, between)
            if made and index and index in (1, len(block.items) - 1):
                made[0] = replace(made[0], break_before=NEVER if len(made) == 1 else 2.0)
            if len(made) == 1 and not index and len(block.items) > 1:
                made[0] = replace(made[0], break_after=NEVER)
            slices += made
        return spaced(slices, 0.0, at.style.after)

    def _item(
        self, marker: str, blocks: Iterable[b.Block], at: Measure, indent: float
    ) -> list[Slice]:
        slices = [replace(one, floats=False) for one in self.blocks(blocks, at.inset(indent))]
        first = slices[0] if slices else Slice(at.style.line)
        style = at.style.changed(align="right", color=self.theme.color("accent"))
        right = indent - 0.4 * style.size
        beside = Measure(at.x + right - 5 * style.size, 5 * style.size, style._replace(caps="none"))
        ops = stacked(self.text((Span(marker),), beside, first.source)).ops
        return [replace(first, ops=(*ops, *first.ops), shrunk=None), *slices[1:]]

    def _contents(self, block: b.Contents, at: Measure) -> list[Slice]:
        slices = []
        for mark in (mark for mark in self.outline.marks.values() if mark.level <= block.depth):
            style = self.styles["contents" if mark.level == 1 else "subcontents"]
            inside = at.styled(style).inset(at.width * 0.08, at.width * 0.08)
            inside = inside.inset((mark.level - 1) * 1.3 * style.size)
            target = b.Goto(mark.anchor, block.source)
            slices.append(self._entry(mark.title, target, inside))
        return spaced(slices, 6.0, 10.0)

    def _entry(self, title: str, target: b.Goto, at: Measure) -> Slice:
        style, right = at.style, at.x + at.width
        words = self.text((Span(title),), at.inset(0, 2.5 * style.size), target.source)
        number = (Span(self.outline.page(target)),)
        folio = stacked(self.text(number, at.styled(style.changed(align="right")), target.source))
        entry = stacked(words)
        top, start = entry.height - style.line, self.paragraphs.widths((Span(title),), style)[1]
        y, ops = top + self.paragraphs.baseline(style) - 0.4, entry.ops
        if len(words) == 1 and start < at.width - 3 * style.size:
            dots = Stroke(self.theme.color("rule"), 0.9, (0.01, 3.6), "round")
            leader = polyline([(right - 1.7 * style.size, y), (at.x + start + 4, y)])
            ops += (Shape(leader, None, dots),)
        whole = overlaid([(replace(entry, ops=ops), 0.0, 0.0), (folio, 0.0, top)])
        link = Box(at.x, 0.0, at.width, whole.height), target
        return replace(whole, links=(link,), before=style.before, after=style.after)
