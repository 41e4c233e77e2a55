"""Other scripts, and fonts of every kind."""

import shutil
import unicodedata

import pytest
from layout.workshop import FONTS, in_mm, lines, rows, texts

from cardgen.export.raster import rasterize

HEBREW = "שלום עולם משוך שני קלפים ואז השלך קלף אחד מהיד"
ARABIC = "اسحب بطاقتين ثم تخلص من بطاقة واحدة من يدك الآن"


def seen(row):
    """The characters of a line's glyphs, from left to right."""
    said = "".join(glyph.text for op in row for word in op.words for glyph in word.glyphs)
    return "".join(filter(str.isprintable, said)).strip()


@pytest.mark.parametrize("text", ["Zażółć gęślą jaźń", "Ταΐζω τον δράκο", "Йёжик їсть ґудзик"])
@pytest.mark.parametrize("options", ["", "bold: true, italic: true", "font: Rye, case: upper"])
def test_composed_and_decomposed_letters_print_alike(say, text, options):
    composed, decomposed = (
        say(unicodedata.normalize(form, text), options=options).front for form in ("NFC", "NFD")
    )
    assert composed == decomposed
    assert lines(composed) == [
        unicodedata.normalize("NFC", text.upper() if "upper" in options else text)
    ]


def test_a_character_falls_back_through_the_list_then_the_defaults(say):
    laid = say("a ж λ ש ♞ 🐉", "hebrew.ttf", "font: [Fredoka, Playfair Display]")
    faces = {op.string.strip(): op.font.name.partition("-")[0] for op in texts(laid.front)}
    assert [faces[one] for one in "aжλ♞🐉"] == [
        *("Fredoka", "PlayfairDisplay", "EBGaramond", "NotoSansSymbols2", "NotoEmoji")
    ]


def test_a_character_that_no_font_has_is_an_error_at_its_card(say):
    (found,) = say("Fire 火").report
    assert (found.severity, found.code, found.file) == ("error", "missing-glyph", "cards.yaml")
    assert "U+706B" in found.message
    assert 'on card "A"' in found.message


@pytest.mark.parametrize("text", ["a\u200bb", "\ufeffa", "❤\ufe0f", "a\tb\r\nc", "a\u2060b\u200e"])
def test_invisible_characters_are_no_error(say, text):
    assert say(text).codes == []


@pytest.mark.parametrize(("text", "font"), [(HEBREW, "hebrew.ttf"), (ARABIC, "arabic.ttf")])
@pytest.mark.parametrize("options", ["", "font: own"])
def test_right_to_left_text_starts_at_the_top_right(say, text, font, options):
    found = rows(say(text, font, options, width=25).front)
    assert len(found) > 2
    read = [word.text for row in found for op in row[::-1] for word in op.words[::-1]]
    assert [word for word in read if word != " "] == text.split()
    assert {in_mm([row[-1].x + row[-1].width]) for row in found} == {(25,)}


@pytest.mark.parametrize(
    ("typed", "from_the_left"),
    [
        ("אב 12 גד.", ".דג 12 בא"),
        ("אב Big Bad גד", "דג Big Bad בא"),
        ("Say אב גד now", "Say דג בא now"),
        ("אב **גד** הו", "וה דג בא"),
        ("אב\nab cd", "בא"),
        ("אב גד Fire (rare)", "Fire (rare) דג בא"),
        ("אב \u2066+2\u2069 גד", "דג +2 בא"),
        ("אב +2 גד", "דג 2+ בא"),
        ("a \u202ebcd\u202c e", "a dcb e"),
    ],
)
def test_directions_mix_on_a_line(say, typed, from_the_left):
    assert seen(rows(say(typed, "hebrew.ttf").front)[0]) == from_the_left


@pytest.mark.parametrize("options", ["", "font: own"])
def test_brackets_are_mirrored(say, options):
    def first_glyph(text):
        return texts(say(text, "hebrew.ttf", options).front)[0].words[0].glyphs[0].id

    assert first_glyph("אב (גד)") == first_glyph("(a")


def test_each_line_starts_on_its_paragraphs_side(say):
    english = rows(say(f"It says {HEBREW} here", "hebrew.ttf", width=25).front)
    assert {row[0].x for row in english} == {0}
    hebrew = rows(say("אב and then some long words in English גד", "hebrew.ttf", width=25).front)
    assert {in_mm([row[-1].x + row[-1].width]) for row in hebrew} == {(25,)}


@pytest.mark.parametrize("options", ["", "letter_spacing: 2"])
def test_arabic_letters_join(say, options):
    (op,) = texts(say("ههه", "arabic.ttf", options).front)
    (alone,) = texts(say("ه", "arabic.ttf").front)[0].words[0].glyphs
    assert len({alone.id, *(glyph.id for glyph in op.words[0].glyphs)}) == 4
    assert op.tracking == 0


@pytest.mark.parametrize(
    "text",
    [
        "抽两张牌，然后弃一张牌。对手受到三点伤害！「火龙」获得２点生命。",
        "カードを二枚引く。その時、手札を一枚使う。「ドラゴン」はちょっと飛ぶ！",
        "抽**两张牌**，然后弃**一张牌**。对手受到:crab:，火龙获得**生命**。",
    ],
)
def test_chinese_and_japanese_wrap_but_never_before_a_stop(lay, text):
    laid = lay(
        "- {type: text, text: '{{ card.t }}', box: [0, 0, '{{ card.w }}', 60]}",
        [{"t": text, "w": width} for width in range(15, 40, 2)],
        "fonts: {own: cjk.ttf}",
        {"cjk.ttf": (FONTS / "cjk.ttf").read_bytes()},
    )
    assert laid.codes == []
    for front in laid.fronts:
        assert "".join(lines(front)) == text.replace("*", "").replace(":crab:", "")
        starts = [row[0].string[0] for row in rows(front) if row[0].x == 0]
        assert not set(starts) & set("，。、！」ーょっ"), lines(front)
        assert not any(line.endswith("「") for line in lines(front))


def test_arabic_stays_joined_where_the_style_changes(say):
    def glyphs(text):
        ops = texts(say(text, "arabic.ttf").front)
        return [glyph.id for op in ops for word in op.words for glyph in word.glyphs]

    assert glyphs("ه**ه**ه") == glyphs("ههه")
    assert glyphs("و**هه**") == glyphs("وهه")


def test_a_word_falls_back_whole_even_beside_punctuation(say):
    assert [op.string for op in texts(say("(Łódź),", options="font: Rye").front)] == [
        *("(", "Łódź", "),")
    ]


def ink(laid):
    assert laid.codes == []
    return rasterize(laid.pdf(), 0, 50).convert("L").point(lambda v: v < 128).histogram()[1]


@pytest.mark.parametrize("font", ["cff.otf", "variable.ttf", "hebrew.ttf"])
def test_each_kind_of_font_prints_regular_bold_and_italic(say, font):
    styles = "", "bold: true", "italic: true"
    regular, bold, italic = (say("Hill", font, f"font: own, size: 90, {s}") for s in styles)
    assert "EBGaramond-Regular" not in texts(regular.front)[0].font.name
    assert ink(bold) > 1.2 * ink(regular) > 500
    assert ink(italic) == pytest.approx(ink(regular), rel=0.15)
    assert rasterize(italic.pdf(), 0, 20) != rasterize(regular.pdf(), 0, 20)


def test_a_system_font_is_found_by_its_name(lay, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (tmp_path / "fonts").mkdir()
    shutil.copy(FONTS / "hebrew.ttf", tmp_path / "fonts")
    template = "- {type: text, text: a, font: own}"
    laid = lay(template, game="fonts: {own: {system: noto sans hebrew}}")
    assert texts(laid.front)[0].font.name.startswith("NotoSansHebrew")
    (found,) = lay(template, game="fonts: {own: {system: Noto Sans Hebrw}}").report
    assert (found.code, found.hint) == ("unknown-font", 'did you mean "Noto Sans Hebrew"?')


@pytest.mark.parametrize("size", [0, 11, 400])
def test_a_damaged_font_is_one_error_at_its_line(lay, size):
    files = {"a.ttf": (FONTS / "hebrew.ttf").read_bytes()[:size]}
    laid = lay("- {type: text, text: a, font: own}", game="fonts: {own: a.ttf}", files=files)
    assert [(d.code, d.file, d.line) for d in laid.report] == [("bad-font", "game.yaml", 2)]
