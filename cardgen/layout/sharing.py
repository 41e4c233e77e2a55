"""Shares a large deck out among the cores, where processes can be forked safely."""

from __future__ import annotations

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

LEAST_SHARE = 300  # cards; with fewer, a process costs as much as it saves
_MOST_PROCESSES = 8


def _cores() -> int:
    """One, unless forking is safe: on Linux, with no other thread."""
    if sys.platform == "linux" and threading.active_count() == 1:
        return len(os.sched_getaffinity(0))
    return 1


@contextmanager
def shared_out(
    items: Sequence[T], work: Callable[[Sequence[T]], R | None]
) -> Iterator[Iterator[tuple[Sequence[T], R | None]]]:
    """Gives the items in shares, in order, each with what another process made of it.

    A share whose result is None is the caller's to do: the first, and any that failed.
    """
    count = max(1, min(_cores(), _MOST_PROCESSES, len(items) // LEAST_SHARE))
    first, *others = (
        items[len(items) * n // count : len(items) * (n + 1) // count] for n in range(count)
    )
    with ExitStack() as children:
        results = [children.enter_context(_forked(work, share)) for share in others]
        yield (
            (share, result())
            for share, result in zip([first, *others], [lambda: None, *results], strict=True)
        )


@contextmanager
def _forked(
    work: Callable[[Sequence[T]], R | None], share: Sequence[T]
) -> Iterator[Callable[[], R | None]]:
    reading, writing = os.pipe()
    with open(reading, "rb") as answers, open(writing, "wb") as answer:
        try:
            child = os.fork()
        except OSError:
            yield lambda: None
            return
        if not child:
            try:
                answers.close()
                answer.write(pickle.dumps(work(share), pickle.HIGHEST_PROTOCOL))
                answer.flush()
            finally:
                os._exit(0)
        answer.close()
        try:
            yield lambda: _unpacked(answers.read())
        finally:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


def _unpacked(data: bytes) -> R | None:
    try:
        result: R | None = pickle.loads(data)
    except (EOFError, pickle.UnpicklingError):  # the process died
        return None
    return result
