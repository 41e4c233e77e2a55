"""Whatever a template holds, the outcome is a readable PDF and diagnostics that have a place."""

import json

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from layout.workshop import lay_out

from cardgen.layout.element import COMMON_OPTIONS, STRUCTURE_KEYS
from cardgen.layout.elements import BUILT_IN
from cardgen.layout.paints import FILL_KINDS

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=40)
CARDS = [{"name": "Ace", "n": 2, "l": [1, "a"], "m": {"k": 1}}, {"name": "King"}]
WHOLE = """colors: {edge: "#333", pale: "{{ 'edge' | lighten(0.4) }}"}
styles: {big: {size: 14, min_size: 6}}
components:
  dot: {params: {tint: red}, size: [4, 4], elements: [{type: ellipse, fill: "{{ tint }}"}]}
background: {pattern: dot, size: [4, 4], with: {tint: pale}}
elements:
  - type: row
    inset: [2, 4]
    elements:
      - {type: dot, for: item in card.l, width: 10% + 1, if: loop.first}
      - {type: text, style: big, width: auto, text: "{% if card.n %}*{{ card.n * 2 }}*{% endif %}"}
  - {type: path, d: M0 0h1v1z, view: [0, 0, 1, 1], fill: {radial: [[0, red], [1, edge]]}}
"""
NEEDED = {
    "text": {"text": "Some words"},
    "icon": {"name": "crab"},
    "image": {"src": "crab"},
    "path": {"d": "M0 0h1v1z"},
    "polygon": {"sides": 5},
    "slot": {"name": "s"},
}
ODD = [
    *(0, 0, 1, -1, 3, 0.001, 1e6, 1e300, "nan", "inf", None, True, "", " ", "auto", "bleed"),
    *("red", "none", "50%", "-99999%", "dot", "crab", "x in card.l", "a, b in card.m"),
    *(
        f"{{{{ {expression} }}}}"
        for expression in [
            *("card", "card.n", "card.l", "card.m", "deck", "game", "range", "range(4)"),
            *("none", "10 ** 400", "(-1) ** 0.5", "card.m.items()", "card.l | reverse"),
            *("game.players", "{1: 2}", "(1, 2)", "1e999", "card.name.upper", "loop"),
        ]
    ),
]
scalars = st.sampled_from(ODD)
fill_keys = st.sampled_from(sorted({key for kind in FILL_KINDS.values() for key in kind}))
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(fill_keys, inner, max_size=2),
    max_leaves=5,
)


@st.composite
def elements(draw, depth=2):
    kind = BUILT_IN[draw(st.sampled_from(list(BUILT_IN)))]
    keys = st.sampled_from([*kind.options, *COMMON_OPTIONS, *STRUCTURE_KEYS])
    element = {"type": kind.name, **NEEDED.get(kind.name, {})}
    if kind.holds_elements and depth:
        element["elements"] = draw(st.lists(elements(depth - 1), max_size=3))
    return element | draw(st.dictionaries(keys, values, max_size=3))


def survives(folder, template):
    laid = lay_out(folder, template, CARDS)
    assert [found for found in laid.report if not found.file] == []
    assert len(pypdfium2.PdfDocument(laid.pdf())) == 2
    return laid


def test_the_whole_template_is_sound(tmp_path):
    assert survives(tmp_path, WHOLE).codes == []


@seeded
@given(st.lists(elements(), min_size=1, max_size=4))
def test_any_value_for_any_option(tmp_path_factory, listed):
    dot = {"elements": [{"type": "ellipse", "fill": "red"}]}
    template = json.dumps({"components": {"dot": dot}, "elements": listed})
    survives(tmp_path_factory.mktemp("values"), template)


@seeded
@given(
    st.integers(0, len(WHOLE)),
    st.integers(0, 12),
    st.sampled_from(["", "0", "-", "{", "}}", "[", "]", ": ", ",", '"', "\n", "%", "|", "&a", "."]),
)
def test_a_slip_anywhere(tmp_path_factory, start, length, typed):
    survives(tmp_path_factory.mktemp("slip"), WHOLE[:start] + typed + WHOLE[start + length :])


@pytest.mark.parametrize("kind", ["polygon", "text", "icon", "grid"])
def test_every_odd_value_for_every_option(tmp_path, kind):
    element = {"type": kind, **NEEDED.get(kind, {})}
    keys = [*BUILT_IN[kind].options, *[*COMMON_OPTIONS, *STRUCTURE_KEYS] * (kind == "grid")]
    listed = [element | {key: value} for key in keys for value in ODD]
    assert survives(tmp_path, json.dumps({"elements": listed})).report.has_errors
