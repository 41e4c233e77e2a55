"""The GitHub workflow that checks and builds a game."""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from cardgen.system.files import BUNDLED, shown

WORKFLOW_FILE = ".github/workflows/check.yml"
_PLACEHOLDER = "URL@COMMIT"


def workflow() -> bytes:
    text = (BUNDLED / "templates/starter/check.yml").read_text(encoding="utf-8")
    if address := _running_commit():
        text = re.sub(r" *# Replace URL.*\n", "", text).replace(_PLACEHOLDER, address)
    return text.encode()


def left_to_do(folder: Path) -> list[str]:
    """What keeps the workflow in `folder` from running as it is."""
    file, steps = shown(folder / WORKFLOW_FILE), []
    if not _running_commit():
        steps.append(
            f"Before you push to GitHub, replace {_PLACEHOLDER} in {file} with the address of "
            "cardgen's Git repository and a commit in it."
        )
    real = Path(os.path.realpath(folder))
    top = next((path for path in (real, *real.parents) if os.path.exists(path / ".git")), real)
    if top != real:
        steps.append(
            f"GitHub runs only the workflows at the top of a repository: move {file} to "
            f"{shown(top / WORKFLOW_FILE)}, and name the game in its cardgen commands."
        )
    return steps


def _running_commit() -> str | None:
    """As pip would install it, if pip recorded a public address."""
    with suppress(metadata.PackageNotFoundError, ValueError, KeyError):
        origin = json.loads(metadata.distribution("cardgen").read_text("direct_url.json") or "{}")
        address = f"{origin['url']}@{origin['vcs_info']['commit_id']}"
        if re.fullmatch(r"https://[\w./:~-]+@[0-9a-f]+", address):
            return address
    return None
