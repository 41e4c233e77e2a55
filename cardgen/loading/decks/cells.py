"""Lists and maps written as text, as a spreadsheet cell must hold them."""

from __future__ import annotations

import re

from cardgen.diagnostics.errors import Fault
from cardgen.loading.schema.scalars import quote
from cardgen.model.node import Node
from cardgen.system import limits

_NUMBER = re.compile(r"[-+−]?[0-9]+(\.[0-9]+)?")


def split_list(node: Node) -> list[Node]:
    """Split at line breaks if there are any, else at semicolons, else at commas."""
    text = node.text.strip()
    separator = next((mark for mark in "\n;" if mark in text), ",")
    if text.count(separator) >= limits.LOOP_ITEMS:
        raise limits.exceeded("items in a cell", limits.LOOP_ITEMS)
    parts = (part.strip().rstrip(",;") for part in text.split(separator))
    return [Node(part, node.source) for part in parts if part]


def split_map(node: Node) -> list[tuple[str, Node]]:
    """From "Military: 1, Rescue: 2", "Military +1" or "2 wood"."""
    pairs = (_pair(item.text) for item in split_list(node))
    return [(key.strip(), Node(value.strip(), node.source, node.source)) for key, value in pairs]


def _pair(text: str) -> tuple[str, str]:
    for mark in ":=":
        key, found, value = text.partition(mark)
        if found and key:
            return key, value
    words = re.sub(r"(?<=\w)\+", " +", text).split()
    # Here the plus only joins the two; the template decides how a bonus prints.
    if len(words) > 1 and _NUMBER.fullmatch(words[-1]):
        return " ".join(words[:-1]), words[-1].removeprefix("+")
    if len(words) > 1 and _NUMBER.fullmatch(words[0]):
        return " ".join(words[1:]), words[0].removeprefix("+")
    hint = 'write pairs such as "Speed: 1, Rescue: 2" or "Speed +1"'
    raise Fault("wrong-type", f"expected a key and a value, found {quote(text)}", hint)
