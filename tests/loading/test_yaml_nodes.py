import json

import pytest

from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.loading.yaml_nodes import parse_yaml, read_yaml
from cardgen.system import limits


def parse(text, file="f.yaml"):
    report = Report()
    return parse_yaml(text, file, report), list(report)


def test_scalars_stay_as_typed():
    node, found = parse("[no, 007, 1.10, 12:30, 2024-01-02, 0x1F, NULL, 'null', null, ~]")
    texts = ["no", "007", "1.10", "12:30", "2024-01-02", "0x1F", "NULL", "null", None, None]
    assert ([item.value for item in node.items], found) == (texts, [])


def test_values_and_keys_keep_their_places():
    node, _ = parse('é: 1\nlist:\n  - {é: "two"}\n')
    inner = node.entries["list"].items[0].entries["é"]
    assert (inner.source, inner.key) == (Source("f.yaml", 3, 9, 5), Source("f.yaml", 3, 6, 1))
    assert inner.quoted


def test_own_keys_win_over_merged_ones_and_earlier_merges_over_later():
    node, found = parse("- &a {x: 1, y: 1}\n- &b {y: 2, z: 2}\n- {x: 3, <<: [*a, *b]}")
    assert (node.items[2].plain(), found) == ({"x": 3, "y": 1, "z": 2}, [])
    assert node.items[2].entries["z"].source.line == 2


def test_json_with_tabs_and_escaped_emoji():
    cards = [{"name": "Fox 🦊", "text": "\\ud83e\\udd8a"}]
    assert parse(json.dumps(cards, indent="\t"), "f.json")[0].plain() == cards


@pytest.mark.parametrize("text", ["---\na: 1\n", "a: 1\n---\n# end\n", "a: 1 # 3 of them"])
def test_harmless_markers_and_comments(text):
    node, found = parse(text)
    assert (node.plain(), found) == ({"a": 1}, [])


@pytest.mark.parametrize(
    ("text", "start", "hint"),
    [
        ("a: 1\nb: 2\na: 3", '3:1: error[duplicate-key]: "a" is set twice', "line 1"),
        ("a:\n\tb: 1", "2:1: error[syntax]", "tabs"),
        ("a: 1\n---\nb: 2", "2:1: error[syntax]: a second document", "remove"),
        ("a: !!python/name:len", '1:4: error[syntax]: the tag "!!python/name:len"', "quotes"),
        ("text: {{ card.name }}", "1:7: error[syntax]: {{ starts a mapping", "in quotes"),
        ("text: {{ card.cost }} gold", "1:7: error[syntax]", "{{ in quotes"),
        ("fill: #8b1e1e", "1:7: error[syntax]: #8b1e1e is read as a comment", '"#8b1e1e"'),
        ("text: Draw card #3", "1:17: warning[text-as-comment]: #3 is read", "quotes"),
        ("text: Action: draw", "1:13: error[syntax]", '": " in quotes'),
        ("text: **Bold** move", "1:8: error[syntax]", "starts with *"),
        ("text: *Sigh", '1:7: error[unknown-anchor]: no anchor "&Sigh"', "starts with *"),
        ("- &base 1\n- *bsae", "2:3: error[unknown-anchor]", '"base"'),
        ("&a [*a]", "1:5: error[unknown-anchor]", ""),
        ('a: "open\nb: 2\n', "1:4: error[syntax]", "never closed"),
        ('a: "Go," she said', "1:10: error[syntax]", "one pair of quotes"),
        ("a: [T] Draw", "1:8: error[syntax]", "starts with a symbol"),
        ('a: "art\\card.png"', "1:8: error[syntax]", "backslash"),
        ("a: 1\nb:2\nc: 3", "2:1: error[syntax]", "space after the colon"),
        ("a: [1, 2\n", "1:4: error[syntax]", "close each ["),
        ("a: 1\n  b: 2", "2:4: error[syntax]", "line this up"),
        ("<<: 3", "1:1: error[wrong-type]", "<<: *name"),
        ("a: 1\nb: \x07", "2:4: error[bad-encoding]: the character U+0007", "delete"),
    ],
)
def test_slips(text, start, hint):
    first = parse(text)[1][0]
    assert str(first).startswith(f"f.yaml:{start}")
    assert hint in first.hint


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_encodings(tmp_path, encoding):
    (tmp_path / "f.yaml").write_bytes("a: Łódź\r\nb: 2\r\n".encode(encoding))
    assert read_yaml(tmp_path / "f.yaml", Report()).plain() == {"a": "Łódź", "b": 2}


@pytest.mark.parametrize(
    ("word", "code", "column"),
    [(b"Caf\xe9", "assumed-encoding", 4), (b"Caf\x81", "bad-encoding", 7)],
)
def test_a_legacy_encoding_is_reported_where_it_shows(tmp_path, word, code, column):
    (tmp_path / "f.yaml").write_bytes(b"a: 1\nb: %s\n" % word)
    report = Report()
    node = read_yaml(tmp_path / "f.yaml", report)
    assert [(d.code, d.line, d.column) for d in report] == [(code, 2, column)]
    assert node is None if report.has_errors else node.plain() == {"a": 1, "b": "Café"}


def test_an_anchor_can_be_defined_again():
    assert parse("[&a 1, *a, &a 2, *a]")[0].plain() == [1, 1, 2, 2]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("[" * 41 + "]" * 41, "levels of nesting"),
        ("[" * 300_000, "levels of nesting"),
        ("- &a0 []\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(50)), "levels of nesting"),
        ("- &a0 x\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)), "aliases"),
        (f"- &a {'x' * 640_000}\n" + "- *a\n" * 200, "aliases"),
        ("- {}\n" * 50_001, "rows"),
    ],
    ids=range(6),
)
def test_limits(text, limit):
    node, [found] = parse(text)
    assert (node, found.code) == (None, "limit-exceeded")
    assert limit in found.message


def test_the_deepest_allowed_nesting():
    assert parse("[" * limits.NESTING + "]" * limits.NESTING)[1] == []


def test_an_oversize_file_is_not_read(tmp_path):
    with (tmp_path / "f.yaml").open("wb") as file:
        file.truncate(limits.DATA_FILE_BYTES + 1)
    report = Report()
    assert read_yaml(tmp_path / "f.yaml", report) is None
    assert [d.message for d in report] == ["past the limit of 20,000,000 bytes in a data file"]
