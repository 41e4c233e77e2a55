"""One game, stepped by whoever holds it: who acts, legal actions, apply, view, outcome."""

from __future__ import annotations

from collections.abc import Callable, Collection, Generator
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.engine.actions import Action, Decision, IllegalAction
from cardgen.engine.chance import Chance
from cardgen.engine.loaded_rules import Engine
from cardgen.engine.rules import Flow, Outcome
from cardgen.engine.table import Stalled, Table
from cardgen.engine.tracebacks import FAILURES, as_faults, fault_of, place_of
from cardgen.engine.view import View
from cardgen.model.game import Card


class Match:
    """Call `start`, then `apply` until there is no `decision`. Faulty rules raise a Fault."""

    def __init__(self, engine: Engine, players: int, seed: int, chance: Chance | None = None):
        self.engine = engine
        self.table = Table(engine.game, engine.values, players, chance or Chance(seed), engine.memo)
        with as_faults(engine.rules.state):
            self.state = engine.rules.state(self.table)
        self.table._before_turn = self._check_turn_cap
        self.turn_cap: int | None = None  # in place of the game's own
        self.decision: Decision | None = None
        self.outcome: Outcome | None = None
        self.dealt: tuple[frozenset[Card], ...] = ()  # what each seat held after the setup
        self.draws = self.table._draws.made
        bots_chance = Chance(f"bots {seed}")
        self.views: list[View[Any]] = [
            View(self.table, self.state.view, seat, bots_chance) for seat in self.table.seats
        ]

    def start(self, setup: Callable[[], Flow[None] | None] | None = None) -> None:
        """Plays up to the first decision; `setup` replaces the game's own."""
        self._flow = self._whole_game(setup or self.state.setup)
        self._advance(None)

    def apply(self, action: Action | str, seat: int | None = None) -> None:
        """Takes an action or its text form, or raises IllegalAction with the reason."""
        decision = self.decision
        if decision is None:
            raise IllegalAction("illegal-action", f'"{action}" comes after the end of the game')
        if seat is not None and seat != decision.seat:
            message = f'Player {seat + 1} may not "{action}": {decision.seat} is to act'
            raise IllegalAction("illegal-action", message)
        chosen = decision.find(action) if isinstance(action, str) else action
        if chosen not in decision.actions:
            raise decision.refusal(str(action))
        self._advance(chosen)

    def _whole_game(self, setup: Callable[[], Flow[None] | None]) -> Flow[Outcome]:
        if isinstance(flow := setup(), Generator):
            yield from flow
        self.dealt = tuple(
            frozenset(card for pile in self.table.piles if pile.owner == seat for card in pile)
            for seat in self.table.seats
        )
        game: object = self.state.play()
        ending = (yield from game) if isinstance(game, Generator) else game
        return self._checked(ending)

    def _advance(self, action: Any) -> None:
        self.decision = None
        try:
            self.table._step()
            decision = self._flow.send(action)
        except StopIteration as end:
            self.outcome = end.value
            self.table._before_turn = lambda: None  # without that cycle, a match is freed at once
            return
        except FAILURES as error:
            raise fault_of(error, self.state.play) from error
        if not isinstance(decision, Decision):
            raise self._protocol_fault(f"the rules yielded {decision!r}, which is not a Decision")
        if not 0 <= decision.seat < self.table.players:
            raise self._protocol_fault(f"the rules ask {decision.seat}, who is not playing")
        if not decision.actions:
            message = f'{decision.seat} has no legal action in the decision "{decision.kind}"'
            raise Fault("no-legal-action", message, "", place_of(self._flow))
        self.decision = decision

    def require_actions(self) -> None:
        for action in self.decision.actions if self.decision else ():
            if not isinstance(action, Action):
                raise self._protocol_fault(f"the rules offer {action!r}, which is not an Action")

    def _protocol_fault(self, message: str) -> Fault:
        hint = "yield Decision(seat, kind, actions); call another flow with `yield from`"
        return Fault("rules-error", message, hint, place_of(self._flow))

    def _checked(self, ending: object) -> Outcome:
        if not isinstance(ending, Outcome):
            message = f"play returned {ending!r}, which is not an Outcome"
        elif not isinstance(ending.winners, Collection) or not all(
            seat in self.table.seats for seat in ending.winners
        ):
            message = f"the winners {ending.winners!r} are not a list of seats"
        else:
            winners = sorted({self.table.seats[seat] for seat in ending.winners})
            return Outcome(tuple(winners), tuple(ending.scores))
        hint = "end with: return Outcome(winners=[seat]); seats count from 0"
        raise Fault("rules-error", message, hint, place_of(self.state.play))

    def _check_turn_cap(self) -> None:
        cap = self.turn_cap or self.state.turn_cap
        if self.table.turn >= cap:
            raise Stalled("stalled", f"nobody has won after {cap:,} turns")
