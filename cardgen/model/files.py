"""Where a game's paths resolve. Every file that a game names is found through here."""

from __future__ import annotations

import os
from pathlib import Path

from cardgen.model.diagnostic import Fault, suggest

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries data/, templates/ and fonts/ inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent


def shown(path: Path) -> str:
    """A path as messages give it: relative to the current folder if it lies within it."""
    absolute, here = Path(os.path.abspath(path)), Path.cwd()
    return (absolute.relative_to(here) if absolute.is_relative_to(here) else absolute).as_posix()


class Files:
    """Resolves in the game's folder, then its workspace's templates and fonts, then the bundled."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        workspaces = [self.folder.parent.parent] if self.folder.parent.name == "data" else []
        shared = [home / name for home in [*workspaces, BUNDLED] for name in ("templates", "fonts")]
        self.roots = tuple(dict.fromkeys([self.folder, *shared]))
        self._allowed = (self.folder, *workspaces, *self.roots[-2:])
        # Every path tried, and whether it was there: a watcher or cache depends on both kinds.
        self.tried: dict[Path, bool] = {}
        self._found: dict[str, Path | None] = {}

    def find(self, name: str) -> Path | None:
        """The file, or None. A path or link that leads out of the game raises a Fault."""
        if name not in self._found:
            self._found[name] = self._search(name)
        return self._found[name]

    def require(self, name: str) -> Path:
        if path := self.find(name):
            return path
        raise Fault("missing-file", f'there is no file "{name}"', self.hint(name))

    def hint(self, name: str) -> str:
        """The nearest existing name to one that was not found."""
        folder = Path(name.replace("\\", "/")).parent
        places = [root / folder for root in self.roots if self._is_allowed(root / folder)]
        beside = [(folder / path.name).as_posix() for place in places for path in _listing(place)]
        nearest = suggest(name, beside)
        if nearest.startswith("did"):
            return nearest
        return "paths start from the game's folder, then from templates/ and fonts/"

    def _search(self, name: str) -> Path | None:
        candidates = [root / name.replace("\\", "/") for root in self.roots]
        for path in candidates:
            try:
                exists = path.is_file() if self._is_allowed(path) else None
            except OSError:
                return None
            if exists is None and path is candidates[0]:
                hint = "copy the file into the game's folder; links may not lead out of it either"
                raise Fault("outside-game", f'"{name}" is outside the game', hint)
            if exists is not None:
                self.tried[path] = exists
            if exists:
                return path
        return None

    def _is_allowed(self, path: Path) -> bool:
        try:
            real = Path(os.path.realpath(path))
        except ValueError:
            return False
        return any(real.is_relative_to(root) for root in self._allowed)


def _listing(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []
