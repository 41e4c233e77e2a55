"""A few pixels of the finished PDF."""

import io

import pytest
from PIL import Image

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
FILL = "{type: rect, box: bleed, fill: red}"


def halves():
    picture = Image.new("RGB", (200, 200), RED)
    picture.paste(BLUE, (0, 100, 200, 200))
    picture.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


@pytest.mark.parametrize(
    ("elements", "expected"),
    [
        (f"{FILL}, {{type: ellipse, fill: blue}}", {(2, 2): RED, (50, 30): BLUE}),
        ("{type: rect, radius: 20, fill: red}", {(2, 2): WHITE, (8, 8): RED}),
        ("{type: rect, radius: 20, corners: scoop, fill: red}", {(8, 8): WHITE, (20, 20): RED}),
        ("{type: rect, fill: '#ff000080'}", {(9, 9): (255, 127, 127)}),
        (
            f"{{type: group, opacity: 0.5, elements: [{FILL}, {{type: rect, fill: blue}}]}}",
            {(9, 9): (127, 127, 255)},
        ),
        (
            f"{{type: group, inset: 10, clip: true, elements: [{FILL}]}}",
            {(8, 30): WHITE, (12, 12): RED},
        ),
        (f"{{type: group, clip: ellipse, elements: [{FILL}]}}", {(3, 3): WHITE, (3, 30): RED}),
        (
            f"{{type: group, clip: {{type: polygon, sides: 4}}, elements: [{FILL}]}}",
            {(20, 12): WHITE, (50, 5): RED},
        ),
        ("{type: rect, fill: {gradient: [red, blue]}}", {(50, 0): RED, (50, 59.5): BLUE}),
        (
            "{type: rect, fill: {gradient: [[0.4, red], [0.6, blue]], angle: 0}}",
            {(30, 30): RED, (70, 30): BLUE},
        ),
        (
            "{type: rect, fill: {radial: [red, blue], center: [20, 20], radius: 30}}",
            {(20, 20): RED, (60, 20): BLUE},
        ),
        ("{type: rect, fill: {gradient: [red, '#ff000000']}}", {(50, 0): RED, (50, 59.5): WHITE}),
        (
            "{type: rect, fill: {pattern: dot, size: [20, 20], with: {tint: blue}}}",
            {(10, 10): BLUE, (20, 20): WHITE, (70, 50): BLUE},
        ),
        (
            "{type: path, d: M0 0h50v50h-50zM9 9h9v9h-9z, even_odd: true, fill: red}",
            {(5, 5): RED, (12, 12): WHITE},
        ),
        ("{type: image, src: a.png}", {(10, 10): WHITE, (50, 10): RED, (50, 50): BLUE}),
        ("{type: image, src: a.png, anchor: left}", {(10, 10): RED, (80, 10): WHITE}),
        ("{type: image, src: a.png, flip: y, fit: stretch}", {(5, 10): BLUE}),
        (
            "{type: image, src: a.png, fit: cover, anchor: top, box: [0, 0, 100, 40]}",
            {(5, 35): RED, (5, 45): WHITE},
        ),
    ],
)
def test_paint_lands(lay, elements, expected):
    dot = "{params: {tint: }, elements: [{type: ellipse, inset: 4, fill: '{{ tint }}'}]}"
    laid = lay(f"components: {{dot: {dot}}}\nelements: [{elements}]", files={"a.png": halves()})
    assert laid.pixels(*expected) == [pytest.approx(color, abs=8) for color in expected.values()]


def test_a_hatch_covers_its_share(lay):
    laid = lay("- {type: rect, fill: {hatch: black, width: 2mm, spacing: 8}}")
    down = [red < 128 for red, *_ in laid.pixels(*((50, 10 + y / 2) for y in range(80)))]
    across = {red < 128 for red, *_ in laid.pixels(*((x, 20) for x in range(5, 95)))}
    assert sum(down) == pytest.approx(20, abs=5)
    assert len(across) == 1


def test_a_fill_paints_an_icon(lay):
    laid = lay("- {type: icon, name: plain-circle, color: {gradient: [[0.4, red], [0.6, blue]]}}")
    assert laid.pixels((50, 12), (50, 48), (22, 2)) == [RED, BLUE, WHITE]
