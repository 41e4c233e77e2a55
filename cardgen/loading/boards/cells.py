"""A grid or a track, as locations and the routes between those that touch."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.loading.boards.written_cells import Written, written_cells
from cardgen.loading.schema.spec import CellsSpec, GridSpec, TrackSpec
from cardgen.loading.spreadsheets.grid import column_letters
from cardgen.model.board import Board, Lattice, Route
from cardgen.model.node import ABSENT, Node
from cardgen.model.term import Term, term_index
from cardgen.system import limits
from cardgen.system.files import Files
from cardgen.system.suggestions import choose_from, did_you_mean, nearest, suggest

_NO_CELL = "."
_MOST_REPORTED = 20
# To the neighbours that come later in reading order; routes run both ways.
_STEPS = {
    "square": ((1, 0), (0, 1)),
    "hex": ((1, 0), (-0.5, 1), (0.5, 1)),
    "flat-hex": ((1, -0.5), (1, 0.5), (0, 1)),
}
_DIAGONALS = ((-1, 1), (1, 1))
Vocabularies = Mapping[str, Mapping[str, Term]]


class _Cell(NamedTuple):
    at: Written
    terrain: str  # a term, or blank


class CellReader:
    """Its methods raise a Fault if there are no cells to be had."""

    def __init__(self, terms: Vocabularies, files: Files, report: Report) -> None:
        self._terms, self._files, self._report = terms, files, report

    def with_grid(self, board: Board, spec: GridSpec) -> Board:
        node = board.node.entries["grid"]
        if spec.diagonals and spec.shape != "square":
            message = "only squares have diagonals"
            raise Fault("unknown-key", message, "remove it", node.place("diagonals"))
        cells = self._cells(spec, node, {"columns": spec.columns, "rows": spec.rows})
        shift = _shifted_rows(cells, spec, node)
        locations, places = {}, {}
        for at, terrain in cells:
            column = int(at.column)
            id = f"{column_letters(column)}{at.row + 1}"
            locations[id] = _location(id, at, column=column + 1, row=at.row + 1, terrain=terrain)
            places[id] = (
                column + (spec.shape == "hex" and at.row % 2 == shift) / 2,
                at.row + (spec.shape == "flat-hex" and column % 2 == shift) / 2,
            )
        steps = (*_STEPS[spec.shape], *(_DIAGONALS if spec.diagonals else ()))
        routes, lattice = tuple(_touching(places, steps)), Lattice(spec.shape, places)
        return replace(board, locations=locations, routes=routes, lattice=lattice)

    def with_track(self, board: Board, spec: TrackSpec) -> Board:
        cells = self._cells(spec, board.node.entries["track"], {"length": spec.length})
        locations = {
            str(number): _location(str(number), at, number=number, terrain=terrain)
            for number, (at, terrain) in enumerate(cells, spec.first)
        }
        ids = [*locations, *[str(spec.first)] * (spec.loop and len(locations) > 2)]
        return replace(board, locations=locations, routes=tuple(map(Route, pairwise(ids))))

    def _cells(self, spec: CellsSpec, node: Node, counts: Mapping[str, int | None]) -> list[_Cell]:
        if spec.cells is ABSENT:
            return _plain(node, counts)
        for key in (key for key in counts if key in node.entries):
            message = f'"{key}" is for when there are no "cells"'
            raise Fault("unknown-key", message, "remove one of the two", node.place(key))
        terrain = _Terrain(self._vocabulary(spec, node), spec.terrain, self._report)
        try:
            written = written_cells(
                spec.cells, spec.sheet, terrain.is_known, self._files, self._report
            )
            if len(written) > limits.CELLS:
                raise limits.exceeded("cells on a board", limits.CELLS)
            cells = [_Cell(at, terrain.of(at.node)) for at in written if terrain.is_cell(at.node)]
            if not cells:
                raise Fault("empty-file", "there are no cells here", "write a term for each")
        except Fault as fault:
            raise fault if fault.source.file else fault.moved_to(spec.cells.source) from None
        return cells

    def _vocabulary(self, spec: CellsSpec, node: Node) -> Mapping[str, Term]:
        if spec.terrain not in self._terms:
            hint = suggest(spec.terrain, self._terms) if "terrain" in node.entries else ""
            hint = hint or f"list what cells can be, as in terms: {{{spec.terrain}: [land, sea]}}"
            message = f'there are no terms "{spec.terrain}"'
            raise Fault("unknown-term", message, hint, node.place("terrain"))
        return self._terms[spec.terrain]


class _Terrain:
    """Finds a cell's term by its `symbol`, in which case matters, or else by its id or label."""

    def __init__(self, terms: Mapping[str, Term], name: str, report: Report) -> None:
        self._name, self._report, self._unknown = name, report, 0
        self._index, self._ids = term_index(terms.values()), list(terms)
        self._symbols: dict[str, Term] = {}
        for term in terms.values():
            symbol = term.node.entries.get("symbol", ABSENT)
            if symbol.value is None and symbol is not ABSENT:
                hint = 'put it in quotes, as in "~" or "#"'
                report.error("wrong-type", '"symbol" has no value', symbol.place(), hint)
            if symbol.text and (first := self._symbols.setdefault(symbol.text, term)) is not term:
                message = f'"{symbol.text}" is already the symbol of "{first}"'
                report.error("duplicate-term", message, symbol.source, "choose another")

    def _find(self, text: str) -> Term | None:
        return self._symbols.get(text) or next(iter(self._index.matches(text)), None)

    def is_known(self, text: str) -> bool:
        return text == _NO_CELL or self._find(text) is not None

    def is_cell(self, word: Node) -> bool:
        return word.text != _NO_CELL or self._find(word.text) is not None

    def of(self, word: Node) -> str:
        if (term := self._find(word.text)) is not None:
            return term
        self._unknown += 1
        if self._unknown <= _MOST_REPORTED and self._ids:
            meant = nearest(word.text, self._ids) if len(word.text) > 2 else None
            hint = did_you_mean(meant) if meant else choose_from([*self._symbols, *self._ids])
            message = f'"{word.text}" is not in the terms "{self._name}"'
            self._report.error("unknown-term", message, word.source, hint)
        return ""


def _plain(node: Node, counts: Mapping[str, int | None]) -> list[_Cell]:
    columns, rows, *_ = (*counts.values(), 1)
    if not (columns and rows):
        wanted = " and ".join(f'"{key}"' for key in counts)
        raise Fault("missing-key", f'this needs "cells", or {wanted}', "", node.place())
    if columns * rows > limits.CELLS:
        raise limits.exceeded("cells on a board", limits.CELLS, node.place())
    word = Node("", node.place())
    return [_Cell(Written(y, x, word), "") for y in range(rows) for x in range(columns)]


def _location(id: str, at: Written, **attributes: Any) -> Term:
    return Term(id, id, attributes, at.node)


def _shifted_rows(cells: list[_Cell], spec: GridSpec, node: Node) -> int:
    """0 if the first row (or column of flat hexes) is shifted, and 1 if the second is."""
    shift = int(spec.shift == "even")
    indented = [cell.at for cell in cells if cell.at.column % 1]
    if indented and spec.shape != "hex":
        message = "this row starts between two columns"
        hint = "only rows of `shape: hex` are indented by half a cell; write . for a missing cell"
        raise Fault("misplaced-cell", message, hint, indented[0].node.source)
    if indented and "shift" not in node.entries:
        shift = indented[0].row % 2
    for at, _ in cells if indented else ():
        if bool(at.column % 1) != (at.row % 2 == shift):
            hint = f"indent each {('odd', 'even')[shift]} row by half a cell, and no other"
            message = "this row of hexes does not fit between its neighbours"
            raise Fault("misplaced-cell", message, hint, at.node.source)
    return shift


def _touching(
    places: Mapping[str, tuple[float, float]], steps: tuple[tuple[float, float], ...]
) -> Iterator[Route]:
    ids = {place: id for id, place in places.items()}
    for id, (x, y) in places.items():
        yield from (Route((id, ids[to])) for dx, dy in steps if (to := (x + dx, y + dy)) in ids)
