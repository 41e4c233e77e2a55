"""Every diagnostic code, from codes.yaml, and the check of a game's `ignore` against them."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from cardgen.diagnostics.diagnostic import Report, suggest
from cardgen.loading.names import is_slip
from cardgen.model.game import Game


class Code(NamedTuple):
    topic: str
    severities: tuple[str, ...]
    summary: str
    help: str
    example: str


@cache
def codes() -> dict[str, Code]:
    text = Path(__file__).with_suffix(".yaml").read_text("utf-8")
    topics = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {
        code: Code(topic, tuple(entry["is"].split(" or ")), *map(entry.get, ("when", "mend", "as")))
        for topic, entries in topics.items()
        for code, entry in entries.items()
    }


def check_ignore(game: Game, report: Report) -> None:
    has_rules = bool(game.engine) or os.path.isfile(game.files.folder / "rules.py")
    for node in game.section("ignore").items:
        known, hint = codes().get(node.text), suggest(node.text, codes())
        if known and known.severities == ("error",):
            message = f"{node.text} is an error, and only warnings can be silenced"
            report.error("cannot-ignore", message, node.source, "`build --force` prints a draft")
        # A game's rules may have codes of their own.
        elif node.text and not known and (_is_slip(node.text) or not has_rules):
            message, listed = f'there is no code "{node.text}"', "docs/checks.md lists them"
            report.warning("unknown-code", message, node.source, hint or listed)


def _is_slip(written: str) -> bool:
    return any(is_slip(written, code) for code in codes())
