"""Sorts a deck's copies by the values of a field."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any

from cardgen.expressions.lookup import find, spelled
from cardgen.model.game import Card, Deck


def kinds_of(card: Card, field: str) -> list[Any]:
    """What a card counts as: its value, each item of its list, or each key of its map."""
    value = find(card, field)
    if isinstance(value, list | tuple | Mapping):
        return list({spelled(item): item for item in value}.values())
    return [] if value is None or value == "" else [value]


def copies_by(deck: Deck, field: str) -> Counter[str]:
    """Terms are counted under their ids. A value that only uncounted cards have counts 0."""
    copies: Counter[str] = Counter()
    for card in deck.cards:
        for kind in kinds_of(card, field):
            copies[spelled(kind)] += card.count
    return copies
