# A short rule with a lozenge in the middle.
low_ink: own
elements:
  - {type: rect, box: ["50% - 17", "50% - 0.08", 14, 0.16], fill: "{{ theme.colors.rule }}"}
  - {type: rect, box: ["50% + 3", "50% - 0.08", 14, 0.16], fill: "{{ theme.colors.rule }}"}
  - {type: rect, box: ["50% - 0.7", "50% - 0.7", 1.4, 1.4], rotate: 45, fill: "{{ theme.colors.accent }}"}
