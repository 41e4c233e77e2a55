"""The file and the size of a picture that Markdown names."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from cardgen.booklet.blocks import Figure
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.drawing.file_names import file_of
from cardgen.model.lengths import MM
from cardgen.system.files import Files

_SIZE = re.compile(r"(\d{0,5}\.?\d{1,5}) ?(%|[a-z]*)")
_POINTS = {"": 0.75, "px": 0.75, "pt": 1.0, "em": 10.5, "mm": MM, "cm": 10 * MM, "in": 72.0}


def picture_path(written: str, source: Source, files: Files, report: Report) -> str:
    """From the game's folder. It is looked for beside the text first, as any viewer does."""
    if "://" in written or "." not in written:
        return written  # an address, or an icon
    name = unquote(re.split("[?#]", written)[0]).replace("\\", "/")
    part = unquote(file_of(written)[1])
    beside = posixpath.normpath(posixpath.join(_folder(source, files), name))
    paths = dict.fromkeys([beside, written, name, name.lstrip("/")])
    found = {file: path for path in paths if (file := _find(path, files))}
    first, *others = list(found.values()) or [beside if name.startswith("../") else name]
    if others and list(found)[1].is_relative_to(files.folder):
        message = f'took "{first}", which is beside the text, and not "{others[0]}"'
        hint = f'for the other, write "/{others[0]}"'
        report.note("ambiguous-picture", message, source, hint)
    # With such as #gh-light-mode-only, GitHub shows a whole picture in one of its themes.
    return f"{first}#{part}" if part and not part.startswith("gh-") else first


def _folder(source: Source, files: Files) -> str:
    with suppress(ValueError):  # on another drive
        return Path(os.path.relpath(Path(source.file).parent.resolve(), files.folder)).as_posix()
    return ""


def _find(path: str, files: Files) -> Path | None:
    """One that leads out of the game is reported only if no other reading finds a file."""
    with suppress(Fault):
        return files.find(path)
    return None


def sized(figure: Figure, settings: Mapping[str, str], report: Report) -> Figure:
    for side in ("width", "height"):
        if (written := settings.get(side, "auto")) == "auto":
            continue
        size = _SIZE.fullmatch(written.lower())
        number, unit = (float(size[1]), size[2]) if size else (0.0, "")
        if number and unit in _POINTS:
            length = number * _POINTS[unit]
            figure = replace(figure, **{side: length})  # type: ignore[arg-type]
        elif number and (side, unit) == ("width", "%"):
            figure = replace(figure, share=number / 100)
        else:
            message = f'the {side} "{written}" is not understood, so it is ignored'
            hint = "give it in mm, cm, in, pt or px, or a width in %"
            report.warning("unsupported-markdown", message, figure.source, hint)
    return figure
