"""`cardgen export`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.games import with_game
from cardgen.export.targets import TARGETS

if TYPE_CHECKING:
    from cardgen.loading.request import GameRequest
    from cardgen.pipeline.exports import Export


@click.command()
@with_game
@click.option("--to", "target", required=True, type=click.Choice(TARGETS), help="What to write.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="output",
    metavar="DIR",
    help="Files go into DIR/<game>/<target>/ (default output).",
)
@click.option("--dpi", type=float, metavar="N", help="For png and tts (default 300).")
@click.option("--bleed", metavar="LEN", help="For png (default 0) and pdf (default 0.125in).")
@click.option("--base-url", metavar="URL", help="For tts: where the pictures will be hosted.")
@click.option(
    "--deck",
    "decks",
    multiple=True,
    metavar="NAME",
    help='Export just this deck, these pieces or "board"; repeatable.',
)
@click.option(
    "--jobs", type=click.IntRange(1), metavar="N", help="Processes to use (default all cores)."
)
def export(
    request: GameRequest, dpi: float | None, bleed: str | None, base_url: str | None, **choices: Any
) -> None:
    """Check GAME, then write it for a print shop, a card vendor or a virtual table.

    \b
    png          a picture of each distinct face, and a list of copies
    pdf          one face a page with trim and bleed boxes, for any print shop
    gamecrafter  pictures in The Game Crafter's sizes
    mpc          pictures in MakePlayingCards' sizes
    tts          sheets and a saved object for Tabletop Simulator
    """
    from cardgen.cli.terminal import progress_bar
    from cardgen.export.targets.plan import ExportOptions
    from cardgen.pipeline.exports import ExportRequest, export_game

    order = ExportRequest(options=ExportOptions(dpi, _points(bleed), base_url), **choices)
    with progress_bar() as progress:
        done = export_game(request, order, progress)
    _show(done)
    if done.has_errors:
        raise SystemExit(1)


def _points(bleed: str | None) -> float | None:
    from cardgen.diagnostics.errors import Fault, UsageError
    from cardgen.model.lengths import parse_length

    try:
        return None if bleed is None else parse_length(bleed)
    except Fault as fault:
        raise UsageError(f"--bleed: {fault.message}; {fault.hint}") from None


def _show(done: Export) -> None:
    from cardgen.cli.terminal import harmless, show_diagnostics, tally
    from cardgen.kit.parts.output import counted
    from cardgen.system.files import shown

    show_diagnostics(done.diagnostics)
    if done.has_errors:
        outcome = f"{done.name}: {tally(done.diagnostics)}; nothing was written"
        click.echo(harmless(outcome), err=True)
        return
    for line in (f"{shown(done.folder)}/  {counted(len(done.files), 'file')}", *done.notes):
        click.echo(harmless(line))
