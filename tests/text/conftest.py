from functools import partial

import pytest
from layout.workshop import lay_out


@pytest.fixture
def lay(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return partial(lay_out, tmp_path)
