# A balloon is found too early, put back, and fetched when its basket has come.
include: [balloons/booklet-cards.yaml]
low_ink: own
let: {balloon: "{{ balloons | selectattr('colour.species', 'eq', basket.species) | first }}"}
elements:
  - type: group
    for: >-
      one, side, words in [[balloon, 'front', 'Too early'], [balloon, 'back', 'Put back'],
      [basket, 'front', 'Its basket!'], [balloon, 'front', 'Fetched!']]
    box: ["{{ loop.index0 * 28 }}", 0, 26, 100%]
    elements:
      - {type: card, name: "{{ one }}", side: "{{ side }}", box: [4, 7, 18, 18]}
      - {type: text, style: lettering, box: [0, 25.5, 26, 4.5], text: "{{ words }}", size: 8.5}
      - {type: path, if: not loop.last, style: inked, stroke: night, d: M24.5 16h5m-1.8 -1.8l1.8 1.8l-1.8 1.8}
  - {type: path, style: inked, stroke: plum, d: M41 5.8Q69 -4 97 5.8m-1.4 -2.3l1.4 2.3l-2.6 .9}
