"""A name is found in any case or accent encoding, so the caches look out for each."""

from pathlib import Path

import pytest
from PIL import Image

import cardgen
from cardgen.cache.watching import Watch

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


def game():
    Path("g").mkdir()
    deck = "{front: t.yaml, cards: [{name: Imp, art: art/f\xe9e.png}]}"
    Path("g/game.yaml").write_text(f"decks: {{d: {deck}}}\nthresholds: {{dpi: 1}}", "utf-8")


def add(name):
    Path(name).parent.mkdir(exist_ok=True)
    if name.endswith("yaml"):
        Path(name).write_text("elements: [{type: image, src: '{{ card.art }}'}]", "utf-8")
    else:
        Image.new("RGB", (5, 7), "red").save(name)


def codes(found):
    return [one.code for one in found if one.severity != "note"]


@pytest.mark.parametrize("name", ["art/F\xe9e.PNG", "art/fe\u0301e.png", "Art/f\xe9e.png"])
def test_a_missing_picture_that_is_added_is_noticed(name):
    game(), add("g/t.yaml")
    with (watch := Watch()).reading():
        assert codes(cardgen.build("g").diagnostics) == ["missing-picture"]
    add("g/other.png")
    assert not watch.changes()
    add(f"g/{name}")
    assert watch.changes()
    assert codes(cardgen.build("g").diagnostics) == []


def test_a_file_that_is_added_takes_the_place_of_a_bundled_one():
    Path("g").mkdir()
    Path("g/game.yaml").write_text(
        "decks: {d: {front: Layouts/Item.yaml, cards: [{name: Imp}]}}", "utf-8"
    )
    assert cardgen.build("g").diagnostics == ()
    Path("g/layouts").mkdir()
    Path("g/layouts/item.yaml").write_text(
        "elements: [{type: text, text: '<u>', inset: 9}]", "utf-8"
    )
    assert codes(cardgen.build("g").diagnostics) == ["unknown-tag"]


def test_a_second_spelling_makes_a_name_ambiguous():
    game(), add("g/t.yaml"), add("g/art/F\xe9e.png")
    if Path("g/art/f\xe9e.png").exists():
        pytest.skip("this disk cannot hold both")
    assert codes(cardgen.build("g").diagnostics) == []
    add("g/art/f\xe9e.PNG")
    assert codes(cardgen.build("g").diagnostics) == ["missing-picture"]
