"""Pictures as pixels, by way of the PDF that would print them."""

from __future__ import annotations

import io
from collections import OrderedDict
from pathlib import Path
from threading import Lock

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.bitmap import read_bitmap
from cardgen.drawing.frame import Document, Frame, Image, Page, Place
from cardgen.drawing.geometry import translate
from cardgen.drawing.walk import leaves
from cardgen.export.pdf.document import pdf_bytes
from cardgen.export.raster import rasterize
from cardgen.model.lengths import Size
from cardgen.preview.gallery import Picture

SIDES = range(16, 8193)  # the pixels that may be asked for along the longer side
_KEPT_BYTES = 128 << 20
_PDFIUM = Lock()  # it is not thread-safe


def picture_pdf(picture: Picture) -> bytes:
    if isinstance(picture.source, bytes):
        return picture.source
    bleed = picture.bleed
    size = Size(picture.width + 2 * bleed, picture.height + 2 * bleed)
    return pdf_bytes(Document("", (Page(size, (Place(picture.source, translate(bleed, bleed)),)),)))


class Renders:
    """JPEG files, of which it keeps the most recently used."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, int], bytes] = OrderedDict()
        self._bytes, self._lock = 0, Lock()

    def get(self, picture: Picture, side: int) -> bytes:
        key = picture.address, side
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
                return self._kept[key]
        render = _render(picture, side)
        with self._lock:
            if self._kept.setdefault(key, render) is render:
                self._bytes += len(render)
            while self._bytes > _KEPT_BYTES:
                self._bytes -= len(self._kept.popitem(last=False)[1])
        return render


def _render(picture: Picture, side: int) -> bytes:
    dpi = 72 * side / (max(picture.width, picture.height) + 2 * picture.bleed)
    if isinstance(picture.source, Frame):
        _require_same_files(picture.source)
    with _PDFIUM:
        image = rasterize(picture_pdf(picture), 0, dpi)
    file = io.BytesIO()
    # At this quality it looks as a PNG would, and takes a tenth of the time.
    image.save(file, "JPEG", quality=95, subsampling=0)
    return file.getvalue()


def _require_same_files(frame: Frame) -> None:
    """A bitmap is read only as it is drawn, and its successor must not take its address."""
    for bitmap in {op.bitmap for op, _ in leaves(frame.ops) if isinstance(op, Image)}:
        if isinstance(bitmap.origin, Path):
            now = read_bitmap(bitmap.origin)
            if bitmap.digest not in (now.digest, now.lightened(bitmap.ink).digest):
                raise Fault("bad-picture", f'"{bitmap.name}" has changed')
