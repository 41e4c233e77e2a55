import os
import sys

import pytest

from cardgen.system import parallel


@pytest.fixture(autouse=True, scope="session")
def _away_from_the_users_files(tmp_path_factory):
    """No test reads the user's printer settings or fills their cache."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDGEN_CONFIG", str(shared / "no-config.yaml"))
        patch.setenv("CARDGEN_CACHE", str(shared / "cache"))
        yield


@pytest.fixture
def in_an_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setenv("CARDGEN_CONFIG", str(tmp_path / "config.yaml"))
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "cache"))


@pytest.fixture(params=["fork", "spawn"] if sys.platform == "linux" else ["spawn"])
def start_method(request, monkeypatch):
    """Workers are started in each way that this system has."""
    monkeypatch.setattr(parallel, "can_fork", lambda: request.param == "fork")
    return request.param
