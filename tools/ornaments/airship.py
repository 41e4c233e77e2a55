"""The red airship: a striped envelope over a flying galleon, heading left."""

from itertools import pairwise

from envelope import Envelope
from fittings import anchor, arched_window, crows_feet, pennant, propeller, star
from foliage import scroll
from geometry import (
    Spine,
    around,
    bend,
    box,
    bundle,
    curve,
    disc,
    hatch,
    line,
    lines,
    place,
    polygon,
    shadow,
    shape,
    sliver,
    steps,
    union,
    warp,
    within,
)
from picture import CREAM, DARK_GOLD, DARK_RED, GOLD, INK, RED, SAND, WOOD, Picture

BAG = Envelope(410, 138, 0.66, 0.1)
HEM = 36
KNOTS = steps(-0.7, 0.7, 11)
SHEER = "M-212 222C-150 262 40 268 120 252"


def airship() -> Picture:
    art = Picture()
    pennant(art, BAG.at(-0.42, -90), 62, RED)
    pennant(art, BAG.at(0.12, -90), 66, RED)
    _fins(art)
    _bag(art)
    _rigging(art)
    _valance(art)
    _medallion(art, BAG.at(-0.1, -12))
    _deck(art)
    _hull(art)
    return art


def airship_line() -> Picture:
    return airship().engraving(solid=(INK, DARK_RED), hatched=(RED,))


def _fins(art: Picture) -> None:
    root, tips = 300 + 0j, [392 - 158j, 452 - 128j, 484 - 78j, 486 - 24j]
    for flip in (lambda p: p, lambda p: p.conjugate()):
        lead = polygon([root, *bend(236 - 80j, 300 - 150j, tips[0])])
        art.fill(warp(lead, flip), RED, 3)
        for index, (a, b) in enumerate(pairwise(tips)):
            web = polygon([root, *bend(a, (a + b) / 2 * 0.86 + root * 0.14, b)])
            art.fill(warp(web, flip), RED if index % 2 else CREAM, 3)
            folds = bundle(line([root, b + (a - b) * t]) for t in (0.1, 0.2))
            art.stroke(warp(within(folds, web), flip), 1)
        art.fill(warp(union(disc(tip, 4.5) for tip in tips), flip), GOLD, 1.8)


def _bag(art: Picture) -> None:
    art.fill(shape("M-400-7L-482 0L-400 7Z"), GOLD, 2.2)
    art.fill(disc(-432, 10) | disc(-450, 5.5), GOLD, 2.2)
    art.fill(BAG.gore(), CREAM)
    art.fill(BAG.gore(22, 90), SAND)
    for upper, lower in ((-90, -58), (-40, -22), (-5, 12), (30, 50)):
        art.fill(BAG.gore(upper, lower), RED, 1.4)
    art.fill(BAG.gore(68, 90), DARK_RED)
    art.fill(sliver(BAG.seam(-33, -0.8, 0.3), 8), "#d4654f")
    art.fill(BAG.shading(0.12, 13, 4.4))
    art.stroke(bundle(line(BAG.rib(u)) for u in steps(-0.7, 0.7, 6)), 2)
    for first, last, rivets in ((-1, -0.86, -0.885), (0.88, 1, 0.905)):
        cap = BAG.belt(first, last)
        art.fill(cap, GOLD)
        art.fill(shadow(cap, -16j), DARK_GOLD)
        art.stroke(cap.boundary, 2.6)
        art.fill(union(disc(BAG.at(rivets, v), 2) for v in (-52, -28, -9, 9, 28, 52)))
    art.stroke(BAG.gore().boundary, 4.6)


def _rigging(art: Picture) -> None:
    knots = [BAG.at(u, HEM) for u in KNOTS]
    falls = [BAG.at(u, 86) for u in KNOTS]
    rail = Spine(curve("M-204 226C-150 258 40 264 120 248L190 226"))
    art.stroke(bundle(line(BAG.rib(u, HEM, 86)) for u in KNOTS), 1.8)
    art.stroke(crows_feet(falls, [rail.at(t) for t in steps(0, 1, 10)]), 1.9)
    art.stroke(line([BAG.at(-0.84, 90), -300 + 192j]), 1.5)
    art.fill(union(disc(knot, 3) for knot in knots))


def _valance(art: Picture) -> None:
    knots = [BAG.at(u, HEM - 6) for u in KNOTS]
    swags = [polygon(bend(a, a + 30j, b + 30j, b)) for a, b in pairwise(knots)]
    art.fill(union(swags), GOLD, 2)
    art.stroke(bundle(line(bend(a, a + 9 + 17j, b - 9 + 17j, b)) for a, b in pairwise(knots)), 1.1)
    art.fill(line(BAG.seam(HEM - 6, -0.72, 0.72)).buffer(3.6), CREAM, 1.8)
    art.fill(union(disc(knot, 5.5) for knot in knots), GOLD, 1.8)


def _medallion(art: Picture, centre: complex) -> None:
    art.fill(place(around(disc(44, 7.5), 20) | disc(0, 44), centre), GOLD, 2)
    art.fill(disc(centre, 38), DARK_RED, 2)
    art.fill(star(centre, 33, 8), CREAM)
    art.fill(disc(centre, 6.5), GOLD, 1.6)


def _deck(art: Picture) -> None:
    art.fill(shape("M34 258L40 200L35 188L63 190L58 201L56 258Z"), INK)
    art.fill(box(37, 206, 23, 7), GOLD, 1.5)
    art.fill(box(-104, 218, 124, 50), CREAM, 2.4)
    art.fill(union(arched_window(x, 227, 13, 22) for x in steps(-95, -2, 5)))
    art.fill(shape("M-114 219Q-100 212-96 204L12 204Q16 212 30 219Z"), RED, 2.4)
    sheer = Spine(curve(SHEER))
    art.stroke(line(sheer.at(t) - 13j for t in steps(0.04, 1, 40)), 2)
    art.stroke(bundle(line([sheer.at(t), sheer.at(t) - 13j]) for t in steps(0.04, 1, 30)), 1.4)
    art.fill(lines("M-206 232L-300 192").buffer(3), WOOD, 1.8)
    art.stroke(lines("M-296 195L-196 280", "M186 276L246 276", "M200 244L236 276L172 300"), 2)
    art.fill(box(180, 272, 66, 8), GOLD, 1.8)
    propeller(art, 250 + 276j, 66)


def _hull(art: Picture) -> None:
    hull = shape(
        SHEER + "Q126 234 140 232L204 222C206 280 176 334 100 338L-90 338Q-190 330-212 222Z"
    )
    art.fill(shape("M-110 330L-92 350L120 350Q160 346 178 296Z"), WOOD, 2.4)
    art.fill(hull, RED)
    wale = curve("M-214 262C-150 302 60 312 210 272")
    bilge = hull & polygon([*wale, 210 + 360j, -214 + 360j])
    art.fill(bilge, WOOD)
    art.stroke(within(bundle(place(line(wale), y * 1j) for y in (13, 22, 30, 37)), hull), 1.5)
    art.stroke(hatch(shadow(hull, -16 - 8j), 5, 60), 1.3)
    art.fill(line(wale).buffer(3.6) & hull, GOLD, 1.6)
    art.stroke(hull.boundary, 3.6)
    art.fill(lines(SHEER + "Q126 234 140 232L208 221").buffer(3.8), GOLD, 1.8)
    ports = [Spine(wale).at(t, -18) for t in steps(0.14, 0.76, 8)]
    art.fill(union(disc(port, 8.5) for port in ports), GOLD, 1.6)
    art.fill(union(disc(port, 4.6) for port in ports))
    art.fill(union(arched_window(x, 275 - x / 5, 11, 20) for x in (146, 164, 182)), CREAM, 1.6)
    art.fill(scroll("M-196 270C-206 254-209 240-211 226", 19, -1.2, 11, 5.5), GOLD, 2)
    art.stroke(lines("M-186 280Q-222 290-226 318"), 1.8)
    art.fill(anchor(-226 + 320j, 0.85))
