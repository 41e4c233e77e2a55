"""Everything random in a game comes from here, so that a seed or a script can replay it."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

from cardgen.model.game import Card

T = TypeVar("T")


class Chance:
    """Seeded chance. It uses only `Random.random`, which Python keeps alike between versions."""

    def __init__(self, seed: int | str) -> None:
        self._random = Random(str(seed)).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[Any]) -> None:
        random = self._random
        for last in range(len(items) - 1, 0, -1):
            other = int(random() * (last + 1))
            items[last], items[other] = items[other], items[last]

    def roll(self, number: int, sides: int) -> int:
        if number == 1:
            return int(self._random() * sides) + 1
        return sum(self.below(sides) + 1 for _ in range(number))

    def face(self, faces: Sequence[T]) -> T:
        return self.choice(faces)

    def top(self, cards: Sequence[Card]) -> int:
        """The index of the card drawn from a pile."""
        return len(cards) - 1

    def pick(self, cards: Sequence[Card]) -> int:
        """The index of a card taken blind."""
        return self.below(len(cards))
