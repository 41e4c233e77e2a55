import json

import pytest

from cardgen.scaffold.schemas import game_schema
from cardgen.system import limits, work

GAME = """
players: {min: 2, max: 3}
rules: {top: 2, tolls: {ford: 1, pass: 3}}
terms:
  ware: {tea: {label: Green tea, rare: no}, "7": {label: Silk, rare: yes}}
decks:
  loads:
    generate:
      - for:
          ware: "{{ terms.ware }}"
          weight: "{{ range(1, rules.top + 1) }}"
        card:
          name: "{{ ware }} {{ weight }}"
          price: "{{ weight * 3 }}"
          count: "{{ game.players.max - weight }}"
    cards: [{name: "{{ Storm }}"}]
variants:
  long:
    rules: {top: 3}
    players: {max: 4}
    decks: {loads: {multiply: 2, cards: {Silk 3: {price: 50}}}}
"""


def deck_of(entry, more=""):
    return f"{GAME.split('decks:')[0]}decks:\n  made:\n    generate:\n      - {entry}\n{more}"


def test_a_card_for_each_combination_then_those_that_are_listed(load):
    cards = load(GAME).clean.deck.cards
    assert [(card.id, card.name, card.count, card.fields["price"]) for card in cards] == [
        ("green-tea-1", "Green tea 1", 2, 3),
        ("green-tea-2", "Green tea 2", 1, 6),
        ("silk-1", "Silk 1", 2, 3),
        ("silk-2", "Silk 2", 1, 6),
        ("storm", "{{ Storm }}", 1, ""),
    ]
    ware = cards[2].fields["ware"]
    assert (ware, ware.label, ware.attributes["rare"]) == ("7", "Silk", "yes")
    assert [cards[0].place(key).line for key in ("ware", "weight", "price")] == [9, 10, 13]


def test_variants_and_overrides_apply_before_and_after_generating(load):
    card = load(GAME, variants=["long"]).clean.deck.cards[5]
    assert (card.name, card.count, card.fields["price"]) == ("Silk 3", 2, 50)
    game = GAME.replace('    cards: [{name: "{{ Storm }}"}]\n', "")
    overrides = ["rules.top=1", "decks.loads.cards.silk-1.price=8"]
    cards = load(game, overrides=overrides).clean.deck.cards
    assert [card.fields["price"] for card in cards] == [3, 8]


@pytest.mark.parametrize(
    ("entry", "ids"),
    [
        ("for: {a: [1, 2], b: 'range(a, 3)'}", ["1-1", "1-2", "2-2"]),
        ("{for: {a: [1, 2, 3]}, if: a is odd, card: {name: Toll}}", ["toll-1", "toll-3"]),
        ("for: {a: [-1, 1], name: [Go]}", ["go-minus-1", "go-1"]),
        ("for: {seat: game.players.seats}", ["1", "2", "3"]),
        ("for: {name: rules.tolls}", ["ford", "pass"]),
        ("for: {name: terms.ware}", ["green-tea", "silk"]),
        ("for: {name: ['{{ rules.top }}', 007]}", ["2", "007"]),
        ("{for: {w: terms.ware}, card: {id: 'w-{{ w }}'}}", ["w-tea", "w-7"]),
        ("card: {name: 'Top {{ rules.top }}'}", ["top-2"]),
        ("for: {a: []}", []),
    ],
)
def test_sources_and_ids(load, entry, ids):
    assert [card.id for card in load(deck_of(entry)).clean.deck.cards] == ids


def test_no_name_under_for_is_taken_for_the_count_or_the_name(load):
    (card,) = load(deck_of("for: {quantity: [4], title: [Sir]}")).clean.deck.cards
    assert (card.name, card.count, card.fields) == ("", 1, {"quantity": 4, "title": "Sir"})


def test_declared_fields_decide_how_a_value_is_read(load):
    entry = """for: {w: terms.ware, n: [2]}
        card: {art: "{{ w }}.png", text: "{{ w }}", big: "{{ n > 1 }}", needs: {tea: "{{ n }}"}}"""
    fields = (
        "    fields: {art: image, text: text, big: boolean, n: text, needs: {keys: {term: ware}}}"
    )
    values = load(deck_of(entry, fields)).clean.deck.cards[0].fields
    expected = {"art": "tea.png", "text": "Green tea", "big": True, "needs": {"tea": 2}}
    assert values == {"w": "tea", "n": "2", **expected}


TOWNS = """
pieces:
  tiles:
    kind: hex
    size: 20
    generate: [{for: {deed: decks.deeds.cards}, card: {name: "{{ deed.town }} tile"}}]
decks:
  deeds:
    generate: [{for: {town: decks.towns.cards}, card: {name: "Deed {{ town.size + 1 }}"}}]
  towns:
    fields: {size: integer, tile: {card: tiles}}
    cards:
      - {name: Ur, size: 3, count: 2, tile: Ur tile}
      - {name: Kish, size: 1, count: 0, tile: ur-tile}
"""


def test_decks_are_generated_from_each_other_in_any_order(load):
    game = load(TOWNS).clean.game
    (deed,), (tile,) = game.decks["deeds"].cards, game.pieces["tiles"].cards
    town = deed.fields["town"]
    assert (deed.name, town, town.label, town.attributes["size"]) == ("Deed 4", "ur", "Ur", 3)
    assert game.decks["towns"].cards[0].fields["tile"] == tile.id == "ur-tile"
    assert list(game.decks) == ["deeds", "towns"]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("size: 3", "size: three", "wrong-type"),
        ("    cards:\n", "    cards: lost.csv\n    description:\n", "missing-file"),
        ("decks.towns.cards", "game.pieces.tiles.cards", "circular-deck"),
        ("decks.towns.cards", "decks.deeds.cards", "circular-deck"),
    ],
)
def test_a_fault_in_one_deck_is_not_echoed_by_those_made_from_it(load, old, new, code):
    game = TOWNS.replace(old, new).split("    description:")[0]
    assert [found.code for found in load(game).report] == [code]


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "words"),
    [
        ("terms.ware", "terms.wares", "unknown-name", 9, 'did you mean "ware"'),
        ("range(1, rules.top + 1)", "rules.top", "wrong-type", 10, "write range(n)"),
        ("weight * 3", "wieght * 3", "unknown-name", 13, 'did you mean "weight"'),
        ("weight * 3", "weight *", "bad-expression", 13, ""),
        ("weight * 3", "6 / (2 - weight)", "bad-expression", 13, '"Green tea" and weight is "2"'),
        ("weight * 3", "ware.label.upper", "bad-expression", 13, "cannot be printed"),
        ("max - weight", "min - 3", "out-of-range", 14, "a count cannot be -1"),
        ("        card:", "        crad:", "unknown-key", 11, 'did you mean "card"'),
        ("      - for:", "        for:", "wrong-type", 7, "expected a list"),
        (
            "    cards:",
            "    fields: {price: {max: 5, default: 0}}\n    cards:",
            "out-of-range",
            13,
            "",
        ),
    ],
)
def test_one_slip_is_one_finding_at_its_line(load, old, new, code, line, words):
    loaded = load(GAME.replace(old, new))
    assert [(found.code, found.source.line) for found in loaded.report] == [(code, line)]
    assert words in loaded.messages[0]


def test_a_deck_needs_cards_or_generate(load, jsonschema):
    for deck, code in ("{}", "missing-key"), ("{generat: []}", "unknown-key"):
        assert [found.code for found in load(f"decks: {{a: {deck}}}").report] == [code]
    validator = jsonschema.Draft7Validator(json.loads(json.dumps(game_schema())))
    assert validator.is_valid({"decks": {"a": {"generate": [{"for": {"n": [1]}, "if": "n"}]}}})
    assert not validator.is_valid({"decks": {"a": {}}})


@pytest.mark.parametrize(
    ("entry", "what"),
    [
        ("for: {a: range(9999), b: range(9999)}", "rows in a card list"),
        ("{for: {a: range(99999), b: range(99999)}, if: a < 0}", "steps of work in generating"),
        (
            "{for: {a: range(99)}, card: {text: '{{ \"x\" * 9000 }}'}}",
            "steps of work in generating",
        ),
        ("{for: {a: range(99)}, card: {count: 9999}}", "copies in a game"),
    ],
)
def test_limits(load, monkeypatch, entry, what):
    monkeypatch.setattr(limits, "ROWS", 200)
    monkeypatch.setattr(limits, "STEPS_IN_GENERATING", 100_000)
    (found,) = load(deck_of(entry)).report
    assert found.code == "limit-exceeded"
    assert what in found.message


@pytest.mark.parametrize("cards", ["decks.loads.cards", "decks.loads.cards | list"])
def test_generating_from_a_deck_with_term_fields_leaves_no_limit_behind(load, cards):
    game = f"""
terms: {{ware: {{tea: {{text: Brew it.}}}}}}
decks:
  loads:
    fields: {{ware: {{term: ware}}, text: {{from: ware}}}}
    cards: [{{name: Chest, ware: tea}}]
  orders:
    generate: [{{for: {{load: "{{{{ {cards} }}}}"}}, card: {{name: "{{{{ load.text }}}}"}}}}]
"""
    assert load(game).clean.game.decks["orders"].cards[0].name == "Brew it."
    work.charge(10 * limits.STEPS_IN_GENERATING)  # later work in this process is not refused
