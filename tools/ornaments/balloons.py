"""Netted aircraft: the blue dirigible, heading right, and the balloon."""

from itertools import pairwise

from envelope import Envelope
from fittings import anchor, arched_window, crows_feet, pennant, propeller, star
from geometry import (
    Curve,
    Shape,
    Spine,
    bend,
    box,
    bundle,
    curve,
    disc,
    hatch,
    line,
    lines,
    place,
    polar,
    polygon,
    shadow,
    shape,
    sliver,
    steps,
    union,
)
from picture import BLUE, CREAM, DARK_BLUE, DARK_GOLD, GOLD, RED, SAND, WOOD, Picture
from shapely import affinity

SPINDLE = Envelope(440, 128, 0.95)
BOOM = 205
PROFILE = Spine(curve("M0-200C112-200 200-116 200-4C200 120 84 190 40 286"))


def airship_blue() -> Picture:
    art = Picture()
    pennant(art, SPINDLE.at(0, -90), 66, RED, 1.1)
    _rudder(art)
    _spindle(art)
    _boom(art)
    _carriage(art)
    # Drawn heading left like its sister, so that their fittings are the same.
    return art.flipped()


def _rudder(art: Picture) -> None:
    head, foot, clew = SPINDLE.at(0.78, 90), complex(340, BOOM), 478 + 196j
    sail = polygon([*bend(head, 420 + 90j, clew), *bend(clew, 410 + 190j, foot)])
    art.fill(sail, CREAM)
    art.fill(sail & union(box(300, y, 200, 24) for y in (88, 136, 184)), BLUE, 1.4)
    art.stroke(sail.boundary, 3)
    art.stroke(line([clew, 440]), 1.6)


def _spindle(art: Picture) -> None:
    for end in (-1, 1):
        art.fill(
            polygon([end * 420 - 6j, end * 492, end * 420 + 6j]) | disc(end * 450, 9), GOLD, 2.2
        )
    art.fill(SPINDLE.gore(), BLUE)
    art.fill(SPINDLE.gore(38, 90), DARK_BLUE)
    art.fill(SPINDLE.gore(-52, -26), "#5b8fa8")
    for first, last in ((-0.78, -0.7), (0.7, 0.78), (-1, -0.9), (0.9, 1)):
        art.fill(SPINDLE.belt(first, last), GOLD, 2.2)
    art.fill(SPINDLE.shading(0.3, 10, 4))
    art.stroke(SPINDLE.net(steps(-0.7, 0.7, 13), -90, -10, 4), 1.9, CREAM)
    art.fill(SPINDLE.gore(-12, 14) & SPINDLE.belt(-0.7, 0.7), CREAM, 2.2)
    spots = [SPINDLE.at(u, 1) for u in steps(-0.583, 0.583, 11)]
    art.fill(union(star(spot, 20 - abs(spot) / 36, 8) for spot in spots), DARK_BLUE)
    art.stroke(SPINDLE.gore().boundary, 4.6)


def _boom(art: Picture) -> None:
    knots = steps(-0.7, 0.7, 13)
    art.stroke(SPINDLE.net(knots, 14, 84, 2), 1.6, SAND)
    cleats = [complex(x, BOOM) for x in steps(-300, 300, 12)]
    art.stroke(crows_feet([SPINDLE.at(u, 88) for u in knots], cleats), 1.9)
    art.fill(line([complex(-335, BOOM), complex(345, BOOM)]).buffer(4.5), WOOD, 2)
    art.fill(disc(complex(-340, BOOM), 8) | disc(complex(345, BOOM), 8), GOLD, 2)
    stays = [line([complex(x * 1.9, BOOM), complex(x, 252)]) for x in (-135, -70, 0, 70, 135)]
    art.stroke(bundle([*stays, line([complex(-300, BOOM), -300 + 268j])]), 2.2)
    art.fill(anchor(-300 + 270j, 0.85))


def _carriage(art: Picture) -> None:
    art.stroke(lines("M150 268L208 294L140 326"), 2.2)
    art.fill(box(150, 290, 66, 8), GOLD, 1.8)
    propeller(art, 220 + 294j, 62)
    body = shape(
        "M-146 256L146 256Q166 300 140 330Q130 340 110 340L-110 340Q-176 338-196 292L-150 292Z"
    )
    art.fill(body, BLUE)
    art.fill(body & box(-200, 256, 400, 40), CREAM, 2)
    art.stroke(hatch(body & box(-200, 322, 400, 30), 4.5), 1.6)
    art.stroke(body.boundary, 3.4)
    art.fill(union(arched_window(x, 264, 19, 25) for x in steps(-132, 116, 9)), DARK_BLUE, 1.6)
    art.fill(union(box(x, 305, 46, 11) for x in steps(-132, 89, 5)), GOLD, 1.4)
    art.fill(lines("M-200 294L156 296").buffer(3.4) | disc(-204 + 292j, 8), GOLD, 1.8)
    art.fill(shape("M-166 258Q-140 238-100 236L100 236Q140 238 166 258Z"), DARK_BLUE, 2.6)
    art.fill(lines("M-166 257L166 257").buffer(2.8), GOLD, 1.6)


def balloon() -> Picture:
    art = Picture()
    pennant(art, -200j, 58, RED, 0.9)
    _silk(art)
    _festoons(art)
    _basket(art)
    return art


def _on_silk(t: float, longitude: float) -> complex:
    edge, turn = PROFILE.at(t), polar(1, longitude)
    return complex(edge.real * turn.imag, edge.imag + 0.1 * edge.real * turn.real)


def _meridian(longitude: float, first: float = 0, last: float = 1) -> Curve:
    return [_on_silk(t, longitude) for t in steps(first, last, 80)]


def _parallel(t: float) -> Curve:
    return [_on_silk(t, longitude) for longitude in steps(-90, 90, 60)]


def _zone(upper: float, lower: float) -> Shape:
    right, left = _meridian(90, upper, lower), _meridian(-90, lower, upper)
    return polygon(_parallel(upper) + right + _parallel(lower)[::-1] + left)


def _silk(art: Picture) -> None:
    whole = polygon(_meridian(90) + _parallel(1)[::-1] + _meridian(-90)[::-1])
    art.fill(whole, CREAM)
    for west, east in list(pairwise(steps(-90, 90, 12)))[1::2]:
        art.fill(polygon(_meridian(west) + _meridian(east)[::-1]), RED, 1.6)
    art.fill(_zone(0.42, 0.53), DARK_BLUE)
    cuts = [sliver(_meridian(20 + 6 * n, 0.05, 1), 0.9 + 0.4 * n) for n in range(10)]
    art.fill(union(cuts) & whole)
    for longitude in steps(-65.5, 65.5, 9):
        flat = affinity.scale(star(0, 20, 8), polar(1, longitude).real, 1)
        art.fill(place(flat, _on_silk(0.477, longitude)), GOLD)
    art.fill(_zone(0.001, 0.13), GOLD, 2.2)
    art.stroke(whole.boundary, 4.4)
    art.fill(union(line(_parallel(t)).buffer(4) for t in (0.42, 0.53)), GOLD, 1.8)


def _festoons(art: Picture) -> None:
    longitudes = steps(-81.8, 81.8, 8)
    knots = [_on_silk(0.545, longitude) for longitude in longitudes]
    lower = [_on_silk(0.78, longitude) for longitude in longitudes]
    art.stroke(bundle(line(_meridian(longitude, 0.55, 0.78)) for longitude in longitudes), 1.8)
    art.fill(_zone(0.97, 1), GOLD, 2.2)
    art.stroke(crows_feet(lower, [complex(x, 330) for x in steps(-54, 54, 7)]), 1.8)
    for a, b in pairwise(knots):
        sag = 46j - (a.real + b.real) * 0.04
        art.fill(polygon(bend(a, a + sag, b + sag, b) + bend(b, (a + b + sag) / 2, a)), GOLD, 2)
    art.fill(union(disc(knot, 6) for knot in knots), CREAM, 1.8)


def _basket(art: Picture) -> None:
    art.stroke(bundle(line([complex(x, 330), complex(x * 1.1, 378)]) for x in steps(-52, 52, 5)), 2)
    art.fill(lines("M-58 330L58 330").buffer(4), WOOD, 2)
    basket = shape("M-62 378L62 378Q62 420 48 444L-48 444Q-62 420-62 378Z")
    art.fill(basket, GOLD)
    art.fill(shadow(basket, -24 - 6j), DARK_GOLD)
    art.stroke(bundle([hatch(basket, 9, 40), hatch(basket, 9, -40)]), 1.4)
    art.stroke(basket.boundary, 3)
    art.fill(lines("M-64 378L64 378", "M-48 444L48 444").buffer(5), WOOD, 2.2)
    sack = shape("M0 0L0 12C14 22 13 38 0 38C-13 38-14 22-1 12L-1 0Z")
    art.fill(union(place(sack, complex(x, 383)) for x in (-34, 8, 66)), CREAM, 2)
    art.stroke(lines("M-66 380Q-90 400-92 432"), 1.8)
    art.fill(anchor(-92 + 434j, 0.75))
