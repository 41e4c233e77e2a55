"""Keeps something from one build for the next, for as long as no file that it came from changes."""

from __future__ import annotations

import io
import os
import pickle
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.system.files import BUNDLED
from cardgen.system.store import keep, key_of, recall

_LIBRARIES = (
    "PIL",
    "bidi",
    "chardet",
    "fontTools",
    "jinja2",
    "markdown_it",
    "mdit_py_plugins",
    "pyphen",
    "reportlab",
    "shapely",
    "svglib",
    "uharfbuzz",
    "yaml",
)
_QUICK_TO_HASH = 2_000_000  # bytes
_OWN_DATA = (
    "cardgen.atlas.marks",
    "cardgen.drawing.",
    "cardgen.model.",
    "cardgen.kit.kit",
    "cardgen.diagnostics.",
)
_OTHER_DATA = {
    ("pathlib", "PosixPath"),
    ("pathlib", "WindowsPath"),
    ("pathlib._local", "PosixPath"),
    ("pathlib._local", "WindowsPath"),
}


class CacheEntry:
    """One entry of the cache. `identity` is all that it depends on besides files and code."""

    def __init__(self, kind: str, *identity: object) -> None:
        self._kind = kind
        described = repr((os.getcwd(), *identity)).encode(errors="backslashreplace")
        self._key = key_of([_code_stamp(), described])

    def recall(self) -> tuple[Any, dict[Path, bool]] | None:
        """What was kept, and for each of its files whether it exists."""
        if (data := recall(self._kind, self._key)) is None:
            return None
        stream = io.BytesIO(data)
        try:
            stamps = _Reader(stream).load()
            if any(_stamp(Path(name)) != stamp for name, stamp in stamps.items()):
                return None
            value = _Reader(stream).load()
        except (pickle.UnpicklingError, EOFError, RecursionError, Fault):
            return None
        return value, {Path(name): bool(stamp) for name, stamp in stamps.items()}

    def keep(self, value: object, files: Iterable[Path], begun: int) -> None:
        """Keeps nothing if a file was saved after `begun`, since it may have been read before."""
        stamps = {str(path): _stamp(path) for path in files}
        if all(_changed_at(name) < begun for name, stamp in stamps.items() if stamp):
            with suppress(RecursionError):  # groups nested too deeply to store
                keep(self._kind, self._key, pickle.dumps(stamps) + pickle.dumps(value), level=0)


class _Reader(pickle.Unpickler):
    """Makes only cardgen's own plain data."""

    def find_class(self, module: str, name: str) -> Any:
        if (module.startswith(_OWN_DATA) and "." not in name) or (module, name) in _OTHER_DATA:
            found = super().find_class(module, name)
            if found.__module__ == module and (isinstance(found, type) or name == "read_font"):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} does not belong in the cache")


def _changed_at(name: str) -> float:
    try:
        status = os.stat(name)
    except OSError:
        return float("inf")
    return max(status.st_mtime_ns, status.st_ctime_ns)


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
        if status.st_size > _QUICK_TO_HASH or not path.is_file():
            return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
        return key_of([os.fsencode(os.path.realpath(path)), path.read_bytes()])
    except OSError:
        return None


@cache
def _code_stamp() -> bytes:
    """Changes with cardgen's code and assets, the libraries that it draws with, and Python."""
    own = [
        Path(__file__).parents[1],
        BUNDLED / "fonts",
        *(BUNDLED / "templates" / n for n in ("geo", "icons")),
    ]
    libraries = [spec.origin for name in _LIBRARIES if (spec := find_spec(name)) and spec.origin]
    files = sorted({*libraries, *(file for folder in own for file in _files_in(folder))})
    statuses = [(file, (status := os.stat(file)).st_size, status.st_mtime_ns) for file in files]
    return key_of([repr((sys.version, statuses)).encode(errors="backslashreplace")])


def _files_in(folder: str | Path) -> Iterator[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir():
                yield entry.path
            elif entry.name not in ("__pycache__", "_bundled"):
                yield from _files_in(entry.path)
