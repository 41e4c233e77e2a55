"""The Help expansion and its characters, a test for each rule."""

from collections import Counter

import pytest

from cardgen.engine.match import Match

STAY = "2: stay; 3: stay; "
HELP = "Help with Birds"
GAMBLER, MUTINEER, CORSAIR = "Felix Farthing", "Greta Stormcrow", "Isaura Redsash"
TINKER, NAVIGATOR, MESMERIST = "Odo Sprocket", "Wren Meridian", "Madame Zephyrine"


def test_help_adds_its_cards(voyage):
    deck = voyage(variants=("help",)).game.decks["equipment"]
    added = [card.fields for card in deck if card.fields["expansion"] == "help"]
    helps = {"clouds": 2, "lightning": 3, "birds": 4, "pirates": 5}
    assert Counter((card["effect"], card["hazard"]) for card in added) == {
        **{("help", hazard): count for hazard, count in helps.items()},
        **{("tool", hazard): 2 for hazard in helps},
        ("bandit", ""): 2,
        ("mooring-line", ""): 2,
    }


def test_each_player_receives_a_different_character_at_random(voyage):
    def cast(seed):
        match = Match(voyage(variants=("help",)), 6, seed)
        match.start()
        return [card.id for ready in match.state.sky.ready for card in ready]

    assert len(set(cast(1))) == 6
    assert cast(1) != cast(2)


def test_a_power_is_used_once_a_game_and_everyone_sees_ready_or_spent(fly):
    ready = {1: NAVIGATOR, 2: GAMBLER}
    flight = fly(
        "clear",
        f"1: use {NAVIGATOR}",
        ready=ready,
        aboard=[1],
        turns=2,
        city="Saffron",
        set=("terms.city.vespergate.dice=1",),
    )
    assert len([one for one in flight.asked if one.kind == "before-roll"]) == 1
    view = flight.match.views[2]
    assert [card.name for card in view.cards("spent", 0) + view.cards("ready", 1)] == [
        *ready.values()
    ]


def test_a_character_card_gives_its_power_in_full(voyage):
    characters = voyage(variants=("help",)).game.decks["characters"]
    assert characters.two_sided
    assert all(card.fields[key] for card in characters for key in ("who", "when", "text"))


def test_an_upgraded_tool_covers_up_to_two_matching_hazards(fly):
    hands = {1: "Great Foghorn"}
    assert fly("birds birds", STAY, hands=hands)["city"] == "Saffron"
    assert fly("birds birds birds", STAY, hands=hands, city="Saffron")["crashes"] == 1


def test_an_upgraded_tool_must_be_spent_even_for_one(fly):
    flight = fly("birds clear", STAY, hands={1: "Great Foghorn; Turbo"})
    assert flight.hand(1) == ["Turbo"]
    assert not flight.offered("declare failure")


def test_the_captain_chooses_between_plain_and_upgraded_tools(fly):
    flight = fly("birds birds", STAY, hands={1: "Great Foghorn; Foghorn; Foghorn"})
    ways = [action.title for action in flight.match.decision.actions]
    assert ways == ["pay Great Foghorn", "pay Foghorn, Foghorn"]


def test_help_is_offered_only_after_a_failed_declaration(fly):
    assert not fly("birds clear", STAY, hands={1: "Foghorn", 2: HELP}).offered("offer")
    assert fly("birds clear", STAY, hands={2: HELP}).offered("offer") == {(2, "help")}


def test_passengers_select_help_or_pass_in_private(fly):
    def seen_by_the_next(choice):
        flight = fly("birds clear", STAY + choice, hands={2: HELP, 3: HELP}, until="offers")
        view = flight.match.views[2]
        return view.state, view.pile("hand", 1), [str(event) for event in view.events()]

    assert seen_by_the_next(f"2: offer {HELP}") == seen_by_the_next("2: pass")


def test_simultaneous_offers_are_revealed_together_and_all_discarded(fly):
    script = STAY + f"2: offer {HELP}; 3: offer {HELP}"
    flight = fly("birds clear", script, hands={2: HELP, 3: HELP})
    assert [event.kind for event in flight.events][-5:-2] == ["offers", "aid", "aid"]
    assert (flight["city"], flight.hand(2), flight.hand(3)) == ("Saffron", [], [])


def test_each_help_covers_one_matching_hazard(fly):
    hands = {2: f"{HELP}; {HELP}; Help with Clouds"}
    once = fly("birds birds", STAY + f"2: offer {HELP}", hands=hands)
    assert (once["crashes"], once.hand(2)) == (1, [HELP, "Help with Clouds"])
    assert not once.offered("offer Help with Clouds")
    assert fly("birds birds", STAY + f"2: offer {HELP};" * 2, hands=hands)["city"] == "Saffron"


def test_the_captain_must_pay_when_tools_and_help_suffice(fly):
    flight = fly("birds clouds", STAY + f"2: offer {HELP}", hands={1: "Compass", 2: HELP})
    assert (flight["city"], flight.hand(1)) == ("Saffron", [])
    assert not flight.offered("declare failure")


def test_turbo_may_make_up_what_help_leaves(fly):
    script = STAY + f"2: offer {HELP}; 1: declare success"
    assert fly("birds clouds", script, hands={1: "Turbo", 2: HELP})["city"] == "Saffron"


def test_the_captain_the_rider_and_those_ashore_cannot_contribute(fly):
    boat, hands = {"rowboat": "Cloud Rowboat"}, dict.fromkeys([1, 2, 3, 4], HELP)
    flight = fly("birds clear", "2: stay; 4: leave", hands=hands, players=4, rider=3, piles=boat)
    assert flight.offered("offer") == {(2, "help")}


def test_a_reroll_returns_unrevealed_offers(fly):
    script = STAY + f"2: offer {HELP}; 3: play Alternative Route; 1: reroll birds"
    flight = fly("birds clear birds", script, hands={2: HELP, 3: "Alternative Route"})
    assert (flight["crashes"], flight.hand(2)) == (1, [HELP])
    assert len(flight.said("offers")) == 2


def test_help_is_offered_once_per_leg_and_counts_for_the_rest_of_it(fly):
    hands = {2: f"{HELP}; Help with Pirates", 3: "Alternative Route"}
    script = STAY + f"2: offer {HELP}; 3: pass; 3: play Alternative Route; 1: reroll clouds"
    flight = fly("birds clouds pirates", script, hands=hands)
    assert (flight["crashes"], len(flight.said("offers"))) == (1, 1)
    assert fly("birds clouds clear", script, hands=hands)["city"] == "Saffron"


@pytest.mark.parametrize("expansion", ["help", "rowboat", "grapnel"])
def test_in_expanded_games_jetpacks_are_reserved_until_the_crash(fly, expansion):
    script, hands = STAY + "2: reserve Jetpack; 1: reserve Jetpack", {1: "Jetpack", 2: "Jetpack"}
    flight = fly("birds birds", script, hands=hands, variants=(expansion,))
    assert next(one.kind for one in flight.events if one.kind in ("crash", "leave")) == "crash"
    assert [flight.won(n) for n in (1, 2, 3)] == [["bellwether"], ["bellwether"], []]
    assert flight.hand(1) == flight.hand(2) == []


def test_playing_a_jetpack_again_cancels_it(fly):
    flight = fly(
        "birds birds", STAY + "2: reserve Jetpack; 2: cancel Jetpack", hands={2: "Jetpack"}
    )
    assert (flight.hand(2), flight.won(2)) == (["Jetpack"], [])


@pytest.mark.parametrize(
    "rescue", [f"3: offer {HELP}; 2: reserve Jetpack", "2: reserve Jetpack; 1: play Spyglass"]
)
def test_a_rescue_cancels_a_reservation_without_spending_the_jetpack(fly, rescue):
    won = {1: "saffron-spyglass"}
    flight = fly("birds clear", STAY + rescue, hands={2: "Jetpack", 3: HELP}, won=won)
    assert (flight["aboard"], flight.hand(2)) == ([1, 2, 3], ["Jetpack"])


def test_a_reroll_cancels_a_reservation_without_spending_the_jetpack(fly):
    script = STAY + "2: reserve Jetpack; 3: play Wind Gust"
    flight = fly("birds clear birds", script, hands={2: "Jetpack", 3: "Wind Gust"})
    assert (flight["crashes"], flight.hand(2), flight.won(2)) == (1, ["Jetpack"], [])


def test_unused_help_costs_two_points_but_fifty_in_treasure_still_ends_the_game(fly):
    won = {1: "Sun Crown; Sun Crown", 2: "Sun Crown; Fallen Star; Paper Kite"}
    flight = fly("clouds clouds", STAY, won=won, hands={1: f"{HELP}; {HELP}"}, until="")
    assert flight.match.outcome.scores == (46, 47, 0)
    assert flight.match.outcome.winners == (1,)


def test_bandits_add_a_die_each_before_the_roll_up_to_six(fly):
    script, hands = "2: play Bandit; 3: play Bandit; 2: stay", {2: "Bandit", 3: "Bandit"}
    assert len(fly("clear " * 6, script, hands=hands, aboard=[1, 2], city="Halcyon")["dice"]) == 6
    capped = fly("clear " * 4, STAY, hands=hands, city="Halcyon", set=("rules.most_dice=4",))
    assert not capped.offered("play Bandit")


def test_a_mooring_line_from_ashore_holds_a_paid_vessel_and_command_passes(fly):
    hands = {1: "Foghorn", 2: "Mooring Line", 3: "Mooring Line"}
    flight = fly("birds clear", "2: leave; 3: stay; 2: play Mooring Line", hands=hands)
    assert (flight["city"], flight["captain"], flight.hand(1)) == ("Bellwether", 3, [])
    assert flight.offered("play Mooring") == {(2, "paid")}


def test_character_1_discards_a_treasure_to_reroll_all_dice(fly):
    script, won = STAY + f"1: use {GAMBLER}; 1: give up Paper Kite", {1: "Paper Kite; Sun Crown"}
    flight = fly("birds birds clear clear", script, ready={1: GAMBLER}, won=won)
    assert (flight["city"], flight["Player 1 score"]) == ("Saffron", 25)
    assert not fly("birds birds", STAY, ready={1: GAMBLER}).offered("use")
    assert not fly("birds birds", STAY, ready={2: GAMBLER}, won={2: "Paper Kite"}).offered("use")


def test_character_2_takes_command_before_the_declaration(fly):
    flight = fly(
        "birds clear", STAY + f"2: use {MUTINEER}", ready={2: MUTINEER}, hands={2: "Foghorn"}
    )
    assert (flight["city"], flight["captain"], flight.hand(2)) == ("Saffron", 3, [])
    assert fly("birds clear", STAY, ready={2: MUTINEER}).offered("use") == {(2, "declaring")}


def test_character_3_ignores_pirates_on_this_leg(fly):
    flight = fly("pirates pirates", STAY + f"1: use {CORSAIR}", ready={1: CORSAIR})
    assert flight["city"] == "Saffron"
    assert not fly("pirates pirates", STAY, ready={2: CORSAIR}).offered("use")


def test_character_4_draws_two_and_matching_tools_may_pay_for_the_captain(fly):
    script = STAY + f"2: use {TINKER}; 2: lend Foghorn"
    flight = fly("birds clear", script, ready={2: TINKER}, draws="Cannon; Foghorn")
    assert (flight["city"], flight.hand(2)) == ("Saffron", ["Cannon"])
    assert not fly("clear clear", STAY, ready={2: TINKER}).offered("use")


def test_character_4_as_captain_pays_with_what_is_drawn(fly):
    flight = fly(
        "birds clear", STAY + f"1: use {TINKER}", ready={1: TINKER}, draws="Cannon; Foghorn"
    )
    assert (flight["city"], flight.hand(1)) == ("Saffron", ["Cannon"])


def test_character_5_rolls_two_dice_fewer(fly):
    flight = fly("", f"1: use {NAVIGATOR}; {STAY}", ready={1: NAVIGATOR})
    assert (flight["dice"], flight["city"]) == ([], "Saffron")


@pytest.mark.parametrize(("choice", "aboard"), [("stay", [1, 2, 3, 4]), ("leave", [1, 3])])
def test_character_6_makes_an_undecided_passenger_choose_the_same(fly, choice, aboard):
    script = f"2: {choice}; 2: use {MESMERIST}, Player 4; 3: stay"
    flight = fly("clear clear", script, ready={2: MESMERIST}, players=4)
    assert flight["aboard"] == aboard
    assert not fly("clear clear", STAY, ready={3: MESMERIST}).offered("use")
