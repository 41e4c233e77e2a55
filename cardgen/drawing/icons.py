"""The bundled icon library: one sorted `name<TAB>path` line an icon, found by bisection."""

from __future__ import annotations

import mmap
import re
from collections.abc import Iterable
from functools import cache, lru_cache

from cardgen.drawing.geometry import Path
from cardgen.drawing.svg.path import parse_path
from cardgen.model.lengths import Box
from cardgen.system.files import BUNDLED

ICON_BOX = Box(0.0, 0.0, 512.0, 512.0)


class IconPath(Path):
    """Its type says that a frame owes the library's artists a credit."""


def icon_path(name: str) -> Path | None:
    """The icon's outline within ICON_BOX, to be filled by the non-zero rule."""
    data = _path_data(name)
    path = parse_path(data) if data else None
    return path and IconPath(path.verbs, path.points)


def has_icon(name: str) -> bool:
    return bool(_path_data(name))


@cache
def icon_names() -> tuple[str, ...]:
    return tuple(name.decode() for name in re.findall(rb"\n([^\t\n]+)\t", _library()))


def search_icons(words: Iterable[str]) -> list[str]:
    """Names that hold any of the words, best first; failing that, names spelt nearly so."""
    wanted = [part for word in words for part in re.findall(r"[^\W_]+", word.casefold())]
    return _ranked(wanted) or _ranked(_near_spellings(wanted))


def _ranked(wanted: list[str]) -> list[str]:
    scores = {name: sum(_score(word, name) for word in wanted) for name in icon_names()}
    found = [name for name, score in scores.items() if score]
    return sorted(found, key=lambda name: (-scores[name], name.count("-"), name))


def _score(word: str, name: str) -> int:
    parts, stem = name.split("-"), word.removesuffix("s") if len(word) > 3 else word
    if {word, stem, f"{word}s"}.intersection(parts):
        return 5
    if any(part.startswith(stem) or part.endswith(stem) for part in parts):
        return 4 if len(stem) > 3 else 3
    return 0


def _near_spellings(wanted: list[str]) -> list[str]:
    from difflib import get_close_matches

    known = sorted({part for name in icon_names() for part in name.split("-")})
    return [near for word in wanted for near in get_close_matches(word[:40], known, 2, 0.75)]


@cache
def _library() -> mmap.mmap:
    with open(BUNDLED / "templates" / "icons" / "game-icons.tsv", "rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


@lru_cache(maxsize=4096)
def _path_data(name: str) -> str:
    library, wanted = _library(), name.encode(errors="replace")
    low, high = library.find(b"\n", 0) + 1, len(library)
    while low < high:
        start = library.rfind(b"\n", 0, (low + high) // 2) + 1
        tab, end = library.find(b"\t", start), library.find(b"\n", start)
        if library[start:tab] == wanted:
            return library[tab + 1 : end].decode()
        low, high = (end + 1, high) if library[start:tab] < wanted else (low, start)
    return ""
