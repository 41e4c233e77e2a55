"""Checks of the data: each fault beside the code, line and words that it must give."""

import pytest

GAME = """
players: {min: 2, max: 3}
terms:
  school: {fire: Flame, water: Water}
decks:
  spells:
    front: blank.yaml
    deal: 2
    fields:
      school: {term: school}
      tags: {type: list, required: false}
      rare: {type: boolean, default: no}
    expect:
      total: 6
      by:
        school: {Flame: 4, water: 2}
        tags: {quick: 6, loud: 2}
        rare: {yes: 2}
    cards:
      - {name: Ember, count: 4, school: fire, tags: [quick]}
      - {name: Rain, count: 2, school: water, tags: [quick, loud], rare: x}
checks:
  - {that: decks.spells | length > 3, else: Too few spells.}
rules:
  omens:
    - die: 2d6
      bands:
        - {from: 2, to: 6}
        - {from: 7, to: 9}
        - {from: 10}
board:
  size: a4
  map:
    locations: [Ash, Birch, Cedar]
    routes:
      - [Ash, Birch]
      - {between: [Birch, Cedar]}
ignore: []
"""


def test_a_sound_game_is_clean(check):
    assert check(GAME) == []


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "words"),
    [
        ("total: 6", "total: 7", "wrong-total", 13, "has 6 cards, not 7"),
        ("Flame: 4", "Flame: 3", "wrong-count", 15, "has 4 with school fire, not 3"),
        ("loud: 2", "loud: 1", "wrong-count", 16, "has 2 with tags loud"),
        ("loud: 2", "slow: 1", "wrong-count", 16, "has 0 with tags slow"),
        ("yes: 2", "no: 2", "wrong-count", 17, "has 4 with rare no"),
        ("water: 2", "watr: 2", "unknown-value", 15, 'did you mean "water"'),
        ("loud: 2", "luod: 2", "unknown-value", 16, 'did you mean "loud"'),
        ("tags: {quick", "tgas: {quick", "unknown-field", 16, 'did you mean "tags"'),
        ("max: 3", "max: 5", "impossible-deal", 7, "needs 10 spells, but only 6 exist"),
        ("deal: 2", "deal: {2: 4, 3: 1}", "impossible-deal", 7, "4 each to 2 players"),
        ("deal: 2", "deal: {2: 2}", "missing-deal", 7, "no deal for 3 players"),
        ("> 3", "> 6", "failed-check", 22, "Too few spells."),
        ("decks.spells", "decks.spels", "unknown-name", 22, 'did you mean "spells"'),
        ("> 3", "> > 3", "bad-expression", 22, ""),
        ("from: 7", "from: 8", "dice-gap", 28, "a roll of 7"),
        ("from: 2", "from: 4", "dice-gap", 27, "rolls of 2 to 3"),
        ("from: 10", "from: 10, to: 11", "dice-gap", 29, "a roll of 12"),
        ("to: 9", "to: 5", "dice-gap", 28, "is empty"),
        ("from: 7", "from: 5", "dice-overlap", 28, "rolls of 5 to 6"),
        ("from: 7, to: 9", "from: 7", "dice-overlap", 28, "end this one at 9"),
        ("from: 7", "from: x", "wrong-type", 28, ""),
        ("2d6", "two", "bad-die", 25, "not a die"),
        ("[Birch, Cedar]}", "[Birch, Ceder]}", "dangling-route", 36, 'did you mean "Cedar"'),
        ("ignore: []", "      - [Birch, Ash]", "duplicate-route", 37, "also on line 35"),
        ("ignore: []", "      - [Ash, ash]", "self-route", 37, "Ash to itself"),
        ("Birch, Cedar]\n", "Birch, Cedar, Elm]\n", "unreachable-location", 33, "to Elm"),
        ("water: Water", "water: Water, air: Air", "unused-term", 3, '"air"'),
        ("water: Water", "water: Water, sun: {icon: sun}", "unused-term", 3, '"sun"'),
        ("water: Water", "water: {icon: watr-drop}", "unknown-icon", 3, '"water-drop"'),
        ("water: Water", "water: {icon: art/no.png}", "missing-picture", 3, "art/no.png"),
        ("water: Water", "water: {color: bleu}", "unknown-color", 3, '"blue"'),
        ("water: Water", "water: {locations: [Ash, Birhc]}", "unknown-term", 3, '"Birch"'),
        ("ignore: []", "ignore: [unused-terms]", "unknown-code", 37, '"unused-term"'),
        ("ignore: []", "ignore: [wrong-total]", "cannot-ignore", 37, "is an error"),
        # A faulty value is reported as that, and not again as a wrong count or an unused term.
        ("school: water", "school: watr", "unknown-term", 20, ""),
        ("school: water, ", "", "missing-field", 20, ""),
        ("count: 4", "count: four", "wrong-type", 19, ""),
        ("count: 4", "cuont: 4", "unknown-key", 19, ""),
    ],
)
def test_one_fault_is_one_finding(check, old, new, code, line, words):
    assert GAME.count(old) == 1
    found = check(GAME.replace(old, new))
    assert [(one.code, one.line) for one in found] == [(code, line)]
    assert words in f"{found[0].message} {found[0].hint}"


def test_a_wrong_total_is_reported_beside_a_faulty_card(check):
    game = GAME.replace("school: water", "school: watr").replace("total: 6", "total: 9")
    assert [one.code for one in check(game)] == ["unknown-term", "wrong-total"]


def test_only_cards_alike_in_everything_are_duplicates(check):
    game = """
    decks:
      men:
        front: blank.yaml
        cards:
          - {name: Guard, cost: 1}
          - {name: Guard, cost: 2}
          - {name: Guard, cost: 1}
    """
    assert [(one.code, one.line) for one in check(game)] == [("duplicate-card", 7)]
    assert check(game + "ignore: [duplicate-card]") == []


def test_a_cube_takes_six_faces(check):
    game = "pieces: {die: {kind: cube, size: 16, front: blank.yaml, cards: faces.yaml}}"
    assert [one.code for one in check(game, faces_yaml="[a, b, c, d, e]")] == ["cube-faces"]
    assert check(game, faces_yaml="[a, b, c, d, e, e]") == []


@pytest.mark.parametrize(
    ("use", "template", "unused"),
    [
        ("", "", ["rain", "snow"]),
        ("rules: {start: snow}", "", ["rain"]),
        ("", "{{ terms.weather | length }}", []),
        ("variants: {cold: {decks: {days: {add: [{name: B, sky: snow}]}}}}", "", ["rain"]),
    ],
)
def test_what_counts_as_using_a_term(check, use, template, unused):
    game = f"""
    terms: {{weather: [sun, rain, snow]}}
    decks: {{days: {{front: day.yaml, cards: [{{name: A, sky: sun}}]}}}}
    {use}
    """
    day = f"elements: [{{type: text, box: [5, 5, 40, 9], text: '{template}'}}]"
    assert [one.message.split('"')[1] for one in check(game, day_yaml=day)] == unused


@pytest.mark.parametrize(
    ("setting", "odd"),
    [("", [2]), ("piles: city", [1]), ("piles: tint", []), ("two_sided: yes", [])],
)
def test_backs_must_match_within_a_pile(check, setting, odd):
    game = f"""
    decks:
      loot:
        front: blank.yaml
        back: back.yaml
        cards:
          - {{name: A, city: x, tint: red}}
          - {{name: B, city: x, tint: red}}
          - {{name: C, city: x, tint: blue}}
          - {{name: D, city: y, tint: green}}
        {setting}
    """
    found = check(game, back_yaml="background: '{{ card.tint }}'")
    assert [(one.code, one.line, len(one.cards)) for one in found] == [
        ("backs-differ", 4, cards) for cards in odd
    ]


def test_backs_that_differ_in_nothing_visible_are_alike(check):
    game = "decks: {men: {back: back.yaml, cards: [{name: A}, {name: B}]}}"
    back = "elements: [{type: text, inset: 9, text: '{{ card.name }}', opacity: 0}]"
    assert "backs-differ" not in [one.code for one in check(game, back_yaml=back)]
    visible = back.replace("opacity: 0", "opacity: 1")
    assert "backs-differ" in [one.code for one in check(game, back_yaml=visible)]


def test_a_terms_icon_is_an_error_where_a_template_draws_it(check):
    game = GAME.replace("water: Water", "water: {icon: watr-drop}")
    assert [one.severity for one in check(game)] == ["warning"]
    found = check(
        game, blank_yaml="elements: [{type: icon, name: '{{ terms.school.water.icon }}'}]"
    )
    assert ("error", "game.yaml", 3) in [(one.severity, one.file, one.line) for one in found]


def test_a_prototype_does_not_silently_lose_a_picture(check):
    game = "decks: {men: {cards: [{name: A, image: a.png}, {name: B}, {name: C, image: c.png}]}}"
    (found,) = check(game)
    assert found.message == 'found no picture "a.png", on card "A" and 1 more'


def test_the_columns_to_print_must_exist(check):
    (found,) = check("decks: {men: {columns: [Name, cots], cards: [{name: A, cost: 1}]}}")
    assert (found.code, found.column, found.hint) == ("unknown-field", 31, 'did you mean "cost"?')


def test_an_unreadable_vocabulary_is_not_blamed_on_the_cards(check):
    found = check(GAME.replace("{fire: Flame, water: Water}", "fire, water"))
    assert [(one.code, one.line) for one in found] == [("wrong-type", 3)]
