"""`cardgen icons`."""

from __future__ import annotations

from pathlib import Path

import click


@click.command()
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option(
    "--sheet",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.pdf",
    help="Also draw them, with their names, in this file.",
)
def icons(words: tuple[str, ...], sheet: Path | None) -> None:
    """List the library's icons whose names hold a WORD, best first; with no WORD, all of them."""
    from cardgen.cli.terminal import harmless
    from cardgen.drawing.icons import icon_names, search_icons

    if sheet and sheet.suffix.lower() != ".pdf":
        raise click.UsageError("--sheet needs a name that ends in .pdf")
    names = search_icons(words) if words else icon_names()
    if not names:
        click.echo(harmless(f'No icon is named like "{" ".join(words)}"; try a synonym.'), err=True)
        return
    if sheet:
        from cardgen.cli.icon_sheet import icon_sheet
        from cardgen.export.pdf.document import pdf_bytes

        sheet.parent.mkdir(parents=True, exist_ok=True)
        sheet.write_bytes(pdf_bytes(icon_sheet(names)))
        click.echo(harmless(f"Drawn in {sheet}"), err=True)
    click.echo("\n".join(names))
