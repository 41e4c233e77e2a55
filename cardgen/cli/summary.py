"""What a build wrote, and how to print it."""

from __future__ import annotations

import click

from cardgen.cli.terminal import harmless, show_diagnostics, tally
from cardgen.imposition.paper import paper_name
from cardgen.model.files import shown
from cardgen.pipeline.build import Kit, KitFile
from cardgen.pipeline.output import counted


def show_kit(kit: Kit) -> None:
    show_diagnostics(kit.diagnostics)
    for advice in kit.advice:
        click.echo(f"warning: {harmless(advice)}", err=True)
    if kit.has_errors:
        outcome = "this is a draft" if kit.files else "nothing was written (--force prints a draft)"
        click.echo(f"{harmless(kit.name)}: {tally(kit.diagnostics)}; {outcome}", err=True)
    paths = [harmless(shown(file.path)) for file in kit.files]
    for path, file in zip(paths, kit.files, strict=True):
        click.echo(f"{path:{max(map(len, paths))}}  {_how(file)}")
    if kit.files:
        click.echo('Print at 100% ("actual size"), never "fit to page".')


def _how(file: KitFile) -> str:
    if not file.sheets:
        return file.contents
    sides = f"both sides, flip on the {file.flip} edge" if file.flip else "one side"
    return f"{file.contents}: {counted(file.sheets, f'{paper_name(file.paper)} sheet')}, {sides}"
