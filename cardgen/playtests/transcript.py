"""One game, written out line by line."""

from __future__ import annotations

from collections.abc import Sequence

from cardgen.engine.actions import Action, Decision
from cardgen.engine.events import Event
from cardgen.engine.loaded_rules import Engine
from cardgen.engine.match import Match
from cardgen.engine.rules import Outcome
from cardgen.engine.runner import Playout, play_out


def transcribe(
    engine: Engine, players: int, seed: int, bots: Sequence[str] = ()
) -> tuple[list[str], Playout]:
    """Plays one game with every check, and tells all of it, secrets included."""
    choices: dict[int, list[str]] = {}

    def note(match: Match, decision: Decision, action: Action) -> None:
        if len(decision.actions) > 1:
            line = f"  > {decision.seat}: {getattr(action, 'title', action)}"
            choices.setdefault(len(match.table.events), []).append(line)

    playout = play_out(engine, players, seed, bots, secrecy=True, on_action=note)
    events = playout.match.table.events if playout.match else []
    lines = ["Setup"]
    for index, event in enumerate(events):
        lines += [*choices.get(index, ()), *_lines(event)]
    lines += choices.get(len(events), ())
    ending = _ending(playout.outcome) if playout.outcome else f"Stopped: {playout.fault}."
    return [*lines, "", ending], playout


def _lines(event: Event) -> list[str]:
    try:
        sentence = str(event)
    except Exception:  # the playout has stopped here, and reports why
        sentence = event.template
    if event.kind == "turn":
        return ["", sentence]
    return [f"  {sentence}" if event.seen_by is None else f"  {sentence} (secret)"]


def _ending(outcome: Outcome) -> str:
    winners = " and ".join(map(str, outcome.winners)) or "nobody"
    scores = f" Scores: {', '.join(map(str, outcome.scores))}." if outcome.scores else ""
    return f"Won by {winners}.{scores}"
