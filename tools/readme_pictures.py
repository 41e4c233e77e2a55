"""Redraws the README's pictures from the kits as they print: python tools/readme_pictures.py"""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter

import cardgen
from cardgen.diagnostics.report import Report
from cardgen.drawing.frame import Document, Page, Place
from cardgen.export.pdf.document import pdf_bytes
from cardgen.export.raster import rasterize
from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.loading.request import find_requests

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
# Drawn at twice the size and scaled down, since hairlines look heavy in a small raster.
WIDTH, MARGIN, ROW, OVERSIZE = 2400, 40, 620, 2
TABLE = (236, 230, 218)
HANDS = {
    "airships": ["Escort the Rajah", "Rescue Ocean Liner", "Foreign Agent", "Telescope", "Cages"],
    "balloons": ["red-balloon", "dog-2a", "turquoise-balloon", "cat-3a", "badger-1a", "target"],
    "voyage": ["lightning-arrester", "foghorn", "jetpack", "aurelia-25", "corsair"],
}
PAGES = {
    "airships": [("board.pdf", 0), ("pieces.pdf", 2), ("rules.pdf", 0)],
    "balloons": [("rules.pdf", 0), ("rules.pdf", 3), ("rules.pdf", 4), ("box.pdf", 0)],
    "voyage": [
        ("rules.pdf", 0),
        ("rules.pdf", 3),
        ("pieces.pdf", 0),
        ("pieces.pdf", 1),
        ("pieces.pdf", 2),
    ],
}


def card_pictures(game: str, names: Sequence[str]) -> list[Image.Image]:
    request, report = find_requests([game])[0], Report()
    laid_out = LaidOutGame(request, cardgen.load(game), report)
    fronts = {
        key: laid.front
        for deck in laid_out.decks
        for laid in deck.cards
        for key in (laid.card.id, laid.card.name)
    }
    pages = tuple(Page(fronts[name].size, (Place(fronts[name]),)) for name in names)
    pdf = pdf_bytes(Document(game, pages))
    return [_rounded(rasterize(pdf, index, 300)) for index in range(len(pages))]


def _rounded(card: Image.Image) -> Image.Image:
    mask = Image.new("L", card.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *card.size), 36, fill=255)
    card.putalpha(mask)
    return card


def page_picture(path: Path, page: int) -> Image.Image:
    height = pypdfium2.PdfDocument(path)[page].get_height()
    return rasterize(path.read_bytes(), page, 72 * 2 * ROW / height).convert("RGBA")


def on_table(rows: Sequence[Sequence[Image.Image]]) -> Image.Image:
    """Each row is scaled to fill the width."""
    heights = [
        round((WIDTH - MARGIN * (len(row) + 1)) / sum(one.width / one.height for one in row))
        for row in rows
    ]
    table = Image.new("RGB", (WIDTH, sum(heights) + MARGIN * (len(rows) + 1)), TABLE)
    y = MARGIN
    for row, height in zip(rows, heights, strict=True):
        x = MARGIN
        for one in row:
            scaled = one.resize(
                (round(one.width * height / one.height), height), Image.Resampling.LANCZOS
            )
            _lay(table, scaled, x, y)
            x += scaled.width + MARGIN
        y += height + MARGIN
    return table.reduce(OVERSIZE)


def _lay(table: Image.Image, piece: Image.Image, x: int, y: int) -> None:
    shadow = Image.new("L", table.size)
    shadow.paste(110, (x + 3, y + 7), piece)
    table.paste((60, 45, 30), mask=shadow.filter(ImageFilter.GaussianBlur(8)))
    table.paste(piece, (x, y), piece)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for game, names in HANDS.items():
            kit, cards = cardgen.build(game, out=scratch).folder, card_pictures(game, names)
            pages = [page_picture(kit / name, page) for name, page in PAGES[game]]
            # The first game's cards open the README, and so get a picture to themselves.
            if game == next(iter(HANDS)):
                on_table([cards]).save(PICTURES / "cards.jpg", quality=88)
                cards = []
            on_table([row for row in (cards, pages) if row]).save(
                PICTURES / f"{game}.jpg", quality=85
            )


if __name__ == "__main__":
    main()
