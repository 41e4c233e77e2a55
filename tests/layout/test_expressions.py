import json

import pytest
from layout.workshop import fills, lines, texts

GAME = """
    title: Duel
    subtitle: Sub
    credits: [One, Two]
    players: {min: 2, max: 3}
    rules: {goal: 15, table: {3: high}}
    terms: {school: {fire: {label: Flame, color: "#ff0000"}, ice: Frost}}
    variants: {big: {label: Big}}
"""
CARDS = """
- {name: Ember, count: 2, school: fire, cost: 3, code: 007, price: 1.10, tags: [b, a, c],
   Hit Points: 4}
- {name: Icicle, school: ice, cost: 1, rare: no, note: "*x* {{ 1 }}"}
- {name: Cut, count: 0, school: ice, cost: 9}
"""
SAID = {
    "{{ card.id }} {{ card.name }} {{ card.count }} {{ card.hit_points }}": "ember Ember 2 4",
    "{{ card.code }} {{ card.price }} <{{ card.rare }}> {{ card.tags }}": "007 1.10 <> b, a, c",
    "{{ card.school }} {{ card.school == 'fire' }} {{ card.school.color }}": "Flame true #ff0000",
    "{{ card.school | upper }} {{ 'art/' ~ card.school }}": "FLAME art/fire",
    "{{ card ~ '/' ~ deck ~ '/' ~ card.tags ~ '/' ~ card.code }}": "Ember/Main/b, a, c/007",
    "{{ card.cost | words('coin') }} {{ 2 | ordinal }}": "three coins second",
    "{{ deck.name }} {{ deck.label }} {{ deck.kind }} {{ deck.total }}": "main Main card 3",
    "{{ deck.cards }}; {{ deck | list }}": "Ember, Icicle; Ember, Ember, Icicle",
    "{{ deck.deal[2] }} {{ deck.width | round }} {{ deck.columns | first }}": "1 100 school",
    "{{ decks.main | sum(attribute='cost') }} {{ deck | length }}": "7 3",
    "{{ game.title }} {{ game.subtitle }} {{ game.credits }}": "Duel Sub One, Two",
    "{{ game.players.min }}-{{ game.players.max }} {{ game.variants.big.label }}": "2-3 Big",
    "{{ rules.goal }} {{ rules.table[3] }} {{ terms.school.ice }} {{ ink }}": "15 high Frost full",
    "{{ card.tags | sort | listed }}; {{ card.tags | listed('or') }}": "a, b and c; b, a or c",
    "{{ card.tags | reverse | join('/') }} {{ card.tags | batch(2) | last }}": "c/a/b c",
    "{{ card.tags | reverse }}": "c, a, b",
    "{{ deck | map(attribute='school') | unique }}": "Flame, Frost",
    "{{ deck | selectattr('cost', 'gt', 2) | list | length }}": "2",
    "{{ deck | map(attribute='cost') | max }} {{ [1, 2, 3] | select('odd') | list }}": "3 1, 3",
    "{% for s, c in deck | groupby('cost') %}{{ s }}x{{ c | count }} {% endfor %}": "1x1 3x2",
    "{% for k, v in {'b': 1, 'a': 2} | dictsort %}{{ k }}{{ v }}{% endfor %}": "a2b1",
    "{{ 2 | signed }} {{ -2 | signed }} {{ 2.5 | round }} {{ '3' | int + 1 }}": "+2 −2 3 4",
    "{{ '%02d' | format(card.cost) }} {{ 'a b' | title }} {{ 'a b' | wordcount }}": "03 A B 2",
    "{{ card.name | replace('E', 'U') }} {{ card.name.startswith('E') }}": "Umber true",
    "{{ 'a,b'.split(',')[1] }} {{ card.name[:2] }} {{ rules.get('x', 4) }}": "b Em 4",
    "{{ nothing | default('d') }} {{ card.nothing is defined }}": "d false",
    "{{ card.rare | default('blank', true) }} <{{ 'x' if card.rare }}>": "blank <>",
    "{% set n = card.cost * 2 %}{% if n > 5 %}big {{ n }}{% else %}small{% endif %}": "big 6",
    "{{ sin(30) }} {{ cos(60) }} {{ range(1, 4) }}": "0.5 0.5 1, 2, 3",
    "{{ 'black' | mix('white', 0.2) }} {{ 'red' | alpha(0.2) }}": "#333333 #ff000033",
    "{{ deck.cards[1].note }}": "x {{ 1 }}",
    "{{ deck.cards[1].note | literal }}": "*x* {{ 1 }}",
    "{{ '{{' }} a }} 100% {b c}": "{{ a }} 100% {b c}",
}


@pytest.mark.parametrize(("written", "said"), SAID.items())
def test_an_expression_prints(lay, written, said):
    template = f"- {{type: text, if: card.count == 2, text: {json.dumps(written)}}}"
    laid = lay(template, CARDS, GAME, fields={"school": {"term": "school"}}, deal=1)
    assert not laid.report.has_errors, list(laid.report)
    assert lines(laid.fronts[0]) == [said]


def test_a_lone_expression_keeps_its_type_and_a_blank_one_takes_the_default(lay):
    laid = lay(
        """
        - {type: rect, fill: "{{ {'hatch': 'red'} }}", box: "{{ [0, 0, 5, 5] }}"}
        - {type: text, text: a, size: "{{ card.size }}"}
        """,
        [{"name": "A", "size": 20}, {"name": "B"}],
    )
    assert fills(laid.front)[0].startswith("Hatch(color=#ff0000")
    assert [texts(front)[0].size for front in laid.fronts] == [20, 10]


def test_a_term_gives_its_id_in_a_colour(lay):
    laid = lay(
        "colors: {fire: red, fire-dark: maroon}\n"
        "elements: [{type: rect, fill: '{{ card.s }}'}, {type: rect, fill: '{{ card.s }}-dark'}]",
        [{"name": "A", "s": "Flame"}],
        GAME,
        fields={"s": {"term": "school"}},
    )
    assert fills(laid.front) == ["#ff0000", "#800000"]


@pytest.mark.parametrize(
    "expression",
    ["card.__class__", "card.node", "game.files", "card.name.format(1)", "lipsum()", "self.x"],
)
def test_python_is_out_of_reach(lay, expression):
    laid = lay(f"- {{type: text, text: '{{{{ {expression} }}}}'}}")
    assert laid.codes == ["unknown-name"]
    assert lines(laid.fronts[0]) == []
