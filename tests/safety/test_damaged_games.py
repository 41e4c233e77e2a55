"""Whatever is done to any file of a whole game, a command ends in a result or a diagnostic."""

import io
import os
import re
from random import Random

import pytest
from PIL import Image

from cardgen.system.files import BUNDLED

# For a longer search: DAMAGED_GAMES=500 pytest tests/safety/test_damaged_games.py
ROUNDS = int(os.environ.get("DAMAGED_GAMES", "3"))
TEXTS = {
    "game.yaml": """\
format: 1
title: Ruin
language: en
players: {min: 2, max: 3}
colors: {edge: "#334455"}
fonts: {own: f.ttf}
tokens: {"[T]": {icon: sun, color: edge}}
terms: {suit: {sun: {label: Sun, color: gold}, moon: {label: Moon, color: navy}}}
decks:
  d:
    cards: c.csv
    size: [63, 88]
    front: t.yaml
    deal: 1
    fields: {suit: {term: suit}, cost: {type: integer, min: 0}}
    expect: {total: 3, by: {suit: {sun: 2, moon: 1}}}
pieces:
  coins: {kind: round, size: 20, cards: [{name: "1", count: 2}]}
board: {size: [200, 140], template: b.yaml, map: m.yaml}
rules: {goal: 5, wind: {die: 6, bands: [{from: 1, to: 3, result: a}, {from: 4, result: b}]}}
variants: {long: {label: Long, rules: {goal: 9}}}
checks: [{that: rules.goal > 1, else: Too short.}]
thresholds: {dpi: 1}
box: {thickness: 0.3}
booklet: {text: r.md, theme: {colors: {accent: edge}, styles: {body: {size: 10}}}}
""",
    "c.csv": "name,count,suit,cost,text\nAce,2,sun,1,Draw **2** [T]\nKing,1,moon,3,Rest :sun:\n",
    "t.yaml": """\
styles: {s: {font: own, size: 12, min_size: 8}}
components:
  dot: {params: {tint: red}, size: [4, 4], elements: [{type: ellipse, fill: "{{ tint }}"}]}
background: {gradient: [white, "#eeeeee"], angle: 90}
elements:
  - {type: text, style: s, box: [6, 6, "100% - 12", 20], text: "{{ card.name }} {{ card.text }}"}
  - {type: rect, box: [6, 30, 20, 9], radius: 2, fill: {hatch: edge, spacing: 1}}
  - {type: polygon, box: [30, 30, 9, 9], sides: 5, star: 0.5, stroke: red, dash: [2, 1]}
  - {type: image, box: [6, 40, 20, 20], src: p.png, fit: cover, rotate: 5, opacity: 0.5}
  - {type: icon, box: [30, 40, 20, 20], name: s.svg, color: {pattern: dot, size: 3}}
  - type: row
    box: [6, 65, 50, 8]
    gap: 1
    elements: [{type: dot, for: n in range(card.cost), width: 5, tint: "{{ card.suit.color }}"}]
""",
    "b.yaml": "elements: [{type: map, inset: 4, spot_size: 12, label_size: 8, route_dash: [4, 2]}]",
    "m.yaml": """\
projection: gall
extent: [-10, 40, 20, 56]
locations:
  France: {spot: [2, 47], countries: [France], emblem: sun, tint: gold, label_size: 9}
  Germany: {spot: [11, 51], countries: [Germany], claims: [[5, 50, 7, 54]], label_at: [15, 53]}
routes: [{between: [France, Germany], bend: 0.1}]
names: [{text: Sea, at: [-6, 46], size: 8, angle: 10}]
mountains: [[[6, 45], [12, 47]]]
""",
    "r.md": """\
# Play

Reach {{ rules.goal | words("point") }}.[^a] See [this](#play), page {{ page("Play") }}.

{{ dice_table(rules.wind) }}

::: tip
{% for one in decks.d.cards %}
- **{{ one.name }}** [T]
{% endfor %}
:::

| a | b |
|---|--:|
| 1 | ![P](p.png) |

{{ figure("Ace", die(4), width=20, columns=2, caption="Hand") }}

[^a]: Or more.
""",
    "s.svg": """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" width="10" height="10">
<defs><linearGradient id="g"><stop offset="0" stop-color="red"/><stop offset="1"/>
</linearGradient></defs><g transform="scale(0.9)">
<path id="p" d="M1 1h5a2 2 0 0 1 2 2z" fill="url(#g)" stroke-width="1"/></g>
<use href="#p" x="1"/><circle cx="5" cy="5" r="2" stroke="blue" stroke-dasharray="1 1"/></svg>
""",
}
ODDITIES = (
    *("0", "-1", "0.0001", "1e308", "99999", "9" * 40, ".nan", "nan", "inf", "~", '""', "[]", "{}"),
    *(
        "[[1]]",
        "{a: 1}",
        "true",
        "../x",
        "a/" * 300,
        '"\\0"',
        '"\\ud800"',
        "é\u202e",
        '"{{ 1/0 }}"',
    ),
    *('"{{ card }}"', '"{{ decks }}"', "game.yaml", "p.png", "f.ttf", "auto", '"900%"', ""),
)
VALUE = re.compile(r'"[^"\n]*"|\[[^\[\]\n]*\]|\{[^{}\n]*\}|[\w.-]+(?![\w.-]*[:=])')
COMMANDS = (
    ("build", "--force"),
    ("build", "--force", "--ink", "low"),
    ("check", "--format", "sarif"),
    ("export", "--to", "tts", "--dpi", "10"),
)


def whole_game():
    Image.new("RGBA", (24, 24), "teal").save(picture := io.BytesIO(), "PNG")
    font = next((BUNDLED / "fonts" / "abril-fatface").glob("*.ttf"))
    return {**TEXTS, "p.png": picture.getvalue(), "f.ttf": font.read_bytes()}


def damaged(content, chance):
    if isinstance(content, bytes):
        data = bytearray(content)
        for _ in range(chance.choice([1, 3, 30])):
            data[chance.randrange(chance.choice([min(400, len(data)), len(data)]))] = (
                chance.randrange(256)
            )
        return bytes(data[: chance.randrange(len(data))] if chance.random() < 0.1 else data)
    for _ in range(chance.choice([1, 1, 2])):
        start, end = chance.choice([*VALUE.finditer(content), re.match("", content)]).span()
        if numbers := chance.random() < 0.4 and list(re.finditer(r"\b[\d.]+\b", content)):
            start, end = chance.choice(numbers).span()
        content = (
            content[:start] + chance.choice(ODDITIES[:7] if numbers else ODDITIES) + content[end:]
        )
    return content


def test_the_game_is_sound_to_begin_with(site):
    site.write(whole_game())
    result = site.run("build", "game")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("name", [*TEXTS, "p.png", "f.ttf"])
@pytest.mark.parametrize("seed", range(ROUNDS))
def test_a_damaged_file(site, name, seed):
    files, chance = whole_game(), Random(f"{name} {seed}")
    site.write(files | {name: damaged(files[name], chance)})
    command, *flags = chance.choice(COMMANDS)
    result = site.run(command, "game", *flags)
    assert result.exit_code == 0 or "error" in result.output
