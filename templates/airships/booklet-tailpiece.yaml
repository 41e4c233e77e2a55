low_ink: own
elements:
  - {type: image, if: ink == 'full', src: victorian/art/airship-line.svg, color: "{{ theme.colors.rule }}"}
