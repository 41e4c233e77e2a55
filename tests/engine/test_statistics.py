import json
from collections import Counter
from random import Random

import pytest

from cardgen.playtests import batch
from cardgen.playtests.batch import Plan, play_batch
from cardgen.playtests.intervals import Split, advantage, mean, median, proportion
from cardgen.playtests.statistics import summarise


def measure(engine, plan, jobs=1):
    return summarise(engine.game, plan, play_batch(engine, plan, jobs))


def test_wilson_intervals_have_their_known_values():
    assert proportion(50, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert proportion(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert proportion(20, 20) == pytest.approx((1, 0.8389, 1), abs=1e-4)


def test_the_interval_of_a_median_is_between_ranks():
    assert median(range(1, 101)) == (50.5, 40, 61)
    assert median([7]) == mean([7]) == (7, 7, 7)


@pytest.mark.parametrize("chance_to_win", [0.25, 0.4])
def test_the_interval_of_an_effect_holds_the_truth_nineteen_times_in_twenty(chance_to_win):
    random, truth, held = Random(1), chance_to_win - (1 - chance_to_win) / 3, 0
    for _ in range(600):
        wins = (int(random.random() < chance_to_win) for _ in range(150))
        held += not advantage(Counter(Split(1, won, 3, 1 - won) for won in wins)).excludes(truth)
    assert 0.925 < held / 600 < 0.975


def test_a_card_that_everyone_has_has_no_effect_to_measure():
    assert advantage({Split(2, 1, 0, 0): 10}) is None


def test_a_planted_strong_card_and_a_favoured_seat_are_found(duel):
    duel.edit("power: 4, count: 6", "power: 9, count: 2", "game.yaml")
    duel.edit('return card.fields["power"] + roll', 'return card.fields["power"] + roll + seat')
    result = measure(duel.engine(), Plan(2, 400, 0, ("sensible",)))
    effects = {effect.card.name: effect.dealt.effect for effect in result.cards}
    assert effects["Sword"].low > 0
    assert result.seats[1].low > 0.5
    assert sum(result.win_share_by_seat) == pytest.approx(1)


def test_a_shared_win_is_split_between_seats(duel):
    duel.edit("Outcome.highest(self.tricks)", "Outcome([0, 2])")
    result = measure(duel.engine(), Plan(3, 10, 0, ("random",)))
    assert (result.win_share_by_seat, result.shared_wins.value) == ([0.5, 0, 0.5], 1)


def test_any_number_of_jobs_gives_the_same_result(duel, start_method):
    engine, plan = duel.engine(), Plan(3, 110, 5, ("sensible", "random"))
    alone, shared = (json.dumps(measure(engine, plan, jobs).as_json()) for jobs in (1, 2))
    assert alone == shared


def test_runs_with_different_seeds_share_no_game():
    assert Plan(2, batch.MOST_GAMES, 0, ()).seeds[-1] < Plan(2, 1, 1, ()).seeds[0]
