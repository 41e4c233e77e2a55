"""What an expression can ask of a board."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.model.board import Board, distances
from cardgen.model.lengths import MM
from cardgen.model.term import Term
from cardgen.system.suggestions import suggest
from cardgen.system.work import charge

_linked = lru_cache(maxsize=16)(Board.neighbours)


@lru_cache(maxsize=16)
def _locations(board: Board) -> dict[str, Term]:
    """Its keys are the terms too, so that a loop or a filter gets those."""
    return {term: term for term in board.locations.values()}


def _id(board: Board, location: Any) -> str:
    if (id := str(location)) not in board.locations:
        message = f'"{id[:60]}" is not a location of "{board.name}"'
        raise Fault("unknown-term", message, suggest(id, board.locations)).about(id)
    return id


def _neighbours(board: Board, location: Any) -> list[Term]:
    return [board.locations[id] for id in _linked(board)[_id(board, location)]]


def _distance(board: Board, start: Any, end: Any, avoid: Any = ()) -> float:
    """In steps, none of which enters a location or terrain in `avoid`."""
    avoided = frozenset(map(str, avoid if isinstance(avoid, list | tuple) else [avoid]))
    charge(len(board.locations) + len(board.routes))
    return _distances(board, _id(board, start), avoided).get(_id(board, end), math.inf)


@lru_cache(maxsize=64)
def _distances(board: Board, start: str, avoided: frozenset[str]) -> dict[str, int]:
    names = {id: {id, str(at.attributes.get("terrain", ""))} for id, at in board.locations.items()}
    known = {*board.locations, *board.terrains}
    for name in sorted(avoided - known):
        message = f'"{name[:60]}" is no location or terrain of "{board.name}"'
        raise Fault("unknown-term", message, suggest(name, sorted(known)))
    linked = {
        id: tuple(other for other in others if avoided.isdisjoint(names[other]))
        for id, others in _linked(board).items()
    }
    return distances(start, linked)


BOARD_GETTERS: dict[str, Callable[[Board], Any]] = {
    "name": lambda board: board.name,
    "label": lambda board: board.label,
    "width": lambda board: round(board.size.width / MM, 6),
    "height": lambda board: round(board.size.height / MM, 6),
    "locations": _locations,
    "routes": lambda board: [route.ends for route in board.routes],
    "neighbours": lambda board: partial(_neighbours, board),
    "distance": lambda board: partial(_distance, board),
}
