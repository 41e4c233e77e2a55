"""Where a game's paths resolve. Every file that a game names is found through here."""

from __future__ import annotations

import os
from pathlib import Path

from cardgen.diagnostics.errors import Fault, UsageError
from cardgen.system import limits
from cardgen.system.suggestions import did_you_mean, nearest

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries data/, templates/ and fonts/ inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent


def shown(path: Path) -> str:
    """A path as messages give it: relative to the current folder if it lies within it."""
    absolute, here = Path(os.path.abspath(path)), Path.cwd()
    return (absolute.relative_to(here) if absolute.is_relative_to(here) else absolute).as_posix()


def output_folder(out: Path, *names: str) -> Path:
    """`out / names`. A checkout may hold links there, so none may lead elsewhere."""
    here, real = Path.cwd(), Path(os.path.realpath(out))
    is_local = not out.is_absolute() and Path(os.path.abspath(out)).is_relative_to(here)
    if is_local and not real.is_relative_to(here):
        advice = "to write there, give its full path with --out"
        raise UsageError(f'"{shown(out)}" is a link that leads out of this folder; {advice}')
    for name in names:
        out /= name
        if name in ("", ".", "..") or os.path.islink(out):
            raise UsageError(f'cannot write in "{out.as_posix()}": it is a link to another folder')
    return out


def own_bytes(path: Path) -> bytes:
    """A record that cardgen left in an output folder; nothing, if something else lies there."""
    if path.is_symlink() or not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(limits.DATA_FILE_BYTES)


class Files:
    """Resolves in the game's folder, then its workspace's templates and fonts, then the bundled."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        workspaces = [self.folder.parent.parent] if self.folder.parent.name == "data" else []
        shared = [home / name for home in [*workspaces, BUNDLED] for name in ("templates", "fonts")]
        self.roots = tuple(dict.fromkeys([self.folder, *shared]))
        self._allowed = (self.folder, *self.roots[-2:], *_reach(workspaces))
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
        usual = "paths start from the game's folder, then from templates/ and fonts/"
        return did_you_mean(nearest(name, beside)) or usual

    def _search(self, name: str) -> Path | None:
        candidates = [root / name.replace("\\", "/") for root in self.roots]
        for path in candidates:
            try:
                exists = path.is_file() if self._is_allowed(path) else None
            except OSError:
                return None
            if exists is None and path is candidates[0]:
                hint = "copy it into the game's folder, unhidden; links may not lead out either"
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
        # Hidden files, such as .git/config and .env, are where a checkout keeps its secrets.
        return any(
            real.is_relative_to(root)
            and not any(p[0] == "." for p in real.parts[len(root.parts) :])
            for root in self._allowed
        )


def _reach(workspaces: list[Path]) -> list[Path]:
    """A game in /data or ~/data does not make the whole disk or home its workspace."""
    home = Path(os.path.realpath(os.path.expanduser("~")))
    return [
        workspace / name
        for workspace in workspaces
        for name in (("data", "templates", "fonts") if home.is_relative_to(workspace) else ("",))
    ]


def _listing(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []
