"""Remembers slow results between runs. An entry is named by its inputs, so it is never stale."""

from __future__ import annotations

import json
import os
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import blake2b
from itertools import accumulate
from pathlib import Path
from typing import Any

_KEPT, _KEPT_BYTES = 200, 80_000_000  # of each kind
_SEAL_SIZE = 16


def folder() -> Path:
    if chosen := os.environ.get("CARDGEN_CACHE"):
        return Path(chosen)
    usual = {"win32": "~/AppData/Local", "darwin": "~/Library/Caches"}.get(sys.platform, "~/.cache")
    chosen = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    return Path(chosen or usual).expanduser() / "cardgen"


def remembered(kind: str, inputs: Iterable[bytes], compute: Callable[[], Any]) -> Any:
    """`compute()` as it reads back from JSON. `inputs` must cover its data and its code."""
    key = key_of(inputs)
    if (text := get(kind, key)) is None:
        put(kind, key, text := json.dumps(compute(), separators=(",", ":")).encode())
    return json.loads(text)


def key_of(inputs: Iterable[bytes]) -> bytes:
    return _digest(b"".join(map(_digest, inputs)))


def get(kind: str, key: bytes) -> bytes | None:
    """None if it was never kept, or is damaged."""
    try:
        return _read(folder() / f"{kind}-{key.hex()}.cache", key)
    except (OSError, RuntimeError, ValueError, zlib.error):
        return None


def put(kind: str, key: bytes, data: bytes, level: int = 1, most: int = _KEPT) -> None:
    """`level` is zlib's; `most` of a kind are kept. A cache that cannot be written is no fault."""
    with suppress(OSError, RuntimeError):
        _write(folder() / f"{kind}-{key.hex()}.cache", key, zlib.compress(data, level))
        _forget_oldest(folder(), kind, most)


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=_SEAL_SIZE).digest()


def _read(path: Path, key: bytes) -> bytes:
    stored = path.read_bytes()
    seal, body = stored[:_SEAL_SIZE], stored[_SEAL_SIZE:]
    if seal != _digest(key + body):
        raise ValueError("damaged")
    return zlib.decompress(body)


def _write(path: Path, key: bytes, body: bytes) -> None:
    # The seal makes a half-written entry a miss, so two builds may write at once.
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_digest(key + body) + body)


def _forget_oldest(home: Path, kind: str, most: int) -> None:
    entries = home.glob(f"{kind}-{'[0-9a-f]' * 2 * _SEAL_SIZE}.cache")
    newest_first = sorted(entries, key=lambda entry: entry.stat().st_mtime, reverse=True)
    totals = accumulate(entry.stat().st_size for entry in newest_first)
    for index, (path, total) in enumerate(zip(newest_first, totals, strict=True)):
        if index >= most or (index and total > _KEPT_BYTES):
            path.unlink()
