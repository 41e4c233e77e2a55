"""Each rule of Airships, with scripted dice."""

import pytest

FULL_CREW = "Aeronaut, Diplomat, Scientist, Engineer, Explorer, "
FULL_CREW += "Reporter, Inventor, Mechanic, Doctor, Cowboy"


def said(result, kind):
    return [event for event in result.events if event.kind == kind]


def adventure(mission, location, roll, expect, *, crew="", attachments="", more="", score=0):
    return f"""
    piles:
      open missions: [{mission}]
      Player 1 crew: [{crew}]
      Player 1 attachments: [{attachments}]
    position: {{locations: [{location}, Japan], scores: [{score}, 0], phase: adventure}}
    dice: [{roll}]
    actions: [attempt {mission}, {more}]
    turns: 1
    expect: {{{expect}}}
    """


def test_setup_deals_five_of_each_and_places_airships_on_empty_locations(play):
    play("""
    players: 3
    dice: [10, 20, 30]
    actions: [place India, refused: place India, place China, "Player 3: place North Pole"]
    turns: 0
    expect:
      Player 1 crew count: 5
      Player 3 attachments count: 5
      crew count: 7
      attachments count: 13
      missions count: 37
      Player 2 location: China
      Player 3 score: 0
    """)


def test_the_highest_roll_goes_first_and_only_ties_roll_again(play):
    result = play("{players: 3, dice: [40, 00, 40, 7, 7, 1, 2], expect: {decision: place}}")
    order = [event.details["captain"] for event in said(result, "order")]
    assert order == ["Captain B", "Captain C", "Captain A"]


@pytest.mark.parametrize(
    ("override", "drawing_turns"),
    [
        ("rules.mission_schedule=staggered", [1, 3, 5, 7, 9]),
        ("rules.mission_schedule=together", [1, 2, 3, 7, 8, 9]),
        ("rules.mission_interval=3", [1, 5, 9]),
    ],
)
def test_missions_are_drawn_every_other_turn(play, override, drawing_turns):
    result = play(
        """
        players: 3
        position: {locations: [United Kingdom, United Kingdom, United Kingdom]}
        dice: [1, 1, 1, 1, 1, 1, 1, 1, 1]
        turns: 9
        expect: {}
        """,
        override,
        "rules.spoilage_age=9",
    )
    assert [event.turn for event in said(result, "mission")] == drawing_turns


def test_with_two_players_each_draws_in_every_other_round(play):
    result = play("""
    position: {locations: [United Kingdom, United Kingdom]}
    dice: [1, 1, 1, 1]
    turns: 4
    expect: {open missions count: 2}
    """)
    assert [(event.turn, event.seat) for event in said(result, "mission")] == [(1, 0), (4, 1)]


@pytest.mark.parametrize(("reshuffle", "opened"), [("true", "[Deliver Food]"), ("false", "[]")])
def test_an_empty_mission_deck_is_made_again_from_the_discards(play, reshuffle, opened):
    play(
        f"""
        piles: {{missions: {{only: []}}, missions discards: [Deliver Food]}}
        position: {{locations: [India, Japan]}}
        expect: {{open missions: {opened}}}
        """,
        f"rules.reshuffle_missions={reshuffle}",
    )


@pytest.mark.parametrize(
    ("roll", "actions", "location"),
    [
        (25, "'Player 1': {refused: move Europe}", "United Kingdom"),
        (26, "refused: move Russia, move Europe", "Europe"),
        (75, "refused: move Russia, move North Atlantic Ocean", "North Atlantic Ocean"),
        (75, "stay", "United Kingdom"),
        (76, "refused: move China, move Russia", "Russia"),
        (76, "move Europe", "Europe"),
        (100, "stay", "United Kingdom"),
    ],
)
def test_the_travel_roll_allows_no_one_or_two_moves(play, roll, actions, location):
    play(f"""
    position: {{locations: [United Kingdom, Japan], phase: travel}}
    dice: [{roll}]
    actions: [{actions}]
    expect: {{Player 1 location: {location}}}
    """)


@pytest.mark.parametrize(("roll", "result"), [(19, "delayed"), (20, "steady"), (100, "swift")])
def test_only_speed_is_added_to_the_travel_roll(play, roll, result):
    play(f"""
    piles:
      Player 1 crew: [Engineer, Indian Guide]
      Player 1 attachments: [Wings]
      Player 2 crew: [Aeronaut]
    position: {{locations: [India, Japan], phase: travel}}
    dice: [{roll}]
    expect: {{travel bonus: 6, travel result: {result}}}
    """)


def test_routes_wrap_round_the_map_and_airships_may_share_a_location(play):
    play("""
    position: {locations: [North Pacific Ocean, Japan], phase: travel}
    dice: [50]
    actions: [move Japan]
    expect: {Player 1 location: Japan, Player 2 location: Japan}
    """)


def test_a_mission_on_the_way_cannot_be_attempted(play):
    result = play("""
    piles: {open missions: [French Prime Minister]}
    position: {locations: [United Kingdom, Japan], phase: travel}
    dice: [90]
    actions: [move Russia]
    turns: 1
    expect: {open missions: [French Prime Minister]}
    """)
    assert not said(result, "attempt")


def test_a_delayed_airship_may_attempt_a_mission_where_it_is_even_one_just_drawn(play):
    play("""
    position: {locations: [Europe, Japan]}
    draws: [French Prime Minister]
    dice: [1, 50]
    actions: [attempt French Prime Minister]
    turns: 1
    expect: {Player 1 score: 1}
    """)


def test_a_mission_may_be_left_alone_and_one_elsewhere_is_refused(play):
    result = play("""
    piles: {open missions: [Deliver Food, Japanese Envoy]}
    position: {locations: [North Africa, Japan], phase: adventure}
    actions: [refused: attempt Japanese Envoy, pass]
    turns: 1
    expect: {open missions count: 2, Player 1 score: 0}
    """)
    assert "at the airship's location" in result.refusals[0]


@pytest.mark.parametrize(
    ("roll", "score", "crew"), [(1, -2, 0), (30, -2, 0), (31, 1, 1), (70, 1, 1), (71, 3, 2)]
)
def test_an_adventure_scores_by_its_band_and_always_discards_the_mission(play, roll, score, crew):
    expect = f"Player 1 score: {score}, Player 1 crew count: {crew}, open missions: []"
    expect += ", missions discards: [Deliver Food]"
    more = "draw crew" if crew == 2 else ""
    play(adventure("Deliver Food", "North Africa", roll, expect, crew="Doctor", more=more))


@pytest.mark.parametrize(
    ("mission", "location", "crew", "attachments", "bonus"),
    [
        ("Race Monoplane", "North America", "", "Sails", 4),
        ("Race Monoplane", "North America", "Cowboy, Diplomat", "Cannon", 2),
        ("Rescue Garrison", "North Africa", "Marine Contingent", "Cargo Bay", 8),
        ("Transport Convicts", "Australia", "", "Cages", 5),
        ("Congo Expedition", "South Africa", "African Guide", "Cages", 9),
        ("Deliver Food", "North Africa", "African Guide, Indian Guide", "", 4),
        ("Race to the South Pole", "South Pole", "Eskimo Guide", "Arctic Gear", 8),
        ("Trapped Ice Breaker", "North Pole", "Eskimo Guide", "Rescue Boat", 8),
        ("Galapagos Expedition", "North Pacific Ocean", "Naval Officer", "Rescue Boat", 0),
        ("Egyptology Expedition", "North Africa", "Scientist, Aeronaut", "", 4),
    ],
)
def test_bonuses_to_traits_tags_and_regions_add_up(
    play, mission, location, crew, attachments, bonus
):
    expect = f"adventure bonus: {bonus}, adventure total: {40 + bonus}"
    play(adventure(mission, location, 40, expect, crew=crew, attachments=attachments))


def test_regional_bonuses_can_be_turned_off(play):
    text = adventure("Escort the Rajah", "India", 40, "adventure bonus: 0", crew="Indian Guide")
    play(text, "rules.regional_bonuses=false")


def test_a_total_over_100_is_in_the_top_band(play):
    expect = "adventure total: 104, adventure result: success"
    play(adventure("Japanese Envoy", "Japan", "00", expect, crew="Diplomat", more="draw crew"))


def test_a_reward_comes_after_all_attempts_and_helps_with_none(play):
    play("""
    piles: {open missions: [Gupta Uprising, Escort the Rajah]}
    position: {locations: [India, Japan], phase: adventure}
    dice: [71, 30]
    actions: [attempt Gupta Uprising, attempt Escort the Rajah, draw crew]
    draws: [Diplomat, Diplomat]
    turns: 1
    expect: {adventure bonus: 0, Player 1 score: 1, Player 1 crew: [], crew discards: [Diplomat]}
    """)


@pytest.mark.parametrize(("lost", "deck"), [("Doctor", "crew"), ("Sails", "attachments")])
def test_a_loss_is_from_crew_and_attachments_together(play, lost, deck):
    expect = f"{deck} discards: [{lost}], Player 1 {deck}: []"
    text = adventure("Deliver Food", "North Africa", 5, expect, crew="Doctor", attachments="Sails")
    play(f"{text}draws: [{lost}]")


def test_an_empty_airship_loses_only_points_even_below_zero(play):
    play(adventure("Deliver Food", "North Africa", 5, "Player 1 score: -1", score=1))


@pytest.mark.parametrize("discarded", ["Doctor", "Navigator"])
def test_an_eleventh_crew_is_drawn_before_one_is_discarded(play, discarded):
    expect = f"Player 1 crew count: 10, crew discards: [{discarded}]"
    more = f"draw crew, discard {discarded}"
    text = adventure("Deliver Food", "North Africa", 90, expect, crew=FULL_CREW, more=more)
    play(f"{text}draws: [Navigator]")


def test_fifteen_attachments_are_the_limit(play, airships):
    cards = [card.name for card in airships().game.decks["attachments"]]
    for held, decision in ((14, "none"), (15, "discard")):
        aboard, expect = ", ".join(cards[:held]), f"decision: {decision}"
        more = "draw attachments"
        play(adventure("Deliver Food", "North Africa", 90, expect, attachments=aboard, more=more))


def rewarded(piles, actions, expect):
    return f"""
    piles: {{open missions: [Deliver Food], {piles}}}
    position: {{locations: [North Africa, Japan], phase: adventure}}
    dice: [90]
    actions: [attempt Deliver Food, {actions}]
    turns: 1
    expect: {{Player 1 score: 3, {expect}}}
    """


def test_an_empty_deck_of_crew_is_made_again_from_its_discards(play):
    piles = "crew: {only: []}, crew discards: [Doctor]"
    play(rewarded(piles, "draw crew", "Player 1 crew: [Doctor]"), "rules.reshuffle_missions=false")


def test_a_deck_with_no_cards_and_no_discards_cannot_be_picked(play):
    play(rewarded("crew: {only: []}", "refused: draw crew", "Player 1 attachments count: 1"))


def test_with_both_decks_spent_a_success_gives_only_points(play):
    play(rewarded("crew: {only: []}, attachments: {only: []}", "", "Player 1 crew: []"))


@pytest.mark.parametrize(
    ("age", "dice", "left"), [(6, "", 1), (7, "5", 1), (7, "6", 0), (20, "1", 1)]
)
def test_a_mission_older_than_two_rounds_spoils_on_a_six(play, age, dice, left):
    play(f"""
    players: 3
    piles: {{open missions: [Deliver Food]}}
    position: {{locations: [India, Japan, China], phase: spoilage, ages: {{Deliver Food: {age}}}}}
    dice: [{dice}]
    expect: {{open missions count: {left}, missions discards count: {1 - left}, turn: 2}}
    """)


def test_spoilage_starts_after_the_drawers_turn_two_rounds_on_and_is_rolled_every_turn(play):
    result = play("""
    position: {locations: [United Kingdom, United Kingdom]}
    dice: [1, 1, 1, 1, 1, 1, 2, 1, 6]
    turns: 7
    expect: {missions discards count: 1}
    """)
    assert [event.turn for event in said(result, "spoilage")] == [6, 7]


@pytest.mark.parametrize(("score", "winners"), [(18, "[]"), (19, "[Player 1]"), (25, "[Player 1]")])
def test_twenty_points_win(play, score, winners):
    play(adventure("Deliver Food", "North Africa", 50, f"winners: {winners}", score=score))


def test_victory_is_tested_only_after_the_whole_reputation_phase(play):
    play("""
    piles: {open missions: [Gupta Uprising, Escort the Rajah]}
    position: {locations: [India, Japan], scores: [19, 0], phase: adventure}
    dice: [50, 1]
    actions: [attempt Gupta Uprising, attempt Escort the Rajah]
    turns: 1
    expect: {Player 1 score: 18, over: no}
    """)


def test_the_points_to_win_come_from_the_data(play):
    text = adventure("Deliver Food", "North Africa", 50, "over: yes", score=14)
    play(text, "rules.victory_points=15")


def test_the_large_table_seats_six_and_two_copies_of_a_card_both_count(play):
    play("""
    variants: [large-table]
    players: 6
    dice: [6, 5, 4, 3, 2, 1]
    expect: {Player 6 crew count: 5, crew count: 14, attachments count: 26}
    """)
    text = adventure("Japanese Envoy", "Japan", 40, "adventure bonus: 8", crew="Diplomat, Diplomat")
    play(f"{text}variants: [large-table]")
