background: "#ddd2bd"
elements:
  - {type: polygon, sides: 6, fit: contain, inset: 1.5, stroke: paper, stroke_width: 0.6}
  - {type: icon, inset: [10, 6], name: stone-path, color: "#7b6650"}
