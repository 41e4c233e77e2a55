"""Replays worked examples, each under its own variants."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from cardgen.booklet.inputs import BookletInputs
from cardgen.diagnostics.errors import Fault, UsageError
from cardgen.diagnostics.report import Report
from cardgen.engine.loaded_rules import Engine, engine_for
from cardgen.engine.scenarios.evaluation import evaluated
from cardgen.engine.scenarios.replay import Replay, replay
from cardgen.engine.scenarios.scenario import Scenario
from cardgen.model.game import Game
from cardgen.system.suggestions import suggest


@dataclass(frozen=True)
class Example:
    scenario: Scenario
    game: Game
    replay: Replay | None  # None if it could not be played
    holds_without_overrides: bool = False  # asked only of one that is untrue


class ExampleGames:
    """The game under other variants, each loaded once."""

    def __init__(self, inputs: BookletInputs) -> None:
        self._inputs = inputs
        own = frozenset(inputs.game.active_variants), True
        self._games: dict[tuple[frozenset[str], bool], Game | None] = {own: inputs.game}

    def game(self, variants: Iterable[str], overridden: bool = True) -> Game:
        names, known = tuple(variants), self._inputs.game.variants
        for name in (name for name in names if name not in known):
            raise Fault("unknown-variant", f'"{name}" is not a variant', suggest(name, known))
        key = frozenset(names), overridden
        if key not in self._games:
            found = Report()
            try:
                self._games[key] = self._inputs.reload(names, overridden, found)
            except UsageError as error:
                raise Fault("unknown-variant", str(error)) from None
            if overridden:
                self._inputs.report.extend(fault for fault in found if fault.severity == "error")
        if (game := self._games[key]) is None:
            raise Fault("unknown-variant", "the game cannot be loaded with these variants")
        return game

    def example(self, scenario: Scenario) -> Example:
        report = self._inputs.report
        try:
            game = self.game(scenario.variants)
            played = self._replay(scenario, game, found := Report())
            is_true = played is not None and not played.untruths
            true_as_written = (
                not is_true and bool(game.overrides) and self._holds_as_written(scenario)
            )
        except Fault as fault:
            report.add(fault.at(scenario.source))
            return Example(scenario, self._inputs.game, None)
        printed = played.scenario if played else evaluated(scenario, game, found)
        report.extend(replace(one, severity="warning") if true_as_written else one for one in found)
        return Example(printed or scenario, game, played, true_as_written)

    def _holds_as_written(self, scenario: Scenario) -> bool:
        played = self._replay(scenario, self.game(scenario.variants, False), Report())
        return played is not None and not played.untruths

    def _replay(self, scenario: Scenario, game: Game, report: Report) -> Replay | None:
        engine: Engine | None = self._inputs.engine
        if engine and engine.game is not game:
            engine = engine_for(game, engine.rules, report)
        return replay(engine, scenario, report) if engine else None
