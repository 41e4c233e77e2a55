"""The options that describe a printer."""

from __future__ import annotations

import click

from cardgen.cli.games import with_options

with_printer = with_options(
    click.option("--paper", metavar="SIZE", help="a4 (the default), letter, a3, 200x300, ..."),
    click.option(
        "--flip",
        type=click.Choice(["long", "short"]),
        help="The edge that two-sided sheets turn on (default long).",
    ),
    click.option(
        "--back-offset",
        metavar="X,Y",
        help="Move backs right and down, in mm; see `cardgen calibrate`.",
    ),
)
