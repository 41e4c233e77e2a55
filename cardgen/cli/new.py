"""`cardgen new`."""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import Any

import click

from cardgen.cli.games import LIST_OPTIONS, list_options
from cardgen.cli.options import FOLDER, with_options


@click.command()
@click.argument("folder", type=FOLDER, metavar="DIR")
@click.option(
    "--from",
    "origin",
    type=click.Path(),
    metavar="GAME",
    help="A bundled game to modify, or a card list to grow from.",
)
@with_options(*LIST_OPTIONS)
def new(folder: Path, origin: str | None, **options: Any) -> None:
    """Start a game in DIR, which must be new or empty."""
    from cardgen.cli.terminal import say, show_diagnostics
    from cardgen.diagnostics.report import Report
    from cardgen.scaffold.starter import start_game
    from cardgen.system.files import shown

    names = start_game(folder, origin, list_options(options), report := Report())
    show_diagnostics(report)
    if not names:
        click.echo("Nothing was written.", err=True)
        raise SystemExit(1)
    say(f"Started a game in {shown(folder)}:")
    for name in dict.fromkeys("".join(name.partition("/")[:2]) for name in names):
        say(f"  {name}")
    say(f"Next: cardgen build {shlex.quote(shown(folder))}")
