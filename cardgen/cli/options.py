"""The flags that several commands take, other than those that choose a game."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import get_args

import click

from cardgen.model.printing import Flip, Ink

Command = Callable[..., None]
FOLDER = click.Path(file_okay=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)


def one_of(literal: object) -> click.Choice[str]:
    return click.Choice(get_args(literal))


def with_options(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def with_out(help: str) -> Callable[[Command], Command]:
    help = f"{help} (default output)."
    return click.option("--out", type=FOLDER, default="output", metavar="DIR", help=help)


with_ink = click.option("--ink", type=one_of(Ink), help="low is an edition that saves ink.")
with_printer = with_options(
    click.option("--paper", metavar="SIZE", help="a4 (the default), letter, a3, 200x300, ..."),
    click.option(
        "--flip", type=one_of(Flip), help="The edge that two-sided sheets turn on (default long)."
    ),
    click.option(
        "--back-offset",
        metavar="X,Y",
        help="Move backs right and down, in mm; see `cardgen calibrate`.",
    ),
)
