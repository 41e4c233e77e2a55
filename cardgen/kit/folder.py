"""Replaces the files that cardgen wrote in a folder, all together, and touches no others."""

from __future__ import annotations

import json
import os
import shutil
import sys
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from itertools import count
from pathlib import Path

from cardgen.diagnostics.errors import UsageError
from cardgen.system.files import own_bytes, shown
from cardgen.system.scratch import PREFIX, scratch_folder
from cardgen.system.stopping import uninterrupted

# Each file written here, with its hash: only a file that still matches is ever deleted.
LEDGER = ".cardgen-files.json"
_CLOSE_IT = "if it is open in a viewer or another program, close it and try again; nothing changed"


def file_hash(data: bytes) -> str:
    return blake2b(data, digest_size=12).hexdigest()


class Staging:
    """New files, kept in a scratch folder until all are ready."""

    def __init__(self, folder: Path, scratch: Path) -> None:
        self.folder = folder
        self.hashes: dict[str, str] = {}
        self.set_aside: list[Path] = []
        self._scratch_names = (scratch / str(number) for number in count())
        self._waiting: dict[Path, Path] = {}

    def add(self, name: str, data: bytes) -> None:
        """`name` may have folders in it, with forward slashes."""
        path = _within(self.folder, name)
        if path is None or path.is_dir():
            raise _in_the_way(self.folder / name)
        self.hashes[name] = file_hash(data)
        self._waiting[path] = next(self._scratch_names).with_suffix(".new")
        self._waiting[path].write_bytes(data)

    def back_up_foreign_files(self, own: Container[str]) -> None:
        """Copies aside each file that is about to be replaced, unless it is one of `own`."""
        for name, new in self.hashes.items():
            path = self.folder / name
            is_foreign = name not in own and not name.startswith(".cardgen-") and path.is_file()
            if is_foreign and not is_untouched(self.folder, name, new):
                spares = (path.with_name(f"{path.name}.bak{n if n > 1 else ''}") for n in count(1))
                self.set_aside.append(spare := next(s for s in spares if not os.path.lexists(s)))
                shutil.copy2(path, spare, follow_symlinks=False)

    def publish(self, unwanted: Iterable[Path]) -> None:
        """Takes away the unwanted files and puts each new one in its place; or changes nothing."""
        spares: dict[Path, Path | None] = {}
        try:
            for path in filter(os.path.lexists, unwanted):
                spares[path] = path.rename(next(self._scratch_names).with_suffix(".old"))
            for path, waiting in self._waiting.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                spares[path] = _spare(path, waiting.with_suffix(".old"))
                os.replace(waiting, path)
        except OSError:
            for path, spare in reversed(spares.items()):
                with suppress(OSError):
                    os.replace(spare, path) if spare else path.unlink()
            raise


@contextmanager
def replacing(
    folder: Path, outdated: Callable[[str], bool] = lambda name: True
) -> Iterator[Staging]:
    """Files added within the block appear when it ends well.

    Earlier files that were not added again are then removed, if they are `outdated` and untouched.
    """
    if folder.is_symlink():
        raise _in_the_way(folder)
    earlier = written_files(folder)
    with _writing(folder, folder) as scratch:
        yield (staging := Staging(folder, scratch))
        stale = {n: h for n, h in earlier.items() if n not in staging.hashes and outdated(n)}
        ledger = {name: h for name, h in (earlier | staging.hashes).items() if name not in stale}
        if ledger or earlier:
            staging.add(LEDGER, json.dumps(ledger, indent=1, sort_keys=True).encode() + b"\n")
        unwanted = [folder / name for name, h in stale.items() if is_untouched(folder, name, h)]
        with uninterrupted():
            staging.back_up_foreign_files(earlier)
            staging.publish(unwanted)
            _remove_emptied(folder, stale)


def replace_file(path: Path, data: bytes) -> None:
    """One file of the user's choosing, whole or not at all."""
    if path.is_dir():
        raise _in_the_way(path)
    with _writing(path.parent, path) as scratch:
        (waiting := scratch / "0.new").write_bytes(data)
        os.replace(waiting, path)


@contextmanager
def _writing(folder: Path, subject: Path) -> Iterator[Path]:
    """A scratch folder within `folder`. `subject` is named for an error in there."""
    is_new = not os.path.exists(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with scratch_folder(folder) as scratch:
            yield scratch
    except OSError as error:
        named = [Path(name) for name in (error.filename2, error.filename) if name]
        theirs = (path for path in named if PREFIX not in str(path) and path.suffix != ".new")
        place = next(theirs, subject)
        # Windows does not let a file be replaced while a program has it open.
        may_be_open = isinstance(error, PermissionError) and os.path.isfile(place)
        message = f'cannot write "{shown(place)}": {error.strerror or error}'
        raise UsageError(message, _CLOSE_IT if may_be_open else "") from None
    finally:
        if is_new:
            with suppress(OSError):
                folder.rmdir()  # only if nothing was written


def _in_the_way(path: Path) -> UsageError:
    return UsageError(f'cannot write "{shown(path)}": a folder or link is in the way')


def _remove_emptied(folder: Path, removed: Iterable[str]) -> None:
    inner = {folder / parent for name in removed for parent in Path(name).parents[:-1]}
    for path in sorted(inner, reverse=True):
        with suppress(OSError, ValueError):
            if folder.resolve() in path.resolve().parents:
                path.rmdir()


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


def _spare(path: Path, spare: Path) -> Path | None:
    """Keeps the file under another name; where that can be done, under its own as well."""
    if not path.is_file() or path.is_symlink():
        return None
    # On Windows, a second name of an open file could not be deleted either.
    if sys.platform != "win32":
        with suppress(OSError):
            os.link(path, spare)
            return spare
    return path.rename(spare)
