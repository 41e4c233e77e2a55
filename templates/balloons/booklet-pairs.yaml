include: [balloons/parts.yaml]
low_ink: own
elements:
  - type: group
    for: balloon, basket in [['Red', 'dog'], ['Turquoise', 'cat'], ['Brown', 'badger']]
    box: ["{{ 9 + loop.index0 * 37 }}", 0, 26, 52]
    elements:
      - {type: card, name: "{{ balloon }} Balloon", box: [0, 0, 26, 26], shadow: false}
      - {type: card, name: "{{ basket }}-1a", box: [0, 26, 26, 26], shadow: false}
