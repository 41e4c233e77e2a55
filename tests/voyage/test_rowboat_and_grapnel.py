"""The Rowboat and Grapnel expansions, a test for each rule."""

from collections import Counter
from functools import partial

import pytest

STAY = "2: stay; 3: stay; "
BOAT = "Bird Rowboat"


@pytest.fixture
def row(fly):
    """Player 2 is in the rowboat, and the airship has finished."""
    return partial(fly, rider=2, aboard=[], piles={"rowboat": BOAT})


def added_by(voyage, name):
    deck = voyage(variants=(name,)).game.decks["equipment"]
    return Counter(card.fields["effect"] for card in deck if card.fields["expansion"] == name)


def test_rowboat_adds_its_cards(voyage):
    cards = {"rowboat": 4, "desperate-need": 2, "new-equipment": 2, "spy": 2}
    assert added_by(voyage, "rowboat") == cards


def test_all_players_may_play_pre_roll_cards_and_then_the_captain_rolls(fly):
    hands = {1: "Spy", 2: "New Equipment", 3: "Desperate Need"}
    flight = fly("clear clear", "2: stay", hands=hands, aboard=[1, 2], variants=("rowboat",))
    assert flight.offered("play") == {(player, "before-roll") for player in (1, 2, 3)}


def test_a_spy_sees_one_hand(fly):
    flight = fly("", "2: play Spy, Player 1", hands={1: "Cannon", 2: "Spy", 3: "Turbo"})
    spy, other = flight.match.views[1:]
    assert [card.name for card in spy.cards("hand", 0)] == ["Cannon"]
    assert spy.cards("hand", 2) == other.cards("hand", 0) == []


def test_new_equipment_discards_any_cards_and_draws_as_many(fly):
    script = "2: play New Equipment; 2: discard Cannon; 2: discard Compass"
    hands = {2: "New Equipment; Cannon; Compass; Foghorn"}
    assert fly("", script, hands=hands, draws="Turbo; Turbo").hand(2) == ["Foghorn", *["Turbo"] * 2]


def test_desperate_need_takes_a_random_card_from_another_player(fly):
    hands = {1: "Cannon; Turbo", 2: "Desperate Need"}
    flight = fly("", "2: play Desperate Need, Player 1", hands=hands, draws="Turbo")
    assert (flight.hand(1), flight.hand(2)) == (["Cannon"], ["Turbo"])
    assert not any("Turbo" in str(event) for event in flight.match.views[2].events())


def test_passengers_board_the_one_seat_rowboat_clockwise_with_a_card(fly):
    hands = {3: BOAT, 4: "Cloud Rowboat"}
    flight = fly("clear clear", f"2: stay; 3: play {BOAT}; 4: stay", hands=hands, players=4)
    assert (flight["rider"], flight["aboard"], flight.won(3)) == (3, [1, 2, 4], [])
    assert flight.offered("play") == {(3, "passenger")}


def test_the_captain_may_take_the_rowboat_before_declaring_and_command_passes(fly):
    flight = fly("birds clear", f"2: leave; 3: stay; 1: play {BOAT}", hands={1: BOAT, 3: "Foghorn"})
    assert (flight["rider"], flight["city"], flight.hand(3)) == (1, "Saffron", [])


def test_only_a_lone_captain_may_board_after_declaring_failure(fly):
    flight = fly("birds birds", f"1: pass; 1: play {BOAT}", hands={1: BOAT}, aboard=[1])
    assert (flight.declared(), flight["rider"], flight["crashes"]) == (["failure"], 1, 0)
    assert fly("birds birds", STAY, hands={1: BOAT}).offered("play") == {(1, "declaring")}


def test_the_airship_resolves_first_then_the_rowboat_takes_a_separate_turn(fly):
    where = {"rider": 2, "rowboat_city": "Halcyon", "piles": {"rowboat": BOAT}}
    flight = fly("clear " * 6, "3: stay", turns=2, **where)
    rolls = [(one.details["vessel"], len(one.details["dice"])) for one in flight.said("roll")]
    assert rolls == [("airship", 2), ("rowboat", 4)]
    assert (flight["city"], flight["rowboat city"]) == ("Saffron", "Starfall")


def test_the_rowboats_immunity_ignores_every_matching_hazard(row):
    flight = row("birds birds", hands={2: "Foghorn"})
    assert (flight["rowboat city"], flight.hand(2)) == ("Saffron", ["Foghorn"])


def test_the_rider_may_land_before_rolling(row):
    flight = row("", "2: leave")
    assert (flight.won(2), [card.name for card in flight.sky.discards]) == (["bellwether"], [BOAT])


def test_the_rider_pays_other_hazards_from_their_own_hand(row):
    assert row("birds clouds", hands={2: "Compass"}).hand(2) == []
    assert row("birds clouds", hands={1: "Compass"})["crashes"] == 1


def test_the_rider_cannot_use_help_or_ejection(row):
    cards = "Help with Clouds; Ejection"
    flight = row(
        "clear clear clouds clear", "3: stay", hands={1: cards, 2: cards}, aboard=[1, 3], turns=2
    )
    assert (flight["crashes"], flight.offered("offer")) == (1, set())
    assert {player for player, _ in flight.offered("play Ejection")} == {1}
    assert not flight.offered("play Ejection, Player 2")


def test_other_reactions_apply_to_the_active_vessel(row):
    hands = {1: "Bandit; Wind Gust; Alternative Route", 2: "Jetpack"}
    script = "1: play Bandit; 1: play Wind Gust; 2: reserve Jetpack"
    flight = row("birds birds clear clouds", script, hands=hands)
    assert (flight["crashes"], flight.won(2)) == (1, ["bellwether"])
    assert not flight.offered("play Alternative Route")


def test_one_vessel_crashing_does_not_end_the_others_voyage(row):
    flight = row("clouds clouds clear clear", "3: stay", aboard=[1, 3], turns=2)
    assert (flight["aboard"], flight["rowboat city"]) == ([], "Saffron")
    flight = row("clear clear clouds clouds", "3: stay", aboard=[1, 3], turns=2)
    assert (flight["aboard"], flight["rider"], flight["city"]) == ([1, 3], None, "Saffron")


def test_everyone_draws_and_returns_only_after_both_have_finished(row):
    assert row("clouds clouds", "3: stay", aboard=[1, 3], until="").said("draw") == []
    flight = row("clouds clouds", "3: stay; 2: leave", aboard=[1, 3], turns=2, until="")
    assert (flight["aboard"], len(flight.said("draw"))) == ([1, 2, 3], 3)


def test_a_vessel_with_no_treasure_ahead_is_at_the_last_city(row):
    assert row("", city="Starfall", only={"aurelia": ""}).won(2) == ["starfall"]


def test_grapnel_adds_its_cards(voyage):
    assert added_by(voyage, "grapnel") == {"grapnel": 2, "instructor": 2}


def test_a_grapnel_reboards_and_returns_the_new_treasure_to_its_city(fly):
    script = "2: leave; 3: stay; 2: play Grapnel"
    flight = fly("clear clear", script, hands={2: "Grapnel"}, won={2: "Sun Crown"})
    assert (flight["aboard"], flight["captain"], flight.won(2)) == ([1, 2, 3], 2, ["aurelia"])
    assert len(flight.sky.cities[2]) == 10


def test_a_grapnel_needs_a_successful_flight_and_a_departure_on_this_leg(fly):
    hands, leaves = {2: "Grapnel; Mooring Line"}, "2: leave; 3: stay; "
    assert not fly("birds birds", leaves, hands=hands).offered("play Grapnel")
    assert not fly("clear clear", "3: stay", hands=hands, aboard=[1, 3]).offered("play Grapnel")
    moored = fly("clear clear", leaves + "2: play Mooring Line", hands=hands)
    assert not moored.offered("play Grapnel")


def test_a_grapnel_undoes_an_ejection(fly):
    script = STAY + "1: play Ejection, Player 2; 2: play Grapnel"
    assert fly("clear clear", script, hands={1: "Ejection", 2: "Grapnel"})["aboard"] == [1, 2, 3]


def test_an_instructor_is_optional(fly):
    flight = fly("clear clear", "2: leave; 2: pass; 3: stay", hands={2: "Instructor"})
    assert (flight.hand(2), flight.won(2)) == (["Instructor"], ["bellwether"])


def test_an_instructor_chooses_from_the_pile_in_private_and_shuffles_the_rest(fly):
    script = "2: leave; 2: play Instructor; 2: take Golden Fleece; 3: stay"
    flight = fly("clear clear", script, hands={2: "Instructor"})
    assert flight["Player 2 score"] == 9
    assert flight.match.views[1].cards("bellwether") == []
    assert not any("Fleece" in str(event) for event in flight.match.views[0].events())
    before = fly("clear clear", STAY, hands={2: "Instructor"}).sky.cities[2]
    assert list(flight.sky.cities[2]) != [card for card in before if card.name != "Golden Fleece"]


def test_a_grapnel_comes_before_the_last_city_pays(fly):
    script = "2: leave; 3: stay; 2: play Grapnel"
    assert fly("clear " * 4, script, hands={2: "Grapnel"}, city="Starfall").won(2) == ["aurelia"]


def test_a_mooring_line_holds_the_rowboat_too(row):
    flight = row("birds birds", "1: play Mooring Line", hands={1: "Mooring Line"})
    assert (flight["rider"], flight["rowboat city"]) == (2, "Bellwether")
