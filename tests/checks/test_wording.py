"""What is grouped, and what is suggested, never depends on the words of a user's game."""

import pytest

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.grouping import across_decks, on_cards
from cardgen.diagnostics.source import Source
from cardgen.system.suggestions import Hints, nearest, suggest

OVERFLOW = Diagnostic("error", "text-overflow", "it does not fit", Source("front.yaml", 3))


@pytest.mark.parametrize("title", ["Ace", 'The, on card "Joker', 'Two" and 3 more', "A\nB"])
def test_a_mistake_in_a_shared_template_is_one_whatever_the_cards_are_called(title):
    first = on_cards(OVERFLOW, title, [("red", "a"), ("red", "b")])
    (merged,) = across_decks([first, on_cards(OVERFLOW, "King", [("blue", "a")])])
    assert merged.message == f'it does not fit, on card "{title}" and 2 more'
    assert merged.cards == (("red", "a"), ("red", "b"), ("blue", "a"))


def test_a_message_that_only_quotes_such_words_is_not_merged():
    found = [
        Diagnostic("error", "wrong-type", f'cannot read x, on card "{id}"', cards=(("d", id),))
        for id in "ab"
    ]
    assert across_decks(found) == found


def test_a_suggestion_is_the_nearest_word_or_else_the_choices():
    assert nearest("FIER", ["Fire", "Water"]) == "Fire"
    assert suggest("FIER", iter(["Fire", "Water"])) == 'did you mean "Fire"?'
    assert nearest("zzz", ["Fire", "Water"]) == ""
    assert suggest("zzz", iter(["Fire", "Water"])) == "choose from: Fire, Water"
    assert suggest("zzz", map(str, range(100))) == ""


def test_suggestions_for_a_long_list_run_out():
    hints, known = Hints(), ["fire", *["water"] * 19_000]
    given = [hints.nearest("fier", known) for _ in range(10)]
    assert (given[0], given[-1]) == ("fire", "")
