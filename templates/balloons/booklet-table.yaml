# A game in progress.
include: [balloons/parts.yaml]
low_ink: own
elements:
  - {type: rect, inset: 0.5, radius: 5, fill: "{{ 'cream' if full else 'white' }}", stroke: hemp}
  - {type: card, for: n in range(4), name: Red Balloon, side: back, box: ["{{ 52 - n * 0.5 }}", "{{ 7 - n * 0.5 }}", 14, 14]}
  - type: card
    for: x, y, turn in [[72, 6, 12], [90, 5, -9], [99, 21, 20]]
    name: Red Balloon
    side: back
    box: ["{{ x }}", "{{ y }}", 14, 14]
    rotate: "{{ turn }}"
  - {type: card, if: rules.ending == 'targets', name: Target, box: [29, 6, 14, 14], rotate: -5}
  - type: card
    for: >-
      name, x, y in [['Turquoise Balloon', 6, 19], ['Turquoise Balloon', 6, 33], ['cat-2a', 6, 47],
      ['Red Balloon', 38, 33], ['dog-3a', 38, 47], ['badger-2b', 55, 47]]
    name: "{{ name }}"
    box: ["{{ x }}", "{{ y }}", 14, 14]
    shadow: false
  - {type: piece, name: Yellow Gear, deck: gears, box: [86, 50, 11, 11]}
  - type: text
    for: >-
      words, x, y in [['The pile', 58, 22], ['Scattered', 85, 22], ['Lifted off', 13, 62],
      ['Your waiting baskets', 53.5, 62], ['Your gear wheel', 91.5, 62]]
      + ([['A target', 36, 22]] if rules.ending == 'targets' else [])
    style: lettering
    box: ["{{ x - words | length * 0.9 - 2 }}", "{{ y }}", "{{ words | length * 1.8 + 4 }}", 5]
    text: "{{ words }}"
    size: 8.5
