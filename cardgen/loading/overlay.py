"""Changed copies of nodes. The originals are shared, so they are never edited."""

from __future__ import annotations

from collections.abc import Sequence

from cardgen.diagnostics.report import Report
from cardgen.loading.decks.card_lists import find_file
from cardgen.loading.schema.scalars import mismatch
from cardgen.loading.yaml_nodes import read_yaml
from cardgen.model.node import ABSENT, Node
from cardgen.system.files import Files


def at(node: Node, *path: str) -> Node:
    for key in path:
        node = node.entries.get(key, ABSENT)
    return node


def with_value(node: Node, path: Sequence[str | int], value: Node) -> Node:
    """A copy with `value` at `path`, making mappings on the way where there are none."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        items = list(node.items)
        items[step] = with_value(items[step], rest, value)
        return node._replace(value=items)
    inner = node.entries.get(step, Node(None, value.source, value.key))
    return node._replace(value={**node.entries, step: with_value(inner, rest, value)})


def merged(base: Node, over: Node) -> Node:
    """Mappings merge key by key; anything else replaces."""
    if not (isinstance(base.value, dict) and isinstance(over.value, dict)):
        return over
    changed = {key: merged(at(base, key), entry) for key, entry in over.value.items()}
    return base._replace(value={**base.value, **changed})


def inlined(node: Node, what: str, files: Files, report: Report) -> Node:
    """A mapping that is written in place, or in the file that `node` names."""
    if isinstance(node.value, str):
        path = find_file(node, files, report)
        node = (path and read_yaml(path, report)) or ABSENT
    if isinstance(node.value, str | list):
        report.add(mismatch(f"a mapping of {what}", node).at(node.place()))
        return ABSENT
    return node
