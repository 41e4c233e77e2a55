import textwrap

import pytest
from click.testing import CliRunner

from cardgen.cli import main
from cardgen.loading.request import GameRequest
from cardgen.pipeline.check import check_game


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes files, named with _ for the dot, into the current folder."""
    monkeypatch.chdir(tmp_path)

    def write(**files):
        for name, text in files.items():
            stem, _, suffix = name.rpartition("_")
            (tmp_path / f"{stem}.{suffix}").write_text(textwrap.dedent(text).lstrip("\n"), "utf-8")

    write(blank_yaml="elements: []")
    return write


@pytest.fixture
def check(write, tmp_path):
    def check(game, *overrides, variants=None, **files):
        write(game_yaml=game, **files)
        return check_game(GameRequest(tmp_path / "game.yaml", variants, overrides))

    return check


@pytest.fixture
def run():
    return lambda *args: CliRunner().invoke(main, args, catch_exceptions=False)
