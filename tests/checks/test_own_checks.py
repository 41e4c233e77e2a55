"""A game's own `checks`."""

import pytest

GAME = """
rules: {most: 4}
terms:
  school:
    fire: {power: 2}
    frost:
      icon: snowflake-1
      power: 9
decks:
  spells: {cards: spells.csv, front: blank.yaml}
ignore: [unused-term]
checks:
  - """
SPELLS = (
    "Name,Kind,Mana Cost,Qty\nSpark,spell,2,1\nBlaze,spell,7,3\nOgre,beast,9,1\nHail,spell,5,1\n"
)


@pytest.fixture
def findings(check):
    return lambda entry, spells=SPELLS: list(check(GAME + entry, spells_csv=spells))


@pytest.mark.parametrize("cards", ["decks.spells.cards", "decks.spells"])
@pytest.mark.parametrize("cost", ["card.mana_cost", "card['Mana Cost']"])
def test_each_failing_card_is_a_finding_at_the_cell_that_decided(findings, cards, cost):
    found = findings(f"""for: card in {cards}
    that: card.kind != 'spell' or {cost} <= rules.most
    else: "{{{{ card }}}} costs {{{{ card.mana_cost }}}}."
    severity: warning""")
    assert [(one.severity, one.message, one.source[:3], one.cards) for one in found] == [
        ("warning", "Blaze costs 7.", ("spells.csv", 3, 13), (("spells", "blaze"),)),
        ("warning", "Hail costs 5.", ("spells.csv", 5, 12), (("spells", "hail"),)),
    ]


def test_without_else_the_finding_names_the_item(findings):
    (found,) = findings("{for: one in decks.spells.cards, that: one.count < 3 and one.kind}")
    assert found.message == 'this is not true of "Blaze": one.count < 3 and one.kind'
    assert (found.severity, found.source[:3]) == ("error", ("spells.csv", 3, 15))


def test_a_term_is_found_at_its_attribute_and_anything_else_at_the_check(findings):
    (term,) = findings("{for: one in terms.school.values(), that: one.power < 5}")
    (number,) = findings("{for: n in range(3), that: n < 2}")
    assert (term.source.line, number.source.line) == (7, 12)


def test_cards_that_cannot_be_tested_are_one_finding_and_the_rest_are_tested(findings):
    spells = SPELLS.replace(",2,", ",,").replace(",5,", ",,").replace(",7,", ",1,")
    failed, untested = findings("{for: c in decks.spells.cards, that: c.mana_cost < 5}", spells)
    assert (failed.code, untested.code) == ("failed-check", "bad-expression")
    assert untested.message.endswith('on card "Spark" and 1 more')


@pytest.mark.parametrize(
    ("otherwise", "message"),
    [
        ("{{ decks.spells.total }} of {{ rules.most }}", "6 of 4"),
        ("Use {fire} or {#1}", "Use {fire} or {#1}"),
        ("Close every {{ and {%", "Close every {{ and {%"),
        ("Write {{ cost }} there", "Write {{ cost }} there"),
    ],
)
def test_else_is_evaluated_if_it_can_be(findings, otherwise, message):
    assert findings(f'{{that: rules.most == 4, else: "{otherwise}"}}') == []
    (found,) = findings(f'{{that: rules.most == 5, else: "{otherwise}"}}')
    assert (found.code, found.message) == ("failed-check", message)


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("{for: decks.spells, that: card.kind}", "bad-expression"),
        ("{for: {card: decks.spells}, that: card.kind}", "wrong-type"),
        ("{for: card in rules.most, that: card.kind}", "wrong-type"),
        ("{for: card in decks.spells, that: card.knid}", "unknown-name"),
        ("{that: 'true', severity: warn}", "unknown-value"),
    ],
)
def test_a_faulty_check_is_one_finding(findings, entry, code):
    assert [found.code for found in findings(entry)] == [code]
