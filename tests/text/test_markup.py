import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from layout.workshop import boxes, fills, lines, texts

from cardgen.text.markup import CELL_END, Markup, Span, escape

TEXT = "- {type: text, text: '{{ card.text }}'}"
TOKENS = """
    tokens:
      "[T]": {icon: crab, color: red}
      "{{GRASS}}": {text: Grass, bold: true, color: "#00ff00"}
      "{W}": white
"""


def parsed(text):
    warnings = []
    spans = Markup({"[T]": Span(picture="crab")}).parse(
        text, lambda fault: warnings.append(fault.code)
    )
    return spans, warnings


def shown(text):
    """Each span as b(bold), i(italic) or @picture."""
    parts = []
    for span in parsed(text)[0]:
        style, body = "b" * span.bold + "i" * span.italic, span.text or f"@{span.picture}"
        parts.append(f"{style}({body})" if style else body)
    return "".join(parts)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("a **b** *c* <b>d</b> <I>e</I>", "a b(b) i(c) b(d) i(e)"),
        ("***all***", "bi(all)"),
        ("**a *b* c**", "b(a )bi(b)b( c)"),
        ("**a *b***", "b(a )bi(b)"),
        ("un**believ**able (*so*), **+2**.", "unb(believ)able (i(so)), b(+2)."),
        ("**1**/**2**", "b(1)/b(2)"),
        ("a<br>b<br/>c<br />d", "a\nb\nc\nd"),
        (":crab::crab: 2:crab: at 12:30:crab:", "@crab@crab 2@crab at 12:30@crab"),
        ("[T]: gain", "@crab: gain"),
        (r"\*a\* \<b> \:crab: \{x} \[T] \\ \n", r"*a* <b> :crab: {x} [T] \ \n"),
        ("*open **shut**", "*open b(shut)"),
        ("これは*火*です", "これはi(火)です"),
    ],
)
def test_markup_is_read(typed, expected):
    assert (shown(typed), parsed(typed)[1]) == (expected, [])


@pytest.mark.parametrize(
    "typed",
    [
        *("2*3*4", "2 * 3 * 4", "x*y*z", "2**3**4", "12:30:45", "R&D &amp; 1 < 2 > 0", "a <3"),
        *("*open", "shut*", "shut**", "****", "* one\n* two", "5* or 6*"),
        *("_a_ `b` # c", "Range:melee:far", "http://a:80:", "ends in \\", "{% if x %}", "a<b"),
    ],
)
def test_all_else_prints_as_typed(typed):
    assert parsed(typed) == ([Span(typed)], [])


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *((typed, "unknown-token") for typed in ("{{ x }}", "{G}", "[Q]", "a :crabb: b")),
        *((typed, "unknown-tag") for typed in ("<u>", '<font color="red">', "<hr/>")),
        *((typed, "unclosed-markup") for typed in ("**open", "<i>open", "</b>")),
    ],
)
def test_a_leftover_prints_as_typed_with_a_warning(typed, code):
    assert parsed(typed) == ([Span(typed)], [code])


damaged = st.lists(
    st.sampled_from([*"*\\<>:{}[] \nab1火", "**", "<b>", "</b>", "<i>", "</i>", ":crab:", "[T]"])
).map("".join)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(damaged)
def test_damaged_markup_loses_no_letter_and_escaping_undoes_it(typed):
    spans, _ = parsed(typed)
    printed, rest = "".join(span.text for span in spans), iter(typed)
    assert all(character in rest for character in printed)
    assert [c for c in printed if c in "1火 \n"] == [c for c in typed if c in "1火 \n"]
    assert parsed(escape(typed)) == ([Span(typed)], [])


def test_an_unclosed_style_never_reaches_the_next_card(lay):
    cards = [{"text": text} for text in ("<i>a **b", "plain", "c** d</i>")]
    laid = lay(TEXT, cards)
    assert [lines(front) for front in laid.fronts] == [[card["text"]] for card in cards]
    assert len({op.font for front in laid.fronts for op in texts(front)}) == 1


def test_emphasis_chooses_the_face_and_is_upright_within_italics(lay):
    laid = lay("- {type: text, text: a *b* **c**, italic: true}")
    faces = {op.string.strip(): op.font.name for op in texts(laid.front)}
    assert [faces[letter].partition("-")[2] for letter in "abc"] == [
        "Italic",
        "Regular",
        "BoldItalic",
    ]


def test_tokens_print_icons_and_styled_words(lay):
    laid = lay(TEXT, [{"text": "[T] {{GRASS}} {W}"}], TOKENS)
    grass = next(op for op in texts(laid.front) if op.string == "Grass")
    assert lines(laid.front) == ["Grass white"]
    assert (repr(grass.color), grass.font.name) == ("#00ff00", "EBGaramond-Bold")
    assert fills(laid.front) == ["#ff0000"]


def test_an_inline_icon_takes_the_texts_colour_and_its_own_room(lay):
    laid = lay("- {type: text, text: 'a:plain-circle:2', size: 10mm, color: blue}")
    ((x, _, width, _),), (before, after) = boxes(laid.front), texts(laid.front)
    assert fills(laid.front) == ["#0000ff"]
    assert before.x + before.width < x * 72 / 25.4 < (x + width) * 72 / 25.4 < after.x


def test_a_leftover_token_is_placed_at_its_card(lay):
    laid = lay(TEXT, [{"name": "A", "text": "ok"}, {"name": "B", "text": "{{FIRE}}"}], TOKENS)
    (found,) = laid.report
    assert (found.severity, found.file, found.line) == ("warning", "cards.yaml", 2)
    assert 'on card "B"' in found.message


def test_markup_can_be_turned_off(lay):
    laid = lay("- {type: text, text: '**a** <u> [T]', markup: false}", game=TOKENS)
    assert lines(laid.front) == ["**a** <u> [T]"]


def test_a_backslash_within_an_unknown_token_does_not_print():
    assert shown(r"{{ 6 \* 7 }}") == "{{ 6 * 7 }}"


def test_stars_do_not_pair_across_the_end_of_a_cell():
    typed = f"<i>a *b{CELL_END} c* **d**</i>"
    assert shown(typed) == "i(a *b c* )bi(d)"
