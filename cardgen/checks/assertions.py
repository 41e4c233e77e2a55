"""The game's own `checks`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardgen.checks.already_reported import reported_fields
from cardgen.diagnostics.report import Report
from cardgen.expressions.values import compile_expression, game_scope
from cardgen.model.game import Game
from cardgen.system import limits, work

_COMPILING = 50  # steps for each character


def check_assertions(game: Game, report: Report, is_loaded_whole: bool) -> None:
    try:
        with work.WorkBudget("steps of work in a game's checks", limits.STEPS_AT_ONCE):
            _check(game, report, is_loaded_whole)
    except work.OverBudget as stop:
        report.add(stop.fault.at(game.node.place("checks")))


def _check(game: Game, report: Report, is_loaded_whole: bool) -> None:
    """An expression that reads a faulty value is not run, since it would only echo that fault."""
    scope = game_scope(game) if game.checks else {}
    doubtful = set() if is_loaded_whole or not game.checks else set(_doubtful_words(game, report))
    for check in game.checks:
        text, source = check.that.text, check.that.source
        work.charge(_COMPILING * len(text))
        with report.catching(source):
            expression = compile_expression(text, source)
            is_sound = doubtful.isdisjoint(re.findall(r"[\w-]+", text))
            if is_sound and not expression.evaluate(scope):
                message = check.otherwise or f"this is not true: {text.strip()}"
                report.error("failed-check", message, source)


def _doubtful_words(game: Game, report: Report) -> Iterator[str]:
    """The fields with a faulty value, and the decks whose size is not known."""
    decks = {**game.decks, **game.pieces}
    for name in (*game.section("decks").entries, *game.section("pieces").entries):
        deck = decks.get(name)
        fields = reported_fields(deck, report) if deck is not None and deck.cards else {"count"}
        yield from (name,) if "count" in fields else fields
