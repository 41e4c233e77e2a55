import os

import pytest

from cardgen.system import store
from cardgen.system.store import remembered


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_result_is_computed_once_and_reads_the_same_both_times():
    assert remembered("t", [b"a"], lambda: {"pair": (1, 2)}) == {"pair": [1, 2]}
    assert remembered("t", [b"a"], lambda: "computed again") == {"pair": [1, 2]}


def test_inputs_are_told_apart_wherever_they_are_split():
    assert remembered("t", [b"ab", b"c"], lambda: 1) == 1
    assert remembered("t", [b"a", b"bc"], lambda: 2) == 2


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-3], lambda b: b[:20] + b"x" + b[21:]]
)
def test_a_damaged_entry_is_computed_again_and_mended(home, damage):
    remembered("t", [b"a"], lambda: "first")
    (entry,) = home.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert remembered("t", [b"a"], lambda: "second") == "second"
    assert remembered("t", [b"a"], lambda: "third") == "second"


def test_a_folder_that_cannot_be_made_is_harmless(home):
    home.write_text("a file in the way")
    assert remembered("t", [b"a"], lambda: [1]) == [1]


def test_old_entries_are_forgotten_and_other_files_are_left(home, monkeypatch):
    monkeypatch.setattr("cardgen.system.store._KEPT", 40)
    home.mkdir()
    (home / "t-mine.cache").write_text("not an entry")
    for number in range(45):
        remembered("t", [bytes([number])], lambda: 0)
    assert len(list(home.iterdir())) == 41
    assert (home / "t-mine.cache").exists()


def test_large_entries_are_forgotten_sooner(home, monkeypatch):
    monkeypatch.setattr("cardgen.system.store._KEPT_BYTES", 100)
    for number in range(9):
        remembered("t", [bytes([number])], lambda: 0)
    assert 0 < sum(path.stat().st_size for path in home.iterdir()) <= 100


def test_pictures_stay_within_their_size_and_those_in_use_stay_longest(home, monkeypatch):
    monkeypatch.setitem(store._MANY, "picture", (1000, 100_000))
    keys = [store.key_of([b"%d" % number]) for number in range(400)]
    for age, key in enumerate(keys):
        store.put("picture", key, bytes(300), level=0)
        os.utime(home / f"picture-{key.hex()}.cache", (age, age))
        assert store.get("picture", keys[0])
    assert 80_000 < sum(path.stat().st_size for path in home.iterdir()) <= 100_000
    assert store.get("picture", keys[-250])
    assert not store.get("picture", keys[1])
