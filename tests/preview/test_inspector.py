"""Pointing at a face."""

from pathlib import Path

import pytest

from cardgen.model.lengths import MM
from cardgen.model.printing import PrintOptions
from cardgen.preview.card_refresher import CardRefresher, ShownCards

FRONT = """\
include: parts.yaml
background: silver
elements:
  - {type: rect, box: [10, 10, 4, 4], fill: red}
  - {type: rect, box: [5, 5, 50, 20], fill: white}
  - {type: text, box: [5, 5, 50, 10], text: "{{ card.name }}", size: 14}
  - type: row
    box: [5, 30, 40, 10]
    elements:
      - {type: badge, for: n in range(2)}
  - {type: rect, box: [10, 60, 30, 4], rotate: 90, fill: blue}
  - {type: group, box: [40, 50, 10, 10], clip: true, elements: [{type: rect, inset: -9, fill: red}]}
  - {type: rect, inset: 2, stroke: black}
  - {type: rect, fill: "#00000010"}
"""
PARTS = """\
components:
  badge:
    size: [10, 5]
    elements:
      - {type: ellipse, box: [0, 0, 5, 5], fill: gold}
"""


def pointing(cards, tile, x, y):
    section = cards.sections[0]
    found = cards.inspector.elements_at(section, section.tiles[tile], (x * MM, y * MM))
    places = [f"{one.kind} {Path(one.source.file).stem}:{one.source.line}" for one in found]
    return ", ".join(places), [round(length / MM, 2) for length in found[0].box]


@pytest.mark.parametrize("ink", ["full", "low"])
def test_it_finds_what_shows_at_a_point_with_its_box_on_the_card(game, ink):
    game.write("spell.yaml", FRONT)
    game.write("parts.yaml", PARTS)
    cards = CardRefresher(game.request, PrintOptions(ink=ink)).refresh(ShownCards(""))
    assert not cards.diagnostics
    for point, expected in {
        (7, 8): ("text spell:6", [5, 5, 50, 10]),
        (12, 13.5): ("text spell:6", [5, 5, 50, 10]),  # and not what the white box hides
        (12, 20): ("rect spell:5", [5, 5, 50, 20]),
        (30, 35): ("ellipse parts:5, badge spell:10, row spell:7", [25, 30, 10, 10]),
        (25, 72): ("rect spell:11", [10, 60, 30, 4]),
        (45, 55): ("rect spell:12, group spell:12", [31, 41, 28, 28]),
        (52, 55): ("rect spell:14", [0, 0, 63.5, 88.9]),
        (2.2, 50): ("rect spell:13", [2, 2, 59.5, 84.9]),
    }.items():
        assert pointing(cards, 1, *point) == expected, point
    assert pointing(cards, 1, -2, -2)[0] == "rect spell:2"
    assert pointing(cards, -1, 30, 44)[0] == "text spell-back:3"


def test_it_follows_lines_that_move_and_is_right_for_cached_faces(game):
    refresher = CardRefresher(game.request, PrintOptions())
    first = refresher.refresh(ShownCards(""))
    assert pointing(first, 0, 30, 30)[0] == "icon spell:16"
    cached = refresher.refresh(first)
    assert pointing(cached, 0, 30, 30)[0] == "icon spell:16"
    game.edit("spell.yaml", "elements:", "\n\nelements:")
    moved = refresher.refresh(cached)
    assert pointing(moved, 0, 30, 30)[0] == "icon spell:18"
    assert moved.sections == first.sections


def test_text_that_flows_round_a_shape_is_found_as_it_prints(game):
    badge = "{type: rect, box: [5, 5, 20, 20], fill: gold, zone: badge}"
    words = f"{{type: text, box: [5, 5, 50, 50], avoid: badge, text: {'word ' * 40}}}"
    game.write("spell.yaml", f"elements:\n- {badge}\n- {words}\n")
    cards = CardRefresher(game.request, PrintOptions()).refresh(ShownCards(""))
    assert not cards.diagnostics
    assert {pointing(cards, 0, 10, y)[0] for y in range(6, 24)} == {"rect spell:2"}
    assert pointing(cards, 0, 35, 8)[0] == "text spell:3"
