"""Whatever the rules read of a card, the players can read on it too."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from functools import partial
from typing import Any

from cardgen.diagnostics.diagnostic import Diagnostic, Severity
from cardgen.diagnostics.grouping import on_cards
from cardgen.diagnostics.report import Report
from cardgen.drawing.frame import Text
from cardgen.drawing.printable import LaidCard, LaidDeck
from cardgen.drawing.walk import leaves
from cardgen.engine.loaded_rules import Engine
from cardgen.engine.runner import play_out
from cardgen.expressions import numerals
from cardgen.expressions.lookup import printed, spelled
from cardgen.expressions.values import compile_value
from cardgen.model.game import Card, Deck
from cardgen.model.names import fold
from cardgen.system.reads import Read, flattened, note, recorded, unrecorded

_SEEDS, _TURNS = (1, 2), 100
_EFFECT_FIELDS = ("effect", "effects", "ability", "action", "special")


def check_unprinted(engine: Engine, decks: Sequence[LaidDeck], report: Report) -> None:
    if report.has_errors:  # a face that failed has read only some of its card
        return
    unread = [(laid.deck, one, key) for laid in decks for one, key in _unread_fields(laid)]
    played = read_in_play(engine) if unread else set()
    declared = {(name, key) for name, keys in engine.rules.decks.items() for key in keys}
    declared.update(path.partition(".")[::2] for path in engine.rules.effects)
    found: dict[tuple[Deck, str], list[LaidCard]] = {}
    for deck, one, key in unread:
        is_declared = (deck.name, key) in declared and key in one.card.node.entries
        if (is_declared or ("card", *one.card.key, key) in played) and not _is_said(one, key):
            found.setdefault((deck, key), []).append(one)
    for (deck, key), cards in found.items():
        is_effect = key in _EFFECT_FIELDS or f"{deck.name}.{key}" in engine.rules.effects
        severity: Severity = "note" if is_effect and _has_wording(cards, key) else "warning"
        message = f'the rules read "{key}" in {deck.name}, but it is not printed'
        hint = f"show card.{key} on the front or back, or take the card's words `from` it"
        finding = Diagnostic(severity, "unprinted-field", message, cards[0].card.place(key), hint)
        report.add(on_cards(finding, cards[0].card.title, (one.card.key for one in cards)))


def _has_wording(cards: Sequence[LaidCard], key: str) -> bool:
    """Whether each prints a text of its own that may well explain its effect.

    The same words cannot stand for two effects.
    """
    effects: dict[tuple[str, ...], str] = {}
    for one in cards:
        card, effect = one.card, spelled(one.card.fields[key])
        shown = sorted(one.names_read - {"name"})
        values = (card.fields.get(card.key_for(name)) for name in shown)
        words = tuple(value for value in values if type(value) is str and " " in value)
        if not words or effects.setdefault(words, effect) != effect:
            return False
    return True


def _unread_fields(laid: LaidDeck) -> Iterator[tuple[LaidCard, str]]:
    """Players need not be told a blank, a value that all cards share, or which pile is which."""
    cards = [one.card for one in laid.cards]
    telling = [
        key
        for key in laid.deck.columns
        if key != laid.deck.piles
        and (len(cards) == 1 or any(card.fields[key] != cards[0].fields[key] for card in cards))
    ]
    for one in laid.cards:
        shown = _shown_fields(laid.deck, one)
        if "fields" not in shown:
            yield from ((one, key) for key in telling if one.card.fields[key] and key not in shown)


def _shown_fields(deck: Deck, laid: LaidCard) -> set[str]:
    """Those that its sides read, and those that went into any wording among them."""
    card = laid.card
    shown = {name if name in card.fields else card.key_for(name) for name in laid.names_read}
    for key, field in reversed(list(deck.fields.items())):
        if field.origin and key in shown and key in card.node.entries:
            reads = compile_value(card.node.entries[key], as_text=True).reads
            shown.update([field.origin], (key or "fields" for name, key in reads if name == "card"))
    return shown


def _is_said(laid: LaidCard, key: str) -> bool:
    """Whether the card's words happen to give the value, as "Ignore all pirates" does."""
    ops = (op for side in laid.sides for op, _ in leaves(side.ops))
    words = fold(" ".join(op.string for op in ops if isinstance(op, Text)))
    return all(
        any(re.search(rf"(?<!\w){re.escape(fold(form))}(e?s)?(?!\w)", words) for form in forms)
        for forms in _written_forms(laid.card.fields[key])
    )


def _written_forms(value: Any) -> Iterator[list[str]]:
    """For each part of a value, the ways to write it."""
    if isinstance(value, Mapping):
        value = list(value.items())
    if isinstance(value, list | tuple):
        for part in value:
            yield from _written_forms(part)
    elif isinstance(value, int) and not isinstance(value, bool):
        yield [str(abs(value)), numerals.words(abs(value))]
    else:
        yield [printed(value), re.sub("[-_]", " ", spelled(value))]


def read_in_play(engine: Engine) -> set[Read]:
    """The games are played with a copy of the cards, so that no other game is slowed."""
    game = engine.game
    decks, pieces = (
        {name: replace(deck, cards=tuple(map(_noting, deck.cards))) for name, deck in some.items()}
        for some in (game.decks, game.pieces)
    )
    # A bot may go by a field that means nothing to the players.
    bots = {name: partial(unrecorded, bot) for name, bot in engine.rules.bots.items()}
    game, rules = replace(game, decks=decks, pieces=pieces), replace(engine.rules, bots=bots)
    play = partial(play_out, Engine(game, rules, engine.values), checked=False, turn_cap=_TURNS)
    with redirect_stdout(sys.stderr):
        reads = frozenset(recorded(play, game.players.max, seed)[1] for seed in _SEEDS)
    return set(flattened(reads))


def _noting(card: Card) -> Card:
    fields = _NotingFields(card.fields)
    fields.card = card
    return replace(card, fields=fields)


class _NotingFields(dict[str, Any]):
    card: Card

    def __getitem__(self, key: str) -> Any:
        note(("card", *self.card.key, key))
        return super().__getitem__(key)

    def get(self, key: str, default: Any = None, /) -> Any:
        note(("card", *self.card.key, key))
        return super().get(key, default)
