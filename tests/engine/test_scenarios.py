import pytest
from bundled_play import read_scenarios

from cardgen.diagnostics.report import Report
from cardgen.engine.scenarios.replay import replay

EXAMPLES = "examples.yaml"
WINDOW = """
    def attack(self, seat):
        for other in self.table.shuffled(self.table.seats):
            reply = yield Decision(other, "heckle", [Action("boo")], default=Action("pass"))
            if reply.verb == "boo":
                self.table.say("boo", "{seat} boos.", other)
"""


def run(duel, *overrides):
    report = Report()
    scenarios = read_scenarios(duel.folder / EXAMPLES, report)
    results = [replay(duel.engine(*overrides), one, report) for one in scenarios.values()]
    return results[0] if results else None, list(report)


def test_the_documented_scenario_is_true_and_tells_its_story(duel):
    result, faults = run(duel)
    assert (faults, result.untruths) == ([], ())
    assert [card.name for card in result.cards] == ["Dagger", "Sword"]
    assert [(fact.name, fact.actual) for fact in result.facts] == [
        ("Player 1 tricks", "1"),
        ("discards", "Dagger, Sword"),
    ]
    assert str(result.events[1]) == "Player 1 plays Dagger and rolls 6."
    assert result.refusals == ('Player 1 may not "play Shield": play a card from your hand',)


def test_an_edit_that_makes_it_untrue_shows_both_results(duel):
    duel.edit("power: 4", "power: 9", "game.yaml")
    result, faults = run(duel)
    [found] = result.untruths
    assert faults == []
    assert (found.code, found.file, found.line) == ("example-untrue", "duel/examples.yaml", 10)
    assert found.message.endswith("expects Player 1 tricks to be 1, but it is 0")


@pytest.mark.parametrize(
    ("old", "new", "code", "text"),
    [
        ("hand: [Sword]", "hand: [Swrod]", "unknown-card", 'did you mean "Sword"?'),
        ("play Dagger]", "play Daggre]", "unknown-card", 'did you mean "Dagger"?'),
        ("discards: [Dagger", "discards: [Daggre", "unknown-card", 'did you mean "Dagger"?'),
        ("turns: 2", "draws: [Axe]", "unknown-card", 'there is no card "Axe"'),
        ("Player 2 hand", "Player 2 hnad", "bad-scenario", 'did you mean "Player 2 hand"?'),
        ("1 tricks", "1 trick", "bad-scenario", 'did you mean "Player 1 tricks"?'),
        ("hand: [Sword]", f"hand: [{'Shield, ' * 5}]", "bad-scenario", "no copy of Shield is left"),
        ("hand: [Sword]", "hand: Sword", "wrong-type", "a list of cards"),
        ("[6, 1]", "[6, high]", "bad-scenario", '"high" cannot be rolled'),
        ("play Dagger]", "[play]]", "wrong-type", "not an action"),
        ("turns: 2", "truns: 2", "unknown-key", 'did you mean "turns"?'),
    ],
)
def test_a_faulty_scenario_is_reported_at_its_line(duel, old, new, code, text):
    line = duel.edit(old, new, EXAMPLES)
    result, [found] = run(duel)
    assert (result, found.code, found.line) == (None, code, line)
    assert text in f"{found.message} {found.hint}"


@pytest.mark.parametrize(
    ("old", "new", "text"),
    [
        ("refused: play Shield", "play Shield", 'may not "play Shield"'),
        ("refused: play Shield", "refused: play Sword", "should be refused"),
        ("play Dagger]", "dance]", 'may not "dance"'),
        ("play Dagger]", "Player 2: play Sword]", "Player 1 is to act"),
        ("play Dagger]", "play Dagger, play Sword, play Sword]", "is never taken"),
        ("[6, 1]", "[6, 1, 3]", "the roll 3 is never made"),
        ("[6, 1]", "[7, 1]", '"7" cannot be rolled'),
        ("turns: 2", "draws: [Sword, Sword, Shield]\n  turns: 2", "Shield is never drawn"),
        ("[Dagger, Sword]\n    Player 2", "[Dagger, Sword, Shield]\n    Player 2", "refused"),
    ],
)
def test_a_script_that_the_rules_do_not_follow_is_untrue(duel, old, new, text):
    duel.edit(old, new, EXAMPLES)
    result, faults = run(duel)
    assert faults == []
    assert text in result.untruths[0].message


@pytest.mark.parametrize(
    ("expected", "holds"),
    [
        ("discards: [sword, DAGGER]", True),
        ("discards: [Dagger]", False),
        ("discards: [Dagger, Sword, Sword]", False),
        ("discards: []", False),
        ("discards: Dagger", False),
        ("discards count: 2", True),
        ("discards count: -2", False),
        ("discards count: [2]", False),
        ("box: []", True),
        ("over: false", True),
        ("over: yes", False),
        ("winners: none", True),
    ],
)
def test_facts_are_compared(duel, expected, holds):
    duel.edit("discards: [Dagger, Sword]", expected, EXAMPLES)
    assert run(duel)[0].facts[-1].holds is holds


def test_an_override_that_rules_out_the_script_makes_it_untrue_and_not_faulty(duel):
    result, faults = run(duel, "rules.luck=4")
    assert (faults, result.untruths[0].line) == ([], 6)


@pytest.mark.parametrize("seed", range(4))
def test_a_reaction_is_scripted_whatever_order_the_window_takes(duel, seed):
    duel.edit("\n    def attack(self, seat):\n", WINDOW)
    duel.edit("actions: [refused", f"seed: {seed}\n  actions: [Player 2: boo, refused", EXAMPLES)
    result, faults = run(duel)
    assert (faults, result.untruths) == ([], ())
    assert [str(event) for event in result.events if event.kind == "boo"] == ["Player 2 boos."]


def test_until_stops_at_an_event_once_the_script_is_spent(duel):
    duel.edit("turns: 2", "until: play", EXAMPLES)
    result, _ = run(duel)
    assert (result.events[-1].seat, result.facts[0].actual) == (1, "0")
    duel.edit("until: play", "until: plya", EXAMPLES)
    assert 'did you mean "play"?' in run(duel)[0].untruths[0].hint


def test_a_player_count_that_the_game_lacks_is_refused(duel):
    duel.edit("turns: 2", "players: 9", EXAMPLES)
    assert [found.message for found in run(duel)[1]] == ["the game is not for 9 players"]


def best_roll(duel, *overrides):
    report = Report()
    scenarios = read_scenarios(duel.folder / "more-examples.yaml", report)
    results = [replay(duel.engine(*overrides), one, report) for one in scenarios.values()]
    return results[0] if results else None, list(report)


@pytest.mark.parametrize(("luck", "players"), [(6, 3), (20, 2)])
def test_expressions_follow_the_rules(duel, luck, players):
    if players == 2:
        duel.edit(", Player 3 hand: [Sword]", "", "more-examples.yaml")
    result, faults = best_roll(duel, f"rules.luck={luck}", f"players.max={players}")
    assert (faults, result.untruths) == ([], ())
    assert [roll.text for roll in result.scenario.dice] == [str(luck), *["1"] * (players - 1)]
    assert (result.scenario.players, result.facts[1].expected) == (players, str(players))


def test_an_expression_may_give_a_name_or_a_card(duel):
    new = """"Player {{ 1 }} hand": "{{ decks.cards.cards[2:] }}\""""
    duel.edit("Player 1 hand: [Sword]", new, "more-examples.yaml")
    result, faults = best_roll(duel)
    assert (faults, result.untruths) == ([], ())


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('["{{ rules.luck }}"', '["{{ rules.lukc }}"', "unknown-name"),
        ('turns: "{{ game.players.max }}"', 'turns: "{{ game.title }}"', "wrong-type"),
        ('turns: "{{ game.players.max }}"', 'turns: "{{ 1 + }}"', "bad-expression"),
        ('turns: "{{', 'truns: "{{', "unknown-key"),
    ],
)
def test_a_faulty_expression_is_one_error_at_its_line(duel, old, new, code):
    line = duel.edit(old, new, "more-examples.yaml")
    result, faults = best_roll(duel)
    assert (result, [(found.code, found.line) for found in faults]) == (None, [(code, line)])
