"""Remembers slow results between runs. An entry is named by its inputs, so it is never stale."""

from __future__ import annotations

import json
import os
import sys
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import blake2b
from itertools import accumulate
from pathlib import Path
from typing import Any

from xxhash import xxh3_128

_KEPT, _KEPT_BYTES = 200, 80_000_000  # of each kind
# Kinds of which a game has one for each picture: the most entries, and the most bytes.
_MANY = {
    "picture": (10_000, 1_000_000_000),
    "summary": (10_000, 100_000_000),
    "svg": (2_000, 300_000_000),
}
_BETWEEN_PRUNINGS = 1 / 20  # of those bounds; listing so many at each write would be slow
_SEAL_SIZE = 16
_AS_IT_IS = b"\0"  # which starts no zlib stream
_room: Counter[tuple[Path, str]] = Counter()  # bytes that may be written until the next pruning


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


def has(kind: str, key: bytes) -> bool:
    """Quicker than `get`, which may yet find it damaged."""
    try:
        return _path(kind, key).is_file()
    except (OSError, RuntimeError, ValueError):
        return False


def get(kind: str, key: bytes) -> bytes | None:
    """None if it was never kept, or is damaged."""
    try:
        return _read(_path(kind, key), key)
    except (OSError, RuntimeError, ValueError, zlib.error):
        return None


def put(kind: str, key: bytes, data: bytes, level: int = 1) -> None:
    """`level` is zlib's. A cache that cannot be written is no fault."""
    with suppress(OSError, RuntimeError):
        home, body = folder(), zlib.compress(data, level) if level else _AS_IT_IS + data
        _write(_path(kind, key), key, body)
        most, most_bytes = _MANY.get(kind, (_KEPT, _KEPT_BYTES))
        _room[home, kind] -= max(len(body), most_bytes // most)
        if _room[home, kind] < 0:
            _room[home, kind] = room = int(most_bytes * _BETWEEN_PRUNINGS) * (kind in _MANY)
            _forget_oldest(home, kind, most, most_bytes - room)


def _path(kind: str, key: bytes) -> Path:
    return folder() / f"{kind}-{key.hex()}.cache"


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=_SEAL_SIZE).digest()


def _seal(key: bytes, body: bytes | memoryview) -> bytes:
    (hashed := xxh3_128(key)).update(body)
    return hashed.digest()


def _read(path: Path, key: bytes) -> bytes:
    stored = path.read_bytes()
    seal, body = stored[:_SEAL_SIZE], memoryview(stored)[_SEAL_SIZE:]
    if seal != _seal(key, body):
        raise ValueError("damaged")
    with suppress(OSError):
        os.utime(path)  # what is in use is forgotten last
    return bytes(body[1:]) if body[:1] == _AS_IT_IS else zlib.decompress(body)


def _write(path: Path, key: bytes, body: bytes) -> None:
    # The seal makes a half-written entry a miss, so two builds may write at once.
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_seal(key, body) + body)


def _forget_oldest(home: Path, kind: str, most: int, most_bytes: int) -> None:
    entries = home.glob(f"{kind}-{'[0-9a-f]' * 2 * _SEAL_SIZE}.cache")
    newest_first = sorted(entries, key=lambda entry: entry.stat().st_mtime, reverse=True)
    totals = accumulate(entry.stat().st_size for entry in newest_first)
    for index, (path, total) in enumerate(zip(newest_first, totals, strict=True)):
        if index >= most or (index and total > most_bytes):
            path.unlink()
