"""Drawing operations to content streams.

ReportLab's canvas cannot show shaped glyphs, and is slow for large decks, so the operators are
written here.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Any, assert_never

from cardgen.diagnostics.errors import Fault, UsageError
from cardgen.drawing.bitmap import Bitmap
from cardgen.drawing.color import Color
from cardgen.drawing.color_glyphs import color_glyph_images
from cardgen.drawing.frame import (
    Frame,
    Gradient,
    Group,
    Hatch,
    Image,
    Op,
    Pattern,
    Place,
    Shape,
    Text,
    Zone,
)
from cardgen.drawing.geometry import IDENTITY, Matrix
from cardgen.drawing.lettering import rim_of, shadow_of, straight_pieces
from cardgen.export.pdf import paints
from cardgen.export.pdf.file import PdfFile, number, numbers
from cardgen.export.pdf.fonts import EmbeddedFont
from cardgen.export.pdf.inks import OVERPRINT, Inks
from cardgen.export.pdf.usage import LONG_PATH, Usage
from cardgen.model.lengths import Size

# PDFium stretches a picture over a whole further pixel if its edge is a rounding error too far out.
_HAIR_INSIDE = "0.99994 0 0 0.99994 0.00003 0.00003"
_FORM = "/Type/XObject/Subtype/Form/BBox[-1000000 -1000000 1000000 1000000]"


class SharedObjects:
    """The objects that a document's streams have in common, each written once."""

    def __init__(self, file: PdfFile, usage: Usage, inks: Inks) -> None:
        self.file, self.usage, self.inks = file, usage, inks
        self.fonts: dict[str, EmbeddedFont] = {}
        self._images: dict[Bitmap, Any] | None = None  # encoded, and not yet written
        self._references: dict[Hashable, str] = {}

    def once(self, key: Hashable, write: Callable[[], str]) -> str:
        if key not in self._references:
            self._references[key] = write()
        return self._references[key]

    def stream(self, entries: str, draw: Callable[[Content], None]) -> str:
        draw(content := Content(self))
        return self.file.stream(f"{entries}/Resources{content.resources()}", content.data())

    def image(self, bitmap: Bitmap) -> str:
        from cardgen.export.pdf.images import encode, encode_new

        self.file.require_unsealed()
        try:
            if self._images is None:
                self._images = encode_new(self.usage.bitmaps)
            # A colour glyph has no usage. It is kept whole, as if printed at a pixel to the point.
            size = self.usage.bitmaps.get(bitmap, (bitmap.width, bitmap.height))
            image = self._images.pop(bitmap, None) or encode(bitmap, *size)
        except Fault as fault:  # an SVG that was tried small may fail at the size that prints
            raise UsageError(fault.message, fault.hint) from None
        image = self.inks.picture(image)
        entries = f"/Subtype/Image/Width {image.width}/Height {image.height}/BitsPerComponent 8"
        colors = f"/ColorSpace/{image.color_space}"
        if (image.color_space, image.filter) == ("DeviceCMYK", "DCTDecode"):
            colors += f"/Decode[{'1 0 ' * 4}]"  # such a JPEG is stored as a negative
        if image.alpha:
            mask = self.file.stream(f"{entries}/ColorSpace/DeviceGray", image.alpha, "FlateDecode")
            colors += f"/SMask {mask}"
        return self.file.stream(entries + colors, image.data, image.filter)


class Content:
    """One stream: a page, a form or a pattern's tile."""

    def __init__(self, shared: SharedObjects) -> None:
        self._shared, self._inks = shared, shared.inks
        self._parts: list[str] = []
        self.write = self._parts.append
        self._used: dict[tuple[str, str], str] = {}
        self._text_starts: dict[Hashable, str] = {}

    def data(self) -> bytes:
        return "\n".join(self._parts).encode()

    def resources(self) -> str:
        kinds: dict[str, str] = {}
        for (kind, reference), name in self._used.items():
            kinds[kind] = f"{kinds.get(kind, '')}{name} {reference}"
        return f"<<{''.join(f'/{kind}<<{names}>>' for kind, names in kinds.items())}>>"

    def _name(self, kind: str, reference: str) -> str:
        key = kind, reference
        return self._used.get(key) or self._used.setdefault(key, f"/{kind[0]}{reference[:-4]}")

    def draw(self, ops: Iterable[Op]) -> None:
        for op in ops:
            if isinstance(op, Text):
                self._text(op)
            elif isinstance(op, Shape):
                self._shape(op)
            elif isinstance(op, Place):
                self._place(op)
            elif isinstance(op, Group):
                self._group(op)
            elif isinstance(op, Image):
                self._image(op)
            elif not isinstance(op, Zone):
                assert_never(op)

    def _form(self, key: Hashable, draw: Callable[[Content], None], entries: str = "") -> None:
        reference = self._shared.once(key, lambda: self._shared.stream(_FORM + entries, draw))
        self.write(f"{self._name('XObject', reference)} Do")

    def _place(self, op: Place) -> None:
        frame = op.frame
        self.write("q" if op.matrix == IDENTITY else f"q {paints.transform(op.matrix)} cm")
        if self._shared.usage.is_repeated(frame):
            self._form(frame.digest, lambda form: form.draw(frame.ops))
        else:
            self.draw(frame.ops)
        self.write("Q")

    def _group(self, op: Group) -> None:
        if op.clip is not None and not op.clip.points:
            return
        self.write("q" if op.matrix == IDENTITY else f"q {paints.transform(op.matrix)} cm")
        if op.clip is not None:
            self.write(f"{op.clip.operators} W n")
        if op.ops[:1] == (OVERPRINT,):
            self.write(self._state("<</OP true/op true/OPM 1>>"))
        if op.opacity < 1:
            self.write(self._alpha(op.opacity * 255, op.opacity * 255))
            members = "faded", Frame(Size(0.0, 0.0), op.ops)
            self._form(members, lambda form: form.draw(op.ops), "/Group<</S/Transparency>>")
        else:
            self.draw(op.ops)
        self.write("Q")

    def _alpha(self, fill: float = 255, stroke: float = 255) -> str:
        if fill == stroke == 255:
            return ""
        return self._state(f"<</ca {number(fill / 255)}/CA {number(stroke / 255)}>>")

    def _state(self, body: str) -> str:
        reference = self._shared.once(body, lambda: self._shared.file.add(body))
        return f"{self._name('ExtGState', reference)} gs "

    def _shape(self, op: Shape) -> None:
        is_repeated = len(op.path.points) >= LONG_PATH and self._shared.usage.shapes[op] > 1
        # A pattern is fixed to its stream's origin; a form of its own makes it move with the shape.
        if is_repeated or type(op.fill) is Pattern:
            self._form(op, lambda form: form._paint(op))
        else:
            self._paint(op)

    def _paint(self, op: Shape) -> None:
        path, fill, stroke, even_odd = op
        if not path.points:
            return
        if fill is not None and not isinstance(fill, Color):
            self._fill_with(fill, op)
            fill = None
        if fill is None and stroke is None:
            return
        alpha = self._alpha(fill.alpha if fill else 255, stroke.color.alpha if stroke else 255)
        colors = f"{self._inks.numbers(fill)} {self._inks.fill} " if fill else ""
        colors += paints.pen(stroke, self._inks) if stroke else ""
        operator = ("B" if stroke else "f") + "*" * even_odd if fill else "S"
        self.write(f"q {alpha}{colors} {path.operators} {operator} Q")

    def _fill_with(self, paint: Gradient | Pattern | Hatch, op: Shape) -> None:
        shared, outline, rule = self._shared, op.path.operators, "*" * op.even_odd
        if isinstance(paint, Pattern):
            name = self._name("Pattern", shared.once(paint, lambda: _tiling(shared, paint)))
            self.write(f"q /Pattern cs {name} scn {outline} f{rule} Q")
        elif isinstance(paint, Hatch):
            lines = paints.hatch_lines(paint, op.path.bounds, self._inks)
            self.write(f"q {outline} W{rule} n {self._alpha(255, paint.color.alpha)}{lines} Q")
        else:
            reference = shared.once(
                paint, lambda: shared.file.add(paints.shading(paint, self._inks))
            )
            fade = self._fade(paint, op)
            self.write(f"q {outline} W{rule} n {fade}{self._name('Shading', reference)} sh Q")

    def _fade(self, gradient: Gradient, op: Shape) -> str:
        """A shading has no opacity of its own, so a grey copy of it serves as a mask."""
        if all(color.alpha == 255 for _, color in gradient.stops):
            return ""
        greys = tuple((at, Color(*[color.alpha] * 3)) for at, color in gradient.stops)
        mask = self._shared.stream(
            _FORM + "/Group<</S/Transparency/CS/DeviceRGB>>",
            lambda form: form._fill_with(gradient._replace(stops=greys), op),
        )
        state = self._shared.file.add(f"<</SMask<</S/Luminosity/G {mask}>>>>")
        return f"{self._name('ExtGState', state)} gs "

    def _image(self, op: Image) -> None:
        bitmap, box, _ = op
        reference = self._shared.once(bitmap, lambda: self._shared.image(bitmap))
        matrix = numbers(box.width, 0, 0, -box.height, box.x, box.bottom)
        if bitmap.is_drawn:
            matrix += f" cm {_HAIR_INSIDE}"
        self.write(f"q {matrix} cm {self._name('XObject', reference)} Do Q")

    def _text(self, op: Text) -> None:
        x, y, _, words, font, size, color, tracking, word_spacing, outline, _, bend, shadow = op
        embedded = self._shared.fonts.get(font.digest)
        if embedded is None:
            embedded = self._shared.fonts[font.digest] = EmbeddedFont(font, self._shared.file)
        items = embedded.show(words, size)
        if word_spacing:
            gap = f" {-word_spacing / size * 1000:.0f} "
            items = [i + gap * w.text.endswith(" ") for i, w in zip(items, words, strict=True)]
        if shadow:
            self._group(shadow_of(op))
        if outline:
            # As outlines, since stroked text would be found and copied twice.
            self._paint(rim_of(op, outline))
        style = embedded, size, color, tracking
        start = self._text_starts.get(style) or self._start_text(*style)
        if bend:
            text = f"{start}{_bent(op, embedded)} ET"
        else:
            text = f"{start}{_origin(x, y)}[{''.join(items).replace('><', '')}]TJ ET"
        if tracking or bend or "Ts" in text:
            # Viewers guess at spaces and lines from gaps and rises, and would cut these words up.
            said = "".join([glyph.text for word in words for glyph in word.glyphs])
            if max(said, default="") <= "\uffff":  # PDFium drops the rest from an ActualText
                actual = said.encode("utf-16-be", "replace").hex()
                text = f"/Span<</ActualText<feff{actual}>>>BDC {text} EMC"
        self.write(
            f"q {self._alpha(color.alpha)}{text} Q" if tracking or color.alpha < 255 else text
        )
        if font.has_color:
            self._color_glyphs(op)

    def _color_glyphs(self, op: Text, turn: str = "") -> None:
        if op.bend:
            for piece, matrix in straight_pieces(op):
                self._color_glyphs(piece, f"{paints.transform(matrix)} cm ")
            return
        self.write(f"q {turn}{self._alpha(op.color.alpha)}")
        for image in color_glyph_images(op):
            self._image(image)
        self.write("Q")

    def _start_text(
        self, embedded: EmbeddedFont, size: float, color: Color, tracking: float
    ) -> str:
        name, spacing = (
            self._name("Font", embedded.reference),
            f"{tracking:.3f} Tc " * bool(tracking),
        )
        start = f"BT{name} {size:.2f} Tf {self._inks.numbers(color)} {self._inks.fill} {spacing}"
        self._text_starts[embedded, size, color, tracking] = start
        return start


@lru_cache(maxsize=4096)  # lines start at the same places on most cards
def _origin(x: float, y: float) -> str:
    return f"1 0 0 -1 {x:z.2f} {y:z.2f} Tm"


def _bent(op: Text, embedded: EmbeddedFont) -> str:
    """Each glyph with a text matrix of its own."""
    shown = []
    for piece, turn in straight_pieces(op):
        matrix = Matrix(1.0, 0.0, 0.0, -1.0, piece.x, piece.y).then(turn)
        shown.append(f"{paints.transform(matrix)} Tm[{embedded.show(piece.words, op.size)[0]}]TJ")
    return " ".join(shown)


def _tiling(shared: SharedObjects, pattern: Pattern) -> str:
    width, height = (number(side, 4) for side in pattern.tile.size)
    entries = (
        f"/PatternType 1/PaintType 1/TilingType 1/BBox[0 0 {width} {height}]"
        f"/XStep {width}/YStep {height}/Matrix[{paints.transform(pattern.matrix)}]"
    )
    return shared.stream(entries, lambda tile: tile.draw(pattern.tile.ops))
