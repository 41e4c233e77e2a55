"""Odds, against figures that are worked out in other ways."""

import json
from itertools import permutations
from math import comb
from pathlib import Path

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

import cardgen
from cardgen.cli import main
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import NOWHERE
from cardgen.expressions.values import compile_expression, compile_value, game_scope
from cardgen.model.node import Node
from cardgen.system import limits

GAME = """
rules: {price: 4}
variants: {rich: {decks: {market: {counts: {Copper: 17}}}}}
decks:
  market:
    cards:
      - {name: Copper, count: 7, coins: 1, starter: yes}
      - {name: Estate, count: 3, starter: yes}
      - {name: Gold, count: 4, coins: 3, starter: no}
  pack:
    generate:
      - for: {suit: [a, b, c, d], rank: "{{ range(2, 15) }}"}
        card: {name: "{{ suit }}{{ rank }}", suit: "{{ suit }}", rank: "{{ rank }}"}
  few:
    cards:
      - {name: A, count: 2, n: 1, hue: red, tags: [x, y], half: 0.5}
      - {name: B, n: 1, hue: blue, tags: [x], half: 1.5}
      - {name: C, n: 0, hue: red, tags: [], half: 1}
      - {name: D, n: -2, hue: blue, tags: [y], half: 1}
      - {name: E, n: 1, hue: red, tags: [y, x], half: 0.5}
      - {name: F, n: 3, hue: green, tags: [x]}
      - {name: Out, count: 0, n: 9, hue: red, tags: []}
"""
COINS = "hand | sum(attribute='coins')"
RANKS = "hand | map(attribute='rank')"


@pytest.fixture(autouse=True)
def _game(in_an_empty_folder):
    Path("game").mkdir()
    Path("game/game.yaml").write_text(GAME)


def run(*arguments):
    return CliRunner().invoke(main, ["odds", "game", *arguments], catch_exceptions=False)


def answer(expression, deck, hand, *more):
    result = run(expression, "--deck", deck, "--hand", str(hand), "--format", "json", *more)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def shown(text, **names):
    return compile_value(Node(text), as_text=True).evaluate(
        game_scope(cardgen.load("game")) | names
    )


@pytest.mark.parametrize(
    ("expression", "hand", "hands"),
    [
        ("hand | groupby('rank') | map('last') | map('length') | sort == [2, 3]", 5, 3744),
        ("hand | map(attribute='suit') | unique | length == 1", 5, 5148),
        ("hand | unique(attribute='rank') | list | length == 2", 3, 3744),
        ("hand | selectattr('rank', '==', 14) | length == 2", 13, comb(4, 2) * comb(48, 11)),
        ("'a2' in hand | map(attribute='name')", 7, comb(51, 6)),
        ("decks.pack.cards[0] not in hand", 7, comb(51, 7)),
        ("not hand | selectattr('name', 'in', ['a2', 'b9'])", 26, comb(50, 26)),
        ("hand | sum(attribute='rank') <= 21", 8, 1 + 4 * 4),
        ("(hand | max(attribute='rank')).rank <= 9", 3, comb(32, 3)),
        ("hand | length == 52", 52, 1),
    ],
)
def test_hands_of_a_standard_pack_are_counted_exactly(expression, hand, hands):
    found = answer(expression, "pack", hand)
    assert (found["exact"], found["probability"]) == (True, hands / comb(52, hand))
    assert found["low"] == found["high"] == found["probability"]


@pytest.mark.parametrize(
    "expression",
    [
        "hand[0].n > hand[2].n",
        "(hand | last).hue == 'red' and hand | sum(attribute='n') > 1",
        "hand[:2] | sum(attribute='n') == 1",
        "(hand | selectattr('hue', '==', 'red'))[:1] | sum(attribute='n') == 1",
        "(hand | selectattr('n', '>', -2) | first).hue == 'red'",
        "hand | map(attribute='n') | list == [1, 1, 0]",
        "hand | map(attribute='n') | sort(reverse=true) == [1, 1, 0]",
        "hand | map(attribute='n') | unique | first == 1",
        "hand | join == 'ABA'",
        "hand | unique | length == 2",
        "hand[0] == hand[1]",
        "hand[0] in hand[1:]",
        "(hand | max(attribute='n')).hue == 'red'",
        "(hand | sort(attribute='n'))[1].hue == 'red'",
        "hand | unique(attribute='hue') | sum(attribute='n') > 1",
        "hand | groupby('hue') | map('last') | map('first') | sum(attribute='n') > 1",
        "hand | groupby('hue') | length == 2",
        "hand | selectattr('hue', '==', hand[0].hue) | length == 2",
        "((hand | selectattr('n', '==', 1)) or hand)[0].hue == 'red'",
        "hand | sum(attribute='half') == 2.5",
        "hand | sum(attribute='n', start=2) == 3",
        "hand | map(attribute='tags') | map('length') | sum >= 4",
        "['x', 'y'] in hand | map(attribute='tags')",
        "hand | selectattr('hue', '==', 'green') or hand | selectattr('half', '>', 1)",
        "hand | map(attribute='name') | max in hand | map(attribute='name') | batch(2) | first",
    ],
)
def test_it_agrees_with_dealing_every_hand_in_every_order(expression):
    scope = game_scope(cardgen.load("game"))
    holds = compile_expression(expression, NOWHERE).evaluate
    hands = list(permutations(scope["decks"]["few"], 3))
    hits = sum(bool(holds(scope | {"hand": list(hand)})) for hand in hands)
    assert 0 < hits < len(hands)
    found = compile_expression(f"odds({expression}, decks.few, 3)", NOWHERE).evaluate(scope)
    assert found == hits / len(hands)


def test_too_many_hands_are_sampled_alike_each_time(monkeypatch):
    monkeypatch.setattr(limits, "STEPS_FOR_ODDS_ALONE", 200_000)
    pair = f"{RANKS} | unique | length < 7"
    found = answer(pair, "pack", 7)
    assert not found["exact"]
    assert found["low"] < 1 - comb(13, 7) * 4**7 / comb(52, 7) < found["high"] < found["low"] + 0.06
    text = run(pair, "--deck", "pack", "--hand", "7").stdout
    assert f"About {found['probability']:.2%} of hands of 7 from 52 cards (95% interval" in text


def test_where_variants_and_set_choose_the_cards():
    question = f"{COINS} >= rules.price", "market", 5, "--where", "card.starter"
    assert answer(*question)["probability"] == (21 + 35 * 3) / 252
    assert answer(*question, "--set", "rules.price=5")["probability"] == 21 / 252
    rich = answer(*question, "--variant", "rich")
    assert rich["probability"] == (comb(17, 5) + comb(17, 4) * 3) / comb(20, 5)
    assert (rich["cards"], rich["hand"], rich["deck"]) == (20, 5, "market")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["hand", "--hand", "2"], "say which deck with --deck"),
        (["hand", "--hand", "2", "--deck", "markt"], 'did you mean "market"'),
        (["hand", "--hand", "15", "--deck", "market"], "cannot be drawn from 14 cards"),
        (["hand", "--hand", "1", "--deck", "few", "--where", "card.n > 5"], "from 0 cards"),
        (["hand", "--hand", "1", "--deck", "few", "--where", "n > 5"], '--where: "n" is not'),
        (["hand | sum(attribute='coin')", "--hand", "2", "--deck", "market"], '"coins"'),
        (["hand | summ", "--hand", "2", "--deck", "market"], '"summ" is not a filter'),
        (["hand >=", "--hand", "2", "--deck", "market"], "in this expression"),
        (["hand" + "|list" * 3000, "--hand", "2", "--deck", "market"], "too complex"),
    ],
)
def test_a_question_that_has_no_answer_is_wrong_usage(arguments, message):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_game_with_errors_has_no_odds():
    Path("game/game.yaml").write_text(GAME.replace("count: 7", "count: many"))
    result = run("hand", "--hand", "2", "--deck", "market")
    assert (result.exit_code, result.stdout) == (1, "")


def test_the_conditions_see_the_names_around_them():
    odds = f"odds({COINS} >= n, decks.market, hand=hand, where=card.coins != most)"
    text = f"{{% for n in [4, 5] %}}{{{{ {odds} | percent }}}} {{% endfor %}}{{{{ hand }}}}"
    assert shown(text, hand=5, most=3) == "50% 8% 5"


def test_a_designers_own_odds_is_theirs():
    assert shown("{{ odds | default('none') }}") == "none"
    assert shown("{{ odds ~ ' ' ~ odds(hand, decks.few, 1) }}", odds="3:1") == "3:1 1.0"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("odds('hand | length > 9', decks.few, 2)", "does not use `hand`"),
        ("odds(hand, decks.few, 2, where='card.n')", "is text"),
        ("odds(hand, decks.few)", "takes a condition"),
        ("odds(hand, decks.few, 2, hand=3)", "takes a condition"),
        ("odds(hand, 'few', 2)", 'not from "few"'),
        ("odds(hand, decks.fw, 2)", 'no entry "fw"'),
        ("odds(hand, decks.few, 2.5)", "not a whole number"),
        ("odds(hand, decks.few, -1)", "cannot be drawn"),
        ("odds(hand, decks.pack | list * 9, 201)", "200 cards in a hand"),
        ("odds(hand | join ~ range(9999) | sum, decks.pack, 5)", "steps in one expression"),
    ],
)
def test_a_wrong_call_is_refused(call, message):
    with pytest.raises(Fault, match=message):
        shown(f"{{{{ {call} }}}}")


def test_only_the_impossible_and_the_certain_are_round():
    shares = "[0, 0.004, 0.125, 0.285, 0.996, 1, 1.5]"
    assert shown(f"{{{{ {shares} | map('percent') }}}}") == "0%, <1%, 13%, 29%, >99%, 100%, 150%"
    assert shown("{{ (5 / 12) | percent(1) }}") == "41.7%"


def test_checks_booklets_and_cards_follow_an_edit():
    odds = f"odds({COINS} >= %s, decks.market, 5, where=card.starter)"
    Path("game/rules.md").write_text(f"Buy in {{{{ {odds % 'rules.price'} | percent }}}}.")
    text = f"{{{{ card.name }}}} {{{{ {odds % 'card.cost'} | percent }}}}"
    Path("game/aid.yaml").write_text(json.dumps({"elements": [{"type": "text", "text": text}]}))
    aids = "  aids: {front: aid.yaml, cards: [{name: P, cost: 4}, {name: Q, cost: 5}]}\n"
    game = f'{GAME}{aids}booklet: rules.md\nchecks:\n  - that: "{odds % 5} < 0.1"\n'

    def built(game):
        Path("game/game.yaml").write_text(game)
        kit = cardgen.build("game", force=True)
        pages = (
            p for name in ("cards", "rules") for p in PdfReader(kit.folder / f"{name}.pdf").pages
        )
        words = " ".join(" ".join(page.extract_text() for page in pages).split())
        return words, {found.code for found in kit.diagnostics if found.severity == "error"}

    words, errors = built(game)
    assert [one for one in ("P 50%", "Q 8%", "Buy in 50%") if one not in words] == []
    assert not errors
    words, errors = built(game.replace("name: Estate, count: 3", "name: Estate, count: 1"))
    assert [one for one in ("P 100%", "Q 38%", "Buy in 100%") if one not in words] == []
    assert errors == {"failed-check"}
