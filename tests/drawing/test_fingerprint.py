"""Faces that look alike share a fingerprint, and faces that look different never do."""

import math
from pathlib import Path
from random import Random

import pytest
from fontTools.ttLib import TTFont
from PIL import ImageChops

from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.fingerprint import fingerprint, fingerprints
from cardgen.drawing.font import read_font
from cardgen.drawing.frame import (
    Document,
    Frame,
    Gradient,
    Group,
    Hatch,
    Page,
    Pattern,
    Place,
    Shape,
    Stroke,
    Text,
    Zone,
)
from cardgen.drawing.geometry import (
    IDENTITY,
    Matrix,
    ellipse,
    polyline,
    rectangle,
    rotate,
    scale,
    translate,
)
from cardgen.export.pdf.document import pdf_bytes
from cardgen.export.raster import rasterize
from cardgen.kit.format_1 import format_1_hashes
from cardgen.model.lengths import Box, Size

FONTS = Path(__file__).parents[1] / "fixtures" / "fonts"
FONT = read_font(FONTS / "cff.otf")
SIZE = Size(60.0, 60.0)
RED, BLUE, CLEAR = Color(200, 0, 0), Color(0, 0, 200), Color(9, 9, 9, 0)
SQUARE = Shape(rectangle(Box(10, 10, 30, 30)), RED)
DISC = Shape(ellipse(Box(25, 25, 30, 30)), BLUE)
STAR = polyline([(30, 5), (45, 55), (5, 22), (55, 22), (15, 55)], closed=True)
TILE = Frame(Size(8, 8), [Shape(rectangle(Box(0, 0, 4, 4)), RED)])


def look(*ops):
    return fingerprint(Frame(SIZE, ops))


def text(*words, x=5.0, y=30.0, font=FONT, **style):
    return Text(x, y, 0.0, tuple(map(font.shape, words)), font, 12.0, **style)


def printed(ops):
    page = Page(Size(70, 70), (Group(tuple(ops), translate(5, 5)),))  # with bleed
    return rasterize(pdf_bytes(Document("", (page,))), 0, 144)


def difference(one, other):
    return max(most for _, most in ImageChops.difference(printed(one), printed(other)).getextrema())


def length(rng, most=40):
    """Mostly on the rounding ties that people write."""
    return rng.randrange(200, most * 200) / 200


def color(rng):
    return Color(*rng.choices(range(0, 250, 50), k=3), rng.choice([255, 255, 128]))


def stroke(rng):
    dash, cap = rng.choice([(), (3.0, 2.5)]), rng.choice(["butt", "round", "square"])
    return Stroke(color(rng), length(rng, 4), dash, cap, rng.choice(["miter", "round", "bevel"]))


def paint(rng):
    start, end = (length(rng), length(rng)), (length(rng), length(rng))
    stops = (0.0, color(rng)), (1.0, color(rng))
    gradient = Gradient(stops, start, end, rng.choice([0.0, length(rng)]))
    hatch = Hatch(color(rng), 1.0, 2 + length(rng, 4), rng.choice([0, 30, 45]))
    return rng.choice([color(rng), color(rng), gradient, hatch, Pattern(TILE, translate(*start))])


def operation(rng, depth=0):
    box = Box(*(length(rng) for _ in range(4)))
    if depth < 2 and rng.random() < 0.3:
        matrix = rng.choice([IDENTITY, rotate(30, (30, 30)), scale(1.2, 0.7), translate(*box[:2])])
        clip = rng.choice([None, rectangle(box), ellipse(box)])
        members = operation(rng, depth + 1), operation(rng, depth + 1)
        return Group(members, matrix, clip, rng.choice([1.0, 1.0, 0.5]))
    if rng.random() < 0.3:
        words = rng.choices(["one ", "and ", "Ten ", "a"], k=3)
        gaps = {"tracking": rng.choice([0.0, 0.5]), "word_spacing": rng.choice([0.0, 1.5])}
        return text(*words, x=box.x, y=box.y, color=color(rng), **gaps)
    path = rng.choice([rectangle(box), ellipse(box), STAR])
    return Shape(path, paint(rng), rng.choice([None, stroke(rng)]), rng.random() < 0.5)


def folded(op, x, y, zoom):
    """Its own numbers enlarged and moved; None for paint that hangs on the origin."""
    matrix = Matrix(zoom, 0.0, 0.0, zoom, x, y)
    if isinstance(op, Text):
        gaps = {"tracking": op.tracking * zoom, "word_spacing": op.word_spacing * zoom}
        return op._replace(x=op.x * zoom + x, y=op.y * zoom + y, size=op.size * zoom, **gaps)
    path, fill, pen, even_odd = op
    if isinstance(fill, Hatch):
        return None
    if isinstance(fill, Gradient):
        ends = matrix.apply(*fill.start), matrix.apply(*fill.end)
        fill = Gradient(fill.stops, *ends, fill.radius * zoom)
    if isinstance(fill, Pattern):
        fill = Pattern(fill.tile, fill.matrix.then(matrix))
    pen = pen and pen._replace(width=pen.width * zoom, dash=tuple(d * zoom for d in pen.dash))
    return Shape(path.transformed(matrix), fill, pen, even_odd)


def cut(run):
    """A run for each word."""
    x = run.x
    for word in run.words:
        yield run._replace(x=x, words=(word,))
        x += word.width * run.size + len(word.glyphs) * run.tracking
        x += run.word_spacing * word.text.endswith(" ")


def regrouped(rng, ops, is_clipped=False):
    new = []
    for op in ops:
        x, y, zoom = length(rng), length(rng), rng.choice([1.0, 1.0, 2.5])
        if isinstance(op, Group):
            members = regrouped(rng, op.ops, is_clipped or op.clip)
            new.append(Group((Group(members, clip=op.clip),), op.matrix, None, op.opacity))
        elif isinstance(op, Text) and not is_clipped and rng.random() < 0.5:
            new += [Group((run,)) for run in cut(op)]
        elif moved := folded(op, x, y, zoom):
            new.append(Place(Frame(SIZE, [moved]), translate(-x, -y).then(scale(1 / zoom))))
        else:
            new.append(op)
        unseen = Zone("z", Box(x, y, 1, 1)), Shape(STAR, CLEAR), Group((DISC,), opacity=0.0)
        new.append(rng.choice([*unseen, text(" "), Group((), opacity=0.5)]))
    split = rng.randrange(len(new))
    return *new[:split], Group(tuple(new[split:]), clip=rectangle(Box(-900, -900, 2000, 2000)))


def edited(rng, ops):
    """One field of one operation is taken from another of its kind, or two change places."""
    index = rng.randrange(len(ops))
    op = ops[index]
    if rng.random() < 0.1:
        return ops[::-1]
    if isinstance(op, Group) and rng.random() < 0.5:
        op = op._replace(ops=edited(rng, op.ops))
    else:
        other = next(new for _ in range(999) if type(new := operation(rng)) is type(op))
        field = rng.choice(op._fields)
        op = op._replace(**{field: getattr(other, field)})
    return *ops[:index], op, *ops[index + 1 :]


def scene(seed):
    rng = Random(seed)
    return rng, tuple(operation(rng) for _ in range(3))


def test_regrouping_changes_nothing():
    for seed in range(300):
        rng, ops = scene(seed)
        assert look(*regrouped(rng, ops)) == look(*ops), seed


def test_no_edit_that_changes_the_pixels_is_missed():
    visible = 0
    for seed in range(150):
        rng, ops = scene(seed)
        other = edited(rng, ops)
        if other != ops and difference(ops, other):
            visible += 1
            assert look(*ops) != look(*other), seed
    assert visible > 40


def test_a_face_has_the_same_fingerprint_in_any_company():
    faces = [(Place(TILE), *scene(seed)[1], text("one")) for seed in range(20)]
    assert fingerprints([Frame(SIZE, ops) for ops in faces]) == [look(*ops) for ops in faces]


def test_fingerprints_are_those_that_users_have_recorded():
    """The same on every Python and system. If this must change, so must the manifest's format."""
    assert look(*[op for seed in range(40) for op in scene(seed)[1]]) == "e440a0094dfe3cac091caaed"


def test_the_last_bit_of_a_length_changes_nothing():
    for thousandths in range(-200, 200, 5):
        x = thousandths / 1000
        near = x, math.nextafter(x, 9), math.nextafter(x, -9), x + 1e-12, -(0.0 - x)
        assert len({look(text("a", x=n), Group((SQUARE,), translate(n, n))) for n in near}) == 1


def outlined(**pen):
    return Shape(STAR, None, Stroke(**pen))


SEE_THROUGH = Stroke(BLUE._replace(alpha=100), 8)
MANY_POINTS = polyline([(n / 30, 10 + n % 7) for n in range(1500)])
DIFFERENT = {
    "a group's opacity, or its members'": (
        [Group((SQUARE, DISC), opacity=0.5)],
        [Group((SQUARE,), opacity=0.5), Group((DISC,), opacity=0.5)],
    ),
    "a clip": ([Group((SQUARE,), clip=rectangle(Box(10, 10, 30, 29)))], [SQUARE]),
    "a turned clip": (
        [Group((Group((SQUARE,), rotate(-45, (25, 25))),), rotate(45, (25, 25)), SQUARE.path)],
        [SQUARE],
    ),
    "a clipped tail": ([Group((text("g"),), clip=rectangle(Box(0, 0, 60, 31)))], [text("g")]),
    "a clipped mitre": (
        [Group((outlined(width=3),), clip=rectangle(Box(3, 3, 54, 54)))],
        [outlined(width=3)],
    ),
    "a stroke under a stretch": (
        [Group((outlined(),), scale(2, 0.5))],
        [outlined()._replace(path=STAR.transformed(scale(2, 0.5)))],
    ),
    "a stroke over its own fill": (
        [SQUARE._replace(stroke=SEE_THROUGH)],
        [SQUARE, Shape(SQUARE.path, None, SEE_THROUGH)],
    ),
    "a hairline": ([outlined(width=0)], []),
    "hatching's origin": (
        [Shape(STAR, Hatch(BLACK, 1, 4))],
        [Group((Shape(STAR.transformed(translate(0, -2)), Hatch(BLACK, 1, 4)),), translate(0, 2))],
    ),
    "the bleed": (
        [Shape(rectangle(Box(0, 0, 60, 60)), RED)],
        [Shape(rectangle(Box(-3, -3, 66, 66)), RED)],
    ),
    "a long path turned": (
        [Shape(MANY_POINTS, RED)],
        [Group((Shape(MANY_POINTS, RED),), rotate(5, MANY_POINTS.points[0]))],
    ),
    "a halo": ([text("one", outline=Stroke(RED))], [text("one")]),
    "a halo alone": ([text("one", color=CLEAR, outline=Stroke(RED))], []),
    "a second line": ([text("one"), text("a", y=45)], [text("one"), text("a", y=46)]),
    "mirrored text": ([Group((text("a"),), scale(-1, 1, (5, 0)))], [text("a")]),
    "a made-up slant": ([text("a", font=read_font(FONTS / "cff.otf", italic=True))], [text("a")]),
    "a variable weight": (
        [text("a", font=read_font(FONTS / "variable.ttf", bold=True))],
        [text("a", font=read_font(FONTS / "variable.ttf"))],
    ),
}


@pytest.mark.parametrize("case", DIFFERENT)
def test_what_looks_different_differs(case):
    one, other = DIFFERENT[case]
    assert difference(one, other)
    assert look(*one) != look(*other)


def test_a_font_counts_by_the_outlines_that_are_used(tmp_path):
    def look_in(name):
        file.save(tmp_path / name)
        return look(text("א", font=read_font(tmp_path / name)))

    file = TTFont(FONTS / "hebrew.ttf")
    letters, before = file.getBestCmap(), look_in("a.ttf")
    file["name"].setName("Another", 6, 3, 1, 0x409)
    file["glyf"][letters[ord("ב")]].coordinates[1] = 0, 0
    assert look_in("b.ttf") == before
    file["glyf"][letters[ord("א")]].coordinates[1] = 0, 0
    assert look_in("c.ttf") != before


@pytest.mark.parametrize("noise", [1e-14, -1e-14])
def test_a_format_1_record_matches_whichever_way_its_ties_were_rounded(noise):
    def face(error):
        box = Box(4.125 + error, 0, 30, 30)
        moved = Group((SQUARE,), translate(1.0005 - error, 0))
        return Frame(SIZE, [text("a", x=12.345 + error), Shape(rectangle(box), RED), moved])

    recorded = format_1_hashes([face(noise)], ())
    assert format_1_hashes([face(-noise)], ()) != recorded
    assert format_1_hashes([face(-noise)], recorded) == recorded
    assert format_1_hashes([face(0.02)], recorded) != recorded


def test_the_pdf_writer_and_the_fingerprint_refuse_an_unknown_operation():
    for use in (printed, lambda ops: look(*ops)):
        with pytest.raises(AssertionError):
            use([("sparkle",)])
