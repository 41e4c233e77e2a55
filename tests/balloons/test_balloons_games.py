"""The checks, the invariants and whole games of Balloons."""

import pytest
from bundled_play import read_scenarios

from cardgen.checks.play import check_play
from cardgen.diagnostics.report import Report
from cardgen.engine.runner import play_out
from cardgen.engine.scenarios.replay import replay
from cardgen.games.balloons.baskets import Craft
from cardgen.loading.game import load_game
from cardgen.playtests.batch import Plan, play_batch
from cardgen.playtests.statistics import summarise
from cardgen.system.files import BUNDLED

FOLDER = BUNDLED / "data" / "balloons"
VARIANTS = [(), ("younger",), ("professional",), ("younger", "professional")]


def test_every_worked_example_is_true(balloons):
    scenarios = read_scenarios(FOLDER / "examples.yaml", report := Report())
    results = {
        name: replay(balloons(variants=one.variants), one, report)
        for name, one in scenarios.items()
    }
    assert list(report) == []
    assert len(results) >= 4
    assert all(result.facts and not result.untruths for result in results.values())
    facts = results["professional-scores"].match.state.facts()
    assert (facts["Player 1 baskets"], facts["Player 1 score"]) == ([-1, -2, 2, 3], 2)
    assert (facts["Player 2 baskets"], facts["Player 2 score"]) == ([-3, -1, 2, 1, 2], 1)


@pytest.mark.parametrize(
    ("override", "codes"),
    [
        ("decks.cards.cards.red-balloon.count=3", []),
        ("decks.cards.cards.red-balloon.count=2", ["unfillable-basket"] * 2),
        ("decks.cards.cards.cat-1a.adventurers=11", ["unfillable-basket"]),
        ("terms.colour.red.species=dgo", ["colour-without-species"]),
        ("decks.cards.cards.target.count=3", []),
        ("decks.cards.cards.target.count=2", ["too-few-targets"]),
        ("rules.targets_to_end=6", []),
        ("decks.cards.cards.target.kind=balloon", ["missing-field", "too-few-targets"]),
        ("rules={ending: pile, cards_left: 53}", ["out-of-range"]),
        ("players.max=5", []),
        ("pieces.gears.cards.yellow-gear.count=0", ["impossible-deal"]),
    ],
)
def test_the_games_own_checks(override, codes):
    game = load_game(FOLDER, report := Report(), overrides=[override])
    check_play(game, report, games_per_count=0)
    assert sorted(found.code for found in report if found.severity == "error") == codes


@pytest.mark.parametrize(
    ("basket", "tied", "complaint"),
    [
        ("dog-3a", ["brown-balloon"], "wrong colour"),
        ("dog-1a", ["red-balloon"], "has not lifted off"),
        ("cat-1a", [], "two baskets of one species"),
    ],
)
def test_the_invariants_notice(play, basket, tied, complaint):
    state = play(
        "{piles: {Player 1 waiting: [Two Cats]}, turns: 0, expect: {over: no}}"
    ).match.state
    cards = {card.id: card for card in state.table.game.decks["cards"]}
    craft = Craft(cards[basket], tuple(cards[name] for name in tied))
    state.crafts[0].append(craft)
    assert any("belongs to no basket" in fault for fault in state.invariants())
    state.waiting[0].extend(craft.cards)
    [fault] = state.invariants()
    assert complaint in fault


@pytest.mark.parametrize("variants", VARIANTS, ids="+".join)
@pytest.mark.parametrize("bot", ["sensible", "random"])
def test_games_end_with_every_invariant_held_and_no_card_shown(balloons, variants, bot):
    for players in (2, 3, 4):
        engine = balloons(variants=variants)
        playout = play_out(engine, players, seed=players, bots=[bot], secrecy=players == 3)
        assert playout.fault is None
        assert playout.outcome.winners


def test_a_game_that_nobody_will_end_is_unfinished(balloons, monkeypatch):
    engine = balloons()
    monkeypatch.setitem(engine.rules.bots, "random", lambda view, decision: decision.actions[-1])
    playout = play_out(engine, 2, seed=1, bots=["random"], checked=False)
    assert (playout.outcome, playout.fault.code) == (None, "stalled")


@pytest.mark.parametrize(
    ("variants", "medians"),
    [((), (51, 67, 72)), (("professional",), (41, 55, 64)), (("younger",), (59, 55, 53))],
)
def test_lengths_are_near_those_of_an_independent_simulation(balloons, variants, medians):
    engine = balloons(variants=variants)
    for players, median in enumerate(medians, 2):
        plan = Plan(players, 40, 0, ("sensible",))
        result = summarise(engine.game, plan, play_batch(engine, plan))
        assert result.median_turns == pytest.approx(median, rel=0.15)


def test_the_sensible_bot_beats_the_random_one(balloons):
    engine, plan = balloons(), Plan(2, 60, 0, ("random", "sensible"))
    assert summarise(engine.game, plan, play_batch(engine, plan)).seats[1].low > 0.5


def test_the_sensible_bot_does_not_keep_fetching_a_basket_that_it_may_not_keep(balloons):
    assert play_out(balloons("rules.points={flown: 3, waiting: -1}"), 2, seed=4).fault is None
