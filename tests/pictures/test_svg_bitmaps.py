"""SVG files in a game, above all those that print as bitmaps."""

import subprocess
import sys

import pytest
from PIL import Image, ImageChops

from cardgen.diagnostics.errors import Fault, UsageError
from cardgen.drawing.color import Color
from cardgen.drawing.fingerprint import fingerprint
from cardgen.drawing.frame import Frame, Shape
from cardgen.drawing.geometry import rectangle
from cardgen.drawing.low_ink.treatment import low_ink
from cardgen.drawing.pictures import Pictures
from cardgen.drawing.svg import raster
from cardgen.export.pdf.images import encode
from cardgen.model.lengths import Box, Size
from cardgen.system.files import Files
from cardgen.text.fonts import Fonts, bundled_families
from cardgen.text.label import LABELLER

BLUE, WHITE = (0, 0, 255), (255, 255, 255)
BLURRED = (
    '<filter id="f" %s><feGaussianBlur stdDeviation="1"/></filter>'
    '<rect width="100" height="100" fill="navy" filter="url(#f)"/>'
)


@pytest.fixture
def card(tmp_path):
    def card(body, fonts=None):
        (tmp_path / "a.svg").write_text(f'<svg viewBox="0 0 100 100">{body}</svg>', "utf-8")
        pictures = Pictures(Files(tmp_path), LABELLER, Fonts(fonts))
        card.picture = pictures.get("a.svg")
        return Frame(Size(100, 100), pictures.draw("a.svg", Box(0, 0, 100, 100), Color(*BLUE)))

    return card


def bitmap_of(card):
    return card.picture.artwork.frame().ops[0].bitmap


@pytest.mark.parametrize(
    "body",
    [
        '<path d="M10 10V90H90V10Z M40 9H60V70H40Z"/><path d="M0 95H5V100Z"/>',
        '<path fill-rule="evenodd" d="M10 10H60V60H10z M40 40H90V90H40z"/>',
        '<svg><path d="M10 10H40V90H10z"/></svg>',
    ],
    ids=["a hole that crosses the edge", "rings that cross", "as a bitmap"],
)
def test_a_silhouette_takes_the_colour_and_keeps_its_holes(body, card, printed):
    picture = printed(card(body))
    assert (picture.getpixel((20, 50)), picture.getpixel((50, 50))) == (BLUE, WHITE)


@pytest.mark.parametrize(("inches", "pixels"), [(1, 600), (10, 3000)])
def test_it_is_drawn_for_the_size_that_prints(inches, pixels, card):
    card('<svg><circle r="9" fill="red"/></svg>')
    assert encode(bitmap_of(card), 72 * inches, 72 * inches).width == pixels


def test_its_pixels_are_bounded(card):
    card(BLURRED % "")
    assert bitmap_of(card).for_print(1e6, 1e6).width ** 2 < 40_100_000
    frame = card(BLURRED % 'x="-1e6" y="-1e6" width="1e7" height="1e7"')
    assert bitmap_of(card).for_print(1e6, 1e6).width ** 2 * 25 * 4 < 300_500_000
    assert frame.ops


def test_a_renderer_that_fails_is_a_fault(card, monkeypatch):
    monkeypatch.setattr(raster, "MOST_SECONDS", 0)
    with pytest.raises(Fault, match="more than 0 seconds"):
        card(BLURRED % 'x="-0.123"')


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits memory")
def test_running_out_of_memory_at_print_size_is_an_error_with_a_hint(card, printed):
    frame = card(
        '<pattern id="p" width="3000" height="3000" patternUnits="userSpaceOnUse"><circle r="9"/>'
        '</pattern><circle r="99" fill="url(#p)"/>'
    )
    with pytest.raises(UsageError, match="too much memory; simplify"):
        printed(frame, (300, 300))


def test_it_is_drawn_once_and_not_for_its_fingerprint(card, printed, monkeypatch):
    first = printed(card(BLURRED % ""))
    marks = fingerprint(card(BLURRED % "")), fingerprint(card(BLURRED % 'x="0"'))
    monkeypatch.setattr(subprocess, "run", None)
    assert printed(card(BLURRED % "")) == first
    assert fingerprint(card("<!-- saved again -->" + BLURRED % "")) == marks[0] != marks[1]


def test_low_ink_lightens_it(card, ink):
    frame = card(BLURRED % "")
    assert ink(low_ink(frame)) < ink(frame) / 3


def test_low_ink_darkens_a_white_icon_on_a_dark_card(card, printed):
    card('<svg><circle cx="50" cy="50" r="50"/></svg>')
    icon = card.picture.artwork.frame(Color(*WHITE)).ops[0]._replace(box=Box(90, 90, 20, 20))
    frame = Frame(Size(200, 200), [Shape(rectangle(Box(0, 0, 200, 200)), Color(0, 0, 90)), icon])
    picture = printed(low_ink(frame))
    assert sum(picture.getpixel((100, 100))) < 300 < 700 < sum(picture.getpixel((50, 50)))


def test_text_is_in_the_games_own_font(card, printed):
    text = '<text y="50" font-family="%s"><tspan><tspan>Draw two</tspan></tspan></text>'
    own = printed(card(text % "Heading", {"Heading": bundled_families()["Rye"]}))
    assert card.picture.warnings == ()
    assert own == printed(card(text % "Rye-Regular, serif"))
    assert own != printed(card(text % "DejaVu Sans")) == printed(card(text % "serif"))


def test_a_symbol_leaves_the_rest_of_its_line_in_its_font(card, printed):
    plain, starred = (printed(card(f'<text y="50">Draw{end}</text>')) for end in ("", " ★"))
    left, *_ = ImageChops.difference(plain, starred).getbbox()
    assert left > 30


@pytest.mark.parametrize(
    "body",
    [
        '<text/><image width="99" height="99" href="file://%s"/>',
        '<filter id="f"><feImage href="file://%s"/></filter><circle r="99" filter="url(#f)"/>',
        "<image width='99' height='99' href='data:image/svg+xml,"
        '&lt;svg viewBox="0 0 1 1">&lt;image width="1" height="1" href="%s"/>&lt;/svg>\'/>',
    ],
    ids=["image", "feImage", "within an embedded SVG"],
)
def test_resvg_is_given_no_path(body, card, printed, tmp_path_factory):
    Image.new("RGB", (2, 2), "red").save(path := tmp_path_factory.mktemp("outside") / "a.png")
    assert printed(card(body % path.as_posix())).getcolors() == [(100 * 100, WHITE)]
    assert "not in the game" in str(card.picture.warnings[0])
