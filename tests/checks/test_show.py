import json
from itertools import combinations

import pytest

from cardgen.cli.deck_summary import odds

GAME = """
players: {min: 2}
terms: {school: {fire: Flame, water: Water}}
decks:
  spells:
    front: not-yet-written.yaml
    deal: 2
    fields: {school: {term: school}, tags: list}
    cards:
      - {name: Ember, count: 3, school: Flame, cost: 1, tags: [quick], code: "007"}
      - {name: Rain, school: water, cost: 5, tags: [quick, loud]}
"""


@pytest.mark.parametrize(("total", "copies", "hand"), [(9, 4, 3), (7, 6, 4), (6, 1, 6), (5, 0, 2)])
def test_odds_equal_a_count_of_all_hands(total, copies, hand):
    held = [sum(card < copies for card in one) for one in combinations(range(total), hand)]
    expected = [sum(count >= k for count in held) / len(held) for k in range(1, hand + 1)]
    assert list(odds(total, copies, hand)) == expected


def test_json_has_the_cards_and_the_summaries(write, run):
    write(game_yaml=GAME)
    shown = json.loads(run("show", "--format", "json").stdout)
    fields = {"school": "fire", "cost": 1, "tags": ["quick"], "code": "007"}
    assert shown["decks"]["spells"][0] == {
        "id": "ember",
        "name": "Ember",
        "count": 3,
        "fields": fields,
    }
    summary = shown["summaries"]["spells"]["fields"]
    assert summary["school"]["values"]["fire"] == {"copies": 3, "at_least": {"1": 1.0, "2": 0.5}}
    assert summary["tags"]["values"]["quick"]["copies"] == 4
    assert [summary["cost"][key] for key in ("min", "mean", "max")] == [1, 2, 5]


def test_text_gives_labels_and_odds_for_the_hand_asked(write, run):
    write(game_yaml=GAME)
    rows = [line.split() for line in run("show", "--hand", "1").stdout.splitlines()]
    assert ["3", "Ember", "Flame", "1", "quick", "007"] in rows
    assert ["Water", "1", "#", "25.0%"] in rows


def test_a_hand_is_at_most_the_deck(write, run):
    write(game_yaml=GAME)
    assert "in a hand of 4:" in run("show", "--hand", "9").stdout


def test_a_bare_list_needs_nothing_else(write, run):
    write(men_csv='Name,Qty,Side,Text\nAnn,2,red,"One\n\x1b[2Jtwo"\nBob,1,blue,' + "word " * 40)
    result = run("show", "men.csv")
    assert result.exit_code == 0
    assert "Men: 3 cards, 2 different" in result.stdout
    assert "\x1b" not in result.stdout
    assert max(map(len, result.stdout.splitlines())) <= 100


def test_a_faulty_game_is_shown_with_its_errors_apart(write, run):
    write(game_yaml=GAME.replace("school: water", "school: watr"))
    result = run("show", "--format", "json")
    assert result.exit_code == 1
    assert len(json.loads(result.stdout)["decks"]["spells"]) == 2
    assert "error[unknown-term]" in result.stderr
