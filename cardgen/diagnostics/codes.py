"""Every diagnostic code, from codes.yaml."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml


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
