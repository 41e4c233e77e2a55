"""The board: whole, and in tiles for the chosen paper."""

from __future__ import annotations

from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.kit.parts.output import Output


def board_outputs(laid_out: LaidOutGame) -> list[Output]:
    if laid_out.board is None:
        return []
    from cardgen.imposition.tiles.impose import tile_board, whole_board

    title = laid_out.game.title
    tiles = tile_board(laid_out.board, title, laid_out.printing)
    tiled = Output("board-tiled.pdf", tiles, "the board", "trim, overlap and glue the tiles")
    whole, contents = whole_board(laid_out.board, title), "the board in one piece"
    then = "take it to a copy shop, and mount it"
    return [
        tiled,
        Output("board.pdf", whole, contents, then, stock="poster", instead_of=tiled.file),
    ]
