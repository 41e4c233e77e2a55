"""Each way to break the documented game, beside what `check` must say of it."""

import sys

import pytest

from cardgen.checks.play import check_play
from cardgen.diagnostics.report import Report
from cardgen.loading.game import load_game

ROLL = "roll = table.roll(table.values.luck)"
DISCARD = "self.discards.add(hand.take(card))"
CHOICES = 'choices = [Action("play", card) for card in hand.distinct()]'
FACTS = "    def facts(self):"
BOT = 'return max(decision.actions, key=lambda action: action.card.fields["power"])'


def test_the_documented_game_passes(duel):
    assert duel.check() == []
    assert not (duel.folder / "__pycache__").exists()


def test_code_runs_only_when_allowed(duel):
    duel.edit("from dataclasses", "open('ran', 'w').close()\nfrom dataclasses")
    [note] = duel.check(allow_code=False)
    assert (note.severity, note.code, note.file) == ("note", "code-skipped", "duel/rules.py")
    assert "--allow-code" in note.hint
    assert not (duel.folder.parent / "ran").exists()


def test_a_bare_card_list_does_not_adopt_the_rules_beside_it(duel):
    (duel.folder / "list.yaml").write_text("- {name: Axe}\n")
    game = load_game(duel.folder / "list.yaml", Report())
    assert check_play(game, report := Report(), games_per_count=1, allow_code=True) is None
    assert list(report) == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (ROLL, "roll = 1 // 0", "raised ZeroDivisionError"),
        (ROLL, "roll = = 1", "not valid Python"),
        (ROLL, "raise SystemExit", "raised SystemExit"),
        (ROLL, "roll = table.roll('lots')", '"lots" is not a die'),
        (ROLL, "roll = table.box.draw()", 'from the empty pile "box"'),
        (ROLL, "roll = hand.add('Sword')", "only cards go in"),
        (ROLL, "roll = yield 'roll'", "yielded 'roll', which is not a Decision"),
        (ROLL, "roll = yield Decision(7, 'x', choices)", "Player 8, who is not playing"),
        (ROLL, "roll = yield Decision(None, 'x', choices)", "raised TypeError"),
        (ROLL, "roll = yield Decision(seat, 'x', ['go'])", "offer 'go', which is not an Action"),
        (ROLL, "roll = yield Decision(seat, 'x', [])", "has no legal action"),
        ("rolls {roll}.", "rolls {dice}.", "raised KeyError: 'dice'"),
        ("from dataclasses import", "from nowhere import", "No module named 'nowhere'"),
        ("self.tricks = [0] * table.players", "self.tricks = table.score", "AttributeError"),
        ("if sum(self.tricks) >", "if sum(self) >", "raised TypeError"),
        ("used=[card]", "used=[card.name]", "takes a list of cards"),
        (BOT, "return decision.nothing", "raised AttributeError"),
        ("def strongest(view, decision):", "def strongest(view):", "raised TypeError"),
    ],
)
def test_faulty_code_is_reported_at_its_line(duel, old, new, message):
    line = duel.edit(old, new)
    [found] = duel.check()
    assert (found.severity, found.file, found.line) == ("error", "duel/rules.py", line)
    assert message in found.message


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("RULES = Rules(", "RULS = Rules(", "RULES is not a cardgen.engine.Rules"),
        ("state=Duel", "state=Values", "not a subclass of State"),
        ("values=Values", "values=object", "rules raised"),
        ('bots={"sensible": strongest}', "bots=[strongest]", "RULES.bots"),
        ('["draw"]}', '"draw"}', "RULES.effects"),
        ('decks={"cards": ["power"]}', "check=3", "RULES.check"),
        ("return Outcome.highest(self.tricks)", "return 0", "returned 0, which is not an Outcome"),
        ("Outcome.highest(self.tricks)", "Outcome(1)", "not a list of seats"),
        ("Outcome.highest(self.tricks)", "Outcome([5])", "not a list of seats"),
        ("def play(self)", "def paly(self)", "state has no play method"),
        ("(yield from self.attack(seat))", "(yield self.attack(seat))", "not a Decision"),
        (BOT, "return Action('flee')", 'may not "flee": play a card from your hand'),
        (FACTS, f"    turn_cap = 'long'\n{FACTS}", "raised TypeError"),
    ],
)
def test_nonsense_is_reported_in_the_rules_file(duel, old, new, message):
    duel.edit(old, new)
    [found] = duel.check()
    assert (found.severity, found.file) == ("error", "duel/rules.py")
    assert message in found.message


def view(expression):
    return FACTS, f"    def view(self, seat):\n        return {expression}\n\n{FACTS}"


@pytest.mark.parametrize(
    ("old", "new", "code", "message"),
    [
        (DISCARD, "hand.take(card)", "broken-invariant", "is in no pile"),
        (DISCARD, "self.discards.add(card)", "broken-invariant", "times instead of"),
        ("> self.table.turn", "> 1", "broken-invariant", "more tricks were taken than played"),
        ("self.tricks[winner] += 1", "pass", "stalled", "nobody has won after 1,000 turns"),
        (ROLL, "while table.roll(6): pass", "stalled", "turn 1 never ends"),
        (ROLL, "while (yield Decision(seat, 'x', choices)): pass", "stalled", "never ends"),
        (*view("self.deck"), "hidden-card-shown", "hidden from Player"),
        (*view("[card.name for card in self.hands[1]]"), "hidden-card-shown", "depends on cards"),
        (
            *view("[sum(card.fields['power'] for card in hand) for hand in self.hands]"),
            "hidden-card-shown",
            "depends on cards",
        ),
        (
            "self.table.deal(self.deck, self.hands)",
            "self.table.deal(self.deck, self.hands); self.table.say('x', '', c=list(self.deck))",
            "hidden-card-shown",
            'the event "x" names',
        ),
        (
            CHOICES,
            'choices = [Action("play", card, *self.deck) for card in hand]',
            "hidden-card-shown",
            'the decision "attack" names',
        ),
    ],
)
def test_a_fault_in_play_comes_with_the_command_that_shows_it(duel, old, new, code, message):
    duel.edit(old, new)
    [found] = duel.check("rules.luck=4", "title=My duel")
    assert (found.code, message in found.message) == (code, True)
    assert found.message.endswith("in a 3-player game (seed 1)")
    quote = '"' if sys.platform == "win32" else "'"
    assert found.hint.endswith(
        "cardgen playtest duel --players 3 --replay 1"
        f" --set rules.luck=4 --set {quote}title=My duel{quote} --allow-code"
    )


def test_chance_that_does_not_come_from_the_table_is_found(duel):
    duel.edit("from dataclasses", "import random\n\nDIE = random.Random(0)\nfrom dataclasses")
    duel.edit(ROLL, "roll = DIE.randint(1, 6)")
    assert [found.code for found in duel.check()] == ["unseeded-chance"]


def test_what_the_rules_print_stays_off_standard_output(duel, capsys):
    duel.edit(ROLL, f"print('debugging'); {ROLL}")
    duel.check()
    printed = capsys.readouterr()
    assert (printed.out, "debugging" in printed.err) == ("", True)


def test_an_honest_view_passes(duel):
    duel.edit(*view("{'mine': list(self.hands[seat]), 'sizes': [len(h) for h in self.hands]}"))
    assert duel.check() == []


def test_random_bots_reach_what_sensible_ones_avoid(duel):
    weaker = "assert card.fields['power'] == max(a.card.fields['power'] for a in choices)"
    duel.edit(DISCARD, f"{weaker}; {DISCARD}")
    [found] = duel.check()
    assert "--bot random" in found.hint


@pytest.mark.parametrize(
    ("old", "new", "code", "hint"),
    [
        ("effect: draw", "effect: drwa", "unimplemented-effect", 'did you mean "draw"?'),
        ("luck: 6", "lukc: 6", "unknown-key", 'did you mean "luck"?'),
        ("luck: 6", "luck: high", "wrong-type", ""),
        ("title: Duel", "engine: airshps", "unknown-engine", 'did you mean "airships"?'),
    ],
)
def test_data_that_does_not_fit_the_rules_is_reported_at_its_line(duel, old, new, code, hint):
    line = duel.edit(old, new, "game.yaml")
    [found] = duel.check()
    assert (found.code, found.file, found.line) == (code, "duel/game.yaml", line)
    assert hint in found.hint


@pytest.mark.parametrize(
    ("old", "new", "file", "code"),
    [
        ("  luck: 6\n", "", "game.yaml", "missing-key"),
        ("decks:\n  cards:", "decks:\n  weapons:", "game.yaml", "missing-deck"),
        ('["power"]}', '["power", "cost"]}', "rules.py", "missing-field"),
    ],
)
def test_what_the_rules_need_must_be_there(duel, old, new, file, code):
    duel.edit(old, new, file)
    assert [found.code for found in duel.check()] == [code]


def test_a_crash_caused_by_faulty_data_is_not_blamed_on_the_rules(duel):
    duel.edit("power: 4", "power: four", "game.yaml")
    assert [(found.severity, found.code) for found in duel.check()] == [
        ("error", "wrong-type"),
        ("note", "play-skipped"),
    ]
