include: [templates/parts.yaml]
elements:
  - {type: tiles, color: night}
  - {type: panel, inset: 5}
  - {type: text, style: title, box: [10, 8, "100% - 20", 14], size: 26, color: saffron, text: "{{ card.name }}"}
  - type: row
    inset: [22, 10, 10]
    justify: evenly
    elements:
      - type: group
        for: stall in range(rules.stalls)
        width: "{{ decks.market.width }}"
        height: "{{ decks.market.height }}"
        elements:
          - {type: rect, radius: 3, fill: "{{ terms.terrain.sand.color }}", stroke: umber, dash: [4, 3]}
          - {type: icon, inset: 16, name: scales, color: gold}
