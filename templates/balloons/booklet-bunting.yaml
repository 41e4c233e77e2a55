include: [balloons/parts.yaml]
low_ink: own
let: {tints: "{{ terms.colour.values() | map(attribute='color') | list + ['sun'] }}"}
elements:
  - type: path
    for: n in range(13)
    box: [50% - 32.5, 0, 65, 4]
    d: M{{ n * 5 + 0.4 }} .4h4.2l-2.1 3.4Z
    fill: "{{ tints[n % tints | length] | lighten(pale) }}"
  - {type: line, from: [50% - 35, 0.4], to: [50% + 35, 0.4], stroke: line, stroke_width: "{{ pen * 0.5 }}", cap: round}
