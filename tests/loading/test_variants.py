import re
from collections import Counter
from itertools import permutations

import pytest

from cardgen.diagnostics.errors import UsageError
from cardgen.model.game import Players

GAME = """
players: {min: 2, max: 3}
rules: {hand: 5, dice: {sides: 6, count: 1}, steps: [1, 2]}
decks:
  crew:
    cards:
      - {name: Cook, count: 3, side: a}
      - {name: Mate, count: 2, side: b}
    deal: 1
    expect: {total: 5, by: {side: {a: 3, b: 2}}}
kit: {variants: [extra]}
variants:
  big:
    players: {max: 4}
    rules: {dice: {count: 2}}
    decks: {crew: {multiply: 2, deal: {4: 2}}}
  extra:
    decks:
      crew:
        add: [{name: Cook, side: c, count: 4}]
        expect: {total: +4, by: {side: {c: +4}}}
  lean:
    decks:
      crew:
        counts: {cook: 1}
        cards: {Mate: {name: First Mate}}
        expect: {total: 3, by: {side: {a: -2}}}
  solo: {excludes: [big], decks: {crew: {counts: {coko: 0}}}}
"""


def test_a_variant_overlays_players_rules_counts_and_deals(load):
    loaded = load(GAME, variants=["big"]).clean
    assert (loaded.game.players, len(loaded.deck)) == (Players(2, 4), 10)
    assert loaded.game.rules.plain()["dice"] == {"sides": 6, "count": 2}
    assert loaded.deck.deal == {2: 1, 3: 1, 4: 2}
    assert load().game.rules.plain()["dice"]["count"] == 1


@pytest.mark.parametrize(
    "names", [names for n in (1, 2, 3) for names in permutations(["big", "extra", "lean"], n)]
)
def test_expectations_hold_in_every_combination(load, names):
    deck = load(GAME, variants=names).clean.deck
    total = (5 + 4 * ("extra" in names) - 2 * ("lean" in names)) * (2 if "big" in names else 1)
    assert deck.expect.total == len(deck) == total
    assert deck.expect.by["side"] == Counter(card.fields["side"] for card in deck)
    assert [card.id for card in deck.cards[:2]] == ["cook", "mate"]


def test_none_means_the_kit(load):
    assert load(GAME, variants=None).game.active_variants == ("extra",)


def test_an_unknown_card_is_placed(load):
    assert load(GAME, variants=["solo"]).messages == [
        'game.yaml:27:51: error[unknown-card]: "coko" is not a card of crew | did you mean "cook"?'
    ]


def test_set_comes_after_variants(load):
    settings = ["players.max=6", "rules.steps.1=9", "rules.dice={sides: 8}", "title=A: b #1"]
    settings += ["decks.crew.size=tarot", "decks.crew.cards.mate.count=+1"]
    game = load(GAME, variants=["big"], overrides=settings).clean.game
    assert (game.players.max, game.title, len(game.decks["crew"])) == (6, "A: b #1", 11)
    assert game.rules.plain() == {"hand": 5, "dice": {"sides": 8, "count": 2}, "steps": [1, 9]}


def test_a_wrong_value_points_at_its_option(load):
    assert load(GAME, overrides=["players.max=x"]).messages == [
        '--set players.max=x: error[wrong-type]: expected a whole number, found "x"'
    ]


def test_an_engine_judges_new_rule_keys(load):
    game = load(GAME + "engine: any\n", overrides=["rules.new=1"]).clean.game
    assert str(game.rules.place("new")) == "--set rules.new=1"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"variants": ["bigg"]}, 'there is no variant "bigg"; did you mean "big"?'),
        ({"variants": ["big", "solo"]}, 'the variants "solo" and "big" cannot be combined'),
        ({"overrides": ["players.max"]}, "--set takes KEY=VALUE"),
        ({"overrides": ["player.max=5"]}, 'there is no "player"; did you mean "players"?'),
        ({"overrides": ["rules.hnad=5"]}, 'there is no "hnad" in rules; did you mean "hand"?'),
        ({"overrides": ["rules.hand.x=5"]}, 'there is no "x" in rules.hand'),
        ({"overrides": ["rules.steps.2=5"]}, "name an item from 0 to 1"),
        ({"overrides": ["rules.steps=[1"]}, "not valid YAML"),
        ({"overrides": ["decks.crew.cards.mat.side=a"]}, 'did you mean "mate"?'),
        ({"overrides": ["decks.crew.cards.mate.sied=a"]}, 'did you mean "side"?'),
    ],
)
def test_wrong_usage(load, options, message):
    with pytest.raises(UsageError, match=re.escape(message)):
        load(GAME, **options)
