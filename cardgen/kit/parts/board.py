"""The board: whole, and in tiles for the chosen paper."""

from __future__ import annotations

from cardgen.drawing.frame import Frame
from cardgen.imposition.tiles.impose import tile_board, whole_board
from cardgen.kit.parts.output import Output
from cardgen.model.printing import PrintOptions


def board_outputs(board: Frame, title: str, printing: PrintOptions) -> list[Output]:
    tiles = tile_board(board, title, printing)
    tiled = Output("board-tiled.pdf", tiles, "the board", "trim, overlap and glue the tiles")
    whole, contents = whole_board(board, title), "the board in one piece"
    then = "take it to a copy shop, and mount it"
    return [
        tiled,
        Output("board.pdf", whole, contents, then, stock="poster", instead_of=tiled.file),
    ]
