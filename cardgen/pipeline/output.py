"""One PDF of a kit, and how to print it."""

from __future__ import annotations

from dataclasses import dataclass

from cardgen.drawing.frame import Document


@dataclass(frozen=True)
class Output:
    file: str
    document: Document
    contents: str  # such as "87 cards"
    stock: str = "card"  # what to print it on: card, paper, or blank if it is for the screen
    then: str = ""  # what to do with the printed sheets
    instead_of: str = ""  # the file that it is an alternative to
    warnings: tuple[str, ...] = ()

    @property
    def sheets(self) -> int:
        pages = len(self.document.pages)
        return (pages + 1) // 2 if self.document.flip else pages


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
