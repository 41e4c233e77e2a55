# Cream paper in a fine frame, behind every page.
include: [victorian/theme.yaml, victorian/ornaments.yaml]
low_ink: own
elements:
  - type: group
    if: ink == 'full'
    elements:
      - {type: rect, inset: 7, fill: "#fdf8ea", stroke: brass, stroke_width: 0.9}
      - {type: rect, inset: 8, stroke: brass, stroke_width: 0.3}
      - {type: corners, inset: 8.8, side: 9}
