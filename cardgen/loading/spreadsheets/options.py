"""The settings that settle what a spreadsheet leaves open."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TableOptions:
    """Each setting is found out from the file when it is None."""

    sheet: str | None = None
    encoding: str | None = None
    header_row: int | None = None  # counted from 1; in a text file, the line
    separator: str | None = None
    flags: bool = False  # there is no game.yaml, so messages name command-line flags

    def advice(self, key: str, value: object) -> str:
        """How to give a setting, to end a hint with: "add --sheet Cards"."""
        text = str(value)
        if not text.replace("-", "").replace("_", "").isalnum():
            text = f'"{text}"'
        if self.flags:
            return f"add --{key.replace('_', '-')} {text}"
        return f"give the deck `{key}: {text}`"
