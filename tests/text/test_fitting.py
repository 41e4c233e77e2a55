import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from layout.workshop import in_mm, lay_out, lines, rows, texts

from cardgen.model.lengths import MM

LONG = "Draw two cards and then discard one card from your hand at once"


def set_text(lay, text, options="", width=30, height=40, game=""):
    template = (
        f"- {{type: text, text: '{{{{ card.t }}}}', box: [5, 5, {width}, {height}], {options}}}"
    )
    return lay(template, [{"name": "Ace", "t": text}], game)


def edges(row):
    return in_mm([row[0].x, row[-1].x + row[-1].width])


def test_pairs_are_kerned(lay):
    pair, first, second = (texts(set_text(lay, text).front)[0].width for text in ("AV", "A", "V"))
    assert pair < first + second - 0.5


def test_letter_spacing_widens_each_gap_and_parts_ligatures(lay):
    plain, spaced = (
        texts(set_text(lay, "HHHH", f"letter_spacing: {gap}").front)[0].width for gap in (0, 2)
    )
    assert spaced == pytest.approx(plain + 6)
    joined, parted = (
        texts(set_text(lay, "fi", f"letter_spacing: {gap}").front)[0].words[0] for gap in (0, 2)
    )
    assert len(parted.glyphs) == 2
    assert parted.glyphs[0].id != joined.glyphs[0].id


def test_figures_are_lining_unless_old_style_is_asked_for(lay):
    usual, lining, old = (
        texts(set_text(lay, "1", options).front)[0].words[0].glyphs
        for options in ("", "features: lnum", "features: onum")
    )
    assert usual == lining != old


@pytest.mark.parametrize(("align", "share"), [("left", 0), ("center", 0.5), ("right", 1)])
def test_every_line_is_aligned(lay, align, share):
    for left, right in map(edges, rows(set_text(lay, LONG, f"align: {align}").front)):
        assert left + (right - left) * share == pytest.approx(5 + 30 * share, abs=0.02)


def test_justified_lines_reach_both_sides_except_the_last(lay):
    *full, last = rows(set_text(lay, LONG.replace("then", "**then**"), "align: justify").front)
    assert {edges(row) for row in full} == {(5, 35)}
    assert edges(last)[1] < 34


def test_capitals_are_centred_by_middle(lay):
    (op,) = texts(set_text(lay, "H", "valign: middle, size: 30").front)
    assert in_mm([op.y - op.font.cap_height * 15]) == (25,)


def test_leading_and_paragraph_gap(lay):
    ops = texts(set_text(lay, "a\nb\n\nc", "leading: 14, paragraph_gap: 3").front)
    assert [round(op.y - ops[0].y) for op in ops] == [0, 17, 51]


def test_balance_evens_the_lines(lay):
    ragged, even = (set_text(lay, LONG, f"balance: {b}", width=80) for b in ("false", "true"))
    assert [len(line) < 20 for line in lines(ragged.front)] == [False, True]
    assert [len(line) < 20 for line in lines(even.front)] == [False, False]


def test_text_shrinks_by_quarter_points_and_no_further_than_it_must(lay):
    (size,) = {op.size for op in texts(set_text(lay, LONG, "size: 20, min_size: 4", 30, 9).front)}
    assert size % 0.25 == 0
    assert set_text(lay, LONG, f"size: {size + 0.25}", 30, 9).codes == ["text-overflow"]


def test_a_wide_word_shrinks_before_it_is_hyphenated(lay):
    assert lines(set_text(lay, "Thunderstruck", "min_size: 5", 15).front) == ["Thunderstruck"]
    assert lines(set_text(lay, "Thunderstruck", "", 15).front) == ["Thunder-", "struck"]


@pytest.mark.parametrize(
    ("text", "game", "expected"),
    [
        ("Dampfschifffahrt", "language: de", ["Dampfschiff-", "fahrt"]),
        ("Aaaaaa\xadbbbbbbbb", "", ["Aaaaaa\xad-", "bbbbbbbb"]),
        ("fire-breathing/flying", "", ["fire-breathing/", "flying"]),
        ("Gain some 10\xa0gold", "", ["Gain some", "10\xa0gold"]),
        ("Gain some **ten**ths", "", ["Gain some", "tenths"]),
    ],
)
def test_where_lines_break(lay, text, game, expected):
    assert lines(set_text(lay, text, width=21, game=game).front) == expected


def test_hyphenate_fills_lines(lay):
    assert lines(set_text(lay, "Some information", "hyphenate: true", 20).front)[0].endswith("-")


@pytest.mark.parametrize(
    ("text", "options", "said"),
    [
        ("1" * 30, "", "mm wide in a box of 30.0 mm"),
        (LONG, "wrap: false", "mm wide in a box of 30.0 mm"),
        (LONG * 9, "min_size: 8", "at 8 pt it is"),
    ],
)
def test_text_that_does_not_fit_is_an_error_at_its_card(lay, text, options, said):
    (found,) = set_text(lay, text, options).report
    assert (found.severity, found.code, found.file) == ("error", "text-overflow", "cards.yaml")
    assert said in found.message
    assert 'on card "Ace"' in found.message
    assert "t.yaml:2" in found.hint


words = st.sampled_from(
    [
        *("a", "AV", "office", "Extraordinarily", "Wwwwwwwwwwwwwwwwww", "1,000,000", "and/or"),
        *("**bold**", "un**do**ne", "*so fine*", "well-known", "\n", " ", "Żółć", "♠", "(x)"),
    ]
)
options = st.fixed_dictionaries(
    {
        "size": st.sampled_from([8, 11.3, 24]),
        "min_size": st.sampled_from([3, 8]),
        "align": st.sampled_from(["left", "center", "right", "justify"]),
        "valign": st.sampled_from(["top", "middle", "bottom"]),
        "letter_spacing": st.sampled_from([0, 1, -0.2]),
        "paragraph_gap": st.sampled_from([0, 4]),
        "hyphenate": st.booleans(),
        "balance": st.booleans(),
    }
)
paragraphs = st.lists(words, min_size=1, max_size=14).map(" ".join)


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(
    st.lists(paragraphs, min_size=3, max_size=6), options, st.integers(4, 70), st.integers(3, 50)
)
def test_what_fits_stays_in_its_box_and_nothing_is_lost(tmp_path_factory, said, given, wide, high):
    written = ", ".join(f"{key}: {value}" for key, value in given.items())
    laid = lay_out(
        tmp_path_factory.mktemp("fit"),
        f"- {{type: text, text: '{{{{ card.t }}}}', box: [0, 0, {wide}, {high}], {written}}}",
        [{"name": f"c{index}", "t": text} for index, text in enumerate(said)],
    )
    assert set(laid.codes) <= {"text-overflow"}
    overflowing = {key for found in laid.report for key in found.cards}
    for card, text in zip(laid.cards, said, strict=True):
        assert re.sub(r"[-\s]", "", "".join(lines(card.front))) == re.sub(r"[-\s*]", "", text)
        for op in texts(card.front) if card.card.key not in overflowing else ():
            assert min(given["min_size"], given["size"]) <= op.size <= given["size"]
            if op.string.strip():
                assert -0.02 <= op.x <= op.x + op.width <= wide * MM + 0.02
                assert -0.02 <= op.y - 0.6 * op.size <= op.y <= high * MM


def test_each_language_hyphenates_by_its_own_rules(lay):
    english, italian = (
        lines(set_text(lay, "manufacture", width=16, game=f"language: {language}").front)
        for language in ("en-US", "it")
    )
    assert (english, italian) == (["manufac-", "ture"], ["manufactu-", "re"])
