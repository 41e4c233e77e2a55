"""Map furniture in full colour."""

from foliage import blade, drop, scroll
from geometry import (
    around,
    bend,
    box,
    bundle,
    curve,
    disc,
    hatch,
    line,
    mirrored,
    place,
    polar,
    polygon,
    shape,
    sliver,
    steps,
    union,
)
from picture import BLUE, CREAM, DARK_GOLD, DARK_RED, GOLD, INK, RED, SAND, Picture


def compass_rose() -> Picture:
    """The pivot is at the centre of the view, so that letters are easy to set around it."""
    art = Picture((-500, -500, 1000, 1000))
    _dial(art)
    _points(art, 16, 11.25, 212, 13, INK)
    _points(art, 8, 22.5, 250, 24, DARK_GOLD)
    _points(art, 4, 45, 318, 38, BLUE)
    _lily(art)
    _points(art, 4, 0, 400, 50, RED)
    art.fill(disc(0, 46), GOLD, 4)
    art.fill(around(disc(35, 4), 16))
    art.fill(disc(0, 23), DARK_RED, 3)
    art.fill(disc(0, 8), CREAM)
    return art


def _dial(art: Picture) -> None:
    art.fill(disc(0, 306), GOLD, 6)
    art.fill(around(disc(295, 4), 64))
    art.fill(disc(0, 284), CREAM, 3)
    art.stroke(bundle(line([polar(266, a), polar(284, a)]) for a in steps(0, 360, 129)[1:]), 2.2)
    sector = polygon([0, polar(300, 0), polar(300, 5.625)])
    art.fill(around(sector & disc(0, 266) - disc(0, 255), 32))
    art.stroke(bundle(disc(0, radius).boundary for radius in (266, 255)), 2.4)
    art.fill(disc(0, 176), SAND, 2.4)
    art.stroke(disc(0, 186).boundary, 1.6)


def _points(art: Picture, count: int, first: float, reach: float, half: float, colour: str) -> None:
    waist = half if count == 4 else 110
    for side, paint in ((1j, colour), (-1j, CREAM)):
        facet = polygon([0, waist + half * side, reach])
        facets = [place(facet, degrees=first + 360 * n / count) for n in range(count)]
        art.fill(union(facets), paint, 3.4 if count == 4 else 2.4)


def _lily(art: Picture) -> None:
    petal = drop("M4-8C8-44 30-62 42-44Q47-36 43-28", 15) | scroll(
        "M4 0Q6 14 16 15", 8, -0.7, 6, 3.6
    )
    art.fill(place(mirrored(petal), -410j), GOLD, 3)
    art.fill(place(blade("M0 0L0-86", 26), -410j), RED, 3)
    art.fill(box(-19, -419, 38, 11), GOLD, 3)


def banner() -> Picture:
    """A level ribbon, so that a straight line of text sits well on it."""
    art = Picture()
    tail = shape("M330-8C390-24 430 6 500-12Q478 20 458 42Q482 60 498 88C430 106 390 76 330 92Z")
    art.fill(mirrored(tail), SAND)
    art.stroke(hatch(mirrored(tail & box(400, -50, 28, 200)), 6, 90), 1.3)
    trims = ("M380-2C420 0 446 8 484 0", "M330 80C390 64 430 94 480 80")
    art.fill(mirrored(union(line(curve(trim)).buffer(1.6) for trim in trims)), RED)
    art.stroke(mirrored(tail).boundary, 3.4)
    fold = mirrored(shape("M400 38C400 66 340 62 330 92L330 38Z"))
    art.fill(fold, DARK_GOLD, 3.4)
    art.stroke(hatch(fold, 5, 90), 1.6)
    top = curve("M-400-44Q-400-60-372-60C-200-52 200-52 372-60Q400-60 400-44")
    face = polygon(top + [point + 104j - 2j * max(point.imag + 56, 0) for point in top[::-1]])
    art.fill(face, CREAM)
    for y in (12, 92):
        art.fill(place(line(top), y * 1j).buffer(1.6) & box(-372, -99, 744, 200), RED)
    cuts = [
        sliver(bend(complex(x, -56), complex(x, 42)), 0.7 + n * 0.45)
        for n, x in enumerate(steps(362, 394, 7))
    ]
    art.fill(mirrored(union(cuts)) & face)
    art.stroke(face.boundary, 3.6)
    return art
