"""`cardgen playtest`."""

from __future__ import annotations

import json
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.games import with_game
from cardgen.cli.options import FILE, with_options

if TYPE_CHECKING:
    from cardgen.diagnostics.diagnostic import Diagnostic
    from cardgen.loading.request import GameRequest
    from cardgen.playtests.statistics import Playtest

_OPTIONS = (
    click.option("--players", type=click.IntRange(1), metavar="N", help="By default, the fewest."),
    click.option(
        "--games", type=click.IntRange(1), metavar="N", help="How many to play (default 1000)."
    ),
    click.option(
        "--seed",
        type=click.IntRange(0),
        metavar="N",
        help="Another seed gives other games (default 0).",
    ),
    click.option(
        "--jobs",
        type=click.IntRange(0),
        metavar="N",
        help="Processes to use (default 0: every core).",
    ),
    click.option(
        "--bot",
        "bots",
        multiple=True,
        metavar="NAME",
        help="sensible, random, ...; repeat to set them by seat.",
    ),
    click.option(
        "--checked",
        is_flag=True,
        default=None,
        help="Check every invariant after every action; slower.",
    ),
    click.option("--format", type=click.Choice(["text", "json"]), help="Text by default."),
    click.option("--report", type=FILE, metavar="FILE", help="Also write a PDF with charts."),
    click.option(
        "--replay",
        type=click.IntRange(0),
        metavar="SEED",
        help="Print the one game with this seed.",
    ),
)


@click.command()
@with_game
@with_options(*_OPTIONS)
def playtest(request: GameRequest, replay: int | None, **options: Any) -> None:
    """Have bots play GAME, and report its length and balance."""
    from cardgen.cli.terminal import ending_on_errors, show_diagnostics
    from cardgen.diagnostics.report import has_errors

    given = {name: value for name, value in options.items() if value is not None}
    with ending_on_errors():
        found = _measure(request, **given) if replay is None else _replay(request, replay, **given)
    show_diagnostics(found)
    if has_errors(found):
        raise SystemExit(1)


def _measure(
    request: GameRequest,
    format: str = "text",
    report: Path | None = None,
    jobs: int = 0,
    **plan: Any,
) -> Sequence[Diagnostic]:
    from cardgen.cli.playtest_table import table_lines
    from cardgen.cli.terminal import progress_bar
    from cardgen.playtests.run import playtest

    if report and report.suffix.lower() != ".pdf":
        raise click.UsageError("--report writes a PDF, so its name must end in .pdf")
    with progress_bar() as progress, redirect_stdout(sys.stderr):  # rules may print()
        result = playtest(request, jobs=jobs, progress=progress, **plan)
    if format == "json":
        click.echo(json.dumps(result.as_json(), indent=2))
    else:
        click.echo("\n".join(table_lines(result)))
    if report:
        _write_report(result, report)
    return result.diagnostics


def _write_report(result: Playtest, path: Path) -> None:
    from cardgen.cli.config import users_print_options
    from cardgen.export.pdf.document import pdf_bytes
    from cardgen.kit.folder import replace_file
    from cardgen.playtests.report import report_document
    from cardgen.system.files import shown

    replace_file(path, pdf_bytes(report_document(result, users_print_options().paper)))
    click.echo(f"Wrote {shown(path)}", err=True)


def _replay(
    request: GameRequest,
    replay: int,
    bots: Sequence[str],
    players: int | None = None,
    **others: Any,
) -> Sequence[Diagnostic]:
    from cardgen.cli.terminal import harmless
    from cardgen.playtests.run import replay_game

    for flag in sorted(others.keys() - {"checked"}):
        raise click.UsageError(f"--replay prints one game, so --{flag} cannot go with it")
    lines, found = replay_game(request, replay, players=players, bots=bots)
    click.echo("\n".join(map(harmless, lines)))
    return found
