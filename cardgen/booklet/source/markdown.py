"""Markdown with slots, to blocks."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.footnote import footnote_plugin

from cardgen.booklet import blocks as b
from cardgen.booklet.source.inline import InlineReader
from cardgen.booklet.source.slots import SLOT, Markdown, SlotValue
from cardgen.booklet.theme import Theme
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.layout.resources import LayoutResources
from cardgen.system import limits
from cardgen.system.suggestions import suggest
from cardgen.system.work import OverBudget
from cardgen.text.markup import Span


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        return url


@cache
def _parser(language: str) -> MarkdownIt:
    quotes = {"de": "„“‚‘", "fr": "«»‹›", "es": "«»“”", "it": "«»“”"}.get(language[:2], "“”‘’")
    parser = _Parser("commonmark", {"html": False, "typographer": True, "quotes": quotes})
    parser.enable(["table", "smartquotes"]).disable(["text_join", "code"])
    footnote_plugin(parser, inline=True, move_to_end=False, always_match_refs=True)
    container_plugin(parser, "section", validate=lambda *_: True)
    return parser


class Reader:
    """One for a whole booklet, as footnotes are numbered throughout."""

    def __init__(
        self, values: Sequence[SlotValue], resources: LayoutResources, theme: Theme, report: Report
    ) -> None:
        self._theme, self._report = theme, report
        self._parser = _parser(resources.language)
        self.inline = InlineReader(values, resources, report)
        self._text, self._rows = Markdown(), list[str]()

    def blocks(self, text: Markdown) -> b.Blocks:
        self._text, self._rows = text, "".join(text.parts).split("\n")
        self._limit_cells()
        found: dict[str, dict[str, dict[int, dict[str, list[Token]]]]] = {}
        tree = SyntaxTreeNode(self._parser.parse("".join(text.parts), found))
        self.inline.written_notes = found.get("footnotes", {}).get("list", {})
        blocks = self._children(tree)
        for node in tree.walk():
            if node.type == "footnote_reference":
                self.inline.define(node.meta["label"], self._children(node), self._place(node))
        return blocks

    def _limit_cells(self) -> None:
        """Before parsing, which fills every short row up to its table's width."""
        cells = columns = 0
        for line, row in enumerate(self._rows):
            if not (bare := row.strip(" \t>")):
                columns = 0
            elif "|" in bare and not bare.strip("|-: \t"):
                columns = max(columns, self._cells_in(line))
            if (cells := cells + columns) > limits.BOOKLET_CELLS:
                place = self._text.place(line)
                raise OverBudget(
                    limits.exceeded("cells in a booklet's tables", limits.BOOKLET_CELLS, place)
                )

    def _place(self, node: SyntaxTreeNode) -> Source:
        while not node.map and node.parent and not node.parent.is_root:
            node = node.parent
        return self._text.place(node.map[0] if node.map else 0)

    def _children(self, parent: SyntaxTreeNode) -> b.Blocks:
        return tuple(block for node in parent.children for block in self._block(node))

    def _block(self, node: SyntaxTreeNode) -> Iterator[b.Block]:
        source = self._place(node)
        match node.type:
            case "paragraph":
                self._warn_of_broken_table(node.children[0].content, source)
                yield from self._paragraph(node.children[0], source)
            case "th" | "td":
                yield from self._paragraph(node.children[0], source)
            case "heading":
                yield b.Heading(int(node.tag[1]), self._spans(node.children[0]), source=source)
            case "bullet_list" | "ordered_list":
                yield self._listing(node, source)
            case "table":
                yield self._table(node, source)
            case "blockquote":
                yield b.Section("quote", (), self._children(node), source=source)
            case "container_section":
                yield self._section(node, source)
            case "fence":
                text = self.inline.text(node.content.rstrip("\n"))
                lines = b.cell([Span(re.sub(r"(?m)^ | (?= )", "\xa0", text))], source)
                yield b.Section("quote", (), lines, source=source)
            case "hr":
                yield b.Divider(source=source)

    def _warn_of_broken_table(self, text: str, source: Source) -> None:
        if re.search(r"^\|.*\|$", text, re.MULTILINE):
            message = "this row is part of no table, and prints as typed"
            hint = "a table needs a header, a |---| line with as many cells, and no blank lines"
            self._report.warning("broken-table", message, source, hint)

    def _spans(self, inline: SyntaxTreeNode) -> b.Spans:
        return self.inline.spans(self._tokens(inline), self._lines(inline))

    def _lines(self, inline: SyntaxTreeNode) -> list[Source]:
        start, end = inline.map or (0, 0)
        return self._text.lines[start:end] or [self._place(inline)]

    def _tokens(self, inline: SyntaxTreeNode) -> list[Token]:
        return (inline.token.children if inline.token else None) or []

    def _paragraph(self, inline: SyntaxTreeNode, source: Source) -> Iterator[b.Block]:
        tokens = self._tokens(inline)
        if len(tokens) == 1 and tokens[0].type == "image":
            caption = self.inline.spans(tokens[0].children or [], [source])
            picture = b.Picture(self.inline.text(str(tokens[0].attrs["src"])))
            yield b.Figure((picture,), caption, source=source)
            return
        spans: list[Span] = []
        for item in (*self.inline.items(tokens, self._lines(inline)), None):
            if isinstance(item, Span):
                spans.append(item)
                continue
            if any(span.text.strip() or span.picture for span in spans):
                spans[0] = spans[0]._replace(text=spans[0].text.lstrip(" "))
                yield b.Paragraph(tuple(spans), source=source)
            spans = []
            if item:
                yield from item.blocks if isinstance(item, b.Several) else [item]

    def _listing(self, node: SyntaxTreeNode, source: Source) -> b.Listing:
        start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
        paragraphs = [p for item in node.children for p in item.children if p.type == "paragraph"]
        items = tuple(self._children(item) for item in node.children)
        return b.Listing(items, start, all(p.hidden for p in paragraphs), source=source)

    def _table(self, node: SyntaxTreeNode, source: Source) -> b.Table:
        rows = [row for part in node.children for row in part.children]
        head, *body = [tuple(tuple(self._block(cell)) for cell in row.children) for row in rows]
        styles = [str(cell.attrs.get("style", ":start")) for cell in rows[0].children]
        aligns = tuple(style.partition(":")[2] for style in styles)
        for row in (row for row in rows if row.map and self._cells_in(row.map[0]) > len(aligns)):
            message = f"this row has more cells than the table's {len(aligns)} columns"
            hint = "a | within a cell needs a backslash before it"
            self._report.error("bad-markdown", message, self._place(row), hint)
        return b.Table(head if any(head) else (), tuple(body), aligns, source=source)

    def _cells_in(self, line: int) -> int:
        return len(re.split(r"(?<!\\)\|", self._rows[line].strip(" \t>|")))

    def _section(self, node: SyntaxTreeNode, source: Source) -> b.Block:
        kind, _, title = node.info.strip().partition(" ")
        known = [*self._theme.callouts, *b.ARRANGEMENTS]
        if not kind:
            hint = "a block that holds another needs more colons than it, at both ends"
            self._report.error("bad-markdown", "this ::: closes nothing", source, hint)
        elif kind not in known:
            message = f'"{SLOT.sub("...", kind)}" is not a kind of block'
            self._report.error("unknown-block", message, source, suggest(kind, known))
        elif node.nester_tokens and not node.nester_tokens.closing.markup.startswith(":::"):
            hint = f"end it with a line of {node.markup}"
            self._report.error("bad-markdown", f'this "{kind}" is never closed', source, hint)
        tokens = self._parser.parseInline(title.strip())[0].children or []
        spans = self.inline.spans(tokens, [source])
        if kind not in known:
            return b.Several(self._children(node), source=source)
        return b.Section(kind, spans, self._children(node), source=source)
