"""Inline Markdown, and the values in its slots, to spans."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from markdown_it.token import Token

from cardgen.booklet import blocks as b
from cardgen.booklet.source.slots import SLOT, SlotValue
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.layout.resources import LayoutResources
from cardgen.system.suggestions import suggest
from cardgen.text.markup import Span

_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z][A-Za-z0-9]*(?: [^<>]*=[^<>]*)? ?/?>|<!--")
_DASHES = {"---": "—", "--": "–", "...": "…"}
_TYPED_DASH = re.compile(r"(?<![-.])(?:---?|\.\.\.)(?![-.\w]*[-.]{2})")


class InlineReader:
    def __init__(
        self, values: Sequence[SlotValue], resources: LayoutResources, report: Report
    ) -> None:
        self._values, self._resources, self._report = values, resources, report
        self.written_notes: Mapping[int, Mapping[str, list[Token]]] = {}  # those written ^[so]
        self._notes: dict[str, tuple[b.Footnote, Source]] = {}
        self._defined: dict[str, tuple[b.Blocks, Source]] = {}

    def data(self, text: str) -> b.Spans:
        """Text from the game's data, with only the markup that it has on a card."""
        return tuple(self._resources.markup.parse(text, lambda *_: None))

    def authored(self, text: str, source: Source) -> b.Spans:
        """As `data`, with a warning for what looks like markup but is not."""

        def warn(code: str, message: str, hint: str) -> None:
            self._report.warning(code, message, source, hint)

        return tuple(self._resources.markup.parse(text, warn)) if text else ()

    def text(self, text: str) -> str:
        def filled(slot: re.Match[str]) -> str:
            value = self._values[int(slot[1])]
            return value if isinstance(value, str) else ""

        return SLOT.sub(filled, text)

    def spans(self, tokens: Sequence[Token], lines: Sequence[Source]) -> b.Spans:
        items = list(self.items(tokens, lines))
        for block in (item for item in items if isinstance(item, b.Block)):
            hint = "give it a paragraph of its own"
            self._report.error("bad-markdown", "this cannot stand in a title", block.source, hint)
        return tuple(item for item in items if isinstance(item, Span))

    def items(self, tokens: Sequence[Token], lines: Sequence[Source]) -> Iterator[Span | b.Block]:
        bold = italic = row = 0
        link: b.Goto | None = None
        for token in tokens:
            source = lines[min(row, len(lines) - 1)]
            row += token.type in ("softbreak", "hardbreak")
            bold += token.nesting * (token.tag == "strong")
            italic += token.nesting * (token.tag == "em")
            if token.tag == "a":
                target = self.text(str(token.attrs.get("href", "")))
                link = b.Goto(target[1:], source) if target.startswith("#") else None
            for item in self._leaf(token, source):
                if isinstance(item, Span) and (bold or italic or link):
                    item = item._replace(bold=item.bold or bold > 0, tag=item.tag or link)
                    item = item._replace(italic=item.italic != (italic > 0))
                yield item

    def _leaf(self, token: Token, source: Source) -> Iterator[Span | b.Block]:
        match token.type:
            case "text":
                for index, part in enumerate(SLOT.split(token.content)):
                    yield from self._slot(int(part)) if index % 2 else self._prose(part, source)
            case "text_special":
                yield Span(token.content)
            case "code_inline":
                yield Span(self.text(token.content), italic=True)
            case "softbreak" | "hardbreak":
                yield Span(" " if token.type == "softbreak" else "\n")
            case "image":
                yield self.picture(self.text(str(token.attrs["src"])), source)
            case "footnote_ref":
                yield self._mark(token, source)

    def _slot(self, index: int) -> Sequence[Span | b.Block]:
        value = self._values[index]
        if isinstance(value, str):
            return self.data(value)
        return value.spans if isinstance(value, b.Inline) else [value]

    def _prose(self, text: str, source: Source) -> b.Spans:
        text = _LINE_BREAK.sub("\n", text)
        if tag := _TAG.search(text):
            hint = (
                "use Markdown, and {# ... #} for a comment; a backslash before the < silences this"
            )
            self._report.warning("unknown-tag", f'"{tag[0]}" prints as typed', source, hint)
        text = _TYPED_DASH.sub(lambda dash: _DASHES[dash[0]], text)
        return self.authored(re.sub(r"[\\*<]", r"\\\g<0>", text), source)

    def picture(self, name: str, source: Source) -> Span:
        try:
            for fault in self._resources.pictures.get(name).warnings:
                self._report.warning(fault.code, fault.message, source, fault.hint)
        except Fault as fault:
            self._report.add(fault.at(source))
            return Span("??")
        return Span(picture=name)

    def _mark(self, token: Token, source: Source) -> Span:
        label = token.meta.get("label") or f" {len(self._notes)}"
        if label not in self._notes:
            self._notes[label] = b.Footnote(len(self._notes) + 1, []), source
            if not token.meta.get("label"):
                tokens = self.written_notes.get(token.meta["id"], {}).get("tokens", [])
                self.define(label, b.cell(self.spans(tokens, [source]), source), source)
        note = self._notes[label][0]
        return Span(str(note.number), scale=0.68, rise=0.36, tag=note)

    def define(self, label: str, blocks: b.Blocks, source: Source) -> None:
        if label in self._defined:
            message = f'the footnote "{label}" is written twice'
            self._report.error("bad-markdown", message, source, "give one another label")
        self._defined[label] = blocks, source

    def join_footnotes(self) -> None:
        """Once all is read, gives each mark its note."""
        for label, (note, source) in self._notes.items():
            if label in self._defined:
                note.blocks.extend(self._defined[label][0])
            else:
                hint = suggest(label, self._defined) or f"write it as [^{label}]: ..."
                self._report.error("unknown-footnote", f'there is no note "{label}"', source, hint)
        for label, (_, source) in self._defined.items():
            if label not in self._notes:
                message = f'nothing refers to the footnote "{label}", so it is not printed'
                self._report.warning("unused-footnote", message, source)
