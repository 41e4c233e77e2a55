include: voyage/parts.yaml
low_ink: own
background: night

elements:
  - {type: polygon, inset: 1.2, sides: 32, star: 0.93, fill: "{{ 'gold' if lit else 'none' }}", stroke: gilt, stroke_width: 0.4}
  - {type: ellipse, if: lit, inset: 3.2, fill: {radial: ["#8a3f84", midnight], center: [50%, 40%], radius: 16}}
  - {type: icon, box: [50% - 8.5, 5, 17, 17], name: ship-wheel, color: gilt}
  - {type: text, style: title, box: [50% - 9, 22.2, 18, 4.6], text: "{{ card.name }}", size: 10, color: pale}
