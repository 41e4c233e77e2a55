"""Starts, asks and ends the process that runs the slow checks."""

from __future__ import annotations

import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

from cardgen.preview.check_run import Request, Result

# -P keeps the current folder off the import path: a game's files must not pass for modules.
_COMMAND = sys.executable, "-P", "-c", "from cardgen.preview.check_run import main; main()"
_TIMEOUT = 20.0  # seconds of silence, after which a save starts a new process
_DIED = "the checks stopped unexpectedly; save again to rerun them"


class CheckWorker:
    """`on_result` is called from another thread."""

    def __init__(self, on_result: Callable[[Result], None]) -> None:
        self._on_result = on_result
        self._process: subprocess.Popen[bytes] | None = None
        self._asked = 0
        self._busy_since: float | None = None

    def ask(self, request: Request) -> None:
        is_stuck = self._busy_since and time.monotonic() - self._busy_since > _TIMEOUT
        if is_stuck or (self._process and self._process.poll() is not None):
            self.close()
        self._asked, self._busy_since = request.number, self._busy_since or time.monotonic()
        try:
            requests = (self._process or self._start()).stdin
            assert requests
            pickle.dump(request, requests)
            requests.flush()
        except OSError as error:
            self._on_result(Result(request.number, (), (), trouble=f"{_DIED} ({error})"))

    def close(self) -> None:
        process, self._process, self._busy_since = self._process, None, None
        if process and process.stdin:
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()

    def _start(self) -> subprocess.Popen[bytes]:
        # Apart from the terminal's group, so that Ctrl-C reaches only the preview.
        self._process = process = subprocess.Popen(
            _COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            process_group=0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        Thread(target=self._listen, args=(process,), daemon=True).start()
        return process

    def _listen(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        with process.stdout, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                result: Result = pickle.load(process.stdout)
                is_done = result.diagnostics is not None and result.number == self._asked
                self._busy_since = None if is_done else time.monotonic()
                self._on_result(result)
        if process is self._process:
            self._on_result(Result(self._asked, (), (), trouble=_DIED))
