"""A game to its kit."""

from __future__ import annotations

from cardgen.cache.faces import FaceCache
from cardgen.cache.kits import KitCache
from cardgen.diagnostics.report import Report
from cardgen.kit.kit import BuildOptions, Kit
from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.loading.request import GameRequest
from cardgen.model.game import Game
from cardgen.pipeline.checking import PARTS, findings, run_checks, usual_parts
from cardgen.system.collector import collector_paused
from cardgen.system.files import output_folder
from cardgen.system.progress import Progress, silently
from cardgen.text.syllables import keep_syllables


# Frames hold no cycles, and searching them for some would take a third of a large build.
@collector_paused()
def build_kit(request: GameRequest, options: BuildOptions, progress: Progress = silently) -> Kit:
    memory, report = KitCache(request, options), Report()
    if kit := memory.unchanged_kit():
        return kit
    if (game := memory.request.load(report)) is None:
        return Kit(request.label, options.out / request.label, tuple(report))
    faces, name = FaceCache(game, options.printing.ink), request.kit_name(game)
    laid_out = LaidOutGame(memory.request, game, report, options.printing, progress, memory=faces)
    run_checks(laid_out, parts := _wanted_parts(game, options))
    kit = Kit(name, output_folder(options.out, name), tuple(findings(report, game)))
    if kit.has_errors and not options.force:
        return kit
    from cardgen.kit.writing import write_parts, write_reprint, write_selection

    if options.is_reprint:
        kit = write_reprint(kit, laid_out, options)
    else:
        kit = (
            write_selection(kit, laid_out, options)
            if options.is_selection
            else write_parts(kit, laid_out, options, parts)
        )
        memory.keep(kit, laid_out)
    faces.keep(kit.diagnostics, parts, memory.begun)
    keep_syllables()
    return kit


def _wanted_parts(game: Game, options: BuildOptions) -> tuple[str, ...]:
    if options.is_selection or options.is_reprint:
        return ("cards",)
    return options.only or (PARTS if options.printing.sleeves else usual_parts(game))
