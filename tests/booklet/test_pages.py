import random

import pytest
from PIL import ImageStat

from cardgen.drawing.frame import Group, Place, Text
from cardgen.drawing.walk import leaves
from cardgen.export.pdf.document import pdf_bytes
from cardgen.export.raster import rasterize
from cardgen.kit.parts.booklet import booklet_outputs
from cardgen.model.lengths import MM

WORDS = """the a of each player takes turn and then must choose whether to continue collecting
unfortunately immediately orchard windfall basket neighbouring before after rolling dice""".split()  # noqa: SIM905


def prose(seed, count):
    chosen = random.Random(seed).choices(WORDS, k=count)
    return f"Start{seed} {' '.join(chosen)} end{seed}."


def long_text(sections):
    return "\n\n".join(f"## Title{n}\n\n{prose(n, 30 + n * 37 % 90)}" for n in range(sections))


def placed(ops, clip=None):
    for op in ops:
        if isinstance(op, Place):
            yield op.frame, clip
        if isinstance(op, Group | Place):
            inner = op.ops if isinstance(op, Group) else op.frame.ops
            yield from placed(inner, getattr(op, "clip", None) or clip)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_heading_or_single_line_is_stranded(book, paper):
    made = book(long_text(45), paper=paper)
    assert len(made.pages) >= 8
    for page in range(1, len(made.pages) - 1):
        *lines, folio = made.texts(page)
        if any("Start" in line for line in lines):
            assert folio == str(page + 1)
            assert not lines[-1].startswith(("Title", "Start"))
            assert not lines[0].endswith(".")


def test_lines_are_justified_without_wide_spaces(book):
    made = book(prose(1, 400))
    *lines, _, _ = made.lines(1)
    assert {round(right) for _, right, _ in lines} == {round(made.pages[1].size.width - 15 * MM)}
    assert any(text.endswith("-") for _, _, text in lines)
    gains = [op.word_spacing / op.size for op, _ in leaves(made.pages[1].ops) if type(op) is Text]
    assert min(gains) > -0.05
    assert max(gains) < 0.2


def test_contents_links_and_bookmarks_lead_to_their_headings(book):
    chapters = "\n\n".join(f"# Chapter {n}\n\n{prose(n, 420)}" for n in "ABC")
    made = book(f"{{{{ contents() }}}}\n\nSee page {{{{ page('Chapter C') }}}}.\n\n{chapters}")
    where = {mark.title: n for n, page in enumerate(made.pages) for mark in page.bookmarks}
    first = made.page_of("See page")
    assert all(title in made.texts(page) for title, page in where.items())
    assert len(where) == 3
    assert made.texts(first)[1:4] == [f"{title} {page + 1}" for title, page in where.items()]
    assert [link.page for link in made.pages[first].links] == [*where.values(), where["Chapter C"]]
    assert f"See page {where['Chapter C'] + 1}." in made.text


def test_running_heads_name_the_game_and_the_chapter(book):
    made = book(f"# Picking\n\n{prose(1, 1900)}")
    start = made.page_of("Picking")
    heads = {page % 2: made.texts(page)[0] for page in (start + 1, start + 2)}
    assert heads == {1: "ORCHARD", 0: "PICKING"}


def test_a_chapter_after_a_page_break_opens_its_page_without_a_running_head(book):
    chapters = [f"# Chapter {name}\n\n{prose(n, 40)}" for n, name in enumerate("ABC")]
    made = book("\n\n{{ page_break() }}\n\n".join(chapters))
    for n, name in enumerate("ABC"):
        assert made.texts(made.page_of(f"Start{n}"))[0] == f"Chapter {name}"


def test_a_tables_header_is_repeated(book):
    made = book(
        "| Key | Value |\n|---|---|\n{% for n in range(70) %}\n| row{{ n }} | x |\n{% endfor %}"
    )
    pages = range(made.page_of("row0"), made.page_of("row69") + 1)
    assert len(pages) > 1
    assert all(made.texts(page)[0] == "Key Value" for page in pages)
    assert made.text.count(" x") == 70


def test_a_footnote_is_on_the_page_of_its_mark(book):
    made = book(
        f"{prose(1, 700)}\n\nMarked.[^a] Also.^[Inline.]\n\n{prose(2, 700)}\n\n[^a]: Below."
    )
    assert made.texts(made.page_of("Marked"))[-3:-1] == ["1. Below.", "2. Inline."]


def test_text_fills_the_gap_that_a_figure_would_leave(book):
    figure = "{{ figure('Apple', height=120, caption='Caption', float=%s) }}"
    for floats, pages_apart in (("true", 0), ("false", 1)):
        made = book(f"{prose(1, 300)}\n\n{figure % floats}\n\n{prose(2, 300)}")
        assert made.page_of("Caption") == made.page_of("Start1") + 1
        assert made.page_of("Start2") - made.page_of("Start1") == pages_apart


def test_figures_and_drawings_show_the_printed_frames(book):
    files = {"plan.yaml": "elements: [{type: card, name: '{{ who }}', box: [0, 0, 20, 30]}]"}
    made = book(
        "{{ figure('Apple', 'Pip', drawing('plan.yaml', 40, 40, who='Pear')) }}", files=files
    )
    clips = {id(frame): clip for frame, clip in placed(made.pages[1].ops)}
    assert all(id(laid.front) in clips for laid in made.laid_out.decks[0].cards)
    round_edge = clips[id(made.laid_out.pieces[0].cards[0].front)]
    assert "L" not in round_edge.verbs
    assert round_edge.bounds.width == pytest.approx(14 * MM)


def test_text_stays_clear_of_a_figure_beside_it(book):
    made = book(f"::: beside\n{prose(1, 40)}\n\n{{{{ figure('Apple', width=40) }}}}\n:::")
    assert max(right for _, right, _ in made.lines(1)) < made.pages[1].size.width - 55 * MM


@pytest.mark.parametrize("sections", [0, 1, 9, 16, 23, 30])
def test_pages_fill_whole_sheets_with_none_blank(book, sections):
    made = book(long_text(sections) + "\n\n{{ back_cover() }}\n\nReference")
    assert len(made.pages) % 4 == 0
    assert made.texts(-1) == ["Reference"]
    assert all(made.texts(page) for page in range(len(made.pages)))
    assert made.text.count("Notes") <= 1


def test_what_cannot_fit_is_an_error(book):
    overfull = book(f"Text\n\n{{{{ back_cover() }}}}\n\n{prose(1, 900)}")
    assert overfull.faults == [(3, "back-cover-overflow")]
    assert book(f"Text\n\n::: columns\n{prose(1, 1500)}\n:::").faults == [(3, "page-overflow")]


def test_low_ink_takes_under_a_third(book):
    text = "# Rules\n\n::: note\nA few words.\n:::\n\n{{ figure('Apple') }}"

    def ink(kind):
        made = book(text, ink=kind)
        pdf = pdf_bytes(booklet_outputs(made.pages, "Test", made.laid_out.printing)[1].document)
        return sum(
            255 - ImageStat.Stat(rasterize(pdf, n, 40).convert("L")).mean[0] for n in range(4)
        )

    assert ink("low") < ink("full") / 3
