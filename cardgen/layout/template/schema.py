"""The JSON Schema of a template, from the options that the compiler checks against."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from inspect import getclosurevars

from cardgen.layout.element import COMMON_OPTIONS, STRUCTURE_KEYS, ElementType
from cardgen.layout.options import REQUIRED, Option, Reader
from cardgen.layout.paints import FILL_KINDS
from cardgen.layout.template.files import TemplateFile
from cardgen.loading.schema.json_schema import TEXT, Schema, schema_of

_NUMBER = r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?"
_LENGTH = rf"{_NUMBER} *(mm|cm|in|pt|px)?"


def _ref(name: str) -> Schema:
    return {"allOf": [{"$ref": f"#/definitions/{name}"}]}


def _array(items: Schema, least: int = 0, most: int | None = None) -> Schema:
    bounds = ({"minItems": least} if least else {}) | ({"maxItems": most} if most else {})
    return {"type": "array", "items": items, **bounds}


def _any(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def _or_expression(schema: Schema) -> Schema:
    return _any(schema, _ref("expression"))


def _numeric(pattern: str) -> Schema:
    return {"type": ["number", "string"], "pattern": f"^ *({pattern}) *$"}


_WORDS = _any(TEXT, _array(TEXT))
_COLOR: Schema = {"type": "string"}
_LONG = _numeric(_LENGTH)
_EXTENT = _numeric(rf"{_LENGTH}|{_NUMBER} *%( *[-+] *{_LENGTH})?")
# What each reader accepts, by its name. Those that are made to order are in `_made_to_order`.
_READERS: Mapping[str, Schema] = {
    "anything": {},
    "card_text": {"type": ["string", "number", "boolean", "array"]},
    "word": TEXT,
    "words": _WORDS,
    "features": _WORDS,
    "path_data": {"type": "string"},
    "flag": _any({"type": "boolean"}, {"enum": ["true", "false", "yes", "no"]}),
    "color": _COLOR,
    "solid_color": _COLOR,
    "fill": _ref("fill"),
    "stops": _array(_any(_COLOR, _array(TEXT, 2, 2)), 2),
    "zoom": _numeric(rf"{_NUMBER} *%?"),
    "extent": _EXTENT,
    "extent_or_auto": _any(_EXTENT, {"const": "auto"}),
    "size": _any(_LONG, _array(_or_expression(_LONG), 2, 2)),
    "relative_box": _any(_array(_or_expression(_EXTENT), 4, 4), {"const": "bleed"}),
    "insets": _any(_LONG, _array(_or_expression(_LONG), 1, 4)),
    "anchor": {"type": "string", "pattern": "^( *(left|right|top|bottom|center))+ *$"},
}


def reader_name(reader: Reader) -> str:
    """The function's own name, or that of the function that made it."""
    return reader.__qualname__.partition(".")[0].lstrip("_")


def _accepted(reader: Reader) -> Schema:
    name = reader_name(reader)
    return _or_expression(_READERS[name] if name in _READERS else _made_to_order(name, reader))


def _made_to_order(name: str, reader: Reader) -> Schema:
    given = getclosurevars(reader).nonlocals
    match name:
        case "choice":
            booleans = [True, False] if "true" in given["allowed"] else []
            return {"enum": [*given["allowed"], *booleans]}
        case "number_within":
            return _numeric(_NUMBER) | {"minimum": given["least"], "maximum": given["most"]}
        case "length_within":
            least = given["least"] / given["unit"]
            return _LONG | ({"minimum": round(least, 3)} if least >= 0 else {})
        case "list_of":
            counts = given["counts"] or (0,)
            return _array(_accepted(given["read_one"]), min(counts), max(counts))
    raise LookupError(f"the reader {name} has no schema")


def _properties(options: Mapping[str, Option]) -> Schema:
    return {name: _accepted(one.read) | {"description": one.doc} for name, one in options.items()}


def _closed(properties: Schema, required: Iterable[str] = ()) -> Schema:
    closed = {"type": "object", "properties": properties, "additionalProperties": False}
    return closed | ({"required": list(required)} if required else {})


def _own_options(kind: ElementType) -> Schema:
    properties: Schema = dict.fromkeys([*STRUCTURE_KEYS, *COMMON_OPTIONS], True)
    properties |= _properties(kind.options)
    if kind.holds_elements:
        properties["elements"] = _array(_ref("element"))
    if kind.name == "group":
        properties["clip"]["anyOf"].append(_ref("element"))
    required = [name for name, option in kind.options.items() if option.default is REQUIRED]
    # A style may give what is required.
    demand = {"if": {"required": ["style"]}, "else": {"required": required}} if required else {}
    return {"description": kind.doc, **_closed(properties), **demand}


def _element(kinds: Mapping[str, ElementType]) -> Schema:
    """Any other type is taken for a component, whose parameters the schema cannot know."""
    structure = {
        "type": _any({"enum": list(kinds)}, {"type": "string"}),
        "if": TEXT,
        "for": {"type": "string", "pattern": r"\sin\s"},
        "let": {"type": "object"},
        "style": _WORDS,
    }
    described = {key: structure[key] | {"description": doc} for key, doc in STRUCTURE_KEYS.items()}
    by_type = [
        {
            "if": {"properties": {"type": {"const": name}}, "required": ["type"]},
            "then": _own_options(kind),
        }
        for name, kind in kinds.items()
    ]
    properties = described | _properties(COMMON_OPTIONS)
    return {"type": "object", "required": ["type"], "properties": properties, "allOf": by_type}


def _style(kinds: Iterable[ElementType]) -> Schema:
    """It may also hold components' parameters, so options are offered but not enforced."""
    options = {name: one for kind in kinds for name, one in kind.options.items()} | COMMON_OPTIONS
    offered = {name: {"description": option.doc} for name, option in options.items()}
    return {"type": "object", "properties": offered | {"style": _WORDS}}


def template_schema(kinds: Iterable[ElementType], other_types: Iterable[str] = ()) -> Schema:
    """`other_types` are kinds of element that are known only by name."""
    by_name, schema = {kind.name: kind for kind in kinds}, schema_of(TemplateFile)
    elements, keys = _array(_ref("element")), schema["properties"]
    fills = [_closed(_properties(options), [kind]) for kind, options in FILL_KINDS.items()]
    known = {"type": {"enum": [*by_name, *other_types]}, "elements": _array(_ref("builtIn"))}
    schema["definitions"] |= {
        "expression": {"type": "string", "pattern": r"\{[{%]"},
        "fill": _any(_COLOR, *fills),
        "element": _element(by_name),
        "builtIn": {"properties": known},
    }
    schema["definitions"]["ComponentFile"]["properties"]["elements"] |= elements
    schema["definitions"]["ComponentFile"]["properties"]["size"] |= _READERS["size"]
    for key, refined in {
        "extends": _WORDS,
        "include": _WORDS,
        "background": _ref("fill"),
        "elements": elements,
        "colors": {"additionalProperties": _COLOR},
        "styles": {"additionalProperties": _style(by_name.values())},
        "slots": {"additionalProperties": elements},
    }.items():
        keys[key] = keys[key] | refined
    may_have_components = [{"required": [key]} for key in ("components", "extends", "include")]
    return schema | {
        "title": "A cardgen template",
        "if": _any(*may_have_components),
        "else": {"properties": {"elements": known["elements"]}},
    }
