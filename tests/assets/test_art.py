"""The Victorian art stays plain, small, described and in step with the scripts that draw it."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.svgLib.path import parse_path

from cardgen.drawing.svg.read import read_svg
from cardgen.system.files import Files
from cardgen.text.fonts import Fonts

ROOT = Path(__file__).parents[2]
ART = ROOT / "templates/victorian/art"
README = (ART / "README.md").read_text(encoding="utf-8")
RATIOS = dict(re.findall(r"\| `(\S+\.svg)` \| ([\d.]+) \|", README))
ONE_COLOUR = README.partition("## Full colour")[0]


def read(name):
    root = ElementTree.parse(ART / name).getroot()
    width, height = map(float, root.get("viewBox").split()[2:])
    return width, height, root.findall(".//{*}path")


def is_inked(path, x, y):
    pen = PointInsidePen(None, (x, y))
    parse_path(path.get("d"), pen)
    return pen.getResult()


def test_the_readme_lists_every_file():
    assert sorted(RATIOS) == sorted(file.name for file in ART.glob("*.svg"))


@pytest.mark.parametrize("name", RATIOS)
def test_a_picture_is_small_and_as_described(name):
    width, height, paths = read(name)
    paints = {path.get(key, "none") for path in paths for key in ("fill", "stroke")} - {"none"}
    assert (ART / name).stat().st_size < 30_000
    assert f"{width / height:.2f}" == RATIOS[name]
    assert (paints == {"currentColor"}) == (f"`{name}`" in ONE_COLOUR)


@pytest.mark.parametrize("name", RATIOS)
def test_a_picture_is_plain_and_inside_its_view(name):
    content = (ART / name).read_bytes()
    assert set(re.findall(rb"<(\w+)", content)) == {b"svg", b"g", b"path"}
    assert read_svg(ART / name, Files(ART), Fonts()).warnings == ()
    width, height, paths = read(name)
    pen = BoundsPen(None)
    for path in paths:
        parse_path(path.get("d"), pen)
    left, top, right, bottom = pen.bounds
    assert min(left, top, width - right, height - bottom) >= -1


def test_the_border_tile_meets_itself():
    width, height, (path,) = read("border-tile.svg")
    rows = range(5, int(height), 40)
    left, right = ([is_inked(path, x, y) for y in rows] for x in (0.5, width - 0.5))
    assert any(left)
    assert left == right


def test_the_scripts_draw_the_committed_divider():
    script = "import draw; print(draw.scrollwork.divider().svg(), end='')"
    folder = ROOT / "tools/ornaments"
    drawn = subprocess.check_output([sys.executable, "-B", "-c", script], cwd=folder, text=True)
    width, height, (path,) = read("divider.svg")
    fresh = ElementTree.fromstring(drawn).find(".//{*}path")
    # Compared as ink: another GEOS version may start an outline elsewhere.
    probes = [(width * n / 97, height * (n % 5 + 0.5) / 5) for n in range(30, 68)]
    inked = [is_inked(path, *probe) for probe in probes]
    assert any(inked)
    assert [is_inked(fresh, *probe) for probe in probes] == inked
