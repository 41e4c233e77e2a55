include: [templates/parts.yaml]
elements:
  - {type: tiles, color: night}
  - {type: panel, inset: 8}
  - type: group
    box: [14, 14, "100% - 28", 38]
    clip: {type: rect, radius: 3, corners: scoop}
    elements:
      - {type: image, src: art/desert.svg, fit: cover, anchor: top, zoom: 1.15}
      - {type: text, style: title, size: 60, color: paper, shadow: night, text: "{{ game.title }}"}
  - type: cells
    inset: [54, 62, 12, 12]
    size: "{{ game.pieces.roads.width }}"
    stroke: umber
    elements:
      - {type: rect, fill: {radial: ["{{ cell.terrain.color | lighten(0.35) }}", "{{ cell.terrain.color }}"]}}
      - {type: polygon, sides: 6, fit: contain, inset: 1.5, stroke: paper, stroke_width: 0.6}
      - {type: icon, inset: [10, 6], name: "{{ cell.terrain.picture }}"}
      - {type: text, style: small, inset: 4, align: center, valign: bottom, text: "{{ cell }}"}
  - type: column
    box: ["100% - 62", 62, 44, "100% - 82"]
    justify: evenly
    elements:
      - type: group
        for: ground in terms.terrain.values()
        height: 36
        elements:
          - {type: polygon, sides: 6, fit: contain, inset: [0, 0, 10], fill: "{{ ground.color }}", stroke: umber}
          - {type: icon, inset: [6, 14, 16], name: "{{ ground.picture }}"}
          - {type: text, style: title, if: ground.steps, valign: bottom, size: 14, text: "{{ ground }}: {{ ground.steps }} {step}"}
          - {type: text, style: title, if: not ground.steps, valign: bottom, size: 14, text: "{{ ground }}: no way in"}
