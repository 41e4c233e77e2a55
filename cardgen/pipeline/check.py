"""Games to their diagnostics."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardgen.checks.ignored_codes import findings
from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.report import Report, has_errors
from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.kit.options import usual_parts
from cardgen.loading.request import GameRequest
from cardgen.pipeline.stages import LONG_PLAY, SHORT_PLAY, loaded, run_checks
from cardgen.pipeline.versions import check_versions
from cardgen.system.parallel import parallel_map, usable_cores
from cardgen.system.progress import Progress, silently


def check_game(request: GameRequest, progress: Progress = silently) -> list[Diagnostic]:
    """Every check of one game: of all its versions and languages, unless the request names some."""
    with loaded(request, report := Report(), progress=progress) as laid_out:
        if laid_out is None:
            return list(report)
        sound = _checked(laid_out, LONG_PLAY)
        if engines := [version.engine for version in sound if version.engine]:
            from cardgen.playtests.balance_check import check_balance

            check_balance(engines, laid_out.report)
    found = findings(laid_out.report, laid_out.game)
    if not request.language and not has_errors(found):  # which each language would only repeat
        for language in laid_out.game.languages:
            found += _only_in(request.in_language(language), found, progress)
    return found


def _checked(laid_out: LaidOutGame, games: int) -> list[LaidOutGame]:
    """Checks all versions, or the one that was asked for. Returns them, if they are sound."""
    if laid_out.game.variants and laid_out.request.variants is None:
        return check_versions(laid_out, games)
    return [laid_out] * run_checks(laid_out, usual_parts(laid_out.game), games)


def _only_in(request: GameRequest, known: list[Diagnostic], progress: Progress) -> list[Diagnostic]:
    """What a language adds. Its games are played as the source's were, so few need be."""
    with loaded(request, Report(), progress=progress) as laid_out:
        if laid_out is None:
            return []
        _checked(laid_out, SHORT_PLAY)
    seen = set(known)
    return [
        replace(one, message=f"{one.message} (in {request.language})")
        for one in findings(laid_out.report, laid_out.game)
        if one not in seen
    ]


def check_games(
    requests: Sequence[GameRequest], progress: Progress = silently
) -> list[list[Diagnostic]]:
    """Several games at once where there are the cores, with the same result."""
    if len(requests) < 2 or (cores := usable_cores()) < 2:
        return [check_game(request, progress) for request in requests]
    results, step = [], progress("Checking", len(requests))
    # One process more than cores, so that the last game does not wait for a turn.
    for found in parallel_map(check_game, requests, cores + 1, if_killed="name one game"):
        results.append(found)
        step()
    return results
