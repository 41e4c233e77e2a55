"""What `a.b` means in an expression. Only a game's data can be reached, never Python's."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, replace
from functools import lru_cache, partial
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.expressions.boards import BOARD_GETTERS
from cardgen.language.cldr import with_decimal_sign
from cardgen.language.current import in_language
from cardgen.language.own_words import own_words
from cardgen.model.board import Board
from cardgen.model.game import Card, Deck, Game, Players, counted_cards
from cardgen.model.lengths import MM
from cardgen.model.term import Term
from cardgen.model.translation import Translated, in_both_languages, worded
from cardgen.model.values import typed
from cardgen.system.reads import TrackedDict, note
from cardgen.system.suggestions import did_you_mean, suggest
from cardgen.system.work import charge

MISSING: Any = object()


class Record:
    """A value of a game in play, such as a player, that answers for its own members."""

    def member(self, name: Any) -> Any:
        """The value, or MISSING."""
        raise NotImplementedError

    def members(self) -> Iterable[str]:
        raise NotImplementedError


@lru_cache(maxsize=16)
def _roles(deck: Deck) -> Any:

    from cardgen.prototype.roles import roles

    return TrackedDict(asdict(roles(deck)), "deck", deck.name, "roles")


def _cards(deck: Deck) -> list[Card]:
    charge(len(deck.cards) / 4)
    return counted_cards(deck)


def _minutes(game: Game) -> str:
    """As a box gives it: "20", "30–60" or "90+"; blank if the game does not say."""
    node = game.section("minutes")
    least, most = (node.entries.get(end, node).text for end in ("min", "max"))
    if least and most and least != most:
        return f"{least}–{most}"
    return most or (least and f"{least}+")


def _labels(game: Game) -> dict[str, str]:
    """As a box gives them, in the game's language; blank if the game does not say."""
    least, most = game.players.min, game.players.max
    players = f"{least}–{most}" if least < most else most
    minutes, age = _minutes(game), game.section("age").text
    longest = int(re.findall("[0-9]{1,9}", f"0 {minutes}")[-1])
    with in_language(game.translation):
        return {
            "players": own_words("{range} player", "{range} players", n=most, range=players),
            "minutes": minutes
            and own_words("{range} minute", "{range} minutes", n=longest, range=minutes),
            "age": own_words("Ages {age}+", age=age) if typed(age) else "",
        }


_Getters = dict[str, Callable[[Any], Any]]
_CARD: _Getters = {
    "id": lambda card: card.id,
    "name": lambda card: card.name,
    "count": lambda card: card.count,
    "fields": lambda card: card.fields,
    "collector": lambda card: MISSING if card.collector is None else card.collector,
}
_DECK: _Getters = {
    "name": lambda deck: deck.name,
    "label": lambda deck: deck.label,
    "kind": lambda deck: deck.kind,
    "cards": _cards,
    "total": len,
    "columns": lambda deck: deck.columns,
    "deal": lambda deck: deck.deal,
    "width": lambda deck: round(deck.size.width / MM, 6),
    "height": lambda deck: round(deck.size.height / MM, 6),
    "roles": _roles,
}
_GAME: _Getters = {
    "name": lambda game: game.name,
    "title": lambda game: game.title,
    "subtitle": lambda game: game.section("subtitle").text,
    "description": lambda game: game.section("description").text,
    "credits": lambda game: [line.text for line in game.section("credits").items],
    "players": lambda game: game.players,
    "minutes": _minutes,
    "age": lambda game: typed(game.section("age").text),
    "labels": _labels,
    "pieces": lambda game: game.pieces,
    "board": lambda game: game.board or "",
    "boards": lambda game: game.boards,
    "routes": lambda game: [route.ends for route in game.board.routes] if game.board else [],
    "active_variants": lambda game: game.active_variants,
    "variants": lambda game: {
        name: {"label": variant.label, "description": variant.description}
        for name, variant in game.variants.items()
    },
}
_PLAYERS: _Getters = {
    "min": lambda players: players.min,
    "max": lambda players: players.max,
    "seats": lambda players: range(1, players.max + 1),
}
_GETTERS: dict[type, _Getters] = {
    Card: _CARD,
    Deck: _DECK,
    Game: _GAME,
    Players: _PLAYERS,
    Board: BOARD_GETTERS,
}
_TEXT_METHODS = frozenset(
    (
        "capitalize",
        "endswith",
        "isdigit",
        "lower",
        "lstrip",
        "rstrip",
        "split",
        "splitlines",
        "startswith",
        "strip",
        "title",
        "upper",
    )
)
_MAPPING_METHODS = frozenset({"get", "items", "keys", "values"})


def untracked(scope: dict[str, Any]) -> dict[str, Any]:
    """With a copy of its card, of no deck, whose reads are not noted."""
    card = scope.get("card")
    return {**scope, "card": replace(card, deck="")} if type(card) is Card and card.deck else scope


def find(owner: Any, name: Any) -> Any:
    """The value, or MISSING."""
    kind = type(owner)
    if kind is Card and isinstance(name, str):
        if owner.deck:
            note(("card", owner.deck, owner.id, str(name)))
        found = owner.fields.get(name, MISSING)
        return _card_value(owner, name) if found is MISSING else found
    if kind in _GETTERS:
        getter = _GETTERS[kind].get(name) if isinstance(name, str) else None
        if getter and kind in (Deck, Game):
            note(("deck", owner.name, str(name)) if kind is Deck else ("game", str(name)))
        elif kind is Board:
            note(("boards",))
        return getter(owner) if getter else MISSING
    if kind is Term and name in ("id", "label"):
        return str(owner) if name == "id" else owner.label
    if kind is Term and isinstance(name, str) and name in owner.attributes:
        return owner.attributes[name]
    if isinstance(owner, Record) and (found := owner.member(name)) is not MISSING:
        return found
    if isinstance(owner, Mapping):
        return _mapping_value(owner, name)
    owner = as_text(owner)
    if isinstance(owner, str | list | tuple | range) and isinstance(name, int | slice):
        return (
            owner[name] if isinstance(name, slice) or -len(owner) <= name < len(owner) else MISSING
        )
    if isinstance(owner, Translated) and name in _TEXT_METHODS:
        return partial(in_both_languages, lambda *given: getattr(worded(owner), name)(*given))
    if isinstance(owner, str) and name in _TEXT_METHODS:
        return getattr(owner, name)
    # An optional term or card that a card lacks is blank, and so is all that it would have had.
    return "" if isinstance(owner, str) and not len(owner) else MISSING


def field_of(owner: Any, name: Any) -> Any:
    if (value := find(owner, name)) is MISSING:
        raise unknown_member(owner, name)
    return value


def _card_value(card: Card, name: str) -> Any:
    key = name if name in _CARD else card.key_for(name)
    if key in card.fields:
        return card.fields[key]
    return _CARD[key](card) if key in _CARD else MISSING


def _mapping_value(mapping: Mapping[Any, Any], name: Any) -> Any:
    # YAML keys are text, so `table[3]` must find the key "3".
    for key in (name, str(name)) if isinstance(name, str | int | float) else ():
        if key in mapping:
            return mapping[key]
    return getattr(mapping, name) if isinstance(name, str) and name in _MAPPING_METHODS else MISSING


def unknown_name(name: str, scope: Mapping[str, Any]) -> Fault:
    card = scope.get("card")
    if isinstance(card, Card) and find(card, name) is not MISSING:
        return Fault("unknown-name", f'"{name}" is not defined', did_you_mean(f"card.{name}"))
    return Fault("unknown-name", f'"{name}" is not defined', suggest(name, scope))


def unknown_member(owner: Any, name: Any) -> Fault:
    known: list[str] = list(_GETTERS.get(type(owner), ()))
    if isinstance(owner, Card):
        known = [own for own in known if _CARD[own](owner) is not MISSING]
        message, known = f'no card of this deck has a field "{name}"', [*owner.fields, *known]
    elif isinstance(owner, Term):
        message, known = f'"{owner}" has no attribute "{name}"', ["id", "label", *owner.attributes]
    elif isinstance(owner, Record):
        message, known = f'{describe(owner)} has no "{name}"', list(owner.members())
    elif isinstance(owner, Mapping):
        hint = suggest(str(name), list(map(str, owner)))
        return Fault("unknown-name", f'there is no entry "{name}"', hint).about(str(name))
    else:
        message = f'{describe(owner)} has no "{name}"'
    return Fault("unknown-name", message, suggest(str(name), known))


def describe(value: Any) -> str:
    """A value as a message names it."""
    if isinstance(value, str | int | float):
        return f'"{value}"' if len(str(value)) < 60 else f'"{str(value)[:57]}..."'
    if isinstance(value, Mapping):
        return "a mapping"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, Record):
        return str(value)
    return f"the {type(value).__name__.lower()}" if type(value) in _GETTERS else "this value"


def printed(value: Any) -> str:
    """A value as card text shows it."""
    if type(value) is str or type(value) is int:
        return str(value)
    if isinstance(value, Term | Deck | Board):
        return worded(find(value, "label"))
    if isinstance(value, list | tuple | range):
        return ", ".join(map(printed, value))
    if isinstance(value, Mapping):
        return ", ".join(f"{printed(key)}: {printed(item)}" for key, item in value.items())
    return worded(spelled(value))


def as_text(value: Any) -> Any:
    """A term's id is in the source's language, so text that is made of it prints as its label."""
    if type(value) is Term and isinstance(label := value.label, Translated):
        return Translated(value, label.wording, label.origins)
    return value


def spelled(value: Any) -> str:
    """A value within a path, a colour or another setting: a term gives its id."""
    if isinstance(value, bool):
        return str(value).lower()
    if type(value) is float:
        return with_decimal_sign(value)
    if isinstance(value := as_text(value), str | int | float):
        return value if isinstance(value, Translated) else str(value)
    if isinstance(value, Record):
        return str(value)
    if isinstance(value, Card | Game):
        note(("title", *value.key) if isinstance(value, Card) else ("game", "title"))
        return value.title
    if isinstance(value, list | tuple | range | Mapping | Deck | Board):
        return spelled(in_both_languages(printed, value))
    if value is None:
        return ""
    hint = "a method needs its brackets, as in .upper()" if callable(value) else ""
    raise Fault("bad-expression", f"{describe(value)} cannot be printed", hint)
