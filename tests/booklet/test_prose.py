import pytest

from cardgen.booklet.source.typed_numbers import typed_numbers

CHECKED = "{text: rules.md, check_prose: true}"


def places(book, code="typed-number"):
    return [(f.file.rpartition("/")[2], f.line, f.column) for f in book.found if f.code == code]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("Reach 20VP, or **1,000.5** on 2d6 or a d8.", "20VP|1,000.5|2d6|d8"),
        ("The Fourth or 21st, twenty-one or _two_.", "Fourth|21st|twenty-one|two"),
        ("Roll twice for two dozen, or half a dozen.", "twice|two dozen|half a dozen"),
        ("Draw one. One card costs one more.", "one|One|one"),
        ("No one but the one who won takes the top one of them, one at a time.", ""),
        ("Once you win, stop at once. Once a turn ends, go.", ""),
        ("Use it once a turn, only once.", "once|once"),
        ("The first player gets a second chance. Second, think.", ""),
        ("It ends in the second round.", "second"),
        ("1. Go\n2. Stop\n   1) here\n\n## 4. Score\n**5. End.** Yes", ""),
        ("The goal is\n20. Then stop.", "20"),
        ("Often, someone's tent is A4, double-sided.", ""),
        ("Think twice half-way, and draw twice.", "twice"),
        ("[See](#step-2)[^1] :dice-six: &#160; ![x](art/3.png) https://a.org/2 v2.pdf", ""),
        ("得20分", "20"),
    ],
)
def test_what_is_a_number(text, numbers):
    assert "|".join(found.text for found in typed_numbers(text, True)) == numbers


def test_another_languages_words_are_not_read_as_english():
    assert [found.text for found in typed_numbers("ten gracz ma 3", False)] == ["3"]


def test_only_a_booklet_that_asks_is_checked_but_the_mark_always_works(book):
    made = book('Reach 15 with {=two\nhands}. {{ "Or {=three}." }}')
    assert not made.found
    assert "Reach 15 with two hands. Or three." in made.text


def test_a_typed_number_is_found_at_its_column_with_the_values_that_equal_it(book):
    made = book("# Go\n\n{{ rules.goal }} or fifteen, by the third {=3}.", CHECKED)
    assert places(made) == [("rules.md", 3, 21), ("rules.md", 3, 37)]
    assert "{{ rules.goal | words }}" in made.found[0].hint
    assert "{{ game.players.max | ordinal }}" in made.found[1].hint
    assert "{=third}" in made.found[1].hint


def test_numbers_are_found_wherever_they_would_print(book):
    text = """\
{% set typed = 20 %}{% set wide = 20 %}{# 7 #}
## Two ways
{{ figure("Apple", width=wide, columns=2, caption="Take 2", labels=["{=one} cut"]) }}
{% if not rules.stealing %}Never 4{% endif %} {{ typed }} {{ rules.goal + 1 }} {{ 5 | words }}
{% include "more.md" %}
{{ rulings() }}
"""
    files = {
        "more.md": "| A |\n|---|\n| 6 in seat\xa01 |\n",
        "rulings.yaml": "- title: Two ties\n  text: >-\n    {=Two} or\n    Two share.\n",
    }
    spec = "{text: rules.md, check_prose: true, rulings: rulings.yaml, deliberate: [Seat 1]}"
    assert places(book(text, spec, files)) == [
        *[("rules.md", *at) for at in [(1, 16), (2, 4), (3, 57), (4, 34), (4, 83)]],
        ("more.md", 3, 3),
        ("rulings.yaml", 1, 10),
        ("rulings.yaml", 4, 5),
    ]


def test_an_assumption_prints_nothing_and_must_stay_true(book):
    text = 'An\n{% assume rules.goal < 20 else "Too long." %}\nhour.\n\n{{ rulings() }}'
    spec = "{text: rules.md, rulings: [{title: Odd, text: No tie, assume: rules.goal is odd}]}"
    made = book(text, spec)
    assert "An hour." in made.text
    assert not made.found
    first, second = book(text, spec, variants=("long",)).found
    assert (first.code, first.line, first.message) == ("failed-check", 2, "Too long.")
    assert "rules.goal is 30" in first.hint
    assert second.code == "failed-check"
    assert second.file.endswith("game.yaml")


def test_teaching_a_card_with_no_copies_is_found(book):
    text = """\
{{ card("Pear").points }}

{{ figure("Pear") }}
{% set one = card("Pear") %}{{ one }}
Eat
Pears.
{% if card("Pear").count %}{{ card("Pear") }}, Pear{% endif %} {=Pear} {{ card("Pear").count }}
{{ figure(drawing("table.yaml", 30, 30)) }}
"""
    files = {"table.yaml": "elements: [{type: card, name: Pear}]"}
    assert not book(text, CHECKED, files).found
    made = book(text, CHECKED, files, overrides=["decks.fruit.cards.Pear.count=0"])
    assert [at[:2] for at in places(made, "unprinted-card")] == [
        *[("rules.md", line) for line in (1, 3, 4, 6)],
        ("table.yaml", 1),
    ]
