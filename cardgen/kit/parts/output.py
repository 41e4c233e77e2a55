"""One PDF of a kit, and how to print it."""

from __future__ import annotations

from dataclasses import dataclass

from cardgen.drawing.frame import Document
from cardgen.imposition.paper import paper_name


@dataclass(frozen=True, eq=False)
class Output:
    file: str
    document: Document
    contents: str  # such as "87 cards"
    # What to print it on: card, paper, poster, the same sheets again, or blank for the screen.
    stock: str = "card"
    then: str = ""  # what to do with the printed sheets
    instead_of: str = ""  # the file that it is an alternative to
    warnings: tuple[str, ...] = ()

    @property
    def sheets(self) -> int:
        pages = len(self.document.pages)
        return (pages + 1) // 2 if self.document.flip else pages

    @property
    def summary(self) -> str:
        if not self.stock:
            return self.contents
        flip, paper = self.document.flip, paper_name(self.document.pages[0].size)
        sides = f"both sides, flip on the {flip} edge" if flip else "one side"
        return f"{self.contents}: {counted(self.sheets, f'{paper} sheet')}, {sides}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
