"""Which location each piece of land belongs to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from cardgen.atlas.mapfile import MapFile
from cardgen.atlas.projection import Extent
from cardgen.atlas.topology import Parcel
from cardgen.drawing.geometry import Point
from cardgen.drawing.polygons import Polygons

NOBODY = ""


def parcels_by_location(chart: MapFile, parcels: Iterable[Parcel]) -> dict[str, list[Parcel]]:
    """Each location's parcels, by its id."""
    named = {country: id for id, place in chart.locations.items() for country in place.countries}
    claims = [(id, box) for id, place in chart.locations.items() for box in place.claims]
    fallbacks = [(fallback.location, fallback.box) for fallback in chart.fallback_boxes]
    seas = [(id, Polygons([ring])) for id, at in chart.locations.items() for ring in at.waters]
    shares = defaultdict(list)
    for parcel in parcels:
        owner = (
            _first_box(claims, parcel.middle)
            or named.get(parcel.country)
            or _first_box(fallbacks, parcel.middle)
            or _first_sea(seas, parcel.middle)
        )
        shares[owner].append(parcel)
    return dict(shares)


def _first_box(boxes: list[tuple[str, Extent]], point: Point) -> str:
    lon, lat = point
    for id, (west, south, east, north) in boxes:
        if south <= lat <= north and (lon - west) % 360 <= east - west:
            return id
    return NOBODY


def _first_sea(seas: list[tuple[str, Polygons]], point: Point) -> str:
    lon, lat = point
    for id, water in seas:
        if any(water.holds((lon + turn, lat), even_odd=True) for turn in (0, 360, -360)):
            return id
    return NOBODY
