"""Vendored fonts, icons and map data have the form that their readers rely on, and credits."""

import json
import re
from itertools import accumulate
from pathlib import Path

import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont

ROOT = Path(__file__).parents[2]
FAMILIES = json.loads((ROOT / "fonts/families.json").read_bytes())
NOTICES = (ROOT / "NOTICES.md").read_text(encoding="utf-8")
FIXTURES = ROOT / "tests/fixtures/fonts"


@pytest.fixture(scope="module")
def icons():
    return (ROOT / "templates/icons/game-icons.tsv").read_bytes()


def test_every_font_file_belongs_to_a_family():
    listed = [ROOT / "fonts" / file for styles in FAMILIES.values() for file in styles.values()]
    assert sorted(listed) == sorted(ROOT.glob("fonts/*/*.ttf"))


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_is_static_truetype_in_its_stated_styles_and_credited(family):
    assert family in NOTICES
    for style, file in FAMILIES[family].items():
        path = ROOT / "fonts" / file
        assert b"open font license" in path.with_name("OFL.txt").read_bytes().lower()
        with TTFont(path, lazy=True) as font:
            assert "glyf" in font
            assert "fvar" not in font
            assert bool(font["post"].italicAngle) == ("italic" in style)
            assert (font["OS/2"].usWeightClass >= 700) == ("bold" in style or "Black" in family)


def test_icons_are_one_sorted_line_each(icons):
    credit, *lines, end = icons.split(b"\n")
    names = [line.partition(b"\t")[0] for line in lines]
    assert credit.startswith(b"# ")
    assert end == b""
    assert len(names) == 4134
    assert names == sorted(set(names))
    assert all(re.fullmatch(rb"[a-z0-9-]+\t[Mm][-+.,\w ]+", line) for line in lines)


def test_the_icon_that_overhangs_upstream_is_inside_its_box(icons):
    pen = BoundsPen(None)
    parse_path(re.search(rb"\nchain-lightning\t(.*)", icons)[1].decode(), pen)
    assert all(0 <= edge <= 512 for edge in pen.bounds)


def test_the_notices_name_the_same_artists_as_the_icons_licence():
    licence = (ROOT / "templates/icons/LICENSE.txt").read_text(encoding="utf-8")
    artists = licence.split("\n\n")[1]
    assert len(re.split(",| and ", artists)) == 35
    assert artists in NOTICES


def test_lakes_still_close_after_their_arcs_are_renumbered():
    water = json.loads((ROOT / "templates/geo/water-50m.json").read_bytes())

    def ends(index):
        arc = water["arcs"][max(index, ~index)]
        points = list(accumulate(complex(*step) for step in arc))
        return (points[0], points[-1]) if index >= 0 else (points[-1], points[0])

    assert set(water["objects"]) == {"rivers", "lakes"}
    rings = [ring for lake in water["objects"]["lakes"]["geometries"] for ring in lake["arcs"]]
    assert len(rings) > 250
    for ring in rings:
        assert all(ends(ring[n - 1])[1] == ends(index)[0] for n, index in enumerate(ring))


@pytest.mark.parametrize(
    ("name", "sample", "table"),
    [
        ("arabic.ttf", "مرحبا بالعالم", "GSUB"),
        ("hebrew.ttf", "שָׁלוֹם עולם", "GPOS"),
        ("cjk.ttf", "你好，世界。「カードを引く」", "glyf"),
        ("cff.otf", "Hello, world", "CFF "),
        ("variable.ttf", "Hello, world", "fvar"),
    ],
)
def test_a_fixture_font_keeps_what_it_is_for(name, sample, table):
    assert (FIXTURES / f"LICENSE-{Path(name).stem}.txt").is_file()
    with TTFont(FIXTURES / name) as font:
        assert table in font
        assert set(map(ord, sample)) <= font.getBestCmap().keys()
