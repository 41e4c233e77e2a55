"""Grids and tracks: how they are read, what touches what, and where their cells are drawn."""

import math
from itertools import combinations, pairwise
from pathlib import Path

import openpyxl
import pytest
from pipeline.kits import write
from shapely import Polygon

import cardgen
from cardgen.diagnostics.report import Report
from cardgen.drawing.frame import Shape, Text
from cardgen.drawing.outlines import outline
from cardgen.drawing.polygons import subpaths
from cardgen.drawing.walk import leaves
from cardgen.layout.composer import Composer
from cardgen.model.lengths import MM

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")
GAME = """\
terms:
  terrain: {wood: {symbol: W}, lake: {symbol: "~"}}
ignore: [unused-term]
board:
  size: [300, 200]
  template: board.yaml
"""


def game(board, element="{type: cells}", more=""):
    write({"g/game.yaml": f"{GAME}  {board}\n{more}", "g/board.yaml": f"elements: [{element}]"})
    return "g"


def block(rows, shape="hex"):
    lines = "".join(f"      {row}\n" for row in rows.split("/"))
    return f"grid:\n    shape: {shape}\n    cells: |\n{lines}"


def terrain(path):
    cells = cardgen.load(path).board.locations
    return " ".join(f"{id}{cell.attributes['terrain'][0]}" for id, cell in cells.items())


def drawn(path):
    """Each cell's outline, by its id."""
    loaded, report = cardgen.load(path), Report()
    frame = Composer(loaded, report).face(loaded.board.template, loaded.board.size)
    assert list(report) == []
    (edges,) = (op.path for op, _ in leaves(frame.ops) if isinstance(op, Shape))
    return dict(
        zip(loaded.board.locations, (Polygon(p.points) for p in subpaths(edges)), strict=True)
    )


def found(path):
    return [(one.code, Path(one.file).name, one.line, one.column) for one in cardgen.check(path)]


@pytest.mark.parametrize(
    "rows",
    ["W . ~/~ W W", "W   ~/ ~ W W", "W.~/~WW", "wood . Lake/  lake W wood", "W\t\t~/~\twood\tW"],
)
def test_ways_of_typing_one_grid(rows):
    assert terrain(game(block(rows))) == "A1w C1l A2l B2w C2w"


@pytest.mark.parametrize(
    ("name", "text"),
    [("m.txt", "\ufeffW . ~\r\n~ W W\r\n"), ("m.csv", "W;;~\n~;W;wood"), ("m.xlsx", "")],
)
def test_cells_in_a_file(name, text):
    write({f"g/{name}": text})
    if not text:
        book = openpyxl.Workbook()
        book.active.append(["W", None, "~"])
        book.active.append(["lake", "W", "W"])
        book.save(f"g/{name}")
    assert terrain(game(f"grid: {{cells: {name}}}")) == "A1w C1l A2l B2w C2w"


@pytest.mark.parametrize(
    ("board", "finding"),
    [
        (block("W W/ W X"), ("unknown-term", "game.yaml", 11, 10)),
        (block("WW//Ww"), ("unknown-term", "game.yaml", 12, 8)),
        (block("W W  W"), ("misplaced-cell", "game.yaml", 10, 12)),
        (block("W W/ W W/ W W"), ("misplaced-cell", "game.yaml", 12, 8)),
        (block("W W/ W W", "square"), ("misplaced-cell", "game.yaml", 11, 8)),
        (block("wood W/ W W/  W W"), ("misplaced-cell", "game.yaml", 12, 9)),
        (block(". ."), ("empty-file", "game.yaml", 9, 12)),
        ("grid: {cells: m.csv}", ("unknown-term", "m.csv", 2, 3)),
        ("grid: {cells: lost.csv}", ("missing-file", "game.yaml", 7, 17)),
        ("grid: {cells: W, terrain: land}", ("unknown-term", "game.yaml", 7, 29)),
        ("grid: {rows: 3}", ("missing-key", "game.yaml", 7, 3)),
        ("grid: {rows: 300, columns: 300}", ("limit-exceeded", "game.yaml", 7, 3)),
        ("grid: {cells: W}\n  track: {length: 3}", ("unknown-key", "game.yaml", 8, 3)),
    ],
)
def test_one_mistake_is_one_finding_at_its_own_place(board, finding):
    write({"g/m.csv": "W,W\nW,wod\n"})
    element = (
        "{type: cells, elements: [{type: text, inset: 20, text: '{{ cell.terrain.symbol }}'}]}"
    )
    assert found(game(board, element)) == [finding]


@pytest.mark.parametrize(
    "board",
    [
        *(
            f"grid: {{shape: {shape}, shift: {shift}, cells: m.txt}}"
            for shape in ("square", "hex", "flat-hex")
            for shift in ("odd", "even")
        ),
        block(". W W/ W W W/W W . W W/ W W W W/  W W"),
    ],
)
def test_neighbours_are_the_cells_that_are_drawn_side_by_side(board):
    write({"g/m.txt": "WWW.\nW.WW\nWWWW\n.WWW"})
    cells, neighbours = drawn(path := game(board)), cardgen.load(path).board.neighbours()
    for one, other in combinations(cells, 2):
        assert cells[one].intersection(cells[other]).area < 0.01
        shares_a_side = cells[one].buffer(0.1).intersection(cells[other]).area > 1
        assert (other in neighbours[one]) == shares_a_side, (one, other)


def test_a_hex_cell_and_a_hex_piece_of_one_size_match():
    pieces = "pieces: {tiles: {kind: hex, size: 31, cards: [{name: A}]}}"
    element = "{type: cells, gap: 2, size: '{{ game.pieces.tiles.width }}'}"
    cells = drawn(path := game(block("W W/ W W"), element, pieces))
    piece = Polygon(outline("hex", cardgen.load(path).pieces["tiles"].size).points)
    assert (cells["A1"].area, cells["A1"].length) == pytest.approx((piece.area, piece.length))
    assert [cells["B1"].distance(cells[id]) for id in ("A1", "A2")] == pytest.approx([2 * MM] * 2)


@pytest.mark.parametrize("length", [8, 9, 23, 40])
@pytest.mark.parametrize("path", ["straight", "edge", "winding", "zigzag"])
def test_each_cell_of_a_track_adjoins_the_next_within_the_box(path, length):
    element = f"{{type: track, path: {path}, gap: 1, start: bottom-right}}"
    cells = list(drawn(game(f"track: {{length: {length}}}", element)).values())
    assert cells[0].bounds[2:] == pytest.approx((300 * MM, 200 * MM))
    assert min(min(cell.bounds) for cell in cells) > -0.001
    for one, other in pairwise(cells + cells[:1] * (path == "edge")):
        assert one.buffer(1.1 * MM).intersection(other).area > 1
    assert min(one.distance(other) for one, other in combinations(cells, 2)) == pytest.approx(MM)


@pytest.mark.parametrize(
    ("board", "expression", "value"),
    [
        (block("W ~ W/ W W W"), "game.board.neighbours('B1') | sort", "A1, A2, B2, C1"),
        (block("W ~ W/ W W W"), "game.board.distance('A1', 'C1')", 2),
        (block("W ~ W/ W W W"), "game.board.distance('A1', 'C1', avoid='lake')", 3),
        (block("W ~ W/ W W W"), "game.board.distance('A1', 'C1', ['lake', 'B2'])", math.inf),
        (block("W ~"), "game.board.locations | selectattr('terrain', 'eq', 'lake') | list", "B1"),
        (block("W ~"), "terms.location.B1.column", 2),
        ("grid: {rows: 3, columns: 3, diagonals: true}", "game.board.distance('C1', 'A3')", 2),
        ("track: {length: 9, first: 0, loop: true}", "game.board.neighbours(0)", "1, 8"),
        ("track: {cells: W~W}", "game.board.locations[2].terrain", "lake"),
    ],
)
def test_checks_see_the_board(board, expression, value):
    checks = f'checks: [{{that: "0", else: "{{{{ {expression} }}}}"}}]'
    assert [one.message for one in cardgen.check(game(board, "", checks))] == [str(value)]


@pytest.mark.parametrize(
    ("element", "code"),
    [
        ("{type: cells, size: 200}", "out-of-range"),
        ("{type: cells, gap: 400}", "out-of-range"),
        ("{type: cells, board: moon}", "missing-board"),
        ("{type: track}", "missing-key"),
        ("{type: track, path: edge, cells: [1, 2]}", "out-of-range"),
        ("{type: track, cells: 5}", "wrong-type"),
        ("{type: cells, inset: 20, elements: [{type: text, text: Lost}]}", "outside-safe-zone"),
    ],
)
def test_what_cannot_be_drawn_is_reported(element, code):
    assert [one[:2] for one in found(game(block("W W"), element))] == [(code, "board.yaml")]


def test_a_games_own_names_win():
    path = game("grid: {rows: 1, columns: 1}")
    own = "{let: {board: 5}, components: {track: {elements: [{type: cells}]}}, elements: "
    write({"g/board.yaml": own + "[{type: track, if: board == 5}]}"})
    assert list(drawn(path)) == ["A1"]


def test_text_in_a_cell_avoids_a_zone_of_the_board_only_where_that_lies():
    badge = "{type: rect, box: [0, 0, 40, 40], fill: gold, zone: badge}"
    cells = "{type: cells, elements: [{type: text, text: Go, avoid: badge, avoid_gap: 0}]}"
    loaded = cardgen.load(game("grid: {columns: 3, rows: 2}", f"{badge}, {cells}"))
    frame = Composer(loaded, Report()).face(loaded.board.template, loaded.board.size)
    starts = [op.x / MM for op, _ in leaves(frame.ops) if isinstance(op, Text)]
    assert starts == pytest.approx([40, 0, 0, 0, 0, 0])
