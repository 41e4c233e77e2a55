import math

import pytest
from fontTools.pens.areaPen import AreaPen
from fontTools.svgLib.path import parse_path as reference_parse
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.diagnostics.errors import Fault
from cardgen.drawing import icons
from cardgen.drawing.polygons import flattened
from cardgen.drawing.svg.path import parse_path
from cardgen.system.files import BUNDLED

LINES = (BUNDLED / "templates/icons/game-icons.tsv").read_text().splitlines()[1:]


@pytest.mark.parametrize(
    ("short", "plain"),
    [
        ("m1 2 3 4h1v-1z", "M1 2L4 6L5 6L5 5Z"),
        ("M.5.5-1e1,2", "M0.5 0.5L-10 2"),
        ("M0 0c1 1 2 1 3 0s2-1 3 0", "M0 0C1 1 2 1 3 0C4 -1 5 -1 6 0"),
        ("M0 0L3 0S4 1 5 0", "M0 0L3 0C3 0 4 1 5 0"),
        ("M0 0Q3 3 6 0t6 0", "M0 0C2 2 4 2 6 0C8 -2 10 -2 12 0"),
        ("M1 1h2zl0 2", "M1 1L3 1ZM1 1L1 3"),
        ("M0 0a1 1 0 01.5.5", "M0 0A1 1 0 0 1 0.5 0.5"),
        ("M0 0A0 5 0 0 0 4 4", "M0 0L4 4"),
    ],
)
def test_shorthands(short, plain):
    assert parse_path(short) == parse_path(plain)


def test_an_arc_too_small_for_its_ends_grows_to_a_half_circle():
    points = flattened(parse_path("M0 0A1 1 0 0 1 20 0"))
    assert all(math.dist(point, (10, 0)) == pytest.approx(10, abs=0.01) for point in points)
    assert min(y for _, y in points) == pytest.approx(-10)


@pytest.mark.parametrize("data", ["L1 1", "M1", "M0 0C1 2", "M0 0X", "M0 0z1", "M1e999 0", "hi"])
def test_bad_data_is_a_fault(data):
    with pytest.raises(Fault, match="this is not a path"):
        parse_path(data)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*"MmLhVCsQtAaZ,.- 01", " 1e-30 ", " 9e8 ", " 1 1 0 1 0 "])))
def test_any_data_is_a_finite_path_or_a_fault(parts):
    try:
        path = parse_path("M0 0" + "".join(parts))
    except Fault:
        return
    assert all(math.isfinite(number) for point in path.points for number in point)


class OpenAreaPen(AreaPen):
    _endPath = AreaPen._closePath


def test_icons_enclose_the_area_that_fonttools_finds():
    for line in LINES[::40]:
        name, data = line.split("\t")
        theirs, ours = OpenAreaPen(), OpenAreaPen()
        reference_parse(data, theirs)
        draw = {"M": ours.moveTo, "L": ours.lineTo, "C": ours.curveTo, "Z": ours.closePath}
        for verb, points in icons.icon_path(name).segments():
            draw[verb](*points)
        assert ours.value == pytest.approx(theirs.value, rel=1e-3, abs=20), name


def test_every_icon_is_found_by_name_and_nothing_else_is():
    assert icons.icon_names() == tuple(line.split("\t")[0] for line in LINES)
    assert all(map(icons.has_icon, icons.icon_names()))
    assert not any(map(icons.has_icon, ["", "#", "zzz", "0", "crossed", "acorn\t", "\ud800"]))
    assert icons.icon_path("no-such-icon") is None


@pytest.mark.parametrize(
    ("words", "first"),
    [
        (["Crossed", "sword"], "crossed-swords"),
        (["anchors"], "anchor"),
        (["telscope"], "telescope"),
    ],
)
def test_search_puts_the_best_match_first(words, first):
    assert icons.search_icons(words)[0] == first


def test_search_may_find_nothing():
    assert icons.search_icons(["qqqq"]) == icons.search_icons(["?"]) == []
