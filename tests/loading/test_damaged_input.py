"""Whatever is done to a game's files, the outcome is a game or diagnostics."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.diagnostics.errors import UsageError
from cardgen.diagnostics.report import Report
from cardgen.loading.yaml_nodes import parse_yaml
from cardgen.scaffold.card_schema import card_list_schema

FILES = {
    "game.yaml": """format: 1
players: {min: 2, max: 4}
terms:
  trait: {mil: {label: Military, color: red}, res: Rescue}
  tag: [sea, air]
rules: {hand: 5, dice: [1, 2]}
board: {size: a2, template: b.yaml, map: {locations: {A: {}, B: {}}, routes: [{between: [A, B]}]}}
decks:
  crew:
    cards: [crew.yaml]
    size: [63, 88]
    deal: 2
    piles: at
    fields:
      at: {term: location}
      tags: {type: list, of: {term: tag}, required: false, max: 2}
      bonus: {type: map, keys: {term: [trait, tag]}, of: {type: integer, min: 1}}
      up: {card: crew, default: ann}
      tint: {type: color, default: red}
      art: {type: image, default: a.png}
    expect: {total: 3, by: {at: {A: 2}}}
pieces:
  pawns: {kind: cube, size: 8, cards: [{name: Red}], name_column: name}
checks: [{that: true, else: Never}]
kit: {variants: [big, more]}
variants:
  big: {players: {max: 6}, rules: {hand: 4}, decks: {crew: {multiply: 2, deal: {6: 1}}}}
  more:
    excludes: []
    decks:
      crew: {counts: {ann: +1}, cards: {bo: {at: A}}, add: crew.yaml,
        expect: {total: +4, by: {at: {B: +1}}}}
""",
    "crew.yaml": """- &ann {name: Ann, count: 2, at: A, tags: [sea], bonus: {mil: 1}}
- <<: *ann
  name: Bo
  count: 1
  bonus: Rescue +2, sea 1
""",
}
PIECES = ["", "~", "[]", "{}", "[[a]]", "{a: {b: c}}", "[{}]", "-1", "0", "1e999", "9" * 30, "²"]
PIECES += [
    "*ann",
    "&x",
    "!t",
    '"',
    '"\\0"',
    '""',
    "\n",
    "\t",
    ": ",
    "#",
    "é",
    "../x",
    "/",
    "x" * 5000,
]
PIECES += ["name", "count", "id", "list", "map", "text", "crew", "type", "of", "keys", "game.yaml"]
WORD = re.compile(r"\{[^{}]*\}|\[[^\[\]]*\]|[\w.+]+")


def damaged(text, chance):
    words = [*WORD.finditer(text), *re.finditer(r"[\w.+]+", text)]
    start, end = chance.choice(words).span()
    piece = chance.choice(PIECES) if chance.random() < 0.7 else chance.choice(words)[0]
    return text[:start] + piece + text[end:]


def test_the_undamaged_game_is_sound(load):
    assert len(load(files=FILES, variants=None).clean.deck) == 14


@pytest.mark.parametrize("seed", range(6))
def test_damaged_games(load, seed):
    chance = random.Random(seed)
    for _ in range(60):
        files = dict(FILES)
        for name in chance.choices(list(FILES), [4, 1], k=chance.randint(1, 3)):
            files[name] = damaged(files[name], chance)
        loaded = load(files=files, variants=None)
        assert loaded.game or any(d.severity == "error" for d in loaded.report)
        assert all(d.file and d.line for d in loaded.report)
        for deck in loaded.game.decks.values() if loaded.game else ():
            assert len({card.id for card in deck.cards}) == len(deck.cards)
            assert all(tuple(card.fields) == deck.columns for card in deck.cards)
            card_list_schema(loaded.game, deck)


def test_damaged_settings(load):
    chance = random.Random(0)
    keys = ["players.max", "rules.dice.0", "decks.crew.cards.ann.at", "decks.crew.fields.at.term"]
    keys += ["rules", "variants.big.decks.crew.multiply", "decks.crew.expect", "board.map", "decks"]
    load(files=FILES)
    for _ in range(100):
        setting = f"{chance.choice(keys)}={chance.choice(PIECES)}"
        try:
            assert load(variants=None, overrides=[damaged(setting, chance)]).game
        except UsageError:
            continue


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.sampled_from([*PIECES, *"-?:,[]{}|>%\r\x85\u2028 ", "<<", "---"]) | st.text()))
def test_any_text_gives_a_node_or_an_error(pieces):
    report = Report()
    assert parse_yaml("".join(pieces), "f.yaml", report) or report.has_errors
