"""Drawing operations, and the frames and pages that hold them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from math import degrees
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.geometry import IDENTITY, Matrix, Path, Point, around, rotate, translate
from cardgen.model.lengths import Box, Size
from cardgen.model.printing import Flip

if TYPE_CHECKING:
    from cardgen.drawing.bitmap import Bitmap
    from cardgen.drawing.font import Font, Word

MITER_LIMIT = 10.0  # PDF's own, in stroke widths: a longer miter is bevelled


class Gradient(NamedTuple):
    """Linear from `start` to `end`; or, with a radius, radial around `start`."""

    stops: tuple[tuple[float, Color], ...]
    start: Point
    end: Point
    radius: float = 0.0


class Pattern(NamedTuple):
    """A frame repeated edge to edge."""

    tile: Frame
    matrix: Matrix = IDENTITY


class Hatch(NamedTuple):
    """Parallel lines, as in an engraving."""

    color: Color
    width: float
    spacing: float
    angle: float = 0.0


Paint = Color | Gradient | Pattern | Hatch


class Stroke(NamedTuple):
    color: Color = BLACK
    width: float = 1.0
    dash: tuple[float, ...] = ()
    cap: str = "butt"  # or round, square
    join: str = "miter"  # or round, bevel
    miter_limit: float = MITER_LIMIT
    dash_offset: float = 0.0

    def __repr__(self) -> str:
        numbers = _numbers(self.width, self.miter_limit, self.dash_offset, *self.dash)
        return f"Stroke({self.color} {self.cap} {self.join} {numbers})"


class Shape(NamedTuple):
    path: Path
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False

    def __repr__(self) -> str:
        return f"Shape({self.path.digest} {self.fill} {self.stroke} {self.even_odd})"


class Bend(NamedTuple):
    """Curls a level line round a centre. It keeps its length at `radius` above that centre."""

    centre: Point
    radius: float  # negative if the line lies below the centre

    def at(self, x: float) -> Matrix:
        """Where that which stands at `x` goes."""
        along = x - self.centre[0]
        return translate(-along, 0.0).then(rotate(degrees(along / self.radius), self.centre))

    def points(self, left: float, right: float, y: float) -> list[Point]:
        """Along a level line, near enough for it to look round."""
        steps = 1 + min(200, int(abs(30 * (right - left) / self.radius)))
        places = (left + (right - left) * step / steps for step in range(steps + 1))
        return [self.at(x).apply(x, y) for x in places]


class Shadow(NamedTuple):
    color: Color
    offset: Point


class Text(NamedTuple):
    """Shaped words in one font, left to right from (x, y) on the baseline."""

    x: float
    y: float
    width: float
    words: tuple[Word, ...]
    font: Font
    size: float
    color: Color = BLACK
    tracking: float = 0.0  # added after each glyph
    word_spacing: float = 0.0  # added after each space
    outline: Stroke | None = None  # drawn behind the letters
    source: Source = NOWHERE
    bend: Bend | None = None
    shadow: Shadow | None = None  # of the letters and their outline

    @property
    def string(self) -> str:
        return "".join([word.text for word in self.words])

    @property
    def bounds(self) -> Box:
        """From the capitals' top to a little below the baseline."""
        top = self.font.cap_height * self.size
        if bend := self.bend:
            edges = self.y - top, self.y + 0.2 * self.size
            return around([p for y in edges for p in bend.points(self.x, self.x + self.width, y)])
        return Box(self.x, self.y - top, self.width, top + 0.2 * self.size)

    def point(self, across: float, up: float) -> Point:
        """At these shares of its width and of its capitals' height."""
        x, y = self.x + across * self.width, self.y - up * self.font.cap_height * self.size
        return self.bend.at(x).apply(x, y) if self.bend else (x, y)

    def __reduce__(self) -> tuple[Any, ...]:
        return Text, self[:]  # in half the time of a named tuple's own way

    def __repr__(self) -> str:
        x, y, _, words, font, size, color, tracking, spacing, outline, _, bend, shadow = self
        style = _text_style(font, color, outline, size, tracking, spacing)
        if bend or shadow:
            style += f" {bend} {shadow}"
        letters = "".join([word.key for word in words])
        return f"Text({round(x * 1000)} {round(y * 1000)} {len(letters)}:{letters} {style})"


class Image(NamedTuple):
    bitmap: Bitmap
    box: Box
    source: Source = NOWHERE

    def __repr__(self) -> str:
        return f"Image({self.bitmap} {_numbers(*self.box)})"


class Group(NamedTuple):
    """Operations under a transform. The clip is in the same space as the operations."""

    ops: tuple[Op, ...]
    matrix: Matrix = IDENTITY
    clip: Path | None = None
    opacity: float = 1.0


class Place(NamedTuple):
    """A frame drawn within another. However often it is placed, a PDF holds it once."""

    frame: Frame
    matrix: Matrix = IDENTITY


class Zone(NamedTuple):
    """A named area that draws nothing, for checks to find: a cartouche, say."""

    name: str
    box: Box
    source: Source = NOWHERE
    ops: tuple[Op, ...] = ()  # what its element drew, for text to flow around

    def __repr__(self) -> str:
        return f"Zone({self.name!r} {_numbers(*self.box)})"


# A zone of one of these names, first in a group, says what the group is in a booklet.
FIGURE, FACE = (
    "<figure>",
    "<face>",
)  # a face is a card, a piece or the board, shown whole or in part
CODE = "<code>"  # likewise marks a group that a machine reads, and that must print as it is

Op = Shape | Text | Image | Group | Place | Zone


class Frame:
    """A picture whose trim is (0, 0) to `size`. It does not clip: art may run into the bleed.

    Frames are equal if they are built alike. Whether they look alike is for `fingerprint`.
    """

    __slots__ = ("_digest", "fingerprint", "flaws", "ops", "size")

    def __init__(self, size: Size, ops: Iterable[Op]) -> None:
        self.size = size
        self.ops = tuple(ops)
        self._digest = ""
        self.fingerprint = ""  # once `fingerprints` has been asked for it
        self.flaws: tuple[str, list[Any]] = "", []  # what it was last checked for, and the result

    def with_ops(self, ops: Iterable[Op]) -> Frame:
        """A frame of the same kind and size."""
        return type(self)(self.size, ops)

    @property
    def digest(self) -> str:
        """Of the operations' reprs, which leave out sources. It is for no file that users keep."""
        if not self._digest:
            built = _numbers(*self.size) + "".join(map(repr, self.ops))
            self._digest = blake2b(built.encode(errors="replace"), digest_size=12).hexdigest()
        return self._digest

    @property
    def trim(self) -> Box:
        return Box(0.0, 0.0, *self.size)

    def __repr__(self) -> str:
        return f"Frame({self.digest})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Frame) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)


class SvgFrame(Frame):
    """The picture in an SVG file, which may be mirrored into the bleed as a bitmap is."""

    __slots__ = ()


class DistinctFrames:
    """Gives the first of all frames that are built alike.

    A frame whose lines begin as no other's do needs no digest, and most cards are such.
    """

    def __init__(self) -> None:
        self._by_words: dict[tuple[str, ...], Frame] = {}
        self._by_digest: dict[str, Frame] = {}

    def __getitem__(self, frame: Frame) -> Frame:
        words = tuple([op.words[0].key for op in frame.ops if type(op) is Text and op.words])
        if (first := self._by_words.setdefault(words, frame)) is frame:
            return frame
        self._by_digest.setdefault(first.digest, first)
        return self._by_digest.setdefault(frame.digest, frame)


@lru_cache(maxsize=4096)
def _numbers(*numbers: float) -> str:
    return " ".join([f"{number:z.4f}" for number in numbers])


@lru_cache(maxsize=1024)
def _text_style(font: Font, color: Color, outline: Stroke | None, *lengths: float) -> str:
    return f"{font} {color} {outline} {_numbers(*lengths)}"


class Link(NamedTuple):
    """A clickable area that leads to a page of the same document, counted from 0."""

    box: Box
    page: int
    y: float = 0.0


class Bookmark(NamedTuple):
    title: str
    level: int = 0
    y: float = 0.0


@dataclass(frozen=True, slots=True)
class Page:
    size: Size
    ops: tuple[Op, ...]
    links: tuple[Link, ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()
    trim: Box | None = None  # for a print shop; the whole page is then the bleed box
    # For a die or a cutting machine to follow. They are not drawn.
    cuts: tuple[Path, ...] = ()
    folds: tuple[Path, ...] = ()


@dataclass(frozen=True, slots=True)
class Document:
    title: str
    pages: tuple[Page, ...]
    flip: Flip | None = None  # if it is to be printed on both sides
