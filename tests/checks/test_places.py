"""Each finding is at the user's own value, and one slip is one error."""

from pathlib import Path

import pytest

import cardgen
from cardgen.system.files import BUNDLED

LONG = "Supercalifragilistic words " * 60


def marked(found):
    """The text that a finding points at."""
    line = Path(found.file).read_text("utf-8").splitlines()[found.line - 1]
    return line[found.column - 1 :][: found.source.length or None].strip("'\"")


GAME = """
title: Marsh
tokens: {"[C]": {icon: two-coins}}
terms:
  terrain: {marsh: {color: green, mark: algae}}
rules:
  map: [[marsh, marsh]]
  motto: Dig in
decks:
  birds:
    front: face.yaml
    fields: {home: {term: terrain}}
    cards:
      - {name: Heron, home: marsh, text: Gain 9, flavor: The marsh keeps it all., tint: red}
      - {name: Crane, home: marsh, text: Draw, flavor: Tall and slow., tint: blue}
      - {name: Stork, home: marsh, text: Pass, flavor: Long of leg., tint: gold}
"""
FACE = """
let: {words: "{{ card.text | upper }}<br>*{{ card.flavor }}*"}
elements:
  - {type: rect, box: [5, 5, 9, 9], fill: "{{ card.tint }}"}
  - {type: icon, box: [20, 5, 9, 9], name: "{{ card.home.mark }}"}
  - {type: text, box: [5, 20, 50, 20], text: "{{ words }}"}
  - {type: text, box: [5, 45, 50, 9], text: "{{ card.name }}: {{ rules.motto }}"}
  - type: row
    box: [5, 60, 50, 9]
    elements: [{type: rect, for: "t in rules.map[0]", fill: "{{ terms.terrain[t].color }}"}]
"""


@pytest.mark.parametrize(
    ("old", "new", "code", "place"),
    [
        ("Gain 9", "'Gain {X}'", "unknown-token", "Gain {X}"),
        ("Tall and slow.", "<u>Tall", "unknown-tag", "<u>Tall"),
        ("Draw", "Draw \u16a0", "missing-glyph", "Draw \u16a0"),
        ("Long of leg.", LONG, "text-overflow", LONG.strip()),
        ("tint: blue", "tint: bleu", "unknown-color", "bleu"),
        ("[marsh, marsh]", "[marsh, marhs]", "unknown-name", "marhs"),
        ("Dig in", "Dig {T}", "unknown-token", "Dig {T}"),
        ("color: green", "color: grene", "unknown-color", "grene"),
        ("mark: algae", "mark: algea", "unknown-icon", "algea"),
        ("}}: {{", "}} {T} {{", "unknown-token", "{{ card.name }} {T} {{ rules.motto }}"),
        ("rules.motto", "rules.Heron", "unknown-name", "{{ card.name }}: {{ rules.Heron }}"),
        ("card.tint", "card.name", "unknown-color", "{{ card.name }}"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_traced_to_its_value(check, old, new, code, place):
    found = check(GAME.replace(old, new), face_yaml=FACE.replace(old, new))
    assert [(one.code, marked(one)) for one in found] == [(code, place)]


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("box: [5, 5, '{{ rules.n }}', 9]", "wide"),
        ("box: [5, 5, '100% - {{ rules.n }}', 9]", "wide"),
        ("fill: {gradient: [red, '{{ rules.n }}']}", "bleu"),
        ("fill: '{{ rules.n }}'", 'sky "blue" pink'),
        ("opacity: '{{ rules.n }}'", "7"),
        ("rotate: '{{ rules.n }}'", "far " * 20 + "round"),
        ("flip: '{{ rules.n }}'", "over"),
    ],
)
def test_an_option_that_cannot_be_read_is_traced_to_its_value(check, option, value):
    game = f"rules:\n  n: {value}\ndecks: {{d: {{front: face.yaml, cards: [{{name: A}}]}}}}"
    (found,) = check(game, face_yaml=f"elements: [{{type: rect, {option}}}]")
    assert (found.file, found.line) == ("game.yaml", 2)


def test_a_cached_face_points_to_where_the_value_now_is(check):
    game = GAME.replace("Gain 9", "'Gain {X}'").replace("Dig in", "Dig {T}")
    cold = check(game, face_yaml=FACE)
    assert check(game) == cold
    moved = check(f"subtitle: Wet\n{game.lstrip()}")
    assert [one.line for one in moved] == [one.line + 1 for one in cold]
    assert {marked(one) for one in moved} == {"Gain {X}", "Dig {T}"}


BUNDLED_USE = """
title: TITLE
subtitle: SUBTITLE
description: DESCRIPTION
decks:
  plain:
    label: LABEL
    cards: [{name: NAME, cost: 1, text: TEXT}, {name: Other, cost: 2, text: Draw a card now.}]
  items:
    front: layouts/item.yaml
    back: layouts/back.yaml
    cards: [{name: ITEM, text: EFFECT, color: TINT}]
box: {}
booklet: {text: rules.md}
"""


@pytest.mark.parametrize("slip", ["{T} <u>", "\u16a0", LONG], ids=["token", "glyph", "long"])
@pytest.mark.parametrize(
    "value", ["TITLE", "SUBTITLE", "DESCRIPTION", "LABEL", "NAME", "TEXT", "ITEM", "EFFECT", "TINT"]
)
def test_no_finding_points_into_the_bundled_templates(check, value, slip):
    game = BUNDLED_USE.replace(f" {value}", f" '{slip}'").replace("TINT", "navy")
    if value not in ("TITLE", "SUBTITLE", "DESCRIPTION"):
        game = game.partition("booklet:")[0]  # which shows no other, and takes time
    for found in check(game, rules_md="# Rules\n\nPlay.\n"):
        assert (found.file, marked(found)) == ("game.yaml", slip), found
        assert str(BUNDLED) not in found.message + found.hint


def test_a_colour_that_a_bundled_layout_cannot_use_is_found_on_its_card(check):
    found = check(BUNDLED_USE.replace("TINT", "'#fffff0'"), rules_md="# Rules\n")
    assert all(one.file == "game.yaml" and one.line == 11 for one in found)


def test_a_token_in_a_bare_list_is_found_in_its_cell(write):
    write(
        list_csv="name,rules,lore\nOrb,Use {T} to draw one more card now.,It hums by night and day."
    )
    assert [(one.line, one.column) for one in cardgen.check("list.csv") if one.line] == [(2, 5)]


WHOLE = {
    "game_yaml": """
        terms: {kind: [sword]}
        rules: values.yaml
        decks:
          arms: {cards: arms.yaml, front: face.yaml, fields: {kind: {term: kind}}}
          towns: {cards: [{name: Fair, at: Ayr}], fields: {at: {term: location}}, front: face.yaml}
        board: {size: a5, template: blank.yaml, map: map.yaml}
        booklet: {text: rules.md, rulings: rulings.yaml}
        checks: [{that: rules.goal > decks.arms.total}]
    """,
    "values_yaml": "goal: 9\n",
    "arms_yaml": "- {name: Sabre, kind: sword}\n",
    "map_yaml": "locations: [Ayr]\n",
    "parts_yaml": "styles: {big: {size: 14}}\ncolors: {ink: navy}\n",
    "face_yaml": "include: parts.yaml\nelements:\n"
    "  - {type: text, style: big, inset: 9, color: ink, text: '{{ rules.goal }}'}\n"
    "  - {type: rect, if: card.at is defined and card.at.label == 'x'}\n",
    "rulings_yaml": "- {title: Ties, text: Share the win.}\n",
    "rules_md": "# Rules\n\nReach {{ rules.goal }} by {{ terms.location.Ayr }}.\n\n"
    '{{ figure("Sabre") }}\n\n{{ rulings() }}\n',
}
SLIP = "\n", "\nflavour: Motto: Has tried\n", "syntax"


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        *((name, *SLIP) for name in ("values", "arms", "map", "parts", "face", "rulings")),
        ("parts", "styles:", "stlyes:", "unknown-key"),
        ("face", "parts.yaml", "prats.yaml", "missing-file"),
        ("game", "arms.yaml", "amrs.yaml", "missing-file"),
        ("game", "values.yaml", "vaules.yaml", "missing-file"),
        ("game", "terms:", "trems:", "unknown-key"),
        ("game", "decks:", "decsk:", "unknown-key"),
        ("game", "rules:", "rulse:", "unknown-key"),
        ("game", "board:", "baord:", "unknown-key"),
        ("game", "term: location", "trem: location", "unknown-key"),
        ("game", "term: location", "term: loaction", "unknown-term"),
        ("face", "text: '", "txet: '", "unknown-key"),
        ("game", "", "", None),
    ],
)
def test_one_slip_is_one_error(check, file, old, new, code):
    files = {**WHOLE, f"{file}_yaml": WHOLE[f"{file}_yaml"].replace(old, new, 1)}
    found = check(files.pop("game_yaml"), **files)
    assert [(one.code, one.file) for one in found] == [(code, f"{file}.yaml")] * bool(code)


def test_an_unreadable_list_hides_no_slip_in_another_deck(check):
    game = GAME.replace("tint: blue", "tint: bleu") + "  fish: {cards: fish.yaml}\n"
    found = check(game, face_yaml=FACE, fish_yaml="- name: a: b")
    assert [one.code for one in found] == ["syntax", "unknown-color"]


def test_the_first_of_an_empty_list_is_an_error_at_its_line(check):
    game = "decks: {d: {cards: [{name: A}]}}\nbooklet: {text: rules.md}"
    found = check(game, rules_md="# Rules\n\n{{ [] | first }}\n")
    assert [(one.code, one.line) for one in found] == [("bad-expression", 3)]


DICE = """
    terms: {sky: [storm, calm]}
    rules: {weather: {die: 6, term: sky, bands: [{from: 1, to: 3, result: storm}, {from: 4, result: calm}]}}
    decks: {cards: {cards: [{name: Boat}]}}
    checks: [{that: "'storm' in rules.weather.bands | map(attribute='result')"}]
    booklet: rules.md
"""  # noqa: E501


@pytest.mark.parametrize(
    ("game", "overrides", "code"),
    [
        (DICE.replace("die: 6", "die: six"), [], "bad-die"),
        (DICE.replace("result: storm", "result: strom"), [], "unknown-term"),
        (DICE, ["rules.weather.die=six"], "bad-die"),
        (DICE, ["rules.weather.bands.0.result=strom"], "unknown-term"),
    ],
)
def test_a_slip_in_a_dice_table_is_one_error(check, game, overrides, code):
    found = check(game, *overrides, rules_md="# Rules\n\n{{ dice_table(rules.weather) }}")
    assert [one.code for one in found] == [code]


def test_a_failed_generate_is_not_hidden_by_another_error(check):
    game = """
        decks:
          made: {generate: [{for: {n: "{{ range(1, 'x') }}"}, card: {name: "{{ n }}"}}]}
          listed: {front: face.yaml, cards: [{name: Boat}]}
    """
    found = check(game, face_yaml="elements: [{type: txet}]")
    assert {(one.file, one.line) for one in found} == {("game.yaml", 2), ("face.yaml", 1)}
