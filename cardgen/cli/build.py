"""`cardgen build`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.games import with_games, with_ink
from cardgen.cli.printer import with_printer

if TYPE_CHECKING:
    from cardgen.kit.options import BuildOptions
    from cardgen.loading.request import GameRequest

_PRINT_FLAGS = ("paper", "flip", "back_offset", "layout", "bleed", "marks", "ink", "sleeves")


@click.command()
@with_games
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="output",
    metavar="DIR",
    help="Where kits go (default output).",
)
@with_printer
@click.option(
    "--layout",
    type=click.Choice(["duplex", "fronts", "fold"]),
    help="Duplex by default, if any card has a back.",
)
@click.option(
    "--split", is_flag=True, help="Also write fronts and backs apart, to turn sheets by hand."
)
@click.option("--bleed", metavar="LEN", help="Give each card its own bleed, such as 3mm.")
@click.option(
    "--marks", type=click.Choice(["edges", "lines", "crosses", "none"]), help="The cut marks."
)
@with_ink
@click.option("--sleeves", is_flag=True, help="Make a box, with room for sleeved cards.")
@click.option(
    "--only",
    multiple=True,
    type=click.Choice(["cards", "board", "pieces", "rules", "box"]),
    help="Build just this part; repeatable.",
)
@click.option(
    "--deck", "decks", multiple=True, metavar="NAME", help="Print just this deck; repeatable."
)
@click.option(
    "--card",
    "cards",
    multiple=True,
    metavar="NAME",
    help="Print just this card, by name or id; repeatable.",
)
@click.option(
    "--changed", is_flag=True, help="Write reprint.pdf: what differs since `cardgen printed`."
)
@click.option(
    "--since",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="MANIFEST",
    help="As --changed, against an older build's manifest.json.",
)
@click.option(
    "--revision",
    default="",
    metavar="TEXT",
    help="Stamp this small on each front; it changes no hash.",
)
@click.option("--watch", is_flag=True, help="Build again whenever a file of the game is saved.")
@click.option(
    "--force", is_flag=True, help="Print a draft despite errors, with faulty cards marked."
)
def build(requests: list[GameRequest], watch: bool, **options: Any) -> None:
    """Check each GAME, then write its kit."""
    from cardgen.cli.config import users_print_options
    from cardgen.kit.options import BuildOptions
    from cardgen.loading.request import require_distinct_names

    printing = users_print_options(**{name: options.pop(name) for name in _PRINT_FLAGS})
    build_options = BuildOptions(printing=printing, **options)
    require_distinct_names(requests)
    if watch:
        from cardgen.cli.watch import build_on_every_save

        build_on_every_save(requests, lambda request: build_and_tell(request, build_options))
        return
    passed = [build_and_tell(request, build_options) for request in requests]
    if not all(passed):
        raise SystemExit(1)


def build_and_tell(request: GameRequest, build_options: BuildOptions) -> bool:
    """Returns whether the game is free of errors."""
    from cardgen.cli.summary import show_kit
    from cardgen.cli.terminal import progress_bar
    from cardgen.pipeline.build import build_kit

    with progress_bar() as progress:
        kit = build_kit(request, build_options, progress)
    show_kit(kit)
    return not kit.has_errors
