"""Pixels from a PDF, so that every picture of a card is the card that prints."""

from __future__ import annotations

import pypdfium2
from PIL import Image


def rasterize(pdf: bytes, page: int, dpi: float) -> Image.Image:
    """One page, counted from 0, in RGB."""
    document = pypdfium2.PdfDocument(pdf)
    try:
        picture: Image.Image = document[page].render(scale=dpi / 72).to_pil().convert("RGB")
    finally:
        document.close()
    return picture
