"""YAML and JSON to Nodes, built from the parser's events."""

from __future__ import annotations

import re
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import yaml

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.loading import yaml_text
from cardgen.loading.yaml_size import events, refuse_oversize
from cardgen.model.node import Node
from cardgen.system import limits
from cardgen.system.files import shown
from cardgen.system.suggestions import suggest
from cardgen.system.text_files import read_text

_NULLS = frozenset({"", "~", "null"})
_COLOR_COMMENT = re.compile(r"[ \t]+(#(?:[0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3}))\s*(#.*)?$", re.I)
_NUMBER_COMMENT = re.compile(r"[ \t]+(#\d.*)")
_SUSPECT_COMMENT = re.compile(r"#(?<=[ \t]#)[0-9a-fA-F]")
_JSON_ESCAPE = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.I)


def read_yaml(path: Path, report: Report) -> Node | None:
    """The file's one document, or None if it cannot be read. Nodes are shared: never edit one."""
    file = shown(path)
    try:
        return parse_yaml(read_text(path, report), file, report)
    except Fault as fault:
        report.add(fault.at(Source(file)))
        return None


def parse_yaml(text: str, file: str, report: Report) -> Node | None:
    """As `read_yaml`. Faults that leave the rest readable, such as a duplicate key, give a Node."""
    node, diagnostics = (_parse_long if len(text) > 50_000 else _parse_short)(text, file)
    report.extend(diagnostics)
    return node


def _parse(text: str, file: str) -> tuple[Node | None, tuple[Diagnostic, ...]]:
    report, node = Report(), None
    try:
        if file.lower().endswith(".json"):
            text = _JSON_ESCAPE.sub(_join_surrogates, text)
            yaml_text.refuse_json_comments(text, file)
        yaml_text.refuse_control_characters(text, file)
        refuse_oversize(text, file)
        node = _Builder(text, file, report).build()
    except yaml.MarkedYAMLError as error:
        report.add(yaml_text.syntax_fault(error, text, file).at(NOWHERE))
    except (yaml.YAMLError, UnicodeError) as error:
        report.error("syntax", f"this is not valid YAML: {error}", Source(file))
    except Fault as fault:
        report.add(fault.at(Source(file)))
    return node, tuple(report)


# Each variant and each rebuild reads the same files again.
_parse_short = lru_cache(maxsize=256)(_parse)
_parse_long = lru_cache(maxsize=6)(_parse)


def _join_surrogates(escape: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes, which YAML refuses."""
    if not escape[1]:
        return escape[0]
    return f"\\U{ord(bytes.fromhex(escape[1] + escape[2]).decode('utf-16-be')):08x}"


class _Builder:
    def __init__(self, text: str, file: str, report: Report) -> None:
        self.text, self.file, self.report = text, file, report
        self.events = events(text)
        self.values = self.deepest = 0
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and height
        self.has_suspect_comments = bool(_SUSPECT_COMMENT.search(text))

    @cached_property
    def lines(self) -> list[str]:
        return self.text.splitlines()

    def build(self) -> Node:
        starts = (event for event in self.events if type(event) is yaml.DocumentStartEvent)
        if not next(starts, None):
            return Node(None, Source(self.file, 1, 1))
        node = self.node(next(self.events), 0)
        if second := next(starts, None):
            self.second_document(second)
        return node

    def place(self, first: Any, last: Any) -> Source:
        start, end = first.start_mark, last.end_mark
        length = end.column - start.column if end.line == start.line else 0
        return Source(self.file, start.line + 1, start.column + 1, length)

    def node(self, event: Any, depth: int, key: Source | None = None, is_key: bool = False) -> Node:
        """What starts at the event, within `depth` lists and mappings."""
        if type(event) is yaml.AliasEvent:
            return self.alias(event, depth)._replace(key=key)
        if event.tag:
            self.refuse_tag(event)
        if type(event) is not yaml.ScalarEvent:
            return self.collection(event, depth, key)
        text, place, quoted = event.value, self.place(event, event), bool(event.style)
        if self.has_suspect_comments and not quoted:
            text, place = self.check_comment(text, place)
        node = Node(text if quoted or is_key or text not in _NULLS else None, place, key, quoted)
        size = 1 + len(text) // 64  # long text weighs more, since an alias repeats all of it
        if event.anchor:
            self.anchors[event.anchor] = node, size, 0
        if not is_key:
            self.count(size, place)
        return node

    def collection(self, start: Any, depth: int, key: Source | None) -> Node:
        values, deepest, self.deepest = self.values, self.deepest, 0
        self.reach(depth + 1, start)
        read = self.mapping if type(start) is yaml.MappingStartEvent else self.sequence
        value, end = read(start, depth + 1)
        node = Node(value, self.place(start, end), key)
        self.count(1, node.source)
        if start.anchor:
            self.anchors[start.anchor] = node, self.values - values, self.deepest - depth
        self.deepest = max(deepest, self.deepest)
        return node

    def sequence(self, _start: Any, depth: int) -> tuple[Any, Any]:
        items = []
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            items.append(self.node(event, depth))
        return items, event

    def mapping(self, start: Any, depth: int) -> tuple[Any, Any]:
        """With `<<`, the mapping's own keys win, then the earlier of the merged ones."""
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            key = self.node(event, depth, is_key=True)
            value = self.node(next(self.events), depth, key.source)
            if not isinstance(name := key.value, str):
                self.refuse_key(key, start)
            elif name in own:
                hint = f"it is first set on line {(own[name].key or NOWHERE).line}"
                self.error("duplicate-key", f'"{name}" is set twice', key.source, hint)
            elif name == "<<" and not key.quoted:
                self.merge(value, merged)
            else:
                own[name] = value
        return merged | own if merged else own, event

    def merge(self, merge: Node, entries: dict[str, Node]) -> None:
        for base in merge.value if isinstance(merge.value, list) else [merge]:
            if not isinstance(base.value, dict):
                message = '"<<" merges a mapping, or a list of them'
                self.error("wrong-type", message, merge.key or merge.source, "write <<: *name")
            for name, node in base.entries.items():
                entries.setdefault(name, node)

    def alias(self, event: Any, depth: int) -> Node:
        place = self.place(event, event)
        if event.anchor not in self.anchors:
            nearest = suggest(event.anchor, self.anchors) if len(self.anchors) < 200 else ""
            hint = nearest or "put text that starts with * in quotes"
            message = f'no anchor "&{event.anchor}" is complete before this'
            raise Fault("unknown-anchor", message, hint, place)
        node, size, height = self.anchors[event.anchor]
        self.reach(depth + height, event)
        self.count(size, place)
        return node

    def reach(self, depth: int, event: Any) -> None:
        """Also bounds the recursion."""
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise limits.exceeded("levels of nesting", limits.NESTING, self.place(event, event))

    def count(self, size: int, place: Source) -> None:
        self.values += size
        if self.values > limits.YAML_VALUES:
            raise limits.exceeded(
                "values in a file, with aliases expanded", limits.YAML_VALUES, place
            )

    def check_comment(self, text: str, place: Source) -> tuple[str, Source]:
        """Notices a colour or a number sign that YAML has taken for a comment."""
        if place.line > len(self.lines) or (text and not place.length):
            return text, place
        line, end = self.lines[place.line - 1], place.column - 1 + place.length
        found = (_NUMBER_COMMENT if text else _COLOR_COMMENT).match(line, end)
        if not found:
            return text, place
        comment = Source(self.file, place.line, found.start(1) + 1, len(found[1]))
        message = f"{found[1]} is read as a comment"
        if text:
            hint = "put the text in quotes, or a space after # if it is a comment"
            self.report.warning("text-as-comment", message, comment, hint)
            return text, place
        self.error("syntax", message, comment, f'put a colour in quotes: "{found[1]}"')
        return found[1], comment

    def refuse_key(self, node: Node, outer: Any) -> None:
        if isinstance(node.value, dict) and outer.flow_style:
            place = self.place(outer, outer)._replace(length=2)
            self.error("syntax", "{{ starts a mapping here", place, yaml_text.QUOTE_BRACES)
        else:
            hint = "put text that starts with [ or { in quotes"
            self.error("syntax", "a key must be plain text", node.source, hint)

    def refuse_tag(self, event: Any) -> None:
        tag = event.tag.replace("tag:yaml.org,2002:", "!!")
        hint = "remove it, or put text that starts with ! in quotes"
        self.error("syntax", f'the tag "{tag}" is not supported', self.place(event, event), hint)

    def second_document(self, event: Any) -> None:
        place = self.place(event, event)
        rest = (line.strip() for line in self.lines[place.line - 1 :])
        if any(line not in ("", "---", "...") and line[0] != "#" for line in rest):
            hint = 'remove the "---"; in a list, each card starts with "- "'
            self.error("syntax", "a second document starts here", place, hint)

    def error(self, code: str, message: str, place: Source, hint: str) -> None:
        self.report.error(code, message, place, hint)
        # A faulty entry weighs more, so that a file of nothing else soon meets the limit.
        self.count(100, place)
