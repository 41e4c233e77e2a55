import shutil
from pathlib import Path
from textwrap import dedent

import pytest

from cardgen.diagnostics.report import Report
from cardgen.loading.game import load_game

TINY = Path(__file__).parent.parent / "fixtures" / "tiny"


class Loaded:
    def __init__(self, game, report):
        self.game, self.report = game, list(report)
        self.messages = [f"{d} | {d.hint}" if d.hint else str(d) for d in report]

    @property
    def deck(self):
        return next(iter(self.game.decks.values()))

    @property
    def clean(self):
        assert self.messages == []
        return self


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Writes game.yaml and any `files`, and loads the game from within its folder."""
    monkeypatch.chdir(tmp_path)

    def run(game=None, files=None, path="game.yaml", **options):
        for name, text in ({"game.yaml": game} if game else {}).items() | (files or {}).items():
            Path(name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        report = Report()
        return Loaded(load_game(Path(path), report, **options), report)

    return run


@pytest.fixture
def tiny(tmp_path):
    shutil.copytree(TINY, tmp_path, dirs_exist_ok=True)
    return tmp_path
