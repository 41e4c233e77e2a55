"""Gives each band of a dice table the label of the term that is its result."""

from __future__ import annotations

from collections.abc import Mapping

from cardgen.diagnostics.report import Report
from cardgen.loading.overlay import at, with_value
from cardgen.model.node import Node
from cardgen.model.term import Term
from cardgen.system.suggestions import suggest

Terms = Mapping[str, Mapping[str, Term]]


def with_band_labels(node: Node, terms: Terms, report: Report) -> Node:
    """The rules, with labels in each dice table that has a `term`."""
    if {"die", "bands", "term"} <= node.entries.keys():
        results = _results(at(node, "term"), terms, report)
        for index, band in enumerate(at(node, "bands").items):
            if band.entries:
                node = with_value(node, ("bands", index), _labelled(band, results, report))
        return node
    if node.items:
        return node._replace(value=[with_band_labels(item, terms, report) for item in node.items])
    entries = {key: with_band_labels(one, terms, report) for key, one in node.entries.items()}
    return node._replace(value=entries) if entries else node


def _results(named: Node, terms: Terms, report: Report) -> dict[str, Term] | None:
    names = named.items or [named]
    unknown = [name for name in names if name.text not in terms]
    for name in unknown:
        message, hint = f'there are no terms "{name.text}"', suggest(name.text, terms)
        report.error("unknown-term", message, name.place(), hint)
    return None if unknown else {id: t for name in names for id, t in terms[name.text].items()}


def _labelled(band: Node, results: Mapping[str, Term] | None, report: Report) -> Node:
    """A faulty result is its own label, so that whatever prints it does not fail too."""
    result, term = at(band, "result"), (results or {}).get(at(band, "result").text)
    if "label" in band.entries:
        message = "this band's label is that of its result, since the table has a `term`"
        report.error("wrong-label", message, band.place("label"), "remove it, and label the term")
    elif term is None and results is not None:
        message, hint = f'"{result.text}" is not a result', suggest(result.text, results)
        report.error("unknown-term", message, band.place("result"), hint)
    if term is None:
        return with_value(band, ("label",), result)
    return with_value(band, ("label",), Node(term.label, term.node.place("label"), quoted=True))
