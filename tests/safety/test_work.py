"""Small files that ask for endless work. Each is refused, by the name of a limit."""

import re
import shutil

import pytest

from cardgen.cli.terminal import _lines_of
from cardgen.system import limits
from cardgen.system.files import BUNDLED

DECK = "decks:\n  d:\n    cards: [{name: Ace}]\n    front: t.yaml\n"
COSTLY = "range(20000) | sum"
ON_A_FACE = "steps of work on one face"
IN_AN_EXPRESSION = "steps in one expression"
RESULT = "characters or items in a result"


@pytest.fixture(autouse=True)
def _lower_limits(monkeypatch):
    """So that reaching them is quick."""
    monkeypatch.setattr(limits, "STEPS_AT_ONCE", 400_000)
    monkeypatch.setattr(limits, "STEPS_IN_AN_EXPRESSION", 150_000)
    monkeypatch.setattr(limits, "STEPS_IN_A_BOOKLET", 750_000)


def element(text):
    return {"t.yaml": f"elements:\n- {text}\n"}


def expression(text):
    return element(f'{{type: text, text: "{text}"}}')


def in_a_loop(body):
    start = "{% set a = range(9000) | list %}{% for i in range(5000) %}"
    return expression(start + "{% if " + body + " %}{% endif %}{% endfor %}")


def doubled(form):
    lets = "".join(f"  a{n + 1}: {form.replace('@', f'{{{{ a{n} }}}}')}\n" for n in range(60))
    return {"t.yaml": "let:\n  a0: x\n" + lets}


def cards(count, front="t.yaml"):
    names = ", ".join(f"{{name: c{n}}}" for n in range(count))
    return {"game.yaml": f'decks: {{d: {{front: "{front}", cards: [{names}]}}}}\n'}


def numbered(line, count):
    return "".join(line.replace("@", str(n)) + "\n" for n in range(count))


def booklet(text):
    return {"game.yaml": DECK + "booklet: r.md", "r.md": text}


BOARD = {"game.yaml": DECK + "board: {size: a4, map: {locations: {A: {spot: [0, 0]}}}}"}
CASES = {
    "bases": (
        {"t.yaml": "extends: t0.yaml", "t30.yaml": "elements: []"}
        | {f"t{n}.yaml": f"extends: [t{n + 1}.yaml, t{n + 1}.yaml]" for n in range(30)},
        "steps of work in reading one template",
    ),
    "doubled text": (doubled('"@@"'), RESULT),
    "doubled list": (doubled('["@", "@"]'), RESULT),
    "doubled mapping": (doubled('{a: "@", b: "@"}'), RESULT),
    "searches": (in_a_loop("-1 in a"), IN_AN_EXPRESSION),
    "comparisons": (in_a_loop("a < a"), IN_AN_EXPRESSION),
    "slices": (in_a_loop("a[1:]"), IN_AN_EXPRESSION),
    "filters": (in_a_loop("a | max"), IN_AN_EXPRESSION),
    "tests": (expression("{{ range(9000) | select('in', range(9000) | list) }}"), IN_AN_EXPRESSION),
    "long expression": (expression("{{ 1 }}" * 3000), "characters in an expression"),
    "conditions": (element(f"{{type: rect, for: i in range(9000), if: {COSTLY}}}"), ON_A_FACE),
    "hatch": (element("{type: path, d: M0 0L9e7 9e7H0z, fill: {hatch: red}}"), ON_A_FACE),
    "dashes": (element("{type: rect, stroke: red, dash: [0.0001, 0.0001]}"), ON_A_FACE),
    "corners": (element("{type: polygon, for: i in range(9000), sides: 1000}"), ON_A_FACE),
    "long text": (expression("ab " * 7000), "characters in a text"),
    "long tokens": (
        expression("@ " * 300) | {"game.yaml": DECK + f"tokens: {{'@': {'a' * 100}}}"},
        "characters in a text",
    ),
    "hints": (element("{type: icon, for: i in range(9000), name: 'no{{ i }}'}"), ON_A_FACE),
    "maps": (BOARD | element("{type: map, for: i in range(9000)}"), ON_A_FACE),
    "globes": (BOARD | element("{type: locator, location: A, for: i in range(9000)}"), ON_A_FACE),
    "costly cards": (
        cards(5000) | element(f"{{type: rect, for: i in range(8), if: card.id and {COSTLY}}}"),
        "steps of work on all the faces of a game",
    ),
    "checks": (
        {"game.yaml": DECK + "checks:\n" + numbered(f"- {{that: {COSTLY}, else: a@}}", 200)},
        "steps of work in a game's checks",
    ),
    "colours": (
        {"game.yaml": DECK + "colors:\n" + numbered(f"  c@: \"{{{{ {COSTLY} and 'red' }}}}\"", 99)},
        "steps of work on named colours",
    ),
    "variants": (
        {"game.yaml": cards(6000)["game.yaml"] + "variants:\n" + numbered("  v@: {label: V}", 200)},
        "rows times variants in a game",
    ),
    "booklet tags": (booklet("{{ 1 }}" * 20_000), "steps in a booklet"),
    "booklet length": (booklet("{# " + "a" * 500_000 + " #}"), "characters in a booklet"),
    "booklet table": (
        booklet("|a" * 300 + "|\n" + "|-" * 300 + "|\n" + "a\n" * 300),
        "cells in a booklet's tables",
    ),
    "theme colours": (
        {
            "game.yaml": DECK + "booklet: {text: r.md, theme: theme.yaml}",
            "r.md": "Text",
            "theme.yaml": "colors:\n" + numbered(f"  c@: \"{{{{ {COSTLY} and 'red' }}}}\"", 99),
        },
        "steps of work in a booklet",
    ),
    "booklet links": (
        booklet(numbered("# h@", 300) + numbered("[a](#no@)", 300)),
        "steps of work in a booklet",
    ),
    "booklet figures": (
        booklet("{% for i in range(5000) %}{{ figure(decks.d) }}{% endfor %}"),
        "steps of work in a booklet",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_endless_work_is_refused(site, case):
    files, limit = CASES[case]
    site.write(files)
    result = site.run("build", "game")
    assert result.exit_code == 1
    assert re.search(rf"limit-exceeded\]: past the limit of [\d,]+ {limit}", result.output)


def test_choosing_a_template_is_work_too(site, monkeypatch):
    monkeypatch.setattr(limits, "STEPS_IN_A_GAME", 2_000_000)
    site.write(cards(100, f"{{{{ {COSTLY} and 't.yaml' }}}}"))
    assert "on all the faces of a game" in site.run("check", "game").output


def test_a_face_that_fails_is_work_too(site, monkeypatch):
    monkeypatch.setattr(limits, "STEPS_IN_A_GAME", 2_000_000)
    site.write(cards(100) | {"t.yaml": f"let:\n  a: '{{{{ card.id and ({COSTLY}) / 0 }}}}'\n"})
    assert "on all the faces of a game" in site.run("check", "game").output


def test_one_refused_face_ends_the_layout(site):
    site.write(cards(3) | CASES["corners"][0])
    assert 'a limit was passed before, on card "c1" and 1 more' in site.run("check", "game").output


def test_a_file_too_large_is_not_read_for_an_excerpt(site, monkeypatch):
    monkeypatch.setattr(limits, "DATA_FILE_BYTES", 10)
    assert "bytes in a data file" in site.run("check", "game").output
    assert _lines_of.cache_info().currsize == 0


def test_too_many_decks(site):
    site.write({"game.yaml": "decks:\n" + numbered("  d@: {cards: [{name: A}]}", limits.DECKS + 1)})
    result = site.run("check", "game")
    assert result.exit_code == 1
    assert re.search("1,?000", result.output)


def test_too_many_boxes(site):
    site.write({"game.yaml": "decks: {d: {cards: [{name: A, count: 90000}]}}\nbox: {stock: 1}"})
    assert "past the limit of 100 boxes" in site.run("check", "game").output


def test_too_many_pixels_in_all(site):
    site.write({"game.yaml": "decks: {d: {cards: [{name: A, count: 90000}]}}"})
    assert "pixels in all" in site.run("export", "game", "--to", "mpc").output


def test_a_turn_cap_cannot_make_playouts_endless(site):
    shutil.copytree(BUNDLED / "data" / "airships", site.game, dirs_exist_ok=True)
    result = site.run("build", "game", "--only", "box", "--set", "rules.victory_points=1000")
    assert result.output.count("steps of work in one playout") == 1
