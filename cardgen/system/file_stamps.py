"""Tells whether a file has changed, by what is in it: times can be kept, copied or set."""

from __future__ import annotations

import os
import stat
import sys
import time
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from cardgen.system import limits

Stamp = bytes
NO_FILE: Stamp = b""
Status = tuple[int, ...]
KnownStamps = dict[Path, tuple[Status, Stamp]]
LISTING = ".*"  # `folder / LISTING` stands for the names of its files; no game can name it
SPELLINGS = ".~"  # and `path / SPELLINGS` for the names in its folder that are alike to its own

_QUICK_TO_READ = 1_000_000  # bytes
_CLOCK_STEP = 2  # seconds within which two writes may get the same time, on the coarsest disks
_RELISTING = 0.01  # seconds for which the listing of a folder that just changed holds
_HALF = 16  # bytes: a stamp is of where a file really is, and then of what is in it
# Elsewhere st_ctime moves with every write, and no program can set it back.
_HAS_CHANGE_TIME = sys.platform != "win32"
_known: KnownStamps = {}  # each holds while its file has that status


def file_status(path: str | Path) -> Status:
    """Quick, and empty if it is no file. On Windows it may stay the same through a change."""
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        if os.path.basename(path) == SPELLINGS:
            return (1, int.from_bytes(stamp)) if (stamp := file_stamp(Path(path))) else ()
        return _listing_status(Path(path).parent) if os.path.basename(path) == LISTING else ()
    if not stat.S_ISREG(found.st_mode):
        return ()
    return found.st_size, found.st_mtime_ns, found.st_ctime_ns, found.st_ino


def _listing_status(folder: Path) -> Status:
    try:
        with os.scandir(folder) as entries:
            names = sorted(one.name for one in entries if one.is_file() and one.name[0] != ".")
    except OSError:
        return ()
    return 1, int.from_bytes(content_stamp(ascii(names).encode()))


def file_stamp(path: Path) -> Stamp:
    """Differs once the file has other bytes, appears, vanishes or is a link to another."""
    if path.name == SPELLINGS:
        return spellings_stamp(_spellings(path.parent))
    if not (status := file_status(path)):
        return NO_FILE
    if path.name == LISTING:
        return repr(status).encode()
    is_read_once = _HAS_CHANGE_TIME and (
        status[0] > _QUICK_TO_READ or status[2] / 1e9 < time.time() - _CLOCK_STEP
    )
    if not is_read_once:
        return _hashed(path, status)
    if (known := _known.get(path := path.absolute())) is None or known[0] != status:
        known = _known[path] = status, _hashed(path, status)
    return known[1]


def known_stamps(paths: Iterable[Path]) -> KnownStamps:
    """For another process to `learn_stamps`, which spares it reading those files."""
    return {path: _known[path] for path in paths if path in _known}


def learn_stamps(stamps: KnownStamps) -> None:
    _known.update(stamps)


def spellings_stamp(names: list[str]) -> Stamp:
    return content_stamp(ascii(names).encode()) if names else NO_FILE


def plain_name(name: str) -> str:
    """The same in any case, and however its accents are encoded."""
    return unicodedata.normalize("NFD", name).lower()


def by_plain_name(folder: Path) -> dict[str, list[str]]:
    """Without what is hidden; empty if it cannot be read."""
    found: dict[str, list[str]] = {}
    with suppress(OSError, ValueError):
        for name in sorted(name for name in os.listdir(folder) if name[0] != "."):
            found.setdefault(plain_name(name), []).append(name)
    return found


def _spellings(path: Path) -> list[str]:
    try:
        changed = os.stat(path.parent).st_ctime
    except (OSError, ValueError):
        return []
    # A watcher asks about each missing file, so a folder is listed only as often as it may change.
    is_settled = _HAS_CHANGE_TIME and changed < time.time() - _CLOCK_STEP
    when = changed, 0 if is_settled else time.monotonic() // _RELISTING
    return _listed_once(path.parent.absolute(), when).get(plain_name(path.name), [])


@lru_cache(maxsize=256)
def _listed_once(folder: Path, _when: tuple[float, float]) -> dict[str, list[str]]:
    return by_plain_name(folder)


def content_stamp(content: bytes) -> Stamp:
    """How the stamp of any file with these bytes ends."""
    return sha256(content).digest()[:_HALF]


def content_part(stamp: Stamp) -> Stamp:
    return stamp[_HALF:]


def _hashed(path: Path, status: Status) -> Stamp:
    size = status[0]
    try:
        if size <= limits.PICTURE_FILE_BYTES:  # no larger file is ever read
            place = os.fsencode(os.path.realpath(path))
            return content_stamp(place) + content_stamp(path.read_bytes())
    except OSError:
        pass
    return f"{size} bytes that cannot be read".encode()
