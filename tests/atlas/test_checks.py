from pathlib import Path

import pytest

SPOT, ROUTE, NAME = "spot: [3, 47]", "{between: [Middle, East]}", "{text: Biscay, at: [-6, 46]}"
# An edit, then the code, the place and some words of the one diagnostic that it must cause.
MISTAKES = [
    (("Belgium", "Belgum"), "unknown-country", "map.yaml:9", 'did you mean "Belgium"?'),
    (("Belgium", "Holland"), "unknown-country", "map.yaml:9", 'did you mean "Netherlands"?'),
    (("Germany", "France"), "duplicate-country", "map.yaml:13", "already belongs to Middle"),
    (("[19, 51]", "[51, 19]"), "spot-off-map", "map.yaml:12", "East is off the map"),
    (("[19, 51]", "[19, 55.8]"), "spot-off-map", "map.yaml:12", "East runs off the map"),
    (("[19, 51]", "[4, 49]"), "spot-collision", "map.yaml:12", "overlaps that of Middle"),
    (("at: [8, 38]", "at: [22, 52]"), "spot-collision", "map.yaml:12", 'the zone "cartouche"'),
    (
        (ROUTE, "{between: [West, East], via: [[3, 47.5]]}"),
        "route-through-spot",
        "map.yaml:16",
        "from West to East seems to stop at Middle",
    ),
    (
        (ROUTE, "{between: [Middle, East], via: [[8, 38]]}"),
        "route-under-zone",
        "map.yaml:16",
        'under the zone "cartouche"',
    ),
    (
        (ROUTE, "{between: [Middle, East], via: [[8, 60]]}"),
        "route-off-map",
        "map.yaml:16",
        "leaves",
    ),
    (
        (SPOT, f"{SPOT}\n    label_at: [-6, 46]"),
        "label-collision",
        "map.yaml:9",
        '"Middle" hits the label "Biscay"',
    ),
    (
        (SPOT, f"{SPOT}\n    label_at: [20.5, 51.3]"),
        "label-collision",
        "map.yaml:9",
        '"Middle" hits the spot of East',
    ),
    (
        (NAME, "{text: Biscay, at: [-0.6, 44.2], angle: 45}"),
        "label-collision",
        "map.yaml:18",
        '"Biscay" hits the route from West to Middle',
    ),
    (("at: [-6, 46]", "at: [8, 38]"), "label-collision", "map.yaml:18", 'the zone "cartouche"'),
    (("at: [-6, 46]", "at: [-6, 70]"), "label-off-map", "map.yaml:18", "runs off the map"),
    (("Biscay", "海"), "missing-glyph", "map.yaml:18", "U+6D77"),
    ((f"    {SPOT}\n", ""), "missing-key", "map.yaml:7", "Middle has no spot"),
    ((SPOT, "spot: [3, 147]"), "out-of-range", "map.yaml:8", "147"),
    (("emblem:", "emblm:"), "unknown-key", "map.yaml:10", 'did you mean "emblem"?'),
    (("castle", "castel"), "unknown-icon", "map.yaml:10", 'did you mean "castle"?'),
    (("emblem: castle", "tint: gren"), "unknown-color", "map.yaml:10", 'did you mean "green"?'),
    (("mercator", "mercater"), "unknown-value", "map.yaml:1", 'did you mean "mercator"?'),
    (
        ("names:", "fallback_boxes: [{location: Eaast, box: [0, 0, 1, 1]}]\nnames:"),
        "unknown-term",
        "map.yaml:17",
        'did you mean "East"?',
    ),
    (("emblem: castle", "claims: [[5, 0, 1, 1]]"), "out-of-range", "map.yaml:10", "west to east"),
    (("at: [8, 38]", "at: [8, 138]"), "out-of-range", "board.yaml:5", "latitude"),
    (("inset: 8", "font: Old Standart"), "unknown-font", "board.yaml:3", "Old Standard"),
    (("{{ card.to }}", "Wast"), "unknown-term", "ticket.yaml:2", 'did you mean "West"?'),
]


def test_the_sound_map_is_clean(tour):
    assert list(tour().report) == []


@pytest.mark.parametrize(("edit", "code", "place", "words"), MISTAKES)
def test_a_mistake_is_reported_once_at_its_line(tour, edit, code, place, words):
    (found,) = tour(edit).report
    assert (found.code, f"{Path(found.file).name}:{found.line}") == (code, place)
    assert words in f"{found.message} {found.hint}"


def test_a_zone_counts_even_if_it_is_not_among_the_maps_elements(tour):
    over_a_route = "  - {type: rect, box: [145, 68, 10, 20], zone: legend}\n  - type: map"
    (found,) = tour(("  - type: map", over_a_route)).report
    assert found.message == 'the route from Middle to East runs under the zone "legend"'


def test_a_board_drawn_by_hand_may_give_its_locations_any_keys(tmp_path, laid_out):
    board = "{size: a4, template: board.yaml, map: {locations: {Hall: {x: 3, doors: 2}}}}"
    deck = "{clues: {cards: [{name: Rope}]}}"
    (tmp_path / "game.yaml").write_text(f"format: 1\ntitle: T\ndecks: {deck}\nboard: {board}\n")
    (tmp_path / "board.yaml").write_text("elements: [{type: rect, fill: red}]")
    assert list(laid_out(tmp_path / "game.yaml").report) == []
