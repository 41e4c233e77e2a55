# A meadow along the foot of every page.
include: [balloons/parts.yaml]
low_ink: own
elements:
  - type: group
    if: full
    box: [7, 100% - 19, 100% - 14, 12]
    clip: {type: rect, radius: 4}
    elements:
      - {type: rect, if: full, fill: "{{ 'sky' | lighten(0.5) }}"}
      - {type: cloud, for: "x in [14, 72]", box: ["{{ x }}%", 1.5, 11, 5.5]}
      - {type: hills, box: [0, 6, 100%, 6]}
      - {type: tree, for: "x in [4, 31, 90]", box: ["{{ x }}%", 3, 5, 7.5]}
