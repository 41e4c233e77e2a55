"""The cards as they were read, and what each deck is made of."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from math import comb
from typing import Any

from cardgen.checks.kinds import kinds_of
from cardgen.expressions.lookup import printed, spelled
from cardgen.model.game import Deck, Game, counted_cards
from cardgen.system import limits

_LOOKS = ("icon", "image", "art", "picture")
_MOST_KINDS, _LONGEST_KIND = 40, 40  # beyond these, an undeclared field is free text


@dataclass(frozen=True)
class Kind:
    """`at_least[k - 1]` is the chance of k or more such cards in a hand."""

    value: str
    label: str
    copies: int
    at_least: tuple[float, ...]


@dataclass(frozen=True)
class FieldSummary:
    name: str
    kinds: tuple[Kind, ...]
    numbers: tuple[float, float, float] | None  # the least, mean and most, over copies


@dataclass(frozen=True)
class DeckSummary:
    deck: Deck
    hand: int  # 0 if there is none to give odds for
    fields: tuple[FieldSummary, ...]


def summarise(game: Game, hand: int | None = None) -> list[DeckSummary]:
    """The default hand is the deal at the fewest players. Pieces have a hand only if dealt."""
    summaries = []
    for deck in game.decks_and_pieces.values():
        dealt = next(filter(None, map(deck.deal.get, game.players.counts)), 0)
        size = min(len(deck), (hand or dealt) if deck.kind == "card" or dealt else 0)
        size = size if size <= limits.HAND else 0
        fields = (_summary(deck, str(name), size) for name in (*deck.columns, "name"))
        summaries.append(DeckSummary(deck, size, tuple(filter(None, fields))))
    return summaries


@lru_cache(maxsize=1024)
def odds(total: int, copies: int, hand: int) -> tuple[float, ...]:
    """The chances of at least 1, 2, ... of `copies` in a hand, by counting hands exactly."""
    hands = [comb(copies, k) * comb(total - copies, hand - k) for k in range(hand, 0, -1)]
    all_hands = comb(total, hand)
    return tuple(count / all_hands for count in accumulate(hands))[::-1]


def _summary(deck: Deck, name: str, hand: int) -> FieldSummary | None:
    copies: Counter[str] = Counter()
    values: dict[str, Any] = {}
    for card in counted_cards(deck):
        for value in kinds_of(card, name):
            copies[spelled(value)] += card.count
            values[spelled(value)] = value
    is_numeric = bool(values) and all(_is_number(value) for value in values.values())
    numbers = None
    if is_numeric:
        mean = sum(values[key] * count for key, count in copies.items()) / copies.total()
        numbers = min(values.values()), mean, max(values.values())
    order = sorted(copies, key=lambda key: values[key] if is_numeric else -copies[key])
    total = len(deck)
    kinds = tuple(
        Kind(key, printed(values[key]), copies[key], odds(total, copies[key], hand))
        for key in (order if _has_kinds(deck, name, copies) else ())
    )
    return FieldSummary(name, kinds, numbers) if kinds or numbers else None


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _has_kinds(deck: Deck, name: str, copies: Counter[str]) -> bool:
    """Whether a field sorts cards into kinds, rather than telling each from the rest."""
    field = deck.fields.get(name)
    if field and any(part and part.term for part in (field, field.items, field.keys)):
        return True
    is_look = field.type in (*_LOOKS, "color") if field else name in _LOOKS
    if is_look or not 0 < len(copies) <= _MOST_KINDS or max(map(len, copies)) > _LONGEST_KIND:
        return False
    if name == "name":
        return len(copies) <= len(deck) / 2
    rows = sum(len(kinds_of(card, name)) for card in counted_cards(deck))
    is_word = all(len(key.split()) <= 2 for key in copies)
    return len(copies) < 0.7 * rows or (len(copies) <= 12 and is_word and max(copies.values()) > 1)


def as_json(summaries: list[DeckSummary]) -> dict[str, Any]:
    document: dict[str, Any] = {"decks": {}, "pieces": {}, "summaries": {}}
    for summary in summaries:
        deck = summary.deck
        document["decks" if deck.kind == "card" else "pieces"][deck.name] = [
            {"id": card.id, "name": card.name, "count": card.count, "fields": _plain(card.fields)}
            for card in deck.cards
        ]
        fields = {field.name: _field_json(field) for field in summary.fields}
        document["summaries"][deck.name] = {
            "total": len(deck),
            "hand": summary.hand,
            "fields": fields,
        }
    return document


def _field_json(field: FieldSummary) -> dict[str, Any]:
    values = {
        kind.value: {"copies": kind.copies, "at_least": dict(enumerate(kind.at_least, 1))}
        for kind in field.kinds
    }
    return {
        "values": values,
        **dict(zip(("min", "mean", "max"), field.numbers or (), strict=False)),
    }


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {spelled(key): _plain(item) for key, item in value.items()}
    return list(map(_plain, value)) if isinstance(value, list | tuple) else value
