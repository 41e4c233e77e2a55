low_ink: own
elements:
  - {type: image, src: victorian/art/airship-line.svg, color: "{{ theme.colors.rule }}"}
