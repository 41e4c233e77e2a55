"""Refresh the fonts, with their licences: python tools/vendor_fonts.py"""

import json
import re
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from packages import ROOT, copy, debian, npm, write

FONTS = ROOT / "fonts"

Styles = dict[str, str]

REGULAR = {"regular": "400Regular"}
UPRIGHT = REGULAR | {"bold": "700Bold"}
FOUR = UPRIGHT | {"italic": "400Regular_Italic", "bold_italic": "700Bold_Italic"}

# Family: its package under @expo-google-fonts, the version, and each style's folder there.
GOOGLE_FONTS: dict[str, tuple[str, str, Styles]] = {
    "Abril Fatface": ("abril-fatface", "0.4.1", REGULAR),
    "EB Garamond": ("eb-garamond", "0.4.3", FOUR),
    "Fredoka": ("fredoka", "0.4.1", UPRIGHT),
    "Noto Emoji": ("noto-emoji", "0.4.7", UPRIGHT),
    "Noto Sans Symbols 2": ("noto-sans-symbols-2", "0.4.1", REGULAR),
    "Playfair Display": ("playfair-display", "0.4.2", FOUR),
    "Playfair Display Black": ("playfair-display", "0.4.2", {"regular": "900Black"}),
    "Rye": ("rye", "0.4.1", REGULAR),
}
# Voyage names these in its game.yaml, as any game names its own.
VOYAGE_FONTS: list[tuple[str, str, Styles]] = [
    ("jost", "0.4.2", FOUR | {"bold": "600SemiBold", "bold_italic": "600SemiBold_Italic"}),
    ("limelight", "0.4.1", REGULAR),
]


def span(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


SYMBOLS = span(0x2150, 0x2BFF) + span(0x1F100, 0x1F1AC)
_COLORS = re.compile(r"\b(RED|ORANGE|YELLOW|GREEN|BLUE|PURPLE|BROWN)\b")
# Emoji that differ by colour alone. Python 3.11 has no names for the three newest hearts.
COLORED = "".join(c for c in span(0x1F300, 0x1F7FF) if _COLORS.search(unicodedata.name(c, "")))
COLORED += "\u2764\ufe0f\U0001f4d5" + span(0x1FA75, 0x1FA77)
FIXED_WIDTH = span(0x20, 0x17F) + span(0x370, 0x45F) + span(0x2010, 0x21FF) + span(0x2500, 0x25FF)
# Fonts that are cut down to these characters. A cut font is modified: none reserves its name.
CUT_FONTS = {
    "Noto Color Emoji": ("noto-color-emoji", "0.4.6", COLORED),
    "Noto Sans Math": ("noto-sans-math", "0.4.2", SYMBOLS),
    "Noto Sans Mono": ("noto-sans-mono", "0.4.2", FIXED_WIDTH),
    "Noto Sans Symbols": ("noto-sans-symbols", "0.4.1", SYMBOLS),
}


def cut(source: Path, target: Path, characters: str, features: str = "*") -> None:
    options = subset.Options(layout_features=features.split(), hinting=False, notdef_outline=True)
    options.name_IDs = ["*"]
    options.drop_tables += ["FFTM", "MATH", "SVG"]
    font = TTFont(source, recalcTimestamp=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    font.save(target)


def cut_google_font(slug: str, version: str, characters: str) -> Styles:
    styles = google_font(slug, version, REGULAR)
    cut(FONTS / styles["regular"], FONTS / styles["regular"], characters, "ccmp")
    return styles


def google_font(slug: str, version: str, styles: Styles, home: Path = FONTS) -> Styles:
    with npm(f"@expo-google-fonts/{slug}", version) as package:
        files = {style: next(package.glob(f"{folder}/*.ttf")) for style, folder in styles.items()}
        return install(slug, files, package / "LICENSE_FONT", home)


def old_standard() -> Styles:
    with debian("fonts-oldstandard", "2.2really-4") as share:
        folder = share / "fonts/truetype/fonts-oldstandard"
        styles = ("regular", "bold", "italic")
        files = {style: folder / f"OldStandard-{style.title()}.ttf" for style in styles}
        return install("old-standard", files, share / "doc/fonts-oldstandard/copyright")


def install(slug: str, files: dict[str, Path], licence: Path, home: Path = FONTS) -> Styles:
    copy(licence, home / slug / "OFL.txt")
    for file in files.values():
        copy(file, home / slug / file.name)
    return {style: f"{slug}/{file.name}" for style, file in files.items()}


def main() -> None:
    families = {family: google_font(*source) for family, source in GOOGLE_FONTS.items()}
    families |= {family: cut_google_font(*source) for family, source in CUT_FONTS.items()}
    families["Old Standard"] = old_standard()
    write(FONTS / "families.json", json.dumps(dict(sorted(families.items())), indent=2) + "\n")
    for source in VOYAGE_FONTS:
        google_font(*source, home=ROOT / "templates" / "voyage" / "fonts")


if __name__ == "__main__":
    main()
