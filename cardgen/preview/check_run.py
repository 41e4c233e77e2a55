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

from cardgen.checks.ignored_codes import findings
from cardgen.checks.printing import thresholds_of
from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import Fault, UsageError
from cardgen.diagnostics.report import Report
from cardgen.drawing.frame import Frame, Text
from cardgen.drawing.walk import leaves
from cardgen.imposition.box.plan import BOX_BLEED
from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.kit.options import usual_parts
from cardgen.loading.request import GameRequest
from cardgen.model.printing import PrintOptions
from cardgen.pipeline.stages import loaded, run_checks
from cardgen.preview.gallery import CARD_BLEED, Picture, Section, Tile, breaks_picture
from cardgen.preview.renders import picture_pdf
from cardgen.system.file_stamps import Stamp
from cardgen.system.files import files_read

_DELAY = 0.15  # seconds for the edited card to reach the screen first
# A booklet has many errors that leave its pages whole, such as a rule that it does not state.
_UNREADABLE = frozenset({"syntax", "bad-expression", "unknown-name", "missing-file"})


class Request(NamedTuple):
    number: int
    game: GameRequest
    printing: PrintOptions


class Part(NamedTuple):
    section: Section  # with no tiles if the game lacks this part
    is_broken: bool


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
    report, game, trouble = Report(), None, ""
    parts: tuple[Part, ...] = ()
    with files_read() as files:
        try:
            with loaded(request.game, report, request.printing, lambda *_: checkpoint) as laid_out:
                if laid_out:
                    game, board = laid_out.game, _board(laid_out)
                    yield Result(request.number, (board,), None, tuple(files.stamps.items()))
                    checkpoint()
                    parts = _boxes_and_booklet(laid_out)
        except Exception as error:  # the next save may mend it
            trouble = failure_message(error)
    found = tuple(findings(report, game))
    yield Result(request.number, parts, found, tuple(files.stamps.items()), trouble)


def _board(laid_out: LaidOutGame) -> Part:
    known = set(laid_out.report)
    tiles = (_tile("board", "Board", laid_out.board, CARD_BLEED),) if laid_out.board else ()
    is_broken = any(breaks_picture(found) for found in laid_out.report if found not in known)
    safe_zone = thresholds_of(laid_out.game).safe_zone
    return Part(Section("board", "Board", "board", tiles, safe_zone), is_broken)


def _boxes_and_booklet(laid_out: LaidOutGame) -> tuple[Part, Part]:
    known, parts = set(laid_out.report), usual_parts(laid_out.game)
    run_checks(laid_out, parts)
    new = (found for found in laid_out.report if found not in known and not found.cards)
    is_broken = any(found.code in _UNREADABLE for found in new)
    boxes = laid_out.boxes if "box" in parts else ()
    panels = tuple(
        _tile(f"{laid.box.number}:{name}", f"Box {laid.box.number}, {name}", frame, BOX_BLEED)
        for laid in boxes
        for name, frame in laid.panels.items()
    )
    pages = tuple(
        _tile(str(number), f"Page {number}", Frame(page.size, page.ops), 0.0)
        for number, page in enumerate(laid_out.booklet, 1)
    )
    safe_zone = thresholds_of(laid_out.game).piece_safe_zone
    return (
        Part(Section("box", "Box", "box", panels, safe_zone), is_broken),
        Part(Section("booklet", "Booklet", "booklet", pages), is_broken),
    )


_pdfs: dict[str, tuple[str, bytes]] = {}  # each title's latest address and PDF


def _tile(id: str, title: str, frame: Frame, bleed: float) -> Tile:
    picture = Picture.of(frame, bleed)
    if title not in _pdfs or _pdfs[title][0] != picture.address:
        _pdfs[title] = picture.address, picture_pdf(picture)
    texts = (op.string for op, _ in leaves(frame.ops) if isinstance(op, Text))
    return Tile(id, title, picture._replace(source=_pdfs[title][1]), words=" ".join(texts))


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
