"""Which location each piece of land belongs to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from cardgen.atlas.mapfile import MapFile
from cardgen.atlas.projection import Extent
from cardgen.atlas.topology import Parcel
from cardgen.drawing.geometry import Point

NOBODY = ""


def share_out(chart: MapFile, parcels: Iterable[Parcel]) -> dict[str, list[Parcel]]:
    """Each location's parcels, by its id."""
    named = {country: id for id, place in chart.locations.items() for country in place.countries}
    claims = [(id, box) for id, place in chart.locations.items() for box in place.claims]
    fallbacks = [(fallback.location, fallback.box) for fallback in chart.fallback_boxes]
    shares = defaultdict(list)
    for parcel in parcels:
        owner = (
            _first_box(claims, parcel.middle)
            or named.get(parcel.country)
            or _first_box(fallbacks, parcel.middle)
            or _sea_around(chart, parcel.middle)
        )
        shares[owner].append(parcel)
    return dict(shares)


def _first_box(boxes: list[tuple[str, Extent]], point: Point) -> str:
    lon, lat = point
    for id, (west, south, east, north) in boxes:
        if south <= lat <= north and (lon - west) % 360 <= east - west:
            return id
    return NOBODY


def _sea_around(chart: MapFile, point: Point) -> str:
    turns = [(point[0] + turn, point[1]) for turn in (0, 360, -360)]
    for id, place in chart.locations.items():
        if any(encloses(water, turned) for water in place.waters for turned in turns):
            return id
    return NOBODY


def encloses(ring: Sequence[Point], point: Point) -> bool:
    x, y = point
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise([*ring, *ring[:1]])
    )
    return crossings % 2 == 1
