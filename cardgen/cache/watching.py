"""Notices saves: of the files that a game read, and of those it looked for in vain.

Paths are polled. That treats alike a write, an editor's rename, a link's target, a folder that does
not exist yet and a network drive, and nothing that cardgen writes can set it off.
"""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Event

from cardgen.system.file_stamps import Stamp, Status, file_stamp, file_status
from cardgen.system.files import files_read

_PAUSE = 0.02  # seconds between looks
_IDLE_SHARE = 15  # with very many files, rest this many times as long as a look takes
_SETTLING, _SETTLING_IF_GONE, _LONGEST_SETTLING = 0.01, 0.1, 2.0
_OUTDATED: Status = (-1,)


class Watch:
    """Files, each as it was when it was read."""

    def __init__(self) -> None:
        self._known: dict[Path, tuple[Status, Stamp]] = {}
        self._looks = 0
        self.seen: set[Path] = set()  # those that have been there at some time

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Afterwards it holds whatever was read in the block, and no earlier save is a change."""
        for path, status in self.changes().items():
            self._known[path] = status, file_stamp(path)
        with files_read() as files:
            try:
                yield
            finally:
                self.add(files.stamps)

    def add(self, stamps: Mapping[Path, Stamp]) -> None:
        self.seen.update(path for path, stamp in stamps.items() if stamp)
        for path in stamps.keys() - self._known.keys():
            self._known[path] = file_status(path), stamps[path]
            self._compare_bytes(path)

    def changes(self) -> dict[Path, Status]:
        """Each look also reads one file, in turn, since a status may hide a change."""
        if paths := list(self._known):  # another thread may be adding to them
            self._looks += 1
            self._compare_bytes(paths[self._looks % len(paths)])
        return {path: now for path in paths if (now := file_status(path)) != self._known[path][0]}

    def _compare_bytes(self, path: Path) -> None:
        if file_stamp(path) != (stamp := self._known[path][1]):
            self._known[path] = _OUTDATED, stamp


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
        is_gone = any(not any(status[:1]) for changes in now for status in changes.values())
        time.sleep(_SETTLING_IF_GONE if is_gone else _SETTLING)
        before = now
