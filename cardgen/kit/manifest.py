"""A manifest: each card, with its copies and the fingerprints of its faces."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.diagnostics.errors import UsageError
from cardgen.drawing.fingerprint import fingerprints
from cardgen.drawing.frame import Frame
from cardgen.drawing.printable import LaidDeck
from cardgen.expressions.lookup import printed
from cardgen.model.game import Card, Game
from cardgen.model.printing import Ink
from cardgen.model.translation import worded
from cardgen.system.files import shown

FORMAT = 2
MANIFEST = "manifest.json"
_LONGEST_DETAIL = 200
_json = json.JSONEncoder(ensure_ascii=False).encode

Look = tuple[str, str | None]  # the hashes of a front and its back
Looks = dict[tuple[str, str], Look]  # by each card's key


class Entry(NamedTuple):
    deck: str
    id: str
    name: str
    details: str  # what tells it from its namesakes
    copies: int
    look: Look


class Manifest(NamedTuple):
    format: int
    game: str
    ink: Ink
    entries: list[Entry]


def looks_of(
    decks: Sequence[LaidDeck], hashes: Callable[[list[Frame]], list[str]] = fingerprints
) -> Looks:
    cards = [laid for deck in decks for laid in deck.cards]
    faces = {id(face): face for laid in cards for face in laid.sides}
    hashed = dict(zip(faces, hashes(list(faces.values())), strict=True))
    return {laid.card.key: (hashed[id(laid.front)], hashed.get(id(laid.back))) for laid in cards}


def manifest_bytes(game: Game, decks: Sequence[LaidDeck], ink: Ink) -> bytes:
    """One card a line, so that a diff shows which changed."""
    head = {"format": FORMAT, "game": game.name, "variants": game.active_variants, "ink": ink}
    if game.translation.is_foreign:
        head["language"] = game.translation.language
    looks = looks_of(decks)
    lists = ",".join(
        f"\n  {_json(deck.deck.name)}: [\n    " + ",\n    ".join(_lines(deck, looks)) + "\n  ]"
        for deck in decks
    )
    return f'{_json(head)[:-1]}, "decks": {{{lists}\n}}}}\n'.encode(errors="replace")


def _lines(deck: LaidDeck, looks: Looks) -> list[str]:
    details, lines = card_details([laid.card for laid in deck.cards]), []
    for laid in deck.cards:
        card, (front, back) = laid.card, looks[laid.card.key]
        entry = {
            "id": card.id,
            "name": worded(card.name),
            "copies": card.count,
            "front": front,
            "back": back,
        }
        lines.append(_json(entry | {"details": details[card]} if card in details else entry))
    return lines


def card_details(cards: Sequence[Card]) -> dict[Card, str]:
    """For cards that share a name or have none: the fields in which they differ."""
    by_name: dict[str, list[Card]] = {}
    for card in cards:
        by_name.setdefault(card.name, []).append(card)
    details = {}
    for name, alike in by_name.items():
        if len(alike) > 1 or not name:
            fields = _telling_fields(alike)
            for card in alike:
                values = (f"{key}: {printed(card.fields[key]) or 'blank'}" for key in fields)
                details[card] = "; ".join(value[:_LONGEST_DETAIL] for value in values)
            times = Counter(details[card] for card in alike)
            for card in alike:
                if times[details[card]] > 1 or not details[card]:
                    details[card] = f"{details[card]}; id: {card.id}".removeprefix("; ")
    return details


def _telling_fields(cards: Sequence[Card]) -> list[str]:
    varied = [key for key in cards[0].fields if len({printed(c.fields[key]) for c in cards}) > 1]
    return varied or list(cards[0].fields)


def read_manifest(path: Path) -> Manifest:
    try:
        written = json.loads(path.read_bytes())
        if written["format"] > FORMAT:
            raise UsageError(f'"{shown(path)}" was written by a newer cardgen; upgrade to read it')
        decks = written["decks"].items()
        entries = [_entry(deck, card) for deck, cards in decks for card in cards]
        ink: Ink = "low" if written.get("ink") == "low" else "full"
        return Manifest(written["format"], str(written.get("game", "")), ink, entries)
    except OSError as error:
        raise UsageError(f'cannot read "{shown(path)}": {error.strerror}') from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        advice = f"give a kit's {MANIFEST}, or a file from `cardgen printed`"
        raise UsageError(f'"{shown(path)}" is not a manifest; {advice}') from None


def _entry(deck: str, card: dict[str, Any]) -> Entry:
    if type(card["copies"]) is not int or card["copies"] < 0:
        raise ValueError
    look = str(card["front"]), None if card["back"] is None else str(card["back"])
    return Entry(
        deck, str(card["id"]), str(card["name"]), str(card.get("details", "")), card["copies"], look
    )
