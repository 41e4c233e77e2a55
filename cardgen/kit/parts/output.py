"""One PDF of a kit, and how to print it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY
from typing import Literal, NamedTuple

from cardgen.drawing.frame import Document
from cardgen.imposition.paper import paper_name
from cardgen.language.own_words import own_words
from cardgen.system.quick_dataclass import quick_dataclass

# What to print on. "again" is the sheets that have the fronts already.
Stock = Literal["card", "paper", "poster", "again"]


class CutFile(NamedTuple):
    file: str
    summary: str
    svg: bytes


@quick_dataclass
class Output:
    file: str
    document: Document
    contents: Callable[[], str]  # such as "87 cards": worded for the guide, and for the terminal
    then: str = ""  # what to do with the printed sheets
    _: KW_ONLY
    stock: Stock | None = "card"  # None: it is for the screen
    instead_of: str = ""  # the file that it is an alternative to
    warnings: tuple[str, ...] = ()

    @property
    def sheets(self) -> int:
        pages = len(self.document.pages)
        return (pages + 1) // 2 if self.document.flip else pages

    @property
    def paper(self) -> str:
        """Such as "3 A4 sheets", or "1 sheet of 150 x 100 mm"."""
        name = paper_name(self.document.pages[0].size)
        if name[0].isdigit():
            return own_words(
                "{n} sheet of {size}", "{n} sheets of {size}", n=self.sheets, size=name
            )
        return own_words("{n} {paper} sheet", "{n} {paper} sheets", n=self.sheets, paper=name)

    @property
    def summary(self) -> str:
        if not self.stock:
            return self.contents()
        flip = self.document.flip
        sides = f"both sides, flip on the {flip} edge" if flip else "one side"
        return f"{self.contents()}: {self.paper}, {sides}"

    def cut_files(self) -> Iterator[CutFile]:
        from cardgen.export.die_lines import die_files

        if self.instead_of:
            return
        stem = self.file.removesuffix(".pdf")
        for name, first, last, svg in die_files(f"{stem}-cut", self.document, with_sheet=True):
            sheets = f"sheet {first}" if first == last else f"sheets {first} to {last}"
            yield CutFile(name, f"cuts {sheets} of {self.file}", svg.encode())
