import math
from pathlib import Path

import pytest
import yaml

from cardgen.diagnostics.errors import UsageError
from cardgen.loading.locate import bundled_games, find_games
from cardgen.model.game import Expectation, Players
from cardgen.model.lengths import CARD_SIZES, MM
from cardgen.scaffold.schemas import card_list_schema, game_schema


def test_tiny(load, tiny):
    game = load(path=".").clean.game
    spells = game.decks["spells"]
    assert (game.name, game.title, game.players) == (tiny.name, "Tiny Quest", Players(2, 4))
    assert (len(spells), spells.size, spells.deal) == (20, CARD_SIZES["poker"], {2: 4, 3: 4, 4: 4})
    assert spells.expect == Expectation(20, {"school": {"fire": 8, "water": 7, "air": 5}})
    assert spells.cards[3].fields == {"school": "air", "cost": 0, "icon": "whirlwind", "text": ""}
    assert str(spells.cards[1].place("cost")) == "spells.yaml:10:9"
    assert game.checks[0].otherwise == "More than four spells cost 5 or more."


def test_schemas_accept_tiny_and_refuse_its_faults(load, tiny, jsonschema):
    game = load().game
    written, cards = (yaml.safe_load((tiny / f).read_text()) for f in ("game.yaml", "spells.yaml"))
    schema = card_list_schema(game, game.decks["spells"])
    jsonschema.validate(written, game_schema())
    jsonschema.validate(cards, schema)
    jsonschema.validate(cards, card_list_schema())
    assert not jsonschema.Draft7Validator(game_schema()).is_valid(written | {"titel": "x"})
    for fault in ({"school": "fier"}, {"cost": 10}, {"count": "two"}):
        assert not jsonschema.Draft7Validator(schema).is_valid([cards[0] | fault])


DECK = "decks:\n  d:\n    cards: [{name: A}]\n    "


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 2\nnovelty: 1", "1:9: error[newer-format]: this game is in format 2"),
        ("- a", "1:1: error[wrong-type]: expected a game, found a list"),
        ("titel: A", '1:1: error[unknown-key]: unknown key "titel" | did you mean "title"?'),
        ("players: {min: 3, max: 2}", "1:24: error[out-of-range]: at most 2 players"),
        ("terms: {a: [x, X]}", '1:16: error[duplicate-term]: the term "X" is listed twice'),
        ("terms: {a: {x: {color: '#12'}}}", '1:24: error[unknown-color]: "#12" is not a colour'),
        ("rules: nope.yaml", '1:8: error[missing-file]: there is no file "nope.yaml"'),
        ("checks: [{that: [1]}]", "1:11: error[wrong-type]: expected an expression"),
        ("decks: {../x: {cards: []}}", '1:9: error[unsafe-name]: "../x" cannot be the name'),
        ("decks: {d: {cards: ../c.yaml}}", "1:20: error[outside-game]"),
        ("decks: {d: {cards: []}, D: {cards: []}}", "1:25: error[duplicate-key]"),
        (DECK + "size: pokre", '4:11: error[unknown-size]: "pokre" is not a size | did you mean'),
        (DECK + "piles: city", '4:12: error[unknown-field]: the cards have no field "city"'),
        (DECK + "count_column: n", '4:19: error[unknown-column]: there is no column "n"'),
        (
            DECK + "fields: {name: {term: t}}",
            '4:27: error[unknown-term]: "t" is not among the terms',
        ),
        (DECK + "fields: {name: {type: intger}}", "4:27: error[unknown-value]"),
        (DECK + "fields: {name: {type: text, of: text}}", '4:33: error[bad-field]: "of" does not'),
        (DECK + "fields: {x: {type: integer, default: y}}", "4:42: error[wrong-type]"),
        ("pieces: {p: {cards: [], size: 9}}", '1:10: error[missing-key]: "kind" is missing'),
        (
            "board: {size: a2, map: {routes: [[a]]}}",
            "1:34: error[wrong-type]: expected a list of 2",
        ),
        ("kit: {variants: [big]}", '1:18: error[unknown-variant]: "big" is not among the variants'),
        (
            "variants: {v: {decks: {d: {}}}}",
            '1:24: error[unknown-deck]: "d" is not among the decks',
        ),
    ],
)
def test_faults(load, text, message):
    messages = load(text).messages
    assert len(messages) == 1
    assert messages[0].startswith(f"game.yaml:{message}")


def test_one_fault_hides_no_other_and_the_game_still_loads(load, tiny):
    game = (tiny / "game.yaml").read_text().replace("poker", "x").replace("deal:", "dael:")
    cards = (tiny / "spells.yaml").read_text().replace("school: air", "school: ait")
    loaded = load(game, {"spells.yaml": cards})
    assert [d.code for d in loaded.report] == ["unknown-size", "unknown-key", "unknown-term"]
    assert len(loaded.deck) == 20


def test_an_unreadable_list_causes_no_further_faults(load):
    loaded = load("""
        decks:
          a: {cards: gone.yaml, deal: 3, expect: {total: 9}}
          b: {cards: [{up: x}], fields: {up: {card: a}}}
    """)
    assert [d.code for d in loaded.report] == ["missing-file"]
    assert (loaded.deck.deal, loaded.deck.expect) == ({}, Expectation())


def test_board_pieces_and_rules(load):
    text = """
        rules: rules.yaml
        board: {size: a2 landscape, map: map.yaml}
        decks: {trips: {cards: [a.yaml, b.csv], fields: {to: {term: location}}}}
        pieces: {tiles: {kind: hex, size: 30, cards: [{name: Sea, count: 4}]}}
    """
    files = {
        "rules.yaml": "hand: 5",
        "map.yaml": "locations: {uk: {label: Britain}, Peru: {}}\nroutes: [[Britain, Peru]]",
        "a.yaml": "- {to: Britain}",
        "b.csv": "To,Qty\nPeru,2\n",
    }
    game = load(text, files).clean.game
    assert game.rules.plain() == {"hand": 5}
    assert game.board.neighbours() == {"uk": ("Peru",), "Peru": ("uk",)}
    assert [card.fields["to"] for card in game.decks["trips"]] == ["uk", "Peru", "Peru"]
    assert game.pieces["tiles"].size == pytest.approx((30 * MM, 60 / math.sqrt(3) * MM))


@pytest.mark.parametrize(
    ("name", "text"), [("l.csv", "Name,Qty\nA,{}\n"), ("l.yaml", "- {{qty: {}}}")]
)
def test_a_bare_list_is_read_again_when_it_changes(load, name, text):
    for count in (2, 3):
        loaded = load(files={name: text.format(count)}, path=name)
        assert (loaded.game.name, len(loaded.deck)) == ("l", count)


def test_finding_games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bundled = bundled_games()
    name = next(iter(bundled))
    assert find_games([]) == list(bundled.values())
    assert find_games([name]) == [bundled[name]]
    own = Path("data", name, "game.yaml")
    own.parent.mkdir(parents=True)
    own.touch()
    assert find_games([]) == find_games([name, f"data/{name}", str(own)]) == [own]
    Path("game.yaml").touch()
    assert find_games([]) == [Path("game.yaml")]
    with pytest.raises(UsageError, match=f'did you mean "{name}"'):
        find_games([name + "x"])
    with pytest.raises(UsageError, match=f'did you mean "data/{name}"'):
        find_games(["data"])
