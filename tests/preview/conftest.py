import shutil
from pathlib import Path

import pytest

from cardgen.loading.request import GameRequest

TINY = Path(__file__).parent.parent / "fixtures" / "tiny"


class Folder:
    """A game to edit."""

    def __init__(self, path):
        self.path = Path(shutil.copytree(TINY, path))
        self.request = GameRequest(self.path / "game.yaml")

    def write(self, name, text):
        (self.path / name).write_text(text, "utf-8")

    def read(self, name):
        return (self.path / name).read_text("utf-8")

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new, 1))

    def add_element(self, element):
        self.write("spell.yaml", f"{self.read('spell.yaml')}  - {element}\n")


@pytest.fixture
def game(tmp_path):
    return Folder(tmp_path / "tiny")


@pytest.fixture
def other_game(tmp_path):
    return Folder(tmp_path / "other")
