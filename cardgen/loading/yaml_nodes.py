"""YAML and JSON to Nodes, built from the parser's events so that depth costs no recursion."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import yaml

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.loading import yaml_text
from cardgen.loading.yaml_size import events, exceeded, refuse_oversize
from cardgen.model.node import Node
from cardgen.system import limits
from cardgen.system.collector import collector_paused
from cardgen.system.files import shown
from cardgen.system.suggestions import suggest

_NULLS = frozenset({"", "~", "null"})
_COLOR_COMMENT = re.compile(r"[ \t]+(#(?:[0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3}))\s*(#.*)?$", re.I)
_NUMBER_COMMENT = re.compile(r"[ \t]+(#\d.*)")
_SUSPECT_COMMENT = re.compile(r"#(?<=[ \t]#)[0-9a-fA-F]")
_JSON_ESCAPE = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.I)
_SKIPPED = Node(None)  # stands for a key that was refused
_new: Any = tuple.__new__  # twice as fast as a named tuple's own constructor


def read_yaml(path: Path, report: Report) -> Node | None:
    """The file's one document, or None if it cannot be read. Nodes are shared: never edit one."""
    file = shown(path)
    try:
        return parse_yaml(yaml_text.read_text(path, file), file, report)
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
    text = text.removeprefix("\ufeff")
    if file.lower().endswith(".json"):
        text = _JSON_ESCAPE.sub(_join_surrogates, text)
    try:
        yaml_text.refuse_control_characters(text, file)
        with collector_paused():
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


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not been reached."""

    value: Any
    start: Any  # its event
    values_before: int
    height: int = 1
    key: Node | None = None
    merges: tuple[Node, ...] = ()


class _Builder:
    def __init__(self, text: str, file: str, report: Report) -> None:
        self.text, self.file, self.report = text, file, report
        self.stack = [_Open([], None, 0)]
        self.values = 0
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and height
        self.has_suspect_comments = bool(_SUSPECT_COMMENT.search(text))

    @cached_property
    def lines(self) -> list[str]:
        return self.text.splitlines()

    def build(self) -> Node:
        documents = self.stack[0].value
        for event in events(self.text):
            kind = type(event)
            if kind is yaml.ScalarEvent:
                self.scalar(event)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self.open(event, {} if kind is yaml.MappingStartEvent else [])
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self.close(event)
            elif kind is yaml.AliasEvent:
                self.alias(event)
            elif kind is yaml.DocumentStartEvent and documents:
                self.second_document(event)
                break
        return documents[0] if documents else Node(None, Source(self.file, 1, 1))

    def place(self, first: Any, last: Any) -> Source:
        start, end = first.start_mark, last.end_mark
        line, column = start.line, start.column
        length = end.column - column if end.line == line else 0
        place: Source = _new(Source, (self.file, line + 1, column + 1, length, ""))
        return place

    def scalar(self, event: Any) -> None:
        text, place = event.value, self.place(event, event)
        if event.tag:
            self.refuse_tag(event)
        quoted = bool(event.style)
        if self.has_suspect_comments and not quoted:
            text, place = self.rescue_comment(text, place)
        top = self.stack[-1]
        is_key = top.key is None and type(top.value) is dict
        value = text if quoted or is_key or text not in _NULLS else None
        key = top.key
        node = _new(Node, (value, place, key and key[1], quoted))
        # Long text weighs more, since an alias repeats all of it.
        size = 1 + (len(text) >> 6)
        if event.anchor:
            self.anchors[event.anchor] = node, size, 0
        if is_key:
            top.key = node
        else:
            self.count(size, place)
            self.put(node)

    def count(self, size: int, place: Source) -> None:
        self.values += size
        if self.values > limits.YAML_VALUES:
            raise exceeded("values in a file, with aliases expanded", limits.YAML_VALUES, place)

    def open(self, event: Any, value: object) -> None:
        if event.tag:
            self.refuse_tag(event)
        if len(self.stack) > limits.NESTING:
            raise exceeded("levels of nesting", limits.NESTING, self.place(event, event))
        self.stack.append(_Open(value, event, self.values))

    def close(self, event: Any) -> None:
        done = self.stack.pop()
        place = self.place(done.start, event)
        self.count(1, place)
        node = Node(self.merged(done) if done.merges else done.value, place)
        if done.start.anchor:
            self.anchors[done.start.anchor] = node, self.values - done.values_before, done.height
        self.attach(node, done.height)

    def alias(self, event: Any) -> None:
        place = self.place(event, event)
        if event.anchor not in self.anchors:
            nearest = suggest(event.anchor, self.anchors) if len(self.anchors) < 200 else ""
            hint = nearest or "put text that starts with * in quotes"
            message = f'no anchor "&{event.anchor}" is complete before this'
            raise Fault("unknown-anchor", message, hint, place)
        node, size, height = self.anchors[event.anchor]
        if len(self.stack) + height > limits.NESTING + 1:
            raise exceeded("levels of nesting", limits.NESTING, place)
        self.count(size, place)
        self.attach(node, height)

    def attach(self, node: Node, height: int) -> None:
        top = self.stack[-1]
        top.height = max(top.height, height + 1)
        if top.key is None and type(top.value) is dict:
            top.key = node if isinstance(node.value, str) else self.refuse_key(node)
        else:
            self.put(_new(Node, (node.value, node.source, top.key and top.key[1], node.quoted)))

    def put(self, node: Node) -> None:
        top = self.stack[-1]
        key, top.key = top.key, None
        if key is None:
            top.value.append(node)
        elif (name := key[0]) in top.value:
            hint = f"it is first set on line {top.value[name].key.line}"
            self.error("duplicate-key", f'"{name}" is set twice', key.source, hint)
        elif name == "<<" and not key.quoted:
            top.merges += (node,)
        elif key is not _SKIPPED:
            top.value[name] = node

    def merged(self, mapping: _Open) -> dict[str, Node]:
        """With `<<`: the mapping's own keys win, then the earlier of the merged ones."""
        entries: dict[str, Node] = {}
        for merge in mapping.merges:
            for base in merge.value if isinstance(merge.value, list) else [merge]:
                if not isinstance(base.value, dict):
                    message = '"<<" merges a mapping, or a list of them'
                    self.error("wrong-type", message, merge.key or merge.source, "write <<: *name")
                for name, node in base.entries.items():
                    entries.setdefault(name, node)
        entries.update(mapping.value)
        return entries

    def rescue_comment(self, text: str, place: Source) -> tuple[str, Source]:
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

    def refuse_key(self, node: Node) -> Node:
        outer = self.stack[-1].start
        if isinstance(node.value, dict) and outer.flow_style:
            place = self.place(outer, outer)._replace(length=2)
            self.error("syntax", "{{ starts a mapping here", place, yaml_text.QUOTE_BRACES)
        else:
            hint = "put text that starts with [ or { in quotes"
            self.error("syntax", "a key must be plain text", node.source, hint)
        return _SKIPPED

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
