"""Pictures as pixels, by way of the PDF that would print them."""

from __future__ import annotations

import io
from collections import OrderedDict
from collections.abc import Callable
from pathlib import Path
from threading import Lock

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.bitmap import Bitmap, read_bitmap
from cardgen.drawing.bleed import with_mirrored_art
from cardgen.drawing.frame import Document, Frame, Group, Image, Op, Page, Pattern, Place, Shape
from cardgen.drawing.geometry import translate
from cardgen.drawing.pictures import placeholder
from cardgen.drawing.walk import Leaf, rebuilt
from cardgen.export.pdf.document import pdf_bytes
from cardgen.export.pdf.usage import Usage
from cardgen.export.raster import rasterize
from cardgen.model.lengths import Size
from cardgen.preview.gallery import Picture
from cardgen.text.label import LABELLER

SIDES = range(16, 8193)  # the pixels that may be asked for along the longer side
_PDF = 0  # in place of a side
_KEPT_BYTES = 128 << 20
_PDFIUM, _WRITING = Lock(), Lock()  # neither it nor the fonts are thread-safe


def picture_pdf(picture: Picture) -> bytes:
    if isinstance(picture.source, bytes):
        return picture.source
    bleed = picture.bleed
    size = Size(picture.width + 2 * bleed, picture.height + 2 * bleed)
    page = Page(size, (Place(with_mirrored_art(picture.source, bleed), translate(bleed, bleed)),))
    with _WRITING:
        return pdf_bytes(Document("", (page,)))


class Renders:
    """JPEG files and the PDFs that they were drawn from, of which it keeps the most recently used.

    The PDF is what lets a last good picture be drawn at a new size once its files are damaged.
    """

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, int], bytes] = OrderedDict()
        self._bytes, self._lock = 0, Lock()

    def get(self, picture: Picture, side: int) -> tuple[bytes, bool]:
        """Also whether it is whole, or has a crossed box for a file that can no longer be read."""

        def render() -> bytes:
            pdf = self._remembered((picture.address, _PDF), lambda: _true_pdf(picture))
            return _jpeg(pdf, picture, side)

        try:
            return self._remembered((picture.address, side), render), True
        except Fault:
            if not isinstance(frame := picture.source, Frame):
                raise
        return _jpeg(picture_pdf(picture._replace(source=_mended(frame))), picture, side), False

    def _remembered(self, key: tuple[str, int], make: Callable[[], bytes]) -> bytes:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
                return self._kept[key]
        made = make()
        with self._lock:
            if self._kept.setdefault(key, made) is made:
                self._bytes += len(made)
            while self._bytes > _KEPT_BYTES:
                self._bytes -= len(self._kept.popitem(last=False)[1])
        return made


def _jpeg(pdf: bytes, picture: Picture, side: int) -> bytes:
    dpi = 72 * side / (max(picture.width, picture.height) + 2 * picture.bleed)
    with _PDFIUM:
        image = rasterize(pdf, 0, dpi)
    file = io.BytesIO()
    # At this quality it looks as a PNG would, and takes a tenth of the time.
    image.save(file, "JPEG", quality=95, subsampling=0)
    return file.getvalue()


def _true_pdf(picture: Picture) -> bytes:
    """A bitmap is read only as it is drawn, and its successor must not take its address."""
    if isinstance(picture.source, Frame):
        (usage := Usage()).add(picture.source.ops)
        for bitmap in usage.bitmaps:
            _require_same_file(bitmap)
    return picture_pdf(picture)


def _require_same_file(bitmap: Bitmap) -> None:
    if isinstance(bitmap.origin, Path) and read_bitmap(bitmap.origin).digest != bitmap.digest:
        raise Fault("bad-picture", f'"{bitmap.name}" has changed')


def _mended(frame: Frame) -> Frame:
    def mended(op: Leaf) -> Op:
        if isinstance(op, Shape) and isinstance(op.fill, Pattern):
            return op._replace(fill=op.fill._replace(tile=_mended(op.fill.tile)))
        if isinstance(op, Image) and not _is_readable(op.bitmap):
            return Group(tuple(placeholder(op.bitmap.name, op.box, LABELLER)))
        return op

    return Frame(frame.size, rebuilt(frame.ops, mended))


def _is_readable(bitmap: Bitmap) -> bool:
    try:
        _require_same_file(bitmap)
        with bitmap.opened() as stored:
            stored.load()
    except Fault:
        return False
    return True
