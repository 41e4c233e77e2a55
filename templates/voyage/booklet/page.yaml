# A band of dusk along the top of every page, and cloud along its foot.
include: voyage/parts.yaml
low_ink: own

elements:
  - type: group
    if: lit
    inset: 7
    clip: {type: rect, radius: 2.4, corners: bevel}
    elements:
      - {type: rect, fill: {gradient: [[0, "#fff9ec"], [0.86, "#fff9ec"], [1, "#fbd9bc"]]}}
      - {type: rect, box: [0, 0, 100%, 3.4], fill: {gradient: [midnight, "#b4508a", "#ffc47e", "#b4508a", midnight], angle: 0}}
      - {type: cloudbank, sky: ["#b4508a", "#e9a0a8", "#ffd9a8"], box: [0, 100% - 13, 100%, 13]}
  - {type: rect, inset: 7, radius: 2.4, corners: bevel, stroke: "#c8923c", stroke_width: "{{ 0.8 if lit else 0.3 }}"}
