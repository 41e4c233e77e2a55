"""The characters, named by their ids."""

from sketch import GLOW, GOLD, IVORY, NIGHT, Pair, Sketch, oval, star

DARK: Pair = ("#37306b", NIGHT)
RED: Pair = ("#e2504f", "#a12b48")
TEAL: Pair = ("#2fa5a2", "#176578")
FAIR: Pair = ("#ffdcbc", "#eab096")
TAN: Pair = ("#e0a273", "#b97756")
BROWN: Pair = ("#b0734e", "#87503d")


def bust(art: Sketch, skin: Pair, coat: Pair, lips: str) -> None:
    art.mirrored(coat, "M0 72H9Q16 77 30 80Q39 83 41 100H0Z")
    art.mirrored((skin[1], skin[1]), "M0 58H7V72L9 75 0 88Z")
    art.mirrored(skin, "M0 24Q16 24 16 42Q20 41 19 47Q18 52 15 52Q12 66 0 68.5Z")
    for x in (43, 57):
        art.fill("#fffaf0", f"M{x - 4} 45.5q4-3.6 8 0q-4 2.8-8 0Z")
        art.fill(NIGHT, oval(x, 45.2, 1.6))
        art.line(NIGHT, f"M{x - 4.2} 45.5q4.2-3.8 8.4 0M{x - 4} 40.5q4-2.6 8 0", 0.8)
    art.fill(skin[1], "M50 45L47.4 54.5 50.2 55.6Z")
    art.mirrored((lips, lips), "M0 59.4Q1.5 58 5.2 59.2Q3 62.6 0 62.6Z")


def lapels(art: Sketch, colors: Pair) -> None:
    art.mirrored(colors, "M8 71L19 78 15 82 19 86 0 100V91Z")


def goggles(art: Sketch, y: float, lens: str) -> None:
    for x in (42, 58):
        art.fill(GOLD[0], oval(x, y, 7))
        art.fill(lens, oval(x, y, 5))
        art.line("#ffffff", f"M{x - 3} {y}l3-3", 0.9)


def gambler() -> Sketch:
    art = Sketch(has_ridges=False)
    bust(art, FAIR, DARK, "#c9756e")
    art.mirrored(IVORY, "M0 75L8 70 10 76 0 98Z")
    lapels(art, TEAL)
    art.mirrored(RED, "M0 76L8 72.5V82L0 79Z")
    art.mirrored(DARK, "M0 55.6Q4 54.5 7 56.5Q10 57 11 53.5Q11 60 5 59Q2 58.6 0 57.4Z")
    art.mirrored(DARK, "M0 5H17L15 30H26Q24 36 0 36Z")
    art.fill(IVORY[0], "M56 27l3-14 9 2-3 14Z")
    art.fill(RED[0], star(62, 19.5, 3, 1.9))
    art.mirrored(RED, "M0 24H15.5L15 30H0Z")
    art.line(GOLD[0], oval(57, 45.5, 5.2) + "M62 47Q68 62 64 80", 0.7)
    return art


def mutineer() -> Sketch:
    art, ginger = Sketch(has_ridges=False), ("#f08a45", "#bd4f36")
    art.mirrored(ginger, "M0 22Q21 22 22 44Q23 54 27 60Q26 71 12 70H0Z")
    bust(art, FAIR, DARK, RED[1])
    lapels(art, RED)
    art.mirrored(GOLD, "M22 77L37 80 40 90 36 86 35 91 32 85 30 89 28 83 21 81Z")
    art.mirrored(ginger, "M4 32H18L17 50Q15 38 4 32Z")
    art.mirrored(IVORY, "M0 12Q14 12 24 20L17 29H0Z")
    art.mirrored(DARK, "M0 27H17.5V32Q12 38 0 38Z")
    art.line(GOLD[0], "M33 31.5H67", 1)
    art.fill(GOLD[1], star(50, 22, 5.5, 2.2, 5))
    return art


def corsair() -> Sketch:
    art = Sketch(has_ridges=False)
    art.mirrored(DARK, "M0 22Q22 22 22 46Q28 56 24 64Q31 74 22 82H0Z")
    bust(art, BROWN, IVORY, "#7d1f3c")
    art.fill(RED[0], "M24 79L34 77 68 100H48Z")
    art.line(GOLD[0], oval(32.5, 55, 3.6) + oval(67.5, 55, 3.6), 1)
    art.fill(NIGHT, "M52 42H62Q62 50.5 57 50.5T52 42Z")
    art.line(NIGHT, "M42 35L66 46", 0.9)
    art.mirrored(RED, "M0 26H16L17 40Q10 35 0 35Z")
    art.fill(IVORY[0], "M58 18Q64 0 86 3Q80 6 81 9Q75 10 75 14Q66 14 62 22Z")
    art.mirrored(DARK, "M0 9Q10 9 16 18Q22 25 33 23Q29 37 15 32Q7 29 0 30Z")
    art.line(GOLD[0], "M17 23Q28 25 34 18Q40 9 50 9T66 18Q72 25 83 23", 1)
    art.fill(GOLD[0], star(50, 20, 5, 1.6))
    return art


def tinker() -> Sketch:
    art, leather, white = Sketch(has_ridges=False), ("#b56a44", "#7c403a"), ("#ffffff", "#cfc8e0")
    art.mirrored(white, "M0 30H16L26 30 22 36 28 40 22 43 25 49 16 50H0Z")
    bust(art, TAN, TEAL, "#a2564e")
    art.mirrored(leather, "M0 88H13L15 76 20 77 19 100H0Z")
    art.mirrored(white, "M0 63Q7 63 9 58L15.5 50Q17 72 0 82Z")
    art.mirrored(white, "M0 55.5Q8 53.5 12 62Q4 62 0 58.6Z")
    art.mirrored(leather, "M0 17Q17 17 17.5 36H0Z")
    goggles(art, 30, TEAL[0])
    art.fill(GOLD[0], star(50, 94, 5, 3.6, 9))
    art.fill(leather[1], oval(50, 94, 1.6))
    return art


def navigator() -> Sketch:
    art, leather = Sketch(has_ridges=False), ("#a85f48", "#6e3640")
    art.fill(IVORY[1], "M56 72Q72 60 80 64T97 56L93 64 98 68Q88 76 79 72T58 79Z")
    bust(art, TAN, leather, "#b23a48")
    lapels(art, GOLD)
    art.mirrored(IVORY, "M0 73Q6 73 9 69L12 75Q8 82 0 82Z")
    art.mirrored(leather, "M0 17Q20 17 20 42V58Q18 64 13.5 63L15 42Q13 35 0 35Z")
    art.mirrored(GOLD, oval(18, 48, 2.2, 4))
    goggles(art, 28, "#4f8fd6")
    return art


def mesmerist() -> Sketch:
    art, violet = Sketch(has_ridges=False), ("#9a62c8", "#5c3592")
    art.mirrored(GOLD, "M0 88L30 82 38 58 28 64 27 52 14 66H0Z")
    art.mirrored(DARK, "M0 24Q21 24 21 46V60L12 63H0Z")
    bust(art, FAIR, violet, RED[1])
    art.mirrored(DARK, "M10 34H18V56Q14 58 11 54Q16 52 10 34Z")
    art.mirrored(TEAL, "M0 13Q21 13 20 39Q8 37 0 29Z")
    art.line(
        GOLD[0], "M50 29Q60 28 68 25M50 29Q40 28 32 25M50 29Q58 37 70 39M50 29Q42 37 30 39", 0.7
    )
    art.mirrored(IVORY, "M0 27Q9 12 0 0Z")
    art.fill(GOLD[0], star(50, 28, 6, 3.6, 8))
    art.fill(RED[0], oval(50, 28, 2.4))
    art.fill(GLOW, "".join(oval(50 + 2.6 * n, 90 - 0.62 * n * n, 1.3) for n in range(-5, 6)))
    return art


PORTRAITS = (gambler, mutineer, corsair, tinker, navigator, mesmerist)
