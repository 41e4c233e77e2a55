"""Finds a family among the fonts that are installed on this machine."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.system.files import note_file, note_installed
from cardgen.system.reads import note
from cardgen.system.suggestions import suggest
from cardgen.text.fonts import Family, FontFile

_FAMILY_NAME, _STYLE_NAME = 1, 2
_STYLES = {"bold": "bold", "italic": "italic", "oblique": "italic"}


def system_family(name: str) -> Family:
    note(("system font", name))
    note_installed()
    installed = _installed(_font_folders())
    for known, styles in installed.items():
        if known.casefold() == name.casefold():
            for font in styles.values():
                note_file(font.path)
            return {"regular": next(iter(styles.values())), **styles}
    hint = suggest(name, installed) or "install it, or put its file in the game's folder"
    raise Fault("unknown-font", f'no installed font is called "{name}"', hint)


def _font_folders() -> tuple[Path, ...]:
    home = Path.home()
    data = Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share")
    windows = Path(os.environ.get("WINDIR", "C:/Windows"))
    return (
        *(
            data / "fonts",
            home / ".fonts",
            Path("/usr/local/share/fonts"),
            Path("/usr/share/fonts"),
        ),
        *(home / "Library/Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts")),
        *(home / "AppData/Local/Microsoft/Windows/Fonts", windows / "Fonts"),
    )


@cache
def _installed(folders: tuple[Path, ...]) -> dict[str, dict[str, FontFile]]:
    families: dict[str, dict[str, FontFile]] = {}
    for file, font in _fonts_in(folders):
        words = (font.get_name(_STYLE_NAME) or "").lower().split()
        style = "_".join(_STYLES[word] for word in words if word in _STYLES) or "regular"
        if family := font.get_name(_FAMILY_NAME):
            families.setdefault(family, {}).setdefault(style, file)
    return families


def _fonts_in(folders: tuple[Path, ...]) -> Iterator[tuple[FontFile, Any]]:
    import uharfbuzz

    for path in (path for folder in folders for path in sorted(folder.rglob("*.[tToO][tT][fFcC]"))):
        try:
            blob = uharfbuzz.Blob.from_file_path(path)
        except uharfbuzz.HarfBuzzError:
            continue
        for number in range(uharfbuzz.Face(blob).count):
            yield FontFile(path, number), uharfbuzz.Face(blob, number)
