"""One-colour typographic ornaments."""

from foliage import (
    acanthus,
    acanthus_side,
    along,
    blade,
    blossom,
    coil,
    drop,
    pointed_leaf,
    scroll,
    stack,
)
from geometry import (
    Spine,
    around,
    box,
    curve,
    disc,
    mirrored,
    place,
    polar,
    shape,
    steps,
    swell,
    union,
    warp,
)
from picture import Picture, silhouette

SQUARE = (0, 0, 100, 100)


def corner() -> Picture:
    arm = union(
        [
            scroll("M50 49C41 42 35 33 35 21", 19.5, 1.55, 3.4, 3.3),
            scroll("M52 3C66 2 69 12 71 18C73 25 77 28 82 28", 11.5, -1.4, 2.6, 2.3),
            along(acanthus_side(), "M60 3.5C72 7 84 5 99.5 1", 0.0001),
            blade("M62 4.5C74 8 84-1 99.5 2", 3.4),
            along(acanthus_side(), "M45 45C54 49 66 45 75 32", 1.25),
            drop("M70 15Q71 9 75 7.5", 2.8),
            disc(97 + 9j, 1.6),
        ]
    )
    leaf = along(acanthus(), "M42 42L1 1", 1.05)
    sprigs = drop("M35 26C33 14 30 6 22 3.5", 4.2) | disc(14 + 2.2j, 1.6)
    knot = blossom(0, 6.5)
    whole = stack(1.1, leaf, mirrored(arm | sprigs, 45), place(knot, 47 + 47j, degrees=-45))
    return silhouette(whole, SQUARE)


def corner_small() -> Picture:
    arm = union(
        [
            scroll("M44 44C38 36 37 28 38 21", 20, 1.3, 6, 5.2),
            blade("M60 5C76 10 84 2 99.5 3", 7),
            drop("M66 8Q76 12 80 20", 7.5),
            drop("M40 38C32 28 29 18 26 8", 9),
        ]
    )
    bud = blade("M42 42L1 1", 14)
    return silhouette(stack(2, mirrored(arm, 45) | bud, disc(46 + 46j, 5.5)), SQUARE)


def divider() -> Picture:
    wing = union(
        [
            scroll("M52 0C40 0 34-11 23-11", 7.2, -1.2, 2.4, 1.9),
            along(acanthus(), "M46 0L84 0", 1.15),
            disc(89, 2.4),
            disc(95.5, 1.6),
            swell(curve("M99 0L180 0"), 1.4, 3.6, 1, 0.7),
        ]
    )
    centre = stack(1.3, shape("M0-12Q3-3 13 0Q3 3 0 12Q-3 3-13 0Q-3-3 0-12Z"), disc(0, 1.8))
    return silhouette(mirrored(mirrored(wing, 0)) | centre, (-180, -12.5, 360, 25))


def fleuron() -> Picture:
    side = union(
        [
            scroll("M1 0C4-16 16-29 30-29", 17, 1.45, 3.8, 3.2),
            along(acanthus_side(), "M5 4C24 14 48 12 76-8", -0.85),
            drop("M2-6C6-24 12-36 21-40", 5.5),
            drop("M1 4Q4 15 11 18", 4.5),
        ]
    )
    stem = along(acanthus(), "M0-8L0-62", 0.72) | blade("M0 3L0 28", 6)
    return silhouette(stack(1.2, stem, mirrored(side), blossom(1j, 7.5)))


def rosette() -> Picture:
    ring = disc(0, 49.5) - disc(0, 47.5)
    beads = around(disc(44, 1.7), 40)
    leaves = around(along(acanthus(), "M4 0L41 0", 1.3), 8)
    buds = around(disc(36, 2.2), 8, 22.5)
    flower = stack(1.2, leaves | buds, disc(0, 12)) - disc(0, 13)
    return silhouette(union([ring, beads, flower, blossom(0, 12, 8)]), (-50, -50, 100, 100))


def border_tile() -> Picture:
    """Two scrolls on a waving stem. The second is the first, turned over."""
    stem = swell(curve("M-50 0C-44-22-24-33 0-33C24-33 44-22 50 0"), 2.6, 5, 2.6)
    curl = coil("M-4-33C16-33 30-18 30 0", 31, 1.05, 0.42)
    flower = blossom(2 + 1j, 14.5, 6)
    leaves = along(acanthus_side(), "M-50 0C-46-14-46-26-58-39", 1.2)
    sprig = drop("M16-31Q28-29 35-35", 5.5) | drop("M-47-8C-42 8-38 24-26 31", 7)
    wave = stack(1.5, union([stem, swell(curl, 2, 5.5, 2.4, 2), leaves, sprig]), flower)
    turned = warp(wave, lambda point: point.conjugate())
    run = union([wave, place(turned, 100), place(turned, -100), place(wave, 200)])
    healed = run.buffer(0.2).buffer(-0.2)
    return silhouette(healed & box(-50, -40, 200, 80), (-50, -40, 200, 80))


def laurel() -> Picture:
    bough = [polar(80, degrees) for degrees in steps(84, -48, 80)]
    spine = Spine(bough)
    stem = swell(curve("M-22 94Q-8 82 8.4 79.6") + bough[1:], 3.4, 2, 1.2)
    sprays = [place(pointed_leaf(), spine.at(1), 0.27, -140)]
    for t in steps(0.96, 0.05, 9):
        start, ahead = spine.at(t), spine.heading(t) * (36 - 10 * t)
        for lean in (polar(1, 24), polar(1, -42)):
            middle, tip = start + ahead * lean * 0.5, start + ahead * lean * polar(1, -3)
            path = f"M{start.real} {start.imag}Q{middle.real} {middle.imag} {tip.real} {tip.imag}"
            sprays.append(along(pointed_leaf(), path))
    berries = union(disc(spine.at(t, 14.5), 2.1) for t in steps(0.1, 0.9, 8))
    return silhouette(mirrored(stack(1, *sprays, berries) | stem))
