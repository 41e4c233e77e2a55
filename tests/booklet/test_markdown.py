"""Markdown as it is written for GitHub and Pandoc."""

import io

import pytest
from PIL import Image

from cardgen.drawing.frame import FIGURE, Shape, Text, Zone
from cardgen.drawing.walk import leaves, walk
from cardgen.model.lengths import MM


def png(width=400, height=200):
    Image.new("RGB", (width, height), "teal").save(stream := io.BytesIO(), "png")
    return stream.getvalue()


def drawn(made, kind):
    return [op for op, _ in leaves(made.pages[1].ops) if isinstance(op, kind)]


def figures(made):
    """The size of each picture that stands on its own, in mm."""
    zones = (op for op, _ in walk(made.pages[1].ops) if isinstance(op, Zone) and FIGURE in op)
    return [(round(zone.box.width / MM), round(zone.box.height / MM)) for zone in zones]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("---\ntitle: Pond\n---\nPlay.", ["Play."]),
        ("% Pond\n% Ann\n\nPlay.", ["Play."]),
        (
            "Take 2*3 or gold*2, *not* {{ 4 }}*5 or (1+1)*2",
            ["Take 2*3 or gold*2, not 4*5 or (1+1)*2"],
        ),
        ("*{{ 'Spy' }}*{{ ', ' }}*{{ 'Cook' }}*{{ '' }} {{ 2 }}*{{ 3 }}*4", ["Spy, Cook 2*3*4"]),
        ("a <!-- {{ b\n\nc --> d `<!-- e -->`", ["a d <!-- e -->"]),
        ("## Play {#go}\n[Go](#go) {# c #}", ["Play", "Go"]),
        ("## 1.2 Play {-}\n## 1.2 Play\n[a](#12-play-1)", ["1.2 Play", "1.2 Play", "a"]),
        ('<h2 align="center">Play</h2>\n<p>a<br/><b>b</b></p>', ["Play", "a", "b"]),
        ("- [x] a\n- [ ] b\n- c", ["☑ a", "☐ b", "• c"]),
        ("> [!TIP]\n> a\n\n> [!IMPORTANT]\n> b", ["Tip", "a", "Important", "b"]),
        ("Tide\n: Water.", ["Tide", "Water."]),
        (
            "Pay $5 or $6, $$ or $$$, ~3 or 1~2~3, a\\^b^",
            ["Pay $5 or $6, $$ or $$$, ~3 or 1~2~3, a^b^"],
        ),
        ("{% if true %}\n    Indented\n    prose.\n{% endif %}", ["Indented prose."]),
    ],
)
def test_it_prints_as_its_author_saw_it(book, text, lines):
    made = book(text)
    assert (made.texts(1)[:-1], made.faults) == (lines, [])


def test_struck_words_have_a_line_through_them(book):
    made = book("Draw ~~three~~ two.")
    word = next(op for op in drawn(made, Text) if op.string == "three")
    (line,) = (shape.path.bounds for shape in drawn(made, Shape))
    assert (line.x, line.width) == pytest.approx((word.x, word.width))
    assert word.y - word.size / 2 < line.y < word.y


@pytest.mark.parametrize("form", ["```\n{}\n{}\n```", "    {}\n    {}"])
@pytest.mark.parametrize("times", [1, 9])
def test_a_diagram_keeps_its_columns(book, form, times):
    made = book(form.format("+--+----+" * times, "|i |  WW|" * times))
    (_, top, _), (_, bottom, _), _folio = made.lines(1)
    assert (top, made.faults) == (pytest.approx(bottom), [])


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("![Map](m.png){width=50%}", [(59, 30)]),
        ("![](m.png){#fig:map height=1.5cm}", [(30, 15)]),
        ('<p align="center">\n<img src="m.png"\n width="192">\n</p>', [(51, 25)]),
        (
            "Words\n[![](m.png){width=1in}](https://example.com) ![](m.png){width=1in}",
            [(25, 13)] * 2,
        ),
        ('Pay <img src="m.png" height="16"> or ![](m.png).', []),
    ],
)
def test_a_picture_has_its_size(book, text, sizes):
    made = book(text, files={"m.png": png()})
    assert (figures(made), made.faults) == (sizes, [])


@pytest.mark.parametrize(
    ("path", "height", "codes"),
    [
        ("a.png", 10, ["ambiguous-picture"]),
        ("/a.png", 20, []),
        ("../my%20b.png?raw=true", 30, []),
        ("<my b.png>", 30, []),
        ("../gone.png", None, ["missing-picture"]),
        ("../../a.png", None, ["outside-game"]),
        ("%2e%2e/%2e%2e/a.png", None, ["outside-game"]),
    ],
)
def test_a_picture_is_found_from_its_text(book, tmp_path, path, height, codes):
    (tmp_path / "text").mkdir()
    files = {"text/a.png": png(400, 100), "a.png": png(400, 200), "my b.png": png(400, 300)}
    made = book("", "text/r.md", {**files, "text/r.md": f"![]({path}){{width=4cm}}"})
    assert [found.code for found in made.laid_out.report] == codes
    assert not height or figures(made) == [(40, height)]


@pytest.mark.parametrize(("part", "height"), [("#wide", 10), ("#gh-light-mode-only", 40)])
def test_a_picture_may_be_one_part_of_an_svg_file(book, part, height):
    svg = '<svg viewBox="0 0 80 80"><rect id="wide" width="40" height="10"/></svg>'
    made = book(f"![](a.svg{part}){{width=4cm}}", files={"a.svg": svg})
    assert (figures(made), made.faults) == ([(40, height)], [])


def table(columns):
    return "|Proficiency" + "|Slot 1" * columns + "|\n" + "|-" * (columns + 1) + "|\n|a|"


def test_a_wide_table_gets_smaller_type(book):
    made = book(table(16))
    assert (made.texts(1)[0].split(), made.faults) == (["Proficiency", *["Slot"] * 16], [])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (table(25), "too-wide"),
        ("```\n" + "word " * 40 + "\n```", "too-wide"),
        ("So $2 \\times x$.", "unsupported-markdown"),
        ("$$ a = b $$", "unsupported-markdown"),
        ("H~2~O", "unsupported-markdown"),
        ("[Small]{.smallcaps}", "unsupported-markdown"),
        ("```mermaid\na\n```", "unsupported-markdown"),
        ("![](sun){width=wide}", "unsupported-markdown"),
        ("+---+\n| a |\n+---+", "broken-table"),
        ("<table>\n<tr><td>a</td></tr>\n</table>", "unknown-tag"),
    ],
    ids=range(10),
)
def test_what_is_not_supported_has_one_warning_at_its_line(book, text, code):
    assert book(f"---\na: b\n---\n<!-- c\n-->\n\n{text}").faults == [(7, code)]


def test_settings_and_code_are_no_typed_numbers(book):
    text = (
        "---\nversion: 2\n---\n# Play {#part-1}\n<!-- 3 -->\n![](m.png){width=50%}\n\n"
        '<img src="m.png" width="90">\n\n```\n1 2\n```\n\nPress `F 4`, and draw 5.'
    )
    made = book(text, "{text: rules.md, check_prose: true}", {"m.png": png()})
    assert made.faults == [(14, "typed-number")]
