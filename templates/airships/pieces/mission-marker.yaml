include: airships/pieces/parts.yaml
low_ink: own
background: gilt

elements:
  - {type: desk-number, text: "{{ card.name }}"}
