"""A game joined to its rules, once its data is known to fit them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import field
from functools import partial
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.engine.find import find_rules, rules_source
from cardgen.engine.rules import Bot, Rules
from cardgen.engine.tracebacks import as_faults
from cardgen.engine.view import random_bot
from cardgen.loading.schema.decode import decode
from cardgen.model.dice import parse_dice
from cardgen.model.game import Game
from cardgen.model.node import Node
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.system.suggestions import suggest


@quick_dataclass
class Engine:
    """Plays any number of matches of one game."""

    game: Game
    rules: Rules
    values: Any
    memo: dict[Any, Any] = field(default_factory=dict, repr=False)

    @property
    def bots(self) -> dict[str, Bot]:
        return {"random": random_bot, **self.rules.bots}

    @property
    def best_bot(self) -> str:
        return "sensible" if "sensible" in self.rules.bots else "random"

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process loads the rules again. Their code has been allowed already."""
        return partial(load_engine, allow_code=True), (self.game, Report())


def load_engine(game: Game, report: Report, *, allow_code: bool = False) -> Engine | None:
    """None if the game has no rules, or if it cannot be played by them, which is reported."""
    rules = find_rules(game, report, allow_code=allow_code)
    return engine_for(game, rules, report) if rules else None


def engine_for(game: Game, rules: Rules, report: Report) -> Engine | None:
    found = Report()
    values = None
    try:
        with as_faults(rules.state.play):
            _require_decks(game, rules, found)
            values = _decode_values(game, rules, found)
    except Fault as fault:
        found.add(fault.at(rules_source(game)))
    _add_new(found, report)
    return None if found.has_errors else Engine(game, rules, values)


def check_values(game: Game, report: Report) -> None:
    """Against a bundled engine's schema. A slip in them may be why a `generate` has failed."""
    if rules := find_rules(game, Report(), allow_code=False):
        _decode_values(game, rules, found := Report())
        _add_new(found, report)


def _add_new(found: Report, report: Report) -> None:
    """A result that loading found to be no term is no value of the schema's either."""
    misspelt = {one.source for one in report if one.code == "unknown-term"}
    report.extend(one for one in found if one.source not in misspelt)


def rule_values(engine: Engine) -> dict[str, Node]:
    """Each value that the rules read and the game sets, by its dotted path under `rules`.

    A list or a dice table counts as one value.
    """
    return dict(_leaves(engine.game.rules, ""))


def _leaves(node: Node, prefix: str) -> Iterator[tuple[str, Node]]:
    # Decoding refuses values that the schema lacks, so all that are written are read.
    for name, value in node.entries.items():
        if value.entries and not {"die", "bands"} <= value.entries.keys():
            yield from _leaves(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def _require_decks(game: Game, rules: Rules, report: Report) -> None:
    decks = game.decks_and_pieces
    for name, fields in rules.decks.items():
        if name not in decks:
            message = f'the rules need a deck "{name}"'
            report.error("missing-deck", message, game.node.place("decks"), suggest(name, decks))
            continue
        deck = decks[name]
        for missing in (f for f in fields if f not in deck.columns and f not in deck.fields):
            message = f'the rules need a field "{missing}" in the deck "{name}"'
            report.error("missing-field", message, deck.node.place("fields"))


def _decode_values(game: Game, rules: Rules, report: Report) -> Any:
    node = game.rules if game.rules.value else Node({}, rules_source(game))
    if rules.values is None:
        return node.plain()
    for _, value in _leaves(node, ""):
        if "bands" in value.entries and (die := value.entries.get("die")) and die.text:
            with report.catching(die.source):
                parse_dice(die.text)
    return decode(node, rules.values, report)
