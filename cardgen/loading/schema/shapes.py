"""Type annotations read as the shapes that data may take, for the decoder and the schemas."""

from __future__ import annotations

import dataclasses
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from cardgen.diagnostics.source import Source
from cardgen.model.lengths import Size
from cardgen.model.node import Node
from cardgen.system.quick_dataclass import quick_dataclass


@dataclass(frozen=True, slots=True)
class Meta:
    """More about a field. `min` and `max` bound a number, or how many items a collection has."""

    doc: str = ""
    min: float | None = None
    max: float | None = None
    key: str = ""  # its name in the file, where that is no Python name
    like: Any = None  # for a raw Node: the annotation that its schema is made from
    required_without: str = ""  # the key that may be given in its place


Length = Annotated[float, "length"]  # millimetres, or a unit, in the file; points once read


@quick_dataclass
class Shape:
    kind: str  # one of _PLAIN's, or: length, choice, union, list, tuple, mapping, record
    parts: tuple[Shape, ...] = ()
    of: Any = None  # a choice's values by their text, a list's container, a record's class
    meta: Meta = Meta()


@quick_dataclass
class Slot:
    """A key of a record."""

    name: str
    shape: Shape
    required: bool
    default: Any

    def is_required(self, given: Collection[str]) -> bool:
        other = self.shape.meta.required_without
        return other not in given if other else self.required


_PLAIN: dict[Any, str] = {
    str: "text",
    int: "integer",
    float: "number",
    bool: "boolean",
    NoneType: "nothing",
    Node: "node",
    Size: "size",
    Any: "any",
    object: "any",
}
_CONTAINERS: dict[Any, type] = {tuple: tuple, Sequence: tuple, list: list, frozenset: frozenset}


def shape_of(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _annotated(shape_of(arguments[0]), arguments[1:])
    if origin is Literal:
        return Shape("choice", of={_spelling(value): value for value in arguments})
    if origin in (Union, UnionType):
        return Shape("union", tuple(map(shape_of, arguments)))
    if origin is tuple and arguments[-1] is not ...:
        return Shape("tuple", tuple(map(shape_of, arguments)))
    if origin in _CONTAINERS:
        return Shape("list", (shape_of(arguments[0]),), _CONTAINERS[origin])
    if origin in (Mapping, dict):
        return Shape("mapping", tuple(map(shape_of, arguments)))
    if annotation in _PLAIN:
        return Shape(_PLAIN[annotation])
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return Shape("choice", of={_spelling(member.value): member for member in annotation})
    if dataclasses.is_dataclass(annotation):
        return Shape("record", of=annotation)
    raise TypeError(f"cannot decode {annotation!r}")


def _spelling(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _annotated(shape: Shape, notes: tuple[Any, ...]) -> Shape:
    for note in notes:
        if note == "length":
            shape = replace(shape, kind="length")
        elif isinstance(note, Meta):
            shape = _with_meta(shape, note)
    return shape


def _with_meta(shape: Shape, meta: Meta) -> Shape:
    said = {name: getattr(meta, name) for name in Meta.__slots__}
    merged = replace(shape.meta, **{k: v for k, v in said.items() if v not in (None, "")})
    if shape.kind != "union":
        return replace(shape, meta=merged)
    bounds = Meta(min=meta.min, max=meta.max)
    return Shape("union", tuple(_with_meta(part, bounds) for part in shape.parts), meta=merged)


@cache
def _hints(record: type) -> dict[str, Any]:
    return get_type_hints(record, include_extras=True)


@cache
def source_fields(record: type) -> tuple[str, ...]:
    """The fields that are filled with the mapping's place."""
    return tuple(name for name, hint in _hints(record).items() if hint is Source)


@cache
def slots_of(record: type) -> dict[str, Slot]:
    """A dataclass's fields, by their keys in the file."""
    slots = {}
    for field in dataclasses.fields(record):
        if field.init and field.name not in source_fields(record):
            shape = shape_of(_hints(record)[field.name])
            required = field.default is field.default_factory is dataclasses.MISSING
            slots[shape.meta.key or field.name] = Slot(field.name, shape, required, field.default)
    return slots
