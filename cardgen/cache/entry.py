"""Keeps cardgen's own data from one process for the next."""

from __future__ import annotations

import io
import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.system import store
from cardgen.system.file_stamps import file_status
from cardgen.system.files import BUNDLED

_OWN_DATA = (
    "cardgen.atlas.marks.",
    "cardgen.cache.faces.CachedFace",
    "cardgen.checks.legibility.Flaw",
    "cardgen.diagnostics.",
    "cardgen.drawing.",
    "cardgen.kit.kit.",
    "cardgen.layout.element.Problem",
    "cardgen.model.",
)
_PATHS = {
    f"{module}.{name}"
    for module in ("pathlib", "pathlib._local")
    for name in ("PosixPath", "WindowsPath")
}


class CacheEntry:
    """Named by `identity`, the current folder, which messages depend on, and the installation."""

    def __init__(self, kind: str, identity: str) -> None:
        self._kind = kind
        self._key = store.key_of([_installation(), ascii((os.getcwd(), identity)).encode()])

    def get(self) -> Any:
        """None if nothing usable is stored."""
        try:
            return _Reader(io.BytesIO(store.get(self._kind, self._key) or b"")).load()
        except Exception:  # whatever it holds, or a font of it that has gone, it is only a cache
            return None

    def put(self, value: object) -> None:
        with suppress(RecursionError):  # groups nested too deeply to store
            store.put(self._kind, self._key, pickle.dumps(value), level=0)


class _Reader(pickle.Unpickler):
    """Makes only cardgen's own plain data."""

    def find_class(self, module: str, name: str) -> Any:
        whole = f"{module}.{name}"
        if (whole.startswith(_OWN_DATA) and "." not in name) or whole in _PATHS:
            found = super().find_class(module, name)
            if found.__module__ == module and (isinstance(found, type) or name == "read_font"):
                return found
        raise pickle.UnpicklingError(f"{whole} does not belong in the cache")


@cache
def _installation() -> bytes:
    """Changes with cardgen's code and assets, the version of any library, and Python."""
    assets = [BUNDLED / name for name in ("fonts", "templates/geo", "templates/icons")]
    files = sorted(file for home in (Path(__file__).parents[1], *assets) for file in _within(home))
    libraries = sorted(found.name for home in sys.path for found in Path(home).glob("*.dist-info"))
    statuses = [(file, file_status(file)) for file in files]
    return store.key_of([ascii((sys.version, libraries, statuses)).encode()])


def _within(folder: str | Path) -> Iterator[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir():
                yield entry.path
            elif entry.name not in ("__pycache__", "_bundled"):
                yield from _within(entry.path)
