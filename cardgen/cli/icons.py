"""`cardgen icons`."""

from __future__ import annotations

from pathlib import Path

import click

from cardgen.cli.options import FILE


@click.command()
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option(
    "--sheet", type=FILE, metavar="FILE.pdf", help="Also draw them, with their names, in this file."
)
def icons(words: tuple[str, ...], sheet: Path | None) -> None:
    """List the library's icons whose names hold a WORD, best first; with no WORD, all of them."""
    from cardgen.cli.terminal import say
    from cardgen.drawing.icons import icon_names, search_icons

    if sheet and sheet.suffix.lower() != ".pdf":
        raise click.UsageError("--sheet needs a name that ends in .pdf")
    names = search_icons(words) if words else icon_names()
    if not names:
        say(f'No icon is named like "{" ".join(words)}"; try a synonym.', err=True)
        return
    if sheet:
        from cardgen.cli.icon_sheet import icon_sheet
        from cardgen.export.pdf.document import pdf_bytes
        from cardgen.kit.folder import replace_file

        replace_file(sheet, pdf_bytes(icon_sheet(names)))
        say(f"Drawn in {sheet}", err=True)
    click.echo("\n".join(names))
