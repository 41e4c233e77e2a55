"""What Ctrl-C and a request to stop do. Only the main thread can choose that."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

# From `kill` or a cancelled job, and from a terminal that is closed.
if sys.platform == "win32":
    _TERMINATIONS = (signal.SIGTERM, signal.SIGBREAK)
else:
    _TERMINATIONS = (signal.SIGTERM, signal.SIGHUP)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C or a request to stop waits until the block has ended."""
    with _postponed((signal.SIGINT, *_TERMINATIONS), lambda number: None):
        yield


@contextmanager
def cleaning_up_if_terminated() -> Iterator[None]:
    """A request to stop ends the block as Ctrl-C would, and only then the process."""
    process = os.getpid()

    def interrupt(number: int) -> None:
        if os.getpid() != process:  # a forked worker, which has nothing to clean up
            os._exit(128 + number)
        raise KeyboardInterrupt

    fatal = [stop for stop in _TERMINATIONS if signal.getsignal(stop) == signal.SIG_DFL]
    with _postponed(fatal, interrupt):
        yield


@contextmanager
def _postponed(stops: Iterable[int], when_caught: Callable[[int], None]) -> Iterator[None]:
    caught: list[int] = []

    def catch(number: int, frame: object) -> None:
        caught.append(number)
        when_caught(number)

    is_main = threading.current_thread() is threading.main_thread()
    usual = {stop: signal.signal(stop, catch) for stop in stops if is_main}
    try:
        yield
    finally:
        for stop, handler in usual.items():
            signal.signal(stop, handler)
        for number in caught[:1]:
            signal.raise_signal(number)
