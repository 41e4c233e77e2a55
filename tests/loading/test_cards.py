import json
import pickle
import random

import pytest

from cardgen.model.term import Term

GAME = """
terms:
  trait:
    mil: {label: Military, color: "#800"}
    Rescue:
decks:
  crew:
    cards: %s
    fields: {%s}
"""


@pytest.fixture
def cards(load):
    def run(text, fields="", name="c.yaml"):
        return load(GAME % (name, fields), {name: text})

    return run


@pytest.mark.parametrize(
    ("field", "written", "value", "printed"),
    [
        ("integer", "007", 7, "007"),
        ("integer", "+2", 2, "+2"),
        ("number", "1.10", 1.1, "1.10"),
        ("number", "3", 3, "3"),
        ("text", "12", "12", "12"),
        ("boolean", "Yes", True, "True"),
        ("color", "'#abc'", "#abc", "#abc"),
        ("icon", "art/missing.png", "art/missing.png", "art/missing.png"),
        ("{term: trait}", "military", "mil", "mil"),
        ("{type: integer, default: 4}", "", 4, "4"),
        ("{type: integer, required: false}", "", "", ""),
        ("{type: list, required: false}", "", [], "[]"),
        ("list", "'a, b; 3'", ["a, b", 3], "['a, b', 3]"),
    ],
)
def test_declared_values(cards, field, written, value, printed):
    found = cards(f"- x: {written}", f"x: {field}").clean.deck.cards[0].fields["x"]
    assert (found, f"{found}", str(pickle.loads(pickle.dumps(found)))) == (value, printed, printed)
    assert json.loads(json.dumps(found)) == value


def test_undeclared_values_print_as_typed_and_lacking_ones_are_blank(cards):
    deck = cards("- {a: no, b: 007, c: 1.10, d: 3}\n- {e: [1]}").clean.deck
    assert deck.cards[0].fields == {"a": "no", "b": "007", "c": "1.10", "d": 3, "e": ""}
    assert not deck.cards[0].fields["a"]


@pytest.mark.parametrize(
    "cell", ["Military: 1, Rescue: 2", "Military +1; rescue+2", "1 mil\n2 Rescue", "mil=1,Rescue=2"]
)
def test_a_cell_fills_a_map(cards, cell):
    field = "bonus: {type: map, keys: {term: trait}, of: integer}"
    bonus = cards(f'Name,Bonus\nA,"{cell}"\n', field, "c.csv").clean.deck.cards[0].fields["bonus"]
    assert [(key.label, str(n)) for key, n in bonus.items()] == [("Military", "1"), ("Rescue", "2")]


def test_terms_in_lists_carry_their_attributes(cards):
    deck = cards("- t: [mil, Rescue]", "t: {type: list, of: {term: trait}}").clean.deck
    assert [term.attributes["color"] for term in deck.cards[0].fields["t"]] == ["#800", ""]


def test_a_card_names_another_by_id_or_name(cards):
    text = "- {name: A, up: 'Bo, the Bold'}\n- {name: 'Bo, the Bold', up: [a]}"
    first, second = cards(text, "up: {type: list, of: {card: crew}}").clean.deck.cards
    assert (first.fields["up"], second.fields["up"]) == (["bo-the-bold"], ["a"])
    assert isinstance(second.fields["up"][0], Term)


@pytest.mark.parametrize(
    ("field", "written", "message"),
    [
        (
            "{term: trait}",
            "Rescu",
            '[unknown-term]: "Rescu" is not a trait | did you mean "Rescue"?',
        ),
        ("integer", "two", '[wrong-type]: expected a whole number, found "two"'),
        (
            "{type: integer, max: 9}",
            "12",
            "[out-of-range]: 12 is too large | the most allowed is 9",
        ),
        ("{type: list, max: 1}", "a, b", "[out-of-range]: a length of 2 is too large"),
        ("icon", "whirlwnd", '[unknown-icon]: there is no icon "whirlwnd" | did you mean "whirlw'),
        ("image", "../up.png", '[outside-game]: "../up.png" is outside the game'),
        ("color", "gren", '[unknown-color]: "gren" is not a colour | did you mean "green"?'),
        (
            "{card: crew}",
            "Anna",
            '[unknown-card]: "Anna" is not a card of crew | did you mean "Ann"',
        ),
        ("map", "Speed", '[wrong-type]: expected a key and a value, found "Speed"'),
        ("{keys: {term: trait}}", "mil 1, Military 2", '[duplicate-key]: "Military" is set twice'),
    ],
)
def test_a_wrong_value_is_placed_and_names_its_card(cards, field, written, message):
    loaded = cards(f"- name: Ann\n  x: {written}", f"x: {field}")
    assert len(loaded.messages) == 1
    assert loaded.messages[0].startswith(f"c.yaml:2:6: error{message}")
    assert loaded.report[0].cards == (("crew", "ann"),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "- {name: A, cots: 1}",
            '1:13: error[unknown-key]: unknown key "cots" | did you mean "cost',
        ),
        (
            "- {cost: 1, cuont: 2}",
            '1:13: error[unknown-key]: unknown key "cuont" | did you mean "co',
        ),
        ("- {cost: 1}\n- {name: B}", '2:3: error[missing-field]: "B" has no cost'),
        ("- {cost: 1, Cost: 2}", '1:13: error[duplicate-key]: "Cost" is set twice'),
        ("- {cost: 1, count: two}", "1:20: error[wrong-type]: expected a number of copies"),
        ("- {cost: 1, count: -1}", "1:20: error[out-of-range]: a count cannot be -1"),
        ("- {cost: 1, count: 999999}", "1:20: error[limit-exceeded]: past the limit of 100,000"),
        ("- {cost: 1, count: 60000}\n" * 2, "1:20: error[limit-exceeded]"),
        (
            "- {cost: 1, qty: 1, copies: 2}",
            '1:21: error[ambiguous-column]: both "qty" and "copies"',
        ),
        ("- {cost: 1, id: a}\n- {cost: 2, id: a}", '2:17: error[duplicate-id]: the id "a" is used'),
        ("- {cost: 1}\n- oops", '2:3: error[wrong-type]: expected a card, found "oops"'),
        ("cost: 1", "1:1: error[wrong-type]: expected a list of cards, found a mapping"),
        ("- {cost: 1, lore: a}\n" * 3 + "- {cost: 1, lroe: a}", "4:13: warning[unknown-key]"),
        ("- {cost: 1}\n" * 3 + "- {cost: 1, rarity: a}", "4:13: warning[unknown-key]"),
    ],
)
def test_faults_in_a_list(cards, text, message):
    messages = cards(text, "cost: integer").messages
    assert len(messages) == 1
    assert messages[0].startswith(f"c.yaml:{message}")


def test_similar_keys_that_are_meant(cards):
    cards("- {name: A, fame: 1, cost: 1, cost2: 2}\n" * 2, "cost: integer").clean  # noqa: B018


def test_faults_name_every_card_that_they_touch(cards):
    loaded = cards(
        "- &a {name: A, x: y}\n- {<<: *a, name: B}\n- {name: C, x: 1, x: 2}", "x: integer"
    )
    assert [[id for _, id in d.cards] for d in loaded.report] == [["a", "b"], ["c"]]


def test_a_column_that_no_card_has_is_one_fault(cards):
    [message] = cards("- name: A\n- name: B", "cost: integer").messages
    assert message.startswith('game.yaml:8:14: error[missing-field]: no card has the field "cost"')


@pytest.mark.parametrize("count", ["Count", " QTY ", "Quantité", "Anzahl", "Cantidad"])
def test_headers_and_counts(cards, count):
    text = f"ID,Card Name,{count},Hit Points,HP,HP %\n7,A,3.0,1,2,3\n8,B,,1,2,3\n9,C,0,1,2,3\n"
    deck = cards(text, "hit points: integer", "c.csv").clean.deck
    assert [(c.id, c.name, c.count) for c in deck.cards] == [
        ("7", "A", 3),
        ("8", "B", 1),
        ("9", "C", 0),
    ]
    assert deck.cards[0].fields == {"hit_points": 1, "hp": 2, "hp_%": 3}
    assert list(deck.headings.values()) == ["Hit Points", "HP", "HP %"]


def test_columns_can_be_chosen(load):
    game = (
        "decks: {d: {cards: [{Who: A, Count: 9, Print: 2}], count_column: print, name_column: who}}"
    )
    [card] = load(game).clean.deck.cards
    assert (card.name, card.count, card.fields) == ("A", 2, {"count_2": 9})


def test_a_declared_field_is_never_taken_away(cards):
    deck = cards("- {title: A, quantity: 5}", "title: text, quantity: integer").clean.deck
    assert (deck.cards[0].name, len(deck)) == ("A", 1)
    assert deck.cards[0].fields == {"title": "A", "quantity": 5}


@pytest.mark.parametrize(
    "text", ["[A b, C]", "cards: [{name: A b}, {name: C}]", "{a-b: {name: A b}, c: {name: C}}"]
)
def test_other_shapes_of_list(cards, text):
    assert [(c.id, c.name) for c in cards(text).clean.deck.cards] == [("a-b", "A b"), ("c", "C")]


def test_ids_survive_reordering_insertion_and_new_columns(cards):
    rows = ["name: Café Noir!, n: 0", "name: Guard, n: 1", "name: Guard, n: 2", "n: 3", "n: 4"]
    rows += ["name: Огонь, n: 5", "n: 6, count: 1", "n: 6, count: 2"]

    def ids(rows):
        deck = cards("".join(f"- {{{row}}}\n" for row in rows)).clean.deck
        return {(card.fields["n"], card.count): card.id for card in deck.cards}

    before = ids(rows)
    assert (before[0, 1], before[5, 1], len(set(before.values()))) == ("cafe-noir", "огонь", 8)
    rows += ["name: Guard, n: 7, extra: x", "n: 8"]
    random.Random(1).shuffle(rows)
    assert ids(rows).items() >= before.items()
