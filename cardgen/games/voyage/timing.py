"""Who may play each effect, and when. A card's `who` and `when` choose among what can be played."""

from __future__ import annotations

from typing import NamedTuple

from cardgen.engine import Card
from cardgen.model.term import Term


class Timing(NamedTuple):
    """The ids that the rules can follow. The first of each is the usual one."""

    who: tuple[str, ...]
    when: tuple[str, ...]


_ABOARD = ("aboard", "airship", "captain", "passenger")
_ANYBODY = ("anyone", *_ABOARD, "ashore")
_AFTER_THE_ROLL = ("after-deciding", "before-declaring", "after-declaring", "after-failure")
# A hand must not lose cards between a declaration and its payment.
_UNDECLARED = ("before-roll", "before-declaring", "passed")

EQUIPMENT = {
    "tool": Timing(("captain",), ("paying",)),
    "turbo": Timing(("captain",), ("paying",)),
    "ejection": Timing(("airship", *_ANYBODY), _AFTER_THE_ROLL),
    "jetpack": Timing(("aboard",), ("after-failure",)),
    "alternative-route": Timing(("aboard", *_ANYBODY), ("after-declaring", *_AFTER_THE_ROLL)),
    "wind-gust": Timing(_ANYBODY, _AFTER_THE_ROLL),
    "help": Timing(("passenger",), ("after-failure",)),
    "bandit": Timing(_ANYBODY, ("before-roll",)),
    "mooring-line": Timing(("ashore", *_ANYBODY), ("passed",)),
    "rowboat": Timing(("airship",), ("boarding",)),
    "desperate-need": Timing(_ANYBODY, _UNDECLARED),
    "new-equipment": Timing(_ANYBODY, _UNDECLARED),
    "spy": Timing(_ANYBODY, (*_UNDECLARED, *_AFTER_THE_ROLL)),
    "grapnel": Timing(("got-off",), ("arrived",)),
    "instructor": Timing(("anyone",), ("drawing",)),
}
POWERS = {
    "reroll-all": Timing(("captain", *_ANYBODY), _AFTER_THE_ROLL),
    "take-command": Timing(("passenger",), ("before-declaring",)),
    "ignore-hazard": Timing(("captain", *_ANYBODY), ("before-declaring",)),
    "rummage": Timing(_ABOARD, ("after-failure",)),
    "fewer-dice": Timing(("captain", *_ANYBODY), ("before-roll",)),
    "persuade": Timing(("passenger",), ("deciding",)),
}
TREASURES = {"spyglass": Timing(("captain",), ("crashing",))}
TIMINGS = EQUIPMENT | POWERS | TREASURES


def choices(card: Card, field: str) -> tuple[str, ...]:
    """What the card's `who` or `when` may be; nothing if the rules lack its effect."""
    timing = TIMINGS.get(card.fields["effect"])
    return tuple(dict.fromkeys(getattr(timing, field))) if timing else ()


def is_stated(card: Card, field: str) -> bool:
    """Free text is only printed, and the card then plays in the usual way."""
    return all(isinstance(card.fields.get(name), Term) for name in ("effect", field))


def followed(card: Card, field: str) -> str:
    """A choice that cannot be played is reported by the checks, and plays as the usual one."""
    possible = choices(card, field)
    is_possible = is_stated(card, field) and card.fields[field] in possible
    return str(card.fields[field]) if is_possible else possible[0]
