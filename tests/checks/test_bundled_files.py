"""A bundled file that stands in for one of the game's own."""

import shutil

import cardgen
from cardgen.system.files import BUNDLED

GAME = """\
decks:
  a: {cards: [{name: A}], front: layouts/prototype.yaml, back: layouts/prototype-back.yaml}
"""


def stand_ins(folder):
    return [found for found in cardgen.check(folder) if found.code == "bundled-file"]


def test_it_is_noted_only_where_the_game_replaces_others_of_that_folder(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    assert not stand_ins(tmp_path)
    shutil.copytree(BUNDLED / "templates" / "layouts", tmp_path / "layouts")
    assert not stand_ins(tmp_path)
    (tmp_path / "layouts" / "prototype-back.yaml").unlink()
    for _cached in range(2):
        [found] = stand_ins(tmp_path)
        assert (found.severity, found.line) == ("note", 2)
        assert found.message.endswith('cardgen\'s "layouts/prototype-back.yaml"')
    (tmp_path / "game.yaml").write_text(f"{GAME}ignore: [bundled-file]\n")
    assert not stand_ins(tmp_path)
