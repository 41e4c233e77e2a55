"""Decks made of plain colours, and ways to read pages back from operations and from PDFs."""

from typing import NamedTuple

import pypdfium2
from hypothesis import HealthCheck, settings
from PIL import Image, ImageChops

from cardgen.drawing.color import Color
from cardgen.drawing.frame import Frame, Group, Place, Shape, Text
from cardgen.drawing.geometry import IDENTITY, Matrix, rectangle
from cardgen.drawing.printable import LaidCard, LaidDeck
from cardgen.drawing.walk import leaves
from cardgen.export.pdf.document import pdf_bytes
from cardgen.export.raster import rasterize
from cardgen.model.game import Card, Deck
from cardgen.model.lengths import CARD_SIZES, MAX_BLEED, MM, PAPER_SIZES, Box, Size
from cardgen.text.label import label

A4, LETTER, POKER = PAPER_SIZES["a4"], PAPER_SIZES["letter"], CARD_SIZES["poker"]
NAVY, RED, GREEN = Color(10, 20, 70), Color(200, 0, 0), Color(0, 150, 0)
seeded = settings(
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)


def mm(width, height=None):
    return Size(width * MM, (height or width) * MM)


class Face(Frame):
    """A colour with a name near its top left corner."""

    def __init__(self, size, name, color=NAVY):
        background = Shape(rectangle(Box(0, 0, *size).grown(MAX_BLEED)), color)
        super().__init__(size, [background, *label(name, 3 * MM, 6 * MM, 6)])
        self.name, self.color = name, color


def deck(count, size=POKER, back=None, name="d", kind="card", copies=1, front=lambda n: NAVY):
    """`back` gives the colour of card n's back, or None."""
    cards = [Card(name, str(n), str(n), copies, {}) for n in range(count)]
    laid = [
        LaidCard(
            card,
            Face(size, f"F{name}{n}", front(n)),
            Face(size, f"B{name}{n}", back(n)) if back and back(n) else None,
        )
        for n, card in enumerate(cards)
    ]
    return LaidDeck(Deck(name, name.title(), size, tuple(cards), kind=kind), tuple(laid))


class Placed(NamedTuple):
    face: Face
    matrix: Matrix
    clip: Box | None  # on the page

    @property
    def trim(self):
        return self.matrix.bounds(self.face.trim)


def placed(ops, matrix=IDENTITY, clip=None):
    found = []
    for op in ops:
        if isinstance(op, Group):
            inner = op.matrix.then(matrix)
            found += placed(op.ops, inner, inner.bounds(op.clip.bounds) if op.clip else clip)
        elif isinstance(op, Place) and isinstance(op.frame, Face):
            found.append(Placed(op.frame, op.matrix.then(matrix), clip))
        elif isinstance(op, Place):
            found += placed(op.frame.ops, op.matrix.then(matrix), clip)
    return found


def texts(page):
    """Each string with its box on the page."""
    return [
        (op.string, at.matrix.bounds(op.bounds))
        for op, at in leaves(page.ops)
        if isinstance(op, Text)
    ]


def words(page):
    return " ".join(string for string, _ in texts(page))


def strokes(page):
    return [
        (op.stroke, op.path.transformed(matrix))
        for op, (matrix, _, _) in leaves(page.ops)
        if isinstance(op, Shape) and op.stroke
    ]


def behind(point, page, flip):
    """Turns a real sheet about its long or its short edge."""
    about_upright = (page.height > page.width) if flip == "long" else (page.height < page.width)
    x, y = point
    return (page.width - x, y) if about_upright else (x, page.height - y)


class Printed:
    """A document as a finished PDF."""

    def __init__(self, document, dpi=100):
        self.pdf, self.dpi, self._pictures = pdf_bytes(document), dpi, {}

    def picture(self, page):
        if page not in self._pictures:
            self._pictures[page] = rasterize(self.pdf, page, self.dpi)
        return self._pictures[page]

    def color(self, page, point):
        return Color(*self.picture(page).getpixel([int(n * self.dpi / 72) for n in point]))

    def text(self):
        pages = pypdfium2.PdfDocument(self.pdf)
        return [page.get_textpage().get_text_range() for page in pages]

    def box_of(self, page, color):
        """Around all pixels of exactly that colour, in points."""
        picture = self.picture(page)
        difference = ImageChops.difference(picture, Image.new("RGB", picture.size, color[:3]))
        same = difference.point(lambda level: 255 * (level > 0)).convert("L").point(_is_zero)
        left, top, right, bottom = (n * 72 / self.dpi for n in same.getbbox())
        return Box(left, top, right - left, bottom - top)


def _is_zero(level):
    return 255 * (level == 0)
