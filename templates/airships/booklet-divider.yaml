low_ink: own
elements:
  - {type: image, src: victorian/art/divider.svg, box: ["50% - 25", 0.8, 50, 3.5], color: "{{ theme.colors.rule }}"}
