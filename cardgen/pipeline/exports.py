"""A game to the files of one export target."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import UsageError
from cardgen.diagnostics.report import Report
from cardgen.export.targets.choose import check_options, plan_export
from cardgen.export.targets.plan import Components, ExportOptions, Plan
from cardgen.kit.folder import replacing, written_files
from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.loading.request import GameRequest
from cardgen.model.game import Game
from cardgen.pipeline.checking import findings, run_checks
from cardgen.system.collector import collector_paused
from cardgen.system.files import output_folder
from cardgen.system.progress import Progress, silently
from cardgen.system.suggestions import suggest

_BOARD = "board"


@dataclass(frozen=True)
class ExportRequest:
    target: str
    out: Path = Path("output")
    options: ExportOptions = field(default_factory=ExportOptions)
    decks: tuple[str, ...] = ()  # names of decks or pieces, or "board"; none means all
    jobs: int | None = None


@dataclass(frozen=True)
class Export:
    """What an export did. With errors, it has no files."""

    name: str
    folder: Path
    diagnostics: tuple[Diagnostic, ...]
    files: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def has_errors(self) -> bool:
        return any(found.severity == "error" for found in self.diagnostics)


def export_game(
    request: GameRequest, order: ExportRequest, progress: Progress = silently
) -> Export:
    check_options(order.target, order.options)
    report = Report()
    with collector_paused():
        game = request.load(report)
        if game is None:
            return Export(request.path.stem, order.out, tuple(report))
        name = request.kit_name(game)
        folder = output_folder(order.out, name, order.target)
        components = _components(LaidOutGame(request, game, report, progress=progress), name, order)
        plan = plan_export(order.target, components, _options(order, folder), report)
    export = Export(name, folder, tuple(findings(report, game)))
    if export.has_errors:
        return export
    if not plan.steps:
        raise UsageError(f"{name} has nothing to export to {order.target}")
    return replace(export, files=_write(plan, folder, order, progress), notes=tuple(plan.notes))


def _components(laid_out: LaidOutGame, name: str, order: ExportRequest) -> Components:
    """Everything is checked, whatever is chosen."""
    wanted = _wanted(laid_out.game, order.decks)
    run_checks(laid_out, ("cards", "pieces", "board"))
    decks, pieces = (
        [laid for laid in group if laid.deck.name in wanted]
        for group in (laid_out.decks, laid_out.pieces)
    )
    board = laid_out.board if _BOARD in wanted else None
    return Components(name, laid_out.game.title, decks, pieces, board)


def _wanted(game: Game, chosen: Sequence[str]) -> Sequence[str]:
    known = [*game.decks, *game.pieces, *[_BOARD] * bool(game.board)]
    for name in chosen:
        if name not in known:
            raise UsageError(
                f'{game.name} has no deck "{name}"; {suggest(name, known)}'.strip("; ")
            )
    return chosen or known


def _options(order: ExportRequest, folder: Path) -> ExportOptions:
    if order.target == "tts" and order.options.base_url is None:
        return replace(order.options, base_url=folder.resolve().as_uri())
    return order.options


def _write(plan: Plan, folder: Path, order: ExportRequest, progress: Progress) -> tuple[str, ...]:
    from cardgen.export.targets.render import render

    earlier = written_files(folder)
    step = progress(f"Exporting to {order.target}", plan.steps)
    with replacing(folder) as staging, closing(render(plan, order.jobs, step)) as files:
        for name, content in files:
            staging.add(name, content)
        names = tuple(staging.hashes)
    _remove_emptied(folder, earlier)
    return names


def _remove_emptied(folder: Path, earlier: Iterable[str]) -> None:
    """The folder of a deck that has gone would otherwise be left behind."""
    inner = {folder / parent for name in earlier for parent in Path(name).parents[:-1]}
    for path in sorted(inner, reverse=True):
        with suppress(OSError, ValueError):
            if folder.resolve() in path.resolve().parents:
                path.rmdir()
