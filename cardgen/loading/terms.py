"""A game's vocabularies."""

from __future__ import annotations

from collections.abc import Mapping

from cardgen.diagnostics.report import Report
from cardgen.drawing.color import find_color
from cardgen.loading.schema.scalars import mismatch, quote
from cardgen.model.names import fold
from cardgen.model.node import Node
from cardgen.model.term import Term
from cardgen.system import limits


def read_vocabulary(node: Node, report: Report) -> dict[str, Term]:
    """From a list of ids, or a mapping of each id to its label or its attributes."""
    entries = _distinct(_entries(node, report), report)
    names = dict.fromkeys(key for entry in entries.values() for key in entry.entries)
    names.pop("label", None)
    if len(names) * len(entries) > limits.YAML_VALUES:
        report.add(limits.exceeded("attributes of terms", limits.YAML_VALUES).at(node.place()))
        names = {}
    blanks = dict.fromkeys(names, "")
    return {id: _term(id, entry, blanks, report) for id, entry in entries.items()}


def _entries(node: Node, report: Report) -> list[tuple[str, Node]]:
    if isinstance(node.value, str):
        hint = "write [one, two], or a mapping of each id to its attributes"
        report.add(mismatch("a list or a mapping of terms", node, hint).at(node.place()))
    for item in node.items:
        if not item.text.strip():
            hint = "for terms with attributes, write a mapping: fire: {color: red}"
            report.add(mismatch("a term's id", item, hint).at(item.place()))
    return [*node.entries.items(), *((item.text, item) for item in node.items if item.text.strip())]


def _distinct(entries: list[tuple[str, Node]], report: Report) -> dict[str, Node]:
    first: dict[str, tuple[str, Node]] = {}
    for id, entry in entries:
        if fold(id) in first:
            earlier = first[fold(id)][1]
            hint = f"it is first listed on line {(earlier.key or earlier.source).line}"
            place = entry.key or entry.source
            report.error("duplicate-term", f"the term {quote(id)} is listed twice", place, hint)
        else:
            first[fold(id)] = id, entry
    return dict(first.values())


def _term(id: str, node: Node, blanks: Mapping[str, str], report: Report) -> Term:
    label = node.entries.get("label", node)
    if isinstance(label.value, list) or (label is not node and label.entries):
        report.add(mismatch("a label or attributes", label).at(label.place()))
    _check_look(node, report)
    attributes = {key: value.plain() for key, value in node.entries.items() if key != "label"}
    return Term(id, label.text or id, {**blanks, **attributes}, node)


def _check_look(node: Node, report: Report) -> None:
    """Attributes are free-form, so only what is surely meant as a colour is held to it."""
    color = node.entries.get("color")
    if color and color.text.startswith("#") and not find_color(color.text):
        message = f"{quote(color.text)} is not a colour"
        report.error("unknown-color", message, color.source, 'write "#rrggbb"')
