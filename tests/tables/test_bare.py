import zipfile
from pathlib import Path

import pytest

from cardgen.diagnostics.errors import UsageError
from cardgen.diagnostics.report import Report
from cardgen.loading.bare import BareOptions
from cardgen.loading.game import load_game
from cardgen.model.lengths import CARD_SIZES
from cardgen.prototype.accents import accents
from cardgen.prototype.roles import roles

BEASTS = """No,Beast,Qty,Type,Cost,Hit Points,Home,Art,Ability,Flavour
1,Wolf,2,Hunter,2,3,Northern hills,wolf-head,Howl.,Listen.
2,Owl,1,Bird,X,1,Barn,owl,,
"""


@pytest.fixture
def load(tmp_path):
    def load(text=BEASTS, name="beasts.csv", **options):
        if text is not None:
            (tmp_path / name).write_text(text, encoding="utf-8")
        report = Report()
        return load_game(tmp_path / name, report, bare=BareOptions(**options)), list(report)

    return load


def test_a_lone_list_is_a_game_and_says_what_was_assumed(load):
    game, (note,) = load()
    assert [card.name for card in game.decks["beasts"]] == ["Wolf", "Wolf", "Owl"]
    assert note.severity == "note"
    assert note.message == (
        'assumed poker size, names from "Beast", copies from "Qty", pictures from "Art"'
    )


def test_columns_are_sorted_into_roles(load, tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "owl.png").touch()
    found = roles(load()[0].decks["beasts"])
    assert (found.cost, found.kinds, found.stats) == ("cost", ("type",), ("no", "hit_points"))
    assert (found.texts, found.labelled) == (("home", "ability"), ("home",))
    assert found.flavor == "flavour"
    assert (found.images, found.icons) == ({"owl": "art/owl.png"}, {"wolf-head": "wolf-head"})
    assert found.labels["hit_points"] == "Hit Points"


def test_flags(load):
    game, _ = load(size="tarot", columns=("hit points",), back_column="TYPE", count_column="No")
    deck = game.decks["beasts"]
    assert (deck.size, deck.piles) == (CARD_SIZES["tarot"], "type")
    assert [card.count for card in deck.cards] == [1, 2]
    assert (roles(deck).stats, roles(deck).texts) == (("hit_points",), ())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"size": "pokre"}, '--size: .* did you mean "poker"'),
        ({"columns": ("Abilty",)}, '--columns: .* did you mean "Ability"'),
        ({"back_column": "Typo"}, '--back-column: .* did you mean "Type"'),
        ({"sheets": ("Cards",)}, "--sheet Cards: .* has no tabs"),
    ],
)
def test_a_wrong_flag_is_named(load, options, message):
    with pytest.raises(UsageError, match=message):
        load(**options)


def test_each_chosen_tab_is_a_deck(load, tmp_path):
    with (
        zipfile.ZipFile(Path(__file__).parent / "fixtures" / "harbour.ods") as old,
        zipfile.ZipFile(tmp_path / "two.ods", "w") as new,
    ):
        new.writestr("content.xml", old.read("content.xml"))
    game, _ = load(None, "two.ods", sheets=("cards", "Sums"))
    assert {deck.label: len(deck) for deck in game.decks.values()} == {"Cards": 10, "Sums": 1}


def test_missing_pictures_are_one_warning(load):
    _, (_, warning) = load("name,image\nA,a.png\nB,../../b.png\nC,https://example.org/c.png\n")
    assert (warning.code, warning.line) == ("missing-picture", 2)
    assert '"a.png" or 2 more' in warning.message


def test_a_possible_count_is_suggested_not_taken(load):
    game, (note,) = load("- {name: Coin, amount: 5}\n", "coins.yaml")
    assert len(game.decks["coins"]) == 1
    assert '--count-column "amount"' in note.hint


def test_a_list_without_cards_is_an_error(load):
    game, (error,) = load("name,count\n")
    assert (game, error.code) == (None, "empty-file")


def test_accents_differ_and_ignore_the_order_of_rows():
    values = ["Beast", "Plant", "Spell", "Red", "Hero"]
    assert accents(values) == accents(reversed(values))
    assert len(set(accents(values).values())) == 5
    assert accents(values)["Red"] == "#b0302c"
