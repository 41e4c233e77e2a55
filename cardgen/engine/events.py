"""What happens in a game, for transcripts, metrics and bots' memories."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from cardgen.engine.actions import Action, Seat
from cardgen.model.game import Card
from cardgen.model.term import Term


class Event(NamedTuple):
    """Made by `Table.say`. Its sentence is put together only when someone reads it."""

    kind: str
    template: str
    seat: Seat | None
    details: Mapping[str, Any]
    used: tuple[Card, ...]  # the cards that took effect for `seat`
    seen_by: Collection[int] | None  # None is everyone
    turn: int

    def __str__(self) -> str:
        values = {"seat": self.seat, "used": self.used, **self.details}
        return self.template.format_map({name: _worded(value) for name, value in values.items()})

    @property
    def cards(self) -> tuple[Card, ...]:
        """Each card that it names or uses."""
        return tuple(dict.fromkeys(cards_in([*self.details.values(), *self.used])))


def cards_in(value: object) -> Iterator[Card]:
    if isinstance(value, Card):
        yield value
    elif isinstance(value, list | tuple | set | frozenset):
        for item in value:
            yield from cards_in(item)


def words(value: object) -> str:
    """A value as a sentence gives it: a card's name, a term's label, a list with commas."""
    if isinstance(value, Card | Action):
        return value.title
    if isinstance(value, Term):
        return value.label
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, set | frozenset):
        return words(sorted(map(words, value)))
    if isinstance(value, list | tuple):
        return ", ".join(map(words, value)) or "none"
    return "none" if value is None else str(value)


def _worded(value: object) -> object:
    """Numbers stay numbers, so that a template may write {points:+}."""
    return value if type(value) in (int, float) else words(value)
