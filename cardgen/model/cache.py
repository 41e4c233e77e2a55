"""Remembers slow results between runs. An entry is named by its inputs, so it is never stale."""

from __future__ import annotations

import json
import os
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

_KEPT = 40  # entries of each kind
_SEAL_SIZE = 16


def folder() -> Path:
    if chosen := os.environ.get("CARDGEN_CACHE"):
        return Path(chosen)
    usual = {"win32": "~/AppData/Local", "darwin": "~/Library/Caches"}.get(sys.platform, "~/.cache")
    chosen = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    return Path(chosen or usual).expanduser() / "cardgen"


def remembered(kind: str, inputs: Iterable[bytes], compute: Callable[[], Any]) -> Any:
    """`compute()` as it reads back from JSON. `inputs` must cover its data and its code."""
    key = _digest(b"".join(map(_digest, inputs)))
    path = None
    with suppress(OSError, RuntimeError, ValueError, zlib.error):
        path = folder() / f"{kind}-{key.hex()}.cache"
        return _read(path, key)
    text = json.dumps(compute(), separators=(",", ":")).encode()
    if path:
        with suppress(OSError):
            _write(path, key, zlib.compress(text, 1))
            _forget_oldest(path.parent, kind)
    return json.loads(text)


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=_SEAL_SIZE).digest()


def _read(path: Path, key: bytes) -> Any:
    stored = path.read_bytes()
    seal, body = stored[:_SEAL_SIZE], stored[_SEAL_SIZE:]
    if seal != _digest(key + body):
        raise ValueError("damaged")
    return json.loads(zlib.decompress(body))


def _write(path: Path, key: bytes, body: bytes) -> None:
    # The seal makes a half-written entry a miss, so two builds may write at once.
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_digest(key + body) + body)


def _forget_oldest(home: Path, kind: str) -> None:
    entries = home.glob(f"{kind}-{'[0-9a-f]' * 2 * _SEAL_SIZE}.cache")
    for path in sorted(entries, key=lambda entry: entry.stat().st_mtime)[:-_KEPT]:
        path.unlink()
