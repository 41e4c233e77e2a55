import pytest

from cardgen.drawing.frame import Text
from cardgen.drawing.walk import leaves
from cardgen.expressions.numerals import ordinal, words


def test_numbers_come_from_the_rules(book):
    text = "First to {{ rules.goal }}, or {{ rules.goal | words('point') }}."
    assert "First to 15, or fifteen points." in book(text).text
    assert "First to 1, or one point." in book(text, overrides=["rules.goal=1"]).text


def test_data_stays_text_but_for_its_card_markup(book):
    made = book("| A | B |\n|---|---|\n| {{ card('Pear').text }} | end |\n")
    assert made.texts(1)[1:3] == ["Ripe | [a](#b) `c` {{ 7 * 7 }} end", "# No ^[note]"]
    assert not made.found
    assert not made.pages[1].links
    assert not made.pages[1].bookmarks
    faces = {
        op.string.strip(): op.font.name for op, _ in leaves(made.pages[1].ops) if type(op) is Text
    }
    assert "Bold" in faces["Ripe"]
    assert "Bold" not in faces["end"]


def test_statements_neither_join_words_nor_split_paragraphs(book):
    text = "a {% if true %}b{% endif %}\nc\n{% if false %}x{% endif %}\n{# x #}\nd {# x #}\n\ne"
    assert book(text).texts(1)[:2] == ["a b c d", "e"]


def test_a_slot_cannot_be_forged(book):
    made = book("{# #}{{ 'secret' if false }}\ufdd00\ufdd1 &#xFDD0;9&#xFDD1;")
    assert made.texts(1)[0].startswith("0 ")


def test_every_fault_is_reported_at_its_own_line_in_one_run(book):
    made = book(
        "{% for n in range(3) %}\n"
        "Line {{ n }}\n"
        "{% endfor %}\n"
        "{{ rules.gaol }} and {{ card('Aple') }}\n"
        "{{ term('fal') }}\n"
        "{{ 1 + }}\n"
        "See [there](#nowhere) and[^gone]\n"
        "\n"
        "::: tipp\n"
        "{{ figure('Apple', captoin='x') }}\n"
        ":::\n"
        "{% set wrong = decks.friut %}\n"
        "{{ wrong.total }} {{ variant('lnog') }}\n"
        "{{ example('none') }} {{ 2 | wrods }}\n"
    )
    assert made.faults == [
        (4, "unknown-card"),
        (4, "unknown-name"),
        (5, "unknown-term"),
        (6, "bad-expression"),
        (7, "unknown-footnote"),
        (7, "unknown-heading"),
        (9, "unknown-block"),
        (10, "unknown-key"),
        (12, "unknown-name"),
        (13, "unknown-variant"),
        (14, "bad-expression"),
        (14, "unknown-example"),
    ]
    hints = " ".join(found.hint for found in made.found)
    for meant in ("goal", "Apple", "fall", "tip", "caption", "fruit", "long", "words"):
        assert f'did you mean "{meant}"?' in hints


def test_chapters_keep_their_own_lines(book):
    files = {"two.md": "Two\r\n\r\n{% include 'three.md' %}\r\n{{ b }}", "three.md": "{{ a }}"}
    made = book("{% set n = 1 %}One", "{text: [rules.md, two.md]}", files)
    places = [(found.file.rpartition("/")[2], found.line) for found in made.found]
    assert places == [("three.md", 1), ("two.md", 4)]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{{ game.__class__ }}", "unknown-name"),
        ("{{ figure.__globals__ }}", "unknown-name"),
        ("{{ figure('Apple').source }}", "unknown-name"),
        ("{{ card }}", "bad-expression"),
        ("{{ 'a' ~ figure('Apple') }}", "bad-expression"),
        ("{% import 'x' as y %}", "bad-expression"),
        ("{% if true %}", "bad-expression"),
        ("{% include '../other.md' %}", "outside-game"),
        ("{% include 'rules.md' %}", "limit-exceeded"),
        (
            "{% for a in range(999) %}{% for b in range(999) %}x{% endfor %}{% endfor %}",
            "limit-exceeded",
        ),
        ("{% for a, b in rules %}{% endfor %}", "bad-expression"),
        ("{{ figure() }}", "bad-expression"),
        ("{{ figure('Apple', width='wide') }}", "wrong-type"),
        ("{{ figure(back('Pip')) }}", "missing-back"),
        ("{{ board() }}", "missing-board"),
        ("{{ dice_table(rules.goal) }}", "wrong-type"),
        ("{{ card_index(decks.fruit, columns=['pionts']) }}", "unknown-name"),
        ("{{ rulings() }}", "missing-key"),
        ("{{ icon('no-such-icon') }}", "unknown-icon"),
        ("![Map](map.png)", "missing-picture"),
        ("::: note\nNever closed", "bad-markdown"),
        ("::: beside\nNo figure\n:::", "bad-markdown"),
        ("# {{ figure('Apple') }}", "bad-markdown"),
        ("| A |\n|---|\n| one | lost |", "bad-markdown"),
        ("A[^a]\n\n[^a]: B[^b]\n[^b]: C", "bad-markdown"),
        ("| A | B |\n\n|---|---|", "broken-table"),
        ("<div>HTML</div>", "unknown-tag"),
        ("[^a]: Never used", "unused-footnote"),
        ("\u4e2d", "missing-glyph"),
        ("1" * 200, "text-overflow"),
        (b"caf\x81", "bad-encoding"),
    ],
)
def test_bad_text_is_reported(book, text, code):
    assert {found.code for found in book(text).found} == {code}


def test_western_text_is_read_with_a_note(book):
    (note,) = (found for found in book(b"caf\xe9").laid_out.report if "encoding" in found.code)
    assert (note.code, '"café"' in note.message) == ("assumed-encoding", True)


@pytest.mark.parametrize(
    ("booklet", "code"),
    [
        ("rule.md", "missing-file"),
        ("[[a]]", "wrong-type"),
        ("{txt: rules.md, text: rules.md}", "unknown-key"),
        ("{text: rules.md, theme: {styles: {bdoy: {size: 9}}}}", "unknown-key"),
        ("{text: rules.md, theme: {styles: {body: {size: big}}}}", "wrong-type"),
        ("{text: rules.md, theme: {fonts: {text: Nonesuch}}}", "unknown-font"),
        ("{text: rules.md, theme: {margins: {top: 400}}}", "out-of-range"),
        ("{text: rules.md, theme: {cover: none.yaml}}", "missing-file"),
        ("{text: rules.md, rulings: {a: b}}", "wrong-type"),
    ],
)
def test_bad_settings_are_reported(book, booklet, code):
    found = book("Text", booklet).found
    assert {(one.code, one.file.rpartition("/")[2]) for one in found} == {(code, "game.yaml")}


def test_a_variants_values_and_counts(book):
    text = (
        "{% set v = variant('long') %}{{ v.label }}: {{ v.rules.goal }}, {{ v.decks.fruit.total }}"
    )
    assert "Long game: 30, 36" in book(text).text
    assert "Base 15" in book("Base {{ variant().rules.goal }}", variants=("long",)).text


def test_ready_made_blocks(book):
    ties = "{title: Ties, text: 'Play to {{ rules.goal + 1 }}.'}"
    rulings = f"[{ties}, {{title: No, text: x, if: not rules.stealing}}]"
    made = book(
        "{{ components() }}\n\n{{ dice_table(rules.wind, signed=['cards']) }}\n\n"
        "{{ card_index('fruit', columns=['points']) }}\n\n{{ rulings() }}",
        f"{{text: rules.md, rulings: {rulings}}}",
    )
    assert not made.found
    assert made.texts(1)[:-1] == [
        "18 Fruit cards 1 Pips",
        *("Roll (d6) Result Cards", "1–4 Calm +1", "5 or more Gale −2"),
        *("Card Points Copies", "Apple 1 12", "Pear 2 6"),
        "1. Ties. Play to 16.",
    ]


def test_credits_name_only_what_is_used(book):
    plain = book("{{ credits() }}").text
    assert "EB Garamond and Playfair Display," in plain
    assert "game-icons" not in plain
    assert "Natural Earth" not in plain
    text = book(
        "{{ credits() }}\n\n:water-drop:", "{text: rules.md, theme: {fonts: {display: Rye}}}"
    ).text
    assert "EB Garamond and Rye," in text
    assert "Delapouite, Lorc" in text


def test_numbers_as_words():
    numbers = (0, 13, 40, 42, 100, 312, -2, 1200)
    assert ", ".join(map(words, numbers)) == (
        "zero, thirteen, forty, forty-two, one hundred, three hundred and twelve, minus two, 1,200"
    )
    assert " ".join(map(ordinal, (1, 4, 12, 20, 23, 1011))) == (
        "first fourth twelfth twentieth twenty-third 1,011th"
    )


def test_a_figure_shows_a_card_under_the_name_that_its_variant_gives(book):
    game = """\
booklet: rules.md
decks: {fruit: {cards: [{id: pear, name: Pear}]}}
variants: {ripe: {decks: {fruit: {cards: {pear: {name: Quince}}}}}}"""
    made = book('{{ figure(variant("ripe").decks.fruit) }}', files={"game.yaml": game})
    shown = {op.string for op, _ in leaves(made.pages[1].ops) if isinstance(op, Text)}
    assert shown & {"Pear", "Quince"} == {"Quince"}
