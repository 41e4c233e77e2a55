"""The current folder may go by another name than its real one."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pipeline.kits import edit, run, tiny


@pytest.fixture
def alias(monkeypatch):
    """The other name. Windows keeps it as the current folder's; elsewhere that is imitated."""
    real = Path.cwd()
    other = real.with_name("alias")
    if sys.platform == "win32":
        subprocess.run(["cmd", "/c", "mklink", "/J", other, real], capture_output=True)
        if not other.is_dir():
            pytest.skip("junctions cannot be made here")
        monkeypatch.chdir(other)
    else:
        other.symlink_to(real)
        resolve = os.path.realpath
        monkeypatch.setattr(os, "getcwd", lambda: str(other))
        monkeypatch.setattr(os.path, "realpath", lambda path, **how: resolve(other / path, **how))
    return other


def test_a_game_is_found_built_and_exported(alias):
    tiny("data/tiny")
    assert "output/tiny/" in run("build").stdout
    run("export tiny --to pdf")
    run("printed tiny")
    assert Path("output/tiny/cards.pdf").is_file()
    assert Path("data/tiny/printed.json").is_file()


@pytest.mark.parametrize("named", ["tiny", "{alias}/tiny", "{real}/tiny"])
def test_findings_have_relative_paths(alias, named):
    tiny()
    edit("tiny/spells.yaml", "school: air", "school: aer")
    edit("tiny/game.yaml", "title:", "titel:")
    game = named.format(alias=alias.as_posix(), real=alias.resolve().as_posix())
    found = json.loads(run(f"check '{game}' --format json", 1).stdout)["diagnostics"]
    assert {one["file"] for one in found} == {"tiny/game.yaml", "tiny/spells.yaml"}
