include: voyage/parts.yaml
low_ink: own
background: "{{ card.seat.color if lit else 'white' }}"

let:
  pen: "{{ 'white' if lit else card.seat.color }}"

elements:
  - {type: path, inset: 1.2, view: [0, 0, 12, 20], fit: stretch, d: M0 20V6A6 6 0 0 1 12 6V20Z, fill: "{{ {'gradient': [card.seat.color | darken(0.45), card.seat.color]} if lit else 'none' }}", stroke: "{{ 'gold' if lit else pen }}", stroke_width: 0.6}
  - {type: icon, box: [2.6, 4, 100% - 5.2, 10], name: "{{ card.seat.icon }}", color: "{{ pen }}"}
  - {type: text, style: capitals, box: [1.4, 100% - 6, 100% - 2.8, 3.4], text: "{{ card.seat }}", size: 6, letter_spacing: 0, color: "{{ pen }}"}
