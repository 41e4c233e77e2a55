# What the booklet's figures are made of. They pick their cards from the deck, whatever it holds.
include: [balloons/parts.yaml]
let:
  balloons: "{{ decks.cards.cards | selectattr('kind', 'eq', 'balloon') | list }}"
  baskets: "{{ decks.cards.cards | selectattr('kind', 'eq', 'basket') | sort(attribute='adventurers') }}"
  animals: "{{ baskets | map(attribute='species') | unique | list }}"
components:
  craft:  # a basket at the foot of the box, with so many of its balloons above it
    params: {basket: , tied: , side: }
    let: {lifting: "{{ balloons | selectattr('colour.species', 'eq', basket.species) | list }}"}
    elements:
      - type: card
        for: one in [basket] + lifting[:1] * tied
        name: "{{ one }}"
        box: ["50% - {{ side / 2 }}", "100% - {{ loop.index * side }}", "{{ side }}", "{{ side }}"]
        shadow: false
