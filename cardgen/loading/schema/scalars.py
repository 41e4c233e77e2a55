"""Numbers, truth values and sizes from the text that was typed. Each raises a Fault."""

from __future__ import annotations

import math
import re

from cardgen.diagnostics.errors import Fault
from cardgen.model.lengths import MM, Size, is_within, parse_length, parse_size
from cardgen.model.node import Node

_INTEGER = re.compile(r"([-+]?[0-9]{1,18})(\.0*)?")
_NUMBER = re.compile(r"[-+]?([0-9]{1,18}(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,3})?")
_TRUTHS = dict.fromkeys(["true", "yes", "on"], True) | dict.fromkeys(["false", "no", "off"], False)


def quote(text: str) -> str:
    """Text for a message: in quotes, on one line and not too long."""
    short = " ".join(text[:60].splitlines())
    return f'"{short}…"' if len(text) > 60 else f'"{short}"'


def describe(node: Node) -> str:
    if isinstance(node.value, str):
        return quote(node.value)
    if node.value is None:
        return "nothing"
    return "a list" if isinstance(node.value, list) else "a mapping"


def mismatch(expected: str, node: Node, hint: str = "") -> Fault:
    return Fault("wrong-type", f"expected {expected}, found {describe(node)}", hint)


def _digits(text: str) -> str:
    return text.strip().replace("−", "-")


def parse_integer(text: str) -> int:
    if found := _INTEGER.fullmatch(_digits(text)):
        return int(found[1])
    raise mismatch("a whole number", Node(text))


def parse_number(text: str) -> float:
    if _NUMBER.fullmatch(_digits(text)) and math.isfinite(number := float(_digits(text))):
        return number
    hint = "write decimals with a point" if re.fullmatch(r"-?\d+,\d+", text) else ""
    raise mismatch("a number", Node(text), hint)


def parse_truth(text: str) -> bool:
    if (truth := _TRUTHS.get(text.strip().lower())) is None:
        raise mismatch("true or false", Node(text))
    return truth


def check_range(number: float, text: str, least: float | None, most: float | None) -> None:
    if least is not None and number < least:
        raise Fault("out-of-range", f"{text} is too small", f"the least allowed is {least:.15g}")
    if most is not None and number > most:
        raise Fault("out-of-range", f"{text} is too large", f"the most allowed is {most:.15g}")


def read_size(node: Node) -> Size:
    """From a name, "63x88" or [63, 88]."""
    if isinstance(node.value, str):
        return parse_size(node.value[:200])
    if len(node.items) != 2:
        raise mismatch("a size", node, "write a name such as poker, or [width, height]")
    size = Size(*(parse_length(side.text[:200]) for side in node.items))
    if not is_within(min(size), MM):
        raise Fault("out-of-range", "this size is too small", "each side needs 1 mm")
    return size


def check_safe_name(name: str, what: str) -> None:
    """Names of decks and variants become parts of file names."""
    if not re.fullmatch(r"\w([\w -]{0,62}\w)?", name):
        hint = "use up to 64 letters, digits, spaces, - and _; `label` holds the printed name"
        raise Fault("unsafe-name", f"{quote(name)} cannot be the name of {what}", hint)
