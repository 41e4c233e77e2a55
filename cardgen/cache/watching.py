"""Notices saves: of the files that a game read, and of those it looked for in vain.

Paths are polled. That treats alike a write, an editor's rename, a link's target, a folder that does
not exist yet and a network drive, and nothing that cardgen writes can set it off.
"""

from __future__ import annotations

import os
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from threading import Event
from typing import NamedTuple

from cardgen.diagnostics.report import Report
from cardgen.loading.request import GameRequest
from cardgen.model.game import Game
from cardgen.system.files import Files

_PAUSE = 0.02  # seconds between looks
_IDLE_SHARE = 15  # with very many files, rest this many times as long as a look takes
_SETTLING, _SETTLING_IF_GONE, _LONGEST_SETTLING = 0.01, 0.1, 2.0
# Not .json: a kit has some, and may be written into the game's own folder.
_DATA_SUFFIXES = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".ods")


class Stamp(NamedTuple):
    modified: int = 0
    changed: int = 0
    size: int = 0
    inode: int = 0


_ABSENT, _OUTDATED = Stamp(), Stamp(-1)


def _stamp(path: Path) -> Stamp:
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return _ABSENT
    return Stamp(found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino)


class Watch:
    """Files, each as it was when it was read."""

    def __init__(self) -> None:
        self._stamps: dict[Path, Stamp] = {}

    def add(self, tried: Mapping[Path, bool], since: int) -> None:
        """`since` is the time_ns before they were read: a file saved after it counts as changed."""
        for path in tried.keys() - self._stamps.keys():
            stamp = _stamp(path)
            is_newer = any(since <= moment <= time.time_ns() for moment in stamp[:2])
            is_outdated = is_newer or tried[path] != os.path.isfile(path)
            self._stamps[path] = _OUTDATED if is_outdated else stamp

    def changes(self) -> dict[Path, Stamp]:
        known = list(self._stamps.items())  # another thread may be adding to them
        return {path: now for path, was in known if (now := _stamp(path)) != was}

    def catch_up(self) -> None:
        """Call this just before reading the files again."""
        self._stamps.update(self.changes())


@dataclass(frozen=True)
class WatchedRequest(GameRequest):
    """Keeps the `files` of each game that is loaded through it, or through a variant of it."""

    loaded: list[Files] = field(default_factory=list, repr=False, compare=False)

    @classmethod
    def of(cls, request: GameRequest) -> WatchedRequest:
        return cls(**{one.name: getattr(request, one.name) for one in fields(GameRequest)})

    def load(self, report: Report) -> Game | None:
        if game := super().load(report):
            self.loaded.append(game.files)
        return game

    def tried(self) -> dict[Path, bool]:
        unnamed = [self.path, self.path.with_name("rules.py")]
        if not self.loaded:  # so there is no telling which of the data is at fault
            with suppress(OSError):
                unnamed += [p for p in self.path.parent.iterdir() if p.suffix in _DATA_SUFFIXES]
        tried = {path: os.path.isfile(path) for path in unnamed}
        for files in self.loaded:
            tried |= files.tried
        return tried


@contextmanager
def reading(request: GameRequest, watch: Watch) -> Iterator[WatchedRequest]:
    """Afterwards `watch` holds whatever was read through the edition that this gives."""
    watched, since = WatchedRequest.of(request), time.time_ns()
    watch.catch_up()
    try:
        yield watched
    finally:
        watch.add(watched.tried(), since)


def wait_for_save(watches: Sequence[Watch], stop: Event) -> list[Watch]:
    """Those with a changed file, once it is written whole; none if `stop` is set first."""
    while not stop.is_set():
        started = time.thread_time()
        if saved := [watch for watch in watches if watch.changes()]:
            _let_settle(saved)
            return saved
        time.sleep(max(_PAUSE, _IDLE_SHARE * (time.thread_time() - started)))
    return []


def _let_settle(watches: Sequence[Watch]) -> None:
    """An editor may empty or remove a file before it writes it, and write it in parts."""
    deadline, before = time.monotonic() + _LONGEST_SETTLING, None
    while (now := [watch.changes() for watch in watches]) != before and time.monotonic() < deadline:
        is_gone = any(not stamp.size for changes in now for stamp in changes.values())
        time.sleep(_SETTLING_IF_GONE if is_gone else _SETTLING)
        before = now
