"""Conditions, loops, styles, components and bases; and that no card gets another's drawing."""

import pytest
from layout.workshop import boxes, fills, lines, texts

from cardgen.layout.composer import Composer
from cardgen.loading.game import load_game


@pytest.mark.parametrize(
    ("value", "is_drawn"),
    [*((v, False) for v in ("false", "No", "FALSE", 0, "", None, [])), ("yes", True), (2, True)],
)
def test_a_condition(lay, value, is_drawn):
    laid = lay("- {type: rect, if: card.x}", [{"name": "A", "x": value}])
    assert len(boxes(laid.front)) == is_drawn


def test_for_then_let_then_if(lay):
    laid = lay(
        """
        - type: text
          for: trait, bonus in card.bonuses
          let: {twice: "{{ bonus * 2 }}", more: "{{ twice + 1 }}"}
          if: more != 5
          box: [0, "{{ loop.index0 * 10 }}", 90, 9]
          text: "{{ loop.index }}/{{ loop.length }} {{ trait }} {{ more }}
            {{ loop.first }} {{ loop.last }}"
        """,
        [{"name": "A", "bonuses": {"x": 1, "y": 2, "z": 3}}, {"name": "None"}],
    )
    assert lines(laid.front) == ["1/3 x 3 true false", "3/3 z 7 false true"]
    assert lines(laid.fronts[1]) == []


def test_later_styles_win_and_the_element_wins_over_all(lay):
    laid = lay("""
        styles:
          base: {size: 8, color: red, fill: blue}
          big: {style: base, size: 20}
          green: {color: "#00ff00"}
        elements:
          - {type: text, text: a, style: big}
          - {type: text, text: b, style: [big, green]}
          - {type: text, text: c, style: [big, green], size: 9}
          - {type: rect, style: big}
    """)
    looks = [(op.size, repr(op.color)) for op in texts(laid.front)]
    assert looks == [(20, "#ff0000"), (20, "#00ff00"), (9, "#00ff00")]
    assert fills(laid.front) == ["#0000ff"]


def test_colours_build_on_the_games_and_on_each_other(lay):
    laid = lay(
        """
        colors: {pale: "{{ 'own' | lighten(1) }}", same: own}
        elements:
          - type: rect
            for: "c in ['pale', 'same', colors.own, 'none', '#00000080']"
            fill: "{{ c }}"
        """,
        game="colors: {own: '#102030'}",
    )
    assert fills(laid.front) == ["#ffffff", "#102030", "#102030", "None", "#00000080"]


BASE = """
    colors: {edge: red}
    styles: {title: {size: 8}}
    let: {word: base, shout: "{{ word | upper }}"}
    components: {mark: {elements: [{type: text, text: old}]}}
    background: edge
    elements:
      - {type: text, style: title, text: "{{ shout }}"}
      - {type: mark}
      - {type: slot, name: body, inset: 10, elements: [{type: text, text: default}]}
"""


def test_an_extension_changes_its_bases_own_elements(lay):
    laid = lay(
        """
        extends: base.yaml
        colors: {edge: blue}
        styles: {title: {size: 12}}
        let: {word: mine}
        components: {mark: {elements: [{type: text, text: new}]}}
        slots: {body: [{type: rect}]}
        elements: [{type: text, text: last}]
        """,
        files={"base.yaml": BASE},
    )
    assert lines(laid.front) == ["MINE", "new", "last"]
    assert (fills(laid.front)[0], texts(laid.front)[0].size) == ("#0000ff", 12)
    assert boxes(laid.front)[1] == (10, 10, 80, 40)


def test_a_replacement_may_use_the_names_above_it(lay):
    laid = lay(
        """
        extends: base.yaml
        colors: {sky: blue, edge: "{{ 'sky' | darken(0) }}"}
        let: {a: "{{ card.name }}", b: "{{ a }}!", word: "{{ b }}", after: "{{ shout }}?"}
        elements: [{type: text, text: "{{ after }}"}]
        """,
        files={"base.yaml": BASE},
    )
    assert lines(laid.front) == ["ACE!", "old", "default", "ACE!?"]
    assert fills(laid.front) == ["#0000ff"]


def test_an_included_file_is_not_drawn(lay):
    laid = lay("include: base.yaml\nelements: [{type: mark}]", files={"base.yaml": BASE})
    assert (lines(laid.front), boxes(laid.front)) == (["old"], [])


def test_a_component_has_defaults_and_sees_names_where_it_is_used(lay):
    laid = lay("""
        components:
          tag:
            params: {what: , end: "!"}
            let: {all: "{{ what }}{{ n }}{{ end }}"}
            elements: [{type: text, text: "{{ all }} {{ card.name }}"}]
        elements:
          - {type: tag, what: a, let: {n: 1}}
          - {type: tag, what: b, end: "?", let: {n: 2}, inset: 9}
    """)
    assert lines(laid.front) == ["a1! Ace", "b2? Ace"]


def test_each_card_chooses_its_front_and_back(lay):
    laid = lay(
        "background: red",
        [{"name": "A", "kind": "t", "rear": "u.yaml"}, {"name": "B", "kind": "u"}],
        files={"u.yaml": "background: blue"},
        front="{{ card.kind }}.yaml",
        back="{{ card.rear }}",
    )
    assert [fills(front) for front in laid.fronts] == [["#ff0000"], ["#0000ff"]]
    assert [card.back for card in laid.cards] == [laid.fronts[1], None]


@pytest.mark.parametrize(("own", "is_kept"), [("own", True), ("auto", False)])
def test_low_ink(lay, own, is_kept):
    laid = lay(
        f"""
        low_ink: {own}
        background: navy
        elements: [{{type: text, text: rich, if: ink == 'full'}}]
        """,
        ink="low",
    )
    assert (lines(laid.front), "#000080" in fills(laid.front)) == ([], is_kept)


SAYS = '{type: text, text: "%s"}'
X = SAYS % "{{ card.x }}"
VALUES = """
- {name: A, x: 1, m: {k: 1}, l: [1]}
- {name: B, x: 1.0, m: {k: 2}, l: [1.0]}
- {name: C, x: "01", m: {j: 1}, l: ["01"]}
- {name: D, x: true, m: {k: 1, j: 1}, l: [[1]]}
- {name: E, x: no, m: {j: 1, k: 1}, l: [no]}
- {name: F, x: false, m: {k: [1]}, l: [false]}
- {name: G, x: 0, m: {k: 0}, l: [0, 1]}
- {name: H, m: {k: ""}, l: []}
- {name: I, x: 1, m: {k: 1}, l: [1]}
"""


@pytest.mark.parametrize(
    "template",
    [
        f"- {X}",
        "- " + SAYS % "{{ card['x'] }}",
        "- " + SAYS % "{{ card.X }}",
        "- " + SAYS % "{{ card.fields.x }}",
        "- " + SAYS % "{{ card.m }} {{ card.l }}",
        "- " + SAYS % "{{ card.m.get('k') }}",
        "- " + SAYS % "{% set c = card %}{{ c.x }}",
        "- " + SAYS % "{% for card in [card] %}{{ card.x }}{% endfor %}",
        "- " + SAYS % "{{ [card] | map(attribute='x') | join }}",
        "- {type: text, text: a, if: card.x}",
        "- {type: text, for: v in card.l, text: '{{ v }}'}",
        "- {type: text, for: 'k, v in card.m', text: '{{ k }}{{ loop.length }}'}",
        "- {type: text, let: {c: '{{ card }}'}, text: '{{ c.x }}'}",
        f"- {{type: row, elements: [{{type: group, elements: [{X}]}}]}}",
        "- {type: group, clip: {type: rect, inset: '{{ card.m | length }}'},"
        " elements: [{type: rect}]}",
        "let: {v: '{{ card.x }}'}\nelements: [{type: text, let: {v: '{{ v }}.'}, text: '{{ v }}'}]",
        "let: {v: '{{ card.l }}'}\nelements: [{type: text, for: v in v, text: '{{ v }}'}]",
        "let: {m: '{{ card.m }}'}\nelements: [{type: text, text: '{{ m.keys() | list }}'}]",
        "styles: {s: {text: '{{ card.x }}'}}\nelements: [{type: text, style: s}]",
        f"components: {{c: {{elements: [{X}]}}, d: {{elements: [{{type: c}}]}}}}\n"
        "elements: [{type: d}]",
        "components: {c: {let: {v: '{{ card.x }}'}, elements: [{type: text, text: '{{ v }}'}]}}\n"
        "elements: [{type: c}]",
        "components: {c: {params: {v: }, elements: [{type: text, text: '{{ v }}'}]}}\n"
        "elements: [{type: rect, fill: {pattern: c, size: 20, with: {v: '{{ card.x }}'}}}]",
        f"slots: {{s: [{X}]}}\nelements: [{{type: slot, name: s}}, {{type: rect}}]",
    ],
)
def test_a_card_looks_the_same_in_its_deck_as_alone(lay, tmp_path, template):
    together = lay(template, VALUES)
    game = load_game(tmp_path, together.report)
    deck = game.decks["main"]
    alone = [Composer(game, together.report).deck(deck, [card]).cards[0] for card in deck.cards]
    assert together.fronts == [card.front for card in alone]
    assert len(set(together.fronts)) > 1
    assert together.codes == []


def test_declared_numbers_and_terms_that_are_equal_still_print_as_their_own(lay):
    laid = lay(
        "- " + SAYS % "{{ card.n }} {{ card.t }}",
        "[{name: A, n: 7, t: Hot}, {name: B, n: 007, t: Hot}, {name: C, n: 7.0, t: Hot}]",
        game="terms: {heat: {fire: Hot}}",
        fields={"n": "number", "t": {"term": "heat"}},
    )
    assert [lines(front) for front in laid.fronts] == [["7 Hot"], ["007 Hot"], ["7.0 Hot"]]


def test_a_reused_fault_names_every_card_that_has_it(lay):
    cards = [
        {"name": name, "x": x} for name, x in zip("ABC", ["y" * 300, "ok", "y" * 300], strict=True)
    ]
    laid = lay("- {type: text, text: '{{ card.x }}', wrap: false}", cards)
    assert [(found.line, found.cards) for found in laid.report] == [
        (1, (("main", "a"),)),
        (3, (("main", "c"),)),
    ]
