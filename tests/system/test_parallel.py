"""Work on several cores gives what one core gives, and leaves nothing running."""

import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from cardgen import UsageError
from cardgen.system import parallel
from cardgen.system.parallel import parallel_map, processes_for

# Each worker says that it has begun, then stays busy. The script has no `__main__` guard.
BUSY_SCRIPT = """
import sys
from cardgen.system import parallel
parallel.can_fork = lambda: sys.argv[1] == "fork"
print("started", flush=True)
busy = "import os, time; os.write(1, b'working\\\\n'); time.sleep(60)"
try:
    list(parallel.parallel_map(exec, [busy] * 2, 2))
except KeyboardInterrupt:
    print("stopped")
"""
PROCESS = "__import__('os').getpid()"


def test_results_come_in_order_from_other_processes(start_method):
    results = list(parallel_map(eval, [f"{n}, {PROCESS}" for n in range(9)], 2))
    numbers, processes = zip(*results, strict=True)
    assert numbers == tuple(range(9))
    assert len(set(processes) - {os.getpid()}) == 2
    assert not multiprocessing.active_children()


def test_the_caller_works_from_the_front_and_does_what_workers_hand_back(start_method):
    items = ["1", "1", "None", "1 / 0", "'theirs'"]
    results = list(parallel_map(eval, items, 3, here=lambda item: "ours"))
    assert results == ["ours", 1, "ours", "ours", "theirs"]


def test_an_object_in_many_results_is_sent_once(start_method):
    picture = ["a large picture"]
    results = list(parallel_map(tuple, [[n, picture] for n in range(3)], 2, here=tuple))
    assert results == [(n, picture) for n in range(3)]
    assert results[1][1] is results[2][1] is not picture


def test_a_result_that_cannot_be_sent_is_made_here(start_method):
    items = ["0", "['one']", "['two', lambda: 2]"]
    assert [*parallel_map(eval, items, 2, here=eval)][1] == ["one"]
    assert [*parallel_map(eval, items, 2)][2][1]() == 2


def test_an_error_is_the_one_that_one_core_raises(start_method):
    results = parallel_map(int, ["1", "two", "three"], 2)
    assert next(results) == 1
    with pytest.raises(ValueError, match="'two'"):
        next(results)
    assert not multiprocessing.active_children()


def test_what_a_worker_prints_is_not_in_the_output(start_method, capfd):
    assert list(parallel_map(eval, ["print('noise', flush=True) or 1"] * 2, 2)) == [1, 1]
    output, errors = capfd.readouterr()
    assert (output, errors.count("noise")) == ("", 2)


def test_a_dead_worker_gives_a_clear_message(start_method):
    with pytest.raises(UsageError, match="a worker process has died") as raised:
        list(parallel_map(os._exit, [1, 1], 2, if_killed="try --jobs 1"))
    assert "try --jobs 1" in str(raised.value)


def test_a_system_that_refuses_processes_uses_this_one(start_method, monkeypatch):
    def refuse(process):
        raise BlockingIOError

    monkeypatch.setattr(multiprocessing.process.BaseProcess, "start", refuse)
    assert list(parallel_map(eval, [PROCESS] * 3, 2)) == [os.getpid()] * 3


def test_no_semaphores_are_needed(start_method, monkeypatch):
    monkeypatch.setitem(sys.modules, "multiprocessing.synchronize", None)
    assert list(parallel_map(abs, [-1, -2], 2)) == [1, 2]


def test_a_worker_starts_no_workers(start_method):
    pool = "__import__('cardgen.system.parallel').system.parallel.parallel_map"
    nested = f"set({pool}(eval, [{PROCESS!r}] * 2, 2)), {PROCESS}"
    for inner, worker in parallel_map(eval, [nested] * 2, 2):
        assert inner == {worker} != {os.getpid()}


def test_small_work_gets_no_process_and_a_spawned_one_needs_more(start_method, monkeypatch):
    monkeypatch.setattr(parallel, "usable_cores", lambda: 4)
    forks = start_method == "fork"
    assert [processes_for(0.05), processes_for(60), processes_for(60, 2)] == [1, 4, 2]
    assert (processes_for(0.5) > 1) == (processes_for(60, needs_fork=True) > 1) == forks


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_worker_outlives_its_parent(tmp_path, start_method, name):
    (script := tmp_path / "script.py").write_text(BUSY_SCRIPT)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    parent = subprocess.Popen(
        [sys.executable, script, start_method],
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a CI job may ignore it
        **pipes,
    )
    try:
        lines = [parent.stdout.readline() for _ in range(3)]
        assert lines == ["started\n", "working\n", "working\n"]
        # A terminal sends Ctrl-C to every process.
        (os.killpg if name == "SIGINT" else os.kill)(parent.pid, getattr(signal, name))
        # The output ends only when all who hold it have ended.
        assert parent.communicate(timeout=20)[0] == ("stopped\n" if name == "SIGINT" else "")
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(parent.pid, signal.SIGKILL)
