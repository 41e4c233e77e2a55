"""Runs work on several cores, with the results that one core gives.

Each worker has a pipe of its own. `ProcessPoolExecutor` is not used, because it needs semaphores,
cannot stop a busy worker, and hangs if one is killed while it answers.
"""

from __future__ import annotations

import io
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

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
    """The result for each item, in order. Unless `can_fork()`, `work` and `items` must pickle.

    An item for which a worker raises or returns None is done again in this process, so an error
    is the same as on one core. Given `here`, this process counts as one of `processes`: it runs
    `here` on items from the front, while the others run `work` from the back.
    """
    do_here: Callable[[T], Any] = here or work
    processes = min(processes, len(items), _MOST_WITH_CALLER if here else _MOST_PROCESSES)
    with ExitStack() as running:
        job = _Job(work, items, shares_objects=bool(here))
        pipes = _start(processes - bool(here), job, running) if processes > 1 else []
        if not pipes:
            yield from map(do_here, items)
            return
        schedule = _Schedule(pipes, len(items), caller_works=bool(here))
        for index, item in enumerate(items):
            try:
                result = schedule.result(index)
            except (EOFError, OSError):
                raise UsageError(f"{_DIED}; {if_killed}") from None
            yield do_here(item) if result is None else result


class _Job(NamedTuple):
    work: Callable[[Any], Any]
    items: Sequence[Any]
    # Whether an object that is in many results, such as a picture, is sent only once. That halves
    # a large deck's memory, but keeps every result alive until the end.
    shares_objects: bool


class _Schedule:
    """Gives each worker the index of another item whenever it answers."""

    def __init__(self, pipes: list[Any], count: int, caller_works: bool) -> None:
        self._pipes, self._caller_works = pipes, caller_works
        self._unstarted = deque(range(count))
        self._results: dict[int, Any] = {}
        self._received = io.BytesIO()
        self._unpicklers: dict[Any, pickle.Unpickler] = {}
        # A caller that works reads answers late, so each worker gets one item in advance.
        self._idle = pipes * (2 if caller_works else 1)

    def result(self, index: int) -> Any:
        """None if the item is the caller's to do."""
        is_callers = self._caller_works and bool(self._unstarted) and self._unstarted[0] == index
        if is_callers:
            self._results[self._unstarted.popleft()] = None
            self._exchange(timeout=0)
        while index not in self._results:
            self._exchange(timeout=None)
        return self._results.pop(index)

    def _exchange(self, timeout: float | None) -> None:
        from multiprocessing.connection import wait

        self._hand_out()
        answering: list[Any] = wait(self._pipes, timeout)
        self._results.update(map(self._receive, answering))
        self._idle += answering
        self._hand_out()

    def _receive(self, pipe: Any) -> tuple[int, Any]:
        index, is_new_pickler, data = pipe.recv()
        if is_new_pickler:
            self._unpicklers[pipe] = pickle.Unpickler(self._received)
        self._received.seek(0)
        self._received.write(data)
        self._received.seek(0)
        return index, self._unpicklers[pipe].load() if data else None

    def _hand_out(self) -> None:
        take = self._unstarted.pop if self._caller_works else self._unstarted.popleft
        while self._idle and self._unstarted:
            self._idle.pop().send(take())


def _start(count: int, job: _Job, running: ExitStack) -> list[Any]:
    """The pipes of as many workers as the system allows. They are killed when `running` closes."""
    import multiprocessing

    if multiprocessing.current_process().daemon:  # a worker may have none of its own
        return []
    forks, pipes = can_fork(), []
    context: Any = multiprocessing.get_context("fork" if forks else "spawn")
    # As bytes, so that its modules are imported only once the worker ignores Ctrl-C.
    sent = job if forks else pickle.dumps(job)
    with suppress(OSError, ImportError), _isolated():
        for _ in range(count):
            ours, theirs = context.Pipe()
            running.enter_context(ours)
            worker = context.Process(target=_serve, args=(theirs, sent), daemon=True)
            with theirs:
                worker.start()
            running.callback(worker.join)
            running.callback(worker.kill)
            pipes.append(ours)
    return pipes


@contextmanager
def _isolated() -> Iterator[None]:
    """A spawned Python would run the caller's script again, and import from the current folder."""
    script, setting = sys.modules["__main__"], os.environ.get("PYTHONSAFEPATH")
    sys.modules["__main__"], os.environ["PYTHONSAFEPATH"] = ModuleType("__main__"), "1"
    try:
        yield
    finally:
        sys.modules["__main__"] = script
        if setting is None:
            os.environ.pop("PYTHONSAFEPATH", None)
        else:
            os.environ["PYTHONSAFEPATH"] = setting


def _serve(pipe: Any, job: _Job | bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the parent has gone
        _answer(pipe, pickle.loads(job) if isinstance(job, bytes) else job)


def _answer(pipe: Any, job: _Job) -> None:
    packed, is_new_pickler = io.BytesIO(), True
    while True:
        index = pipe.recv()
        if is_new_pickler:
            pickler = pickle.Pickler(packed, pickle.HIGHEST_PROTOCOL)
        try:
            pickler.dump(job.work(job.items[index]))
            data = packed.getvalue()
        except Exception:
            data = b""
        pipe.send((index, is_new_pickler, data))
        is_new_pickler = not (data and job.shares_objects)
        packed.seek(0)
        packed.truncate()


def _exit_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
