"""What the rules read of a card is printed on it."""

import pytest

import cardgen

GAME = """
players: {min: 2, max: 2}
terms:
  effect:
    hit: {label: Strike, text: "Deal {{ card.power }}."}
    block: {label: Parry, text: "Stop {{ card.power }}."}
decks:
  cards:
    front: front.yaml
    fields:
      effect: {term: effect}
      text: {from: effect}
    cards:
      - {name: Axe, effect: hit, power: 3, luck: 5, edition: 1, count: 4}
      - {name: Buckler, effect: block, power: 2, luck: 6, edition: 1, count: 4}
"""
RULES = """
from cardgen.engine import Action, Decision, Outcome, Rules, State

class Fight(State):
    def __init__(self, table):
        super().__init__(table)
        self.deck = table.deck("cards")

    def play(self):
        yield Decision(self.table.seats[0], "pick", [Action("a"), Action("b")])
        print("thinking")
        hits = [card for card in self.deck if card.fields.get("effect") == "hit"]
        editions = {card.fields["edition"] for card in self.deck}
        return Outcome.highest([sum(card.fields["power"] for card in hits), len(editions)])

def lucky(view, decision):
    return decision.actions[view.game.decks["cards"].cards[0].fields["luck"] % 2]

RULES = Rules(state=Fight, bots={"sensible": lucky})
"""


def face(text):
    return f'elements: [{{type: text, inset: 8, text: "{text}"}}]'


@pytest.fixture
def unprinted(write, tmp_path):
    def unprinted(front, game=GAME, rules=RULES, **files):
        write(game_yaml=game, rules_py=rules, front_yaml=face(front), **files)
        found = cardgen.check(tmp_path, allow_code=True)
        assert {one.code for one in found} <= {"unprinted-field"}
        return {one.message.split('"')[1]: [id for _, id in one.cards] for one in found}

    return unprinted


def test_a_field_is_found_on_the_cards_that_it_was_read_of_also_from_the_cache(unprinted, capsys):
    for _ in range(2):
        assert unprinted("{{ card.name }}") == {"effect": ["axe", "buckler"], "power": ["axe"]}
        assert unprinted("{{ card.effect }}") == {"power": ["axe"]}
    assert capsys.readouterr().out == ""


def test_a_declared_field_counts_though_no_game_came_to_it(unprinted):
    rules = RULES.replace("state=Fight", 'state=Fight, decks={"cards": ["power"]}')
    assert unprinted("{{ card.effect }}", rules=rules) == {"power": ["axe", "buckler"]}


@pytest.mark.parametrize(
    "front",
    ["{{ card.effect }} {{ card['Power'] }}", "{{ card.text }}", "{{ card.fields }}"],
)
def test_a_label_or_a_wording_prints_it(unprinted, front):
    assert unprinted(front) == {}


def test_wording_with_a_typed_number_prints_it_only_while_that_is_right(unprinted):
    typed = GAME.replace("Deal {{ card.power }}", "Deal three")
    assert unprinted("{{ card.text }}", typed) == {}
    assert unprinted("{{ card.text }}", typed.replace("power: 3", "power: 4")) == {"power": ["axe"]}


def test_a_choice_of_template_and_a_back_print_it(unprinted):
    sides = 'front: "{{ card.effect }}.yaml"\n    back: back.yaml\n    two_sided: true'
    files = {"hit_yaml": face("A"), "block_yaml": face("B"), "back_yaml": face("{{ card.power }}")}
    assert unprinted("", GAME.replace("front: front.yaml", sides), **files) == {}


def test_the_prototype_layout_prints_everything(unprinted):
    assert unprinted("", GAME.replace("    front: front.yaml\n", "")) == {}


@pytest.mark.parametrize(
    ("axe", "buckler", "severity"),
    [("Deal 3.", "Stop a blow.", "note"), ("Deal 3.", "Deal 3.", "warning"), ("3", "", "warning")],
)
def test_free_text_may_explain_an_effect(write, tmp_path, axe, buckler, severity):
    game = GAME.replace("luck: 5", f'luck: 5, rule: "{axe}"')
    game = game.replace("luck: 6", f'luck: 6, rule: "{buckler}"')
    write(game_yaml=game, rules_py=RULES, front_yaml=face("{{ card.rule }}"))
    found = cardgen.check(tmp_path, allow_code=True)
    assert [(one.severity, one.message.split('"')[1]) for one in found] == [(severity, "effect")]
