import pytest


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setenv("CARDGEN_CONFIG", str(tmp_path / "config.yaml"))
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "cache"))
