"""A scenario's scripted parts: the cards that it names, its chance and its actions."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.engine.chance import Chance
from cardgen.engine.events import words
from cardgen.model.dice import Dice
from cardgen.model.game import Card, Game, card_index
from cardgen.model.names import bare_words
from cardgen.model.node import Node
from cardgen.system.suggestions import suggest

T = TypeVar("T")

UNTRUE = "example-untrue"
_PLAYER = re.compile(r"player ([1-9]\d{0,3})", re.ASCII)


class StopPlay(BaseException):
    """Ends a scenario in mid-flow. No `except Exception` in a game's rules can swallow it."""


class Named(NamedTuple):
    """The cards that a name may mean: several can share one."""

    cards: tuple[Card, ...]
    source: Source


class CardNames:
    def __init__(self, game: Game) -> None:
        self._index = card_index(game.all_cards, bare_words)

    def find(self, text: str) -> tuple[Card, ...]:
        """By id, or else all that are called so."""
        alike = self._index.alike(text)
        return tuple([card for card in alike if card.id == text] or alike)

    def resolve(self, nodes: Iterable[Node], report: Report) -> list[Named]:
        named = [(node, self.find(node.text)) for node in nodes]
        for node in (node for node, cards in named if not cards):
            hint = suggest(node.text, self._index.names())
            report.error("unknown-card", f'there is no card "{node.text}"', node.source, hint)
        return [Named(cards, node.source) for node, cards in named if cards]


class Step(NamedTuple):
    """An entry of `actions`: "stay", "Player 2: stay", or either under the key `refused`."""

    text: str
    seat: int | None
    refused: bool
    source: Source


def read_step(node: Node, seat: int | None = None, refused: bool = False) -> Step:
    if len(node.entries) == 1:
        [(key, value)] = node.entries.items()
        if key == "refused":
            return read_step(value, seat, True)
        if player := _PLAYER.fullmatch(bare_words(key)):
            return read_step(value, int(player[1]) - 1, refused)
    who, colon, rest = node.text.partition(":")
    if colon and (player := _PLAYER.fullmatch(bare_words(who))):
        return Step(rest.strip(), int(player[1]) - 1, refused, node.source)
    if not node.text:
        hint = "write `move India`, `Player 2: move India` or `refused: move India`"
        raise Fault("wrong-type", "this is not an action", hint, node.source)
    return Step(node.text, seat, refused, node.source)


class ScriptedChance(Chance):
    """Rolls come from the script alone; draws do where it names a card that could be drawn."""

    def __init__(self, seed: int, dice: Iterable[Node], draws: Iterable[Named]) -> None:
        super().__init__(seed)
        self.dice, self.draws = deque(dice), deque(draws)
        self.drawn: list[Card] = []

    def roll(self, number: int, sides: int) -> int:
        node, dice = self._next_roll(), Dice(number, sides)
        text = "100" if node.text == "00" else node.text
        is_number = text.isascii() and text.isdigit() and len(text) < 9
        if not (is_number and int(text) in dice.totals):
            hint = f"the rules roll {dice} here: {dice.totals[0]} to {dice.totals[-1]}"
            code = UNTRUE if is_number else "bad-scenario"
            raise Fault(code, f'"{node.text}" cannot be rolled', hint, node.source)
        return int(text)

    def face(self, faces: Sequence[T]) -> T:
        node = self._next_roll()
        for face in faces:
            if bare_words(node.text) in (
                bare_words(str(face)),
                bare_words(words(face)),
            ):
                return face
        hint = suggest(node.text, map(words, faces))
        raise Fault("bad-scenario", f'the die has no face "{node.text}"', hint, node.source)

    def top(self, cards: Sequence[Card]) -> int:
        index = self._scripted(cards)
        return super().top(cards) if index is None else index

    def pick(self, cards: Sequence[Card]) -> int:
        index = self._scripted(cards)
        return super().pick(cards) if index is None else index

    def _next_roll(self) -> Node:
        if not self.dice:
            raise StopPlay("a roll that `dice` does not give")
        return self.dice.popleft()

    def _scripted(self, cards: Sequence[Card]) -> int | None:
        for index, card in enumerate(cards):
            if self.draws and card in self.draws[0].cards:
                self.draws.popleft()
                self.drawn.append(card)
                return index
        return None
