"""A game to its kit."""

from __future__ import annotations

from importlib import import_module

from cardgen.cache.faces import FaceMemory
from cardgen.cache.kits import KitMemory
from cardgen.diagnostics.diagnostic import Report
from cardgen.kit.kit import Kit, Order
from cardgen.kit.laid_out_game import Proof
from cardgen.loading.request import Edition
from cardgen.loading.yaml_nodes import collector_paused
from cardgen.model.game import Game
from cardgen.pipeline.checking import PARTS, examine, findings, usual_parts
from cardgen.system.files import output_folder
from cardgen.system.progress import Progress, silently
from cardgen.text.syllables import keep_syllables


# Frames hold no cycles, and searching them for some would take a third of a large build.
@collector_paused()
def build_kit(edition: Edition, order: Order, progress: Progress = silently) -> Kit:
    memory, report = KitMemory(edition, order), Report()
    if kit := memory.unchanged_kit():
        return kit
    if (game := memory.edition.load(report)) is None:
        return Kit(edition.label, order.out / edition.label, tuple(report))
    faces, name = FaceMemory(game, order.ink), edition.kit_name(game)
    settings = order.printing, order.ink, order.sleeves, progress
    proof = Proof(memory.edition, game, report, *settings, memory=faces, meanwhile=_import_writers)
    examine(proof, parts := _wanted_parts(game, order))
    kit = Kit(name, output_folder(order.out, name), tuple(findings(report, game)))
    if kit.has_errors and not order.force:
        return kit
    from cardgen.kit.writing import write_parts, write_reprint, write_selection

    if order.is_reprint:
        kit = write_reprint(kit, proof, order)
    else:
        kit = (
            write_selection(kit, proof, order)
            if order.is_selection
            else write_parts(kit, proof, order, parts)
        )
        memory.keep(kit, proof)
    faces.keep(kit.diagnostics, parts, memory.begun)
    keep_syllables()
    return kit


def _wanted_parts(game: Game, order: Order) -> tuple[str, ...]:
    if order.is_selection or order.is_reprint:
        return ("cards",)
    return order.only or (PARTS if order.sleeves else usual_parts(game))


def _import_writers() -> None:
    import_module("cardgen.kit.writing")
    import_module("cardgen.export.pdf.document")
