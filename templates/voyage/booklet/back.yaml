# A sheet for the quick reference, against the night.
include: voyage/parts.yaml
low_ink: own
background: night

elements:
  - {type: keyline, inset: 7}
  - {type: rect, inset: 9, radius: 2.4, corners: bevel, fill: paper}
