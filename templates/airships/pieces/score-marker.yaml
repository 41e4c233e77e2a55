include: airships/pieces/parts.yaml
low_ink: own

let:
  mark: "{{ 'paper' if ink == 'full' else card.seat.color }}"

elements:
  - {type: livery, tone: "{{ card.seat.color }}"}
  - {type: image, inset: 0.9, src: victorian/art/laurel.svg, color: gold-line}
  - {type: icon, box: [50% - 3.3, 50% - 3.9, 6.6, 6.6], name: "{{ card.seat.icon }}", color: "{{ mark }}"}
