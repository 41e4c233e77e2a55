"""Each finding stands beside what it concerns, and only what it damages is held back."""

import shutil

import pytest
from PIL import Image

from cardgen.loading.request import GameRequest
from cardgen.model.printing import PrintOptions
from cardgen.preview.card_refresher import CardRefresher, ShownCards
from cardgen.preview.check_run import Request, results
from cardgen.preview.state import Snapshot, update
from cardgen.system.files import BUNDLED


class Preview:
    """Both halves of a refresh, in this process."""

    def __init__(self, request):
        self.request, self.cards, self.parts, self.seen = request, ShownCards(""), {}, set()
        self.refresher = CardRefresher(request, PrintOptions())
        self.refresh()

    def refresh(self):
        self.cards = self.refresher.refresh(self.cards, self.seen)
        for result in results(Request(0, self.request, PrintOptions(), frozenset(self.seen))):
            self.seen |= {path for path, stamp in result.files if stamp}
            self.parts |= {p.section.id: p.best(self.parts.get(p.section.id)) for p in result.parts}
        self.sections = (*self.cards.sections, *filter(None, self.parts.values()))
        self.found = update(Snapshot("", self.sections, result.diagnostics), None)["diagnostics"]
        return self

    def beside(self, code):
        return [id for found in self.found if found["code"] == code for _, id in found["tiles"]]

    def marked(self):
        return {tile.title: tile.condition for tile in self.tiles() if tile.condition != "current"}

    def tiles(self):
        return [tile for section in self.sections for tile in section.tiles]

    def addresses(self):
        return {tile.title: tile.picture.address for tile in self.tiles()}


def test_faults_in_a_bare_list_mark_each_of_their_cards(game):
    Image.new("RGB", (900, 900), "red").save(game.path / "a.png")
    rows = "name,image,text\nAxe,a.png,Chop\nBow,b.png,Aim\nCat,a.png,Purr\n"
    rows += "Dog,c.png,Bark\nEel,b.png,Zap"
    game.write("list.csv", rows)
    preview = Preview(GameRequest(game.path / "list.csv"))
    assert preview.beside("missing-picture") == ["front:bow", "front:dog", "front:eel"]
    game.write("list.csv", rows.replace("Chop", "Cut, hard").replace("Purr", "Nap, soon"))
    assert preview.refresh().beside("too-many-cells") == ["front:axe", "front:cat"]
    assert preview.marked() == {"Axe": "last good", "Cat": "last good"}


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("game.title", "game.titel", "unknown-name"),
        ("color: white", "color: black", "low-contrast"),
    ],
)
def test_a_fault_in_the_back_stands_beside_the_back_and_holds_no_front_back(game, old, new, code):
    preview = Preview(game.request)
    before = preview.addresses()
    game.edit("spell-back.yaml", old, new)
    game.edit("spells.yaml", "cost: 1", "cost: 2")
    assert preview.refresh().beside(code) == ["backs:0"]
    assert preview.addresses()["Ember"] != before["Ember"]
    assert set(preview.marked()) <= {"Back"}


def test_cards_keep_backs_of_their_own_when_that_template_is_lost(game):
    game.edit("spell-back.yaml", "game.title", "card.name")
    preview = Preview(game.request)
    before = preview.addresses()
    (game.path / "spell-back.yaml").unlink()
    assert preview.refresh().addresses() == before
    assert len(preview.marked()) == 4


def test_pages_are_held_back_only_by_what_damages_them(game):
    game.edit("game.yaml", "terms:", "booklet: {text: rules.md}\nterms:")
    game.write("rules.md", '# Setup\n\nShuffle.\n\n{{ figure(card("Ember")) }}\n')
    front = game.read("spell.yaml")
    preview = Preview(game.request)
    game.edit("game.yaml", "decks.spells |", "decks.spelts |")
    game.edit("rules.md", "Shuffle", "Riffle")
    [page] = [t for t in preview.refresh().tiles() if "Riffle" in t.picture.text]
    assert (preview.marked(), bool(preview.found)) == ({}, True)

    good = preview.addresses()
    (game.path / "spell.yaml").unlink()
    assert preview.refresh().addresses() == good
    assert preview.marked()[page.title] == "last good"
    assert Preview(game.request).marked()[page.title] == "incomplete"

    game.write("spell.yaml", front)
    game.edit("rules.md", '"Ember"', '"Amber"')
    assert preview.refresh().addresses() == good
    assert preview.marked()[page.title] == "last good"


def test_a_box_is_held_back_by_a_fault_that_was_reported_for_the_board(game):
    parts = "board: {size: a4, template: a.yaml}\nbox: {template: b.yaml}\n"
    game.edit("game.yaml", "terms:", f"{parts}terms:")
    for name in ("a.yaml", "b.yaml"):
        game.write(name, "extends: base.yaml")
    game.write("base.yaml", "background: green")
    preview = Preview(game.request)
    good = preview.addresses()
    game.write("base.yaml", "background: [")
    assert preview.refresh().addresses() == good
    assert {"Board", "Box 1, front"} <= set(preview.marked())


def test_an_own_file_that_gives_way_to_a_bundled_one_is_a_warning(game):
    (game.path / "layouts").mkdir()
    own = shutil.copy(BUNDLED / "templates/layouts/prototype-back.yaml", game.path / "layouts")
    game.edit("game.yaml", "spell-back.yaml", "layouts/prototype-back.yaml")
    preview = Preview(game.request)
    (game.path / own).unlink()
    [found] = [one for one in preview.refresh().found if one["code"] == "bundled-file"]
    assert found["severity"] == "warning"
    assert 'prototype-back.yaml" is gone' in found["message"]
    assert "bundled-file" in [one.code for one in preview.cards.diagnostics]
