import pytest

from cardgen.expressions.lookup import MISSING, find
from cardgen.model.names import NameIndex, bare_words, slug


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("Café Noir!", "cafe-noir"),
        ("Müller’s Mill", "mullers-mill"),
        ("Größe_2", "grosse-2"),
        ("Йод №1", "йод-no1"),
        ("आग का गोला", "आग-का-गोला"),
        ("?!", ""),
    ],
)
def test_ids_stay_as_records_store_them(name, id):
    assert slug(name) == id


@pytest.mark.parametrize(
    ("headings", "name", "value"),
    [
        ("HP,Other", "HP %", MISSING),
        ("HP,Other", "hp", 1),
        ("HP,HP %", "HP %", 2),
        ("Other,HP %", "HP %", 2),
        ("Other,Cost ($)", "Cost ($)", 2),
        ("Other,Cost ($)", "cost", 2),
        ("Other,Cost ($)", "Cost (%)", MISSING),
        ("Other,Größe", "Größe", 2),
        ("Other,Hit Points", "hit-points", 2),
        ("Other,#", "#", 2),
    ],
)
def test_a_field_is_found_by_its_heading_or_its_key(load, headings, name, value):
    files = {"c.csv": f"Name,{headings}\nA,1,2\n"}
    (card,) = load("decks: {d: {cards: c.csv}}", files).clean.deck.cards
    assert find(card, name) == value


def test_ids_outrank_names_and_exact_spelling_outranks_loose():
    index = NameIndex([("wolf", "Wolf", 1), ("wolf-2", "Wolf", 2), ("elk", "Old  Elk", 3)])
    found = [index.matches(text) for text in ("wolf", "Wolf", "old elk", "old-elk")]
    assert found == [[1], [1, 2], [3], []]
    assert index.alike("WOLF") == [1, 2]


def test_a_script_ignores_punctuation_but_not_a_minus_sign():
    assert bare_words("Play: Naval Officer") == bare_words("play naval-officer")
    assert bare_words("bid -2") != bare_words("bid 2") == bare_words("bid-2")
