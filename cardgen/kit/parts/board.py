"""The board: whole, and in tiles for the chosen paper."""

from __future__ import annotations

from cardgen.kit.laid_out_game import Proof
from cardgen.kit.parts.output import Output


def board_outputs(proof: Proof) -> list[Output]:
    if proof.board is None:
        return []
    from cardgen.imposition.tiles.impose import tile_board, whole_board

    title = proof.game.title
    tiles = tile_board(proof.board, title, proof.printing)
    return [
        Output("board-tiled.pdf", tiles, "the board", "card", "trim, overlap and glue the tiles"),
        Output(
            "board.pdf",
            whole_board(proof.board, title),
            "the board in one piece",
            "poster",
            "take it to a copy shop, and mount it",
            "board-tiled.pdf",
        ),
    ]
