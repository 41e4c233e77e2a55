"""Replaces the files that cardgen wrote in a folder, all together, and touches no others."""

from __future__ import annotations

import json
import os
import shutil
import signal
import threading
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import blake2b
from itertools import count
from pathlib import Path

from cardgen.diagnostics.errors import UsageError
from cardgen.system.files import own_bytes, shown

# Each file written here, with its hash: only a file that still matches is ever deleted.
LEDGER = ".cardgen-files.json"


def file_hash(data: bytes) -> str:
    return blake2b(data, digest_size=12).hexdigest()


class Staging:
    """New files, kept beside their places under hidden names until all are ready."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.hashes: dict[str, str] = {}
        self.set_aside: list[Path] = []
        self._waiting: dict[Path, Path] = {}

    def add(self, name: str, data: bytes) -> None:
        """`name` may have folders in it, with forward slashes."""
        path = _within(self.folder, name)
        if path is None or path.is_dir():
            raise UsageError(
                f'cannot write "{shown(self.folder / name)}": a folder or link is in the way'
            )
        self.hashes[name] = file_hash(data)
        path.parent.mkdir(parents=True, exist_ok=True)
        waiting = self._waiting[path] = path.with_name(f".{path.name}.{os.getpid()}.new")
        waiting.unlink(missing_ok=True)
        with waiting.open("xb") as file:
            file.write(data)

    def back_up_foreign_files(self, own: Container[str]) -> None:
        """Copies aside each file that is about to be replaced, unless it is one of `own`."""
        for name, new in self.hashes.items():
            path = self.folder / name
            is_foreign = name not in own and not name.startswith(".cardgen-") and path.is_file()
            if is_foreign and not is_untouched(self.folder, name, new):
                spares = (path.with_name(f"{path.name}.bak{n if n > 1 else ''}") for n in count(1))
                self.set_aside.append(spare := next(s for s in spares if not os.path.lexists(s)))
                shutil.copy2(path, spare, follow_symlinks=False)

    def publish(self) -> None:
        """Puts every file in its place, or, if one cannot be replaced, none."""
        kept: dict[Path, Path | None] = {}
        try:
            for path, waiting in self._waiting.items():
                kept[path] = _spare_copy(path, waiting.with_suffix(".old"))
                os.replace(waiting, path)
        except OSError:
            for path, spare in kept.items():
                with suppress(OSError):
                    os.replace(spare, path) if spare else path.unlink()
            raise

    def discard(self) -> None:
        for waiting in self._waiting.values():
            waiting.unlink(missing_ok=True)
            waiting.with_suffix(".old").unlink(missing_ok=True)


@contextmanager
def replacing(
    folder: Path, outdated: Callable[[str], bool] = lambda name: True
) -> Iterator[Staging]:
    """Files added within the block appear when it ends well.

    Earlier files that were not added again are then removed, if they are `outdated`.
    """
    staging, earlier, is_new = Staging(folder), written_files(folder), not os.path.exists(folder)
    try:
        yield staging
        stale = {n: h for n, h in earlier.items() if n not in staging.hashes and outdated(n)}
        ledger = {name: h for name, h in (earlier | staging.hashes).items() if name not in stale}
        if ledger or earlier:
            staging.add(LEDGER, json.dumps(ledger, indent=1, sort_keys=True).encode() + b"\n")
        with _uninterrupted():
            staging.back_up_foreign_files(earlier)
            staging.publish()
            _remove(folder, stale)
    except OSError as error:
        place = Path(error.filename2 or error.filename or folder)
        place = place.parent if place.suffix in (".new", ".old") else place
        raise UsageError(f'cannot write "{shown(place)}": {error.strerror or error}') from None
    finally:
        with suppress(OSError):
            staging.discard()
            if is_new:
                folder.rmdir()  # only if nothing was written


def _remove(folder: Path, stale: Mapping[str, str]) -> None:
    """Those that are as they were written, and the inner folders that this empties."""
    for name, written_hash in stale.items():
        if is_untouched(folder, name, written_hash):
            (folder / name).unlink()
    inner = {folder / parent for name in stale for parent in Path(name).parents[:-1]}
    for path in sorted(inner, reverse=True):
        with suppress(OSError, ValueError):
            if folder.resolve() in path.resolve().parents:
                path.rmdir()


def replace_file(path: Path, data: bytes) -> None:
    """One file of the user's choosing, whole or not at all."""
    staging = Staging(Path(os.path.realpath(path.parent)))
    try:
        staging.add(path.name, data)
        staging.publish()
    except OSError as error:
        raise UsageError(f'cannot write "{shown(path)}": {error.strerror or error}') from None
    finally:
        with suppress(OSError):
            staging.discard()


def written_files(folder: Path) -> dict[str, str]:
    try:
        ledger = json.loads(own_bytes(folder / LEDGER))
    except (OSError, ValueError, RecursionError):
        return {}
    return ledger if isinstance(ledger, dict) else {}


def is_untouched(folder: Path, name: str, written_hash: str) -> bool:
    try:
        path = _within(folder, name)
        if path is None or os.path.islink(path):
            return False
        return bool(os.path.isfile(path) and file_hash(path.read_bytes()) == written_hash)
    except (OSError, ValueError):
        return False


def _within(folder: Path, name: str) -> Path | None:
    path = folder / name
    if (
        "\0" in name
        or folder.is_symlink()
        or not Path(os.path.realpath(path.parent)).is_relative_to(os.path.realpath(folder))
    ):
        return None
    return path


def _spare_copy(path: Path, spare: Path) -> Path | None:
    if not path.is_file() or path.is_symlink():
        return None
    spare.unlink(missing_ok=True)
    try:
        os.link(path, spare)
    except OSError:
        spare.write_bytes(path.read_bytes())
    return spare


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C or a request to stop waits until the block has ended."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    stops = (signal.SIGINT, signal.SIGTERM)
    usual = [signal.signal(stop, lambda number, frame: caught.append(number)) for stop in stops]
    try:
        yield
    finally:
        for stop, handler in zip(stops, usual, strict=True):
            signal.signal(stop, handler)
        for number in caught[:1]:
            signal.raise_signal(number)
