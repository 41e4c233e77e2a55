"""Each hint is followed to the letter, for a lone list and in a game."""

import re
import shlex

import pytest
from tables.workbooks import workbook

from cardgen.diagnostics.report import Report
from cardgen.loading.bare import BareOptions
from cardgen.loading.game import load_game
from cardgen.prototype.roles import roles

TREES = "Name|Text\nOak|Grows.\nElm|Falls."
SUMMARY = "Exported tables\n\nSheet|Table|Tab\nOne|Two|Three\nFour|Five|Six\nSeven|Eight|Nine"


class Designer:
    def __init__(self, folder, is_bare):
        self.folder, self.is_bare, self.settings = folder, is_bare, []

    def save(self, content):
        (self.folder / "list.csv").write_bytes(getattr(content, "encode", lambda: content)())

    def load(self):
        report = Report()
        if self.is_bare:
            game = load_game(self.folder / "list.csv", report, bare=self._flags())
        else:
            lines = ["title: T\ndecks:\n  d:", "cards: list.csv", *self.settings]
            (self.folder / "game.yaml").write_text("\n    ".join(lines), encoding="utf-8")
            game = load_game(self.folder / "game.yaml", report)
        self.decks = list(game.decks.values()) if game else []
        self.names = [card.name for deck in self.decks for card in deck.cards]
        return [found for found in report if found.code != "assumed-columns"]

    def follow(self, hint):
        """Gives the setting that the hint names, as it is written there."""
        flags = r"""add((?: --[a-z-]+ (?:"[^"]*"|'[^']*'|[\w-]+))+)"""
        self.settings.append(re.search(flags if self.is_bare else "deck `(.*?)`", hint)[1])

    def _flags(self):
        words = shlex.split(" ".join(self.settings))
        given = list(zip(words[::2], words[1::2], strict=True))
        last = dict(given).get
        return BareOptions(
            sheets=tuple(value for flag, value in given if flag == "--sheet"),
            columns=tuple(filter(None, last("--columns", "").split(","))),
            header_row=int(last("--header-row", 0)) or None,
            separator=last("--separator"),
            encoding=last("--encoding"),
        )


@pytest.fixture(params=["bare", "game"])
def designer(request, tmp_path):
    return Designer(tmp_path, request.param == "bare")


@pytest.mark.parametrize(
    ("content", "code", "names"),
    [
        (workbook("xlsx", {"Index": SUMMARY, 'A "$5" set': TREES}), "ambiguous-sheet", "Oak|Elm"),
        (workbook("ods", {"Index": SUMMARY, "No": TREES}), "ambiguous-sheet", "Oak|Elm"),
        (workbook("ods", {"A": "", "B": TREES}, hidden_tabs=["B"]), "empty-file", "Oak|Elm"),
        ("My trees\n\nName,Cost\nOak,1\nElm,2\n", "assumed-header", "Oak|Elm"),
        ("Name\nOak, old\nElm\n", "too-many-cells", "Oak, old|Elm"),
    ],
    ids=range(5),
)
def test_a_setting(designer, content, code, names):
    designer.save(content)
    (found,) = designer.load()
    designer.follow(found.hint)
    assert (found.code, designer.load(), designer.names) == (code, [], names.split("|"))


def test_headings_that_are_numbers(designer):
    designer.save("Tree,2,3\nOak,5,9\nElm,1,4\n")
    designer.follow(designer.load()[0].hint)
    assert (designer.load(), [len(deck) for deck in designer.decks]) == ([], [2])


def test_missing_headings(designer):
    cards = "Oak;-5;30;;\nElm;7;20;;\nAsh;9;1;Hill;tall\nYew;4;1;Dale;old\nFir;2;8;Fell;new\n"
    designer.save(cards)
    (found,) = designer.load()
    assert found.line == 1
    assert not re.search("header.row", found.hint)
    designer.save(re.search('"(.*)"', found.hint)[1] + "\n" + cards)
    assert (designer.load(), designer.names) == ([], ["Oak", "Elm", "Ash", "Yew", "Fir"])


@pytest.mark.parametrize(
    ("saved_as", "encoding"), [("MS-DOS", "cp850"), ("Macintosh", "mac-roman")]
)
def test_a_code_page(designer, saved_as, encoding):
    designer.save("Nom\nChêne âgé\n".encode(encoding))
    (found,) = designer.load()
    name = re.search(rf'([\w-]+) for "CSV \({saved_as}', found.hint)[1]
    designer.follow(found.hint.replace("NAME", name))
    assert (designer.load(), designer.names) == ([], ["Chêne âgé"])


def test_a_hidden_column(designer):
    rows = "Name|Qty|Notes|Hits, near\nOak|2|Too strong by far|1"
    designer.save(workbook("xlsx", rows, hidden_columns=[3]))
    designer.follow(designer.load()[0].hint)
    assert [found.severity for found in designer.load()] == ["note"]
    printed = roles(designer.decks[0])
    assert (printed.stats, printed.texts) == (("hits_near",), ())


def test_a_section_heading(designer):
    rows = "Name,Cost\nOak,1\n{}Shrubs,\nBox,2\n"
    designer.save(rows.format(""))
    designer.save(rows.format(re.search('"(.*)"', designer.load()[0].hint)[1]))
    assert [found.code for found in designer.load()] == ["skipped-row"]
    assert designer.names == ["Oak", "Box"]


def test_a_faulty_count_is_one_error(designer):
    designer.save("Name,Qty\nOak,#REF!\nElm,#REF!\n")
    assert [(found.severity, found.code) for found in designer.load()] == [("error", "cell-error")]


def test_every_tab_of_cards_is_offered(tmp_path):
    designer = Designer(tmp_path, is_bare=True)
    designer.save(workbook("xlsx", {"A": TREES, "Index": SUMMARY, "B b": "Name|Cost\nBox|1"}))
    designer.follow(designer.load()[0].hint)
    assert (designer.load(), designer.names) == ([], ["Oak", "Elm", "Box"])


def test_columns_for_another_tool(tmp_path):
    designer, report = Designer(tmp_path, is_bare=True), Report()
    designer.save("Name,Art,@template,Text\nOak,lorc/oak,../t/tree.html,Grows tall.\n")
    load_game(tmp_path / "list.csv", report, bare=BareOptions())
    designer.follow(next(iter(report)).hint)
    assert designer.load() == []
    printed = roles(designer.decks[0])
    assert (printed.icons, printed.texts) == ({"lorc/oak": "oak"}, ("text",))


@pytest.mark.parametrize("card", ['{"name": "a//b" // old\n}', '{/* old */ "name": "A"}'])
def test_a_comment_in_json(tmp_path, card):
    (tmp_path / "list.json").write_text(f"[\n{card}]", encoding="utf-8")
    load_game(tmp_path / "list.json", report := Report(), bare=BareOptions())
    assert [(found.line, found.message) for found in report] == [
        (2, "JSON does not allow comments")
    ]
