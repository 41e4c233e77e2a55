"""The data, the checks and whole games of Airships."""

import dataclasses
import shutil

import pytest
from bundled_play import read_scenarios

from cardgen.checks.already_reported import without_echoes
from cardgen.checks.play import check_play
from cardgen.diagnostics.report import Report
from cardgen.engine.loaded_rules import rule_values
from cardgen.engine.runner import play_out
from cardgen.engine.scenarios.replay import replay
from cardgen.loading.game import load_game
from cardgen.playtests.batch import Plan, play_batch
from cardgen.playtests.statistics import summarise
from cardgen.system.files import BUNDLED

FOLDER = BUNDLED / "data" / "airships"


def findings(*overrides, folder=FOLDER, games=1):
    report = Report()
    game = load_game(folder, report, overrides=overrides)
    check_play(game, report, games_per_count=games)
    return without_echoes(list(report), game)


def edited(tmp_path, file, old, new):
    folder = shutil.copytree(FOLDER, tmp_path / "airships")
    text = (folder / file).read_text(encoding="utf-8")
    (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    return folder, text[: text.index(old)].count("\n") + 1


def test_the_game_passes_its_play_checks():
    assert findings(games=5) == []


def test_every_worked_example_is_true(airships):
    report = Report()
    scenarios = read_scenarios(FOLDER / "examples.yaml", report)
    results = [replay(airships(variants=one.variants), one, report) for one in scenarios.values()]
    assert list(report) == []
    assert len(results) >= 4
    assert all(result.cards and result.facts and not result.untruths for result in results)


@pytest.mark.parametrize("bonus", [0, 4, 24, 25, 30, 40, 80])
def test_the_odds_of_both_tables(airships, bonus):
    values = airships().values
    moves = [values.travel.band(roll + bonus).moves for roll in range(1, 101)]
    results = [values.adventure.band(roll + bonus).result for roll in range(1, 101)]
    assert (moves.count(0), moves.count(2)) == (max(0, 25 - bonus), min(100, 25 + bonus))
    assert results.count("failure") == max(0, 30 - bonus)
    assert results.count("success") == min(100, 30 + bonus)


def test_the_shortest_run_finds_that_missions_must_be_reshuffled():
    [found] = findings("rules.reshuffle_missions=false")
    assert (found.severity, found.code) == ("error", "stalled")
    assert "--players 4 --replay" in found.hint
    assert found.hint.endswith("--set rules.reshuffle_missions=false")


def test_without_regional_bonuses_five_cards_have_dead_ones():
    found = findings("rules.regional_bonuses=false")
    names = ["Indian Guide", "African Guide", "Eskimo Guide", "Cowboy", "Arctic Gear"]
    assert {one.code for one in found} == {"dead-bonus"}
    assert [one.message.split(" of ")[1].split(" to ")[0] for one in found] == names


def test_a_deal_that_cannot_be_made_is_left_to_the_checks_of_the_data():
    assert findings("players.max=5") == []


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("rules.yaml", "victory_points", "victory_pionts", "unknown-key"),
        ("rules.yaml", "victory_points: 20", "victory_points: many", "wrong-type"),
        ("rules.yaml", "schedule: staggered", "schedule: stagered", "unknown-value"),
        ("rules.yaml", "trait: Speed", "trait: Sped", "unknown-term"),
        ("rules.yaml", "result: spoils", "result: spoil", "unknown-term"),
        ("rules.yaml", "crew: 10", "crew: 4", "deal-over-limit"),
        ("rules.yaml", ", moves: 1", "", "missing-key"),
        ("rules.yaml", "die: 6", "die: six", "bad-die"),
        ("game.yaml", "North Africa, South", "North Afrika, South", "unknown-term"),
        ("crew.yaml", "bonuses: {Speed: 4}", "bonuses: {Sped: 4}", "unknown-term"),
        ("missions.yaml", "location: India", "location: Indai", "unknown-term"),
    ],
)
def test_a_broken_value_is_reported_at_its_line_and_nowhere_else(tmp_path, file, old, new, code):
    folder, line = edited(tmp_path, file, old, new)
    errors = [one for one in findings(folder=folder) if one.severity == "error"]
    places = {(one.code, one.file.rpartition("/")[2], one.line) for one in errors}
    assert places == {(code, file, line)}


def test_a_bonus_dies_with_the_last_mission_that_it_helps():
    game = load_game(FOLDER, Report())
    missions = game.decks["missions"]
    kept = tuple(card for card in missions.cards if "Animals" not in (card.fields["tags"] or ()))
    decks = {**game.decks, "missions": dataclasses.replace(missions, cards=kept)}
    check_play(dataclasses.replace(game, decks=decks), report := Report(), games_per_count=0)
    dead = [found.cards[0][1] for found in report if found.code == "dead-bonus"]
    assert dead == ["big-game-hunter", "cages", "large-nets"]


@pytest.mark.parametrize("bot", ["sensible", "nearest", "random"])
def test_every_bot_keeps_every_invariant_at_the_large_table(airships, bot):
    engine = airships("rules.victory_points=8", variants=("large-table",))
    for players in range(2, 7):
        playout = play_out(engine, players, seed=players, bots=[bot], secrecy=players == 2)
        assert playout.fault is None
        [winner] = playout.outcome.winners
        assert playout.outcome.scores[winner] >= 8


@pytest.mark.parametrize(("players", "turns"), [(2, 53), (3, 68), (4, 83)])
def test_lengths_are_near_those_of_an_independent_simulation(airships, players, turns):
    engine, plan = airships(), Plan(players, 100, 0, ("nearest",))
    result = summarise(engine.game, plan, play_batch(engine, plan))
    assert result.median_turns == pytest.approx(turns, rel=0.15)


def test_the_sensible_bot_beats_the_random_one(airships):
    engine, plan = airships(), Plan(2, 30, 0, ("random", "sensible"))
    assert summarise(engine.game, plan, play_batch(engine, plan)).seats[1].low > 0.7


def test_the_engine_names_the_rule_values_that_it_reads(airships):
    read = rule_values(airships())
    assert {"victory_points", "limits.crew", "travel", "spoilage_age"} <= read.keys()
    assert "travel.die" not in read
