"""Redraw templates/victorian/art/: python tools/ornaments/draw.py [NAME ...]"""

import sys
from collections.abc import Callable
from pathlib import Path

import airship
import balloons
import chart
import scenery
import scrollwork
import ships
from picture import Picture

ART = Path(__file__).resolve().parents[2] / "templates/victorian/art"

DRAWINGS: list[Callable[[], Picture]] = [
    airship.airship,
    airship.airship_line,
    balloons.airship_blue,
    balloons.balloon,
    chart.banner,
    chart.compass_rose,
    ships.sailing_ship,
    ships.steamer,
    scenery.cloud_1,
    scenery.cloud_2,
    scenery.mountain,
    scrollwork.border_tile,
    scrollwork.corner,
    scrollwork.corner_small,
    scrollwork.divider,
    scrollwork.fleuron,
    scrollwork.laurel,
    scrollwork.rosette,
]


def main(names: list[str]) -> None:
    drawings = {drawing.__name__.replace("_", "-"): drawing for drawing in DRAWINGS}
    if unknown := sorted(set(names) - drawings.keys()):
        raise SystemExit(f"no drawing named {unknown[0]}; choose from {', '.join(drawings)}")
    for name in names or drawings:
        svg = drawings[name]().svg()
        (ART / f"{name}.svg").write_text(svg, encoding="utf-8", newline="\n")
        print(f"{name}.svg: {len(svg) / 1000:.1f} KB")


if __name__ == "__main__":
    main(sys.argv[1:])
