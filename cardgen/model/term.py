"""A word of a game's vocabulary."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from cardgen.model.names import NameIndex
from cardgen.model.node import Node


class Term(str):
    """As a string it is its id; in card text it prints `label`."""

    label: str
    attributes: Mapping[str, Any]
    node: Node

    def __new__(cls, id: str, label: str, attributes: Mapping[str, Any], node: Node) -> Term:
        term = super().__new__(cls, id)
        term.label, term.attributes, term.node = label, attributes, node
        return term

    def __getnewargs__(self) -> tuple[str, str, Mapping[str, Any], Node]:  # type: ignore[override]
        return str(self), self.label, self.attributes, self.node


def term_index(terms: Iterable[Term]) -> NameIndex[Term]:
    return NameIndex((str(term), term.label, term) for term in terms)
