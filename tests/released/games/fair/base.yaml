styles:
  title: {font: sign, size: 16, min_size: 9, align: center, valign: middle, color: edge}
components:
  badge:
    params: {ground: }
    size: [10, 10]
    elements:
      - {type: ellipse, fill: "{{ ground.color }}"}
      - {type: icon, inset: 2, name: "{{ ground.icon }}", color: white}
background: edge
elements:
  - {type: rect, inset: 3.5, radius: 3, corners: scoop, fill: paper}
  - {type: text, style: title, box: [6, 6, 100% - 12, 10], text: "{{ card.name }}"}
  - {type: slot, name: body, inset: [18, 6, 6, 6]}
