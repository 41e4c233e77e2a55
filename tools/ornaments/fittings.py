"""Flags, propellers and other gear that the vessels share."""

from geometry import (
    Shape,
    bundle,
    curve,
    disc,
    line,
    lines,
    mirrored,
    place,
    polar,
    polygon,
    shape,
    swell,
    warp,
)
from picture import CREAM, GOLD, SAND, Picture


def pennant(art: Picture, foot: complex, height: float, colour: str, size: float = 1) -> None:
    """Flies to the right, or to the left for a negative size."""
    head, scale = foot - height * 1j, abs(size)
    cloth = shape("M0 4C22-6 38 12 60 8Q80 4 104 2Q88 14 70 19Q86 22 98 27C60 36 36 20 0 32Z")
    art.fill(warp(cloth, lambda p: head + complex(p.real * size, p.imag * scale)), colour, 2.2)
    art.stroke(line([foot, head]), 3.4 * scale)
    art.fill(disc(head - 3j * scale, 4.5 * scale), GOLD, 1.8)


def propeller(art: Picture, hub: complex, radius: float) -> None:
    vane = shape("M0 0C-5-25-22-55-17-82C-13-106 14-106 17-82C19-55 5-25 0 0Z")
    for degrees, colour in ((8, CREAM), (188, SAND)):
        art.fill(place(vane, hub, radius / 100, degrees), colour, 2.4)
        art.stroke(place(lines("M0-10Q4-50 1-86"), hub, radius / 100, degrees), 1.2)
    art.fill(disc(hub, radius * 0.15, radius * 0.11), GOLD, 2)


def anchor(ring: complex, size: float) -> Shape:
    half = swell(curve("M0 40Q14 39 19 26"), 5, 3) | shape("M21 20L22 31L13 27Z")
    shank = lines("M0 6L0 42", "M-10 13L10 13").buffer(1.9) | (disc(2j, 5) - disc(2j, 2.4))
    return place(mirrored(half) | shank, ring, size)


def star(centre: complex, radius: float, rays: int, waist: float = 0.42) -> Shape:
    reach = [radius, radius * waist] * rays
    return polygon(centre + polar(r, 180 * n / rays - 90) for n, r in enumerate(reach))


def arched_window(x: float, y: float, width: float, height: float) -> Shape:
    half = width / 2
    return shape(f"M{x} {y + height}v{half - height}a{half} {half} 0 0 1 {width} 0V{y + height}Z")


def crows_feet(knots: list[complex], cleats: list[complex]) -> Shape:
    """Ropes that gather each pair of knots into one fall."""
    ropes = []
    for left, right, cleat in zip(knots, knots[1:], cleats, strict=False):
        fork = (left + right) / 2 * 0.58 + cleat * 0.42
        ropes += [line([left, fork, right]), line([fork, cleat])]
    return bundle(ropes)
