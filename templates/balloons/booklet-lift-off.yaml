include: [balloons/parts.yaml]
low_ink: own
elements:
  - type: group
    for: balloon, basket in [['Brown', 'badger-1b'], ['Turquoise', 'cat-2b'], ['Red', 'dog-3b']]
    box: ["{{ 3 + loop.index0 * 20 }}", 0, 15.5, 62]
    let: {seats: "{{ loop.index }}"}
    elements:
      - {type: card, for: n in range(seats), name: "{{ balloon }} Balloon", box: [0, "{{ 31 - n * 15.5 }}", 15.5, 15.5], shadow: false}
      - {type: card, name: "{{ basket }}", box: [0, 46.5, 15.5, 15.5], shadow: false}
