"""Where a game's paths resolve. Every file that a game names is found through here."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics.errors import Fault, UsageError
from cardgen.system import limits
from cardgen.system.context import Setting
from cardgen.system.file_stamps import (
    SPELLINGS,
    Stamp,
    by_plain_name,
    file_stamp,
    plain_name,
    spellings_stamp,
)
from cardgen.system.reads import note
from cardgen.system.suggestions import did_you_mean, nearest

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries data/, templates/ and fonts/ inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".tif", ".tiff", ".bmp")
_BITMAP_SUFFIXES = frozenset(PICTURE_SUFFIXES) - {".svg"}


def shown(path: Path) -> str:
    """A path as messages give it: relative to the current folder if it lies within it."""
    absolute, here = Path(os.path.abspath(path)), Path.cwd()
    if absolute.is_relative_to(here):
        return absolute.relative_to(here).as_posix()
    real, here = _in_real_folder(absolute), real_here()
    return (real.relative_to(here) if real.is_relative_to(here) else absolute).as_posix()


def real_here() -> Path:
    """To compare with a resolved path. Windows' `Path.cwd()` keeps a mapped drive or junction."""
    return Path(os.path.realpath(os.getcwd()))


def _in_real_folder(path: Path) -> Path:
    with suppress(OSError, ValueError):  # no file could have such a name
        return Path(os.path.realpath(path.parent), path.name)
    return path


def output_folder(out: Path, *names: str) -> Path:
    """`out / names`. A checkout may hold links there, so none may lead elsewhere."""
    is_local = not out.is_absolute() and Path(os.path.abspath(out)).is_relative_to(Path.cwd())
    if is_local and not Path(os.path.realpath(out)).is_relative_to(real_here()):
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


@dataclass
class FilesRead:
    """Every path that was looked at, there or not, as it was before it was read."""

    stamps: dict[Path, Stamp] = field(default_factory=dict)
    are_all: bool = True  # false if the result also depends on what is installed

    def are_unchanged(self) -> bool:
        return all(file_stamp(path) == stamp for path, stamp in self.stamps.items())


_listeners: ContextVar[tuple[FilesRead, ...]] = ContextVar("files read", default=())


@contextmanager
def files_read() -> Iterator[FilesRead]:
    """Collects the files that are looked for within the block, by any game that is loaded."""
    with Setting(_listeners, (*_listeners.get(), files := FilesRead())):
        yield files


def note_file(path: Path, stamp: Stamp | None = None) -> Stamp:
    """Call it before reading a file that is not found through `Files`."""
    stamp = file_stamp(path) if stamp is None else stamp
    for files in _listeners.get():
        files.stamps.setdefault(path, stamp)
    return stamp


def note_installed() -> None:
    """Says that fonts or code were looked up on this machine, which no list of files covers."""
    for files in _listeners.get():
        files.are_all = False


class Search(NamedTuple):
    path: Path | None
    tried: dict[Path, Stamp]
    is_outside: bool = False


class Files:
    """Resolves in the game's folder, then its workspace's templates and fonts, then the bundled."""

    def __init__(self, folder: Path, granted: tuple[Path, ...] = ()) -> None:
        """`granted` are the real paths of files that the user named, wherever they are."""
        self.folder, self.granted = folder.resolve(), granted
        workspaces = [self.folder.parent.parent] if self.folder.parent.name == "data" else []
        shared = [home / name for home in [*workspaces, BUNDLED] for name in ("templates", "fonts")]
        self.roots = tuple(dict.fromkeys([self.folder, *shared]))
        allowed = (self.folder, *self.roots[-2:], *_reach(workspaces), *granted)
        self._allowed = list(map(_parts, allowed))
        self.tried: dict[Path, Stamp] = {}  # a path that is not there has a blank stamp
        self.has_bitmaps = False  # among those; without any, Pillow need not be imported
        self._searches: dict[str, Search] = {}
        self._listings: dict[Path, dict[str, list[str]] | None] = {}
        self._pictures = ""

    def prefer_pictures_in(self, folder: str) -> None:
        """From now on, a picture there stands in for the one that has its name."""
        self._pictures, self._searches = folder, {}

    def find(self, name: str) -> Path | None:
        """The file, or None. A path or link that leads out of the game raises a Fault."""
        note(("file", str(name)))
        path, tried, is_outside = self.peek(name)
        if is_outside:
            hint = "copy it into the game's folder, unhidden; links may not lead out either"
            raise Fault("outside-game", f'"{name}" is outside the game', hint)
        self.add_tried(tried)
        return path

    def peek(self, name: str) -> Search:
        """What `find` would come to, without the game having used it."""
        if name not in self._searches:
            found = self._search(name)
            if self._pictures and name.lower().endswith(PICTURE_SUFFIXES) and not found.is_outside:
                own = self._search(f"{self._pictures}/{name}")
                found = Search(own.path or found.path, own.tried | found.tried)
            self._searches[name] = found
        return self._searches[name]

    def is_installed(self, file: str) -> bool:
        """Whether a file that a message names is part of cardgen, and not of this game."""
        if not file or self.folder.is_relative_to(BUNDLED / "data"):
            return False
        path = _in_real_folder(Path(os.path.abspath(file)))
        is_ours = any(
            map(path.is_relative_to, (_PACKAGE, BUNDLED / "templates", BUNDLED / "fonts"))
        )
        return is_ours and (
            BUNDLED.is_relative_to(self.folder) or not path.is_relative_to(self.folder)
        )

    def add_tried(self, tried: Mapping[Path, Stamp]) -> None:
        for path, stamp in tried.items():
            note_file(path, stamp)
            if path not in self.tried:
                self.tried[path] = stamp
                self.has_bitmaps |= path.suffix.lower() in _BITMAP_SUFFIXES

    def require(self, name: str) -> Path:
        if path := self.find(name):
            return path
        raise Fault("missing-file", f'there is no file "{name}"', self.hint(name))

    def hint(self, name: str) -> str:
        """The nearest existing name to one that was not found."""
        note(("hint", str(name)))
        folder = Path(name.replace("\\", "/")).parent
        places = [root / folder for root in self.roots if self._is_allowed(root / folder)]
        beside = [(folder / path.name).as_posix() for place in places for path in listing(place)]
        usual = "paths start from the game's folder, then from templates/ and fonts/"
        return did_you_mean(nearest(name, beside)) or usual

    def _search(self, name: str) -> Search:
        tried: dict[Path, Stamp] = {}
        for root in self.roots:
            if self._is_allowed(path := root / name.replace("\\", "/")):
                tried[path] = file_stamp(path)
                if tried[path]:
                    return Search(path, tried)
            elif root == self.folder:
                return Search(None, tried, is_outside=True)
        for root in self.roots:
            if (near := self._spelt_otherwise(root, name, tried)) and (stamp := file_stamp(near)):
                return Search(near, tried | {near: stamp})
        return Search(None, tried)

    def _spelt_otherwise(self, path: Path, name: str, tried: dict[Path, Stamp]) -> Path | None:
        """Windows and macOS find a name in any case, and macOS however its accents are encoded."""
        if Path(name).is_absolute():
            return None
        for part in Path(name.replace("\\", "/")).parts:
            if path not in self._listings:
                self._listings[path] = by_plain_name(path) if self._is_allowed(path) else None
            alike = [part] if part == ".." else []
            if not alike and (names := self._listings[path]) is not None:
                alike = names.get(plain_name(part), [])
                tried[path / part / SPELLINGS] = spellings_stamp(alike)
            if part not in alike and len(alike) != 1:
                return None
            path /= part if part in alike else alike[0]
        return path if self._is_allowed(path) else None

    def _is_allowed(self, path: Path) -> bool:
        try:
            real = _parts(os.path.realpath(path))
        except (OSError, ValueError):
            return False
        # Hidden files, such as .git/config and .env, are where a checkout keeps its secrets.
        return any(
            real[: len(root)] == root and not any(part[0] == "." for part in real[len(root) :])
            for root in self._allowed
        )


def _parts(path: str | Path) -> tuple[str, ...]:
    """To compare as the system does. `Path.is_relative_to` is slow, as it raises within."""
    return Path(os.path.normcase(path)).parts


def _reach(workspaces: list[Path]) -> list[Path]:
    """A game in /data or ~/data does not make the whole disk or home its workspace."""
    home = Path(os.path.realpath(os.path.expanduser("~")))
    return [
        workspace / name
        for workspace in workspaces
        for name in (("data", "templates", "fonts") if home.is_relative_to(workspace) else ("",))
    ]


def listing(folder: Path) -> list[Path]:
    """Without what is hidden; empty if it cannot be read."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except (OSError, ValueError):
        return []
