import base64
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.frame import Frame
from cardgen.drawing.svg.read import read_svg
from cardgen.system.files import Files
from cardgen.text.fonts import Fonts

RED, BLUE, WHITE, INK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
HEAD = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
FADE = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="#00f"/>'
FADE += "</linearGradient>"
FULL = '<rect width="100" height="100"'
STYLED, NOT_VECTOR = "<style/>", "<text/>"
ROUTES = pytest.mark.parametrize("route", ["", STYLED, NOT_VECTOR], ids=["as is", "css", "bitmap"])
PEN = 'fill="none" stroke="red" stroke-width="8"'
BLUR = '<filter id="f"><feGaussianBlur stdDeviation="5"/></filter>'


@pytest.fixture
def read(tmp_path):
    (game := tmp_path / "game").mkdir()

    def read(body, head=HEAD, fonts=None):
        path = game / f"{len(list(game.iterdir()))}.svg"
        path.write_text(f"{head}{body}</svg>", encoding="utf-8")
        return read_svg(path, Files(game), Fonts(fonts))

    read.folder = game
    return read


DRAWINGS = {
    "transforms": (
        '<g transform="translate(50) rotate(90)" fill="red"><rect width="20" height="40"/></g>',
        {(30, 10): RED, (60, 10): WHITE, (30, 30): WHITE},
    ),
    "style beats attribute": (f'{FULL} fill="red" style="fill: rgb(0,0,255)"/>', {(50, 50): BLUE}),
    "even-odd": (
        '<path fill-rule="evenodd" d="M0 0H99V99H0zM30 30H70V70H30z"/>',
        {(50, 50): WHITE},
    ),
    "hidden": (f'<g display="none">{FULL}/></g>{FULL} visibility="hidden"/>', {(50, 50): WHITE}),
    "group opacity": (
        f'<g opacity=".5">{FULL} fill="red"/>{FULL} fill="blue"/></g>',
        {(50, 50): (127, 127, 255)},
    ),
    "use before its target": (
        '<use href="#a" x="50" fill="red"/><defs><circle id="a" cx="20" cy="20" r="9"/></defs>',
        {(70, 20): RED, (20, 20): WHITE},
    ),
    "polyline": ('<polyline points="0,0 99,0 99,99"/>', {(80, 20): INK, (20, 80): WHITE}),
    "dashes": (
        '<line y1="50" x2="99" y2="50" stroke="red" stroke-width="9" stroke-dasharray="20"/>',
        {(10, 50): RED, (30, 50): WHITE},
    ),
    "oval corners": (f'{FULL} rx="50" ry="10"/>', {(4, 15): INK, (4, 2): WHITE}),
    "css": (f'<style>.a {{fill: red}}</style>{FULL} class="a" fill="blue"/>', {(50, 50): RED}),
    "turned gradient": (
        f'{FULL} fill="url(#g)" transform="rotate(90 50 50)"/>{FADE}',
        {(50, 1): RED, (50, 98): BLUE},
    ),
    "fade in vast units": (
        '<linearGradient id="g"><stop stop-opacity="0"/><stop offset="1"/></linearGradient>'
        '<rect width="50000" height="50000" fill="url(#g)" transform="scale(.002)"/>',
        {(1, 90): WHITE, (50, 90): (127, 127, 127), (98, 90): INK},
    ),
    "clip of two shapes": (
        f'{FULL} clip-path="url(#c)"/><clipPath id="c"><circle cx="30" cy="50" r="20"/>'
        '<rect x="30" y="40" width="50" height="20"/></clipPath>',
        {(40, 50): INK, (70, 50): INK, (70, 20): WHITE},
    ),
    "mask": (
        '<mask id="m"><rect width="30" height="99" fill="#fff"/></mask>'
        f'{FULL} mask="url(#m)" transform="translate(50)"/>',
        {(60, 50): INK, (90, 50): WHITE, (20, 50): WHITE},
    ),
    "symbol": (
        '<symbol id="s" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol>'
        '<use href="#s" x="50" width="50" height="50"/>',
        {(75, 25): INK, (25, 25): WHITE},
    ),
    "a miter past SVG's limit": (f'<path d="M0 40L60 50L0 60" {PEN}/>', {(68, 49): WHITE}),
    "a miter within its own limit": (
        f'<path d="M0 47L40 50L0 53" {PEN} stroke-miterlimit="20"/>',
        {(55, 49): RED},
    ),
    "dashes start at a circle's right": (
        f'<circle cx="50" cy="50" r="40" {PEN} stroke-dasharray="60 999"/>',
        {(78, 78): RED, (78, 22): WHITE},
    ),
    "dash offset": (
        f'<path d="M0 50H99" {PEN} stroke-dasharray="20" stroke-dashoffset="-20"/>',
        {(10, 50): WHITE, (30, 50): RED},
    ),
    "a fill shows through its stroke": (
        '<path d="M20 20H80V80H20z" fill="#00f" stroke="red" stroke-width="20"'
        ' stroke-opacity=".5"/>',
        {(25, 50): (127, 0, 127)},
    ),
    "a colour's fallback": (
        f'{FULL} style="fill:red;fill:color(display-p3 1 0 0)"/>',
        {(50, 50): RED},
    ),
    "the cascade": (
        "<style>:root{--a:rgb(0 0 255 / 100%)} svg rect{fill:var(--a)!important}</style>"
        f'{FULL} style="fill:red"/>',
        {(50, 50): BLUE},
    ),
    "a mask that knocks out": (
        f'<mask id="m">{FULL} fill="#fff"/><circle cx="50" cy="50" r="20"/></mask>'
        f'{FULL} fill="red" mask="url(#m)"/>',
        {(50, 50): WHITE, (10, 10): RED},
    ),
    "a clip that crosses itself": (
        '<clipPath id="c"><path clip-rule="evenodd" d="M50 5L80 90L5 35H95L20 90z"/></clipPath>'
        f'{FULL} clip-path="url(#c)"/>',
        {(50, 50): WHITE, (50, 25): INK},
    ),
    "blur": (f'{BLUR}<rect width="50" height="99" filter="url(#f)"/>', {(50, 50): (137,) * 3}),
    "minute units": (
        '<rect width=".00004" height=".00004" transform="scale(1e6)"/>',
        {(35, 35): INK, (45, 35): WHITE},
    ),
    "root ems": ('<rect width="2rem" height="40Q"/>', {(28, 34): INK, (36, 34): WHITE}),
    "marker": (
        '<marker id="m" overflow="visible"><circle r="9" fill="red"/></marker>'
        '<path d="M0 0L50 50" marker-end="url(#m)"/>',
        {(52, 52): RED},
    ),
    "blend": (
        f'{FULL} fill="#f0f"/>{FULL} fill="#ff0" style="mix-blend-mode:multiply"/>',
        {(50, 50): RED},
    ),
    "pattern": (
        '<pattern id="p" width="50" height="50" patternUnits="userSpaceOnUse">'
        f'<rect width="25" height="25" fill="red"/></pattern>{FULL} fill="url(#p)"/>',
        {(60, 60): RED, (35, 60): WHITE},
    ),
}


@ROUTES
@pytest.mark.parametrize("name", DRAWINGS)
def test_drawing(name, route, read, printed):
    body, expected = DRAWINGS[name]
    artwork = read(body + route)
    picture = printed(artwork.frame(BLACK), (100, 100))
    assert artwork.warnings == ()
    for point, color in expected.items():
        assert picture.getpixel(point) == pytest.approx(color, abs=10), point


@ROUTES
def test_current_color_and_an_offset_view_box(route, read, printed):
    head = '<svg width="2in" viewBox="-10 -5 20 10">'
    artwork = read(f'<rect width="10" height="5" fill="currentColor"/>{route}', head)
    picture = printed(artwork.frame(Color(*BLUE)))
    assert artwork.size == (144, 72)
    assert (picture.getpixel((100, 50)), picture.getpixel((50, 20))) == (BLUE, WHITE)


def test_a_plain_file_imports_nothing_heavy(tmp_path):
    (tmp_path / "a.svg").write_text(f'{HEAD}<path d="M0 0H9V9z" fill="#123"/></svg>')
    script = (
        "import sys, pathlib; from cardgen.drawing.svg.read import read_svg, Files;"
        "from cardgen.text.fonts import Fonts;"
        "read_svg(pathlib.Path('a.svg'), Files(pathlib.Path()), Fonts()).frame();"
        "print({'tinycss2', 'subprocess', 'reportlab', 'PIL', 'fontTools'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path).strip() == b"set()"


def test_a_silhouette_looks_like_its_drawing(read, printed):
    artwork = read(
        '<path d="M5 5V60H60V5z"/><circle cx="60" cy="60" r="20" fill="currentColor"/>'
        '<path fill-rule="evenodd" transform="translate(5 65)" d="M0 0H30V30H0zM9 9H20V20H9z"/>'
    )
    outline = Frame(artwork.size, [shape._replace(fill=BLACK) for shape in artwork.silhouette])
    difference = ImageChops.difference(printed(outline, dpi=600), printed(artwork.frame(), dpi=600))
    assert max(ImageStat.Stat(difference).mean) < 1


@pytest.mark.parametrize("extra", ['fill="red"', 'stroke="black"', 'opacity=".5"', 'x="50"'])
def test_only_plain_ink_has_a_silhouette(extra, read):
    assert read(f"{FULL} {extra}/>").silhouette == ()


@pytest.mark.parametrize(
    "name", ["css", "turned gradient", "clip of two shapes", "symbol", "dash offset", "the cascade"]
)
def test_what_is_drawn_exactly_stays_vector(name, read):
    assert "Image" not in repr(read(DRAWINGS[name][0]).frame().ops)


def test_illustrators_entities_and_switch(read, printed):
    doctype = '<!DOCTYPE svg [<!ENTITY ai "urn:x-editor"><!ENTITY st0 "fill:red">]>'
    artwork = read(
        '<switch xmlns:i="&ai;"><foreignObject requiredExtensions="&ai;"><i:data/></foreignObject>'
        f'<g i:layer="yes">{FULL} style="&st0;"/></g></switch>',
        doctype + HEAD,
    )
    assert (printed(artwork.frame()).getpixel((30, 30)), artwork.warnings) == (RED, ())


@pytest.mark.parametrize(
    ("body", "warning"),
    [
        (f'{FULL} filter="url(#f)"/>', 'the filter "url(#f)" is not in'),
        (f"<style>rect {{mask: url(#m)}}</style>{FULL}/>", 'the mask "url(#m)" is not in'),
        ('<path d="M0 0L9 9" marker-end="url(#m)"/>', "the marker-end"),
        (f'{FULL} vector-effect="non-scaling-stroke"/>', "vector-effect"),
        (f'{FULL} style="fill:color(display-p3 1 0 0)"/>', "display-p3"),
        ('<rect width="9vw" height="9"/>', "width=9vw"),
        ("<style>@import 'a.css';</style>", "@import"),
        ("<style>g:has(g) {fill:red}</style>", "g:has(g)"),
        ('<g id="a"><use href="#a"/></g>', "refers to itself"),
        ("<text>\ue123</text>", "U+E123"),
        ('<text font-family="Rye" font-weight="bold">x</text>', "no such bold"),
        ("<foreignObject/>", "<foreignObject> is left out"),
        (f'{FULL} fill="url(#gone)"/>', 'the fill "url(#gone)" is not in'),
        (f'{FULL} fill="reddish"/>', "reddish"),
        ('<path d="M0 0L9 9 oops"/>', "not a path"),
        ('<text font-family="Arial">x</text>', 'EB Garamond for "Arial"'),
        ('<use href="other.svg#a"/>', "not in the same file"),
        ('<image href="https://pictures.invalid/a.png"/>', "not in the game"),
        ('<image href="gone.png"/>', "no such file"),
    ],
)
def test_what_is_not_drawn_is_said(body, warning, read):
    assert warning in " ".join(read(body).warnings)


def test_pictures_embedded_and_linked(read, printed):
    Image.new("RGB", (4, 2), RED).save(path := read.folder / "a b.png")
    data = base64.b64encode(path.read_bytes()).decode()
    body = f'<image href="data:image/png;base64,{data}" width="40"/>'
    picture = printed(
        read(f'{body}<image href="a%20b.png" y="50" height="20"/>').frame(), (100, 100)
    )
    assert [picture.getpixel((20, y)) for y in (10, 30, 60, 80)] == [RED, WHITE, RED, WHITE]


def test_edits_are_seen_also_in_linked_files(tmp_path, printed):
    def color():
        return printed(read_svg(path, Files(tmp_path), Fonts()).frame()).getpixel((30, 30))

    (path := tmp_path / "a.svg").write_text(f'{HEAD}{FULL} fill="red"/></svg>')
    assert color() == RED
    assert read_svg(path, Files(tmp_path), Fonts()) is read_svg(path, Files(tmp_path), Fonts())
    path.write_text(f'{HEAD}<image href="b.png" width="100"/></svg>')
    assert color() == WHITE
    Image.new("RGB", (2, 2), BLUE).save(tmp_path / "b.png")
    assert color() == BLUE


def test_a_file_that_shows_itself_ends(read):
    assert "left out" in read('<image href="0.svg" width="9"/>').warnings[0]


def test_a_link_cannot_leave_the_game(read):
    Image.new("RGB", (2, 2)).save(read.folder.parent / "private.png")
    with pytest.raises(Fault, match="outside the game"):
        read('<image href="../private.png"/>')


LONG_CLIP = f'<clipPath id="c"><path d="M0 0{"L1 1" * 30_000}"/></clipPath>'
DOUBLING = "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 9 + "</g>" for n in range(9))


@pytest.mark.parametrize(
    ("head", "body", "message"),
    [
        (HEAD, "\n<g>", "not well-formed"),
        ("<html><svg>", "", "starts with <html>"),
        ("<svg>", "", "how large"),
        (f'<!DOCTYPE svg [<!ENTITY a "&b;&b;"><!ENTITY b "c">]>{HEAD}', "&a;", "other entities"),
        (f'<!DOCTYPE svg [<!ENTITY a SYSTEM "a.txt">]>{HEAD}', "&a;", "stands for a file"),
        (f'<!DOCTYPE svg [<!ENTITY a "{"b" * 9999}">]>{HEAD}', "&a;" * 9999, "10,000,000 bytes"),
        (HEAD, f"<style>a {'g ' * 20}{{fill:red}}</style>{'<g>' * 38}{'</g>' * 38}", "style rules"),
        (HEAD, "<g>" * 50 + "</g>" * 50, "40 levels"),
        (HEAD, f'<g id="a0"/>{DOUBLING}', "20,000 elements"),
        (HEAD, LONG_CLIP + '<g clip-path="url(#c)"/>' * 99, "10,000,000 bytes"),
        (
            HEAD,
            LONG_CLIP + "<style>g.a{clip-path:url(#c)}</style>" + '<g class="a"/>' * 99,
            "10,000,000 bytes",
        ),
        (HEAD, " " * 5_000_001, "5,000,000 bytes"),
        (HEAD, f"<style>{'*{fill:red}' * 2000}</style>{'<g/>' * 1000}", "style rules"),
    ],
    ids=lambda value: value[:16],
)
def test_refusals(head, body, message, read):
    with pytest.raises(Fault, match=message):
        read(body, head)


VALUES = ["", "0", "-1", "1e999", "nan", "1e-30", "50%", "url(#g)", "#a", "none", "scale(0)", "é"]


@settings(derandomize=True, max_examples=80, deadline=None, suppress_health_check=[*HealthCheck])
@given(st.sampled_from([body for body, _ in DRAWINGS.values()]), st.data())
def test_a_damaged_file_prints_or_is_a_fault(read, printed, body, data):
    parts = f"{HEAD}{body}".split('"')
    for _ in range(2):
        parts[2 * data.draw(st.integers(1, len(parts) // 2 - 1)) + 1] = data.draw(
            st.sampled_from(VALUES)
        )
    try:
        artwork = read('"'.join(parts), head="")
    except Fault:
        return
    assert printed(artwork.frame(), (8, 8)).size == (8, 8)
