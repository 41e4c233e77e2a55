"""What is no card to a sheet's author is no card in the deck, and the reverse."""

import pytest
from tables.workbooks import workbook

WORKBOOKS = pytest.mark.parametrize("kind", ["xlsx", "ods"])
ALL = pytest.mark.parametrize("kind", ["xlsx", "ods", "csv"])
HEAD = "Name|Cost|Text\nOak|1|Grows.\n"
OAK, ELM = "Oak|1|Grows.", "Elm|2|Falls."


@pytest.fixture
def seen(read, kind):
    def seen(text, **hidden):
        table = read(text.replace("|", ",") if kind == "csv" else workbook(kind, text, **hidden))
        table.rows = ["|".join(card.values()) for card in table.cards]
        return table

    return seen


@WORKBOOKS
@pytest.mark.parametrize(
    ("written", "rows"),
    [
        ("Elm|2|Draw ~3~2 cards.", ["Elm|2|Draw 2 cards."]),
        ("Elm|2|~Old.~ Draw ~three~ two ~more~.", ["Elm|2|Draw two."]),
        ("Elm|~2~|~Falls.~", ["Elm||"]),
        ("~Elm~|2|Falls.", []),
        ("~Elm~|~2~|~#REF!~", []),
    ],
)
def test_struck_text_is_left_out_with_a_note(seen, written, rows):
    table = seen(HEAD + written)
    assert (table.rows, table.codes, table.found[0].line) == ([OAK, *rows], ["struck-text"], 3)


@WORKBOOKS
def test_a_struck_heading_cuts_its_column(seen):
    table = seen("Name|~Text~|Text\nOak|Old.|New.")
    assert (table.cards, table.codes) == ([{"Name": "Oak", "Text": "New."}], ["struck-text"])


@WORKBOOKS
def test_a_merged_banner_is_skipped_but_a_card_with_only_a_name_is_not(seen):
    table = seen(f"{HEAD}Spells>\n{ELM}\nBlank")
    assert (table.rows, table.codes) == ([OAK, ELM, "Blank||"], ["skipped-row"])


@ALL
@pytest.mark.parametrize(
    ("written", "rows", "code"),
    [
        (f"--- Spells ---\n{ELM}", [ELM], "skipped-row"),
        (f"Spells\n{ELM}", ["Spells||", ELM], "lone-cell"),
        (f"{ELM}\n||FALSE\n|0|FALSE\n||FALSE", [ELM], "skipped-row"),
        (f"Name|Cost|Text\n{ELM}\nName|Cost|Text", [ELM], "second-header"),
        ("Name|Mana cost|Lair\nBat|2|Cave|Bites", [], "second-header"),
        (f"\nFoe|Might|Speed\n{ELM}\nAsh|1|2", ["Foe|Might|Speed", ELM, "Ash|1|2"], ""),
        ("\nFoe|Might|Speed\nAsh|1|2", ["Foe|Might|Speed", "Ash|1|2"], "doubtful-row"),
        ("Elm|2|#DIV/0!\nAsh|2|#DIV/0!", ["Elm|2|#DIV/0!", "Ash|2|#DIV/0!"], "cell-error"),
        ("#1 Fan|X|Name a card.", ["#1 Fan|X|Name a card."], ""),
    ],
)
def test_rows_that_may_be_no_cards_give_one_message(seen, written, rows, code):
    table = seen(HEAD + written)
    assert (table.rows, table.codes) == ([OAK, *rows], code.split())


@ALL
def test_true_and_false_can_be_cards(seen):
    assert seen("Name\nTRUE\nFALSE\nMaybe").rows == ["TRUE", "FALSE", "Maybe"]


@ALL
def test_two_rows_of_headings_are_joined(seen):
    table = seen("Name|Near||Far||Text\n|Hit|Miss|Hit|Range\nOak|1|2|3|4|x\nElm|1|2|3|4|y")
    assert list(table.cards[0]) == ["Name", "Near Hit", "Miss", "Far Hit", "Range", "Text"]
    assert (len(table.cards), table.codes) == (2, ["assumed-header"])


@ALL
def test_a_first_row_that_could_be_a_card_is_not_taken_silently(seen):
    assert seen("Oak|Grows.\nElm|Falls.").codes == ["assumed-header"]


@ALL
def test_cells_under_no_heading_give_one_warning(seen):
    (found,) = seen("Name|Text||||\nOak|Grows.|x|x|x|x\nElm|Falls.||y").found
    assert found.message == "left out columns C, D, E and F, for lack of a heading"


@WORKBOOKS
def test_what_is_hidden_is_told(seen):
    tabs = {"Cards": HEAD + ELM, "Old": HEAD}
    table = seen(tabs, hidden_rows=[3], hidden_columns=[2], hidden_tabs=["Old"])
    assert table.rows == [OAK, ELM]
    assert [found.message for found in table.found] == [
        "read row 3, though hidden",
        'read column "Cost", though hidden',
        'did not read the hidden tab "Old"',
    ]


def test_one_column_may_hold_a_separator(read):
    table = read("Text\nStop; then go.\nWait; see.\n")
    assert (table.cards, table.codes) == ([{"Text": "Stop; then go."}, {"Text": "Wait; see."}], [])
