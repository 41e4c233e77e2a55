"""A booklet as it was written, before it has a size."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import field
from typing import Any, NamedTuple

from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.model.game import Card, Deck
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.text.markup import Span

Spans = tuple[Span, ...]


class Goto(NamedTuple):
    """A span's tag: it links to a heading, and with `is_page` prints that heading's page."""

    anchor: str
    source: Source
    is_page: bool = False


@quick_dataclass
class Footnote:
    """A span's tag: it is this note's mark."""

    number: int
    blocks: list[Block]


@quick_dataclass
class Inline:
    """What an expression gives that is more than text, yet stands in a line."""

    spans: Spans


@quick_dataclass
class Illustration:
    """Something that a figure can show."""


@quick_dataclass
class CardFace(Illustration):
    card: Card
    deck: Deck
    is_back: bool = False


@quick_dataclass
class BoardView(Illustration):
    crop: tuple[float, ...] = ()
    name: str = ""  # blank for the first


@quick_dataclass
class Picture(Illustration):
    name: str


@quick_dataclass
class Drawing(Illustration):
    template: str
    width: float
    height: float
    names: Mapping[str, Any] = field(default_factory=dict)


@quick_dataclass
class Die(Illustration):
    face: str


@quick_dataclass
class Block:
    source: Source = field(default=NOWHERE, kw_only=True)


Blocks = tuple[Block, ...]


@quick_dataclass
class Paragraph(Block):
    spans: Spans


@quick_dataclass
class Heading(Block):
    level: int
    spans: Spans
    ids: tuple[str, ...] = ()  # that links may use besides its title
    source_title: str = ""  # in a translation, the title by which links name it


@quick_dataclass
class FixedWidth(Block):
    text: str


@quick_dataclass
class Listing(Block):
    items: tuple[Blocks, ...]
    start: int | None = None  # None: bullets
    is_tight: bool = True
    ticks: Mapping[int, bool] = field(default_factory=dict)  # of the items that have a box


@quick_dataclass
class Table(Block):
    head: tuple[Blocks, ...]
    rows: tuple[tuple[Blocks, ...], ...]
    aligns: tuple[str, ...]


@quick_dataclass
class Section(Block):
    """A `:::` block: a call-out of the theme's, or one of `ARRANGEMENTS`."""

    kind: str
    title: Spans
    blocks: Blocks


ARRANGEMENTS = ("beside", "columns", "keep", "center", "small")


@quick_dataclass
class Figure(Block):
    illustrations: tuple[Illustration, ...]
    caption: Spans = ()
    labels: tuple[Spans, ...] = ()
    width: float = 0.0  # of each illustration; 0 chooses one
    height: float = 0.0
    columns: int = 0
    fan: bool = False
    floats: bool = True
    share: float = 0.0  # of the text's width, in place of `width`
    is_image: bool = False  # written in Markdown, not by a function


@quick_dataclass
class Gallery(Block):
    """Small figures in a grid, each with its words beside it."""

    entries: tuple[tuple[Figure, Blocks], ...]
    columns: int = 2


@quick_dataclass
class Contents(Block):
    depth: int = 1


@quick_dataclass
class Divider(Block):
    pass


@quick_dataclass
class PageBreak(Block):
    starts_back_cover: bool = False


@quick_dataclass
class Several(Block):
    blocks: Blocks


@quick_dataclass
class Deferred(Block):
    """Blocks that can be made only once the rest of the kit is drawn."""

    make: Callable[[], Blocks]


def plain(spans: Iterable[Span]) -> str:
    kept = (s.text for s in spans if not isinstance(s.tag, Footnote) and not s.strike)
    return " ".join("".join(kept).split())


def cell(spans: Iterable[Span], source: Source) -> Blocks:
    return (Paragraph(tuple(spans), source=source),)
