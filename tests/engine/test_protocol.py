from collections import Counter

import pytest

from cardgen.diagnostics.errors import Fault
from cardgen.engine import Action, Band, Decision, DiceTable, Outcome, Seat
from cardgen.engine.actions import IllegalAction
from cardgen.engine.chance import Chance
from cardgen.engine.match import Match
from cardgen.engine.runner import play_out
from cardgen.model.dice import parse_dice
from cardgen.playtests.transcript import transcribe


@pytest.fixture
def match(duel):
    match = Match(duel.engine(), players=2, seed=1)
    match.start()
    return match


def test_the_documented_game_is_short(duel):
    assert len((duel.folder / "rules.py").read_text("utf-8").splitlines()) < 100


def test_an_action_has_a_stable_text_form(match):
    sword = match.table.game.decks["cards"].cards[2]
    action = Action("give", sword, Seat(1), 3)
    assert (str(action), action.title) == ("give sword, Player 2, 3", "give Sword, Player 2, 3")
    assert {action} == {Action("give", sword, Seat(1), 3)}
    assert Decision(0, "gift", [action]).find("Give SWORD, player 2, 3") is action


def test_text_tells_signs_and_lists_of_numbers_apart():
    actions = [Action("bid", 12), Action("bid", 1, 2), Action("bid", -12)]
    decision = Decision(0, "bid", actions)
    assert [decision.find(text) for text in ("Bid 12", "Bid 1 2", "Bid -12")] == actions


def test_an_illegal_action_is_refused_with_its_reason_and_changes_nothing(match):
    decision = match.decision
    with pytest.raises(IllegalAction, match='may not "play Axe": play a card from your hand'):
        match.apply("play Axe")
    with pytest.raises(IllegalAction, match="Player 1 is to act"):
        match.apply(decision.actions[0], seat=1)
    assert match.decision is decision
    while match.decision:
        match.apply(str(match.decision.actions[0]))
    assert max(match.outcome.scores) == 3
    with pytest.raises(IllegalAction, match="after the end"):
        match.apply("play Dagger")


def test_a_view_shows_ones_own_hand_and_only_the_size_of_the_rest(match):
    view = match.views[0]
    assert view.cards("hand", 0) == list(match.state.hands[0])
    assert view.pile("hand", 1) == (None, None, None)
    assert view.pile("cards") == (None,) * 12


def test_a_face_down_card_is_remembered_until_it_moves_or_is_shuffled(match):
    deck, hand = match.state.deck, match.state.hands[1]
    card = deck.add(deck.draw(), known_to=[1])
    assert (deck.seen(0)[-1], deck.seen(1)[-2:]) == (None, (None, card))
    deck.shuffle()
    assert set(deck.seen(1)) == {None}
    hand.reveal_to(0)
    hand.add(deck.draw())
    assert hand.seen(0) == (*list(hand)[:3], None)


def test_a_secret_event_reaches_only_its_witnesses(match):
    match.table.say("peek", "{seat} peeks.", 1, seen_by=[1])
    assert [view.events()[-1].kind for view in match.views] == ["turn", "peek"]


def test_braces_in_a_cards_name_stay_text(duel):
    duel.edit("name: Sword", "name: '{seat.__class__}'", "game.yaml")
    assert any("plays {seat.__class__}" in line for line in transcribe(duel.engine(), 2, 1)[0])


def test_a_seed_gives_one_game_whether_or_not_it_is_checked(duel):
    engine = duel.engine()

    def story(seed, **checks):
        return list(map(str, play_out(engine, 3, seed, ["random"], **checks).match.table.events))

    assert story(1, checked=False) == story(1, secrecy=True) != story(2)


def test_shuffles_and_rolls_are_fair():
    chance, orders = Chance(0), Counter()
    for _ in range(6000):
        chance.shuffle(items := [0, 1, 2])
        orders[tuple(items)] += 1
    rolls = Counter(chance.roll(2, 6) for _ in range(7200))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
    assert sorted(rolls) == list(range(2, 13))
    assert rolls[7] == pytest.approx(1200, abs=100)


@pytest.mark.parametrize(("die", "totals"), [(6, (1, 6)), ("D100", (1, 100)), ("2d6", (2, 12))])
def test_dice_are_read(die, totals):
    assert (parse_dice(die).totals[0], parse_dice(die).totals[-1]) == totals


@pytest.mark.parametrize("die", [0, "", "2d", "0d6", "d6+1", "-6", "1000d6", "٦"])
def test_other_dice_are_refused(die):
    with pytest.raises(Fault, match="is not a die"):
        parse_dice(die)


def test_a_total_off_a_dice_table_is_in_the_end_band_but_a_gap_is_a_fault():
    bands = (Band(low=1, high=2, result="low"), Band(low=4, high=6, result="high"))
    table = DiceTable(die="6", bands=bands)
    assert [table.band(total).result for total in (-3, 2, 4, 9)] == ["low", "low", "high", "high"]
    with pytest.raises(Fault, match="no band holds a roll of 3"):
        table.band(3)


def test_ties_share_the_win():
    assert Outcome.highest([5, 2, 5]).winners == [0, 2]
