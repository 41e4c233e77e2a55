"""The chance that a hand meets a condition: counted if the work allows, or else sampled."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from math import comb
from random import Random
from typing import Any, NamedTuple

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.wording import counted
from cardgen.model.game import Card
from cardgen.model.term import Term
from cardgen.system import limits
from cardgen.system.work import charge, steps_taken

_TRIAL_HANDS, _LEAST_SAMPLES, _MOST_SAMPLES = 20, 1_000, 50_000
_EVALUATION = 20  # steps, besides those that the expression counts

Hand = tuple[Card, ...]
OfHand = Callable[[Hand], Any]
# For each use of the hand: a total, or the numbers that stand for its cards' values.
_Summary = tuple[Any, ...]
_Hands = list[tuple[Hand, int]]  # each with the number of ways to draw one like it


class Condition(NamedTuple):
    """`uses` are those of `hand_uses`: what it knows of a card, and whether that is summed."""

    holds: OfHand
    uses: Sequence[tuple[OfHand, bool]]
    is_ordered: bool


class Odds(NamedTuple):
    hits: int
    hands: int  # all that there are, or those that were sampled
    is_exact: bool

    @property
    def probability(self) -> float:
        return self.hits / self.hands


def chance(condition: Condition, cards: Sequence[Card], size: int, steps: float) -> Odds:
    """`cards` has each copy. It takes about `steps` of work at most."""
    if size > limits.HAND:
        raise limits.exceeded("cards in a hand", limits.HAND)
    if not 0 <= size <= len(cards):
        message = f"a hand of {size} cannot be drawn from {counted(len(cards), 'card')}"
        raise Fault("out-of-range", message)
    random = Random(0)

    def is_hit(hand: Hand) -> bool:
        charge(_EVALUATION + size)
        return bool(condition.holds(hand))

    def drawn(hands: int) -> Iterator[Hand]:
        return (tuple(random.sample(cards, size)) for _ in range(hands))

    def cost_of_one(hands: list[Hand]) -> float:
        return steps_taken(lambda: list(map(is_hit, hands)))[1] / len(hands)

    distinct, spent = steps_taken(lambda: _distinct_hands(condition, cards, size, steps / 4))
    steps -= spent
    if distinct:
        trial = [hand for hand, _ in distinct[:: 1 + len(distinct) // _TRIAL_HANDS]]
        if len(distinct) <= max(_LEAST_SAMPLES, steps / cost_of_one(trial)):
            hits = sum(ways for hand, ways in distinct if is_hit(hand))
            return Odds(hits, sum(ways for _, ways in distinct), is_exact=True)
    affordable = int(steps / cost_of_one(list(drawn(_TRIAL_HANDS))))
    samples = min(_MOST_SAMPLES, max(_LEAST_SAMPLES, affordable))
    return Odds(sum(map(is_hit, drawn(samples))), samples, is_exact=False)


def _distinct_hands(
    condition: Condition, cards: Sequence[Card], size: int, steps: float
) -> _Hands | None:
    """None if listing them would take more than `steps`."""
    copies = Counter(cards)
    columns = [_column(of_hand, is_summed, list(copies)) for of_hand, is_summed in condition.uses]
    kinds: dict[_Summary, list[Card]] = defaultdict(list)
    for card, *summary in zip(copies, *columns, strict=True):
        kinds[tuple(summary)] += [card] * copies[card]
    cost = 2 + len(columns) * (1 + size / 4)  # of making one hand, or a part of one
    if condition.is_ordered:
        return _in_each_order(list(kinds.values()), size, cost, steps)
    return _in_any_order(kinds, size, cost, steps)


def _column(of_hand: OfHand, is_summed: bool, cards: list[Card]) -> list[Any]:
    """One use's part of each card's summary."""
    values = []
    for card in cards:
        charge(_EVALUATION)
        try:
            values.append(of_hand((card,)))
        except Fault:  # the condition may never ask it of this card
            values.append(card)
    if is_summed and all(isinstance(value, int) for value in values):
        return values
    numbers: dict[Hashable, int] = {}
    return [(numbers.setdefault(_key(value), len(numbers)),) for value in values]


def _key(value: Any) -> tuple[Any, ...]:
    """Equal only if no expression can tell the values apart, as one can 7 and 7.0."""
    charge(1)
    if isinstance(value, list | tuple | Mapping):
        return type(value), *map(_key, value.items() if isinstance(value, Mapping) else value)
    return type(value), value, id(value.attributes) if isinstance(value, Term) else None


def _in_any_order(
    kinds: Mapping[_Summary, list[Card]], size: int, cost: float, steps: float
) -> _Hands | None:
    """Takes each number of each kind in turn, and merges the hands that have one summary."""
    by_size: list[dict[_Summary, tuple[Hand, int]]] = [{} for _ in range(size + 1)]
    by_size[0][_times(next(iter(kinds), ()), 0)] = (), 1
    left = sum(map(len, kinds.values()))
    for kind, cards in kinds.items():
        left -= len(cards)
        for held in reversed(range(size)):
            # With fewer, the kinds that are left could not fill the hand.
            for taken in range(max(1, size - held - left), min(len(cards), size - held) + 1):
                if (steps := steps - (work := 1 + cost * len(by_size[held]))) < 0:
                    return None
                charge(work)
                more, choices = _times(kind, taken), comb(len(cards), taken)
                larger, drawn = by_size[held + taken], tuple(cards[:taken])
                for summary, (hand, ways) in by_size[held].items():
                    merged = tuple(map(_plus, summary, more))
                    like, before = larger.get(merged) or (hand + drawn, 0)
                    larger[merged] = like, before + ways * choices
    return list(by_size[size].values())


def _times(summary: _Summary, times: int) -> _Summary:
    return tuple(part * times for part in summary)


def _plus(one: Any, other: Any) -> Any:
    return tuple(sorted(one + other)) if isinstance(one, tuple) else one + other


def _in_each_order(kinds: list[list[Card]], size: int, cost: float, steps: float) -> _Hands | None:
    """Draws card by card. The first card of a kind stands for them all."""
    hands: _Hands = [((), 1)]
    for _ in range(size):
        if (steps := steps - (work := cost * len(hands) * len(kinds))) < 0:
            return None
        charge(work)
        hands = [
            ((*hand, cards[0]), ways * left)
            for hand, ways in hands
            for cards in kinds
            if (left := len(cards) - hand.count(cards[0]))
        ]
    return hands
