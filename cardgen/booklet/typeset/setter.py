"""What every kind of block is set with."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable

from cardgen.booklet import blocks as b
from cardgen.booklet.theme import Ornament, Theme
from cardgen.booklet.typeset.illustrations import Illustrations
from cardgen.booklet.typeset.outline import Outline
from cardgen.booklet.typeset.paragraphs import Measure, Paragraphs
from cardgen.booklet.typeset.slices import Slice
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.drawing.frame import Place
from cardgen.drawing.geometry import translate
from cardgen.model.lengths import Size
from cardgen.text.markup import Span

SMALLEST_TYPE = 6.0  # to which a table or a fixed-width block shrinks


class Setter(ABC):
    """`area` is the text's on a page. `zoom` scales all the type."""

    def __init__(
        self,
        theme: Theme,
        illustrations: Illustrations,
        outline: Outline,
        area: Size,
        report: Report,
        zoom: float = 1.0,
    ) -> None:
        self.theme, self.illustrations = theme, illustrations
        self.outline, self.report = outline, report
        self.styles, self.depth = theme.scaled(zoom), area.height
        self.paragraphs = Paragraphs(illustrations.composer.resources, theme, report)
        self.measure = Measure(0.0, area.width, self.styles["body"])

    @abstractmethod
    def blocks(self, blocks: Iterable[b.Block], at: Measure) -> list[Slice]:
        """Sets the blocks that another block holds."""

    def text(self, spans: b.Spans, at: Measure, source: Source, even: bool = False) -> list[Slice]:
        return self.paragraphs.lines(self._linked(spans), at, source, even)

    def ornament(self, ornament: Ornament, at: Measure) -> list[Slice]:
        if not ornament.template.text:
            return []
        frame = self.illustrations.template(ornament.template, Size(at.width, ornament.height))
        return [Slice(ornament.height, (Place(frame, translate(at.x, 0)),))]

    def _linked(self, spans: b.Spans) -> b.Spans:
        def linked(span: Span) -> Span:
            if not isinstance(span.tag, b.Goto):
                return span
            if span.tag.is_page:
                return span._replace(text=self.outline.page(span.tag))
            self.outline.anchor(span.tag)
            return span._replace(color=span.color or self.theme.color("accent"))

        return tuple(map(linked, spans))
