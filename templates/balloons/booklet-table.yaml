# A game in progress.
include: [balloons/booklet-cards.yaml]
low_ink: own
let:
  flown: "{{ baskets | selectattr('adventurers', 'le', [2, baskets[0].adventurers] | max) | list }}"
  lifted: "{{ flown | selectattr('species', 'eq', animals[1 % animals | length]) | last | default(flown | last) }}"
  waiting: "{{ (baskets | reverse | unique(attribute='species') | reverse | list)[:2] }}"
  wheels: "{{ rules.gear_wheels }}"
elements:
  - {type: rect, inset: 0.5, radius: 5, fill: "{{ 'cream' if full else 'white' }}", stroke: hemp}
  - {type: card, for: n in range(4), name: "{{ balloons[0] }}", side: back, box: ["{{ 52 - n * 0.5 }}", "{{ 7 - n * 0.5 }}", 14, 14]}
  - type: card
    for: x, y, turn in [[72, 6, 12], [90, 5, -9], [99, 21, 20]]
    name: "{{ balloons[0] }}"
    side: back
    box: ["{{ x }}", "{{ y }}", 14, 14]
    rotate: "{{ turn }}"
  - {type: card, if: rules.ending == 'targets', name: target, box: [29, 6, 14, 14], rotate: -5}
  - type: craft
    box: [6, 19, 14, 42]
    basket: "{{ lifted }}"
    tied: "{{ lifted.adventurers }}"
    side: "{{ [14, 42 / (lifted.adventurers + 1)] | min }}"
  - type: craft
    for: one in waiting
    box: ["{{ 38 + loop.index0 * 17 }}", 19, 14, 42]
    basket: "{{ one }}"
    tied: "{{ 1 if loop.first and one.adventurers > 1 else 0 }}"
    side: 14
  - type: piece
    for: n in range(wheels)
    name: "{{ game.pieces.gears.cards[0] }}"
    box: ["{{ 86 + (n - (wheels - 1) / 2) * [8, 24 / wheels] | min }}", 50, 11, 11]
  - type: text
    for: >-
      words, x, y in [['The pile', 58, 22], ['Scattered', 85, 22], ['Lifted off', 13, 62],
      ['Your waiting baskets', 53.5, 62]]
      + ([[wheels | plural('Your gear wheel'), 91.5, 62]] if wheels else [])
      + ([['A target', 36, 22]] if rules.ending == 'targets' else [])
    style: lettering
    box: ["{{ x - words | length * 0.9 - 2 }}", "{{ y }}", "{{ words | length * 1.8 + 4 }}", 5]
    text: "{{ words }}"
    size: 8.5
