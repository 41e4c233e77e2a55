# A fine frame around every page.
include: [victorian/theme.yaml, victorian/ornaments.yaml]
low_ink: own
elements:
  - {type: rect, if: ink == 'full', inset: 7, fill: "#fdf8ea"}
  - {type: rect, inset: 7, stroke: brass, stroke_width: "{{ 0.9 if ink == 'full' else 0.3 }}"}
  - type: group
    if: ink == 'full'
    elements:
      - {type: rect, inset: 8, stroke: brass, stroke_width: 0.3}
      - {type: corners, inset: 8.8, side: 9}
