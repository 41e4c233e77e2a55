"""Fields that come `from` a term."""

import pytest

GAME = """
terms:
  time: {dawn: At dawn, dusk: At dusk}
  effect:
    draw: {when: dawn, text: "Draw {{ card.amount | words('card') }}, up to {{ rules.limit }}."}
    hail: {when: dusk, text: "Hail {{ card.name }} {{ card.when | lower }}."}
rules: {limit: 7}
decks:
  spells:
    fields:
      effect: {term: effect, required: false}
      amount: {type: integer, required: false}
      when: {term: time, from: effect}
      text: {from: effect}
    cards:
      - {id: a, name: Insight, effect: draw, amount: 2}
      - {id: b, name: "{{ 7 * 7 }}", effect: hail}
      - {id: c, name: Pebble}
"""


def texts(loaded):
    return [card.fields["text"] for card in loaded.clean.deck.cards]


def test_wording_is_filled_in_and_a_cards_own_text_is_never_evaluated(load):
    assert texts(load(GAME)) == ["Draw two cards, up to 7.", "Hail {{ 7 * 7 }} at dusk.", ""]


def test_wording_follows_the_card_and_the_rules(load):
    loaded = load(GAME, overrides=["rules.limit=9", "decks.spells.cards.a.amount=1"])
    assert texts(loaded)[0] == "Draw one card, up to 9."


def test_a_value_has_its_declared_type_and_stands_at_the_term(load):
    card = load(GAME).clean.deck.cards[0]
    assert card.fields["when"].label == "At dawn"
    assert card.place("text").line == 4


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("amount: 2}", "amount: 2, text: Draw three.}", "bad-field", 15),
        ("{when: dawn, ", "{", "missing-field", 4),
        ("when: dawn", "when: noon", "unknown-term", 4),
        ("rules.limit", "rules.limt", "unknown-name", 4),
        ("rules.limit }}", "rules.limit }", "bad-expression", 4),
        ("text: {from: effect}", "text: {from: efect}", "bad-field", 13),
        ("text: {from: effect}", "text: {from: amount}", "bad-field", 13),
        ("effect: draw,", "effect: drew,", "unknown-term", 15),
        ("amount: 2}", "amount: two}", "wrong-type", 15),
    ],
)
def test_one_slip_is_one_error_at_its_line(load, old, new, code, line):
    assert [(one.code, one.line) for one in load(GAME.replace(old, new)).report] == [(code, line)]


def test_a_default_stands_in_for_a_term_without_the_attribute(load):
    game = GAME.replace("{when: dawn, ", "{").replace("time, from", "time, default: dusk, from")
    assert load(game).clean.deck.cards[0].fields["when"] == "dusk"


def test_costly_wording_is_refused_once(load, monkeypatch):
    monkeypatch.setattr("cardgen.system.limits.STEPS_IN_GENERATING", 50)
    assert [one.code for one in load(GAME).report] == ["limit-exceeded"]
