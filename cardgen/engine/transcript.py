"""A game retold line by line, and the command that retells it."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from pathlib import Path

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import Fault
from cardgen.engine.actions import Action, Decision
from cardgen.engine.events import Event
from cardgen.engine.find import rules_source
from cardgen.engine.loaded_rules import Engine
from cardgen.engine.match import Match
from cardgen.engine.rules import Outcome
from cardgen.engine.runner import Playout, play_out
from cardgen.loading.locate import GAME_FILE
from cardgen.model.game import Game
from cardgen.system.files import BUNDLED, shown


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


def diagnosis(
    engine: Engine, fault: Fault, players: int, seed: int, bots: Sequence[str] = ()
) -> Diagnostic:
    """A fault found in play, with its seed and the command that shows the game."""
    game = engine.game
    variants = f" under {' + '.join(game.active_variants)}" if game.active_variants else ""
    message = f"{fault.message}, in a {players}-player game{variants} (seed {seed})"
    replay = f"to read that game: {replay_command(engine, players, seed, bots)}"
    hint = f"{fault.hint}; {replay}" if fault.hint else replay
    return Fault(fault.code, message, hint, fault.source).at(rules_source(game))


def replay_command(engine: Engine, players: int, seed: int, bots: Sequence[str] = ()) -> str:
    game = engine.game
    words = ["cardgen", "playtest", _argument(game), "--players", str(players)]
    words += ["--replay", str(seed)]
    named = [] if set(bots) <= {engine.best_bot} else bots
    options = {"--bot": named, "--variant": game.active_variants, "--set": game.overrides}
    words += [word for flag, values in options.items() for one in values for word in (flag, one)]
    return shlex.join(words if game.engine else [*words, "--allow-code"])


def _argument(game: Game) -> str:
    """A bundled game goes by its name, unless something here would take that name."""
    folder, name = game.files.folder, game.name
    rivals = [path.resolve() for path in (Path(name), Path("data", name)) if path.exists()]
    if folder == (BUNDLED / "data" / name).resolve() and set(rivals) <= {folder}:
        return name
    file = Path(game.node.source.file)
    path = shown(folder if file.name == GAME_FILE else file)
    return f"./{path}" if path.startswith("-") else path
