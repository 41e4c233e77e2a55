"""A board: whole, and in tiles for the chosen paper."""

from __future__ import annotations

from cardgen.drawing.printable import LaidBoard
from cardgen.imposition.tiles.impose import tile_board, whole_board
from cardgen.kit.parts.output import Output
from cardgen.model.board import MAIN_BOARD
from cardgen.model.printing import PrintOptions

JOIN_TILES = "trim, overlap and glue the tiles"


def board_outputs(laid: LaidBoard, title: str, printing: PrintOptions) -> list[Output]:
    board, is_main = laid.board, laid.board.name == MAIN_BOARD
    what = "the board" if is_main else f"the board “{board.label}”"
    tiles = tile_board(laid.frame, title, printing, "board" if is_main else board.label)
    joining = JOIN_TILES if len(tiles.pages) > 1 else "cut it out"
    tiled = Output(f"{board.stem}-tiled.pdf", tiles, what, joining)
    whole, contents = whole_board(laid.frame, title), f"{what} in one piece"
    then = "take it to a copy shop, and mount it"
    return [
        tiled,
        Output(f"{board.stem}.pdf", whole, contents, then, stock="poster", instead_of=tiled.file),
    ]
