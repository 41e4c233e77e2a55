"""Spares Python's search for garbage: cards and frames are many objects with few cycles.

docs/speed.md has what this is worth.
"""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def exempt_from_collection() -> None:
    """No later search looks at the objects that exist now, not even the one at exit."""
    gc.freeze()
