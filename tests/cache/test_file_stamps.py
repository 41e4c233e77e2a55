"""A file's stamp follows its bytes, whatever its size and times say."""

import os

import pytest

from cardgen.drawing.font import read_font
from cardgen.system import file_stamps
from cardgen.system.file_stamps import NO_FILE, file_stamp
from cardgen.system.files import BUNDLED


@pytest.fixture(params=["posix", "windows"])
def replace_unseen(request, monkeypatch):
    """Writes other bytes under the same size and mtime. On Windows no other time moves either."""
    if request.param == "windows":
        status = file_stamps.file_status
        monkeypatch.setattr(file_stamps, "_HAS_CHANGE_TIME", False)
        monkeypatch.setattr(file_stamps, "file_status", lambda path: status(path)[:2])

    def replace(path, data):
        before = path.stat()
        path.write_bytes(data.ljust(before.st_size, b"\0"))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert path.stat().st_size == before.st_size

    return replace


@pytest.mark.parametrize("size", [10, 3_000_000])
def test_other_bytes_give_another_stamp(tmp_path, replace_unseen, size):
    (path := tmp_path / "art.png").write_bytes(b"a" * size)
    before = file_stamp(path)
    replace_unseen(path, b"b" * size)
    assert file_stamp(path) != before
    path.write_bytes(b"a" * size)
    assert file_stamp(path) == before


def test_only_a_file_has_a_stamp(tmp_path):
    (tmp_path / "empty").touch()
    assert file_stamp(tmp_path) == file_stamp(tmp_path / "absent") == NO_FILE
    assert file_stamp(tmp_path / "empty") != NO_FILE


def test_a_font_replaced_by_one_of_the_same_size_and_time_is_read_anew(tmp_path, replace_unseen):
    fonts = sorted((BUNDLED / "fonts/eb-garamond").glob("*.ttf"), key=lambda f: f.stat().st_size)
    (path := tmp_path / "own.ttf").write_bytes(fonts[-1].read_bytes())
    before = read_font(path).name
    replace_unseen(path, fonts[0].read_bytes())
    assert read_font(path).name == read_font(fonts[0]).name != before
