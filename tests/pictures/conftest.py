import pytest
from PIL import ImageStat

from cardgen.drawing.frame import Document, Page, Place
from cardgen.drawing.geometry import fit
from cardgen.export.pdf.document import pdf_bytes
from cardgen.export.raster import rasterize
from cardgen.model.lengths import Box, Size


@pytest.fixture
def printed():
    """A frame through a real PDF: a pixel a point, or stretched to `size`."""

    def printed(frame, size=None, dpi=72):
        size = Size(*size) if size else frame.size
        page = Page(size, (Place(frame, fit(frame.trim, Box(0, 0, *size), "stretch")),))
        return rasterize(pdf_bytes(Document("", (page,))), 0, dpi)

    return printed


@pytest.fixture
def ink(printed):
    return lambda frame: 1 - sum(ImageStat.Stat(printed(frame, dpi=200)).mean) / 765
