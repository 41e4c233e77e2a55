# Each balloon above a basket that it lifts.
include: [balloons/booklet-cards.yaml]
low_ink: own
let:
  pitch: "{{ [37, 148 / balloons | length] | min }}"
  side: "{{ [26, pitch * 0.9] | min }}"
elements:
  - type: group
    for: balloon in balloons
    box: ["50% + {{ (loop.index0 - loop.length / 2 + 0.5) * pitch - side / 2 }}", "50% - {{ side }}", "{{ side }}", "{{ side * 2 }}"]
    elements:
      - {type: card, name: "{{ balloon }}", box: [0, 0, 100%, 50%], shadow: false}
      - type: card
        for: basket in (baskets | selectattr('species', 'eq', balloon.colour.species) | list)[:1]
        name: "{{ basket }}"
        box: [0, 50%, 100%, 50%]
        shadow: false
