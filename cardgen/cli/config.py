"""The file that remembers a user's printer."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from cardgen.diagnostics.errors import UsageError
from cardgen.diagnostics.report import Report
from cardgen.kit.folder import replace_file
from cardgen.loading.schema.decode import decode
from cardgen.loading.yaml_nodes import read_yaml
from cardgen.model.printing import PrintOptions, print_options
from cardgen.system.quick_dataclass import quick_dataclass


@quick_dataclass
class Printer:
    """Each as its flag is written."""

    paper: str | None = None
    flip: str | None = None
    back_offset: str | None = None
    layout: str | None = None
    marks: str | None = None


def config_path() -> Path:
    if chosen := os.environ.get("CARDGEN_CONFIG"):
        return Path(chosen)
    home = os.environ.get("APPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME")
    return Path(home or os.path.expanduser("~/.config")) / "cardgen" / "config.yaml"


def users_print_options(**flags: object) -> PrintOptions:
    """The flags that were given, over the remembered printer."""
    given = {name: value for name, value in flags.items() if value is not None}
    return print_options(_remembered() | given)


def _remembered() -> dict[str, str]:
    path, report = config_path(), Report()
    if not path.is_file():
        return {}
    node = read_yaml(path, report)
    printer = decode(node, Printer, report) if node and node.value is not None else Printer()
    if printer is None or report.has_errors:
        faults = (UsageError(f"{found.source}: {found.message}", found.hint) for found in report)
        raise UsageError("\n".join(map(str, faults)))
    settings = {name: value for name, value in asdict(printer).items() if value is not None}
    try:
        print_options(settings)
    except UsageError as error:
        raise UsageError(f"in {path}: {error}") from None
    return settings


def remember_printer(settings: Mapping[str, str]) -> Path:
    """Keeps the settings that it is not given."""
    print_options(settings := {**_remembered(), **settings})
    lines = "".join(f"{name}: {json.dumps(value)}\n" for name, value in settings.items())
    # A config file is often a link into a folder of dotfiles, and must stay one.
    replace_file(Path(os.path.realpath(path := config_path())), lines.encode())
    return path
