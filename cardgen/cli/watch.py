"""`cardgen build --watch`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event

import click

from cardgen.cache.watching import Watch, wait_for_save
from cardgen.cli.terminal import harmless
from cardgen.diagnostics.errors import UsageError
from cardgen.loading.request import GameRequest
from cardgen.system.files import shown

Build = Callable[[GameRequest], object]


def build_on_every_save(
    requests: Sequence[GameRequest], build_one: Build, stop: Event | None = None
) -> None:
    """Builds each game, and again whenever one of its files changes, until Ctrl-C or `stop`."""
    watched = {Watch(): request for request in requests}
    due = list(watched)
    with suppress(KeyboardInterrupt):
        while due:
            for watch in due:
                _announce(list(watch.changes()))
                _build(watched[watch], watch, build_one)
            click.echo("Watching for saves; Ctrl-C stops.", err=True)
            due = wait_for_save(list(watched), stop or Event())


def _announce(saved: Sequence[Path]) -> None:
    if names := list(dict.fromkeys(map(shown, saved))):
        more = f" and {len(names) - 1} more" * (len(names) > 1)
        click.echo(f"\n{harmless(names[0])}{more} changed.", err=True)


def _build(request: GameRequest, watch: Watch, build_one: Build) -> None:
    try:
        with watch.reading():
            build_one(request)
    except BrokenPipeError:
        raise
    except (UsageError, OSError) as error:
        click.echo(f"error: {harmless(str(error))}", err=True)
