"""Print options from their written form, and the file that remembers a user's printer."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

from cardgen.diagnostics.errors import Fault, UsageError
from cardgen.diagnostics.report import Report
from cardgen.kit.folder import replace_file
from cardgen.loading.schema.decode import decode
from cardgen.loading.yaml_nodes import read_yaml
from cardgen.model.lengths import PAPER_SIZES, parse_length, parse_size
from cardgen.model.printing import PrintOptions

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Printer:
    """Each as its flag is written."""

    paper: str | None = None
    flip: str | None = None
    back_offset: str | None = None
    layout: str | None = None
    marks: str | None = None


def print_options(written: Mapping[str, Any]) -> PrintOptions:
    """From the values of the flags of the same names; None is a flag's default."""
    readers: dict[str, Callable[[Any], Any]] = {
        "paper": lambda text: parse_size(str(text), PAPER_SIZES),
        "bleed": parse_length,
        "back_offset": _offset,
        "sleeves": bool,
    }
    given = {name: value for name, value in written.items() if value is not None}
    return PrintOptions(
        **{name: _flag(name, readers.get(name, str), given[name]) for name in given}
    )


def _flag(name: str, read: Callable[[Any], T], value: Any) -> T:
    try:
        return read(value)
    except Fault as fault:
        message = f"--{name.replace('_', '-')}: {fault.message}; {fault.hint}"
        raise UsageError(message.rstrip("; ")) from None


def _offset(value: Any) -> tuple[float, float]:
    parts = value.split(",") if isinstance(value, str) else value
    if not isinstance(parts, list | tuple) or len(parts) != 2:
        raise Fault("wrong-type", f'"{value}" is not X,Y', "write such as 1.5,-0.5")
    return parse_length(parts[0]), parse_length(parts[1])


def config_path() -> Path:
    if chosen := os.environ.get("CARDGEN_CONFIG"):
        return Path(chosen)
    home = os.environ.get("APPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME")
    return Path(home or os.path.expanduser("~/.config")) / "cardgen" / "config.yaml"


def remembered_printer() -> dict[str, str]:
    path, report = config_path(), Report()
    if not path.is_file():
        return {}
    node = read_yaml(path, report)
    printer = decode(node, Printer, report) if node and node.value is not None else Printer()
    if printer is None or report.has_errors:
        raise UsageError(
            "\n".join(
                f"{found.source}: {found.message}; {found.hint}".rstrip("; ") for found in report
            )
        )
    settings = {name: value for name, value in asdict(printer).items() if value is not None}
    try:
        print_options(settings)
    except UsageError as error:
        raise UsageError(f"in {path}: {error}") from None
    return settings


def remember_printer(settings: Mapping[str, str]) -> Path:
    """Keeps the settings that it is not given."""
    print_options(settings := {**remembered_printer(), **settings})
    lines = "".join(f"{name}: {json.dumps(value)}\n" for name, value in settings.items())
    # A config file is often a link into a folder of dotfiles, and must stay one.
    replace_file(Path(os.path.realpath(path := config_path())), lines.encode())
    return path
