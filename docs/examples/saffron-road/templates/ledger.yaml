include: [templates/parts.yaml]
elements:
  - {type: tiles, color: night}
  - {type: panel, inset: 5}
  - {type: text, style: title, box: [10, 8, "100% - 20", 14], size: 26, color: saffron, text: "{{ board }}"}
  - type: track
    inset: [24, 12, 12]
    path: winding
    columns: 7
    cells: "{{ range(rules.goal + 8) }}"
    gap: 1
    radius: 2
    stroke: umber
    elements:
      - {type: rect, fill: "{{ 'gold' if cell >= rules.goal else terms.terrain.sand.color }}"}
      - {type: text, style: title, size: 22, text: "{{ cell }}"}
