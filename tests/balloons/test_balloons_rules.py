"""Each rule of Balloons, as a scripted game."""

import pytest

RULES = {
    "all cards start in one pile, and each player has a gear wheel": """
        players: 4
        turns: 0
        expect: {cards count: 53, Player 1 gear wheels: 1, Player 4 gear wheels: 1}""",
    "turns go clockwise": """
        players: 3
        position: {player: 3}
        draws: [One Dog, One Cat]
        turns: 2
        expect: {Player 3 waiting: [One Dog], Player 1 waiting: [One Cat], Player 2 waiting: []}""",
    "a usable basket must be kept": """
        draws: [Two Dogs]
        actions: [draw, "Player 1": {refused: return}]
        turns: 1
        expect: {Player 1 waiting: [Two Dogs], scattered: []}""",
    "a second basket of a species goes back": """
        piles: {Player 1 waiting: [Two Dogs]}
        draws: [One Dog]
        actions: [draw, "Player 1": {refused: keep}]
        turns: 1
        expect: {Player 1 waiting: [Two Dogs], scattered: [One Dog]}""",
    "baskets of all three species may wait together": """
        piles: {Player 1 waiting: [Two Dogs, One Cat]}
        draws: [One Badger]
        turns: 1
        expect: {Player 1 waiting count: 3}""",
    "a usable balloon must be kept": """
        piles: {Player 1 waiting: [Two Dogs]}
        draws: [Red Balloon]
        actions: [draw, "Player 1": {refused: return}]
        turns: 1
        expect: {Player 1 waiting: [Two Dogs, Red Balloon], Player 1 score: 0}""",
    "a balloon of another colour goes back": """
        piles: {Player 1 waiting: [Two Dogs, One Cat], Player 2 waiting: [One Badger]}
        draws: [Brown Balloon]
        turns: 1
        expect: {scattered: [Brown Balloon], Player 2 score: 0}""",
    "a basket lifts off with a balloon for each adventurer": """
        piles: {Player 1 waiting: [Three Cats, Turquoise Balloon, Turquoise Balloon]}
        draws: [Turquoise Balloon]
        turns: 1
        expect: {Player 1 waiting: [], Player 1 flown count: 4, Player 1 score: 3}""",
    "lift-off makes room for another basket": """
        piles: {Player 1 waiting: [One Dog]}
        draws: [Red Balloon, Two Dogs]
        actions: [turn gear]
        turns: 1
        expect: {Player 1 waiting: [Two Dogs], Player 1 score: 1}""",
    "a target may go back face down": """
        draws: [Target]
        actions: [return]
        turns: 1
        expect: {targets: [], Player 1 remembers: [Target], Player 2 remembers: []}""",
    "a face-up target cannot be taken, and two do not end the game": """
        piles: {targets: [Target]}
        draws: [Target]
        actions: [reveal, pass, "Player 2": {refused: take 1}]
        turns: 2
        expect: {targets count: 2, over: no}""",
    "the third target ends the game before any gear wheel": """
        piles: {targets: [Target, Target], Player 2 flown: [One Cat]}
        draws: [Target]
        actions: [reveal]
        expect: {over: yes, turn: 1, winners: [Player 2]}""",
    "any scattered card may be taken": """
        piles: {scattered: [One Dog, One Cat, One Badger]}
        actions: [refused: take 4, take 2]
        turns: 1
        expect: {Player 1 waiting: [One Cat], scattered: [One Dog, One Badger]}""",
    "all who have seen a scattered card can follow it": """
        players: 3
        draws: [Red Balloon]
        actions: [draw, pass, take 1]
        turns: 2
        expect:
          Player 1 remembers: [Red Balloon]
          Player 2 remembers: [Red Balloon]
          Player 3 remembers: []""",
    "a card that is kept is no longer remembered": """
        piles: {Player 2 waiting: [Two Dogs]}
        draws: [Red Balloon]
        actions: [draw, pass, take 1]
        turns: 2
        expect: {Player 1 remembers: [], Player 2 waiting count: 2}""",
    "the gear wheel draws from the pile, once": """
        piles: {scattered: [One Dog]}
        draws: [Red Balloon, One Cat]
        actions: [draw, turn gear, "Player 1": {refused: take 1}, draw]
        expect: {Player 1 waiting: [One Cat], Player 1 gear wheels: 0, to act: Player 2}""",
    "a spent gear wheel is gone": """
        piles: {scattered: [One Dog, One Cat]}
        position: {gear_wheels: [0, 1]}
        actions: [take 1]
        expect: {to act: Player 2, decision: take}""",
    "play goes on when the pile is gone, and the gear wheel takes a scattered card": """
        piles: {cards: {only: []}, scattered: [One Dog, Target, Red Balloon]}
        actions: [refused: draw, take 1, turn gear, take 2]
        turns: 1
        expect: {Player 1 score: 1, over: no}""",
    "waiting adventurers do not score, and a tie is shared": """
        players: 3
        piles:
          targets: [Target, Target, Target]
          Player 1 flown: [Two Dogs]
          Player 2 flown: [One Dog]
          Player 2 waiting: [Three Cats, Turquoise Balloon]
          Player 3 flown: [One Cat, One Badger]
        expect: {Player 2 score: 1, winners: [Player 1, Player 3]}""",
    "younger has no targets": """
        variants: [younger]
        turns: 0
        expect: {cards count: 48}""",
    "younger ends at one card in the pile, and the last one drawn is used": """
        variants: [younger]
        piles:
          cards: {only: [One Cat, Red Balloon]}
          scattered: [Two Cats, Three Cats]
          Player 1 waiting: [One Dog]
        actions: [draw]
        expect: {over: yes, turn: 1, Player 1 score: 1, cards count: 1}""",
    "professional allows several baskets, and a choice between them": """
        variants: [professional]
        piles: {Player 1 waiting: [Three Dogs, One Cat]}
        draws: [One Dog, Red Balloon]
        actions: [keep, turn gear, refused: tie 2, refused: return, tie 3]
        turns: 1
        expect: {Player 1 flown: [One Dog, Red Balloon], Player 1 score: -3}""",
    "professional lets a basket go back": """
        variants: [professional]
        draws: [Three Dogs]
        actions: [return]
        turns: 1
        expect: {Player 1 waiting: [], scattered: [Three Dogs]}""",
    "a placed balloon stays with its basket": """
        variants: [professional]
        piles: {Player 1 waiting: [Three Dogs, Red Balloon]}
        draws: [One Dog]
        actions: [keep]
        turns: 1
        expect: {Player 1 flown: [], Player 1 score: -4}""",
}


@pytest.mark.parametrize("rule", RULES)
def test_rule(play, rule):
    assert play(RULES[rule]).facts


@pytest.mark.parametrize(
    ("species", "colour"), [("Dog", "Red"), ("Cat", "Turquoise"), ("Badger", "Brown")]
)
def test_each_species_has_its_colour(play, species, colour):
    play(f"""
        piles: {{Player 1 waiting: [One Dog, One Cat, One Badger]}}
        draws: [{colour} Balloon]
        turns: 1
        expect: {{Player 1 flown: [One {species}, {colour} Balloon]}}""")


def test_the_numbers_come_from_the_data(play):
    scenario = """
        piles: {Player 1 flown: [Two Dogs]}
        draws: [Target]
        actions: [reveal]
        expect: {over: yes, Player 1 score: 6}"""
    play(scenario, "rules.targets_to_end=1", "rules.points.flown=3")


def test_only_its_player_hears_what_a_returned_card_was(play):
    events = play("{draws: [Red Balloon], turns: 1, expect: {over: no}}").events
    assert [(event.kind, event.seen_by) for event in events if event.cards] == [("look", [0])]
