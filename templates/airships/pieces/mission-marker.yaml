include: airships/pieces/parts.yaml
low_ink: own
background: gilt

elements:
  - {type: letter, text: "{{ card.name }}"}
