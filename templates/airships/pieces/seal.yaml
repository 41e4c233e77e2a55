include: airships/pieces/parts.yaml
low_ink: own

elements:
  - {type: livery, tone: "{{ card.seat.color }}"}
  - {type: crest, inset: 1.4, seat: "{{ card.seat }}"}
