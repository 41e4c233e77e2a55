include: [templates/parts.yaml]
elements:
  # The picture stops at the trim, and is mirrored into the bleed.
  - {type: image, src: art/desert.svg, fit: cover, pan_x: -10.7}
  - {type: rect, inset: 4, radius: 3, corners: scoop, stroke: paper}
  - {type: text, style: title, box: [7, 11, 49.5, 15], arc: top, size: 20, color: paper, shadow: night, text: "{{ game.title }}"}
  - {type: icon, box: [14, 40, 35.5, 35], name: camel, color: umber}
