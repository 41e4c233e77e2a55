"""Replays a scenario and sets what happened beside what it expects."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from typing import Any

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.engine.actions import Decision, IllegalAction
from cardgen.engine.audit import Audit
from cardgen.engine.events import Event
from cardgen.engine.loaded_rules import Engine
from cardgen.engine.match import Match
from cardgen.engine.scenarios.evaluation import evaluated
from cardgen.engine.scenarios.facts import Fact, compare, facts_of
from cardgen.engine.scenarios.position import lay_piles
from cardgen.engine.scenarios.scenario import Scenario
from cardgen.engine.scenarios.script import (
    UNTRUE,
    CardNames,
    ScriptedChance,
    Step,
    StopPlay,
    read_step,
)
from cardgen.engine.tracebacks import as_faults
from cardgen.loading.schema.decode import decode
from cardgen.model.game import Card
from cardgen.model.names import bare_words
from cardgen.model.node import Node
from cardgen.system.suggestions import suggest


@dataclass(frozen=True)
class Replay:
    """What a scenario came to. It is true if it has no `untruths`."""

    scenario: Scenario  # with its expressions evaluated
    events: tuple[Event, ...]
    cards: tuple[Card, ...]  # those that the scenario names and that take part, in order
    facts: tuple[Fact, ...]  # one for each entry of `expect`
    untruths: tuple[Diagnostic, ...]  # wrong facts, or a script that the rules do not follow
    refusals: tuple[str, ...]  # the reason given for each `refused` action
    match: Match  # as it stood at the end


def replay(engine: Engine, scenario: Scenario, report: Report) -> Replay | None:
    """`engine` must be of the game under `scenario.variants`.

    A scenario that cannot be set up is reported, and gives None. Its `untruths` are not
    reported: the caller knows whether an override is the cause.
    """
    found = Report()
    try:
        filled = evaluated(scenario, engine.game, found)
        return _Replayer(engine, filled, found).run() if filled else None
    except Fault as fault:
        found.add(fault.at(scenario.source))
        return None
    finally:
        report.extend(found)


class _Replayer:
    def __init__(self, engine: Engine, scenario: Scenario, report: Report) -> None:
        self.engine, self.scenario, self.report = engine, scenario, report
        self.names = CardNames(engine.game)
        self.steps = deque(read_step(node) for node in scenario.actions)
        draws = self.names.resolve(scenario.draws, report)
        self.chance = ScriptedChance(scenario.seed, scenario.dice, draws)
        self.match = Match(engine, self._players(), scenario.seed, self.chance)
        self.refusals: list[str] = []
        self.chosen: list[Card] = []

    def run(self) -> Replay | None:
        scenario, table = self.scenario, self.match.table
        audit = Audit(self.match)
        laid = lay_piles(table, scenario.piles, self.names, self.report)
        position = self._position()
        if self.report.has_errors:
            return None
        untruths = self._play(position, audit)
        facts = compare(scenario.expect, facts_of(self.match), self.names, self.report)
        if self.report.has_errors:
            return None
        untruths += [fact.untruth(scenario.title) for fact in facts if not fact.holds]
        events = tuple(table.events)
        named = [*laid, *self.chance.drawn, *self.chosen]
        active = {*self.chosen, *(card for event in events for card in event.cards)}
        cards = tuple(dict.fromkeys([card for card in named if card in active] or named))
        refusals = tuple(self.refusals)
        return Replay(scenario, events, cards, facts, tuple(untruths), refusals, self.match)

    def _players(self) -> int:
        allowed = self.engine.game.players
        players = self.scenario.players or allowed.min
        if players not in allowed.counts:
            hint = f"it is for {allowed.min} to {allowed.max}; does the scenario need a variant?"
            raise Fault("bad-scenario", f"the game is not for {players} players", hint)
        return players

    def _position(self) -> Any:
        node, schema = self.scenario.position, self.engine.rules.position
        if not self._is_arranged():
            return None
        node = node if node.value else Node({}, self.scenario.source)
        with as_faults(self.match.state.arrange):
            return decode(node, schema, self.report) if schema else node.plain()

    def _is_arranged(self) -> bool:
        return bool(self.scenario.piles) or self.scenario.position.value is not None

    def _play(self, position: Any, audit: Audit) -> list[Diagnostic]:
        match = self.match
        match.table._before_turn = self._before_turn
        match.table._listeners.append(self._on_event)
        if self._is_arranged():
            self._arrange(position)
        try:
            match.start((lambda: None) if self._is_arranged() else None)
            while match.decision:
                audit()
                self._decide(match.decision)
            audit()
            reason = "the end of the game"
        except StopPlay as stop:
            reason = str(stop)
        except IllegalAction as refusal:
            return [refusal.at(self.steps[0].source if self.steps else self.scenario.source)]
        except Fault as fault:
            if fault.code != UNTRUE:
                raise
            return [fault.at(self.scenario.source)]
        return self._leftovers(reason)

    def _arrange(self, position: Any) -> None:
        """A ValueError is the game's way to refuse a position."""
        with as_faults(self.match.state.arrange):
            try:
                self.match.state.arrange(position)
            except ValueError as error:
                where = self.scenario.position.place()
                place = where if where.file else self.scenario.source
                raise Fault("bad-scenario", str(error), "", place) from error

    def _decide(self, decision: Decision) -> None:
        step = self.steps[0] if self.steps else None
        is_theirs = step is not None and step.seat in (None, decision.seat)
        action = decision.find(step.text) if step and is_theirs else None
        silent = decision.actions[0] if len(decision.actions) == 1 else decision.default
        if step and step.refused and is_theirs and self._is_meant(decision, step, silent is None):
            self._refuse(decision, step)
        elif action:
            self.steps.popleft()
            self.chosen += action.cards
            self.match.apply(action)
        elif silent:
            self.match.apply(silent)
        elif step:
            self._require_cards(step)
            self.match.apply(step.text, step.seat)
        else:
            raise StopPlay(f'the decision "{decision.kind}" of {decision.seat}')

    def _is_meant(self, decision: Decision, step: Step, must_answer: bool) -> bool:
        """Whether a `refused` step is for this decision, or for one after it."""
        verbs = (bare_words(action.verb) for action in decision.actions)
        same_verb = any(f"{bare_words(step.text)} ".startswith(f"{verb} ") for verb in verbs)
        return must_answer or same_verb or step.seat is not None

    def _refuse(self, decision: Decision, step: Step) -> None:
        if decision.find(step.text):
            message = f'"{step.text}" should be refused, but {decision.seat} may do it'
            raise IllegalAction(UNTRUE, message)
        self.refusals.append(decision.refusal(step.text).message)
        self.steps.popleft()

    def _require_cards(self, step: Step) -> None:
        """Tells a card that does not exist from one that may not be played now."""
        assert self.match.decision
        for action in self.match.decision.actions:
            name = step.text.removeprefix(f"{action.verb} ")
            if name != step.text and len(action.args) == len(action.cards) == 1:
                self.names.resolve([Node(name, step.source)], self.report)

    def _before_turn(self) -> None:
        if self.scenario.turns is not None and self.match.table.turn >= self.scenario.turns:
            raise StopPlay(f"the end of turn {self.scenario.turns}")
        self.match._check_turn_cap()

    def _on_event(self, event: Event) -> None:
        is_spent = not (self.steps or self.chance.dice or self.chance.draws)
        if event.kind == self.scenario.until and is_spent:
            raise StopPlay(f'the event "{event.kind}"')

    def _leftovers(self, reason: str) -> list[Diagnostic]:
        left = [
            *((f'the action "{step.text}" is never taken', step.source) for step in self.steps),
            *((f"the roll {node.text} is never made", node.source) for node in self.chance.dice),
            *((f"{one.cards[0].title} is never drawn", one.source) for one in self.chance.draws),
        ]
        hint = f"play stopped at {reason}"
        kinds = {event.kind for event in self.match.table.events}
        if self.scenario.until and self.scenario.until not in kinds and not left:
            left = [(f'no event "{self.scenario.until}" happens', self.scenario.source)]
            hint = f"{hint}; {suggest(self.scenario.until, sorted(kinds))}".rstrip("; ")
        return [Diagnostic("error", UNTRUE, *first, hint) for first in left[:1]]
