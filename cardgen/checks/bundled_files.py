"""A bundled file stands in for one that the game lacks, which hides a deleted or misnamed copy."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from pathlib import Path

from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.model.game import Game
from cardgen.system.file_stamps import SPELLINGS
from cardgen.system.files import BUNDLED, Files, shown

_BUNDLED_ROOTS = (BUNDLED / "templates", BUNDLED / "fonts")


def check_bundled_files(game: Game, report: Report) -> None:
    """For each bundled folder of which the game replaces some files, and uses others."""
    lacking: dict[str, list[Path]] = {}
    for name, root in _found_elsewhere(game.files):
        if root in _BUNDLED_ROOTS:
            lacking.setdefault(name.parts[0], []).append(name)
    for folder, names in lacking.items():
        if _replaces_any(folder, game.files):
            first = min(names, key=lambda name: (not _naming(name, game).line, name))
            more = f" and {len(names) - 1} more" * (len(names) > 1)
            message = (
                f"the game has its own files in {folder}/, but uses cardgen's"
                f' "{first.as_posix()}"{more}'
            )
            hint = "if yours was deleted or renamed, restore it"
            report.note("bundled-file", message, _naming(first, game), hint)


def check_lost_files(game: Game, earlier: Collection[Path], report: Report) -> None:
    """`earlier` holds the files that a watcher has seen, so here a loss is certain."""
    for name, root in _found_elsewhere(game.files):
        for own in game.files.roots[: game.files.roots.index(root)]:
            if own / name in earlier:
                used = "cardgen's own" if root in _BUNDLED_ROOTS else f'"{shown(root / name)}"'
                message = f'"{shown(own / name)}" is gone, so {used} is used instead'
                hint = "restore it; if that is meant, start the preview again"
                report.warning("bundled-file", message, _naming(name, game), hint)


def _found_elsewhere(files: Files) -> Iterator[tuple[Path, Path]]:
    """Each name that the game's folder lacks, with the root that has it."""
    for path in [path for path, stamp in files.tried.items() if not stamp]:
        if path.is_relative_to(files.folder) and path.name != SPELLINGS:
            name = path.relative_to(files.folder)
            if root := next((root for root in files.roots if files.tried.get(root / name)), None):
                yield name, root


def _replaces_any(folder: str, files: Files) -> bool:
    """Among the files that it uses, since a cached kit follows no others."""
    own = [root for root in files.roots if root not in _BUNDLED_ROOTS and (root / folder).is_dir()]
    return any(
        (bundled / path.relative_to(root)).is_file()
        for root in own
        for path, stamp in files.tried.items()
        if stamp and path.is_relative_to(root / folder)
        for bundled in _BUNDLED_ROOTS
    )


def _naming(name: Path, game: Game) -> Source:
    written = name.as_posix()
    places = (node.source for node in game.node.walk() if node.text == written)
    return next(places, Source(game.node.source.file))
