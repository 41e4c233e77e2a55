"""Records what a piece of work really reads, so that its result can be kept until that changes.

Whatever hands out a game's data or files calls `note`. A memo in between must note again, on each
hit, what was read when it was filled.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, TypeVar

T = TypeVar("T")

# What is asked for, such as ("file", "art/orb.png") or ("card", "spells", "ember", "cost").
Read = tuple[Any, ...]
# The reads of a part of the work stay together, to be shared by all that reuse that part.
Reads = frozenset["Read | Reads"]
UNTRACKED: Read = ("untracked",)  # of something whose changes cannot be told
KEYS = None  # as the last step into a mapping: which keys it has


class _Recorder(threading.local):
    reads: set[Read | Reads] | None = None


_recorder = _Recorder()


def note(read: Read | Reads) -> None:
    if (reads := _recorder.reads) is not None:
        reads.add(read)


def recorded(work: Callable[..., T], *arguments: Any) -> tuple[T, Reads]:
    """Its result, and all that it read. A recording around this one gets those reads too."""
    outer = _recorder.reads
    own: set[Read | Reads] = set()
    _recorder.reads = own
    try:
        result = work(*arguments)
    finally:
        _recorder.reads = outer
        note(reads := frozenset(own))
    return result, reads


def unrecorded(work: Callable[..., T], *arguments: Any) -> T:
    outer, _recorder.reads = _recorder.reads, None
    try:
        return work(*arguments)
    finally:
        _recorder.reads = outer


def flattened(reads: Reads, depth: int = -1) -> list[Read]:
    """Each read, in parts of the work no more than `depth` levels down."""
    found: list[Read] = []
    for read in reads:
        if not isinstance(read, frozenset):
            found.append(read)
        elif depth:
            found += flattened(read, depth - 1)
    return found


class TrackedDict(dict[str, Any]):
    """Notes each entry that is looked for, at any depth. `path` is the read that gives it."""

    def __init__(self, entries: Mapping[str, Any], *path: str) -> None:
        self.path = path
        super().__init__(
            (key, TrackedDict(value, *path, str(key)) if isinstance(value, dict) else value)
            for key, value in entries.items()
        )

    def __contains__(self, key: object) -> bool:
        if isinstance(key, str):
            note((*self.path, str(key)))
        return super().__contains__(key)

    def __getitem__(self, key: str) -> Any:
        if key not in self:
            raise KeyError(key)
        return super().__getitem__(key)

    def get(self, key: str, default: Any = None, /) -> Any:
        return super().__getitem__(key) if key in self else default

    @cached_property
    def _keys(self) -> Read:
        return *self.path, KEYS

    @cached_property
    def _entries(self) -> Reads:
        keys: Iterator[str] = super().__iter__()
        return frozenset([self._keys, *((*self.path, str(key)) for key in keys)])


def _noting(method: str, reads: str) -> None:
    def noting(self: TrackedDict, *arguments: Any) -> Any:
        note(getattr(self, reads))
        return getattr(dict, method)(self, *arguments)

    setattr(TrackedDict, method, noting)


for _method in ("__iter__", "__len__", "__reversed__", "keys"):
    _noting(_method, "_keys")
for _method in ("__eq__", "__ne__", "__repr__", "items", "values"):
    _noting(_method, "_entries")
