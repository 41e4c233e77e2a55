"""The board as a network: each route joins two places, once, and every place can be reached."""

from __future__ import annotations

from collections.abc import Mapping

from cardgen.diagnostics.report import Report
from cardgen.loading.overlay import at
from cardgen.model.board import Board, Route, distances
from cardgen.system.suggestions import Hints


def check_routes(board: Board, report: Report) -> None:
    if not board.map.entries:  # the routes of a grid or a track are not written by hand
        return
    hints = Hints()
    seen: dict[frozenset[str], Route] = {}
    is_whole = len(board.routes) == len(at(board.map, "routes").items)
    for route in board.routes:
        one, other = route.ends
        first = seen.setdefault(frozenset(route.ends), route)
        if not _check_ends(board, route, hints, report):
            is_whole = False
        elif one == other:
            message = f"this route leads from {one} to itself"
            report.error("self-route", message, route.node.source, "name the place at its far end")
        elif first is not route:
            message = f"the route between {one} and {other} is listed twice"
            hint = f"routes run both ways; it is also on line {first.node.source.line}"
            report.warning("duplicate-route", message, route.node.source, hint)
    # A board with no routes at all is not one that is travelled.
    if is_whole and board.routes:
        _check_reach(board, report)


def _check_ends(board: Board, route: Route, hints: Hints, report: Report) -> bool:
    ends = route.node.entries.get("between", route.node)
    for index, end in enumerate(route.ends):
        if end not in board.locations:
            message = f'this route leads to "{end}", which is not a location'
            hint = hints.suggest(end, board.locations)
            report.error("dangling-route", message, ends.place(index), hint)
    return all(end in board.locations for end in route.ends)


def _check_reach(board: Board, report: Report) -> None:
    mainland, *islands = sorted(_groups(board.neighbours()), key=len, reverse=True)
    for first, *others in islands:
        names = ", ".join([first, *others[:4]]) + ", ..." * (len(others) > 4)
        node = board.locations[first].node
        message = f"no route leads from {mainland[0]} to {names}"
        report.error("unreachable-location", message, node.key or node.source, "add a route")


def _groups(neighbours: Mapping[str, tuple[str, ...]]) -> list[list[str]]:
    """The places that can reach each other."""
    groups: list[list[str]] = []
    seen: set[str] = set()
    for start in neighbours:
        if start not in seen:
            groups.append(list(distances(start, neighbours)))
            seen.update(groups[-1])
    return groups
