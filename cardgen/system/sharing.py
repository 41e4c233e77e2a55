"""Shares long work out among the cores, where processes can be forked safely."""

from __future__ import annotations

import io
import mmap
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from cardgen.system.processes import usable_cores

T = TypeVar("T")
R = TypeVar("R")

_BATCHES = 30  # in the least share
_MOST_PROCESSES = 8


def _cores() -> int:
    """One, unless forking is safe: on Linux, with no other thread."""
    if sys.platform == "linux" and threading.active_count() == 1:
        return usable_cores()
    return 1


@contextmanager
def shared_out(
    items: Sequence[T],
    work: Callable[[Sequence[T]], R | None],
    least_share: int,
    meanwhile: Callable[[], object] = tuple,
) -> Iterator[Iterator[tuple[Sequence[T], R | None]]]:
    """Gives the items in batches, in order, each with what another process made of it.

    A batch whose result is None is the caller's to do. The caller works from the front and the
    others from the back, so a slow core holds nobody up. `meanwhile` runs once they have started.
    With fewer items than `least_share`, a process would cost as much as it saves.
    """
    helpers = min(_cores(), _MOST_PROCESSES, len(items) // least_share) - 1
    if helpers < 1:
        yield iter([(items, None)])
        return
    size = max(1, least_share // _BATCHES)
    batches = [items[start : start + size] for start in range(0, len(items), size)]
    # There is no lock: at worst two processes do the same batch.
    with mmap.mmap(-1, len(batches)) as taken, ExitStack() as children:

        def from_the_back(offset: int) -> Iterator[tuple[int, R | None]]:
            for index in range(len(batches) - 1 - offset, -1, -helpers):
                if taken[index]:
                    break
                taken[index] = True
                yield index, work(batches[index])

        def from_the_front() -> Iterator[tuple[Sequence[T], R | None]]:
            done: dict[int, R | None] = {}
            for index, batch in enumerate(batches):
                while taken[index] and answers:
                    done.update(answers.pop()())
                taken[index] = True
                yield batch, done.pop(index, None)

        answers = [
            children.enter_context(_forked(partial(from_the_back, offset)))
            for offset in range(helpers)
        ]
        meanwhile()
        yield from_the_front()


@contextmanager
def _forked(work: Callable[[], Iterable[R]]) -> Iterator[Callable[[], Iterable[R]]]:
    reading, writing = os.pipe()
    with open(reading, "rb") as answers, open(writing, "wb") as answer:
        try:
            child = os.fork()
        except OSError:
            yield tuple
            return
        if not child:
            try:
                answers.close()
                # Packed as they come, or the caller would wait for that at the end.
                packer = pickle.Pickler(packed := io.BytesIO(), pickle.HIGHEST_PROTOCOL)
                for result in work():
                    packer.dump(result)
                answer.write(packed.getbuffer())
                answer.flush()
            finally:
                os._exit(0)
        answer.close()
        try:
            yield lambda: _unpacked(answers.read())
        finally:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


def _unpacked(data: bytes) -> list[Any]:
    unpacker, results = pickle.Unpickler(io.BytesIO(data)), []
    with suppress(EOFError, pickle.UnpicklingError):  # the end, or the process died
        while True:
            results.append(unpacker.load())
    return results
