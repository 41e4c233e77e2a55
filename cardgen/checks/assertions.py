"""The game's own `checks`."""

from __future__ import annotations

from cardgen.layout.expressions.values import compile_expression, game_scope
from cardgen.model.diagnostic import Fault, Report
from cardgen.model.game import Game


def check_assertions(game: Game, report: Report, is_loaded_whole: bool) -> None:
    """A faulty value can make a sound expression fail to run; that is held back."""
    scope = game_scope(game) if game.checks else {}
    for check in game.checks:
        source, is_compiled = check.that.source, False
        try:
            expression, is_compiled = compile_expression(check.that.text, source), True
            holds = bool(expression.evaluate(scope))
        except Fault as fault:
            if is_loaded_whole or not is_compiled:
                report.add(fault.at(source))
            continue
        if not holds:
            message = check.otherwise or f"this is not true: {check.that.text.strip()}"
            report.error("failed-check", message, source)
