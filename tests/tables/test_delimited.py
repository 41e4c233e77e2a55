import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

ROWS = [
    ["Name", "Qty", "Text"],
    ["Café", "3", 'Say "hi", twice;\nthen draw.'],
    ["Müller’s Mill", "007", ""],
    ["Pier", "1,5", "€2 — or a señor"],
]
CARDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]


def saved(rows=ROWS, **dialect):
    stream = io.StringIO()
    csv.writer(stream, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return stream.getvalue()


FORMS = {
    **{f"separator {mark!r}": saved(delimiter=mark) for mark in ",;\t|"},
    **{f"line end {end!r}": saved().replace("\n", end) for end in ["\r\n", "\r", "\r\r\n"]},
    **{
        name: saved().encode(name)
        for name in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
    },
    "declared separator": "sep=^\n" + saved(delimiter="^"),
    "all quoted": saved(quoting=csv.QUOTE_ALL),
    "no last line end": saved().rstrip(),
    "title": saved([["Harbour"], [], *ROWS]),
    "title with commas": "Harbour, draft 2, do not share\n" + saved(delimiter=";"),
    "remarks": saved([["Title:", "Harbour"], ["Saved", "2024-03-09"], *ROWS]),
    "groups": saved([["Card", "", "Rules"], *ROWS]),
    "empty rows": saved([[], ROWS[0], ["", "", ""], ROWS[1], [" "], *ROWS[2:], [""], []]),
    "short rows": saved([row if row[-1] else row[:-1] for row in ROWS]),
    "empty first column": saved([["", *row] for row in ROWS]),
    "trailing columns": saved([row + [""] * 1000 for row in ROWS]),
    "quoted trailing columns": saved([row + [""] * 1000 for row in ROWS], quoting=csv.QUOTE_ALL),
    "padding": saved(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "guarded zeros": saved().replace("007", '="007"'),
    "markdown": f"```csv\n{saved()}```\n",
    "total": saved([*ROWS, ["Total", "11,5"]]),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_same_cards_however_they_were_saved(read, form):
    table = read(FORMS[form])
    assert (table.cards, table.faults) == (CARDS, [])


def test_cells_and_headings_know_their_place(read):
    first, second = read('name,text,n\nA,"x\nyz",5\n\nB,w,6\n').node.items
    assert first.entries["text"].source[1:3] == (2, 3)
    assert first.entries["n"].source[1:4] == (3, 5, 1)
    assert second.entries["n"].source[1:3] == (5, 5)
    assert second.entries["n"].key[1:3] == (1, 11)


def test_quotes_and_padding_do_not_shift_the_next_cell(read):
    (card,) = read('name,text,lore,n\n  "a\n""b""" ,="07","Go!" he said,5\n').node.items
    assert [(cell.text, *cell.source[1:3]) for cell in card.entries.values()] == [
        ('a\n"b"', 2, 1),
        ("07", 3, 9),
        ('"Go!" he said', 3, 15),
        ("5", 3, 29),
    ]


@pytest.mark.parametrize(
    ("text", "code", "line", "column"),
    [
        ("name,text\nA,x\nB,one, two\n", "too-many-cells", 3, 7),
        ("name\nA\nHello, world\nB\n", "too-many-cells", 3, 7),
        ("name,text,lore\nA,x,y\nB,one, two,\n", "too-many-cells", 3, 7),
        ('name,text\nA,"open\nB,x\n', "unclosed-quote", 2, 3),
        ('name,text\nA,"open\nB,"shut"\n', "unclosed-quote", 2, 3),
        ('name,text\nA,"say \\"hi\\""\n', "unclosed-quote", 2, 3),
        ("name,Cost,cost \nA,1,2\n", "duplicate-column", 1, 11),
        ("name,,cost\nA,x,2\n", "unnamed-column", 2, 3),
        ("name,cost\nA,1\n\nName,Cost\nB,2\n", "second-header", 4, 1),
        ("name,cost\nA,1\n\nname,type\nB,x\n", "second-header", 4, 1),
        ("Ember,2\nFrost,3\n", "missing-header", 1, 1),
        ("name,cost\n,gold\nA,1\n", "doubtful-row", 2, 1),
        ("\n,,\n", "empty-file", 0, 0),
        ("name\nA\0B\nCharlie\n", "unreadable-file", 2, 0),
        ("<!DOCTYPE html><title>Sign in</title>", "unreadable-file", 0, 0),
    ],
)
def test_what_is_ambiguous_is_named_and_placed(read, text, code, line, column):
    (fault,) = read(text).faults
    assert (fault.code, fault.line, fault.column) == (code, line, column)
    assert fault.hint


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ('name,text\nA,"Run!" she said\n', [{"name": "A", "text": '"Run!" she said'}]),
        ('name,text\nA,a 5" nail\n', [{"name": "A", "text": 'a 5" nail'}]),
        ("Beast;Might\nWolf;1,5\n", [{"Beast": "Wolf", "Might": "1,5"}]),
        ("Beast,Tags\nWolf,a;b;c\n", [{"Beast": "Wolf", "Tags": "a;b;c"}]),
        ("Zoo\nBeast,Might\nWolf,3\n", [{"Beast": "Wolf", "Might": "3"}]),
        ("Prompt\nSing\nDance\n", [{"Prompt": "Sing"}, {"Prompt": "Dance"}]),
        ("name,n\nA,1\nTotal,5\n", [{"name": "A", "n": "1"}, {"name": "Total", "n": "5"}]),
    ],
)
def test_unusual_lists_are_read_as_meant(read, text, cards):
    table = read(text)
    assert (table.cards, table.faults) == (cards, [])


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        ("Złoty miecz", "windows-1250"),
        ("Příšera", "windows-1250"),
        ("Дракон", "windows-1251"),
        ("Δράκος", "windows-1253"),
        ("Kılıç", "windows-1254"),
        ("Épée légère", "mac-roman"),
        ("Mühle", "cp850"),
        ("火の玉", "shift-jis"),
    ],
)
def test_another_code_page_is_shown_misread_and_can_be_named(read, word, encoding):
    data = f"name\n{word}\n".encode(encoding)
    (found,) = read(data, flags=True).found
    assert found.line == 2
    assert "--encoding" in found.hint
    if found.code == "assumed-encoding":
        assert f'"{word.split()[0].encode(encoding).decode("cp1252")}"' in found.message
    else:
        assert found.code == "unknown-encoding"  # it has a byte that Windows-1252 lacks
    assert read(data, encoding=encoding).cards == [{"name": word}]


@pytest.mark.parametrize("word", ["Cœur brûlé", "Größe", "¡Olé!", "Ação", "Blåbær", "l’été", "3×2"])
def test_western_text_is_read_with_a_note(read, word):
    table = read(f"name\n{word}\n".encode("cp1252"))
    assert (table.cards, table.codes) == ([{"name": word}], ["assumed-encoding"])


@pytest.mark.parametrize("title", ["BMX Racers", "MZ 250", "OTTO", "coding: cp1252"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
def test_no_first_word_hides_that_a_file_is_text(read, title, encoding):
    data = f"{title}\nname,cost\nCafé,1\n\x1a".encode(encoding)
    assert read(data).cards == [{"name": "Café", "cost": "1"}]


def test_a_byte_order_mark_outranks_the_setting(read):
    assert read("name\nŁódź".encode("utf-8-sig"), encoding="cp1250").cards == [{"name": "Łódź"}]


def test_settings_outrank_guesses(read):
    assert read("a b\n1 2\n", separator=" ").cards == [{"a": "1", "b": "2"}]
    assert read("1,2\n3,4\n", header_row=1).cards == [{"1": "3", "2": "4"}]
    assert read("a\n", header_row=9).codes == ["missing-header"]
    assert read("a\n", encoding="rot13").codes == ["unknown-encoding"]
    assert read("a\n", separator="ab").codes == ["wrong-type"]


@pytest.mark.parametrize(
    ("row", "times", "what"), [("a,1\n", 50_001, "50,000 rows"), ('"a",', 1_100_000, "cells")]
)
def test_limits(read, row, times, what):
    (fault,) = read("name,n\n" + row * times).faults
    assert fault.code == "limit-exceeded"
    assert what in fault.message


cells = st.text('ab ,;"\né=', max_size=6).map(lambda text: f"x{text}".strip())


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.lists(st.tuples(cells, cells), max_size=5), st.sampled_from(",;\t"))
def test_whatever_the_csv_module_writes_comes_back(read, rows, separator):
    table = read(saved([("name", "text"), *rows], delimiter=separator))
    assert table.cards == [{"name": name, "text": text} for name, text in rows]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*(bytes([b]) for b in b',;\t"\n\r =1a\0\xe9\xff\xfe'), b"name"])))
def test_damaged_text_gives_cards_or_an_error(read, pieces):
    table = read(b"".join(pieces))
    assert table.node is not None or table.faults
