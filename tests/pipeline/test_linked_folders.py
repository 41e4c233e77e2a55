"""The current folder may go by another name than its real one."""

import json
import os
import string
import sys
from pathlib import Path

import pytest
from pipeline.kits import edit, run, tiny


@pytest.fixture
def alias(monkeypatch):
    """The other name. Windows keeps it as the current folder's; elsewhere that is imitated."""
    real = Path.cwd()
    if sys.platform == "win32":
        import ctypes

        define = ctypes.windll.kernel32.DefineDosDeviceW  # as `subst` does
        drive = next(f"{c}:" for c in string.ascii_uppercase[7:] if not os.path.exists(f"{c}:"))
        assert define(0, drive, str(real.parent))
        os.chdir(other := Path(f"{drive}/{real.name}"))
        yield other
        os.chdir(real)
        define(2, drive, None)
    else:
        (other := real.with_name("alias")).symlink_to(real)
        resolve = os.path.realpath
        monkeypatch.setattr(os, "getcwd", lambda: str(other))
        monkeypatch.setattr(os.path, "realpath", lambda path, **how: resolve(other / path, **how))
        yield other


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
