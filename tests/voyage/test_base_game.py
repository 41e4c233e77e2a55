"""The base game, a test for each rule."""

from collections import Counter
from functools import partial

import pytest

from cardgen.engine.match import Match

STAY = "2: stay; 3: stay; "
CROWNS = "Sun Crown; Sun Crown"


@pytest.fixture
def base(fly):
    return partial(fly, variants=())


@pytest.mark.parametrize(("players", "cards"), [(2, 8), (3, 8), (4, 6), (5, 6), (6, 6)])
def test_hands_by_player_count(voyage, players, cards):
    match = Match(voyage(), players, 1)
    match.start()
    assert [len(hand) for hand in match.state.sky.hands] == [cards] * players
    assert match.state.facts()["city"] == "Larkspur"


def test_the_equipment_and_the_die(voyage):
    match = Match(voyage(), 2, 1)
    counts = Counter(card.name for card in match.state.sky.deck)
    tools = {"Compass": 20, "Lightning Arrester": 18, "Foghorn": 16, "Cannon": 14, "Turbo": 8}
    assert counts == tools | dict.fromkeys(
        ["Ejection", "Jetpack", "Alternative Route", "Wind Gust"], 2
    )
    faces = match.state.sky.catalog.faces
    assert faces == ("clouds", "lightning", "birds", "pirates", "clear", "clear")


def test_command_passes_clockwise_to_the_next_player_aboard(base):
    flight = base("clear clear", "2: leave; 3: stay")
    assert (flight["city"], flight["captain"]) == ("Saffron", 3)


def test_fifty_points_end_the_game_only_when_the_voyage_ends(base):
    assert base("clear clear", STAY, won={2: CROWNS}).match.outcome is None
    ended = base("birds birds", STAY, won={2: CROWNS}, until="")
    assert ended.match.outcome.winners == (1,)


def test_forty_nine_points_do_not_end_the_game(base):
    flight = base("birds birds", STAY, won={2: "Sun Crown; Fallen Star; Brass Bell"}, until="")
    assert flight.match.outcome is None
    assert flight["aboard"] == [1, 2, 3]


def test_the_highest_score_wins_and_ties_share(base):
    won = {1: CROWNS, 2: f"{CROWNS}; Lark Feather", 3: f"{CROWNS}; Lark Feather"}
    assert base("birds birds", STAY, won=won, until="").match.outcome.winners == (1, 2)


def test_a_citys_number_is_its_minimum_prize(voyage):
    for city in Match(voyage(), 2, 1).state.sky.catalog.cities:
        prizes = [card.fields["value"] for card in city.treasures if card.name != "Spyglass"]
        assert min(prizes) == city.number


def test_disembarking_draws_the_top_card(base):
    only = {"bellwether": "Golden Fleece; Brass Bell; Weathervane"}
    flight = base("clear clear", "2: leave; 3: leave", only=only)
    assert (flight["Player 2 score"], flight["Player 3 score"]) == (6, 4)


def test_an_exhausted_city_is_skipped_and_the_destination_sets_the_dice(base):
    assert base("clear clear clear", STAY, only={"saffron": ""})["city"] == "Glasshaven"


def test_nobody_gets_off_at_an_emptied_city(base):
    flight = base("clear clear", "2: leave", only={"bellwether": "Brass Bell"})
    assert flight.offered("leave") == {(2, "passenger")}
    assert not base("clear clear", aboard=[1], only={"bellwether": ""}).offered("leave")


def test_treasures_scores_and_hands_stay_secret(base):
    flight = base("clear clear", "2: leave; 3: stay", hands={2: "Cannon"}, draws="Weathervane")
    other, own = flight.match.views[0], flight.match.views[1]
    assert other.pile("treasures", 1) == other.pile("hand", 1) == (None,)
    assert set(other.pile("bellwether")) == {None}
    assert not any("Weathervane" in str(event) for event in other.events())
    assert any("Weathervane" in str(event) for event in own.events())


@pytest.mark.parametrize(("city", "dice"), [("Larkspur", 2), ("Saffron", 3), ("Halcyon", 4)])
def test_the_captain_rolls_two_to_four_dice(base, city, dice):
    assert len(base("clear " * dice, STAY, city=city)["dice"]) == dice


def test_passengers_choose_once_each_clockwise_from_the_captain(base):
    flight = base("birds birds", "4: stay; 1: leave; 2: stay", players=4, captain=3)
    assert [one.seat + 1 for one in flight.asked] == [4, 1, 2]


@pytest.mark.parametrize(
    ("face", "tool"),
    [
        ("clouds", "Compass"),
        ("lightning", "Lightning Arrester"),
        ("birds", "Foghorn"),
        ("pirates", "Cannon"),
    ],
)
def test_each_hazard_is_matched_by_its_tool_which_must_be_paid(base, face, tool):
    tools = ["Cannon", "Compass", "Foghorn", "Lightning Arrester"]
    flight = base(f"{face} clear", STAY, hands={1: ";".join([*tools, "Turbo"])})
    assert flight.hand(1) == [*(one for one in tools if one != tool), "Turbo"]
    assert not flight.offered("declare failure")


def test_duplicate_hazards_need_duplicate_tools(base):
    assert base("birds birds", STAY, hands={1: "Foghorn; Cannon"})["crashes"] == 1
    assert base("birds birds", STAY, hands={1: "Foghorn; Foghorn"}).hand(1) == []


def test_clear_dice_cost_nothing(base):
    flight = base("clear clear", STAY, hands={1: "Compass"})
    assert (flight["city"], flight.hand(1)) == ("Saffron", ["Compass"])


def test_the_captain_declares_after_the_passengers_decide_then_resolves(base):
    kinds = [event.kind for event in base("birds clear", STAY, hands={1: "Foghorn"}).events]
    assert kinds == ["turn", "roll", "stay", "stay", "declare", "pay", "arrive"]


def test_turbo_is_spent_only_for_missing_tools(base):
    flight = base("birds clouds", STAY + "1: declare success", hands={1: "Turbo; Turbo; Compass"})
    assert (flight["city"], flight.hand(1)) == ("Saffron", ["Turbo"])


def test_turbo_withheld(base):
    flight = base("birds clouds", STAY + "1: declare failure", hands={1: "Turbo; Compass"})
    assert (flight["crashes"], flight.hand(1)) == (1, ["Compass", "Turbo"])


def test_a_crash_wins_nothing_and_earlier_treasures_are_safe(base):
    flight = base("birds birds", "2: stay; 3: leave", won={2: "Sun Crown"})
    assert [flight.won(n) for n in (1, 2, 3)] == [[], ["aurelia"], ["bellwether"]]


def test_reactions_are_played_while_declaring_or_resolving(base):
    flight = base("birds clear", STAY, hands={2: "Wind Gust; Alternative Route"})
    assert flight.offered("play Wind Gust") == {(2, "declaring"), (2, "resolving")}
    assert flight.offered("play Alternative Route") == {(2, "resolving")}


def test_reactions_are_first_come_first_served(base):
    def first(seed):
        flight = base("clear clear", STAY, hands={2: "Wind Gust", 3: "Wind Gust"}, seed=seed)
        return flight.asked[2].seat + 1

    assert {first(seed) for seed in range(8)} == {2, 3}


def test_there_is_no_reaction_timer_so_one_who_passed_may_still_answer(base):
    hands = {2: "Wind Gust", 3: "Wind Gust"}
    script = STAY + "2: pass; 3: play Wind Gust; 2: play Wind Gust"
    flight = base("clear clear clear clear clear clear", script, hands=hands)
    assert len(flight.said("reroll")) == 2


def test_cards_stay_in_hand_and_everyone_draws_one_for_the_next_voyage(base):
    flight = base("birds birds", STAY, hands={2: "Cannon; Turbo"}, until="")
    assert [len(flight.hand(n)) for n in (1, 2, 3)] == [1, 3, 1]
    assert {"Cannon", "Turbo"} <= set(flight.hand(2))


def test_a_new_voyage_starts_at_the_first_city_with_treasure_left_of_the_last_captain(base):
    flight = base(
        "birds birds", "1: stay", captain=2, aboard=[1, 2], only={"larkspur": ""}, until=""
    )
    assert (flight["city"], flight["captain"]) == ("Tinwhistle", 3)


def test_an_empty_deck_is_rebuilt_from_the_discards(base):
    discards = {"discards": "Turbo; Turbo; Turbo"}
    flight = base("birds birds", STAY, only={"equipment": ""}, piles=discards, until="")
    assert [flight.hand(n) for n in (1, 2, 3)] == [["Turbo"]] * 3


def test_a_captain_may_disembark_only_when_alone_before_rolling(base):
    assert base("", "1: leave", aboard=[1]).won(1) == ["bellwether"]
    flight = base("birds birds", "2: leave; 3: leave")
    assert flight.offered("leave") == {(2, "passenger"), (3, "passenger")}


def test_at_the_last_city_all_aboard_draw_captain_first(base):
    only = {"aurelia": "Sun Crown; Sun Crown"}
    flight = base("clear " * 4, "3: stay; 1: stay", city="Starfall", captain=2, only=only)
    assert [flight.won(n) for n in (1, 2, 3)] == [[], ["aurelia"], ["aurelia"]]
    assert flight.said("voyage-end")


def test_the_last_city_is_the_last_one_with_treasure(base):
    flight = base("clear " * 4, STAY, city="Halcyon", only={"aurelia": ""})
    assert [flight.won(n) for n in (1, 2, 3)] == [["starfall"]] * 3


def test_ejection_puts_off_a_passenger_never_the_captain(base):
    hands = {2: "Ejection", 4: "Ejection"}
    script = STAY + "4: leave; 2: play Ejection, Player 3"
    flight = base("clear clear", script, hands=hands, players=4)
    assert (flight["aboard"], flight.won(3)) == ([1, 2], ["bellwether"])
    assert not flight.offered("play Ejection, Player 1")
    assert flight.offered("play Ejection") == {(2, "declaring")}


def test_at_an_emptied_city_ejection_is_barred_and_a_jetpack_wins_nothing(base):
    hands = {2: "Ejection; Jetpack"}
    flight = base("birds birds", "2: play Jetpack", hands=hands, only={"bellwether": ""})
    assert (flight.hand(2), flight.won(2)) == (["Ejection"], [])
    assert not flight.offered("play Ejection")


def test_a_jetpack_leaves_a_crashing_vessel_with_a_treasure_of_the_city_it_left(base):
    hands = {1: "Jetpack", 2: "Jetpack"}
    flight = base("birds birds", STAY + "2: play Jetpack; 1: play Jetpack", hands=hands)
    assert [flight.won(n) for n in (1, 2, 3)] == [["bellwether"], ["bellwether"], []]
    assert flight.offered("play Jetpack") == {(2, "resolving"), (1, "crash")}
    assert not base("clear clear", STAY, hands=hands).offered("play Jetpack")


def test_alternative_route_rerolls_dice_of_the_captains_choice(base):
    hands = {1: "Compass", 2: "Alternative Route", 3: "Alternative Route"}
    script = "2: stay; 3: leave; 2: play Alternative Route; 1: reroll birds"
    flight = base("birds clouds clear", script, hands=hands)
    assert (flight.declared(), flight["city"]) == (["failure", "success"], "Saffron")
    assert flight.offered("play Alternative") == {(2, "resolving")}


def test_wind_gust_rerolls_every_blank_even_from_ashore(base):
    script = "2: stay; 3: leave; 3: play Wind Gust"
    flight = base(
        "clear birds clear clouds pirates", script, hands={3: "Wind Gust"}, city="Saffron"
    )
    assert flight["dice"] == ["birds", "clouds", "pirates"]


def test_a_spyglass_passes_a_failed_leg_and_unspent_scores_two(base):
    won = {1: "larkspur-spyglass", 2: "saffron-spyglass"}
    flight = base("birds clouds", STAY + "1: play Spyglass", won=won, hands={1: "Compass"})
    assert (flight["city"], flight.hand(1)) == ("Saffron", ["Compass"])
    assert (flight["Player 1 score"], flight["Player 2 score"]) == (0, 2)
    assert flight.offered("play Spyglass") == {(1, "spyglass")}
