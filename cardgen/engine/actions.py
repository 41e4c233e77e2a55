"""What players choose between, and how a choice is written down."""

from __future__ import annotations

from collections.abc import Iterable
from operator import index
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.model.game import Card
from cardgen.model.names import bare_words
from cardgen.system.suggestions import suggest


class Seat(int):
    """A place in the turn order. It indexes lists from 0, and prints from "Player 1"."""

    __slots__ = ()

    def __str__(self) -> str:
        return f"Player {self + 1}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class Action:
    """A verb and its objects: cards, seats, words or numbers. `Action("move", "India")`."""

    __slots__ = ("args", "verb")

    def __init__(self, verb: str, *args: Any) -> None:
        self.verb, self.args = verb, args

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self.verb == other.verb and self.args == other.args

    def __hash__(self) -> int:
        return hash((self.verb, self.args))

    def __str__(self) -> str:
        """The stable text form, in which a card stands as its id: "discard naval-officer"."""
        return self._written("id")

    def __repr__(self) -> str:
        return f"<Action {self}>"

    @property
    def title(self) -> str:
        """The same with cards' names: "discard Naval Officer"."""
        return self._written("title")

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(arg for arg in self.args if isinstance(arg, Card))

    @property
    def card(self) -> Card:
        """The first card among its objects."""
        return self.cards[0]

    def _written(self, card_as: str) -> str:
        words = (getattr(arg, card_as) if isinstance(arg, Card) else str(arg) for arg in self.args)
        return f"{self.verb} {', '.join(words)}".rstrip()


class Decision:
    """What a flow yields: who acts, and the legal actions. The chosen one is sent back.

    `default` is what a player does who says nothing, such as passing; a scenario need not spell
    it out. `rule` is the reason given for refusing any other action.
    """

    __slots__ = ("actions", "default", "kind", "rule", "seat")

    def __init__(
        self,
        seat: int,
        kind: str,
        actions: Iterable[Action],
        *,
        default: Action | None = None,
        rule: str = "",
    ) -> None:
        self.seat = seat if type(seat) is Seat else Seat(index(seat))
        self.kind, self.default, self.rule = kind, default, rule
        self.actions = tuple(actions)
        if default is not None and default not in self.actions:
            self.actions += (default,)

    def __repr__(self) -> str:
        return f"<Decision {self.kind} for {self.seat}: {'; '.join(map(str, self.actions))}>"

    def find(self, text: str) -> Action | None:
        """The legal action that `text` names, by cards' ids or names, in any case."""
        exact = (action for action in self.actions if str(action) == text)
        wanted = bare_words(text)
        loose = (a for a in self.actions if wanted in (bare_words(str(a)), bare_words(a.title)))
        return next(exact, None) or next(loose, None)

    def refusal(self, text: str) -> IllegalAction:
        reason = self.rule or f'it is not a choice of the decision "{self.kind}"'
        choices = list(dict.fromkeys(action.title for action in self.actions))
        hint = f"choose from: {'; '.join(choices)}" if len(choices) <= 12 else ""
        return IllegalAction(
            "illegal-action",
            f'{self.seat} may not "{text}": {reason}',
            hint or suggest(text, choices),
        )


class IllegalAction(Fault):
    """An action that the rules refuse. The game is as it was."""
