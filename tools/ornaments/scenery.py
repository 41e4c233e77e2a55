"""Clouds, sea and hills."""

from geometry import (
    Shape,
    bend,
    box,
    curve,
    disc,
    hatch,
    lines,
    polar,
    shadow,
    shape,
    sliver,
    steps,
    swell,
    union,
)
from picture import CREAM, INK, Picture

CLOUD_WHITE = "#fffaec"
CLOUD_SHADE = "#e6e2d2"
CLOUD_INK = "#5d5a55"

# x, y and radius, from the back to the front.
Puffs = list[tuple[float, float, float]]


def cloud_1() -> Picture:
    puffs: Puffs = [(255, -112, 66), (335, -72, 52), (175, -78, 52), (405, -32, 40)]
    return _cloud([*puffs, (105, -34, 42), (285, -30, 50), (195, -16, 42)], 520)


def cloud_2() -> Picture:
    puffs: Puffs = [(200, -66, 50), (405, -48, 42), (280, -48, 42), (125, -28, 38)]
    return _cloud([*puffs, (480, -16, 32), (345, -14, 36), (215, -6, 34)], 600)


def billow(centre: complex, radius: float) -> Shape:
    """A puff with a cauliflower edge."""
    lobes = ((-195, 0.4), (-152, 0.46), (-100, 0.52), (-48, 0.43), (-6, 0.38), (35, 0.36))
    edge = [disc(centre + polar(radius * 0.7, angle), radius * size) for angle, size in lobes]
    return union([disc(centre + radius * 0.15j, radius * 0.9), *edge])


def _cloud(puffs: Puffs, width: float) -> Picture:
    art = Picture(ink=CLOUD_INK)
    sky = box(0, -300, width, 300)
    bodies = [billow(complex(x, y), radius) & sky for x, y, radius in puffs]
    bank = shape(f"M0 0Q60-6 90-22L{width - 90} -22Q{width - 60} -6 {width} 0Z")
    whole = union([bank, *bodies]).buffer(0.1)
    art.fill(whole, CLOUD_WHITE)
    shade = shadow(whole, -12 - 17j)
    creases = []
    for index, body in enumerate(bodies):
        front = union(bodies[index + 1 :])
        behind = union(bodies[:index])
        shade |= (shadow(body, -15 - 13j) - front) & whole
        creases.append((shadow(body, 1.6 + 4.2j) & behind.buffer(2)) - front)
    art.fill(shade, CLOUD_SHADE)
    art.stroke(hatch(shade, 6.5), 1.7)
    art.fill(union(creases), CLOUD_INK)
    art.stroke(whole.boundary, 3.4)
    streaks = ((0.14, 0.62, 12), (0.68, 0.92, 12), (0.36, 0.78, 23))
    cuts = [bend(complex(a * width, y), complex(b * width, y)) for a, b, y in streaks]
    art.fill(union(sliver(cut, 3.4) for cut in cuts), CLOUD_INK)
    return art


def sea(art: Picture, left: float, right: float, level: float) -> None:
    """Rows of engraved swell, the first of which hides the keel."""
    for row in range(5):
        inset = (0, 26, 8, 80, 150)[row] + row * 8
        crests = steps(left + inset, right - inset, (9, 8, 8, 6, 5)[row])
        pitch, y = crests[1] - crests[0], level + row * 14
        waves = [
            curve(f"M{x} {y}c{pitch * 0.4} 12 {pitch * 0.7} -2 {pitch} -9") for x in crests[:-1]
        ]
        if row == 0:
            crest = "".join(f"L{p.real} {p.imag}" for wave in waves for p in wave)
            art.fill(shape(f"M{left} {y + 90}{crest}V{y + 90}Z"), CREAM)
        art.fill(union(swell(wave, 0.6, 9 - row * 1.3, 5 - row * 0.6, 0.6) for wave in waves), INK)


def mountain() -> Picture:
    art = Picture()
    peaks = (
        ("M46 46Q60 34 70 18L76 27L79 26Q87 40 100 49", "M70 18L69 29L74 35L72 48L100 49L79 20Z"),
        (
            "M0 52Q14 44 23 26L27 28L41 2L50 18L53 18Q62 42 82 55",
            "M41 2L39 17L45 27L41 37L49 55L82 55L60 10Z",
        ),
    )
    for skyline, dark_side in peaks:
        body = shape(skyline)
        art.fill(body, CREAM)
        art.stroke(hatch(shape(dark_side) & body, 3.8, 118), 1.6)
        art.stroke(lines(skyline), 2.3)
    ridges = ("M41 2L39 17L45 27L41 37L48 54", "M70 18L69 29L73 35", "M26 28Q27 38 20 48")
    art.stroke(lines(*ridges), 1.7)
    return art.engraving()
