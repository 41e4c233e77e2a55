"""The JSON Schema of a deck's card list."""

from __future__ import annotations

from cardgen.diagnostics.errors import Fault
from cardgen.loading.schema.json_schema import BOUNDS, DIALECT, TEXT, Schema
from cardgen.loading.schema.scalars import parse_number
from cardgen.model.game import Deck, Field, Game

_BUILT_IN: dict[str, Schema] = {
    "id": TEXT | {"description": "stays the same when the card changes; made from the name"},
    "name": TEXT,
    "count": {"type": ["integer", "null"], "minimum": 0, "description": "copies; blank is 1"},
}
_BOUNDS = BOUNDS | {"text": ("minLength", "maxLength"), "map": BOUNDS["mapping"]}


def card_list_schema(game: Game | None = None, deck: Deck | None = None) -> Schema:
    """Cards or names, listed, under `cards`, or by id. With no deck, for any card list."""
    properties, required = dict(_BUILT_IN), []
    if game is not None and deck is not None:
        for column in deck.columns:
            if (field := deck.fields.get(column)) and field.origin:
                continue
            properties[deck.headings[column]] = _field(field, game) if field else {}
            required += [deck.headings[column]] if field and field.required else []
    types = "object" if required else ["object", *TEXT["type"]]
    card = {"$ref": "#/definitions/card"}
    listed = {"type": ["array", "object"], "items": card, "additionalProperties": card}
    return {
        "$schema": DIALECT,
        "title": f"The cards of {deck.label}" if deck is not None else "A cardgen card list",
        "definitions": {"card": {"type": types, "properties": properties, "required": required}},
        "if": {"type": "object", "required": ["cards"]},
        "then": {"properties": {"cards": listed}},
        "else": listed,
    }


def _field(field: Field, game: Game) -> Schema:
    schema = _values(field, game) | _bounds(field)
    if not field.required:
        schema = {"anyOf": [schema, {"enum": [None, ""]}]}
    description = field.node.entries.get("description")
    return schema | ({"description": description.text} if description else {})


def _values(field: Field, game: Game) -> Schema:
    items = _field(field.items, game) if field.items else {}
    match field.type:
        case "integer" | "number" | "boolean":
            return {"type": field.type}
        case "term" | "card":
            names = _names(field, game)
            return {"enum": [*names, *(int(name) for name in names if _is_number(name))]}
        case "list":
            return {"type": ["array", "string"], "items": items}
        case "map":
            names = _names(field.keys, game) if field.keys else []
            keys = {"propertyNames": {"enum": names}} if names else {}
            return {"type": ["object", "string"], "additionalProperties": items, **keys}
    return TEXT


def _is_number(name: str) -> bool:
    return name.isascii() and name.isdigit() and len(name) < 16 and name == str(int(name))


def _names(field: Field, game: Game) -> list[str]:
    terms = [term for name in field.term for term in game.terms[name].values()]
    decks = game.decks_and_pieces
    cards = [card for name in field.card if name in decks for card in decks[name].cards]
    pairs = [*((str(term), term.label) for term in terms), *((c.id, c.title) for c in cards)]
    return list(dict.fromkeys(name for pair in pairs for name in pair))


def _bounds(field: Field) -> Schema:
    bounds: Schema = {}
    words = _BOUNDS.get(field.type, ())
    for word, key in zip(words, ("min", "max"), strict=False):
        try:
            number = parse_number(field.node.entries[key].text)
        except (KeyError, Fault):
            continue
        bounds[word] = int(number) if number.is_integer() else number
    return bounds
