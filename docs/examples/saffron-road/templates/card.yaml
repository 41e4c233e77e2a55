include: [templates/parts.yaml]
let:
  color: "{{ (card.house or card.kind).color }}"
components:
  gain:
    params: {amount: , symbol: }
    size: [17, 9]
    elements:
      - {type: rect, radius: 4.5, fill: "{{ color }}", stroke: gold}
      - {type: text, style: title, box: [1.5, 0, 7, 9], font: Abril Fatface, bold: false, size: 17, color: paper, text: "{{ amount }}"}
      - {type: icon, box: [9, 1, 7, 7], name: "art/icons.svg#{{ symbol }}"}
elements:
  - {type: tiles, color: "{{ color }}"}
  - {type: panel, inset: 3.5}
  - {type: text, style: title, box: [7, 6.5, 49.5, 14], arc: top, size: 17, min_size: 12, color: "{{ color }}", text: "{{ card.name }}"}
  - type: group
    box: [7, 15, 49.5, 38]
    clip: &arch {type: path, view: [0, 0, 50, 38], fit: stretch, d: "M0 38V7.5A45 45 0 0 1 50 7.5V38z"}
    elements:
      - {type: image, src: art/desert.svg, fit: cover, zoom: "{{ card.zoom }}", pan_x: "{{ card.pan }}"}
      - {type: icon, inset: [8, 0, 6], name: "{{ card.icon }}", color: paper, stroke: paper, stroke_width: 3}
      - {type: icon, inset: [8, 0, 6], name: "{{ card.icon }}", color: {gradient: ["{{ color }}", umber], angle: 90}}
      - {<<: *arch, stroke: gold, stroke_width: 3}
  - type: row
    box: [7, 48.5, 49.5, 9]
    gap: 2
    justify: center
    elements:
      - {type: gain, if: card.steps, width: auto, amount: "{{ card.steps }}", symbol: step}
      - {type: gain, if: card.coins, width: auto, amount: "{{ card.coins }}", symbol: coin}
  - type: group
    if: card.cost
    box: [3, 69, 17, 17]
    zone: cost
    elements:
      - {type: seal, color: "{{ color }}"}
      - {type: text, style: title, font: Abril Fatface, bold: false, size: 22, color: paper, text: "{{ card.cost }}"}
  - {type: text, box: [7.5, 59.5, 48.5, 19.5], avoid: cost, text: "{{ card.text }}", size: 11.5, min_size: 9, color: umber, align: center, valign: middle}
  - {type: text, style: small, box: [21, 79.5, 21.5, 4], align: center, text: "{{ card.house or card.kind }}"}
  - {type: text, style: small, box: [42, 79.5, 14, 4], align: right, text: "{{ card.collector }}"}
