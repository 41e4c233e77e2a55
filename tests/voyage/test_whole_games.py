"""Whole games between bots, the worked examples, and the game's own checks."""

from itertools import combinations

import pytest
from bundled_play import read_scenarios

from cardgen.diagnostics.report import Report
from cardgen.engine.loaded_rules import load_engine
from cardgen.engine.runner import play_out
from cardgen.engine.scenarios.replay import replay
from cardgen.loading.game import load_game
from cardgen.system.files import BUNDLED

ALL = ("help", "rowboat", "grapnel")
COMBINATIONS = [chosen for size in range(4) for chosen in combinations(ALL, size)]
FOLDER = BUNDLED / "data" / "voyage"
EXAMPLES = read_scenarios(FOLDER / "examples.yaml", Report())


@pytest.mark.parametrize("variants", COMBINATIONS, ids="+".join)
def test_games_finish_with_every_invariant_held(voyage, variants):
    for players in range(2, 7):
        playout = play_out(voyage(variants=variants), players, players, ["sensible", "random"])
        assert playout.fault is None
        assert playout.outcome.winners


@pytest.mark.parametrize(
    ("variants", "bot"), [((), "sensible"), (ALL, "sensible"), (ALL, "random")]
)
def test_no_view_reveals_a_hidden_card(voyage, variants, bot):
    assert play_out(voyage(variants=variants), 4, 1, [bot], secrecy=True).fault is None


def test_the_secrecy_audit_would_catch_a_running_score(voyage, monkeypatch):
    engine = voyage()
    monkeypatch.setattr(engine.rules.state, "view", lambda self, _: self.facts()["Player 1 score"])
    assert play_out(engine, 3, 1, ["random"], secrecy=True).fault.code == "hidden-card-shown"


def test_every_card_and_power_is_played(voyage):
    engine = voyage(variants=ALL)
    unplayed = {card for deck in engine.game.decks.values() for card in deck}
    for seed in range(300):
        events = play_out(engine, 2 + seed % 5, seed, checked=False).match.table.events
        unplayed -= {card for event in events for card in event.used}
        if not unplayed:
            break
    assert unplayed == set()


def test_the_sensible_bot_beats_the_random_one(voyage):
    games = [play_out(voyage(), 2, n, ["random", "sensible"], checked=False) for n in range(30)]
    assert sum(game.outcome.winners == (1,) for game in games) >= 21


@pytest.mark.parametrize("name", EXAMPLES)
def test_worked_examples_are_true(voyage, name):
    report = Report()
    result = replay(voyage(variants=EXAMPLES[name].variants), EXAMPLES[name], report)
    assert [*map(str, report), *map(str, result.untruths)] == []


def faults(*overrides, variants=("help",)):
    game, report = load_game(FOLDER, Report(), variants=variants, overrides=overrides), Report()
    engine = load_engine(game, report)
    engine.rules.check(game, engine.values, report)
    return list(report)


@pytest.mark.parametrize("variants", [(), ALL])
def test_the_bundled_game_passes_its_own_checks(variants):
    assert faults(variants=variants) == []


@pytest.mark.parametrize(
    ("override", "code", "words"),
    [
        ("decks.equipment.cards.cannon.count=0", "hazard-without-tool", "no tool beats Pirates"),
        ("terms.effect.bandit.when=after-failure", "unimplemented-effect", "`when: after-failure`"),
        ("terms.effect.tool.who=anyone", "unimplemented-effect", "`who: anyone`"),
        ("decks.equipment.cards.turbo.hazard=birds", "bad-field", "ignores"),
        ("decks.treasures.cards.saffron-6.value=5", "treasure-below-city", "promises 6"),
        ("decks.equipment.deal=15", "too-few-for-table", "6 players need 90 equipment"),
        ("rules.victory_points=200", "unwinnable", "nobody reaching 200"),
        ("terms.city.aurelia.dice=7", "out-of-range", "7 dice"),
        ("terms.city.aurelia.dice=many", "wrong-type", "whole number"),
        ("rules.event_die.bands.0.result=cloud", "unknown-term", '"cloud"'),
        ("rules.event_die.die=2d6", "bad-die", "single die"),
        ("decks.equipment.cards.turbo.effect=bandit", "missing-field", "`amount`"),
    ],
)
def test_each_check_fires(override, code, words):
    [found] = faults(override, variants=())
    assert found.code == code
    assert words in found.message


def test_there_must_be_a_character_for_each_of_six_players():
    [found] = faults("decks.characters.cards.tinker.count=0")
    assert found.message == "6 players need 6 characters, but there are 5"


def test_the_game_ends_when_no_treasure_is_left(voyage):
    playout = play_out(voyage("rules.victory_points=900"), 6, 1, ["random"], checked=False)
    assert playout.outcome.winners
    assert not any(playout.match.state.sky.cities)
