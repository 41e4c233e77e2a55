"""Which cards of a hand beat which hazards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, product

from cardgen.engine import Card
from cardgen.games.voyage.catalog import Catalog, amount


def shortfall(hand: Sequence[Card], hazards: Sequence[str], catalog: Catalog) -> int:
    """How many hazards the tools leave unbeaten."""
    missing = 0
    for face in set(hazards):
        beaten = sum([hand.count(tool) * amount(tool) for tool in catalog.tools[face]])
        missing += max(0, hazards.count(face) - beaten)
    return missing


def turbos(hand: Sequence[Card], catalog: Catalog) -> list[Card]:
    return list(filter(catalog.effects["turbo"].__contains__, hand))


def payments(
    hand: Sequence[Card], hazards: Sequence[str], catalog: Catalog
) -> list[tuple[Card, ...]]:
    """Every way to pay with no card to spare. Turbo stands in only for tools that are missing."""
    ways = [
        list(_covers(hand, catalog.tools[face], hazards.count(face)))
        for face in catalog.tools
        if face in hazards
    ]
    stand_ins = turbos(hand, catalog)[: shortfall(hand, hazards, catalog)]
    return [(*chain.from_iterable(way), *stand_ins) for way in product(*ways)]


def _covers(hand: Sequence[Card], tools: Sequence[Card], need: int) -> Iterator[tuple[Card, ...]]:
    held = [tool for tool in tools for _ in range(min(need, hand.count(tool)))]
    if len(held) <= 1 or sum(map(amount, held)) <= need:
        yield tuple(held)
        return
    for size in range(1, need + 1):
        for cards in dict.fromkeys(combinations(held, size)):
            beaten = [amount(card) for card in cards]
            if sum(beaten) - min(beaten) < need <= sum(beaten):
                yield cards
