"""Collector numbers, and the file that keeps them stable."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, replace
from itertools import count
from typing import Annotated

import yaml

from cardgen.diagnostics.diagnostic import CardKey
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.wording import counted
from cardgen.loading.schema.decode import salvage
from cardgen.loading.schema.shapes import Meta
from cardgen.loading.schema.spec import NumberingSpec
from cardgen.loading.yaml_nodes import read_yaml
from cardgen.model.game import Deck, Game, counted_cards
from cardgen.model.node import ABSENT
from cardgen.model.term import Term
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.system.suggestions import suggest

NUMBERS_FILE = "collector-numbers.yaml"
_Number = Annotated[int, Meta(min=1, max=10**9)]


@quick_dataclass
class _Kept:
    total: _Number | None = None
    numbers: Mapping[str, Mapping[str, _Number]] = field(default_factory=dict)  # by deck and id


def numbered(game: Game, spec: NumberingSpec, report: Report) -> Game:
    """Cards that no record has come after all that it has, so a removed card's is never reused."""
    total, numbers = _kept(game, report) if spec.stable else (None, {})
    cards = counted_cards(*_decks(game, spec, report))
    new = [card.key for card in cards if card.key not in numbers]
    numbers |= zip(new, count(max(numbers.values(), default=0) + 1))
    total = spec.total or total or max(numbers.values(), default=0)
    if spec.stable and new:
        message = f"the collector numbers of {counted(len(new), 'card')} may yet change"
        hint = "run `cardgen printed` once the cards are printed"
        report.note("unrecorded-number", message, game.node.place("numbering", "stable"), hint)
    if over := [card for card in cards if numbers[card.key] > total]:
        message = f'"{over[-1].title}" is numbered {numbers[over[-1].key]}/{total}'
        hint = "raise `total` under numbering when you mean to reprint every card that shows it"
        report.note("number-over-total", message, game.node.place("numbering"), hint)
    shown = {card: _printed(numbers[card.key], total) for card in cards}

    def with_numbers(deck: Deck) -> Deck:
        cards = (replace(card, collector=shown.get(card, "")) for card in deck.cards)
        return replace(deck, cards=tuple(cards))

    return replace(
        game,
        decks={name: with_numbers(deck) for name, deck in game.decks.items()},
        pieces={name: with_numbers(deck) for name, deck in game.pieces.items()},
        numbers_to_keep=(total, numbers) if spec.stable else None,
    )


def numbers_bytes(total: int, numbers: Mapping[CardKey, int]) -> bytes:
    by_deck: dict[str, dict[str, int]] = {}
    for (deck, id), number in numbers.items():
        by_deck.setdefault(deck, {})[id] = number
    kept = {"total": total or None, "numbers": by_deck}
    heading = "# Written by `cardgen printed`. Delete it to number all cards afresh.\n"
    return (heading + yaml.safe_dump(kept, allow_unicode=True, sort_keys=False)).encode()


def _printed(number: int, total: int) -> Term:
    return Term(str(number), f"{number}/{total}", {"number": number, "total": total}, ABSENT)


def _decks(game: Game, spec: NumberingSpec, report: Report) -> list[Deck]:
    known = game.decks_and_pieces
    for index, name in enumerate(spec.decks):
        if name not in known:
            place = game.node.place("numbering", "decks", index)
            report.error("unknown-deck", f'"{name}" is not a deck', place, suggest(name, known))
    return [known[name] for name in dict.fromkeys(spec.decks) if name in known]


def _kept(game: Game, report: Report) -> tuple[int | None, dict[CardKey, int]]:
    node = None
    with report.catching(game.node.place("numbering", "stable")):
        node = read_yaml(path, report) if (path := game.files.find(NUMBERS_FILE)) else None
    if node is None or (kept := salvage(node, _Kept, report)) is None:
        return None, {}
    owners: dict[int, CardKey] = {}
    for deck, numbers in kept.numbers.items():
        for id, number in numbers.items():
            if (first := owners.setdefault(number, (deck, id))) != (deck, id):
                message = f'the number {number} is already that of "{first[1]}"'
                place = node.place("numbers", deck, id)
                report.error("duplicate-key", message, place, "remove this line, or change it")
    return kept.total, {key: number for number, key in owners.items()}
