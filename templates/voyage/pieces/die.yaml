include: voyage/parts.yaml
low_ink: own
background: "{{ hazard.color if hazard and lit else 'paper' }}"

let:
  hazard: "{{ terms.hazard.get(card.result) }}"

elements:
  - {type: rect, if: lit, inset: 1.1, radius: 1.6, corners: bevel, stroke: gold, stroke_width: 0.5}
  - {type: icon, if: hazard, inset: 2.9, name: "{{ hazard.icon }}", color: "{{ 'white' if lit else hazard.color }}"}
