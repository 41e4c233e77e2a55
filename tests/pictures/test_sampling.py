"""The colour worked out under a point is the one that a PDF renderer paints there."""

import random
import tracemalloc

import pytest

from cardgen.drawing.blending import on_paper
from cardgen.drawing.color import Color
from cardgen.drawing.frame import Document, Frame, Gradient, Group, Page, Place, Shape, Stroke
from cardgen.drawing.geometry import ellipse, joined, polyline, rectangle, rotate, scale, translate
from cardgen.drawing.polygons import Polygons
from cardgen.drawing.sampling import Sampler
from cardgen.export.pdf.document import pdf_bytes
from cardgen.export.raster import rasterize
from cardgen.model.lengths import Box, Size
from cardgen.text.label import label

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
def test_the_colour_found_is_what_is_painted(seed):
    rng, sampler = random.Random(seed), Sampler()
    ops = tuple(anything(rng, depth=2) for _ in range(4))
    picture = rasterize(pdf_bytes(Document("", (Page(SIZE, ops),))), 0, 288).convert("RGB")
    layers, agreed = sampler.layered(Frame(SIZE, ops)).layers, 0
    for x, y in (rng.choices(range(400), k=2) for _ in range(200)):
        found = on_paper(sampler.color_at(layers, ((x + 0.5) / 4, (y + 0.5) / 4)))
        agreed += all(
            abs(a - b) < 10 for a, b in zip(found, picture.getpixel((x, y)), strict=False)
        )
    assert agreed >= 185  # the rest lie on edges


def test_polygons_know_a_hole():
    outer, hole = (rectangle(box).points for box in (Box(0, 0, 100, 100), Box(40, 40, 20, 20)))
    area, points = Polygons([outer, hole]), [(20, 50), (50, 50), (120, 50), (50, 200)]
    assert [area.holds(at, even_odd=True) for at in points] == [True, False, False, False]
    assert [area.holds(at) for at in points] == [True, True, False, False]


def test_what_lies_under_a_text_is_told_from_what_lies_over_it():
    red, blue = Color(255, 0, 0), Color(0, 0, 255)
    panel = (Shape(rectangle(Box(0, 0, 40, 20)), red), *label("Hidden", 2, 14, 10))
    disc = Group((Shape(ellipse(Box(0, 0, 20, 20)), blue),), clip=rectangle(Box(0, 0, 12, 20)))
    face = Frame(SIZE, [Place(Frame(SIZE, (*panel, disc)), translate(50, 50))])
    layers, [(_, _, depth)] = (sampler := Sampler()).layered(face)
    under, over = layers[:depth], layers[depth:]
    assert on_paper(sampler.color_at(under, (60, 60))) == red
    assert on_paper(sampler.color_at(over, (60, 60))) == blue
    assert sampler.color_at(over, (65, 60)).opacity == 0  # clipped
    assert sampler.color_at(over, (51, 51)).opacity == 0  # beside the disc


def test_a_path_of_many_tall_slivers_takes_little_memory():
    slivers = [[(x, 0), (x + 1, 0), (x + 1, 100), (x, 100)] for x in range(0, 4000, 2)]
    tracemalloc.start()
    comb = Polygons(slivers)
    found = [comb.holds((x + 0.5, x + 1)) for x in range(40)]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert found == [True, False] * 20
    assert peak < 5_000_000
