import pytest
from PIL import Image as Pixels

from cardgen.drawing.bitmap import read_bitmap
from cardgen.drawing.color import WHITE, Color, parse_color
from cardgen.drawing.frame import (
    Frame,
    Gradient,
    Group,
    Hatch,
    Image,
    Place,
    Shape,
    Stroke,
    Text,
    Zone,
)
from cardgen.drawing.geometry import ellipse, fit, rectangle, translate
from cardgen.drawing.icons import ICON_BOX, icon_path
from cardgen.drawing.low_ink.treatment import low_ink
from cardgen.drawing.walk import leaves
from cardgen.model.lengths import CARD_SIZES, MAX_BLEED, MM, Box
from cardgen.text.label import label

POKER = CARD_SIZES["poker"]
TRIM = Box(0, 0, *POKER)
RED, NAVY, GOLD, CREAM = map(parse_color, ["#741f22", "#1f3d5c", "#d9b45f", "#fbf1dc"])


def icon(name, box, paint, stroke=None):
    return Group((Shape(icon_path(name), paint, stroke),), fit(ICON_BOX, box))


def background(color):
    return Shape(rectangle(TRIM.grown(MAX_BLEED)), color)


def ornate(color):
    oval, medal = ellipse(Box(45, 45, 90, 110)), Box(30, 170, 22, 22)
    sky = Shape(
        rectangle(TRIM), Gradient(((0, Color(150, 180, 190)), (1, GOLD)), (0, 45), (0, 155))
    )
    ops = [
        background(color),
        Shape(rectangle(TRIM), Hatch(color.mixed(WHITE, 0.1), 0.3, 3, 45)),
        Shape(rectangle(TRIM.grown(-12), 6, "scoop"), CREAM, Stroke(GOLD, 1.5)),
        Shape(rectangle(Box(55, 8, 70, 14), 5, "bevel"), color),
        *label("MISSION", 90, 18, 8, color=CREAM, align="center"),
        Group((sky, icon("spy", Box(50, 55, 80, 80), NAVY)), clip=oval),
        Shape(oval, None, Stroke(GOLD, 5)),
        Shape(ellipse(medal), NAVY),
        icon("crossed-sabres", medal.grown(-3), WHITE),
        *label("Carries four passports.", 30, 215, 10),
        Zone("title", TRIM),
    ]
    return Frame(POKER, ops)


def texts(frame):
    return [op for op, _ in leaves(frame.ops) if isinstance(op, Text)]


@pytest.mark.parametrize("color", [RED, NAVY, Color(0, 0, 0), Color(240, 200, 40)])
def test_an_ornate_card_takes_a_third_of_the_ink_and_stays_legible(color, ink):
    full, low = ornate(color), low_ink(ornate(color))
    assert ink(low) < ink(full) / 3
    assert [text.string for text in texts(low)] == [text.string for text in texts(full)]
    assert all(1.05 / (text.color.luminance + 0.05) >= 4.5 for text in texts(low))
    assert Zone("title", TRIM) in low.ops


def test_light_marks_take_the_colour_that_they_stood_on():
    low = low_ink(ornate(RED))
    sabres = [
        op for op, _ in leaves(low.ops) if getattr(op, "path", 0) == icon_path("crossed-sabres")
    ]
    assert (texts(low)[0].color, sabres[0].fill) == (RED, NAVY)


@pytest.mark.parametrize("color", [RED, NAVY])
def test_a_plain_background_survives_as_a_border(color, printed):
    picture = printed(low_ink(Frame(POKER, [background(color)])), dpi=288)
    row = [picture.getpixel((x, 500)) for x in range(8, picture.width // 2)]
    assert min(row, key=sum) == color[:3]
    assert row[-1] == WHITE[:3]


@pytest.mark.parametrize(("margin", "insets"), [(9, [2.5]), (2.4, [1.9]), (1, [])])
def test_that_border_keeps_clear_of_text(margin, insets):
    low = low_ink(Frame(POKER, [background(RED), *label("Box", margin * MM, 50, 9, color=WHITE)]))
    borders = [op.path.bounds for op in low.ops if isinstance(op, Shape) and not op.fill]
    assert [box.x / MM for box in borders if TRIM.holds(box)] == pytest.approx(insets)


def test_white_stays_white_on_a_dot_that_stays_dark():
    ops = [Shape(ellipse(Box(10, 10, 7, 7)), RED), *label("1", 12.5, 15, 5, color=WHITE)]
    assert low_ink(Frame(POKER, ops)) == Frame(POKER, ops)


def test_a_shared_frame_is_treated_once_for_each_backdrop():
    badge = Place(Frame(POKER, label("Rare", 0, 0, 9, color=WHITE)), translate(50, 50))

    def on(color, name):
        ops = [background(color), *label(name, 20, 99, 9), badge]
        return next(op.frame for op in low_ink(Frame(POKER, ops)).ops if isinstance(op, Place))

    assert on(RED, "one") is on(RED, "two")
    assert [texts(on(color, "one"))[0].color for color in (RED, NAVY)] == [RED, NAVY]


def test_a_picture_is_lightened_and_its_caption_darkened(ink, tmp_path):
    Pixels.radial_gradient("L").convert("RGB").save(tmp_path / "a.jpg")
    picture = Image(read_bitmap(tmp_path / "a.jpg"), TRIM)
    full = Frame(POKER, [picture, *label("Night", 70, 126, 14, color=WHITE)])
    assert 0.05 < ink(low_ink(full)) < ink(full) / 3
    assert texts(low_ink(full))[0].color.luminance < 0.18
