"""Runs work on several cores, with the results that one core gives.

`ProcessPoolExecutor` is not used, because it needs semaphores, cannot stop a busy worker, and hangs
if one is killed while it answers.
"""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from typing import Any, TypeVar

from cardgen.diagnostics.errors import UsageError

T = TypeVar("T")
R = TypeVar("R")

# The least work, in seconds, that repays a process. A spawned one must import cardgen again.
_FORK_SECONDS, _SPAWN_SECONDS = 0.1, 0.4
_MOST_PROCESSES = 61  # that Windows can wait for
_MOST_WITH_CALLER = 8  # it could not both work and read the results of more
_DIED = "a worker process has died, perhaps for lack of memory"


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_fork() -> bool:
    """Forking is safe only on Linux, and only with no other thread."""
    return sys.platform == "linux" and threading.active_count() == 1


def processes_for(seconds: float, most: int | None = None, *, needs_fork: bool = False) -> int:
    """How many processes repay their start. `seconds` is estimated from counts, never timed."""
    if needs_fork and not can_fork():
        return 1
    least_share = _FORK_SECONDS if can_fork() else _SPAWN_SECONDS
    return max(1, min(most or usable_cores(), int(seconds / least_share)))


def parallel_map(
    work: Callable[[T], R | None],
    items: Sequence[T],
    processes: int,
    *,
    here: Callable[[T], R] | None = None,
    if_killed: str = "try again",
) -> Iterator[R]:
    """The result for each item, in order.

    Unless `can_fork()`, `work` and `items` must pickle, and not come from `__main__`.
    An item for which a worker raises or returns None is done again in this process, so an error
    is the same as on one core. Given `here`, this process counts as one of `processes`: it runs
    `here` on items from the front, while the others run `work` from the back.
    """
    do_here: Callable[[T], Any] = here or work
    processes = min(processes, len(items), _MOST_WITH_CALLER if here else _MOST_PROCESSES)
    if processes < 2:
        yield from map(do_here, items)
        return
    from cardgen.system.worker import Job, Schedule, start_workers

    with ExitStack() as running:
        job = Job(work, items, shares_objects=bool(here))
        workers = start_workers(processes - bool(here), job, can_fork(), running)
        schedule = Schedule(workers, len(items), caller_works=bool(here) or not workers)
        for index, item in enumerate(items):
            try:
                result = schedule.result(index)
            except (EOFError, OSError):
                raise UsageError(_DIED, if_killed) from None
            yield do_here(item) if result is None else result


def threaded_map(work: Callable[[T], R], items: Sequence[T], most: int) -> list[R]:
    """For work done in a library that frees the GIL. No thread outlives it to prevent a fork."""
    if (threads := min(most, len(items), usable_cores())) < 2:
        return list(map(work, items))
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(work, items))
