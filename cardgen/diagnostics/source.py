"""Where something was written."""

from __future__ import annotations

from typing import NamedTuple


class Source(NamedTuple):
    """A place in a file. Lines and columns count from 1; 0 means unknown."""

    file: str
    line: int = 0
    column: int = 0
    length: int = 0
    cell: str = ""  # in a spreadsheet, such as "Cards!C7"

    def __str__(self) -> str:
        if self.cell:
            return f"{self.file}:{self.cell}"
        return ":".join([self.file, *(str(part) for part in (self.line, self.column) if part)])


NOWHERE = Source("")
