# A pale sky behind every page, with a meadow along its foot.
include: [balloons/parts.yaml]
low_ink: own
elements:
  - type: group
    if: full
    inset: 7
    clip: {type: rect, radius: 5}
    elements:
      - {type: rect, fill: {gradient: [[0, "#e4f5fd"], [0.85, "#e4f5fd"], [1, "#c4e9fb"]]}}
      - {type: cloud, for: "x in [14, 72]", box: ["{{ x }}%", 100% - 10.5, 11, 5.5]}
      - {type: hills, box: [0, 100% - 6, 100%, 6]}
      - {type: tree, for: "x in [4, 31, 90]", box: ["{{ x }}%", 100% - 9, 5, 7.5]}
