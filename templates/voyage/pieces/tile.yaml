# The frame of the tiles and mats.
include: voyage/parts.yaml
low_ink: own
background: night

elements:
  - type: group
    inset: 2.6
    elements:
      - type: group
        clip: {type: rect, radius: 2.4, corners: bevel}
        elements:
          - {type: slot, name: picture}
      - {type: keyline}
