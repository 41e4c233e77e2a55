"""The parts of printers' flowers: scrolls, drops, leaves and blossoms, as filled outlines."""

import math

from geometry import (
    Curve,
    Shape,
    Spine,
    around,
    curve,
    disc,
    mirrored,
    place,
    polar,
    shape,
    sliver,
    swell,
    union,
    unit,
    warp,
)


def coil(path: str, radius: float, turns: float, shrink: float = 0.36) -> Curve:
    """A stem that runs on into a spiral, clockwise for positive turns.

    Each turn is `shrink` times the size of the last.
    """
    points = curve(path)
    heading = unit(points[-1] - points[-2])
    for degrees in range(2, round(abs(turns) * 360), 4):
        stride = radius * shrink ** (degrees / 360) * math.radians(4)
        points.append(points[-1] + heading * polar(stride, math.copysign(degrees, turns)))
    return points


def scroll(path: str, radius: float, turns: float, weight: float, ball: float) -> Shape:
    """A coil that swells from a hairline and ends in a ball, tucked inside the last turn."""
    points = coil(path, radius, turns)
    hair = weight * 0.3
    inward = unit(points[-1] - points[-2]) * math.copysign(1, turns) * 1j
    stem = swell(points, hair, weight * 1.5, weight * 1.5, hair / 2, hair * 1.3)
    return stem | disc(points[-1] + inward * (ball - hair * 0.65), ball)


def drop(path: str, width: float) -> Shape:
    """A comma stroke: a hairline that fattens to a round end."""
    points = curve(path)
    body = swell(points, width * 0.1, width * 0.1, width * 0.45, width * 1.05, width)
    return body | disc(points[-1], width / 2)


def blade(path: str, width: float) -> Shape:
    """A slender leaf, widest near its point."""
    return swell(curve(path), width * 0.12, width * 0.1, width * 1.5, width * 1.6, 0)


def stack(gap: float, *shapes: Shape) -> Shape:
    """Each shape laid over the last, parted from it by a white line."""
    result = union([])
    for upper in shapes:
        result = (result - upper.buffer(gap)) | upper
    return result


def along(leaf: Shape, path: str, breadth: float = 1) -> Shape:
    """Bend a leaf that is drawn from x = 0 to 100 along a path. A negative breadth flips it."""
    spine = Spine(curve(path))
    scale = breadth * spine.length / 100
    bent = warp(leaf.segmentize(1), lambda p: spine.at(p.real / 100, p.imag * scale))
    return bent.buffer(0)


def acanthus_side() -> Shape:
    """Half an acanthus leaf: three toothed lobes and a tip, above its midrib."""
    outline = shape(
        "M0 1L0-1C12-2 19-8 22-15Q24-21 31-23Q30-19 32-17Q36-23 44-24Q40-19 40-15Q39-10 33-6"
        "Q42-9 46-15Q50-21 57-21Q55-18 56-15Q61-19 68-18Q64-15 63-12Q61-8 55-5"
        "Q64-6 69-11Q75-16 84-14Q79-11 78-8Q77-5 73-3Q86-9 100 0Q85 3 60 2Z"
    )
    veins = ("M12-1Q27-5 35-16", "M32-1Q49-4 58-13")
    return outline - union(sliver(curve(vein), 1.7) for vein in veins)


def acanthus() -> Shape:
    return mirrored(acanthus_side(), 0) - sliver(curve("M8 0L90 0"), 2.4)


def pointed_leaf() -> Shape:
    outline = mirrored(shape("M0 0C15-4 22-17 45-17C68-17 82-5 100 0Z"), 0)
    return outline - sliver(curve("M10 0L86 0"), 4.5)


def blossom(centre: complex, radius: float, petals: int = 5) -> Shape:
    petal = mirrored(shape("M0 0L5.4-3.3C8.5-5 10-2 10 0Z"), 0)
    fitted = warp(petal, lambda p: complex(p.real, p.imag * 5 / petals))
    return place(stack(0.9, around(fitted, petals, -90), disc(0, 2.2)), centre, radius / 10)
