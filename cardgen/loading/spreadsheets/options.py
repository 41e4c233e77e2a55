"""The settings that settle what a spreadsheet leaves open."""

from __future__ import annotations

import json
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TableOptions:
    """Each setting is found out from the file when it is None."""

    sheet: str | None = None
    encoding: str | None = None
    header_row: int | None = None  # counted from 1; in a text file, the line
    separator: str | None = None
    flags: bool = False  # there is no game.yaml, so messages name command-line flags
    fields: frozenset[str] = frozenset()  # the keys that the deck declares, which confirm a header

    def advice(self, key: str, value: object) -> str:
        """How to give a setting, to end a hint with: "add --sheet Cards"."""
        if not isinstance(value, list):
            text = _quoted(str(value))
        elif self.flags:  # a heading is found without its punctuation
            text = _quoted(",".join(" ".join(one.replace(",", " ").split()) for one in value))
        else:
            text = json.dumps(value, ensure_ascii=False)
        if self.flags:
            return f"add --{key.replace('_', '-')} {text}"
        return f"give the deck `{key}: {text}`"


def _quoted(text: str) -> str:
    """So that a shell and YAML both read it as it is."""
    if text.replace("-", "").replace("_", "").isalnum() and text[0] != "-":
        return text
    return f"'{text}'" if set(text) & set('"$`!\\') and "'" not in text else f'"{text}"'
