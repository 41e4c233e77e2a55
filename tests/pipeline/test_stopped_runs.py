"""What a run leaves when it is terminated or killed while it writes."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from pipeline.kits import contents, run, tiny, write

from cardgen.kit.folder import replace_file, replacing
from cardgen.system.scratch import PREFIX

PICTURES = Path("output/tiny/png")
# An export on two workers, which waits for a line of input once it has staged a file.
PAUSED_EXPORT = """
import sys
from cardgen import cli
from cardgen.export.targets import render
from cardgen.kit.folder import Staging

def add(*given, usual=Staging.add):
    Staging.add = usual
    usual(*given)
    print("staged", flush=True)
    sys.stdin.readline()

Staging.add, render.processes_for = add, lambda *given: 2
cli.run()
"""


@contextmanager
def paused_export():
    command = [sys.executable, "-c", PAUSED_EXPORT, "export", "tiny", "--to", "png", "--dpi", "72"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            assert process.stdout.readline() == "staged\n"
            yield process
        finally:
            process.kill()


def unfinished(folder):
    return sorted(Path(folder).glob(f"{PREFIX}*"))


@pytest.mark.skipif(sys.platform == "win32", reason="there, to terminate a process is to kill it")
def test_a_terminated_export_leaves_no_worker_and_no_file():
    tiny()
    with paused_export() as export:
        export.terminate()
        # The output ends only when the workers, which share it, have ended.
        assert export.stdout.read().split() == ["Stopped."]
        assert export.wait() == -signal.SIGTERM
    assert contents("output") == {}
    assert not PICTURES.exists()


def test_what_a_run_has_staged_is_swept_once_it_is_killed():
    tiny()
    with paused_export() as export:
        staged = list(PICTURES.glob("*/*.new"))
        assert staged
        run("export tiny --to png --dpi 72")
        assert all(path.exists() for path in staged)
        export.kill()
        export.stdout.read()
    assert unfinished(PICTURES)
    run("export tiny --to png --dpi 72")
    assert not unfinished(PICTURES)


def test_two_runs_in_one_process_leave_each_other_alone():
    with replacing(Path("out")) as staging:
        staging.add("a.txt", b"a")
        replace_file(Path("out/b.txt"), b"b")
    assert sorted(os.listdir("out")) == [".cardgen-files.json", "a.txt", "b.txt"]


def test_a_kit_that_is_reused_is_swept_but_for_the_users_files(monkeypatch):
    tiny()
    run("build tiny")
    theirs = [".notes.pdf.1.new", "a.lock", f"{PREFIX}mine.lock", f"{PREFIX}mine/0.new"]
    write({f"output/tiny/{name}": "mine" for name in theirs})
    before = contents("output")
    with monkeypatch.context() as killed:
        killed.setattr("cardgen.system.scratch._remove", lambda lock: None)
        with pytest.raises(KeyboardInterrupt), replacing(Path("output/tiny")):
            raise KeyboardInterrupt
    assert contents("output") != before
    run("build tiny")
    assert contents("output") == before
