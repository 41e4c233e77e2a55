"""Redraw templates/voyage/art/: python tools/voyage_art"""

from pathlib import Path

from cities import CITIES
from portraits import PORTRAITS
from vessels import airship, rowboat

ART = Path(__file__).resolve().parents[2] / "templates/voyage/art"

for draw in (*CITIES, *PORTRAITS, airship, rowboat):
    for suffix, lines in (("", False), ("-line", True)):
        target = ART / f"{draw.__name__}{suffix}.svg"
        target.write_text(draw().svg(lines), encoding="utf-8", newline="\n")
