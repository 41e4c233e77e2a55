"""`balance` in game.yaml, tried on the game of docs/engine.md."""

import json
import shlex

import pytest
from bundled_play import engine_of
from click.testing import CliRunner

import cardgen
from cardgen.cli import main
from cardgen.diagnostics.report import Report
from cardgen.playtests import balance_check
from cardgen.playtests.balance_check import check_balance
from cardgen.system import limits

TOTAL = 'return card.fields["power"] + roll'


def expect(duel, balance):
    return duel.edit("rules:\n", f"balance: {balance}\nrules:\n", "game.yaml")


def findings(duel, *overrides, seed=0):
    check_balance([duel.engine(*overrides)], report := Report(), seed)
    return list(report)


@pytest.fixture
def games_played(monkeypatch):
    counts, play = [], balance_check.play_batch
    monkeypatch.setattr(
        balance_check, "play_batch", lambda e, plan, _: counts.append(plan.games) or play(e, plan)
    )
    return counts


def test_a_game_that_is_too_short_is_found_soon_at_the_expectation(duel, games_played):
    line = expect(duel, "{turns: {min: 6}, card: 40}")
    [found] = findings(duel, "rules.tricks_to_win=1")
    assert (found.code, found.line) == ("unbalanced", line)
    assert found.message.startswith("the median game lasts 3 turns (3 to ")
    assert found.message.endswith("in 3-player games, but balance.turns expects at least 6")
    assert sum(games_played) <= 32


def test_a_seat_that_wins_too_often_is_found(duel):
    line = expect(duel, "{seat: 10}")
    duel.edit(TOTAL, f"{TOTAL} + 3 * (seat == 1)")
    [found] = findings(duel)
    assert (found.line, found.message[:20]) == (line, "being Player 2 adds ")


def test_check_finds_a_strong_card_and_its_command_gives_the_same_figures(duel):
    expect(duel, "{card: 15}")
    duel.edit("tricks_to_win: 3", "tricks_to_win: 1", "game.yaml")
    line = duel.edit("power: 4, count: 6", "power: 40, count: 2", "game.yaml")
    [found] = [one for one in cardgen.check("duel", allow_code=True) if one.severity == "error"]
    assert (found.code, found.line, found.cards) == ("unbalanced", line, (("cards", "sword"),))
    command = shlex.split(found.hint.partition("cardgen ")[2])
    [row] = [r for r in CliRunner().invoke(main, command).output.splitlines() if "Best card" in r]
    value, low, _, high = row.split()[3:7]
    assert f"drawing Sword adds {value} percentage points ({low} to {high})" in found.message
    assert row.endswith("broken")
    [entry] = json.loads(CliRunner().invoke(main, [*command, "--format", "json"]).stdout)[
        "expectations"
    ]
    assert (entry["subject"], entry["max"], entry["broken"]) == ("Sword", 0.15, True)


@pytest.mark.parametrize("seed", range(4))
def test_figures_that_are_right_at_their_limits_raise_no_alarm(duel, seed):
    expect(duel, "{seat: 0, card: 0}")
    duel.edit(TOTAL, "return roll")
    assert findings(duel, "rules.tricks_to_win=1", seed=seed) == []


def test_a_card_that_only_winners_get_is_not_taken_for_the_cause(duel):
    expect(duel, "{card: 10}")
    prizes = "  prizes:\n    cards: [{name: Cup, count: 5}, {name: Medal, count: 5}]\n"
    duel.edit("balance:", f"{prizes}balance:", "game.yaml")
    duel.edit("self.tricks = [", 'self.prizes = table.deck("prizes")\n        self.tricks = [')
    duel.edit("self.tricks = [", 'self.won = table.pile_each("won")\n        self.tricks = [')
    duel.edit("[winner] += 1", "[winner] += 1; self.won[winner].add(self.prizes.draw())")
    duel.edit(TOTAL, "return roll")
    assert findings(duel, "rules.tricks_to_win=1") == []
    cup = cardgen.playtest("duel", games=50, allow_code=True).cards[3]
    assert (cup.card.name, cup.drawn.games > 25) == ("Cup", True)


def test_clear_evidence_takes_few_games_and_no_expectation_none(duel, games_played):
    assert (findings(duel), games_played) == ([], [])
    expect(duel, "{turns: {min: 2, max: 99}, seat: 50}")
    assert (findings(duel), sum(games_played)) == ([], 32)


def test_each_variant_is_held_to_its_own_expectation(duel):
    variants = "variants:\n  quick: {rules: {tricks_to_win: 1}}\n"
    expect(duel, f"{{turns: {{min: 6}}}}\n{variants}")

    def errors():
        return [one for one in cardgen.check("duel", allow_code=True) if one.severity == "error"]

    [found] = errors()
    assert "under quick" in found.message
    assert "--variant quick" in found.hint
    duel.edit("quick: {", "quick: {balance: {turns: {min: 2}}, ", "game.yaml")
    assert errors() == []


def test_what_cannot_be_tested_is_not_passed_in_silence(duel, monkeypatch):
    expect(duel, "{card: 50}")
    duel.edit('table.deck("cards")', 'table.pile("cards", table.game.decks["cards"])')
    assert [found.code for found in findings(duel)] == ["balance-untested"]
    monkeypatch.setattr(limits, "STEPS_IN_BALANCE", 1000)
    assert ["past the limit" in found.message for found in findings(duel)] == [True]


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ("{turns: {min: 9, max: 3}}", "out-of-range"),
        ("{seat: 150}", "out-of-range"),
        ("{cards: 5}", "unknown-key"),
        ("{turns: 40}", "wrong-type"),
    ],
)
def test_a_faulty_expectation_is_one_error(duel, written, code):
    line = expect(duel, written)
    errors = [one for one in cardgen.check("duel", allow_code=True) if one.severity == "error"]
    assert [(found.code, found.line) for found in errors] == [(code, line)]


@pytest.mark.parametrize(
    ("name", "slip", "said"),
    [
        ("airships", "decks.crew.cards.aeronaut.bonuses={Speed: 40}", "drawing Aeronaut adds"),
        ("airships", "rules.victory_points=2", "the median game lasts"),
        ("voyage", "decks.treasures.cards.larkspur-4.value=40", "drawing Jar of Honey adds"),
    ],
)
def test_the_bundled_games_expectations_find_a_slip(name, slip, said):
    check_balance([engine_of(name, slip)], report := Report())
    assert [found.message.startswith(said) for found in report] == [True]
