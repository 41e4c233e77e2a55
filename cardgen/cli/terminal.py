"""Diagnostics and progress, as a person reads them."""

from __future__ import annotations

import re
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import click

from cardgen.cli.columns import text_width
from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import Fault, GameError
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.diagnostics.wording import counted
from cardgen.system.progress import Progress, Step, silently
from cardgen.system.text_files import read_text

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_MOST_OF_A_KIND = 20
_REDRAW_SECONDS = 0.1
_WIDEST = 110  # characters of a source line


def harmless(text: str) -> str:
    """A user's text on one line, unable to steer a terminal or a CI log."""
    text = _CONTROLS.sub(" ", text).replace("##[", "# [")
    return re.sub(r"^(\s*):(?=:)", r"\1.", text)


def say(text: str, err: bool = False) -> None:
    """Prints one line that may hold a user's text."""
    click.echo(harmless(text), err=err)


def show_diagnostics(diagnostics: Iterable[Diagnostic], err: bool = True) -> None:
    _lines_of.cache_clear()
    seen: Counter[tuple[str, str]] = Counter()
    for found in diagnostics:
        seen[found.severity, found.code] += 1
        if seen[found.severity, found.code] <= _MOST_OF_A_KIND:
            click.echo(_described(found), err=err)
    for (severity, code), count in seen.items():
        if count > _MOST_OF_A_KIND:
            more = f"{count - _MOST_OF_A_KIND:,} more like {severity}[{code}]"
            click.echo(f"... and {more}; `cardgen check --format json` lists all", err=err)


@contextmanager
def ending_on_errors(outcome: str = "", name: str = "") -> Iterator[None]:
    """Shows the findings of a GameError, then `outcome`, and exits with 1."""
    try:
        yield
    except GameError as error:
        show_diagnostics(error.diagnostics)
        if outcome:
            say(f"{name}: " * bool(name) + f"{tally(error.diagnostics)}; {outcome}", err=True)
        raise SystemExit(1) from None


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    """Such as "2 errors and 1 warning"; blank if there are none."""
    counts = Counter[str](found.severity for found in diagnostics)
    kinds = [kind for kind in ("error", "warning") if counts[kind]]
    return " and ".join(counted(counts[kind], kind) for kind in kinds)


def _described(found: Diagnostic) -> str:
    place = harmless(f"{found.source}: ") if found.file else ""
    kind = click.style(f"{found.severity}[{found.code}]", fg=_COLORS[found.severity], bold=True)
    head, hint = f"{place}{kind}: {harmless(found.message)}", harmless(found.hint)
    if not (excerpt := _excerpt(found.source)):
        return f"{head}\n      = {hint}" if hint else head
    line, before, marked = excerpt
    carets = click.style("^" * max(1, text_width(marked)), fg=_COLORS[found.severity])
    # Behind a long mark, the hint would run off the screen.
    gap = "\n      = " if hint and text_width(before + marked + hint) > _WIDEST else " "
    under = f"{' ' * text_width(before)}{carets}{gap}{hint}".rstrip()
    return f"{head}\n{found.line:5} | {line}\n      | {under}"


def _excerpt(source: Source) -> tuple[str, str, str] | None:
    """The source line, what stands before the value in it, and the value."""
    lines = () if source.cell or not source.line else _lines_of(source.file)
    if not 0 < source.line <= len(lines):
        return None
    line, start = harmless(lines[source.line - 1]).rstrip(), max(0, source.column - 1)
    if start > _WIDEST - 30:
        line, start = "..." + line[start - 40 :], 43
    line = line if len(line) <= _WIDEST else line[:_WIDEST] + "..."
    return line, line[:start], line[start : start + source.length]


@lru_cache(maxsize=16)
def _lines_of(file: str) -> Sequence[str]:
    try:
        return read_text(Path(file), Report()).split("\n")
    except (Fault, ValueError):
        return ()


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar on standard error, if that is a terminal. It leaves nothing behind."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield silently
        return
    from rich import progress
    from rich.console import Console

    columns = progress.TextColumn("{task.description}", markup=False), progress.BarColumn()
    # It is redrawn by hand, since only a process without threads forks its workers.
    settings: dict[str, Any] = {"transient": True, "auto_refresh": False}
    with progress.Progress(
        *columns, progress.MofNCompleteColumn(), console=Console(stderr=True), **settings
    ) as bar:
        task, drawn_at = bar.add_task("Checking", total=None), time.monotonic()

        def step() -> None:
            nonlocal drawn_at
            bar.advance(task)
            if time.monotonic() - drawn_at > _REDRAW_SECONDS:
                bar.refresh()
                drawn_at = time.monotonic()

        def start(what: str, steps: int) -> Step:
            bar.reset(task, total=steps, description=harmless(what))
            return step

        yield start
