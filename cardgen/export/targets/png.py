"""A PNG file for each distinct face, and a list of copies."""

from __future__ import annotations

from cardgen.diagnostics.report import Report
from cardgen.drawing.color import WHITE
from cardgen.drawing.frame import Frame, Group, Op, Shape
from cardgen.drawing.geometry import Path, ellipse, polyline, rectangle
from cardgen.drawing.printable import LaidDeck
from cardgen.export.targets.names import Names
from cardgen.export.targets.plan import (
    DEFAULT_DPI,
    Components,
    ExportOptions,
    Plan,
    Raster,
    copies_list,
    filling,
    shared_back,
    with_bleed,
)
from cardgen.model.lengths import INCH, Box


def plan_png(components: Components, options: ExportOptions, _report: Report) -> Plan:
    dpi, bleed = options.dpi or DEFAULT_DPI, options.bleed or 0.0
    plan, folders, rows = Plan(bleed=bleed), Names(), []
    for laid in components.decks_and_pieces:
        files = _face_files(laid, folders.unique(laid.deck.name))
        for face, name in files.items():
            plan.rasters.append(_raster(name, face, dpi, bleed, laid.deck.kind))
        rows += [
            (card, files[card.front], files[card.back] if card.back else "") for card in laid.cards
        ]
    for one in components.boards:
        plan.rasters.append(_raster(f"{one.board.stem}.png", one.frame, dpi, bleed))
    plan.texts["copies.csv"] = copies_list(rows)
    plan.notes.append("copies.csv says how many of each card there are, and which back it has.")
    return plan


def _face_files(laid: LaidDeck, folder: str) -> dict[Frame, str]:
    names, files = Names("back"), {}
    for card in laid.cards:
        if card.front not in files:
            files[card.front] = names.unique(card.card.id)
    is_shared = shared_back(laid)
    for card in laid.cards:
        if card.back and card.back not in files:
            files[card.back] = "back" if is_shared else names.unique(f"{card.card.id}-back")
    return {face: f"{folder}/{name}.png" for face, name in files.items()}


def _raster(name: str, face: Frame, dpi: float, bleed: float, kind: str = "card") -> Raster:
    width, height = (max(1, round(side * dpi / INCH)) for side in with_bleed(face, bleed))
    page = Box(0, 0, width, height)
    ops: tuple[Op, ...] = (filling(face, page, bleed),)
    if cut := None if bleed else _cut_line(kind, page):
        ops = (Group((Shape(rectangle(page), WHITE), *ops), clip=cut),)
    return Raster((name,), (width, height), ops, dpi, transparent=cut is not None)


def _cut_line(kind: str, box: Box) -> Path | None:
    if kind != "hex":
        return ellipse(box) if kind == "round" else None
    flat_topped = [(0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)]
    shares = flat_topped if box.width > box.height else [(y, x) for x, y in flat_topped]
    return polyline([(x * box.width, y * box.height) for x, y in shares], closed=True)
