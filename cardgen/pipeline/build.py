"""A game to its kit."""

from __future__ import annotations

from dataclasses import replace

from cardgen.checks.ignored_codes import findings
from cardgen.diagnostics.report import Report
from cardgen.kit.cached import reusing_unchanged_kits
from cardgen.kit.contents import impose_kit
from cardgen.kit.kit import Kit
from cardgen.kit.options import BuildOptions
from cardgen.kit.writing import write_kit
from cardgen.loading.request import GameRequest
from cardgen.pipeline.stages import loaded, run_checks
from cardgen.system.files import output_folder
from cardgen.system.progress import Progress, silently


@reusing_unchanged_kits
def build_kit(request: GameRequest, options: BuildOptions, progress: Progress = silently) -> Kit:
    """Load, lay out and check, impose, write."""
    with loaded(request, report := Report(), options.printing, progress) as laid_out:
        if laid_out is None:
            return Kit(request.label, options.out / request.label, tuple(report))
        game = laid_out.game
        name = request.kit_name(game)
        laid_out.needs_fingerprints = not options.is_selection

        run_checks(laid_out, options.parts_of(game))
        kit = Kit(name, output_folder(options.out, name), tuple(findings(report, game)))
        if kit.has_errors and not options.force:
            return kit

        contents = impose_kit(laid_out, options, kit.folder)
        if contents is None:
            return _with_nothing_to_print(kit, options)

        return write_kit(kit, contents, game.section("language").text, progress)


def _with_nothing_to_print(kit: Kit, options: BuildOptions) -> Kit:
    wanted = " or ".join(options.only) or "cards, board, pieces or rules"
    return kit if kit.has_errors else replace(kit, advice=(f"{kit.name} has no {wanted} to print",))
