"""Pictures as pixels, by way of the PDF that would print them."""

from __future__ import annotations

import io
from collections import OrderedDict
from threading import Lock
from typing import NamedTuple

from cardgen.drawing.frame import Document, Page, Place
from cardgen.drawing.geometry import translate
from cardgen.export.pdf import pdf_bytes
from cardgen.export.raster import rasterize
from cardgen.model.lengths import Size
from cardgen.preview.gallery import Picture

SIDES = range(16, 8193)  # the pixels that may be asked for along the longer side
_KEPT_BYTES = 128 << 20
_MOST_PNG_PIXELS = 2_000_000  # beyond this, compressing a PNG takes longer than drawing it
_PDFIUM = Lock()  # it is not thread-safe


class Render(NamedTuple):
    media_type: str
    data: bytes


def picture_pdf(picture: Picture) -> bytes:
    if isinstance(picture.source, bytes):
        return picture.source
    bleed = picture.bleed
    size = Size(picture.width + 2 * bleed, picture.height + 2 * bleed)
    return pdf_bytes(Document("", (Page(size, (Place(picture.source, translate(bleed, bleed)),)),)))


class Renders:
    """Keeps the most recently used."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, int], Render] = OrderedDict()
        self._bytes, self._lock = 0, Lock()

    def get(self, picture: Picture, side: int) -> Render:
        key = picture.address, side
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
                return self._kept[key]
        render = _render(picture, side)
        with self._lock:
            if self._kept.setdefault(key, render) is render:
                self._bytes += len(render.data)
            while self._bytes > _KEPT_BYTES:
                self._bytes -= len(self._kept.popitem(last=False)[1].data)
        return render


def _render(picture: Picture, side: int) -> Render:
    dpi = 72 * side / (max(picture.width, picture.height) + 2 * picture.bleed)
    with _PDFIUM:
        image = rasterize(picture_pdf(picture), 0, dpi)
    file = io.BytesIO()
    if image.width * image.height <= _MOST_PNG_PIXELS:
        image.save(file, "PNG", compress_level=1)
        return Render("image/png", file.getvalue())
    image.save(file, "JPEG", quality=94, subsampling=0)
    return Render("image/jpeg", file.getvalue())
