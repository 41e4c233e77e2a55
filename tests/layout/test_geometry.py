"""Where things land on a 100 x 60 mm card."""

import pytest
from layout.workshop import boxes, in_mm, lines, shapes, texts

from cardgen.model.lengths import MM

WIDE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0H2V1z"/></svg>'
LONG = "Draw two cards and then discard one card from your hand at once"


@pytest.mark.parametrize(
    ("element", "box"),
    [
        ("type: rect", (0, 0, 100, 60)),
        ("type: rect, box: [1cm, 1in, 72pt, 5mm]", (10, 25.4, 25.4, 5)),
        ("type: rect, box: [50%, 50% + 2, 25% - 1cm, 10%]", (50, 32, 15, 6)),
        ("type: rect, box: bleed", (-10, -10, 120, 80)),
        ("type: rect, inset: 2", (2, 2, 96, 56)),
        ("type: rect, inset: [2, 5]", (5, 2, 90, 56)),
        ("type: rect, inset: [1, 2, 3, 4]", (4, 1, 94, 56)),
        ("type: rect, box: [10, 10, 20, 20], inset: -1", (9, 9, 22, 22)),
        ("type: rect, box: [10, 10, 20, 10], rotate: 90", (15, 5, 10, 20)),
        ("type: rect, box: [0, 0, '{{ parent.width / 4 }}', '{{ 5 }}%']", (0, 0, 25, 3)),
        ("type: rect, radius: 500, corners: scoop", (0, 0, 100, 60)),
        ("type: ellipse, box: [5, 6, 7, 8]", (5, 6, 7, 8)),
        ("type: line, box: [5, 6, 7, 0]", (5, 6, 7, 0)),
        ("type: line, inset: 10, from: [0, 50%], to: [100% - 5, 50%]", (10, 30, 75, 0)),
        ("type: polygon, box: [5, 5, 9, 9], points: [[0, 0], [4, 0], [0, 100%]]", (5, 5, 4, 9)),
        ("type: polygon, box: [0, 0, 20, 10], sides: 4", (0, 0, 20, 10)),
        ("type: polygon, box: [0, 0, 30, 20], sides: 6, fit: stretch", (0, 0, 30, 20)),
        ("type: polygon, box: [0, 0, 20, 10], sides: 4, fit: contain", (5, 0, 10, 10)),
        ("type: path, box: [5, 5, 1, 1], d: M1 2h3v4z", (6, 7, 3, 4)),
        ("type: path, d: M0 0h1v1z, view: [0, 0, 1, 1]", (20, 0, 60, 60)),
        ("type: path, d: M0 0h1v1z, view: [0, 0, 1, 1], fit: stretch", (0, 0, 100, 60)),
    ],
)
def test_an_element_fills_its_box(lay, element, box):
    assert boxes(lay(f"- {{{element}, stroke: black}}").front) == [box]


@pytest.mark.parametrize(
    ("options", "box"),
    [
        ("rotate: 0", (10, 10, 10, 5)),
        ("flip: x", (40, 10, 10, 5)),
        ("flip: y", (10, 25, 10, 5)),
        ("flip: both", (40, 25, 10, 5)),
        ("rotate: 90", (35, 0, 5, 10)),
    ],
)
def test_a_group_carries_its_elements(lay, options, box):
    inner = "{type: rect, fill: red, box: [0, 0, 25%, 5]}"
    laid = lay(f"- {{type: group, box: [10, 10, 40, 20], {options}, elements: [{inner}]}}")
    assert boxes(laid.front) == [box]


@pytest.mark.parametrize(
    ("options", "cells", "spans"),
    [
        ("gap: 5", ["", "", ""], [(0, 30), (35, 30), (70, 30)]),
        ("gap: 0", ["width: 20", "grow: 3", ""], [(0, 20), (20, 60), (80, 20)]),
        ("gap: 0", ["width: 25%", "width: 10, grow: 1"], [(0, 25), (25, 75)]),
        ("gap: 10", ["", "if: false", ""], [(0, 45), (55, 45)]),
        ("gap: 0", ["for: n in range(2)"], [(0, 50), (50, 50)]),
        ("justify: center, gap: 2", ["width: 10"] * 2, [(39, 10), (51, 10)]),
        ("justify: end", ["width: 10"] * 2, [(80, 10), (90, 10)]),
        ("justify: between", ["width: 10"] * 3, [(0, 10), (45, 10), (90, 10)]),
        ("justify: evenly", ["width: 20"] * 2, [(20, 20), (60, 20)]),
        ("gap: 1", ["for: n in range(0)"], []),
    ],
)
@pytest.mark.parametrize("kind", ["row", "column"])
def test_space_is_shared_out(lay, kind, options, cells, spans):
    inner = ", ".join(f"{{type: rect, fill: red, {cell}}}" for cell in cells)
    axis, inner = (0, inner) if kind == "row" else (1, inner.replace("width", "height"))
    laid = lay(f"- {{type: {kind}, {options}, elements: [{inner}]}}", size="100x100")
    assert [box[axis::2] for box in boxes(laid.front)] == spans


@pytest.mark.parametrize(("align", "y"), [("start", 0), ("center", 25), ("end", 50)])
def test_a_shorter_element_is_aligned_across(lay, align, y):
    laid = lay(f"- {{type: row, align: {align}, elements: [{{type: rect, height: 10}}]}}")
    assert boxes(laid.front) == [(0, y, 100, 10)]


def test_a_grid_has_equal_cells(lay):
    laid = lay("""
        - type: grid
          columns: 2
          rows: 3
          gap: 6
          justify: center
          elements: [{type: rect, for: n in range(3)}]
    """)
    assert boxes(laid.front) == [(0, 0, 47, 16), (53, 0, 47, 16), (26.5, 22, 47, 16)]


def test_auto_takes_the_size_of_text_pictures_and_components(lay):
    laid = lay(
        """
        components:
          chip: {size: [7, 7], elements: [{type: rect}]}
        elements:
          - type: row
            box: [0, 0, 100, 10]
            elements:
              - {type: chip, width: auto}
              - {type: image, src: wide.svg, width: auto}
              - {type: text, text: Word, width: auto, inset: [0, 1]}
              - {type: rect}
    """,
        files={"wide.svg": WIDE},
    )
    (word,), (chip, picture, rest) = texts(laid.front), boxes(laid.front)
    assert (chip, picture) == ((0, 1.5, 7, 7), (7, 0, 20, 10))
    assert in_mm([word.x]) == (28,)
    assert rest[0] == pytest.approx(29 + word.width / MM, abs=0.01)


def test_squeezed_text_wraps(lay):
    laid = lay(f"""
        - type: row
          elements: [{{type: rect, width: 70}}, {{type: text, text: {LONG}, width: auto}}]
    """)
    assert len(lines(laid.front)) > 2
    assert all(in_mm([op.x + op.width]) <= (100,) for op in texts(laid.front))


@pytest.mark.parametrize("own", ["", "width: auto", "height: auto", "width: auto, height: auto"])
def test_an_auto_row_is_as_high_as_its_wrapped_text(lay, own):
    laid = lay(f"""
        - type: column
          elements:
            - type: row
              height: auto
              elements:
                - {{type: rect, width: 70, height: 2}}
                - {{type: text, text: {LONG}, {own}}}
            - {{type: rect}}
    """)
    count = len(lines(laid.front))
    assert count > 2
    assert boxes(laid.front)[1][1] == pytest.approx((10 + 12 * (count - 1)) / MM, abs=0.02)


def test_a_sized_component_is_scaled_and_an_unsized_one_is_not(lay):
    laid = lay("""
        components:
          sized: {size: [10, 10], elements: [{type: rect, inset: 1}]}
          plain: {elements: [{type: rect, inset: 1}]}
        elements:
          - {type: sized, box: [10, 10, 40, 20]}
          - {type: plain, box: [10, 10, 40, 20]}
    """)
    assert boxes(laid.front) == [(22, 12, 16, 16), (11, 11, 38, 18)]


def test_strokes_and_dashes_are_points(lay):
    laid = lay("- {type: line, stroke_width: 2, dash: [3, 1mm], cap: round}")
    stroke = shapes(laid.front)[0].stroke
    assert (stroke.width, stroke.dash, stroke.cap) == (2, (3, pytest.approx(MM)), "round")


def test_a_background_covers_the_bleed(lay):
    assert boxes(lay("background: red").front) == [(-10, -10, 120, 80)]
