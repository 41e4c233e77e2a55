"""JSON Schemas for editors, from the definitions that the decoder checks against."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cardgen.loading.schema.shapes import Shape, Slot, shape_of, slots_of
from cardgen.model.lengths import CARD_SIZES, PAPER_SIZES

Schema = dict[str, Any]
DIALECT = "http://json-schema.org/draft-07/schema#"

# An editor takes 1984 for a number; cardgen reads any scalar as text where it wants text.
TEXT: Schema = {"type": ["string", "number", "boolean"]}
_LENGTH: Schema = {"type": ["number", "string"], "pattern": r"^[-+0-9.e ]+(mm|cm|in|pt|px)?$"}
_SIMPLE: Mapping[str, Schema] = {
    "text": TEXT,
    "integer": {"type": "integer"},
    "number": {"type": "number"},
    "boolean": {"type": "boolean"},
    "nothing": {"type": "null"},
    "length": _LENGTH,
    "size": {
        "type": ["string", "array"],
        "items": _LENGTH,
        "minItems": 2,
        "maxItems": 2,
        "examples": [*CARD_SIZES, *PAPER_SIZES],
    },
    "node": {},
    "any": {},
}
BOUNDS = {
    "integer": ("minimum", "maximum"),
    "number": ("minimum", "maximum"),
    "length": ("minimum", "maximum"),
    "list": ("minItems", "maxItems"),
    "mapping": ("minProperties", "maxProperties"),
}


def schema_of(kind: Any) -> Schema:
    """The schema of a dataclass, or of any annotation that `decode` takes."""
    writer, shape = _Writer(), shape_of(kind)
    schema = writer.record(shape.of) if shape.kind == "record" else writer.schema(shape)
    definitions = {"definitions": writer.definitions} if writer.definitions else {}
    return {"$schema": DIALECT, **schema, **definitions}


class _Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}
        self.names: dict[type, str] = {}

    def schema(self, shape: Shape) -> Schema:
        meta = shape.meta
        schema = self.schema(shape_of(meta.like)) if meta.like else dict(self.body(shape))
        bounds = zip(BOUNDS.get(shape.kind, ()), (meta.min, meta.max), strict=False)
        schema |= {word: bound for word, bound in bounds if bound is not None}
        return schema | ({"description": meta.doc} if meta.doc else {})

    def body(self, shape: Shape) -> Schema:
        parts = [self.schema(part) for part in shape.parts]
        match shape.kind:
            case "choice":
                return {"enum": [getattr(value, "value", value) for value in shape.of.values()]}
            case "union":
                return {"anyOf": parts}
            case "list":
                return {"type": "array", "items": parts[0]}
            case "tuple":
                length = {"minItems": len(parts), "maxItems": len(parts)}
                return {"type": "array", "items": parts, **length}
            case "mapping":
                return {"type": "object", "additionalProperties": parts[1]}
            case "record":
                return {"allOf": [{"$ref": f"#/definitions/{self.define(shape.of)}"}]}
        return _SIMPLE[shape.kind]

    def define(self, record: type) -> str:
        if record not in self.names:
            taken = record.__name__ in self.names.values()
            name = self.names[record] = record.__name__ + (str(len(self.names)) if taken else "")
            self.definitions[name] = self.record(record)
        return self.names[record]

    def record(self, record: type) -> Schema:
        slots = slots_of(record)
        required = [key for key, slot in slots.items() if slot.required]
        either = [
            {"anyOf": [{"required": [key]}, {"required": [other]}]}
            for key, slot in slots.items()
            if (other := slot.shape.meta.required_without)
        ]
        return {
            "type": "object",
            "properties": {key: self.slot(slot) for key, slot in slots.items()},
            "additionalProperties": False,
            **({"required": required} if required else {}),
            **({"allOf": either} if either else {}),
        }

    def slot(self, slot: Slot) -> Schema:
        is_plain = isinstance(slot.default, str | int | float) and slot.default != ""
        has_default = is_plain and slot.shape.kind != "length"
        return self.schema(slot.shape) | ({"default": slot.default} if has_default else {})
