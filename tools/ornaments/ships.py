"""One-colour engravings of ships, heading left."""

from itertools import pairwise

from fittings import pennant
from geometry import (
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
    within,
)
from picture import CREAM, INK, Picture
from scenery import billow, sea

RAKE = polar(1, -87)


def sailing_ship() -> Picture:
    art = Picture()
    art.stroke(
        lines("M-330-92L-108-392", "M-108-392L32-340", "M35-440L160-290", "M162-350L300-200"), 1.8
    )
    _fore_and_aft(art, "M160-150L300-204Q290-130 322-70Q240-76 152-62Q146-110 160-150Z")
    art.stroke(lines("M150-146L308-207", "M146-60L330-70"), 5)
    _mast(art, 142 - 30j, 330, 50, (0.42, 0.64, 0.8, 0.93))
    _mast(art, 12 - 25j, 425, 76, (0.13, 0.39, 0.63, 0.8, 0.93))
    _mast(art, -128 - 30j, 372, 66, (0.13, 0.39, 0.63, 0.8, 0.93))
    _fore_and_aft(art, "M-328-96Q-268-220-150-336Q-222-220-232-128Q-280-124-328-96Z")
    _fore_and_aft(art, "M-272-74Q-234-170-160-250Q-196-160-186-92Q-230-92-272-74Z")
    art.stroke(lines("M-190-44L-334-92"), 6)
    art.stroke(lines("M-330-90L-262-42L-196-6", "M-266-68L-262-42"), 2)
    _hull(art, "M-226-56C-120-22 110-20 236-52", "Q238-10 200 44L-164 44Q-184-18-226-56Z")
    sea(art, -330, 330, 34)
    return art.engraving()


def _mast(
    art: Picture, foot: complex, height: float, spread: float, yards: tuple[float, ...]
) -> None:
    shrouds = [line([foot + x, foot + RAKE * height * 0.42]) for x in (14, 26, 38, 50)]
    art.stroke(bundle(shrouds), 1.7)
    art.stroke(line([foot, foot + RAKE * height]), 6)
    pennant(art, foot + RAKE * height, 20, INK, -0.62)
    for lower, upper in pairwise(yards):
        head, clew = (foot + RAKE * height * share for share in (upper, lower + 0.012))
        _square_sail(art, head, clew, spread * (1.32 - upper), spread * (1.32 - lower))


def _square_sail(art: Picture, head: complex, foot: complex, top: float, bottom: float) -> None:
    yard, belly = polar(1, 7), -abs(foot - head) * 0.3
    a, b, c, d = head - top * yard, head + top * yard, foot + bottom * yard, foot - bottom * yard
    lee, luff = bend(b, (b + c) / 2 + belly * 0.7, c), bend(d, (a + d) / 2 + belly * 1.3, a)
    sail = polygon(lee + bend(c, foot + belly * (0.6 + 1.1j), d) + luff)
    art.fill(sail, CREAM, 3)
    seams = [
        [p + (q - p) * t for p, q in zip(lee, luff[::-1], strict=True)]
        for t in steps(0.06, 0.42, 6)
    ]
    art.fill(union(sliver(seam, 3.6 - 0.5 * n) for n, seam in enumerate(seams)) & sail)
    art.stroke(line([a - 6 * yard, b + 6 * yard]), 5)


def _fore_and_aft(art: Picture, outline: str) -> None:
    sail = shape(outline)
    art.fill(sail, CREAM, 3)
    art.stroke(hatch(shadow(sail, -10 - 12j), 6.5, -12), 1.8)


def _hull(art: Picture, sheer: str, keel: str) -> None:
    hull, rail = shape(sheer + keel), line(curve(sheer))
    art.fill(hull, INK, 3)
    art.fill(place(rail, 21j).buffer(8) & hull, CREAM, 2)
    art.fill(within(bundle(place(rail, y * 1j) for y in (6, 38, 47)), hull).buffer(1.2), CREAM)
    ports = [Spine(curve(sheer)).at(t) + 21j for t in steps(0.14, 0.93, 13)]
    art.fill(union(box(port.real - 5, port.imag - 4.5, 10, 9) for port in ports))


def steamer() -> Picture:
    art = Picture()
    art.stroke(
        lines("M-350-88L-160-290L-60-60", "M-290-66L-165-210", "M284-52L196-262L110-50"), 1.8
    )
    for foot, height in ((-174 - 30j, 270), (184 - 30j, 240)):
        art.stroke(
            bundle(line([foot + x, foot + RAKE * height * 0.7]) for x in (-26, -14, 16, 28)), 1.7
        )
        art.stroke(line([foot, foot + RAKE * height]), 6)
        art.stroke(line([foot + RAKE * height * 0.72 + x * polar(1, 7) for x in (-42, 42)]), 4.5)
        pennant(art, foot + RAKE * height, 18, INK, 0.6)
    _fore_and_aft(art, "M-340-92Q-276-196-186-262Q-226-170-222-92Q-280-104-340-92Z")
    _smoke(art)
    for x in (-62, 52):
        _funnel(art, complex(x, -50))
    art.fill(box(-122, -66, 250, 44), CREAM, 3)
    art.fill(union(box(x, -57, 9, 13) for x in steps(-112, 110, 13)) | box(-130, -71, 266, 6))
    art.stroke(lines("M-250-48L-352-88"), 6)
    _hull(art, "M-274-56C-140-20 150-20 288-48", "Q286-8 244 44L-212 44Q-230-20-274-56Z")
    _paddle_box(art, 14j)
    sea(art, -350, 350, 34)
    return art.engraving()


def _funnel(art: Picture, foot: complex) -> None:
    def raked(part: Shape) -> Shape:
        return place(part, foot, degrees=5)

    art.fill(raked(box(-17, -140, 34, 140)), CREAM, 3)
    art.stroke(raked(bundle(line([x, x - 140j]) for x in (1, 7, 12))), 2.4)
    art.fill(raked(union([box(-17, -140, 34, 30), box(-21, -146, 42, 8), box(-17, -74, 34, 5)])))


def _smoke(art: Picture) -> None:
    _plume(art, "M-48-200C-44-290 40-344 190-366", 44, 15)
    _plume(art, "M66-200C70-240 100-270 140-282", 23, 7)


def _plume(art: Picture, path: str, size: float, count: int) -> None:
    drift = Spine(curve(path))
    puffs = []
    for index, t in enumerate(steps(1, 0, count)):
        radius = 12 + (size - 12) * t**1.3
        centre = drift.at(t**1.4, radius * (0.3 if index % 2 else -0.3))
        puffs.append(place(billow(0, radius * 0.85), centre, degrees=-25 + 40 * (index % 3)))
    smoke = union(puffs).buffer(2).buffer(-2)
    art.fill(smoke, CREAM, 2.6)
    art.stroke(hatch(shadow(smoke, size * (-0.3 - 0.4j)), 5.5, -20), 1.9)
    art.fill(union(shadow(puff, 1 + 3j) for puff in puffs[1::2]) & smoke)


def _paddle_box(art: Picture, hub: complex) -> None:
    above = box(-100, -100, 200, 100 + hub.imag)
    art.fill(disc(hub, 66), CREAM, 3)
    art.stroke(bundle(line([hub, hub + polar(66, a)]) for a in steps(0, 180, 13)), 3)
    art.fill(disc(hub, 80) & above, CREAM, 4)
    art.stroke((disc(hub, 71) & above).boundary, 2)
    vents = [
        polygon([hub + polar(26, a), hub + polar(64, a - 5), hub + polar(64, a + 5)])
        for a in steps(-168, -12, 10)
    ]
    art.fill(union([*vents, disc(hub, 17) & above]))
    art.fill(box(-92, hub.imag - 3, 184, 8), CREAM, 2.6)
