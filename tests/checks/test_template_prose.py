"""A game that opts in has no number typed in a sentence of its templates."""

import pytest

GAME = """
    rules: {goal: 12}
    decks: {cards: {front: face.yaml, cards: [{name: Aid, text: Draw 2 cards from the pile.}]}}
    booklet: {text: rules.md, check_prose: %s, deliberate: [seat 1]}
"""
FACE = """
    let: {words: "%s"}
    elements:
      - {type: text, inset: 8, text: "{{ words }}", if: card.name and game.title and rules.goal > 3}
"""


@pytest.mark.parametrize(
    ("words", "is_on", "found"),
    [
        ("The first to **12 points** wins.", "true", [("typed-number", "face.yaml", 1, 30)]),
        ("The first to **12 points** wins.", "false", []),
        ("The first to {{ rules.goal + 1 }} points wins.", "true", []),
        ("Seat 1 begins. Icons are CC BY 3.0.", "true", []),
        ("Level 2", "true", []),
    ],
)
def test_a_typed_number_is_found_at_its_column(check, words, is_on, found):
    findings = check(GAME % is_on, face_yaml=FACE % words, rules_md="# Rules\n\nPlay.")
    assert [(one.code, one.file, one.line, one.source.column) for one in findings] == found
