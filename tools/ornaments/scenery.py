"""Clouds, sea and hills."""

from itertools import pairwise

from geometry import (
    Shape,
    Spine,
    bend,
    box,
    curve,
    disc,
    hatch,
    place,
    polygon,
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
    puffs: Puffs = [(245, -78, 72), (345, -42, 52), (150, -40, 52), (420, -10, 36)]
    return _cloud([*puffs, (85, -8, 34), (262, -12, 50)], 520)


def cloud_2() -> Picture:
    puffs: Puffs = [(205, -44, 58), (395, -28, 48), (300, -20, 46), (115, -12, 42)]
    return _cloud([*puffs, (480, -4, 34), (215, 2, 38)], 600)


def billow(centre: complex, radius: float) -> Shape:
    """A wide puff with a cauliflower edge."""
    lobes = ((-1.08 + 0.16j, 0.4), (-0.68 - 0.26j, 0.44), (-0.08 - 0.5j, 0.55))
    lee = ((0.56 - 0.28j, 0.42), (0.98 + 0.06j, 0.34), (1.2 + 0.44j, 0.3))
    edge = [disc(centre + offset * radius, radius * size) for offset, size in (*lobes, *lee)]
    return union([disc(centre + radius * 0.4j, radius * 1.3, radius * 0.8), *edge])


def _cloud(puffs: Puffs, width: float) -> Picture:
    art = Picture(ink=CLOUD_INK)
    bodies = [billow(complex(x, y), radius) & box(0, -300, width, 308) for x, y, radius in puffs]
    bank = union([sliver(bend(9j, width + 9j), 20), sliver(bend(60 + 25j, width * 0.72 + 25j), 18)])
    bank |= union(disc(complex(x, 6), radius * 1.25, 15) for x, _, radius in puffs)
    whole = union([bank, *bodies]).buffer(2).buffer(-2)
    shade, creases = shadow(whole, -10 - 20j), []
    for index, body in enumerate(bodies):
        front, behind = union(bodies[index + 1 :]), union(bodies[:index])
        shade |= (place(body, 13).union(place(body, 7 - 4j)) & behind) - body - front
        creases.append((shadow(body, 3.4j) & behind) - front)
    art.fill(whole, CLOUD_WHITE)
    art.fill(shade, CLOUD_SHADE)
    art.stroke(hatch(shade, 6), 1.4)
    art.fill(union(creases), CLOUD_INK)
    art.stroke(whole.boundary, 2.8)
    streaks = ((0.72, 0.93, 31), (0.34, 0.8, 44))
    cuts = [bend(complex(a * width, y), complex(b * width, y)) for a, b, y in streaks]
    art.fill(union(sliver(cut, 3) for cut in cuts), CLOUD_INK)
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
    _peak(art, "M70 18Q60 34 46 46", "M70 18L76 27L79 26Q87 42 100 49", "M70 18Q67 28 73 35L72 48")
    _peak(
        art,
        "M41 2L27 28L23 26Q14 46 0 52",
        "M41 2L50 18L53 18Q62 44 82 55",
        "M41 2L39 17L45 27L41 37L48 54",
    )
    art.fill(
        union(sliver(curve(gully), 1.6) for gully in ("M27 28Q27 39 19 49", "M36 30Q35 42 30 51"))
    )
    return art.engraving()


def _peak(art: Picture, lit: str, dark: str, ridge: str) -> None:
    art.fill(polygon(curve(lit)[::-1] + curve(dark)), CREAM)
    art.stroke(hatch(polygon(curve(ridge)[::-1] + curve(dark)), 3.6, 118), 1.4)
    for path, weight in ((lit, 2.2), (dark, 3), (ridge, 2)):
        pen = Spine(curve(path))
        nibs = [disc(pen.at(t), weight * (1.15 - t * t) / 2) for t in steps(0, 1, 60)]
        art.fill(union((a | b).convex_hull for a, b in pairwise(nibs)))
