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
    Shape,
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
            scroll("M50 49C42 42 38 33 38 22", 19, 1.55, 3.1, 3.2),
            scroll("M55 4.4C68 4 71 13 73 19C75 25 79 28 84 28", 11, -1.4, 2.4, 2.2),
            blade("M64 6C76 9 84 0 100 2.5", 3.4),
            along(acanthus_side(), "M49 49C58 49 68 45 78 34", 0.95),
            drop("M37.5 28C35 15 33 7 26 3.6", 4),
            disc(18.5 + 2.6j, 1.6),
            disc(97.5 + 9.5j, 1.6),
        ]
    )
    leaf = along(acanthus(), "M42 42L1 1", 0.8)
    knot = place(blossom(0, 6.5), 48 + 48j, degrees=-45)
    return _in_square(stack(1, leaf, mirrored(arm, 45), knot))


def corner_small() -> Picture:
    arm = union(
        [
            scroll("M47 46C41 39 40 31 41 23", 20, 1.3, 5.4, 5),
            blade("M64 7C78 11 86 2 102 4", 6.5),
            drop("M72 10Q82 13 86 21", 7),
            drop("M35.5 26C33 20 32 14 28 7", 7.5),
        ]
    )
    bud = along(pointed_leaf(), "M38 38L2 2", 0.9)
    return _in_square(stack(2, mirrored(arm, 45), bud, disc(47 + 47j, 5.5)))


def _in_square(ornament: Shape) -> Picture:
    left, top, right, _ = ornament.bounds
    scale = 99.6 / (right - left)
    return silhouette(place(ornament, 0.2 + 0.2j - complex(left, top) * scale, scale), SQUARE)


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
    leaves = around(along(acanthus(), "M7 0L41 0", 1.2), 4, 45)
    buds = around(along(pointed_leaf(), "M24 0L41 0", 1.2), 4)
    buds |= around(mirrored(drop("M15 0C24 1 28 4 31 11", 3.6), 0), 4)
    foliage = stack(1.3, buds, leaves) - disc(0, 13.4)
    return silhouette(union([ring, beads, foliage, blossom(0, 12, 8)]), (-50, -50, 100, 100))


def border_tile() -> Picture:
    """Two scrolls on a waving stem. The second is the first, turned over."""
    stem = swell(curve("M-50 0C-42-20-26-34 0-34C26-34 42-20 50 0"), 3, 5, 3)
    curl = swell(coil("M-4-34C16-34 30-19 30-1", 31, 1.05, 0.42), 3, 6, 2.6, 2.4)
    foliage = [
        along(acanthus(), "M-45-11C-44 8-38 25-17 36.5", 0.78),
        drop("M8-33Q28-31 38-35", 6),
    ]
    wave = stack(1.5, union([stem, curl, *foliage]), blossom(2, 15.5, 6))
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
