"""The colour worked out under a point is the one that a PDF renderer paints there."""

import random

import pytest

from cardgen.checks.ground import Setting, Surveyor
from cardgen.checks.paints import on_paper
from cardgen.drawing.color import Color
from cardgen.drawing.frame import Document, Frame, Gradient, Group, Page, Place, Shape, Stroke
from cardgen.drawing.geometry import ellipse, joined, polyline, rotate, scale
from cardgen.export.pdf.document import pdf_bytes
from cardgen.export.raster import rasterize
from cardgen.model.lengths import Box, Size

SIZE = Size(100, 100)


def anything(rng, depth):
    def color():
        return Color(*rng.choices(range(256), k=3))

    def point():
        return rng.uniform(0, 100), rng.uniform(0, 100)

    def oval():
        return ellipse(Box(rng.uniform(-20, 40), rng.uniform(-20, 40), 80, 70))

    if depth and rng.random() < 0.5:
        ops = tuple(anything(rng, depth - 1) for _ in range(3))
        matrix = rotate(rng.uniform(0, 360), (50, 50)).then(scale(rng.uniform(0.7, 1.2)))
        return rng.choice([Group(ops, matrix, oval()), Place(Frame(SIZE, ops), matrix)])
    path = rng.choice([joined([oval(), oval()]), polyline([point() for _ in range(5)], True)])
    fade = Gradient(((0, color()), (1, color())), point(), point(), rng.choice([0, 60]))
    fill = rng.choice([color(), color()._replace(alpha=100), fade])
    shape = Shape(
        path, fill, rng.choice([None, Stroke(color(), 6, join="round")]), rng.random() < 0.5
    )
    return shape if shape.stroke else Group((shape,), opacity=rng.choice([1, 0.6]))


@pytest.mark.parametrize("seed", range(8))
def test_the_ground_is_what_is_painted(seed):
    rng, surveyor, face = random.Random(seed), Surveyor(), Setting()
    ops = tuple(anything(rng, depth=2) for _ in range(4))
    picture = rasterize(pdf_bytes(Document("", (Page(SIZE, ops),))), 0, 288).convert("RGB")
    layers, agreed = [surveyor.layer(op, face) for op in ops], 0
    for x, y in (rng.choices(range(400), k=2) for _ in range(200)):
        found = on_paper(surveyor.ink_under(layers, ((x + 0.5) / 4, (y + 0.5) / 4), 6))
        agreed += all(
            abs(a - b) < 10 for a, b in zip(found, picture.getpixel((x, y)), strict=False)
        )
    assert agreed >= 185  # the rest lie on edges
