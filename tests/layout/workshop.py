"""Lays out a throwaway game, and reads its frames as millimetres and words."""

import json
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from textwrap import dedent

from cardgen.diagnostics.report import Report
from cardgen.drawing.frame import Document, Page, Place, Shape, Text
from cardgen.drawing.walk import leaves
from cardgen.export.pdf.document import pdf_bytes
from cardgen.export.raster import rasterize
from cardgen.layout.composer import Composer
from cardgen.loading.game import load_game
from cardgen.model.lengths import MM

FONTS = Path(__file__).parents[1] / "fixtures" / "fonts"


@dataclass
class Laid:
    cards: list
    report: Report

    @property
    def fronts(self):
        return [card.front for card in self.cards]

    @property
    def front(self):
        """The first card's, which must have been drawn without a complaint."""
        assert not self.codes, list(self.report)
        return self.fronts[0]

    @property
    def codes(self):
        return [found.code for found in self.report]

    def pdf(self):
        pages = tuple(Page(front.size, (Place(front),)) for front in self.fronts)
        return pdf_bytes(Document("Test", pages))

    def pixels(self, *points):
        """The colours at these millimetres of the first card."""
        assert not self.report.has_errors, list(self.report)
        picture = rasterize(self.pdf(), 0, 25.4 * 2)
        return [picture.getpixel((int(x * 2), int(y * 2))) for x, y in points]


def lay_out(folder, template, cards=({"name": "Ace"},), game="", files=(), ink="full", **deck):
    """One deck of 100 x 60 mm cards. A `template` that starts with a dash is its elements."""
    template = dedent(template).lstrip("\n")
    deck = {"cards": "cards.yaml", "front": "t.yaml", "size": "100x60", **deck}
    listed = cards if isinstance(cards, str) else "\n".join(f"- {_json(card)}" for card in cards)
    written = {
        "game.yaml": f"decks: {{main: {_json(deck)}}}\n{dedent(game)}",
        "t.yaml": f"elements:\n{template}" if template.startswith("-") else template,
        "cards.yaml": listed,
        **dict(files),
    }
    for name, content in written.items():
        data = content if isinstance(content, bytes) else dedent(content).encode()
        (folder / name).write_bytes(data)
    loaded = load_game(folder, report := Report())
    return Laid(Composer(loaded, report, ink).deck(loaded.decks["main"]).cards, report)


def _json(value):
    return json.dumps(value, ensure_ascii=False)


def in_mm(box):
    return tuple(round(side / MM, 2) + 0 for side in box)


def shapes(frame):
    return [op for op, _ in leaves(frame.ops) if isinstance(op, Shape)]


def boxes(frame):
    """Of each shape, in painting order."""
    found = [(op, at.matrix) for op, at in leaves(frame.ops) if isinstance(op, Shape)]
    return [in_mm(matrix.bounds(op.path.bounds)) for op, matrix in found]


def fills(frame):
    return [repr(shape.fill) for shape in shapes(frame)]


def texts(frame):
    return [op for op, _ in leaves(frame.ops) if isinstance(op, Text)]


def rows(frame):
    """The text operations of each line, from left to right."""
    placed = [(op, at.matrix) for op, at in leaves(frame.ops) if isinstance(op, Text)]
    groups = groupby(placed, lambda pair: (pair[0].y, pair[0].source, pair[1]))
    return [[op for op, _ in row] for _, row in groups]


def lines(frame):
    return ["".join(op.string for op in row).strip() for row in rows(frame)]
