"""A hidden folder for unfinished files, which a later run removes if this one is killed.

Beside it lies a file that its run keeps locked. The system frees a lock however a process ends, and
unlike a process's number, a lock also holds between containers and on a shared drive.
"""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from cardgen.system.files import own_bytes
from cardgen.system.stopping import cleaning_up_if_terminated, uninterrupted

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

PREFIX = ".cardgen-unfinished-"
# Written only once the lock is held, so a file that says this and is not locked has no run.
_MARK = b"cardgen is writing here, or was killed. Its next run removes this file.\n"


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    sweep(parent)
    lock = parent / f"{PREFIX}{os.urandom(6).hex()}.lock"
    with cleaning_up_if_terminated(), ExitStack() as ending:
        with uninterrupted():
            file = lock.open("xb", buffering=0)
            ending.callback(_remove, lock)
            ending.enter_context(file)
            with suppress(OSError):  # on a drive without locks, nothing is ever swept
                _lock(file)
                file.write(_MARK)
            lock.with_suffix("").mkdir()
        yield lock.with_suffix("")


def sweep(parent: Path) -> None:
    """Removes the scratch folders of runs that have ended."""
    for lock in parent.glob(f"{PREFIX}*.lock"):
        with suppress(OSError):
            if own_bytes(lock) == _MARK:
                with lock.open("r+b") as file:
                    _lock(file)
                _remove(lock)


def _lock(file: BinaryIO) -> None:
    """Raises OSError if another has the lock. Closing the file frees it."""
    if sys.platform == "win32":
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _remove(lock: Path) -> None:
    """The lock goes last, so that what cannot be removed now is tried again."""
    with uninterrupted(), suppress(OSError):
        shutil.rmtree(folder := lock.with_suffix(""), ignore_errors=True)
        if not os.path.lexists(folder):
            lock.unlink()
