include: voyage/parts.yaml
low_ink: own
elements:
  - {type: art, name: airship, inset: [3, 0], rotate: -5}
