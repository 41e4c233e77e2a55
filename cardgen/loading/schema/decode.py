"""Nodes to frozen dataclasses, checked against their type annotations."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.loading.schema import scalars
from cardgen.loading.schema.scalars import mismatch, quote
from cardgen.loading.schema.shapes import (
    Length,
    Meta,
    Shape,
    Slot,
    shape_of,
    slots_of,
    source_fields,
)
from cardgen.model.lengths import MM, parse_length
from cardgen.model.node import Node
from cardgen.system.suggestions import choose_from, did_you_mean, nearest, suggest

__all__ = ["Length", "Meta", "decode", "salvage", "unknown_key"]

T = TypeVar("T")
_BAD: Any = object()
_MOST_HINTS = 200  # finding the nearest word is slow, and nobody reads more
_NUMBERS: dict[str, Callable[[str], float]] = {
    "integer": scalars.parse_integer,
    "number": scalars.parse_number,
    "length": parse_length,
}
_EXPECTED = {
    "text": "text",
    "integer": "a whole number",
    "number": "a number",
    "length": "a length",
    "boolean": "true or false",
    "size": "a size",
    "list": "a list",
    "mapping": "a mapping",
    "record": "a mapping",
}


def decode(node: Node, kind: type[T], report: Report) -> T | None:
    """The value, or None if anything is wrong; every fault is reported.

    A dataclass may raise a Fault in `__post_init__` to refuse a combination of values.
    """
    value, faults = _run(node, kind, report)
    return None if faults else value


def salvage(node: Node, kind: type[T], report: Report) -> T | None:
    """As `decode`, but a faulty value takes its default and a faulty entry is left out."""
    return _run(node, kind, report)[0]


def _run(node: Node, kind: type[T], report: Report) -> tuple[T | None, bool]:
    decoder = _Decoder()
    value = decoder.read(node, shape_of(kind))
    report.extend(decoder.faults)
    return None if value is _BAD else value, bool(decoder.faults)


def unknown_key(key: str, node: Node, known: Iterable[str]) -> Diagnostic:
    """The error for an entry, `node`, whose key is not among `known`."""
    names = list(known)
    meant = nearest(key, names)
    if node.value is None and ":" in key:
        hint, meant = "put a space after the colon", ""
    elif node.value is None and " " in key and not meant:
        hint = "within { }, put text that holds a comma in quotes"
    else:
        hint = did_you_mean(meant) or choose_from(names)
    place = node.key or node.source
    return Diagnostic("error", "unknown-key", f"unknown key {quote(key)}", place, hint, meant=meant)


def _expected(shape: Shape) -> str:
    if shape.kind == "union":
        names = (_expected(part) for part in shape.parts if part.kind != "nothing")
        return " or ".join(dict.fromkeys(names))
    if shape.kind == "choice":
        return " or ".join(map(quote, shape.of))
    return f"a list of {len(shape.parts)}" if shape.kind == "tuple" else _EXPECTED[shape.kind]


def _fits(node: Node, shape: Shape) -> bool:
    """Whether the node is the right one of scalar, list and mapping."""
    if shape.kind in ("node", "any"):
        return True
    if shape.kind == "union":
        return any(_fits(node, part) for part in shape.parts)
    if node.value is None or shape.kind == "nothing":
        return node.value is None and shape.kind == "nothing"
    if shape.kind in ("mapping", "record"):
        return isinstance(node.value, dict)
    if shape.kind in ("list", "tuple"):
        return isinstance(node.value, list)
    return isinstance(node.value, str) or (shape.kind == "size" and isinstance(node.value, list))


class _Decoder:
    def __init__(self) -> None:
        self.faults: list[Diagnostic] = []

    def read(self, node: Node, shape: Shape) -> Any:
        try:
            is_empty = node.value is None and shape.kind in ("record", "mapping", "list")
            if not is_empty and not _fits(node, shape):
                raise mismatch(_expected(shape), node)
            reader = getattr(self, f"read_{shape.kind}", self.read_scalar)
            return reader(node, shape)
        except Fault as fault:
            self.faults.append(fault.at(node.place()))
            return _BAD

    def read_scalar(self, node: Node, shape: Shape) -> Any:
        if shape.kind in _NUMBERS:
            number = _NUMBERS[shape.kind](node.text[:200])
            written = round(number / MM, 9) if shape.kind == "length" else number
            scalars.check_range(written, node.text, shape.meta.min, shape.meta.max)
            return number
        if shape.kind == "boolean":
            return scalars.parse_truth(node.text)
        if shape.kind == "size":
            return scalars.read_size(node)
        if shape.kind == "any":
            return node.plain()
        return node if shape.kind == "node" else node.value

    def read_choice(self, node: Node, shape: Shape) -> Any:
        if node.text not in shape.of:
            message = f"{quote(node.text)} is not one of the choices"
            raise Fault("unknown-value", message, suggest(node.text, shape.of))
        return shape.of[node.text]

    def read_union(self, node: Node, shape: Shape) -> Any:
        parts = [part for part in shape.parts if _fits(node, part)]
        attempts = []
        for part in parts:
            trial = _Decoder()
            value = trial.read(node, part)
            if not trial.faults:
                return value
            attempts.append((trial.faults, value))
        faults, value = min(attempts, key=lambda tried: (len(tried[0]), not tried[0][0].hint))
        if len(parts) > 1 and isinstance(node.value, str) and faults[0].code != "out-of-range":
            raise mismatch(_expected(shape), node, faults[0].hint)
        self.faults += faults
        return value

    def read_list(self, node: Node, shape: Shape) -> Any:
        values = [self.read(item, shape.parts[0]) for item in node.items]
        _check_length(len(values), shape.meta)
        return shape.of(value for value in values if value is not _BAD)

    def read_tuple(self, node: Node, shape: Shape) -> Any:
        if len(node.items) != len(shape.parts):
            message = f"expected {_expected(shape)}, found a list of {len(node.items)}"
            raise Fault("wrong-type", message)
        values = tuple(map(self.read, node.items, shape.parts))
        return _BAD if any(value is _BAD for value in values) else values

    def read_mapping(self, node: Node, shape: Shape) -> Any:
        values = {}
        for text, entry in node.entries.items():
            place = entry.key or entry.source
            key = self.read(Node(text, place), shape.parts[0])
            value = self.read(entry, shape.parts[1])
            if key in values:
                self.faults.append(Fault("duplicate-key", f"{quote(text)} is set twice").at(place))
            elif key is not _BAD and value is not _BAD:
                values[key] = value
        _check_length(len(node.entries), shape.meta)
        return values

    def read_record(self, node: Node, shape: Shape) -> Any:
        slots = slots_of(shape.of)
        values: dict[str, Any] = dict.fromkeys(source_fields(shape.of), node.place())
        meant = set()
        for key, entry in node.entries.items():
            if key in slots:
                self.read_slot(entry, slots[key], values)
            else:
                known = slots if len(self.faults) < _MOST_HINTS else ()
                self.faults.append(unknown_key(key, entry, known))
                meant.add(self.faults[-1].meant)
        required = {key: slot for key, slot in slots.items() if slot.is_required(node.entries)}
        for key, slot in required.items():
            if key not in node.entries and meant.isdisjoint(
                {key, slot.shape.meta.required_without or key}
            ):
                fault = Fault("missing-key", f'"{key}" is missing', slot.shape.meta.doc)
                self.faults.append(fault.at(node.place()))
        if all(slot.name in values for slot in required.values()):
            return shape.of(**values)
        return _BAD

    def read_slot(self, node: Node, slot: Slot, values: dict[str, Any]) -> None:
        if node.value is None and not slot.required and not _fits(node, slot.shape):
            return
        if (value := self.read(node, slot.shape)) is not _BAD:
            values[slot.name] = value


def _check_length(length: int, meta: Meta) -> None:
    if meta.min is not None and length < meta.min:
        raise Fault("out-of-range", f"expected at least {meta.min:g} here, found {length}")
    if meta.max is not None and length > meta.max:
        raise Fault("out-of-range", f"expected at most {meta.max:g} here, found {length}")
