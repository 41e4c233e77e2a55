"""The airship and the rowboat, both bound to the right."""

from sketch import GLOW, GOLD, IVORY, NIGHT, Sketch, oval

CORAL, WINE, TEAL = "#ef6f5a", "#a63556", "#1f7f8c"


def airship() -> Sketch:
    art = Sketch(100, 54)
    art.fill(CORAL, "M26 10L11 1H3L8 17Z")
    art.fill(WINE, "M26 26L11 35H3L8 19Z")
    art.line(GOLD[1], "M34 30L38 42 46 32 53 42 60 32 67 42 76 30", 0.5)
    top = "M4 18C22 6 44 2 62 2C84 2 98 10 98 18"
    art.fill(IVORY[0], top + "C98 26 84 34 62 34C44 34 22 30 4 18Z")
    art.fill(IVORY[1], "M4 18H98C98 26 84 34 62 34C44 34 22 30 4 18Z")
    art.fill(
        "#b088ae", "M4 18C24 26 44 28.5 62 28.5S95 24 98 18C98 26 84 34 62 34C44 34 22 30 4 18Z"
    )
    art.line(
        IVORY[1],
        "M4 18C24 10 44 7.5 62 7.5S95 12 98 18M4 18C24 14 44 12.5 62 12.5S94 15 98 18",
        0.4,
    )
    art.fill(CORAL, "M4 18Q50 15.5 97.8 16.6V19.4Q50 22.5 4 18Z")
    art.fill(GOLD[0], "M90 9.2Q98 13.5 98 18T90 26.8Q87 18 90 9.2Z")
    art.fill(WINE, "M0 18L6 16.5 24 18 6 19.5Z")
    art.fill(GOLD[0], oval(70, 18.5, 5.2))
    art.fill(TEAL, oval(70, 18.5, 4.2))
    art.fill(GLOW, "M70 14.6l1 2.9 2.9 1-2.9 1-1 2.9-1-2.9-2.9-1 2.9-1Z")
    art.fill(TEAL, "M31 39H39L41 42H68L80 38Q74 52 60 52H42Q32 51 31 39Z")
    art.line(GOLD[0], "M31 39H39L41 42H68L80 38", 1)
    art.fill(GLOW, "".join(oval(x, 46.4, 1.4) for x in range(41, 68, 5)))
    art.line(GOLD[1], "M32 44H26", 0.8)
    art.fill(GOLD[0], oval(26, 40.5, 1, 3.5) + oval(26, 47.5, 1, 3.5))
    return art


def rowboat() -> Sketch:
    art = Sketch(70, 70)
    art.line(GOLD[1], "M23 30L22 52M47 30L48 52M31 36L35 53 39 36", 0.5)
    art.mirrored(IVORY, "M0 1C22 1 24 26 5 38H0Z", 35)
    art.mirrored((CORAL, WINE), "M0 1C13 1 15 26 3.5 38H0Z", 35)
    art.mirrored(IVORY, "M0 1C5 1 5 26 1.2 38H0Z", 35)
    art.mirrored(GOLD, "M0 37H5.5V39.5H0Z", 35)
    art.fill(NIGHT, oval(34, 45, 2.3) + "M30 54Q30 47.5 34 47.5T38 54Z")
    art.fill(TEAL, "M11 49Q35 57 63 46Q57 64 40 64H26Q14 63 11 49Z")
    art.line(GOLD[0], "M11 49Q35 57 63 46", 1.2)
    art.line("#7fd0cc", "M15 56Q35 62 57 55", 0.4)
    art.line(GOLD[0], "M39 50L20 63", 1)
    art.fill(IVORY[0], "M23 60Q12 60 3 67L10 66 8 69.5 14 67.5 14 70Q21 67 23 60Z")
    return art
