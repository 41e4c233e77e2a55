"""Each bad template, with all that must be said about it."""

import pytest
from layout.workshop import boxes, lines

CARDS = "- {name: Ace, cost: 1, art: crab}\n- {name: King, cost: x, art: crabb}\n"
BOTH = 'on card "Ace" and 1 more'


def said(laid):
    return [f"{d.file}:{d.line}: {d.code}: {d.message}; {d.hint}" for d in laid.report]


@pytest.mark.parametrize(
    ("element", "expected"),
    [
        ("{type: txet}", f't.yaml:3: unknown-element: ...{BOTH}; did you mean "text"?'),
        ("{box: bleed}", 't.yaml:3: missing-key: an element needs a "type"'),
        ("rect", 't.yaml:3: missing-key: an element needs a "type"'),
        ("{type: text}", 't.yaml:3: missing-key: "text" needs "text"'),
        ("{type: polygon}", 't.yaml:3: missing-key: a polygon needs "points" or "sides"'),
        ("{type: rect, fil: red}", 't.yaml:3: unknown-key: ...did you mean "fill"?'),
        ("{type: rect, width: 5}", "t.yaml:3: unknown-key: ...row or column...give it a box"),
        ("{type: rect, elements: []}", 't.yaml:3: unknown-key: unknown key "elements"'),
        ("{type: group, elements: {type: rect}}", "t.yaml:3: wrong-type: expected a list"),
        ("{type: rect, fill: rde}", 't.yaml:3: unknown-color: ..."red"'),
        ("type: rect\n  fill: #fff", "t.yaml:4: ...put a colour in quotes"),
        ("{type: rect, fill: {gradent: [red, blue]}}", 't.yaml:3: ...did you mean "gradient"?'),
        ("{type: rect, fill: {gradient: [red]}}", "t.yaml:3: wrong-type: ...two or more colours"),
        ("{type: rect, fill: {pattern: dot}}", 't.yaml:3: unknown-element: "dot" is not a comp'),
        ("{type: rect, box: [1, 2, 3]}", "t.yaml:3: wrong-type: expected [x, y, width, height]"),
        ("{type: rect, box: [0, 0, -6, 5]}", 't.yaml:3: out-of-range: ..."100% - 6"'),
        ("{type: rect, box: [0, 0, 5px, 5]}", 't.yaml:3: ..."5px"'),
        ("{type: rect, opacity: 50}", 't.yaml:3: out-of-range: "50" is not from 0 to 1'),
        ("{type: rect, style: big}", 't.yaml:3: unknown-style: "big" is not a style'),
        ("{type: path, d: M0 0 L}", "t.yaml:3: bad-path"),
        ("{type: path, d: M0 0h1v1z, view: [0, 0, 0, 1]}", "t.yaml:3: out-of-range: ...view"),
        ("{type: text, text: a, align: centre}", 't.yaml:3: ...did you mean "center"?'),
        ("{type: text, text: a, bold: maybe}", "t.yaml:3: wrong-type: expected true or false"),
        ("type: text\n  text: a\n  font: Fredka", 't.yaml:5: unknown-font: ..."Fredoka"?'),
        ("type: text\n  text: {{ card.name }}", "t.yaml:4: ...quotes"),
        ("{type: text, text: '{{ card.cots }}'}", f't.yaml:3: unknown-name: ...{BOTH}..."cost"?'),
        ("{type: text, text: '{{ cost }}'}", 't.yaml:3: ...did you mean "card.cost"?'),
        ("{type: text, text: '{{ card.name'}", "t.yaml:3: bad-expression: ...brackets"),
        ("{type: text, text: '{{ 1 | uper }}'}", 't.yaml:3: ...did you mean "upper"?'),
        ("{type: text, text: '{{ card.name.upper }}'}", "t.yaml:3: ...needs its brackets"),
        ("{type: text, text: '{% include 1 %}'}", "t.yaml:3: bad-expression: ...only {% if %}"),
        ("{type: rect, if: card.cost > 0}", 't.yaml:3: bad-expression: ...on card "King";'),
        ("{type: rect, if: 1 < 1e999}", "t.yaml:3: bad-expression: ...too large"),
        ("{type: rect, if: 1 / 0}", "t.yaml:3: bad-expression: ...division by zero"),
        ("{type: rect, radius: '{{ card.cost }}'}", 't.yaml:3: ..."x"...on card "King";'),
        ("{type: rect, for: card.cost}", 't.yaml:3: bad-expression: expected "NAME in EXPRESSION"'),
        ("{type: rect, for: n in 3}", 't.yaml:3: wrong-type: cannot loop over "3"...range(n)'),
        ("{type: rect, for: card in deck}", 't.yaml:3: reserved-name: "card" already has a'),
        ("{type: rect, for: n in range(20000)}", "t.yaml:3: limit-exceeded: ...turns of a loop"),
        ("{type: icon, name: '{{ card.art }}'}", 'cards.yaml:2: unknown-icon: ..."King"..."crab"'),
        ("{type: image, src: ../a.png}", "t.yaml:3: outside-game"),
        ("{type: row, elements: [{type: rect, width: auto}]}", "t.yaml:3: ...no size of its own"),
    ],
)
def test_a_bad_element_is_one_message_and_spoils_no_other(lay, element, expected):
    laid = lay(f"- {{type: text, text: fine}}\n- {element}", CARDS)
    assert_said(laid, expected)
    assert "{{" in element or lines(laid.fronts[0])[0] == "fine"


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("element: []", 't.yaml:1: unknown-key: ...did you mean "elements"?'),
        ("extends: gone.yaml", 't.yaml:1: missing-file: there is no file "gone.yaml"'),
        ("background: {pattern: dot}", "t.yaml:1: unknown-element"),
        ("extends: t.yaml", "t.yaml:1: circular-template"),
        ("slots: {a: [{type: rect}]}", 't.yaml:1: unknown-key: the base has no slot "a"'),
        ("styles: {a: {sise: 1}}", 't.yaml:1: unknown-key: ...did you mean "size"?'),
        ("styles: {a: {style: a}}\nelements: [{type: rect, style: a}]", "t.yaml:1: circular-"),
        ("colors: {a: b, b: red}\nbackground: a", "t.yaml:1: unknown-color"),
        ("let: {a: '{{ b }}', b: 1}", 't.yaml:1: unknown-name: "b" is not defined'),
        ("components: {a: {elements: [{type: a}]}}", "t.yaml:1: circular-template"),
        ("components: {a: {params: {box: 1}, elements: []}}", "t.yaml:1: reserved-name"),
        (
            "components: {a: {params: {tint: }, elements: []}}\nelements: [{type: a}]",
            't.yaml:2: missing-key: "a" needs "tint"',
        ),
        (
            "components: {a: {elements: [{type: text, text: '{{ card.name }}'}]}}\n"
            "background: {pattern: a}",
            't.yaml:1: unknown-name: "card" is not defined',
        ),
    ],
)
def test_a_bad_file(lay, template, expected):
    assert_said(lay(template, CARDS), expected)


def assert_said(laid, expected):
    (message,) = said(laid)
    for part in expected.split("..."):
        assert part in message
        message = message.partition(part)[2]


def test_all_mistakes_are_found_in_one_run(lay):
    laid = lay("- {type: rect, fill: rde, radius: big}\n- {type: txet}\n- {type: icon, name: zz}")
    assert [found.line for found in laid.report] == [2, 2, 3, 4]


def test_a_card_that_names_no_template(lay):
    laid = lay("{}", [{"name": "A", "k": "t"}, {"name": "B", "k": "u"}], front="{{ card.k }}.yaml")
    assert_said(laid, 'missing-file: there is no file "u.yaml", on card "B"')


def test_a_missing_picture_is_a_warning_and_a_placeholder(lay):
    laid = lay("- {type: image, src: '{{ card.art }}.png', inset: 10}", CARDS.splitlines()[0])
    assert_said(laid, 'cards.yaml:1: missing-picture: ...crab.png...on card "Ace"')
    assert not laid.report.has_errors
    assert boxes(laid.fronts[0])


def test_a_value_that_comes_by_way_of_let_is_still_blamed_on_its_card(lay):
    template = "let: {body: '{{ card.text }}'}\nelements:\n- {type: text, text: '{{ body }}'}\n"
    (warning,) = lay(template, "- {name: Ace, text: Fine}\n- {name: King, text: A <u>b}\n").report
    assert (warning.code, warning.line) == ("unknown-tag", 2)
    assert warning.file != "t.yaml"
