"""The slow half of a refresh: every check of a build, and the board, boxes and booklet.

This is the program of a process of its own, so that none of it can hold up the next edit. It reads
pickled `Request`s from standard input, and writes `Result`s to standard output.
"""

from __future__ import annotations

import os
import pickle
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from cardgen.checks.bundled_files import check_lost_files
from cardgen.checks.ignored_codes import findings
from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import Fault, UsageError
from cardgen.diagnostics.report import Report
from cardgen.kit.options import usual_parts
from cardgen.loading.request import GameRequest
from cardgen.model.printing import PrintOptions
from cardgen.pipeline.stages import SHORT_PLAY, loaded, run_later_checks, run_rule_checks
from cardgen.preview.damage import with_cards
from cardgen.preview.parts import UNREADABLE, Part, Parts
from cardgen.system.file_stamps import Stamp
from cardgen.system.files import files_read

_DELAY = 0.15  # seconds for the edited card to reach the screen first


class Request(NamedTuple):
    number: int
    game: GameRequest
    printing: PrintOptions
    files_seen: frozenset[Path] = frozenset()  # since the preview began


class Result(NamedTuple):
    number: int
    parts: tuple[Part, ...] = ()
    diagnostics: tuple[Diagnostic, ...] | None = None  # None while more is to come
    files: tuple[tuple[Path, Stamp], ...] = ()  # that were looked for
    trouble: str = ""  # why the checks could not be finished


class _Superseded(BaseException):
    """The game was saved again. Not an Exception, so that nothing takes it for a game's fault."""


def failure_message(error: Exception) -> str:
    if isinstance(error, UsageError | OSError | Fault):
        return str(error)
    return f"cardgen failed on this save ({type(error).__name__}: {error})"


def results(request: Request, checkpoint: Callable[[], None] = lambda: None) -> Iterator[Result]:
    """The board as soon as it is drawn, then all the rest. `checkpoint` is called often."""
    report, game, trouble, parts = Report(), None, "", dict(UNREADABLE)
    with files_read() as files:
        try:
            with loaded(request.game, report, request.printing, lambda *_: checkpoint) as laid_out:
                if laid_out:
                    game, is_loaded_whole = laid_out.game, not report.has_errors
                    made = Parts(laid_out)
                    board = made.board()
                    del parts["board"]
                    yield Result(request.number, (board,), None, tuple(files.stamps.items()))
                    checkpoint()
                    run_rule_checks(laid_out, SHORT_PLAY)
                    parts |= {"box": made.box(), "booklet": made.booklet()}
                    run_later_checks(laid_out, usual_parts(game), is_loaded_whole)
                    check_lost_files(game, request.files_seen, report)
        except Exception as error:  # the next save may mend it
            trouble = failure_message(error)
    found = _without_repeats(with_cards(findings(report, game), game) if game else list(report))
    yield Result(request.number, tuple(parts.values()), found, tuple(files.stamps.items()), trouble)


def _without_repeats(found: list[Diagnostic]) -> tuple[Diagnostic, ...]:
    """Where a file is known to be lost, the note that one may be says no more."""
    warned = {one.code for one in found if one.severity == "warning"}
    return tuple(one for one in found if one.severity != "note" or one.code not in warned)


def main() -> None:
    requests: SimpleQueue[Request] = SimpleQueue()
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a game's rules.py may print
    if hasattr(os, "nice"):
        os.nice(10)
    Thread(target=_listen, args=(requests,), daemon=True).start()

    def checkpoint() -> None:
        if not requests.empty():
            raise _Superseded

    while True:
        request = requests.get()
        time.sleep(_DELAY)
        with suppress(_Superseded, BrokenPipeError):
            checkpoint()
            for result in results(request, checkpoint):
                pickle.dump(result, answers)
                answers.flush()


def _listen(requests: SimpleQueue[Request]) -> None:
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)  # the preview has ended
