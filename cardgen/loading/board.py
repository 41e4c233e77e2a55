"""The board, and of its map the locations and routes. The rest of a map is the atlas's."""

from __future__ import annotations

from cardgen.diagnostics.report import Report
from cardgen.loading.decks.loader import template_name
from cardgen.loading.overlay import inlined
from cardgen.loading.schema.decode import decode
from cardgen.loading.schema.scalars import mismatch
from cardgen.loading.schema.spec import BoardSpec
from cardgen.loading.terms import read_vocabulary
from cardgen.model.game import Board, Route
from cardgen.model.names import NameIndex
from cardgen.model.node import ABSENT, Node
from cardgen.model.term import Term, term_index
from cardgen.system.files import Files


def load_board(spec: BoardSpec, node: Node, files: Files, report: Report) -> Board:
    world = inlined(spec.map, "locations and routes", files, report)
    locations = read_vocabulary(world.entries.get("locations", ABSENT), report)
    listed = world.entries.get("routes", ABSENT)
    if isinstance(listed.value, str | dict):
        report.add(mismatch("a list of routes", listed).at(listed.place()))
    lookup = term_index(locations.values())
    routes = tuple(filter(None, (_route(item, lookup, report) for item in listed.items)))
    return Board(spec.size, template_name(spec.template, report), locations, routes, world, node)


def _route(node: Node, locations: NameIndex[Term], report: Report) -> Route | None:
    """From [one, other], or a mapping that has that under `between`."""
    if isinstance(node.value, dict) and "between" not in node.value:
        hint = "write {between: [one, other]}"
        report.error("missing-key", '"between" is missing', node.source, hint)
        return None
    if (ends := decode(node.entries.get("between", node), tuple[str, str], report)) is None:
        return None
    one, other = (str(next(iter(locations.matches(end)), end)) for end in ends)
    return Route((one, other), node)
