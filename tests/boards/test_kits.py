"""Several boards, large mats and duplex tokens, in kits and exports."""

import json
from pathlib import Path

import pytest
from pipeline.kits import edit, names, run, texts, write

import cardgen

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")
TEXT = "{type: text, align: center, valign: middle, text: '%s'}"
BOARDS = {
    "g/game.yaml": """\
board: {size: a6, template: board.yaml, grid: {columns: 1, rows: 1}}
boards:
  Far Side: {size: a6, label: Moon, template: board.yaml, grid: {columns: 2, rows: 1}}
decks:
  goals: {fields: {at: {term: Far Side}}, cards: [{name: Land, at: b1}]}
booklet: rules.md
""",
    "g/board.yaml": "elements: [{type: cells, elements: [%s]}]" % (TEXT % "at {{ cell }}"),
    "g/rules.md": "# Play\n\n{{ figure(board('Far Side')) }}\n\n{{ components() }}\n",
}
PIECES = {
    "g/game.yaml": """\
pieces:
  coins: {kind: round, size: 25, front: f.yaml, back: "{{ card.back }}", cards: coins.csv}
  camps: {kind: mat, size: [300, 250], front: f.yaml, cards: [{name: Camp, count: 2}]}
""",
    "g/coins.csv": "name,back\nGold,b.yaml\nTin,\n",
    "g/f.yaml": f"elements: [{TEXT % '{{ card.name }}'}]",
    "g/b.yaml": f"elements: [{TEXT % 'Tails'}]",
}


def test_each_board_has_its_own_cells_files_and_figures():
    write(BOARDS)
    kit = cardgen.build("g")
    assert not kit.diagnostics
    assert texts(kit.folder / "board.pdf") == ["at A1"]
    assert texts(kit.folder / "board-far-side.pdf") == ["at A1 at B1"]
    assert "Moon" in texts(kit.folder / "board-far-side-tiled.pdf")[0]
    assert "board-far-side-tiled.pdf" in texts(kit.folder / "print-guide.pdf")[0]
    booklet = " ".join(texts(kit.folder / "rules.pdf"))
    assert ("Moon" in booklet, booklet.count("at B1")) == (True, 2)
    edit("g/game.yaml", "Far Side", "Luna")
    assert [name for name in names(cardgen.build("g", only="board").folder) if "far" in name] == []


def test_each_board_draws_its_own_map_and_a_locator_finds_either():
    game = "decks: {t: {front: c.yaml, cards: [{name: Gaul}, {name: Siam}]}}\nboards:\n"
    for name, x, y, country in ("Gaul", 2, 47, "France"), ("Siam", 101, 15, "Thailand"):
        place = f"{name}: {{spot: [{x}, {y}], countries: [{country}]}}"
        world = f"{{extent: {[x - 2, y - 2, x + 2, y + 2]}, locations: {{{place}}}}}"
        game += f"  {name}: {{size: a6, template: b.yaml, map: {world}}}\n"
    locator = "elements: [{type: locator, location: '{{ card.name }}'}]"
    write({"g/game.yaml": game, "g/b.yaml": "elements: [{type: map}]", "g/c.yaml": locator})
    folder = cardgen.build("g").folder
    assert "GAUL" in texts(folder / "board-gaul.pdf")[0]
    assert "SIAM" in texts(folder / "board-siam.pdf")[0]


def test_exports_have_every_board():
    write(BOARDS)
    run("export g --to png --dpi 20 --deck 'Far Side'")
    assert names("output/g/png") == ["board-far-side.png", "copies.csv"]
    run("export g --to pdf")
    assert texts("output/g/pdf/board-far-side.pdf") == ["at A1 at B1"]
    run("export g --to tts --dpi 20")
    first, second, *_ = json.loads(Path("output/g/tts/g.json").read_bytes())["ObjectStates"]
    assert (first["Transform"]["posZ"], second["Nickname"]) == (0, "Moon")
    assert second["Transform"]["posZ"] > 148 / 88.9 * 3.06


@pytest.mark.parametrize(
    ("name", "code"),
    [("../x", "unsafe-name"), ("tiled", "unsafe-name"), ("far-side", "duplicate-key")],
)
def test_a_boards_name_must_make_a_file_name_of_its_own(name, code):
    write(BOARDS)
    edit("g/game.yaml", "decks:", f"  {name}: {{size: a6}}\ndecks:")
    assert [(one.code, one.line) for one in cardgen.check("g")] == [(code, 4)]


def test_the_guide_runs_on_to_a_second_page():
    boards = ", ".join(f"b{n}: {{size: a6, template: b.yaml}}" for n in range(12))
    write({"g/game.yaml": f"boards: {{{boards}}}", "g/b.yaml": "background: gold"})
    kit = cardgen.build("g")
    assert list(kit.advice) == []
    assert "board-b11.pdf" in texts(kit.folder / "print-guide.pdf")[1]


def test_a_large_mat_is_tiled_once_for_each_copy():
    write(PIECES)
    tiles = texts(cardgen.build("g").folder / "pieces-camps-tiled.pdf")
    assert ["tile A1" in page for page in tiles] == [True, False, True, False]
    assert "pieces-camps-tiled.pdf" not in names(cardgen.build("g", paper="a3").folder)


def test_tokens_are_folded_unless_duplex_is_asked_for():
    write(PIECES)
    folder = cardgen.build("g", layout="duplex", split=True).folder
    front, back = texts(folder / "pieces-duplex.pdf")
    assert ("Gold" in front, "Tails" in back, "Tin" in front) == (True, True, False)
    assert texts(folder / "pieces-duplex-backs.pdf") == [back]
    assert "Tin" in texts(folder / "pieces.pdf")[0]
    assert [name for name in names(cardgen.build("g").folder) if "duplex" in name] == []
    assert "Tails" in texts(folder / "pieces.pdf")[0]
