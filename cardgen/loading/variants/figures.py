"""A deck's `deal` and `expect` under the chosen variants."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import prod
from typing import NamedTuple

from cardgen.diagnostics.errors import Fault
from cardgen.loading.decks.edits import Edit, is_relative
from cardgen.loading.overlay import at, merged
from cardgen.loading.schema.scalars import parse_integer
from cardgen.model.names import field_key, fold
from cardgen.model.node import Node


class _Figure(NamedTuple):
    path: tuple[str, ...]  # within `expect`, as written
    number: int
    node: Node


def with_deals(deck: Node, edits: Sequence[Edit], root: Node) -> Node:
    for edit in edits:
        if edit.change.deal is not None:
            base = at(deck, "deal")
            if base.text and isinstance(edit.change.deal, Mapping):
                base = base._replace(value={str(n): base for n in _player_counts(root)})
            deck = deck._replace(
                value={**deck.entries, "deal": merged(base, at(edit.node, "deal"))}
            )
    return deck


def _player_counts(root: Node) -> range:
    least = max(_number(at(root, "players", "min")) or 1, 1)
    return range(least, min(_number(at(root, "players", "max")) or least, 100) + 1)


def with_expectations(deck: Node, edits: Sequence[Edit]) -> Node:
    """Each variant states its effect on the base game; together, their differences add up."""
    base, *stated = (_figures(node) for node in (deck, *(edit.node for edit in edits)))
    factor = prod(edit.change.multiply for edit in edits)
    changes: dict[tuple[str, ...], list[tuple[Edit, _Figure]]] = {key: [] for key in base}
    for edit, figures in zip(edits, stated, strict=True):
        for key, figure in figures.items():
            changes.setdefault(key, []).append((edit, figure))
    expect = _copied(at(deck, "expect"), depth=3)
    for key, said in changes.items():
        if key not in base and len(edits) > 1 and not all(is_relative(f.node) for _, f in said):
            continue  # with no base figure, there is no telling what the others do to this one
        start = base[key].number if key in base else 0
        total = start * factor + sum(_difference(start, *change) for change in said)
        written = said[-1][1].node if said else base[key].node
        path = base[key].path if key in base else said[0][1].path
        _put(expect, path, written._replace(value=str(min(total, 10**17))))
    return deck._replace(value={**deck.entries, "expect": expect})


def _difference(start: int, edit: Edit, figure: _Figure) -> int:
    unchanged = 0 if is_relative(figure.node) else start * edit.change.multiply
    return (figure.number - unchanged) * edit.scale


def _copied(node: Node, depth: int) -> Node:
    if not depth or isinstance(node.value, str | list):
        return node
    return node._replace(value={key: _copied(one, depth - 1) for key, one in node.entries.items()})


def _put(expect: Node, path: tuple[str, ...], figure: Node) -> None:
    entries = expect.entries
    for step in path[:-1]:
        step = next((key for key in entries if field_key(key) == field_key(step)), step)
        entries = entries.setdefault(step, Node({}, figure.source, figure.key)).entries
    entries[path[-1]] = figure


def _figures(deck: Node) -> dict[tuple[str, ...], _Figure]:
    """Each expected figure, by its path whatever the case."""
    expect = at(deck, "expect")
    by = at(expect, "by").entries
    paths = [("total",), *(("by", field, value) for field in by for value in by[field].entries)]
    return {
        (*map(field_key, path[:-1]), fold(path[-1])): _Figure(path, number, at(expect, *path))
        for path in paths
        if (number := _number(at(expect, *path))) is not None
    }


def _number(node: Node) -> int | None:
    try:
        return parse_integer(node.text)
    except Fault:
        return None  # the decoder reports it
