"""The floating cities. Each stands on an island whose top is at GROUND."""

import random

from sketch import GLOW, GOLD, IVORY, NIGHT, Pair, Sketch, arch, oval, polygon, rect, star

GROUND = 64
# The right half of each roof, on a wall whose half is 10 wide.
ROOFS = {
    "gable": "M0 0H12.5L0-13Z",
    "spire": "M0 0H12Q4-12 0-38Z",
    "dome": "M0 0H11V-2H10Q10-12 .8-13L0-21Z",
    "onion": "M0 0H9C19-12 6-17 2-23Q.6-26 0-33Z",
    "steps": "M0 0H8V-7H5.5V-14H3V-21H1L0-42Z",
    "eaves": "M0 0H12Q16-1 17-5Q9-3 6-8H0Z",
}


def island(rock: Pair, turf: Pair, seed: int) -> Sketch:
    art, chance = Sketch(), random.Random(seed)
    for x, half in ((17, 8), (83, 8), (27, 11), (73, 11), (38, 13), (63, 13), (50, 14)):
        depth = 33 - abs(x - 50) * 0.62 + chance.uniform(-3.5, 2)
        ledge = depth * chance.uniform(0.3, 0.5)
        crag = [(half, 0), (half * 0.8, ledge), (half * 0.55, ledge + 1.5), (0, depth)]
        art.mirrored(rock, polygon((0, 0), *crag), x, GROUND + 1)
    for x, y, size in ((14, 85, 0.9), (84, 88, 0.7), (92, 77, 0.5), (26, 93, 0.45)):
        art.mirrored(rock, "M0-1.5L3.5 0 0 6Z", x, y + chance.uniform(-2, 1), size)
    art.mirrored(turf, "M0 0H43Q45 1.5 42 3H0Z", 50, GROUND - 0.2)
    return art


def tower(
    art: Sketch, x: float, width: float, height: float, wall: Pair, roof: str, tiles: Pair
) -> None:
    top = GROUND - height
    art.mirrored(wall, rect(0, 0, width / 2, height), x, top)
    art.mirrored(tiles, ROOFS[roof], x, top + 0.1, width / 20)
    columns = max(1, int(width / 4))
    rows = range(int(top + 5), GROUND - 1, 6)
    spots = [(x + (n - (columns - 1) / 2) * 3.2, y) for n in range(columns) for y in rows]
    if spots:
        art.fill(GLOW if wall != IVORY else "#6b3f6e", "".join(arch(*at, 1.5, 3) for at in spots))


def poplars(art: Sketch, leaves: Pair, *places: float) -> None:
    for n, x in enumerate(places):
        art.mirrored(leaves, "M0 0Q5-2 0-13Z", x, GROUND, 0.75 + 0.25 * (n % 2))


def waterfall(art: Sketch, x: float, top: float, drop: float) -> None:
    for n, color in enumerate(("#ffffff", "#bdeef0", "#e8fbf8", "#9adbe6")):
        length = drop * (0.8, 1, 0.9, 0.65)[n]
        art.fill(color, f"M{x + n * 1.2:g} {top}h1.2v{length:.4g}a.6 .6 0 0 1-1.2 0Z")


def larkspur() -> Sketch:
    green, red = ("#7cc47a", "#2f8566"), ("#ee7f5f", "#b8434f")
    art = island(("#a8756f", "#5e4066"), green, 1)
    art.mirrored(green, "M0-12Q22-12 36 0H0Z", 50, GROUND)
    poplars(art, ("#3f9a6c", "#1d5e58"), 11, 15, 86, 90, 38, 62)
    art.mirrored(IVORY, "M0 0H9L5.5-34H0Z", 50, GROUND)
    art.mirrored(red, "M0 0H12Q11-12 0-14Z", 50, 30.2, 0.58)
    art.fill("#6b3f6e", arch(50, GROUND, 4.5, 7.5) + arch(50, 49, 2.4, 4.5))
    for turn in (25, 115, 205, 295):
        spin = f"translate(50 30)rotate({turn})"
        art.fill("#fffaf0", "M0-5H5L7-26H0Z", spin)
        art.fill(
            red[1],
            "M-.5 0H.5V-27H-.5Z" + "".join(rect(0, -y, 5 + y / 14, 0.4) for y in (10, 15, 20)),
            spin,
        )
    art.fill(GOLD[0], oval(50, 30, 1.8))
    for x, width, height in ((23, 10, 8), (33, 9, 12), (68, 10, 13), (79, 9, 8)):
        tower(art, x, width, height, IVORY, "gable", red)
    waterfall(art, 66, GROUND, 27)
    return art


def tinwhistle() -> Sketch:
    copper, tin = ("#f3a468", "#b85a42"), ("#dfeef0", "#8aa6c0")
    art = island(("#6f7fa6", "#383c6e"), copper, 2)
    for puff in ((56, 9, 4), (62, 7, 5), (68, 8.5, 3.4), (73, 22, 2.6), (77, 20.5, 3.4)):
        art.fill("#fffaf0", oval(*puff))
    for n in (4, -4, 3, -3, 2, -2, 1, -1, 0):
        at, height = 50 + n * 6.3, 51 - abs(n) * 7
        metal = tin if n % 2 else copper
        art.mirrored(metal, f"M0 0H2.8V{-height}H3.5v-1.6H0Z", at, GROUND)
        art.mirrored(GOLD, rect(0, 0, 3.1, 1), at, GROUND - height + 11)
        art.fill(NIGHT, arch(at, GROUND - height + 8, 2.8, 3.4))
    brick = ("#c9605a", "#86384f")
    for x, width, height in ((16, 9, 9), (84, 9, 9), (31, 12, 9), (69, 12, 9)):
        tower(art, x, width, height, brick, "dome", tin)
    art.fill(GOLD[1], star(50, 53, 11, 8.8, 14))
    art.fill(IVORY[0], oval(50, 53, 7.2))
    art.line(NIGHT, "M50 47.5V53L53.5 55", 0.9)
    return art


def bellwether() -> Sketch:
    red, stone = ("#e8705a", "#a83c4e"), ("#f6c9a0", "#c98a80")
    art = island(("#b98a86", "#654670"), ("#a5cf86", "#559470"), 3)
    for x, width, height in ((24, 8, 23), (77, 8, 27), (35, 11, 18), (65, 11, 16)):
        tower(art, x, width, height, IVORY, "spire" if width < 9 else "gable", red)
    art.mirrored(IVORY, "M0 0H8V-27H9.5V-29H8.5V-45H0Z", 50, GROUND)
    art.mirrored(red, "M0 0H10.5Q3-5 0-16Z", 50, 19.2)
    art.fill("#4a2c5e", arch(50, 35, 12.5, 14) + arch(50, 48, 3, 7))
    art.fill(GOLD[1], oval(50, 33, 1.1))
    art.mirrored(GOLD, "M0-9Q3.2-9 3.3-5Q3.4-2 5.2 0H0Z", 50, 32.6)
    art.mirrored(stone, "M0 0H38V-9H39V-10.5H0Z", 50, GROUND)
    art.fill("#4a2c5e", "".join(arch(17 + 6.6 * n, GROUND, 4.2, 7.4) for n in range(11)))
    poplars(art, ("#3f9a6c", "#1d5e58"), 9.5, 90.5)
    return art


def saffron() -> Sketch:
    rose, teal = ("#e2606a", "#9c3560"), ("#4fc2b4", "#1f7f8c")
    art = island(("#a5506a", "#55285a"), GOLD, 4)
    for x, height in ((14, 27), (86, 27), (33, 38), (67, 38)):
        tower(art, x, 4.4, height, IVORY, "onion", GOLD)
        art.mirrored(rose, "M0 0H3.4L2.2 2H0Z", x, GROUND - height + 6)
    tower(art, 50, 23, 25, IVORY, "onion", teal)
    for x in (25, 75):
        tower(art, x, 14, 13, rose, "onion", GOLD)
    art.mirrored(rose, "M0 0H9V-20H0Z", 50, GROUND)
    art.mirrored((GLOW, GOLD[0]), "M0 0H5.5V-9Q6-13 0-17Z", 50, GROUND)
    return art


def glasshaven() -> Sketch:
    ice, lilac = ("#e6fdff", "#74cfe0"), ("#f3dcff", "#a58fe0")
    art = island(("#6aa9d6", "#35509c"), ice, 5)
    shards = (
        (14, 18),
        (87, 21),
        (22, 31),
        (79, 34),
        (31, 42),
        (70, 39),
        (40, 50),
        (60, 54),
        (50, 62),
    )
    for n, (x, height) in enumerate(shards):
        half = 2.6 + height / 17
        prism = polygon((0, 0), (half * 0.7, 0), (half, 9 - height), (0, -height))
        art.mirrored(lilac if n // 2 % 2 else ice, prism, x, GROUND)
        art.line("#ffffff", f"M{x - half:.4g} {GROUND + 9 - height}l{half:.3g} 3 {half:.3g}-3", 0.3)
    art.mirrored((GLOW, GOLD[0]), "M0 0H20A20 20 0 0 0 0-20Z", 50, GROUND)
    ribs = "".join(f"M{50 - r} 64A{r} 20 0 0 1 {50 + r} 64" for r in (20, 14, 7))
    art.line("#35509c", ribs + "M50 44V64M31 58H69M35 51H65", 0.5)
    art.fill("#ffffff", star(31, 19, 4, 0.7) + star(72, 15, 3, 0.6))
    return art


def vespergate() -> Sketch:
    silver, plum = ("#ece6ff", "#a79ad6"), ("#8d6cc0", "#553c8e")
    art = island(("#6a55a0", "#30265f"), silver, 6)
    for x, width, height in ((13, 7, 11), (87, 7, 11), (21, 8, 21), (79, 8, 21)):
        tower(art, x, width, height, plum, "spire", silver)
    art.mirrored(silver, "M14 0H23V-42H20V-47H14V-51H7V-55H0V-44A14 14 0 0 1 14-30Z", 50, GROUND)
    art.line(GOLD[0], "M33.5 64V34a16.5 16.5 0 0 1 33 0V64", 1)
    art.line(plum[1], "M30 26V60M70 26V60", 0.6)
    art.fill(GOLD[0], star(50, 6, 5, 1.2))
    art.fill(GLOW, "M52 27a9 9 0 1 0 6 13a7.5 7.5 0 0 1-6-13Z")
    for step in range(4):
        art.mirrored(
            plum if step % 2 else silver, rect(0, 0, 14 - 2.5 * step, 2), 50, 62 - 2 * step
        )
    return art


def halcyon() -> Sketch:
    jade, coral = ("#35b8b0", "#146f86"), ("#f58a62", "#c04a52")
    art = island(("#5a8fa0", "#2b4672"), ("#8fdcb0", "#3c9c8c"), 7)
    for x, tiers, width in ((23, 3, 12), (77, 3, 12), (50, 5, 22)):
        rise = 5 + width / 4.4
        for tier in range(tiers):
            half, foot = width / 2 * (1 - tier * 0.15), GROUND - tier * rise
            art.mirrored(coral, rect(0, -rise, half * 0.8, rise), x, foot)
            art.fill(
                GLOW,
                "".join(
                    arch(x + n * half / 2.2, foot - 1.2, half / 4, rise / 2.6) for n in (-1, 0, 1)
                ),
            )
        for tier in range(tiers):
            eave = GROUND - (tier + 0.66) * rise
            art.mirrored(jade, ROOFS["eaves"], x, eave, width / 20 * (1 - tier * 0.14))
        art.mirrored(GOLD, "M0 0H1.4L0-10Z", x, GROUND - tiers * rise + 0.3)
    for x, y, r in ((11, 60, 4), (15, 61, 3), (35, 60, 4), (65, 60, 4), (89, 60, 4), (85, 61, 3)):
        art.fill("#ffd3dc" if r > 3 else "#f7a3bd", oval(x, y, r))
    for at, drop in ((24, 24), (47.6, 35), (71, 26)):
        waterfall(art, at, GROUND, drop)
    return art


def starfall() -> Sketch:
    blue, silver = ("#6f8be0", "#3b4aa4"), ("#f0f4ff", "#a2b0e4")
    art = island(("#5560b0", "#262a68"), silver, 8)
    for x, y in ((11, 24), (27, 14), (87, 32)):
        art.shade(GOLD[1], polygon((x - 1, y - 1), (x + 11, y - 11), (x + 1, y + 1)))
        art.fill(GLOW, star(x, y, 3.6, 1.3, 5))
    for x, width, height in ((15, 8, 12), (85, 8, 15), (26, 9, 25), (75, 9, 21)):
        tower(art, x, width, height, blue, "dome", GOLD)
    barrel = "translate(52 33)rotate(42)"
    art.fill(GOLD[0], "M-2.6 0V-20H-3.4V-29H-4.3V-32H4.3V-29H3.4V-20H2.6V0Z", barrel)
    art.shade(GOLD[1], "M0 0V-32H4.3V-29H3.4V-20H2.6V0Z", barrel)
    art.mirrored(blue, rect(0, 0, 16, 23), 50, 41)
    art.mirrored(silver, "M0 2H18V0H16.5A16.5 17 0 0 0 0-17Z", 50, 40)
    art.line(blue[1], "M42 40A8 17 0 0 1 58 40", 0.4)
    art.fill(GLOW, "".join(arch(38 + 6 * n, 61, 3, 15) for n in range(5)))
    return art


def aurelia() -> Sketch:
    amber = ("#f2b04e", "#c06c34")
    art = island(("#c9784e", "#6e3454"), GOLD, 9)
    art.fill("#fffbe6", star(50, 30, 30, 21, 20))
    art.fill("#ee7a52", oval(50, 30, 19))
    skyline = (
        (13, 7, 9),
        (87, 7, 9),
        (21, 9, 16),
        (79, 9, 16),
        (30, 10, 24),
        (70, 10, 24),
        (40, 10, 31),
        (60, 10, 31),
        (50, 13, 38),
    )
    for n, (x, width, height) in enumerate(skyline):
        wall = amber if n // 2 % 2 else IVORY
        art.mirrored(wall, rect(0, 0, width / 2, height), x, GROUND - height)
        art.mirrored(GOLD, ROOFS["steps"], x, GROUND - height + 0.1, width / 21)
        flutes = "".join(
            f"M{x + side * width / 4:g} {GROUND - height + 3}V62" for side in (-1, 0, 1)
        )
        art.line("#8a4048", flutes, 0.55)
    art.fill(GOLD[1], arch(50, GROUND, 13, 13))
    art.fill("#fffbe6", arch(50, GROUND, 8, 10.5))
    return art


CITIES = (
    larkspur,
    tinwhistle,
    bellwether,
    saffron,
    glasshaven,
    vespergate,
    halcyon,
    starfall,
    aurelia,
)
