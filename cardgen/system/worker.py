"""The worker processes of `parallel_map`, from both ends of their pipes."""

from __future__ import annotations

import io
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import wait
from types import ModuleType
from typing import Any, NamedTuple


class Job(NamedTuple):
    work: Callable[[Any], Any]
    items: Sequence[Any]
    # Whether an object that is in many results, such as a picture, is sent only once. That halves
    # a large deck's memory, but keeps every result alive until the end.
    shares_objects: bool


class Worker:
    """It is killed when `running` closes. If it has died, its methods raise EOFError or OSError."""

    def __init__(self, context: Any, job: Job | bytes, running: ExitStack) -> None:
        with ExitStack() as theirs:
            tasks, self._tasks = context.Pipe(duplex=False)
            running.enter_context(self._tasks)
            theirs.enter_context(tasks)
            self.answers, answers = context.Pipe(duplex=False)
            running.enter_context(self.answers)
            theirs.enter_context(answers)
            process = context.Process(target=_serve, args=(job, tasks, answers), daemon=True)
            process.start()
        running.callback(process.join)
        running.callback(process.kill)
        self._received = io.BytesIO()

    def give(self, index: int) -> None:
        self._tasks.send(index)

    def receive(self) -> tuple[int, Any]:
        """An item's index and its result, which is None if the work failed."""
        index, is_new_pickler, data = self.answers.recv()
        if is_new_pickler:
            self._unpickler = pickle.Unpickler(self._received)
        self._received.seek(0)
        self._received.write(data)
        self._received.seek(0)
        return index, self._unpickler.load() if data else None


def start_workers(count: int, job: Job, fork: bool, running: ExitStack) -> list[Worker]:
    """As many as the system allows, which may be none."""
    if multiprocessing.current_process().daemon:  # a worker may have none of its own
        return []
    context, workers = multiprocessing.get_context("fork" if fork else "spawn"), []
    # As bytes, so that its modules are imported only once the worker ignores Ctrl-C.
    sent = job if fork else pickle.dumps(job)
    with suppress(OSError), _isolated():
        for _ in range(count):
            workers.append(Worker(context, sent, running))
    return workers


class Schedule:
    """Gives each worker the index of another item whenever it answers."""

    def __init__(self, workers: list[Worker], count: int, caller_works: bool) -> None:
        self._workers, self._caller_works = workers, caller_works
        self._unstarted = deque(range(count))
        self._results: dict[int, Any] = {}
        # A caller that works reads answers late, so each worker gets one item in advance.
        self._idle = workers * (2 if caller_works else 1)

    def result(self, index: int) -> Any:
        """None if the item is the caller's to do."""
        if self._caller_works and self._unstarted and self._unstarted[0] == index:
            self._results[self._unstarted.popleft()] = None
            self._exchange(timeout=0)
        while index not in self._results:
            self._exchange(timeout=None)
        return self._results.pop(index)

    def _exchange(self, timeout: float | None) -> None:
        self._hand_out()
        readable = wait([worker.answers for worker in self._workers], timeout)  # or it has died
        for worker in (worker for worker in self._workers if worker.answers in readable):
            self._results.update([worker.receive()])
            self._idle.append(worker)
        self._hand_out()

    def _hand_out(self) -> None:
        take = self._unstarted.pop if self._caller_works else self._unstarted.popleft
        while self._idle and self._unstarted:
            self._idle.pop().give(take())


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


def _serve(job: Job | bytes, tasks: Any, answers: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    sys.stdout = sys.stderr  # a print() in the rules must not spoil a JSON report
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the parent has gone
        _answer(pickle.loads(job) if isinstance(job, bytes) else job, tasks, answers)


def _answer(job: Job, tasks: Any, answers: Any) -> None:
    packed, is_new_pickler = io.BytesIO(), True
    while True:
        index = tasks.recv()
        if is_new_pickler:
            pickler = pickle.Pickler(packed, pickle.HIGHEST_PROTOCOL)
        try:
            pickler.dump(job.work(job.items[index]))
            data = packed.getvalue()
        except Exception:
            data = b""
        answers.send((index, is_new_pickler, data))
        is_new_pickler = not (data and job.shares_objects)
        packed.seek(0)
        packed.truncate()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
