"""Has bots play a game many times, or replays one of their games."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardgen.checks.play import check_rules, short_decks
from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import GameError, UsageError
from cardgen.diagnostics.report import Report
from cardgen.engine.diagnosis import diagnosis
from cardgen.engine.find import rules_file
from cardgen.engine.loaded_rules import Engine, load_engine
from cardgen.loading.request import GameRequest
from cardgen.model.game import Game
from cardgen.playtests.batch import MOST_GAMES, Plan, play_batch
from cardgen.playtests.statistics import Playtest, summarise
from cardgen.playtests.tally import Tally
from cardgen.playtests.transcript import transcribe
from cardgen.system.progress import Progress, silently
from cardgen.system.suggestions import suggest


def playtest(
    request: GameRequest,
    *,
    players: int | None = None,
    games: int = 1000,
    seed: int = 0,
    jobs: int = 1,
    bots: str | Sequence[str] = (),
    checked: bool = False,
    progress: Progress = silently,
) -> Playtest:
    """By default with the fewest players and sensible bots. `jobs` of 0 is every core."""
    if not 1 <= games <= MOST_GAMES:
        raise UsageError(f"a playtest has from 1 to {MOST_GAMES:,} games")
    if seed < 0 or jobs < 0:
        raise UsageError("the seed and the number of jobs cannot be negative")
    engine = _engine(request)
    players = _players(engine.game, players)
    plan = Plan(players, games, seed, _bots(engine, bots, players), checked)
    warnings = _rule_warnings(engine)
    tally = play_batch(engine, plan, jobs, progress("Playing", games))
    return summarise(engine.game, plan, tally, (*warnings, *_failures(engine, plan, tally)))


def replay_game(
    request: GameRequest, seed: int, *, players: int | None = None, bots: Sequence[str] = ()
) -> tuple[list[str], list[Diagnostic]]:
    """The transcript of the game with this seed, and what is wrong with it."""
    engine = _engine(request)
    players = _players(engine.game, players)
    bots, found = _bots(engine, bots, players), list(_rule_warnings(engine))
    lines, playout = transcribe(engine, players, seed, bots)
    if fault := playout.fault:
        found.append(replace(diagnosis(engine, fault, players, seed, bots), hint=fault.hint))
    return lines, found


def _engine(request: GameRequest) -> Engine:
    report = Report()
    # The variants of the default kit are for printing: play starts from the base game.
    game = request.with_variants(request.variants or ()).load(report)
    engine = load_engine(game, report, allow_code=request.allow_code) if game else None
    if game is None or report.has_errors:
        raise GameError([found for found in report if found.severity == "error"])
    if engine is None and rules_file(game):
        raise UsageError(f"{game.title}'s rules are Python; if you trust them, add --allow-code")
    if engine is None:
        raise UsageError(f"{game.title} has no rules to play by; see docs/engine.md")
    return engine


def _players(game: Game, asked: int | None) -> int:
    players = game.players.min if asked is None else asked
    if players not in game.players.counts:
        span = f"{game.players.min} to {game.players.max}"
        hint = "a --variant, or --set players.max=N, may allow it"
        raise UsageError(f"{game.title} is for {span} players, not {players}; {hint}")
    report = Report()
    for deck in short_decks(game, players):
        message = (
            f"{players} players need {deck.deal[players] * players} cards of "
            f'"{deck.name}", but there are {len(deck)}'
        )
        report.error("impossible-deal", message, deck.node.place("deal"))
    if report.has_errors:
        raise GameError(list(report))
    return players


def _bots(engine: Engine, asked: str | Sequence[str], players: int) -> tuple[str, ...]:
    names = (asked,) if isinstance(asked, str) else tuple(asked)
    for name in (name for name in names if name not in engine.bots):
        raise UsageError(f'there is no bot "{name}"', suggest(name, engine.bots))
    if len(names) > players:
        raise UsageError(f"{len(names)} bots are too many for {players} players")
    return names or (engine.best_bot,)


def _rule_warnings(engine: Engine) -> tuple[Diagnostic, ...]:
    """Faults such as a dead bonus do not stop a playtest, which may be meant to measure them."""
    report = Report()
    check_rules(engine, report)
    kept = (found for found in report if found.code not in engine.game.ignore)
    return tuple(
        replace(one, severity="warning") if one.severity == "error" else one for one in kept
    )


def _failures(engine: Engine, plan: Plan, tally: Tally) -> list[Diagnostic]:
    """A stall is something that a playtest measures. Anything else is an error."""
    found = []
    for code, (seed, fault) in sorted(tally.first_faults.items()):
        first = diagnosis(engine, fault, plan.players, seed, plan.bots)
        message = f"{tally.faults[code]:,} of {tally.games:,} games stopped: {first.message}"
        severity = "warning" if code == "stalled" else first.severity
        found.append(replace(first, severity=severity, message=message))
    return found
