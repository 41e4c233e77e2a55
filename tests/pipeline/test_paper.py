"""What is on the finished sheets: Airships' cards, the guide, the plain box, a draft."""

import itertools

import pytest
from PIL import ImageChops, ImageStat
from pipeline.kits import edit, pages, places, run, texts, tiny, write

import cardgen
from cardgen.model.lengths import MM, PAPER_SIZES


def grid_of(picture):
    """The extent of all that is in colour: marks and the margin line are black or grey."""
    return picture.convert("HSV").getchannel("S").point(lambda value: 255 * (value > 60)).getbbox()


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_airships_cards_are_poker_size_with_backs_behind_them(paper, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path_factory.getbasetemp() / "airships-cache"))
    monkeypatch.chdir(tmp_path_factory.getbasetemp())
    kit = cardgen.build("airships", paper=paper, only="cards", out=f"airships-{paper}")
    sheets, (width, height) = pages(kit.folder / "cards.pdf"), PAPER_SIZES[paper]
    assert all(page.get_size() == pytest.approx((width, height), abs=0.01) for page in sheets)
    copies = [len(deck) for deck in cardgen.load("airships").decks.values()]
    counts = [-(-number // 9) for number in copies]
    assert (sum(copies), len(sheets)) == (87, 2 * sum(counts))
    for sheet in (0, *(end - 1 for end in itertools.accumulate(counts))):
        front, back = (grid_of(sheets[2 * sheet + n].render().to_pil()) for n in (0, 1))
        if sheet == 0:
            size = front[2] - front[0], front[3] - front[1]
            assert size == pytest.approx((3 * 180, 3 * 252), abs=2 * 3 * MM + 2)
        mirrored = width - back[2], back[1], width - back[0], back[3]
        margins = [way * (f - b) for way, f, b in zip((1, 1, -1, -1), front, mirrored, strict=True)]
        assert all(-1.5 < margin < 3 * MM + 1.5 for margin in margins), (sheet, margins)
    # A pixel is a point, so the cards' feet are the same pixels only if they are 180 x 252 apart.
    sheets[0].set_cropbox(0, 0, int(width), int(height))
    picture = sheets[0].render().to_pil()
    left, top = grid_of(picture)[:2]
    corners = [(left + 180 * column, top + 252 * row) for column in range(3) for row in range(3)]
    first, *others = (picture.crop((x + 60, y + 238, x + 120, y + 248)) for x, y in corners)
    assert ImageStat.Stat(first).stddev[0] > 20
    assert all(ImageStat.Stat(ImageChops.difference(first, foot)).mean[0] < 3 for foot in others)


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_the_longest_guide_fits_its_page(paper):
    game = f"""\
title: {"Long " * 300}
tokens: {{"100%": {{text: oops}}}}
decks: {{d: {{size: 30x40, cards: [{{name: A}}], front: f.yaml, back: f.yaml}}}}
pieces: {{p: {{kind: round, size: 20, cards: [{{name: B}}], front: f.yaml}}}}
board: {{size: a4, template: f.yaml}}
booklet: rules.md
box: {{}}
"""
    write({"g/game.yaml": game, "g/f.yaml": "elements: []", "g/rules.md": "# Play\n"})
    kit = cardgen.build("g", paper=paper, split=True, force=True)
    assert [advice for advice in kit.advice if "booklet is reduced" not in advice] == []
    (guide,), (words,) = pages(path := kit.folder / "print-guide.pdf"), texts(path)
    assert len(kit.files) == 10
    assert all(file.path.name in words for file in kit.files[:-1])
    assert "Print at 100%" in words
    assert places(guide, "playing card")[0][1] > 15 * MM


@pytest.mark.parametrize("size", ["15x15", "25x60", "mini-us", "120x40", "tarot"])
@pytest.mark.parametrize("options", [{"sleeves": True}, {"ink": "low"}], ids=["sleeves", "low"])
def test_the_plain_box_suits_any_game(size, options):
    title = "The Extraordinarily Long Voyage of Captain Wolfeschlegelstein"
    deck = f"{{size: {size}, cards: [{{name: A}}], front: f.yaml}}"
    decks = "".join(f"  treasure {n}: {deck}\n" for n in range(12))
    write({"g/game.yaml": f"title: {title}\ndecks:\n{decks}", "g/f.yaml": "elements: []"})
    kit = cardgen.build("g", only="box", **options)
    assert kit.diagnostics == ()
    if size == "tarot":
        assert texts(kit.folder / "box.pdf")[0].count("Wolfeschlegelstein") >= 4


def test_a_box_that_cannot_fit_does_not_stop_the_cards():
    write({"g/game.yaml": "box: {}\ndecks: {d: {size: a5, cards: [{name: A}]}}"})
    result = run("build g")
    assert "warning[box-too-large]" in result.stderr
    assert "cards.pdf" in result.stdout


@pytest.mark.parametrize("value", ["true", "false", "[a]"])
def test_a_box_of_the_wrong_type_says_what_to_write(value):
    edit(tiny() / "game.yaml", "terms:", f"box: {value}\nterms:")
    assert "`box: {}`" in run("build tiny", 1).stderr


def test_a_draft_marks_exactly_the_faulty_cards():
    tiny()
    edit("tiny/spells.yaml", "cost: 5", "cost: five")
    edit("tiny/spells.yaml", "Cancel a fire", "Cancel a 漢")
    assert "this is a draft" in run("build tiny --force", 1).stderr
    marked = []
    for page in pages("output/tiny/cards.pdf"):
        for x, y in places(page, "DRAFT"):
            for name in ("Ember", "Inferno", "Drizzle", "Breeze"):
                above = [
                    (a, b) for a, b in places(page, name) if abs(a - x) < 9 and 0 < b - y < 126
                ]
                marked += [name] * len(above)
    assert marked == ["Inferno"] * 3 + ["Drizzle"] * 7
