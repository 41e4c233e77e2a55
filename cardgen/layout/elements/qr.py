"""The QR code element."""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.blending import on_paper, rgba
from cardgen.drawing.color import BLACK, WHITE, contrast
from cardgen.drawing.frame import CODE, Group, Op, Shape, Zone
from cardgen.drawing.geometry import Path, fit, joined, rectangle
from cardgen.layout import options as read
from cardgen.layout.element import ElementType, Placed
from cardgen.layout.options import REQUIRED, Option
from cardgen.layout.surroundings import SURROUNDINGS, Surroundings
from cardgen.model.lengths import MM, Box, Size
from cardgen.system import limits, work

_MARGIN = 4  # modules that the standard wants clear on each side
_SMALLEST_MODULE = 0.4 * MM  # that a phone reads off a home printer's page
_LEAST_CONTRAST = 3.0


@lru_cache(maxsize=256)
def _modules(text: str, level: str) -> tuple[Path, Box]:
    """The dark ones, each a unit square, and the box around them and their margin."""
    # Not QrCodeWidget, which gives only scaled rectangles and has no option for the encoding.
    from reportlab.graphics.barcode import qrencoder

    code = qrencoder.QRCode(None, getattr(qrencoder.QRErrorCorrectLevel, level))
    # Left to choose, it would write Greek and Cyrillic as Shift JIS, and drop a final line break.
    code.addData(qrencoder.QR8bitByte(text))
    code.make()
    count, runs = code.getModuleCount(), []
    for row in range(count):
        column = 0
        for is_dark, alike in groupby(code.isDark(row, at) for at in range(count)):
            length = len(list(alike))
            runs += [rectangle(Box(column, row, length, 1))] if is_dark else []
            column += length
    return joined(runs), Box(0, 0, count, count).grown(_MARGIN)


def _draw(placed: Placed) -> list[Op]:
    text = placed["text"].strip()
    if not text or not min(placed.box[2:]):
        return []
    if (length := len(text.encode(errors="replace"))) > limits.QR_BYTES:
        placed.report("error", limits.exceeded("bytes in a QR code", limits.QR_BYTES), "text")
        return []
    work.charge(work.QR_BYTE * (length + 20))
    dark, whole = _modules(text, placed["level"])
    matrix = fit(whole, placed.box)
    _check(placed, matrix.magnification, whole.width)
    paper, ink = Shape(rectangle(whole), placed["background"]), Shape(dark, placed["color"])
    return [Group((Zone(CODE, whole, placed.element.source), paper, ink), matrix)]


def _check(placed: Placed, module: float, count: float) -> None:
    module *= placed.scope.get(SURROUNDINGS, Surroundings()).matrix.magnification
    if module < _SMALLEST_MODULE - 1e-6:
        message = f"this QR code's modules are {module / MM:.2f} mm wide, too small to scan"
        hint = f"it needs a box of {count * _SMALLEST_MODULE / MM:.1f} mm, or a shorter text"
        placed.report("warning", Fault("unscannable-code", message, hint), "box")
    ink, paper = (on_paper(rgba(placed[name])) for name in ("color", "background"))
    if contrast(ink, paper) < _LEAST_CONTRAST or contrast(ink, WHITE) < contrast(paper, WHITE):
        message = "this QR code is not dark on light, so many phones will not scan it"
        hint = "darken its color, or lighten its background"
        placed.report("warning", Fault("unscannable-code", message, hint), "color")


QR = ElementType(
    "qr",
    "A QR code with its clear margin, as large as fits its box.",
    {
        "text": Option(read.word, "What it holds, such as a link; blank draws nothing.", REQUIRED),
        "level": Option(read.choice("L", "M", "Q", "H"), "How much damage it survives.", "M"),
        "color": Option(read.solid_color, "Of its modules.", BLACK),
        "background": Option(read.solid_color, "Behind them, and of the margin.", WHITE),
    },
    _draw,
    lambda placed: Size(*[min(placed.box[2:])] * 2),
    looks_around="text",
)
