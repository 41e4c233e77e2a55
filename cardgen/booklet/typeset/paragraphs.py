"""Spans to slices, one for each line."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.booklet.blocks import Footnote, Goto, Spans
from cardgen.booklet.theme import Style, Theme
from cardgen.booklet.typeset.slices import NEVER, Slice
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.layout.resources import LayoutResources
from cardgen.model.lengths import Box
from cardgen.text.characters import upper
from cardgen.text.glyph_faults import glyph_faults
from cardgen.text.justified import best_lines, gain_per_space
from cardgen.text.lines import Line, balanced, break_lines, ragged_lines
from cardgen.text.markup import Span
from cardgen.text.placing import arrange, draw_line
from cardgen.text.segments import SMALL_CAPITAL, Segment

_NARROWEST_JUSTIFIED = 21  # ems
_LOOSEST = 0.45  # ems added to a space, beyond which a line is left ragged
_DROPPED_LINES = 2
_CAPITAL_GAP = 0.3  # ems between a dropped capital and its lines
_LEAD_IN = re.compile(r"(?:[^ ]+ ){1,3}")


class Measure(NamedTuple):
    """The column that blocks are set in."""

    x: float
    width: float
    style: Style

    def inset(self, left: float, right: float = 0.0) -> Measure:
        return Measure(self.x + left, max(self.style.size, self.width - left - right), self.style)

    def styled(self, style: Style) -> Measure:
        return Measure(self.x, self.width, style)


class Paragraphs:
    def __init__(self, resources: LayoutResources, theme: Theme, report: Report) -> None:
        self._setter, self._language = resources.typesetter, resources.language
        self._theme, self._report = theme, report

    def segments(self, spans: Spans, style: Style) -> list[Segment]:
        if style.caps == "all":
            spans = tuple(span._replace(text=upper(span.text, self._language)) for span in spans)
        elif style.caps == "small":
            spans = tuple(part for span in spans for part in _small_capitals(span, self._language))
        return self._setter.segments(spans, style.text, style.size)

    def widths(self, spans: Spans, style: Style) -> tuple[float, float]:
        """Of its widest word, and of its longest line if it is not wrapped."""
        segments = self.segments(spans, style)
        narrow, wide = (break_lines(segments, limit) for limit in (0.0, NEVER))
        longest = [max((line.width for line in lines), default=0.0) for lines in (narrow, wide)]
        return longest[0] * style.size + 0.01, longest[1] * style.size + 0.01

    def lines(self, spans: Spans, at: Measure, source: Source, even: bool = False) -> list[Slice]:
        style, limit = at.style, at.width / at.style.size
        segments = self.segments(spans, style)
        if style.text.align == "justify" and limit >= _NARROWEST_JUSTIFIED:
            lines = best_lines(segments, lambda _: limit, self._language)
        else:
            lines = ragged_lines(segments, limit, self._language)
            lines = balanced(segments, lines) if even or style.text.align == "center" else lines
        return self._slices(lines, [at] * len(lines), source)

    def opening(self, spans: Spans, at: Measure, source: Source) -> list[Slice]:
        """A chapter's first paragraph."""
        how, first = self._theme.spec.opening, spans[0]
        lead = _LEAD_IN.match(first.text)
        if how == "plain" or not lead or not "A" <= first.text[0] < "\u0590":
            return self.lines(spans, at, source)
        small = tuple(_small_capitals(first._replace(text=lead[0]), self._language))
        rest = (first._replace(text=first.text[lead.end() :]), *spans[1:])
        if how == "drop-cap" and first.text[0].isupper():
            tail = tuple(_small_capitals(first._replace(text=lead[0][1:]), self._language))
            if dropped := self._dropped(first.text[0], tail + rest, at, source):
                return dropped
        return self.lines(small + rest, at, source)

    def _dropped(self, letter: str, spans: Spans, at: Measure, source: Source) -> list[Slice]:
        style, look = at.style, self._theme.styles["drop_cap"].text
        reach = (_DROPPED_LINES - 1) * style.line + self._setter.cap_height(style.text) * style.size
        size = reach / self._setter.cap_height(look)
        capital = break_lines(self._setter.segments([Span(letter)], look), NEVER)[0]
        narrow = at.inset(capital.width * size + _CAPITAL_GAP * style.size)

        def measure(row: int) -> Measure:
            return narrow if row < _DROPPED_LINES else at

        segments = self.segments(spans, style)
        lines = best_lines(segments, lambda row: measure(row).width / style.size, self._language)
        if len(lines) < _DROPPED_LINES:
            return []
        first, *others = self._slices(lines, [measure(n) for n in range(len(lines))], source)
        baseline = self.baseline(style) + (_DROPPED_LINES - 1) * style.line
        ops = draw_line(capital, at.x, baseline, 0, size, "left", look.outline)
        return [replace(first, ops=(*ops, *first.ops)), *others]

    def baseline(self, style: Style) -> float:
        """Capitals are centred in their line."""
        return (style.line + self._setter.cap_height(style.text) * style.size) / 2

    def _slices(self, lines: Sequence[Line], at: Sequence[Measure], source: Source) -> list[Slice]:
        last = len(lines) - 1
        for severity, fault in glyph_faults([s for line in lines for s in line.segments]):
            self._report.add(replace(fault.at(source), severity=severity))
        return [self._slice(line, at[row], source, row, last) for row, line in enumerate(lines)]

    def _slice(self, line: Line, at: Measure, source: Source, row: int, last: int) -> Slice:
        style, align = at.style, at.style.text.align
        limit = at.width / style.size
        is_loose = limit < _NARROWEST_JUSTIFIED or gain_per_space(line, limit) > _LOOSEST
        if align == "justify" and is_loose and line.width <= limit:
            align = "start"
        if line.width > limit + 0.05 and (align != "justify" or len(line.segments) < 2):
            words = line.text[:40]
            hint = "shorten it, or give its table fewer columns"
            self._report.error("text-overflow", f'"{words}" is wider than its column', source, hint)
        baseline = self.baseline(style)
        ops = draw_line(
            line, at.x, baseline, at.width, style.size, align, style.text.outline, source
        )
        tags = [segment.run.tag for segment in line.segments if segment.run and segment.run.tag]
        tagged = list(self._tagged(line, at, align)) if tags else []
        return Slice(
            style.line,
            tuple(ops),
            source,
            before=0.0 if row else style.before,
            after=style.after if row == last else 0.0,
            # Neither a first nor a last line is left alone on a page.
            break_before=NEVER if row and row in (1, last) else 0.3 * bool(row),
            links=tuple((box, tag) for box, tag in tagged if isinstance(tag, Goto)),
            notes=tuple(dict.fromkeys(tag for tag in tags if isinstance(tag, Footnote))),
        )

    def _tagged(self, line: Line, at: Measure, align: str) -> Iterator[tuple[Box, Hashable]]:
        size = at.style.size
        segments, x, gain = arrange(line, at.x, at.width, size, align)
        for segment in segments:
            width = segment.width * size + gain * (segment.width - segment.bare_width > 0.1)
            if segment.run and segment.run.tag:
                seen = segment.bare_width * size if segment is segments[-1] else width
                yield Box(x, 0.0, seen, at.style.line), segment.run.tag
            x += width


def _small_capitals(span: Span, language: str) -> Iterator[Span]:
    """Made from capitals, as few fonts have their own."""
    if span.picture:
        yield span
    for part in re.findall(r"[^\W\d_]+|[\W\d_]+", span.text):
        lead = len(part) if not part.isalpha() or part.isupper() else int(part[0].isupper())
        if lead:
            yield span._replace(text=part[:lead])
        if part[lead:]:
            yield span._replace(text=upper(part[lead:], language), scale=span.scale * SMALL_CAPITAL)
