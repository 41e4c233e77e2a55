"""Draws the SVG art of Balloons, in full and in low ink: python tools/balloons_art.py.

`currentColor` stands for a balloon's colour, which the templates take from game.yaml.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

ART = Path(__file__).parents[1] / "templates" / "balloons" / "art"
INK, WHITE, CREAM, PINK, GOLD = "#3b2a33", "#ffffff", "#fff4d9", "#f79aa8", "#ffc928"
COAL, PURPLE, GREEN, OWN = "#38343f", "#8d5fd3", "#6cc04a", "currentColor"
Point = tuple[float, float]


class Pen:
    """Collects shapes. With low ink, lines are thinner and a fill keeps only `tone` of itself."""

    def __init__(self, low: bool, line: float) -> None:
        self.low, self.line = low, line
        self.parts: list[str] = []

    def path(self, d: str, fill: str, edge: bool = True, tone: float = 0.0) -> None:
        if self.low and fill.startswith("#"):
            channels = (round(255 - (255 - part) * tone) for part in bytes.fromhex(fill[1:]))
            fill = "#" + bytes(channels).hex()
        outline = self._stroke(INK, self.line) if edge else ""
        self.parts.append(f'<path d="{d}" fill="{fill}"{outline}/>')

    def patch(self, d: str, fill: str, tone: float = 0.0) -> None:
        if tone or not self.low or fill in (OWN, WHITE):
            self.path(d, fill, False, tone)

    def stroke(self, d: str, color: str = INK, weight: float = 1.0) -> None:
        self.parts.append(f'<path d="{d}" fill="none"{self._stroke(color, self.line * weight)}/>')

    def _stroke(self, color: str, width: float) -> str:
        return f' stroke="{color}" stroke-width="{width * (0.42 if self.low else 1):.2f}"'

    def sides(self) -> Iterator[int]:
        """What is drawn in the loop appears as given, and mirrored about x = 0."""
        for side in (1, -1):
            self.parts.append(f'<g transform="scale({side} 1)">')
            yield side
            self.parts.append("</g>")

    def svg(self, view: str) -> str:
        head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">'
        group = '<g stroke-linejoin="round" stroke-linecap="round">'
        return "\n".join([head, group, *self.parts, "</g></svg>\n"])


def oval(x: float, y: float, rx: float, ry: float = 0) -> str:
    arc = f"a{rx:g} {ry or rx:g} 0 1 0"
    return f"M{x - rx:.1f} {y:.1f}{arc} {2 * rx:g} 0{arc} {-2 * rx:g} 0Z"


def through(points: Iterable[Point], end: str = "Z") -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + end


def steps(first: float, last: float, count: int) -> list[float]:
    return [first + (last - first) * index / count for index in range(count + 1)]


# Animals. A head is centred on (0, 52), and the basket's rim lies at y = 112.


class Look(NamedTuple):
    fur: str
    marks: str
    coat: str = ""
    wears: str = ""
    face: str = "open"  # or smile, wink, laugh
    waves: bool = False


def eyes(pen: Pen, look: Look, x: float, y: float, ringed: bool = False) -> None:
    for side in (-1, 1):
        at = side * x
        if look.face == "laugh" or (look.face == "wink" and side == 1):
            color = WHITE if ringed and not pen.low else INK
            pen.stroke(f"M{at - 5} {y + 2}q5 -8 10 0", color, 1.3)
            continue
        if ringed:
            pen.patch(oval(at, y, 6.6, 7.2), WHITE)
        pen.patch(oval(at, y, 4.5, 5.3), "#241a20", 1)
        pen.patch(oval(at + 1.4, y - 1.9, 1.7), WHITE)


def snout(pen: Pen, look: Look, y: float, width: float, nose: str) -> None:
    if look.face != "smile":
        pen.path(
            f"M-6.5 {y + 8}C-7 {y + 20} 7 {y + 20} 6.5 {y + 8}L0 {y + 5}Z", "#f2647c", tone=0.5
        )
    for _ in pen.sides():
        lip = f"M0 {y}V{y + 5}C2 {y + 10} 9 {y + 10} 11.5 {y + 4}"
        pen.patch(lip, WHITE)
        pen.stroke(lip, weight=0.85)
    half = width / 2
    top = f"M{-half} {y - 4}C{-half} {y - 9} {half} {y - 9} {half} {y - 4}"
    pen.path(f"{top}Q{half - 1} {y} 0 {y + 2}Q{1 - half} {y} {-half} {y - 4}Z", nose, tone=0.8)
    pen.patch(oval(-width / 8, y - 5, width / 6, 1.1), WHITE)


def dog(pen: Pen, look: Look) -> None:
    head = "M0 19C21 19 31 32 32 52C34 74 20 85 0 85C-20 85 -34 74 -32 52C-31 32 -21 19 0 19Z"
    pen.path(head, look.fur)
    if look.coat == "patch":
        pen.patch(oval(-14, 47, 11, 12.5), "#dba263", 0.4)
    if look.coat == "spots":
        for x, y, r in ((-9, 29, 3.6), (8, 33, 2.6), (15, 27, 2.4), (25, 64, 3), (-25, 66, 2.6)):
            pen.patch(oval(x, y, r), look.marks, 0.6)
    if look.coat == "blaze":
        pen.patch("M-3 20H3C4 40 6 50 13 58H-13C-6 50 -4 40 -3 20Z", WHITE)
    pen.patch(oval(0, 68, 19, 15), WHITE)
    pen.stroke(head)
    for _ in pen.sides():
        ear = "M17 21C32 15 45 32 46 54C47 70 33 74 29 60C26 48 27 32 17 21Z"
        pen.path(ear, look.marks, tone=0.22)
        pen.stroke("M10 38q4 -3 8 -1", weight=0.7)
    eyes(pen, look, 13.5, 48)
    snout(pen, look, 64, 15, COAL)


def cat(pen: Pen, look: Look) -> None:
    for side in pen.sides():
        patched = look.coat == "points" or (look.coat == "calico" and side == 1)
        pen.path("M8 28Q20 12 32 7Q38 24 33 44Z", look.marks if patched else look.fur)
        pen.patch("M17 27Q22 19 29 15Q32 25 30 35Z", PINK, 0.5)
    head = "M0 24C22 24 36 36 37 56L41 62L36 64C33 78 18 84 0 84C-18 84 -33 78 -36 64L-41 62L-37 56"
    pen.path(head := head + "C-36 36 -22 24 0 24Z", look.fur)
    if look.coat == "calico":
        pen.patch("M3 24C22 24 36 36 37 56C22 66 2 52 3 24Z", look.marks, 0.25)
    for _ in pen.sides():
        if look.coat == "tabby":
            pen.patch("M0 24H3L0 41ZM7 25L13 26L8 38ZM35 45L36 51L26 50Z", look.marks, 0.6)
        pen.patch(oval(7, 69, 11, 9), WHITE)
        pen.patch(oval(25, 63, 5, 3.4), PINK, 0.4)
        pen.stroke("M20 67L45 66M20 71L43 76", weight=0.6)
    pen.stroke(head)
    eyes(pen, look, 15.5, 53)
    snout(pen, look, 64, 9, "#f2647c")


def badger(pen: Pen, look: Look) -> None:
    for _ in pen.sides():
        pen.path(oval(27, 28, 10), WHITE)
        pen.patch(oval(27, 29, 6), look.marks, 0.35)
    head = "M0 21C22 21 35 35 38 58C36 72 16 78 10 85Q0 91 -10 85C-16 78 -36 72 -38 58"
    pen.path(head := head + "C-35 35 -22 21 0 21Z", WHITE)
    for _ in pen.sides():
        pen.patch("M7 21.5Q20 23 28 33C30 50 20 63 9 70C4 60 6 40 7 21.5Z", look.marks, 0.5)
        pen.patch(oval(27, 62, 5, 3.4), PINK, 0.4)
    pen.stroke(head)
    eyes(pen, look, 15.5, 49, ringed=True)
    snout(pen, look, 71, 14, COAL)


def headgear(pen: Pen, wears: str) -> None:
    if wears == "goggles":
        pen.path("M-26 30Q0 18 26 30L23 23Q0 11 -23 23Z", "#a9683a")
        for _ in pen.sides():
            pen.path(oval(10.5, 21, 10), GOLD, tone=0.3)
            pen.path(oval(10.5, 21, 6), "#d4f1ff")
    elif wears == "bow":
        for _ in pen.sides():
            pen.path("M0 20C8 6 19 7 18 19C19 31 8 31 0 20Z", PURPLE, tone=0.25)
        pen.path(oval(0, 20, 4.5), GOLD)
    elif wears == "party":
        pen.path("M-13 24L0 -2L13 24Q0 30 -13 24Z", GREEN, tone=0.25)
        pen.patch(oval(-4, 20, 2.4) + oval(5, 20, 2.4) + oval(0, 11, 2.4), WHITE)
        pen.path(oval(0, -3, 4.5), GOLD)
    elif wears == "bobble":
        pen.path(oval(0, 2, 6), WHITE)
        pen.path("M-18 23C-18 0 18 0 18 23Z", GOLD, tone=0.3)
        pen.path("M-20 21Q0 15 20 21L21 29Q0 23 -21 29Z", "#ff8f33")
    elif wears == "flower":
        for turn in steps(0, math.tau, 6)[1:]:
            pen.path(oval(13 + 7 * math.sin(turn), 21 + 7 * math.cos(turn), 4.6), "#ffb3cf")
        pen.path(oval(13, 21, 4.4), GOLD, tone=0.6)


def passenger(pen: Pen, head: Callable[[Pen, Look], None], look: Look) -> None:
    paw = look.marks if head is badger else look.fur
    if look.waves:
        pen.path("M-18 106C-38 104 -47 94 -46 82L-33 80C-32 88 -26 91 -18 92Z", look.fur)
    pen.path("M-27 112C-28 92 -20 78 0 78C20 78 28 92 27 112Z", look.fur)
    pen.patch("M-12 111C-14 90 14 90 12 111Z", WHITE)
    pen.path("M-23 79H23L24 88Q12 96 0 106Q-12 96 -24 88Z", OWN)
    pen.patch(oval(0, 98, 2) + oval(-10, 92, 2) + oval(10, 92, 2), WHITE)
    head(pen, look)
    headgear(pen, look.wears)
    for side in pen.sides():
        if look.waves and side == -1:
            pen.path(oval(40, 80, 8.5), paw)
            pads = oval(40, 82, 3.4, 2.8) + oval(35.6, 78, 1.6) + oval(40, 75.8, 1.6)
            pen.patch(pads + oval(44.4, 78, 1.6), PINK, 0.8)
        else:
            pen.path(oval(19, 113, 9.5, 8), paw)
            pen.stroke("M16 115V120M22 115V120", "#a9a5b2" if head is badger else INK, 0.7)


CAST: dict[Callable[[Pen, Look], None], list[Look]] = {
    dog: [
        Look("#f0b866", "#a8642c", "blaze", "", "open", True),
        Look(WHITE, "#46414d", "spots", "party", "open"),
        Look("#d9935a", "#6f4326", "blaze", "goggles", "wink"),
        Look("#fff6e6", "#c07a3a", "patch", "goggles", "open", True),
        Look("#f7d58f", "#dc9f45", "", "bow", "laugh"),
        Look("#c5c2cc", "#74707f", "blaze", "bobble", "open"),
    ],
    cat: [
        Look("#ffa94d", "#d9701e", "tabby", "", "smile", True),
        Look("#b9c0cf", "#757d93", "tabby", "flower", "open"),
        Look(WHITE, "#ffa94d", "calico", "party", "laugh"),
        Look("#f8e6c8", "#9a7358", "points", "goggles", "wink", True),
        Look("#ffd166", "#e0962a", "tabby", "bow", "smile"),
        Look(WHITE, "#a7aebf", "calico", "", "open"),
    ],
    badger: [
        Look("#9b99a6", COAL, "", "", "smile", True),
        Look("#aaa39d", "#463a38", "", "bobble", "open"),
        Look("#8d8f9e", COAL, "", "flower", "wink"),
        Look("#aaa39d", COAL, "", "goggles", "smile", True),
        Look("#9b99a6", "#463a38", "", "party", "laugh"),
        Look("#b3b1bd", COAL, "", "bow", "smile"),
    ],
}


# Balloons. A place on the cloth is `across`, from -1 to 1, and `down`, from 0 to 1.


def cloth(across: float, down: float) -> Point:
    turn = math.radians(128) * min(1, down / 0.72)
    radius, y = 50 * math.sin(turn), 45 - 45 * math.cos(turn)
    if (taper := (down - 0.72) / 0.28) > 0:
        radius, y = radius - 22 * taper - 3 * taper * taper, y + 25 * taper
    round_by = max(-1.0, min(1.0, across)) * math.pi / 2
    return radius * math.sin(round_by), y + 0.13 * radius * math.cos(round_by)


def gore(left: float, right: float) -> str:
    downs = steps(0, 1, 50)
    hem = [cloth(across, 1) for across in steps(left, right, 8)]
    return through(
        [*(cloth(left, d) for d in downs), *hem, *(cloth(right, d) for d in downs[::-1])]
    )


def stripes(pen: Pen) -> None:
    for left in (-0.66, -0.28, 0.1, 0.48):
        pen.patch(gore(left, left + 0.18), WHITE)


def spots(pen: Pen) -> None:
    for row, down in enumerate((0.17, 0.31, 0.46, 0.61, 0.76, 0.91)):
        radius = cloth(1, down)[0]
        count = 2 if radius < 30 else 4 + row % 2
        for across in steps(-1, 1, 2 * count)[1::2]:
            wide, turns = 4.1 / radius, steps(0, math.tau, 24)
            tall = 0.042 if down > 0.2 else 0.05
            ring = (
                cloth(0.85 * across + wide * math.sin(t), down + tall * math.cos(t)) for t in turns
            )
            pen.patch(through(ring), WHITE)


def zigzags(pen: Pen) -> None:
    for down, color in ((0.2, GOLD), (0.41, CREAM), (0.62, GOLD), (0.83, CREAM)):
        teeth = [(a, down + 0.07 * (i % 2)) for i, a in enumerate(steps(-1, 1, 16))]
        band = [cloth(a, d) for a, d in teeth] + [cloth(a, d + 0.065) for a, d in teeth[::-1]]
        pen.patch(through(band), WHITE if pen.low else color)


def envelope(pen: Pen, pattern: Callable[[Pen], None]) -> None:
    pen.patch(gore(-1, 1), OWN)
    pattern(pen)
    if not pen.low:
        pen.parts.append(f'<path d="{gore(0.56, 1)}" fill="{INK}" opacity="0.13"/>')
        pen.parts.append(f'<path d="{gore(-0.8, -0.68)}" fill="{WHITE}" opacity="0.25"/>')
    pen.stroke(gore(-1, 1))
    pen.path("M-16 96Q0 101 16 96L13.5 104Q0 108 -13.5 104Z", GOLD, tone=0.3)
    pen.path("M-8 1.5Q0 -6 8 1.5Q0 4.5 -8 1.5Z", GOLD, tone=0.3)


def weave(pen: Pen) -> None:
    """Each strand passes in front of every other stake."""
    for across in steps(-1, 1, 16)[1:-1]:
        stake = f"M{55.5 * across:.1f} 7L{51 * across:.1f} 40.5"
        pen.stroke(stake, "#e5a956", 1 if pen.low else 2.2)
    for row in range(8):
        y, half = 9.6 + row * 4.1, 55.2 - row * 0.58
        for across in steps(-1, 1, 16)[1 + row % 2 : -1 : 2]:
            x, reach = half * across, half / 8 - 0.7
            arch = f"M{x - reach:.1f} {y:.1f}q{reach:.1f} -4.8 {2 * reach:.1f} 0"
            if pen.low:
                pen.stroke(arch, "#e5a956")
            pen.patch(f"{arch}q{-reach:.1f} 4.8 {-2 * reach:.1f} 0Z", "#f8d590")


def basket(pen: Pen) -> None:
    """The top of its rim is at y = 0."""
    body = "M-56 4H56L52 37Q51.5 41 47 41H-47Q-51.5 41 -52 37Z"
    pen.path(body, "#bf7f3b")
    weave(pen)
    pen.stroke(body)
    pen.path("M-56 0H56a3.8 3.8 0 0 1 0 7.6H-56a3.8 3.8 0 0 1 0 -7.6Z", "#e5a956")
    pen.stroke("".join(f"M{x:g} 1q3.5 2 3 5.6" for x in steps(-56, 54, 22)), "#a8692f", 0.7)
    for _ in pen.sides():
        pen.stroke("M46 7.6V15")
        pen.path("M43 13H49L47.5 17C57 24 54 32 46 32C38 32 35 24 44.5 17Z", OWN)
        pen.stroke("M43.5 17H48.5", weight=1.2)


def gear(pen: Pen) -> None:
    tooth = ((0, 38), (0.14, 38), (0.27, 48), (0.63, 48), (0.76, 38), (0.9, 38))
    turns = [((n + at + 0.55) * math.tau / 10, r) for n in range(10) for at, r in tooth]
    pen.path(through((r * math.sin(t), r * math.cos(t)) for t, r in turns), OWN)
    for turn in steps(0, math.tau, 10)[1:]:
        pen.path(oval(33 * math.sin(turn), 33 * math.cos(turn), 1.8), WHITE)
    pen.path(oval(0, 0, 27), CREAM)
    arrow = "M-18 0A18 18 0 0 0 16 8.3L9 4.6A10 10 0 0 1 -10 0A10 10 0 0 1 5 -8.7L2 -3.5L18 -5"
    pen.path(arrow + "L12 -20.5L9 -15.6A18 18 0 0 0 -18 0Z", OWN)


def drawings(low: bool) -> Iterator[tuple[str, str]]:
    for head, looks in CAST.items():
        head(pen := Pen(low, 2.3), looks[0])
        yield head.__name__, pen.svg("-50 0 100 100")
        for number, look in enumerate(looks, 1):
            passenger(pen := Pen(low, 2.2), head, look)
            yield f"{head.__name__}-{number}", pen.svg("-50 -10 100 134")
    for pattern in (stripes, spots, zigzags):
        envelope(pen := Pen(low, 1.3), pattern)
        yield pattern.__name__, pen.svg("-53 -4 106 112")
    (pen := Pen(low, 4)).stroke(gore(-1, 1))  # for a balloon that is printed small
    yield "outline", pen.svg("-53 -4 106 112")
    basket(pen := Pen(low, 1.1))
    yield "basket", pen.svg("-62 -2 124 44")
    gear(pen := Pen(low, 1.5))
    yield "gear", pen.svg("-50 -50 100 100")


def main() -> None:
    for ink in ("full", "low"):
        (ART / ink).mkdir(parents=True, exist_ok=True)
        for name, svg in drawings(ink == "low"):
            (ART / ink / f"{name}.svg").write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main()
