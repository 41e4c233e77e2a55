"""`cardgen printed`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from cardgen.cli.games import with_game

if TYPE_CHECKING:
    from cardgen.loading.request import GameRequest


@click.command()
@with_game
def printed(request: GameRequest) -> None:
    """Record GAME's current cards as the ones on the table, for `build --changed`."""
    from cardgen.cli.terminal import harmless, show_diagnostics, tally
    from cardgen.kit.reprint import record_printed
    from cardgen.system.files import shown

    path, diagnostics = record_printed(request)
    show_diagnostics(diagnostics)
    if path is None:
        click.echo(f"{tally(diagnostics)}; nothing was recorded", err=True)
        raise SystemExit(1)
    click.echo(f"Recorded in {harmless(shown(path))}; commit it with the game.")
