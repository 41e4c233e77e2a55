"""Refresh templates/icons/: python tools/vendor_icons.py

One line an icon, so that a reader finds "\\nname\\t" in the bytes and parses nothing else.
"""

import json
import re
from typing import Any

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from packages import ROOT, npm, write

ICONS = ROOT / "templates/icons"
SIZE = 512
CREDIT = "# Icons from game-icons.net, CC BY 3.0; LICENSE.txt names the artists."
# With no fill-rule attribute, the fill is non-zero.
ONE_PLAIN_PATH = re.compile(r'<path fill="currentColor" d="([^"\t\r\n]+)"/>')

ARTISTS = """\
Delapouite, Lorc, Skoll, Viscious Speed, Caro Asercion, sbed, Aussiesim, DarkZaitzev,
Cathelineau, Quoting, Lord Berandas, Faithtoken, Willdabeast, PriorBlue, Carl Olsen,
SeregaCthtuf, Lucas, Felbrigg, Rihlsul, Pierre Leducq, Kier Heyl, John Redman, Guard13007,
Zeromancer, Zajkonur, HeavenlyDog, GeneralAce135, Andy Meneely, Starseeker, SpencerDub,
Sparker, Pepijn Poolman, John Colburn, Irongamer and Catsu."""

LICENCE = f"""\
The icons in game-icons.tsv come from https://game-icons.net and were made by

{ARTISTS}

They are licensed under Creative Commons Attribution 3.0 Unported (CC BY 3.0):
https://creativecommons.org/licenses/by/3.0/legalcode

Credit the artists and game-icons.net in any game that prints them, and say so if you
change them. The outlines here are those of the npm package @iconify-json/game-icons,
shrunk only where one overhung its box; templates may tint, outline and shade them.
"""


def outline(name: str, icon: dict[str, Any]) -> str:
    """The icon's path data. Stops at an icon that one path in the standard box cannot hold."""
    path = ONE_PLAIN_PATH.fullmatch(icon["body"])
    if path is None or icon.keys() - {"body", "hidden"}:
        raise SystemExit(f"{name} is not one plain path in the standard box")
    return inside_box(path[1])


def inside_box(path: str) -> str:
    """The path, shrunk about the centre if it overhangs the box by more than a unit."""
    bounds = BoundsPen(None)
    parse_path(path, bounds)
    half = SIZE / 2
    reach = max(abs(edge - half) for edge in bounds.bounds)
    if reach <= half + 1:
        return path
    scale = half / reach
    shift = half * (1 - scale)
    pen = SVGPathPen(None, lambda number: f"{round(number, 2):g}")
    parse_path(path, TransformPen(pen, (scale, 0, 0, scale, shift, shift)))
    return str(pen.getCommands())


def main() -> None:
    with npm("@iconify-json/game-icons", "1.2.4") as package:
        library = json.loads((package / "icons.json").read_bytes())
    if (library["width"], library["height"]) != (SIZE, SIZE):
        raise SystemExit(f"the icons are no longer {SIZE} x {SIZE}")
    lines = [f"{name}\t{outline(name, icon)}" for name, icon in sorted(library["icons"].items())]
    write(ICONS / "game-icons.tsv", "\n".join([CREDIT, *lines, ""]))
    write(ICONS / "LICENSE.txt", LICENCE)


if __name__ == "__main__":
    main()
