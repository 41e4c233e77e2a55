import math

import pytest

from cardgen.atlas.globe import GlobeStyle, globe
from cardgen.atlas.mapfile import read_map
from cardgen.atlas.projection import Projection
from cardgen.atlas.territory import parcels_by_location
from cardgen.atlas.topology import COARSE, FINE, country_names, topology
from cardgen.diagnostics.report import Report
from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.frame import Document, Page, Place
from cardgen.export.pdf.document import pdf_bytes
from cardgen.export.raster import rasterize
from cardgen.loading.game import load_game
from cardgen.model.lengths import Size
from cardgen.system.files import BUNDLED

WORLD = read_map(load_game(BUNDLED / "data/airships/game.yaml", Report()).board, Report())
SEA, LAND, MARK = Color(0, 0, 255), Color(0, 255, 0), Color(255, 0, 0)


@pytest.mark.parametrize("name", ["gall", "mercator", "miller", "equirectangular", "conic"])
@pytest.mark.parametrize("extent", [(-10, 35, 40, 70), (110, -48, 190, -5), (-20, -30, 50, 30)])
def test_a_projection_shows_its_whole_extent_north_up_and_can_be_undone(name, extent):
    projection = Projection(name, extent, Size(500, 400))
    west, south, east, north = extent
    for corner in [(west, south), (west, north), (east, south), (east, north)]:
        x, y = projection.project(*corner)
        assert -0.01 <= x <= 500.01
        assert -0.01 <= y <= 400.01
        assert projection.unproject(x, y) == pytest.approx(corner, abs=1e-6)
    assert projection.project(west, north)[1] < projection.project(west, south)[1]
    assert projection.project(west, north)[0] < projection.project(east, north)[0]


def test_a_longitude_past_the_seam_may_be_written_either_way():
    projection = Projection("gall", (-169, -78, 191, 84), Size(360, 200))
    assert projection.locate((-175, 0)) == pytest.approx(projection.locate((185, 0)))
    assert projection.locate((185, 0))[0] == pytest.approx(354)


@pytest.mark.parametrize("name", [FINE, COARSE])
def test_every_outline_closes(name):
    world = topology(name)
    for parcels in [world.parcels, *parcels_by_location(WORLD, world.parcels).values()]:
        assert all(ring[0] == ring[-1] for ring in world.outline(parcels))


def test_the_quick_list_of_countries_is_the_true_one():
    assert country_names() == {parcel.country for parcel in topology(FINE).parcels}


@pytest.mark.parametrize(
    ("country", "owners"),
    [
        ("France", {"Europe", "South America", "Central America", "South Africa"}),
        ("United States of America", {"North America", "North Pacific Ocean"}),
        ("Canada", {"North America", "North Pole"}),
        ("Fiji", {"South Pacific Ocean"}),
        ("Antarctica", {"South Pole"}),
    ],
)
def test_land_is_shared_out_island_by_island(country, owners):
    parcels = [parcel for parcel in topology(FINE).parcels if parcel.country == country]
    assert set(parcels_by_location(WORLD, parcels)) == owners


DRY = {
    "North Pole": (-41, 74),
    "South Pole": (60, -80),
    "Australia": (132, -25),
    "India": (79, 22),
    "China": (105, 33),
    "Russia": (95, 62),
    "Middle East": (45, 23),
    "North Africa": (10, 22),
    "South Africa": (24, -12),
    "North America": (-102, 45),
    "South America": (-58, -12),
}
WET = {
    "North Atlantic Ocean": (-42, 30),
    "South Atlantic Ocean": (-14, -30),
    "Indian Ocean": (76, -25),
    "North Pacific Ocean": (170, 25),
    "South Pacific Ocean": (-130, -32),
    "South China Sea": (134, 16),
}


def seen_from(centre, point):
    lon, lat = math.radians(point[0] - centre[0]), math.radians(point[1])
    tilt = math.radians(max(-65, min(65, centre[1])))
    up = math.cos(tilt) * math.sin(lat) - math.sin(tilt) * math.cos(lat) * math.cos(lon)
    depth = math.sin(tilt) * math.sin(lat) + math.cos(tilt) * math.cos(lat) * math.cos(lon)
    return math.cos(lat) * math.sin(lon), up, depth


@pytest.mark.parametrize("id", WORLD.locations)
def test_a_globe_marks_its_location_alone_and_has_land_and_sea_in_their_places(id):
    frame = globe(WORLD, id, 200, GlobeStyle(SEA, LAND, MARK, BLACK, 0.01))
    image = rasterize(pdf_bytes(Document("", (Page(frame.size, (Place(frame),)),))), 0, 72)
    place, found, expected = WORLD.locations[id], {}, {}
    for name, point in (DRY | WET).items():
        x, up, depth = seen_from(place.points_to or place.spot, point)
        if depth > 0.3:
            pixel = image.getpixel((round(100 + 100 * x), round(100 - 100 * up)))[:3]
            found[name] = ["mark", "land", "sea"][pixel.index(max(pixel))]
            expected[name] = "mark" if name == id else "land" if name in DRY else "sea"
    assert found == expected
    assert found
