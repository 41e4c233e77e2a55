"""Runs the Jinja2 in a booklet's text.

Statements are walked here, one at a time, so that each fault has its own line and hides no other.
A value never enters the Markdown: a numbered slot stands for it until the Markdown is parsed.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from jinja2 import nodes

from cardgen.booklet.blocks import Block, Figure, Illustration, Inline
from cardgen.booklet.source.rule_reads import RuleRead
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.expressions.lookup import describe, printed
from cardgen.expressions.loops import loop_facts, loop_items
from cardgen.expressions.prose import compile_parsed, parse
from cardgen.model.node import Node
from cardgen.system import limits
from cardgen.system.files import Files, shown
from cardgen.system.text_files import read_text
from cardgen.system.work import OverBudget, WorkBudget

# Noncharacters, which neither a file nor a character reference can bring in.
SLOT = re.compile("\ufdd0([0-9]+)\ufdd1")
_RESERVED = re.compile("[\ufdd0-\ufdd2\0]")
_KEPT_BREAK = "\ufdd2\n"
_TAG_OR_LINE = re.compile(r"\{%(?:(?!\{%).)*?%\}|\{#(?:(?!\{#).)*?#\}|(\n)|([^\s{]+|\{)", re.DOTALL)
_FAILED: Any = object()

Value = str | Inline | Block


@dataclass
class Markdown:
    """Text with slots, and where each of its lines was written."""

    parts: list[str] = field(default_factory=list)
    lines: list[Source] = field(default_factory=list)

    def write(self, text: str, source: Source) -> None:
        """`text` holds no line break but at its end."""
        is_new_line = not self.parts or self.parts[-1].endswith("\n")
        if is_new_line and text == _KEPT_BREAK:
            return
        if is_new_line:
            self.lines.append(source)
        self.parts.append(text.replace(_KEPT_BREAK, "\n"))

    def place(self, line: int) -> Source:
        return self.lines[min(line, len(self.lines) - 1)] if self.lines else NOWHERE


@dataclass
class _Scope:
    names: dict[str, Any]
    reads: dict[str, set[RuleRead]] = field(default_factory=dict)  # that went into each name
    failed: set[str] = field(default_factory=set)  # names whose fault is already reported

    def inner(self) -> _Scope:
        return _Scope(dict(self.names), dict(self.reads), set(self.failed))


@dataclass(frozen=True)
class _Run:
    out: Markdown
    place: Callable[[int], Source]


class Preprocessor:
    def __init__(self, files: Files, report: Report) -> None:
        self.values: list[tuple[Value, Source]] = []
        self.stated_rules: set[str] = set()
        self.here = NOWHERE  # of the statement or expression being run
        self.is_whole = True  # false once a fault has kept some of the text from running
        self._files, self._report = files, report
        self._reads: set[RuleRead] = set()
        self._depth = 0
        self._steps = WorkBudget("steps in a booklet", limits.BOOKLET_STEPS)
        self._length = WorkBudget("characters in a booklet", limits.BOOKLET_LENGTH)

    def note(self, read: RuleRead) -> None:
        self._reads.add(read)

    def chapters(self, files: Iterable[Node], names: dict[str, Any]) -> Markdown:
        out, scope = Markdown(), _Scope(dict(names))
        for file in files:
            with self._reporting(file.source):
                self._file(file.text, scope, out)
            out.write("\n", file.source)
        return out

    def passage(self, node: Node, names: dict[str, Any]) -> Markdown:
        """Text that is written in a YAML file."""
        out, caller = Markdown(), self.here
        with self._reporting(node.source):
            self._text(node.text, _Scope(dict(names)), _Run(out, lambda line: node.source))
        self.here = caller
        return out

    def holds(self, condition: Node, names: dict[str, Any]) -> bool:
        test = condition.text.strip().removeprefix("{{").removesuffix("}}")
        written = condition._replace(value=f"{{% if {test} %}}yes{{% endif %}}")
        return bool(self.passage(written, names).parts)

    @contextmanager
    def _reporting(self, source: Source) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self._fail(fault, source)

    def _fail(self, fault: Fault, source: Source) -> None:
        self.is_whole = False
        self._report.add(fault.at(source))

    def _file(self, name: str, scope: _Scope, out: Markdown) -> None:
        path = self._files.require(name)
        text, file = read_text(path, self._report), shown(path)
        self._text(f"{text}\n", scope, _Run(out, lambda line: Source(file, line)))

    def _text(self, text: str, scope: _Scope, run: _Run) -> None:
        if self._depth >= limits.BOOKLET_NESTING:
            raise OverBudget(limits.exceeded("texts within texts", limits.BOOKLET_NESTING))
        self._pay_for_parsing(text, run.place(1))
        self._depth += 1
        try:
            self._statements(self._parsed(text, run), scope, run)
        finally:
            self._depth -= 1

    def _pay_for_parsing(self, text: str, source: Source) -> None:
        self.here = source
        if len(text) > limits.BOOKLET_LENGTH:  # whatever becomes of it
            self._length.spend(len(text))
        self._steps.spend(1 + 4 * text.count("{") + len(text) // 50)

    def _parsed(self, text: str, run: _Run) -> list[nodes.Node]:
        text = _with_breaks_kept(re.sub(r"\r\n?", "\n", _RESERVED.sub("", text)))
        return parse(text, lambda fault, line: self._fail(fault, run.place(line)))

    def _statements(self, body: Iterable[nodes.Node], scope: _Scope, run: _Run) -> None:
        for node in body:
            source = run.place(node.lineno)
            self._spend(source)
            with self._reporting(source):
                if isinstance(node, nodes.Output):
                    for part in node.nodes:
                        self._output(part, scope, run)
                elif isinstance(node, nodes.If):
                    self._branch(node, scope, run)
                elif isinstance(node, nodes.For) and not node.recursive:
                    self._loop(node, scope, run)
                elif isinstance(node, nodes.Assign):
                    _bind(node.target, *self._value(node.node, scope, run), scope)
                elif isinstance(node, nodes.Include):
                    if (name := self._value(node.template, scope, run)[0]) is not _FAILED:
                        self._file(printed(name), scope, run.out)
                else:
                    message = "only if, for, include and `set name = value` can be used"
                    raise Fault("bad-expression", message)

    def _spend(self, source: Source, characters: int = 0) -> None:
        self.here = source
        self._steps.spend(1)
        self._length.spend(characters)

    def _value(
        self, node: nodes.Node, scope: _Scope, run: _Run, then: Callable[[Any], Any] | None = None
    ) -> tuple[Any, set[RuleRead]]:
        """The value or _FAILED, and the rule values that went into it."""
        used = {n.name for n in (node, *node.find_all(nodes.Name)) if isinstance(n, nodes.Name)}
        reads = {read for name in used for read in scope.reads.get(name, ())}
        outer, value = (self._reads, self.here), _FAILED
        self._reads, self.here = reads, run.place(node.lineno)
        if used.isdisjoint(scope.failed):
            with self._reporting(self.here):
                found = compile_parsed(node).evaluate(scope.names)
                value = then(found) if then else found
        self._reads, self.here = outer
        return value, reads

    def _output(self, node: nodes.Node, scope: _Scope, run: _Run) -> None:
        source = run.place(node.lineno)
        if isinstance(node, nodes.TemplateData):
            self._spend(source, len(node.data))
            for row, line in enumerate(re.findall(r"[^\n]*\n|[^\n]+", node.data)):
                run.out.write(line, run.place(node.lineno + row))
            return
        value, reads = self._value(node, scope, run, lambda found: _printable(found, source))
        self.stated_rules |= {read.path for read in reads if read.is_current}
        self._spend(source, len(value) if isinstance(value, str) else 0)
        run.out.write(f"\ufdd0{len(self.values)}\ufdd1", source)
        self.values.append(("??" if value is _FAILED else value, source))

    def _test(self, test: nodes.Node, scope: _Scope, run: _Run) -> Any:
        value, reads = self._value(test, scope, run, bool)
        self.stated_rules |= {read.path for read in reads if read.is_switch and read.is_current}
        return value

    def _branch(self, node: nodes.If, scope: _Scope, run: _Run) -> None:
        for branch in (node, *node.elif_):
            # After a faulty test the branch runs, so that its own faults are found too.
            if self._test(branch.test, scope, run):
                self._statements(branch.body, scope, run)
                return
        self._statements(node.else_, scope, run)

    def _loop(self, node: nodes.For, scope: _Scope, run: _Run) -> None:
        items, reads = self._value(node.iter, scope, run, _turns)
        turns = []
        for item in [_FAILED] if items is _FAILED else items:
            self._spend(run.place(node.lineno))
            _bind(node.target, item, reads, inner := scope.inner())
            if node.test is None or self._test(node.test, inner, run):
                turns.append(inner)
        for index, inner in enumerate(turns):
            inner.names["loop"] = loop_facts(index, len(turns))
            self._statements(node.body, inner, run)
        self._statements([] if turns else node.else_, scope, run)


def _with_breaks_kept(text: str) -> str:
    """Jinja2 drops the line break after any statement, which would join a line to the next."""
    has_text = False

    def marked(match: re.Match[str]) -> str:
        nonlocal has_text
        ending = text[max(0, match.start() - 3) : match.start()]
        keeps = match[1] and has_text and ending[1:] in ("%}", "#}") and ending[0] != "-"
        has_text = bool(match[2]) or (has_text and not match[1])
        return _KEPT_BREAK if keeps else match[0]

    return _TAG_OR_LINE.sub(marked, text)


def _printable(value: Any, source: Source) -> Value:
    if isinstance(value, Illustration):
        return Figure((value,), source=source)
    return value if isinstance(value, Inline | Block) else printed(value)


def _turns(items: Any) -> list[Any]:
    if not isinstance(items, Iterable):
        raise Fault("bad-expression", f"{describe(items)} is not a list", "use range() to count")
    return loop_items(items)


def _bind(target: nodes.Node, value: Any, reads: set[RuleRead], scope: _Scope) -> None:
    if isinstance(target, nodes.Name):
        scope.names[target.name], scope.reads[target.name] = value, reads
        (scope.failed.add if value is _FAILED else scope.failed.discard)(target.name)
        return
    if not isinstance(target, nodes.Tuple):
        raise Fault("bad-expression", "only a name can be set")
    parts = [_FAILED] * len(target.items) if value is _FAILED else value
    if not isinstance(parts, list | tuple) or len(parts) != len(target.items):
        message = f"{describe(value)} cannot be split into {len(target.items)} names"
        raise Fault("bad-expression", message, "for a mapping's keys and values, add .items()")
    for name, part in zip(target.items, parts, strict=True):
        _bind(name, part, reads, scope)
