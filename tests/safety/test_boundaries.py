"""A limit itself is allowed, and the next value is refused."""

import pytest

import cardgen

DECK = "decks: {d: {front: t.yaml, cards: [{name: Ace}]}}\n"
REFUSALS = {"limit-exceeded", "out-of-range"}


def game(more):
    return {"game.yaml": DECK + more}


def element(text):
    return {"t.yaml": f"elements: [{text}]"}


def expression(text):
    return element(f'{{type: rect, if: "{{{{ {text} }}}}"}}')


def listed(csv):
    return {"game.yaml": "decks: {d: {front: t.yaml, cards: d.csv}}", "d.csv": csv}


def themed(theme):
    return game("booklet: {text: r.md, theme: theme.yaml}") | {"r.md": "Hi", "theme.yaml": theme}


def templates_within(depth):
    inner = {f"{n}.yaml": f"extends: {n + 1}.yaml" for n in range(1, depth)}
    return {"t.yaml": "extends: 1.yaml", **inner, f"{depth}.yaml": "elements: []"}


def svg_nested(depth):
    groups = "<g>" * (depth - 1) + "</g>" * (depth - 1)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{groups}</svg>'
    return element("{type: image, src: a.svg}") | {"a.svg": svg}


def numbered(pattern, count):
    return ",".join(pattern.replace("#", str(n)) for n in range(count))


LENGTHS = {
    "any": (lambda x: element(f"{{type: rect, box: [0, 0, {x}, 9]}}"), 5080, 0.01),
    "side": (lambda x: {"game.yaml": DECK.replace("front", f"size: [{x}, 9], front")}, 1, -0.01),
    "thickness": (lambda x: game(f"box: {{thickness: {x}}}"), 10, 0.01),
    "stock": (lambda x: game(f"box: {{stock: {x}}}"), 3, 0.01),
    "margin": (lambda x: themed(f"margins: {{top: {x}}}"), 45, 0.01),
}
COUNTS = {
    "columns": (lambda n: listed(f"{numbered('c#', n)}\n{numbered('#', n)}\n"), 1000),
    "copies": (lambda n: listed(f"name,count\nAce,{n}\n"), 100_000),
    "players": (lambda n: game(f"players: {{min: 1, max: {n}}}"), 100),
    "YAML nesting": (lambda n: game("rules: {a: " + "[" * (n - 2) + "]" * (n - 2) + "}"), 40),
    "SVG nesting": (svg_nested, 40),
    "templates": (templates_within, 40),
    "text": (lambda n: element(f"{{type: text, text: 'a{' ' * (n - 2)}b'}}"), 20_000),
    "result": (lambda n: expression(f"'a' * {n}"), 100_000),
    "exponent": (lambda n: expression(f"1 ** {n}"), 100),
}


def errors(site, files):
    site.write(files)
    return {found.code for found in cardgen.check("game") if found.severity == "error"}


@pytest.mark.parametrize("name", LENGTHS)
def test_lengths(site, name):
    files, limit, step = LENGTHS[name]
    for unit, size in {"": 1, "mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72}.items():
        assert not errors(site, files(f"{limit / size:.12g}{unit}")), unit
    assert errors(site, files(limit + step)) & REFUSALS


@pytest.mark.parametrize("name", COUNTS)
def test_counts(site, name):
    files, limit = COUNTS[name]
    assert not errors(site, files(limit))
    assert errors(site, files(limit + 1)) & REFUSALS
