import re
from pathlib import Path

import pytest

from cardgen.checks.play import check_play
from cardgen.diagnostics.report import Report
from cardgen.engine.loaded_rules import load_engine
from cardgen.loading.game import load_game

DOCS = Path(__file__).parents[2] / "docs" / "engine.md"


class Duel:
    """The game of docs/engine.md, in a folder where a test may break it."""

    def __init__(self):
        self.folder = Path("duel")
        self.folder.mkdir()
        blocks = re.findall(r"```\w+ file=(\S+)\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)
        for name, text in blocks:
            Path(name).write_text(text, "utf-8")

    def edit(self, old, new, file="rules.py"):
        """Returns the line of the change."""
        path = self.folder / file
        text = path.read_text("utf-8")
        assert text.count(old) == 1
        path.write_text(text.replace(old, new), "utf-8")
        return text[: text.index(old)].count("\n") + 1

    def engine(self, *overrides):
        report = Report()
        game = load_game(self.folder, report, overrides=overrides)
        engine = load_engine(game, report, allow_code=True)
        assert list(report) == []
        return engine

    def check(self, *overrides, allow_code=True):
        report = Report()
        game = load_game(self.folder, report, overrides=overrides)
        check_play(game, report, games_per_count=8, allow_code=allow_code)
        return list(report)


@pytest.fixture
def duel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Duel()
