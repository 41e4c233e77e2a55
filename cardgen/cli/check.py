"""`cardgen check`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from cardgen.cli.games import with_games

if TYPE_CHECKING:
    from cardgen.pipeline.edition import Edition


@click.command()
@with_games
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def check(editions: list[Edition], strict: bool) -> None:
    """Run every check on each GAME and its variants, and write nothing."""
    from cardgen.cli.terminal import progress_bar, show_diagnostics, tally
    from cardgen.pipeline.checking import check_edition

    failed = False
    for edition in editions:
        with progress_bar() as progress:
            found = check_edition(edition, progress)
        show_diagnostics(found, err=False)
        click.echo(f"{edition.path.parent.name}: {tally(found) or 'no faults'}")
        failed |= any(d.severity == "error" or (strict and d.severity == "warning") for d in found)
    raise SystemExit(int(failed))
