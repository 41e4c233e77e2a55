"""One deck, written for both cardgen and Typst: the same data, font, pictures and layout."""

from __future__ import annotations

import cmath
import csv
import shutil
from importlib.resources import files
from pathlib import Path
from random import Random

from PIL import Image, ImageChops

PICTURES, WORDS_A_CARD, CURVES_A_PICTURE = 20, 25, 80
ART_PIXELS = 1500, 2100  # 600 dpi on a poker card
_VOCABULARY = """after before whenever a the one two your their next every card token player hero
rival guard market deck hand pile turn round draws discards moves heals loses gains steals reveals
places returns attacks blocks may must cannot and or then unless gold damage armour region"""
_NAMES = ("Archer", "Beacon", "Citadel", "Druid", "Envoy", "Falcon", "Giant", "Harbour", "Jester")
_COLORS = ("#7a2020", "#20507a", "#20663a", "#60307a", "#7a5420", "#304848")

_GAME = """\
format: 1
title: Benchmark
fonts: {sans: {regular: Vera.ttf, bold: VeraBd.ttf}}
decks:
  cards: {cards: cards.csv, size: poker, front: card.yaml}
"""
_TEMPLATE = """\
styles: {plain: {font: sans, size: 8}}
elements:
  - {type: rect, inset: 3, radius: 3, stroke: black, stroke_width: 0.75}
  - {type: rect, box: [5, 5, 53.5, 10], fill: "{{ card.color }}"}
  - {type: text, style: plain, box: [5, 5, 53.5, 10], text: "{{ card.name }}", size: 10,
     bold: true, color: white, align: center, valign: middle}
  - {type: icon, box: [16.75, 17, 30, 30], name: "{{ card.picture }}"}
  - {type: text, style: plain, box: [5, 49, 53.5, 30], text: "{{ card.text }}", leading: 10}
  - {type: text, style: plain, box: [5, 80, 53.5, 4], text: "{{ card.serial }}", size: 7,
     align: center}
"""
# Typst gets its quicker line breaker, which is also the kind that cardgen has.
_TYPST = """\
#set page("a4", margin: (x: 9.75mm, y: 15.1mm))
#set text(8pt, font: "Bitstream Vera Sans", top-edge: 7pt, bottom-edge: -3pt)
#set par(linebreaks: "simple", leading: 0pt)
#let at(x, y, body) = place(dx: x * 1mm, dy: y * 1mm, body)
#let face(row) = box(width: 63.5mm, height: 88.9mm, {
  let parts = row.text.split("**")
  let title = align(center + horizon, text(10pt, white, strong(row.name)))
  at(3, 3, rect(width: 57.5mm, height: 82.9mm, stroke: 0.75pt, radius: 3mm))
  at(5, 5, rect(title, width: 53.5mm, height: 10mm, fill: rgb(row.color)))
  at(16.75, 17, image(row.picture, width: 30mm))
  at(5, 49, block(parts.at(0) + strong(parts.at(1)) + parts.at(2), width: 53.5mm))
  place(center, dy: 80mm, text(7pt, row.serial))
})
#for nine in csv("cards.csv", row-type: dictionary).chunks(9) {
  page(grid(columns: 3, ..nine.map(face)))
}
"""


def write_workload(folder: Path, cards: int, chance: Random) -> None:
    folder.mkdir()
    for name, text in {"game.yaml": _GAME, "card.yaml": _TEMPLATE, "cards.typ": _TYPST}.items():
        (folder / name).write_text(text)
    for font in ("Vera.ttf", "VeraBd.ttf"):
        shutil.copy(str(files("reportlab") / "fonts" / font), folder)
    for index in range(PICTURES):
        (folder / f"picture-{index}.svg").write_text(_blot(chance))
    with (folder / "cards.csv").open("w", newline="") as file:
        table = csv.DictWriter(file, ["serial", "name", "color", "picture", "text"])
        table.writeheader()
        table.writerows(_card(serial, chance) for serial in range(1, cards + 1))


def illustrate(folder: Path, kind: str, chance: Random) -> None:
    """Gives each card of a workload a large picture of its own, as a "jpg" or "png" file."""
    with (folder / "cards.csv").open(newline="") as file:
        serials = [row["serial"] for row in csv.DictReader(file)]
    # Blurred blotches with some grain, so that the files are about as large as paintings are.
    grain = Image.effect_noise(ART_PIXELS, 3).convert("RGB")
    for serial in serials:
        blotches = Image.frombytes("RGB", (30, 42), chance.randbytes(3 * 30 * 42))
        art = ImageChops.add(blotches.resize(ART_PIXELS), grain, offset=-128)
        art.save(folder / f"art-{serial}.{kind}", quality=90, compress_level=1)
    ours = f"""elements:
  - {{type: image, src: "art-{{{{ card.serial }}}}.{kind}", fit: cover}}
  - {{type: rect, box: [4, 48, 55.5, 37], fill: white}}
"""
    theirs = f"""  place(image("art-" + row.serial + ".{kind}", width: 63.5mm, height: 88.9mm))
  at(4, 48, rect(width: 55.5mm, height: 37mm, fill: white))
  at(3, 3,"""
    (folder / "card.yaml").write_text(_TEMPLATE.replace("elements:\n", ours))
    (folder / "cards.typ").write_text(_TYPST.replace("  at(3, 3,", theirs))


def _blot(chance: Random) -> str:
    count = 3 * CURVES_A_PICTURE
    turns = (cmath.rect(chance.uniform(150, 250), cmath.tau * n / count) for n in range(count + 1))
    start, *rest = (f"{256 + at.real:.2f},{256 + at.imag:.2f}" for at in turns)
    path = f'<path d="M{start} C{" ".join(rest)} Z"/>'
    return f'<svg viewBox="0 0 512 512" xmlns="http://www.w3.org/2000/svg">{path}</svg>'


def _card(serial: int, chance: Random) -> dict[str, object]:
    words, bold = chance.choices(_VOCABULARY.split(), k=WORDS_A_CARD), chance.randint(1, 20)
    return {
        "serial": serial,
        "name": f"{chance.choice(_NAMES)} {serial}",
        "color": chance.choice(_COLORS),
        "picture": f"picture-{chance.randrange(PICTURES)}.svg",
        "text": f"{' '.join(words[:bold])} **{words[bold]}** {' '.join(words[bold + 1 :])}.",
    }
